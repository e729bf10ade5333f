"""Where each piece goes on the paper, front and back. Pure geometry, in millimetres.

Pages are always upright; a piece is turned when more of it fits that way.
"""

import math
from collections.abc import Iterator, Sequence
from enum import Enum
from functools import partial
from itertools import groupby
from typing import NamedTuple

from cardgen.layout.outline import Outline
from cardgen.layout.piece import Piece
from cardgen.layout.shapes import Frame
from cardgen.play.game import Cut
from cardgen.press.packing import Grid, Group, pack
from cardgen.press.printer import Printer, Sides
from cardgen.press.tiling import Tile, tiles

MARGIN_NOTE = 3.8
"""The room that the margin's note needs beside the cards."""
FOLD_GAP = 3.0
_MAP_HEADING = 45.0
_PAGE_MARGIN = 7.0
"""Round whole pages, where two share a large sheet."""
_WIDEST_SMALL = {Cut.RECTANGLE: 40, Cut.ROUND: 60, Cut.HEX: 60, Cut.DRAWN: 110}
_LEEWAY = 0.101
"""The usual margin is a quarter inch rounded up, and three cards of 3.5 inches need it exact."""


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


class _Kind(NamedTuple):
    """Pieces of one kind can lie on one sheet."""

    outline: Outline
    is_folded: bool


_Shared = dict[int, tuple[list[int], list[PaperSheet]]]
"""A run is a list of pieces of one kind. The key is its first piece.

The value has the pieces left on the run's own sheets, and the shared sheets that follow those.
"""


def place(pieces: Sequence[Piece], printer: Printer, decks: Sequence[int] = ()) -> list[PaperSheet]:
    """Returns the sheets of paper, with a slot on them for each face of each piece.

    `decks` has the number of each piece's deck.
    Decks of one size share sheets, where that saves a sheet.
    """

    def deck_and_kind(index: int) -> tuple[int, _Kind]:
        piece = pieces[index]
        is_folded = piece.back is not None and printer.sides.is_one_sided
        return decks[index] if decks else 0, _Kind(piece.outline, is_folded)

    runs = [(kind, list(run)) for (_, kind), run in groupby(range(len(pieces)), deck_and_kind)]
    for kind in dict.fromkeys(kind for kind, _ in runs):
        most = _most_to_a_sheet(kind, printer)
        uneven = [run for own, run in runs if own == kind and len(run) % most]
        apart = sum(math.ceil(len(run) / most) for run in uneven)
        if math.ceil(sum(map(len, uneven)) / most) < apart:
            for run in uneven[1:]:
                uneven[0] += run
                run.clear()
    runs = [(kind, run) for kind, run in runs if run]
    shared: _Shared = {}
    for is_folded in (False, True):
        small = [each for each in runs if each[0].is_folded == is_folded and _is_small(each[0])]
        shared |= _sharing_sheets(small, pieces, printer)
    sheets: list[PaperSheet] = []
    for kind, run in runs:
        own, mixed = shared.get(run[0], (run, []))
        if own:
            sheets += _sheets(own, kind, pieces, printer)
        sheets += mixed
    return sheets


def _is_small(kind: _Kind) -> bool:
    width, height, cut, is_sheet = kind.outline
    return not is_sheet and min(width, height) <= _WIDEST_SMALL[cut]


def _sharing_sheets(
    runs: Sequence[tuple[_Kind, list[int]]], pieces: Sequence[Piece], printer: Printer
) -> _Shared:
    """Puts together what would only part fill each run's last sheet, if that saves paper."""
    if not runs:
        return {}
    is_folded = runs[0][0].is_folded
    width, height = _half_page(printer) if is_folded else printer.printable
    area = _centred(printer.printable[0] - 2 * MARGIN_NOTE, height - 2 * MARGIN_NOTE, printer)
    room = area._replace(width=width - MARGIN_NOTE * (1 if is_folded else 2))
    kept, groups = {}, []
    for kind, run in runs:
        grids = partial(_grids, kind.outline, bleed=bleed_of(kind.outline, printer))
        whole = len(run) - len(run) % _most_to_a_sheet(kind, printer)
        if run[whole:] and any(grid.capacity for grid in grids(room[2:])):
            kept[run[0]] = run[:whole]
            groups.append(Group(run[whole:], grids))
    packed = pack(groups, room)
    if len(packed) >= len(groups):
        return {}
    sheets = []
    for placed in packed:
        slots = tuple(Slot(index, False, frame, turn) for index, frame, turn in placed)
        backed = [(slot, pieces[slot.piece].outline) for slot in slots if pieces[slot.piece].back]
        if is_folded:
            backs = tuple(_mirrored(slot, outline, printer) for slot, outline in backed)
            sheets.append(PaperSheet(SheetKind.FOLD, area, slots + backs))
        else:
            backs = tuple(_behind(slot, outline, printer) for slot, outline in backed)
            sheets.append(PaperSheet(SheetKind.CARDS, area, slots, backs))
    return {first: (own, sheets if first == max(kept) else []) for first, own in kept.items()}


def bleed_of(outline: Outline, printer: Printer) -> float:
    if outline.is_sheet:
        return _PAGE_MARGIN
    return 0 if outline.cut is Cut.DRAWN else printer.bleed


def _most_to_a_sheet(kind: _Kind, printer: Printer) -> int:
    """Returns how many such pieces fit on a sheet, or 1 if even one is too large."""
    outline = kind.outline
    bleed = bleed_of(outline, printer)
    rooms = [printer.printable]
    if kind.is_folded and not outline.is_sheet:
        rooms.insert(0, _half_page(printer))
    for room in rooms:
        if most := max(grid.capacity for grid in _grids(outline, room, bleed)):
            return most
    return 1


def _sheets(
    indexes: Sequence[int], kind: _Kind, pieces: Sequence[Piece], printer: Printer
) -> Iterator[PaperSheet]:
    outline, is_folded = kind
    if is_folded and not outline.is_sheet and (folded := list(_folded(indexes, outline, printer))):
        yield from folded
        return
    for sheet in _fronts(indexes, outline, printer):
        backed = [slot for slot in sheet.front if pieces[slot.piece].back]
        if sheet.kind is SheetKind.MAP or not backed:
            yield sheet
        elif is_folded:
            yield sheet
            yield sheet._replace(front=tuple(_mirrored(slot, outline, printer) for slot in backed))
        else:
            yield sheet._replace(back=tuple(_behind(slot, outline, printer) for slot in backed))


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


def _half_page(printer: Printer) -> tuple[float, float]:
    width, height = printer.printable
    return width / 2 - FOLD_GAP, height


def _grids(outline: Outline, room: tuple[float, float], bleed: float) -> Iterator[Grid]:
    """Yields the grid of upright pieces that fits the room, then the grid of sideways ones.

    Rows of hexagons are staggered so that they meet only at their corners. Then every cut is a
    straight line across the sheet.
    """
    for turn, own in ((0, outline), (90, Outline(outline.height, outline.width, outline.cut))):
        x, y, width, height = own.grown(bleed)
        shift = 0.5 if outline.cut is Cut.HEX else 0.0
        across, down = (shift, 0.0) if width > height else (0.0, shift)
        columns, rows = (room[0] + _LEEWAY) / width, (room[1] + _LEEWAY) / height
        places = [
            (left, top)
            for row in range(math.floor(rows))
            for column in range(math.floor(columns))
            if (left := column + across * (row % 2)) + 1 <= columns
            if (top := row + down * (column % 2)) + 1 <= rows
        ]
        yield Grid(
            [Frame(a * width - x, b * height - y, own.width, own.height) for a, b in places],
            turn,
            max((a + 1 for a, _ in places), default=0) * width,
            max((b + 1 for _, b in places), default=0) * height,
        )


def _grid(outline: Outline, count: int, room: tuple[float, float], printer: Printer) -> Grid:
    """Upright, unless sideways saves paper."""
    return min(
        _grids(outline, room, bleed_of(outline, printer)),
        key=lambda grid: math.ceil(count / grid.capacity) if grid.capacity else math.inf,
    )


def _filled(indexes: Sequence[int], grid: Grid, area: Frame) -> Iterator[tuple[Slot, ...]]:
    cuts = [cut._replace(x=area.x + cut.x, y=area.y + cut.y) for cut in grid.cuts]
    for start in range(0, len(indexes), grid.capacity):
        pairs = zip(indexes[start : start + grid.capacity], cuts, strict=False)
        yield tuple(Slot(index, False, cut, grid.turn) for index, cut in pairs)


def _fronts(indexes: Sequence[int], outline: Outline, printer: Printer) -> Iterator[PaperSheet]:
    room = printer.printable
    grid = _grid(outline, len(indexes), room, printer)
    if outline.is_sheet and min(grid.capacity, len(indexes)) < 2:
        scale = min(1, room[0] / outline.width, room[1] / outline.height)
        frame = _centred(outline.width * scale, outline.height * scale, printer)
        yield from (
            PaperSheet(SheetKind.WHOLE, frame, (Slot(index, False, frame),)) for index in indexes
        )
    elif grid.capacity:
        area = _centred(grid.width, grid.height, printer)
        for slots in _filled(indexes, grid, area):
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
    scale = min(0.9 * width / outline.width, max(20, height - 2 * _MAP_HEADING) / outline.height)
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
    grid = _grid(outline, len(indexes), _half_page(printer), printer)
    if grid.capacity:
        area = _centred(2 * (grid.width + FOLD_GAP), grid.height, printer)
        for slots in _filled(indexes, grid, area):
            backs = tuple(_mirrored(slot, outline, printer) for slot in slots)
            yield PaperSheet(SheetKind.FOLD, area, slots + backs)


def _mirrored(front: Slot, outline: Outline, printer: Printer) -> Slot:
    """Where the back goes when the paper is turned over left to right."""
    (x, y, width, height), tile = front.frame, front.tile
    if tile:
        tile = tile._replace(
            window=tile.window._replace(x=outline.width - tile.window.x - tile.window.width)
        )
    frame = Frame(printer.paper.size[0] - x - width, y, width, height)
    return Slot(front.piece, True, frame, -front.turn % 360, tile)


def _behind(front: Slot, outline: Outline, printer: Printer) -> Slot:
    """Returns the back's slot in two-sided printing, allowing for the printer's offset and flip."""
    x, y, width, height = front.frame
    aimed = Frame(x - printer.offset_x, y - printer.offset_y, width, height)
    back = _mirrored(Slot(front.piece, False, aimed, front.turn, front.tile), outline, printer)
    if printer.sides is not Sides.SHORT_EDGE:
        return back
    upside_down = aimed._replace(y=printer.paper.size[1] - aimed.y - height)
    return back._replace(frame=upside_down, turn=(back.turn + 180) % 360)
