"""What can be said of a row that may not be a card, and the parts of a row that tell."""

from enum import StrEnum
from typing import NamedTuple

from cardgen.sheets.cells import Cell


class RowKind(StrEnum):
    """What a row is, when it may not be a card."""

    HEADER = "the header again"
    DIVIDER = "a divider"
    TOTALS = "a row of totals"
    FIGURE = "a figure below the cards"
    REMARK = "a heading or a remark"
    OTHER_HEADER = "the header of a second table"
    OTHER_TABLE = "a second table"
    EMPTY = "a row with no card in it"
    NAMELESS = "a row with no name or text"


class Verdict(NamedTuple):
    kind: RowKind
    reason: str
    is_sure: bool
    cell: Cell
    """The cell by which a person knows the row."""


class Line:
    """One row's cells in the table's own columns, sorted by what they hold."""

    def __init__(self, number: int, cells: list[Cell]) -> None:
        self.number = number
        self.cells = cells
        self.words: list[Cell] = []
        self.figures: list[Cell] = []
        self.typed: list[Cell] = []
        for cell in cells:
            is_number = type(cell.value) in (int, float)
            is_formula = cell.formula != ""
            if is_number or (is_formula and not isinstance(cell.value, str)):
                self.figures.append(cell)
            elif not is_formula:
                self.words.append(cell)
            if not (is_number and is_formula):
                self.typed.append(cell)
        self.label = (self.words or cells)[0]

    def verdict(self, kind: RowKind, reason: str, is_sure: bool = True) -> Verdict:
        return Verdict(kind, reason, is_sure, self.label)
