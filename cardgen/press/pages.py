"""Putting faces and marks together into whole pages."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from cardgen.layout.piece import Piece
from cardgen.layout.shapes import Drawing, Face, Frame, Placed, Shape
from cardgen.layout.text.words import Typesetter
from cardgen.press import marks
from cardgen.press.imposition import MARGIN_NOTE, PaperSheet, SheetKind, Slot, page_order, place
from cardgen.press.printer import Printer


@dataclass(frozen=True)
class DeckPages:
    """One deck's share of a print. It starts on a fresh sheet."""

    title: str
    pieces: Sequence[Piece]
    note: str
    """What its margin says of it, after the title. Without this it has no note."""

    def sheets(self, printer: Printer) -> list[PaperSheet]:
        return place(self.pieces, printer)


class PrintedPage(NamedTuple):
    width: float
    height: float
    drawing: Drawing
    bookmark: str = ""


def compose(
    sections: Sequence[DeckPages], printer: Printer, typesetter: Typesetter
) -> tuple[list[PrintedPage], bool]:
    """The pages in printing order, and whether they are two-sided."""
    placed = [(section, sheet) for section in sections for sheet in section.sheets(printer)]
    order = page_order([sheet for _, sheet in placed], printer.sides)
    is_two_sided = len(order) > len(placed)
    notes, pages = marks.MarginNotes(typesetter), []
    for number, is_back in order:
        section, sheet = placed[number]
        slots = sheet.back if is_back else sheet.front
        shapes = [
            shape for slot in slots for shape in _in_slot(slot, section, sheet, printer, notes)
        ]
        if not is_back:
            shapes += _guides(sheet, section, printer, notes)
        if slots and section.note:
            words = [
                notes.name(section.title),
                *([f"tile {slots[0].tile.name}"] if slots[0].tile else []),
                f"sheet {number + 1} of {len(placed)}" + (", back" if is_back else ""),
                *([section.note] if sheet.kind is not SheetKind.WHOLE else []),
                f"print at 100%, {printer.sides.advice if is_two_sided else 'one-sided'}",
                *(["fold on the dashes, glue, then cut"] if sheet.kind is SheetKind.FOLD else []),
            ]
            shapes.append(
                notes.margin_note(" · ".join(words), _area(sheet, is_back, printer), printer)
            )
        is_first = not is_back and (number == 0 or placed[number - 1][0] is not section)
        pages.append(PrintedPage(*printer.paper.size, Drawing(shapes), section.title * is_first))
    return pages, is_two_sided


def alone(face: Face, size: tuple[float, float]) -> PrintedPage:
    """One face in the middle of a page of its own. What is left around it is bleed."""
    frame = Frame((size[0] - face.width) / 2, (size[1] - face.height) / 2, face.width, face.height)
    return PrintedPage(*size, Drawing([Placed(frame, face.drawing)]))


def _area(sheet: PaperSheet, is_back: bool, printer: Printer) -> Frame:
    """What the margin note keeps clear of: all of a sheet, and backs that an offset has moved."""
    if sheet.kind is SheetKind.WHOLE:
        return sheet.area._replace(x=min(sheet.area.x, max(printer.margin, 6) + MARGIN_NOTE))
    x, y = (abs(printer.offset_x), abs(printer.offset_y)) if is_back else (0, 0)
    clear_x, clear_y = max(0, x - 1), max(0, y - 1)
    return sheet.area._replace(x=sheet.area.x - clear_x, height=sheet.area.height + clear_y)


def _in_slot(
    slot: Slot, section: DeckPages, sheet: PaperSheet, printer: Printer, notes: marks.MarginNotes
) -> list[Shape]:
    piece = section.pieces[slot.piece]
    face = piece.back if slot.is_back and piece.back else piece.front
    window = slot.tile.window if slot.tile else Frame(0, 0, face.width, face.height)
    bleed = printer.bleed if sheet.kind in (SheetKind.CARDS, SheetKind.FOLD) else 0
    scale = (slot.frame.height if slot.turn % 180 else slot.frame.width) / window.width
    width, height = window.width + 2 * bleed, window.height + 2 * bleed
    x, y = (
        slot.frame.x + (slot.frame.width - width) / 2,
        slot.frame.y + (slot.frame.height - height) / 2,
    )
    drawing = face.drawing
    if bleed or slot.tile:
        inside = Frame(bleed - window.x, bleed - window.y, face.width, face.height)
        joins = notes.joins(slot.tile) if slot.tile and not slot.is_back else []
        drawing = Drawing([Placed(inside, drawing), *joins])
    return [Placed(Frame(x, y, width, height), drawing, slot.turn, 0.0, round(scale, 6))]


def _guides(
    sheet: PaperSheet, section: DeckPages, printer: Printer, notes: marks.MarginNotes
) -> list[Shape]:
    if sheet.kind is SheetKind.WHOLE:
        return []
    if sheet.kind is SheetKind.MAP:
        slot = sheet.front[0]
        scale = slot.frame.width / section.pieces[slot.piece].outline.width
        return notes.assembly_map(notes.name(section.title), sheet, scale)
    cuts = tuple(slot.frame for slot in sheet.front)
    bleed = 0 if sheet.kind is SheetKind.TILE else printer.bleed
    crops = marks.crop_marks(cuts, bleed, marks.is_note_below(sheet.area, printer))
    fold = [marks.fold_line(sheet.area)] if sheet.kind is SheetKind.FOLD else []
    return [Placed(Frame(0, 0, *printer.paper.size), crops), *fold]
