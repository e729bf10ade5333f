"""The kinds of piece that a deck's rows can be, and what each has unless it is given another."""

from enum import StrEnum
from typing import NamedTuple

from cardgen.decks.sizes import size_in
from cardgen.decks.validator import CellValidator
from cardgen.names import normalised, quoted
from cardgen.play.game import POKER, Cut, Size
from cardgen.sheets.cells import Cell


class PieceKind(StrEnum):
    CARDS = "cards"
    COUNTER = "counter"
    DIE = "die"
    STANDEE = "standee"
    BOARD = "board"


class Grid(StrEnum):
    TRACK = "track"
    SQUARE = "square"
    HEX = "hex"


class Usual(NamedTuple):
    size: Size
    thing: str
    """What one of its printed pieces is called."""
    front: str = ""
    back: str | None = None
    advice: str = ""
    """For the kit's cover."""


USUAL = {
    PieceKind.CARDS: Usual(POKER, "card"),
    PieceKind.COUNTER: Usual(
        Size(20.0, 20.0, Cut.ROUND), "counter", "plain/counter.xml", "plain/counter-back.xml"
    ),
    PieceKind.DIE: Usual(
        Size(16.0, 16.0), "face", "plain/counter.xml", advice="Stick the faces on a blank die"
    ),
    PieceKind.STANDEE: Usual(
        Size(25.0, 40.0),
        "standee",
        "plain/standee.xml",
        "plain/standee-back.xml",
        "Fold on the dashes, and glue the base",
    ),
    # It fits Letter and A4.
    PieceKind.BOARD: Usual(Size(250.0, 185.0), "board", "plain/board.xml"),
}
_KIND_WORDS = {
    PieceKind.CARDS: "card deck",
    PieceKind.COUNTER: "counters token tokens marker markers chit chits",
    PieceKind.DIE: "dice d6",
    PieceKind.STANDEE: "standees standup figure figures pawn pawns",
    PieceKind.BOARD: "boards mat mats playmat playermat map track scoretrack",
}
_GRID_WORDS = {
    Grid.TRACK: "path",
    Grid.SQUARE: "squares grid",
    Grid.HEX: "hexes hexagon hexagons hexagonal",
}
_LARGEST_SQUARE_COUNTER, _LARGEST_SHAPED_COUNTER = 30, 20
_ON_PAPER = {
    "a5": Size(190.0, 128.0),
    "a4": Size(277.0, 190.0),
    "a3": Size(400.0, 277.0),
    "letter": Size(259.0, 196.0),
}


def kind_called(name: str) -> PieceKind | None:
    """Returns the kind that goes by this word, such as Tokens or Dice."""
    known = (k for k, words in _KIND_WORDS.items() if normalised(name) in (k, *words.split()))
    return next(known, None)


def kind_in(cell: Cell, validator: CellValidator) -> PieceKind | None:
    chosen = kind_called(cell.text) or validator.choice(cell, "Kind", list(PieceKind))
    return PieceKind(chosen) if chosen else None


def grid_in(cell: Cell, validator: CellValidator) -> Grid | None:
    grids = (grid for grid, words in _GRID_WORDS.items() if normalised(cell.text) in words.split())
    chosen = next(grids, None) or validator.choice(cell, "Grid", list(Grid))
    return Grid(chosen) if chosen else None


def kind_for(size: Size) -> PieceKind:
    """Returns the kind of a deck that states none. The smallest pieces have no room for a card."""
    if size.cut is Cut.RECTANGLE:
        is_tiny = max(size.width, size.height) <= _LARGEST_SQUARE_COUNTER
    else:
        is_tiny = min(size.width, size.height) <= _LARGEST_SHAPED_COUNTER
    return PieceKind.COUNTER if is_tiny else PieceKind.CARDS


def size_of_kind(cell: Cell, kind: PieceKind | None, usual: Size, validator: CellValidator) -> Size:
    if kind is PieceKind.BOARD and (on_paper := _ON_PAPER.get(normalised(cell.text))):
        return on_paper
    size = size_in(cell, usual, validator, kind in (PieceKind.DIE, PieceKind.COUNTER))
    if kind is PieceKind.DIE and (size.width != size.height or size.cut is Cut.HEX):
        hint = 'give the side of one face in millimetres, as in "16"'
        validator.error(cell, f"{quoted(cell.text)} is not a size for a die's face", hint)
    elif kind is PieceKind.STANDEE and size.cut is not Cut.RECTANGLE:
        hint = 'give the width and the height of its figure, as in "25 x 40"'
        validator.error(cell, f"a standee of the size {quoted(cell.text)} can't fold", hint)
    else:
        return size
    return usual
