"""A cell: a typed value for rules, a text for print, and its address for messages."""

import datetime as dt
import re
import unicodedata
from collections.abc import Iterable
from dataclasses import dataclass
from typing import NamedTuple

from cardgen.problems import Place, ProblemError

Value = str | int | float | bool | dt.date | dt.time | dt.timedelta | None

NO_RESULT = "a formula with no stored result"
_EXCEL_ERROR = re.compile(r"#(REF!|DIV/0!|N/A|NAME\?|NULL!|NUM!|VALUE!|SPILL!|CALC!|ERROR!)")
_SPELLINGS = {  # each with its thousands separator and its decimal mark
    (" ", "."): re.compile(
        r"[+-]?([0-9]{1,15}|[1-9][0-9]{0,2}( [0-9]{3})+)(\.[0-9]+([eE][+-][0-9]{1,2})?)?"
    ),
    (",", "."): re.compile(r"[+-]?[1-9][0-9]{0,2}(,[0-9]{3})+(\.[0-9]+)?"),
    (" ", ","): re.compile(r"[+-]?([0-9]{1,15}|[1-9][0-9]{0,2}( [0-9]{3})+),[0-9]+"),
    (".", ","): re.compile(r"[+-]?[1-9][0-9]{0,2}(\.[0-9]{3})+(,[0-9]+)?"),
}


class Run(NamedTuple):
    text: str
    bold: bool = False
    italic: bool = False


@dataclass(slots=True)
class Cell:
    origin: Place
    row: int
    column: int
    value: Value = None
    text: str = ""
    runs: tuple[Run, ...] = ()
    """The text in its styles; empty when none of it is bold or italic."""
    fault: str = ""
    formula: str = ""
    is_in_hidden_column: bool = False

    @property
    def address(self) -> str:
        return f"{column_letters(self.column)}{self.row}"

    @property
    def place(self) -> Place:
        return place_of([self])

    @property
    def is_blank(self) -> bool:
        return not self.text and not self.fault

    @property
    def number(self) -> float | None:
        value = self.value
        return value if isinstance(value, int | float) and not isinstance(value, bool) else None

    def sound(self) -> "Cell":
        """This cell, unless it holds an error where its value should be."""
        if not self.fault:
            return self
        if self.fault == NO_RESULT:
            hint = "open it in Excel or LibreOffice and save it as .xlsx, which stores the result"
        elif self.fault == "#VALUE!":
            hint = "mend the formula; if this is a picture placed in the cell, type its file name"
        else:
            hint = "mend the formula, or type the value"
        raise ProblemError(f"this cell holds {self.fault}", self.place, hint)


Grid = dict[int, dict[int, Cell]]
"""The cells that hold something, by row and then column, both counted from 1."""


def column_letters(column: int) -> str:
    letters = ""
    while column:
        column, digit = divmod(column - 1, 26)
        letters = chr(ord("A") + digit) + letters
    return letters


def place_of(cells: Iterable[Cell]) -> Place:
    """Where cells of one sheet lie. A column that the sheet lacks has no address."""
    cells = list(cells)
    addresses = dict.fromkeys(cell.address for cell in cells if cell.column)
    return Place(cells[0].origin.file, cells[0].origin.sheet, tuple(addresses))


def text_cell(origin: Place, row: int, column: int, typed: str, marks: str = ".,") -> Cell:
    """A cell of typed text. Digits count as the number that they spell.

    `marks` are the decimal marks that the file might use. With both, 1.200 could be 1.2 or 1200,
    so it stays text.
    """
    text = typed.replace("\r\n", "\n").replace("\r", "\n").strip()
    if _EXCEL_ERROR.fullmatch(text):
        return Cell(origin, row, column, fault=text)
    numbers = _readings(text) if len(text) < 40 and text[-1:].isdecimal() else {}
    if len(set(numbers.values())) > 1:
        numbers = {mark: number for mark, number in numbers.items() if mark == marks}
    value = whole_if_possible(next(iter(numbers.values()))) if numbers else text or None
    return Cell(origin, row, column, value, text)


def _readings(text: str) -> dict[str, float]:
    """The number that this spells, by each decimal mark under which it spells one."""
    digits = unicodedata.normalize("NFKC", text).replace("−", "-").replace("–", "-")
    return {
        mark: float(digits.replace(thousands, "").replace(mark, "."))
        for (thousands, mark), spelling in _SPELLINGS.items()
        if spelling.fullmatch(digits)
    }


def whole_if_possible(number: float) -> float:
    if isinstance(number, int) and abs(number) < 1e15:
        return number
    # Excel keeps 15 digits, so what differs beyond them is rounding in a formula.
    number = float(f"{number:.15g}")
    return int(number) if number.is_integer() and abs(number) < 1e15 else number
