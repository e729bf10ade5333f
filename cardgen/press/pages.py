"""Putting faces and marks together into whole pages."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

from cardgen.game_icons import SHORT_CREDIT
from cardgen.layout.outline import Outline, outline_of
from cardgen.layout.piece import Piece
from cardgen.layout.shapes import Drawing, Face, Frame, Paint, Placed, Shape
from cardgen.layout.text.words import Typesetter
from cardgen.play.game import Cut
from cardgen.press import marks
from cardgen.press.imposition import (
    MARGIN_NOTE,
    PaperSheet,
    SheetKind,
    Slot,
    bleed_of,
    page_order,
    place,
)
from cardgen.press.printer import Printer
from cardgen.press.tiling import Tile

_MOST_NAMED = 4


@dataclass(frozen=True, eq=False)
class DeckPages:
    """One deck's share of a print."""

    title: str
    pieces: Sequence[Piece]
    note: str
    """What its margin says of it, after the title. Without this it has no note."""


class PrintedPage(NamedTuple):
    width: float
    height: float
    drawing: Drawing
    bookmarks: tuple[str, ...] = ()
    trim: Frame | None = None
    """Where a print shop cuts it. It is in the middle of the page."""


class Composed(NamedTuple):
    pages: list[PrintedPage]
    """They are in printing order."""
    is_two_sided: bool
    tiled: list[Piece]


class Imposed:
    """Decks on sheets of paper."""

    def __init__(self, sections: Sequence[DeckPages], printer: Printer) -> None:
        self._sections = sections
        self._owners = [n for n, section in enumerate(sections) for _ in section.pieces]
        self.pieces = [piece for section in sections for piece in section.pieces]
        self.sheets = place(self.pieces, printer, self._owners)

    def decks_on(self, sheet: PaperSheet) -> list[DeckPages]:
        numbers = sorted({self._owners[slot.piece] for slot in sheet.front})
        return [self._sections[number] for number in numbers]


def compose(
    sections: Sequence[DeckPages], printer: Printer, typesetter: Typesetter, name: str = ""
) -> Composed:
    """`name` is the name of their edition."""
    imposed = Imposed(sections, printer)
    order = page_order(imposed.sheets, printer.sides)
    is_two_sided = len(order) > len(imposed.sheets)
    notes = marks.MarginNotes(typesetter)
    pages = []
    begun: set[DeckPages] = set()
    for number, is_back in order:
        sheet = imposed.sheets[number]
        decks = imposed.decks_on(sheet)
        slots = sheet.back if is_back else sheet.front
        title = ", ".join(notes.name(deck.title) for deck in decks[:_MOST_NAMED])
        if len(decks) > _MOST_NAMED:
            title += " and more"
        shapes = [
            _in_slot(slot, imposed.pieces[slot.piece], sheet, printer, notes) for slot in slots
        ]
        if not is_back:
            by_outline: dict[Outline, list[Slot]] = {}
            for slot in slots:
                by_outline.setdefault(imposed.pieces[slot.piece].outline, []).append(slot)
            for outline, own in by_outline.items():
                shapes += _guides(sheet._replace(front=tuple(own)), outline, title, printer, notes)
            if sheet.kind is SheetKind.FOLD:
                shapes.append(marks.fold_line(sheet.area))
        if slots and decks[0].note:
            words = [title]
            if name:
                words.append(notes.name(name))
            if tile := slots[0].tile:
                words.append(f"tile {tile.name}")
            side = ", back" if is_back else ""
            words.append(f"sheet {number + 1} of {len(imposed.sheets)}{side}")
            if sheet.kind is not SheetKind.WHOLE:
                words.append(", ".join(dict.fromkeys(deck.note for deck in decks[:_MOST_NAMED])))
            words.append(f"print at 100%, {printer.sides.advice if is_two_sided else 'one-sided'}")
            if sheet.kind is SheetKind.FOLD:
                words.append("fold on the dashes, glue, then cut")
            if any(isinstance(each, Placed) and each.drawing.credited_icons for each in shapes):
                words.append(SHORT_CREDIT)
            shapes.append(
                notes.margin_note(" · ".join(words), _area(sheet, is_back, printer), printer)
            )
        fresh = tuple(deck.title for deck in decks if deck not in begun)
        begun.update(decks)
        pages.append(PrintedPage(*printer.paper.size, Drawing(shapes), fresh))
    maps = (sheet for sheet in imposed.sheets if sheet.kind is SheetKind.MAP)
    return Composed(pages, is_two_sided, [imposed.pieces[each.front[0].piece] for each in maps])


def alone(face: Face, size: tuple[float, float]) -> PrintedPage:
    """One face in the middle of a page of its own. What is left around it is bleed."""
    frame = Frame((size[0] - face.width) / 2, (size[1] - face.height) / 2, face.width, face.height)
    return PrintedPage(*size, Drawing([Placed(frame, face.drawing)]), trim=frame)


def with_bleed(face: Face, bleed: float) -> PrintedPage:
    x, y, width, height = outline_of(face).grown(bleed)
    frame = Frame(-x, -y, face.width, face.height)
    return PrintedPage(width, height, Drawing([cut_out(face, frame, bleed)]), trim=frame)


def cut_out(face: Face, frame: Frame, bleed: float = 0) -> Placed:
    """With nothing beyond the bleed of a round or hexagonal piece."""
    outline = outline_of(face)
    mask = outline.edge(bleed, Paint()) if outline.is_shaped else None
    return Placed(frame, face.drawing, mask=mask)


def _area(sheet: PaperSheet, is_back: bool, printer: Printer) -> Frame:
    """What the margin note keeps clear of: all of a sheet, and backs that an offset has moved."""
    if sheet.kind is SheetKind.WHOLE:
        return sheet.area._replace(x=min(sheet.area.x, max(printer.margin, 6) + MARGIN_NOTE))
    x, y = (abs(printer.offset_x), abs(printer.offset_y)) if is_back else (0, 0)
    clear_x, clear_y = max(0, x - 1), max(0, y - 1)
    return sheet.area._replace(x=sheet.area.x - clear_x, height=sheet.area.height + clear_y)


def _in_slot(
    slot: Slot, piece: Piece, sheet: PaperSheet, printer: Printer, notes: marks.MarginNotes
) -> Shape:
    face, outline = piece.back if slot.is_back and piece.back else piece.front, piece.outline
    has_bleed = sheet.kind in (SheetKind.CARDS, SheetKind.FOLD)
    bleed = bleed_of(outline, printer) if has_bleed else 0
    window, frame, scale = _fitted(outline, bleed, slot.frame, slot.turn, slot.tile)
    drawing = face.drawing
    if bleed or slot.tile or outline.is_shaped:
        inside = Frame(-window.x, -window.y, face.width, face.height)
        shapes: list[Shape] = [cut_out(face, inside, bleed)]
        if slot.tile and not slot.is_back:
            if outline.is_shaped:
                shapes.append(Placed(inside, marks.cut_line(outline, False)))
            shapes += notes.joins(slot.tile)
        drawing = Drawing(shapes)
    return Placed(frame, drawing, slot.turn, 0.0, scale)


@lru_cache(maxsize=256)
def _fitted(
    outline: Outline, bleed: float, slot: Frame, turn: int, tile: Tile | None
) -> tuple[Frame, Frame, float]:
    """Returns the part of a piece that prints, where that lies on the page, and its scale."""
    window = tile.window if tile else outline.grown(bleed)
    cut_width = window.width if tile else outline.width
    scale = (slot.height if turn % 180 else slot.width) / cut_width
    x = slot.x + (slot.width - window.width) / 2
    y = slot.y + (slot.height - window.height) / 2
    return window, Frame(x, y, window.width, window.height), round(scale, 6)


def _guides(
    sheet: PaperSheet, outline: Outline, title: str, printer: Printer, notes: marks.MarginNotes
) -> list[Shape]:
    if outline.is_sheet:
        return []
    if sheet.kind is SheetKind.MAP:
        return notes.assembly_map(title, sheet, sheet.front[0].frame.width / outline.width)
    cuts = tuple(slot.frame for slot in sheet.front)
    guides: list[Shape] = []
    if sheet.kind is SheetKind.TILE or outline.cut is Cut.RECTANGLE:
        bleed = 0 if sheet.kind is SheetKind.TILE else printer.bleed
        crops = marks.crop_marks(cuts, bleed, marks.is_note_below(sheet.area, printer))
        guides.append(Placed(Frame(0, 0, *printer.paper.size), crops))
    elif outline.is_shaped:
        has_bleed = bool(printer.bleed)
        for cut in cuts:
            guides.append(Placed(cut, marks.cut_line(Outline(*cut[2:], outline.cut), has_bleed)))
    return guides
