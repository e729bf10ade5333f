"""Where each piece goes on the paper, front and back. Pure geometry, in millimetres.

Pages are always upright; a piece is turned when more of it fits that way.
"""

import math
from collections.abc import Iterator, Sequence
from enum import Enum
from itertools import groupby
from typing import NamedTuple

from cardgen.layout.piece import Outline, Piece
from cardgen.layout.shapes import Frame
from cardgen.press.printer import Printer, Sides
from cardgen.press.tiling import Tile, tiles

MARGIN_NOTE = 3.8
"""The room that the margin's note needs beside the cards."""
FOLD_GAP = 3.0
_MAP_HEADING = 45.0


class SheetKind(Enum):
    CARDS = "cards"
    FOLD = "fold"
    WHOLE = "whole"
    TILE = "tile"
    MAP = "map"


class Slot(NamedTuple):
    piece: int
    is_back: bool
    frame: Frame
    """Where it is cut, on the page."""
    turn: int = 0
    """Clockwise."""
    tile: Tile | None = None


class PaperSheet(NamedTuple):
    kind: SheetKind
    area: Frame
    """What a full sheet of this kind covers."""
    front: tuple[Slot, ...]
    back: tuple[Slot, ...] = ()
    tiles: tuple[Tile, ...] = ()


class SheetSide(NamedTuple):
    sheet: int
    is_back: bool


class _Grid(NamedTuple):
    columns: int
    rows: int
    turn: int
    width: float
    height: float

    @property
    def capacity(self) -> int:
        return self.columns * self.rows


def place(pieces: Sequence[Piece], printer: Printer) -> list[PaperSheet]:
    def kind(index: int) -> tuple[object, ...]:
        piece = pieces[index]
        is_folded = piece.back is not None and printer.sides.is_one_sided
        return piece.outline, is_folded

    sheets: list[PaperSheet] = []
    for (*_, is_folded), run in groupby(range(len(pieces)), kind):
        indexes = list(run)
        outline = pieces[indexes[0]].outline
        if (
            is_folded
            and not outline.is_sheet
            and (folded := list(_folded(indexes, outline, printer)))
        ):
            sheets += folded
            continue
        for sheet in _fronts(indexes, outline, printer):
            backed = [slot for slot in sheet.front if pieces[slot.piece].back]
            if sheet.kind is SheetKind.MAP or not backed:
                sheets.append(sheet)
            elif is_folded:
                backs = tuple(_mirrored(slot, outline, printer) for slot in backed)
                sheets += [sheet, sheet._replace(front=backs)]
            else:
                backs = tuple(_behind(slot, outline, printer) for slot in backed)
                sheets.append(sheet._replace(back=backs))
    return sheets


def page_order(sheets: Sequence[PaperSheet], sides: Sides) -> list[SheetSide]:
    """Once any sheet has a back, every sheet has one, so that none is displaced."""
    fronts = [SheetSide(number, False) for number in range(len(sheets))]
    if not any(sheet.back for sheet in sheets):
        return fronts
    backs = [SheetSide(number, True) for number in range(len(sheets))]
    if sides is Sides.MANUAL:
        return fronts + backs
    return [page for pair in zip(fronts, backs, strict=True) for page in pair]


def _centred(width: float, height: float, printer: Printer) -> Frame:
    page_width, page_height = printer.paper.size
    return Frame((page_width - width) / 2, (page_height - height) / 2, width, height)


def _grid(outline: Outline, count: int, room: tuple[float, float], bleed: float) -> _Grid:
    """Upright, unless sideways saves paper."""
    grids = []
    for turn, width, height in (
        (0, outline.width, outline.height),
        (90, outline.height, outline.width),
    ):
        width, height = width + 2 * bleed, height + 2 * bleed
        columns, rows = (
            math.floor(r / step + 1e-9) for r, step in zip(room, (width, height), strict=True)
        )
        grids.append(_Grid(columns, rows, turn, width, height))
    return min(
        grids, key=lambda grid: math.ceil(count / grid.capacity) if grid.capacity else math.inf
    )


def _filled(
    indexes: Sequence[int], grid: _Grid, x: float, y: float, bleed: float
) -> Iterator[tuple[Slot, ...]]:
    cuts = [
        Frame(
            x + column * grid.width + bleed,
            y + row * grid.height + bleed,
            grid.width - 2 * bleed,
            grid.height - 2 * bleed,
        )
        for row in range(grid.rows)
        for column in range(grid.columns)
    ]
    for start in range(0, len(indexes), grid.capacity):
        pairs = zip(indexes[start : start + grid.capacity], cuts, strict=False)
        yield tuple(Slot(index, False, cut, grid.turn) for index, cut in pairs)


def _fronts(indexes: Sequence[int], outline: Outline, printer: Printer) -> Iterator[PaperSheet]:
    room = printer.printable
    if outline.is_sheet:
        scale = min(1, room[0] / outline.width, room[1] / outline.height)
        frame = _centred(outline.width * scale, outline.height * scale, printer)
        yield from (
            PaperSheet(SheetKind.WHOLE, frame, (Slot(index, False, frame),)) for index in indexes
        )
    elif (grid := _grid(outline, len(indexes), room, printer.bleed)).capacity:
        area = _centred(grid.columns * grid.width, grid.rows * grid.height, printer)
        for slots in _filled(indexes, grid, area.x, area.y, printer.bleed):
            yield PaperSheet(SheetKind.CARDS, area, slots)
    else:
        for index in indexes:
            yield from _tiled(index, outline, printer)


def _tiled(index: int, outline: Outline, printer: Printer) -> Iterator[PaperSheet]:
    width, height = printer.printable
    width -= 2 * MARGIN_NOTE
    upright = tiles(outline.width, outline.height, width, height)
    sideways = tiles(outline.width, outline.height, height, width)
    turn, parts = (90, sideways) if len(sideways) < len(upright) else (0, upright)
    scale = min(0.9 * width / outline.width, (height - 2 * _MAP_HEADING) / outline.height)
    small = _centred(outline.width * scale, outline.height * scale, printer)
    yield PaperSheet(
        SheetKind.MAP, _centred(width, height, printer), (Slot(index, False, small),), tiles=parts
    )
    for tile in parts:
        *_, across, down = tile.window
        frame = _centred(down, across, printer) if turn else _centred(across, down, printer)
        yield PaperSheet(SheetKind.TILE, frame, (Slot(index, False, frame, turn, tile),))


def _folded(indexes: Sequence[int], outline: Outline, printer: Printer) -> Iterator[PaperSheet]:
    """Fronts to the left of a fold down the middle, and their backs as far to the right of it."""
    width, height = printer.printable
    grid = _grid(outline, len(indexes), (width / 2 - FOLD_GAP, height), printer.bleed)
    if grid.capacity:
        area = _centred(
            2 * (grid.columns * grid.width + FOLD_GAP), grid.rows * grid.height, printer
        )
        for slots in _filled(indexes, grid, area.x, area.y, printer.bleed):
            backs = tuple(_mirrored(slot, outline, printer) for slot in slots)
            yield PaperSheet(SheetKind.FOLD, area, slots + backs)


def _mirrored(front: Slot, outline: Outline, printer: Printer) -> Slot:
    """Where the back goes when the paper is turned over left to right."""
    frame, tile = front.frame, front.tile
    if tile:
        tile = tile._replace(
            window=tile.window._replace(x=outline.width - tile.window.x - tile.window.width)
        )
    frame = frame._replace(x=printer.paper.size[0] - frame.x - frame.width)
    return Slot(front.piece, True, frame, -front.turn % 360, tile)


def _behind(front: Slot, outline: Outline, printer: Printer) -> Slot:
    x, y, width, height = front.frame
    aimed = Frame(x - printer.offset_x, y - printer.offset_y, width, height)
    back = _mirrored(front._replace(frame=aimed), outline, printer)
    if printer.sides is not Sides.SHORT_EDGE:
        return back
    upside_down = aimed._replace(y=printer.paper.size[1] - aimed.y - height)
    return back._replace(frame=upside_down, turn=(back.turn + 180) % 360)
