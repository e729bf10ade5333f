"""A cell: a typed value for rules, a text for print, and its address for messages."""

import datetime as dt
import re
import unicodedata
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from cardgen.problems import Place, ProblemError
from cardgen.sheets.error_values import is_error_value

Value = str | int | float | bool | dt.date | dt.time | dt.timedelta | None

NO_RESULT = "a formula with no stored result"
STRUCK = "\u0336"
"""Unicode's mark for a line through the character before it."""
_RAISED = {
    1: str.maketrans("0123456789+-=()", "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁼⁽⁾"),
    -1: str.maketrans("0123456789+-=()", "₀₁₂₃₄₅₆₇₈₉₊₋₌₍₎"),
}
_SPELLINGS = {  # each with its thousands separator and its decimal mark
    (" ", "."): re.compile(
        r"[+-]?([0-9]{1,15}|[1-9][0-9]{0,2}( [0-9]{3})+)(\.[0-9]+([eE][+-][0-9]{1,2})?)?"
    ),
    (",", "."): re.compile(r"[+-]?[1-9][0-9]{0,2}(,[0-9]{3})+(\.[0-9]+)?"),
    (" ", ","): re.compile(r"[+-]?([0-9]{1,15}|[1-9][0-9]{0,2}( [0-9]{3})+),[0-9]+"),
    (".", ","): re.compile(r"[+-]?[1-9][0-9]{0,2}(\.[0-9]{3})+(,[0-9]+)?"),
}


class Emphasis(NamedTuple):
    bold: bool = False
    italic: bool = False
    underline: bool = False
    strike: bool = False
    raised: int = 0
    """1 for a superscript, and -1 for a subscript."""


PLAIN = Emphasis()


class Run(NamedTuple):
    text: str
    emphasis: Emphasis = PLAIN

    def __str__(self) -> str:
        """As near as bare text comes: 10² must not turn into 102, wherever it goes."""
        text = self.text.translate(_RAISED.get(self.emphasis.raised, {}))
        return re.sub(r"(?<=\S)", STRUCK, text) if self.emphasis.strike else text


@dataclass(slots=True)
class Cell:
    origin: Place
    row: int
    column: int
    value: Value = None
    text: str = ""
    """What the spreadsheet shows. A number format can make that nothing."""
    runs: tuple[Run, ...] = ()
    """The text in its styles; empty when all of it is plain."""
    fault: str = ""
    formula: str = ""
    original: str = ""
    """What it is a translation of."""

    @property
    def address(self) -> str:
        return f"{column_letters(self.column)}{self.row}"

    @property
    def place(self) -> Place:
        return place_of([self])

    @property
    def is_blank(self) -> bool:
        return self.value is None and not self.fault

    @property
    def is_bold(self) -> bool:
        return bool(self.runs) and all(run.emphasis.bold for run in self.runs)

    @property
    def has_struck_text(self) -> bool:
        return any(run.emphasis.strike and run.text.strip() for run in self.runs)

    @property
    def number(self) -> float | None:
        value = self.value
        return value if type(value) is int or type(value) is float else None

    def require_value(self) -> "Cell":
        """This cell, unless it holds an error where its value should be."""
        if not self.fault:
            return self
        if self.fault == NO_RESULT:
            hint = "open it in Excel or LibreOffice and save it as .xlsx, which stores the result"
        elif not is_error_value(self.fault):
            hint = "give it another number format, or type it as text"
        else:
            hint = "mend the formula, or type the value"
        raise ProblemError(
            f"this cell holds {self.fault}", self.place, hint, f"{self.fault} in {self.column}"
        )


Grid = dict[int, dict[int, Cell]]
"""The cells that hold something, by row and then column, both counted from 1."""


def column_letters(column: int) -> str:
    letters = ""
    while column:
        column, digit = divmod(column - 1, 26)
        letters = chr(ord("A") + digit) + letters
    return letters


def column_number(letters: str) -> int:
    number = 0
    for letter in letters.upper():
        number = number * 26 + ord(letter) - ord("A") + 1
    return number


def place_of(cells: Iterable[Cell]) -> Place:
    """Where cells of one sheet lie. A column that the sheet lacks has no address."""
    cells = list(cells)
    if cells[0].origin.line:  # a setting in a text file
        return cells[0].origin
    addresses = dict.fromkeys(cell.address for cell in cells if cell.column)
    return Place(cells[0].origin.file, cells[0].origin.sheet, tuple(addresses))


def text_cell(origin: Place, row: int, column: int, typed: str, marks: str = ".,") -> Cell:
    """A cell of typed text. Digits count as the number that they spell.

    `marks` are the decimal marks that the file might use. With both, 1.200 could be 1.2 or 1200,
    so it stays text.
    """
    text = typed.replace("\r\n", "\n").replace("\r", "\n").strip()
    if is_error_value(text):
        return Cell(origin, row, column, fault=text)
    numbers = _readings(text) if len(text) < 40 and text[-1:].isdecimal() else {}
    if len(set(numbers.values())) > 1:
        numbers = {mark: number for mark, number in numbers.items() if mark == marks}
    value = whole_if_possible(next(iter(numbers.values()))) if numbers else text or None
    return Cell(origin, row, column, value, text)


def styled_cell(origin: Place, row: int, column: int, runs: Sequence[Run]) -> Cell:
    """A cell of typed text, whose parts may each have their own emphasis."""
    if len(runs) != 1:
        runs = _trimmed(runs)
    if len({run.emphasis for run in runs}) < 2:
        cell = text_cell(origin, row, column, "".join(run.text for run in runs))
        return emphasised(cell, runs[0].emphasis) if runs else cell
    is_all_struck = all(run.emphasis.strike for run in runs)
    cell = text_cell(
        origin, row, column, "".join(r.text if is_all_struck else str(r) for r in runs)
    )
    cell.runs = tuple(runs)
    return cell


def emphasised(cell: Cell, emphasis: Emphasis) -> Cell:
    if emphasis != PLAIN and cell.text:
        cell.runs = (Run(cell.text, emphasis),)
    return cell


def _trimmed(runs: Sequence[Run]) -> list[Run]:
    filled = [index for index, run in enumerate(runs) if run.text.strip()]
    if not filled:
        return []
    kept = [Run(re.sub("\r\n?", "\n", t), e) for t, e in runs[filled[0] : filled[-1] + 1] if t]
    kept[0] = kept[0]._replace(text=kept[0].text.lstrip())
    kept[-1] = kept[-1]._replace(text=kept[-1].text.rstrip())
    return kept


def _readings(text: str) -> dict[str, float]:
    """The number that this spells, by each decimal mark under which it spells one."""
    if text.isascii() and text.isdecimal() and len(text) <= 15:
        return {".": int(text)}
    if any(unicodedata.category(character) == "No" for character in text):  # as in 10²5
        return {}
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


def label_of(row: Iterable[Cell]) -> Cell:
    """Returns the cell by which a person knows a row: its first words, or else its first cell."""
    cells = list(row)
    return next((cell for cell in cells if cell.number is None and not cell.formula), cells[0])
