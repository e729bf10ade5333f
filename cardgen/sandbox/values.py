"""Cells as templates and rules see them. They compare and add up as they do in Excel."""

import re
from collections.abc import Callable
from typing import Any

from cardgen.problems import ProblemError
from cardgen.sheets.cells import Cell
from cardgen.sheets.table import Row

_CONTROL = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ufffe\uffff]")


class Text(str):
    """Text that equals other text in any letter case or spacing."""

    __slots__ = ()

    def __eq__(self, other: object) -> bool:
        return isinstance(other, str) and self.casefold().split() == other.casefold().split()

    def __ne__(self, other: object) -> bool:
        return not self == other

    __hash__ = str.__hash__


def _as_zero(name: str) -> Callable[[Any, Any], Any]:
    def operate(_: Any, other: Any) -> Any:
        if isinstance(other, Blank):
            other = 0
        if isinstance(other, int | float):
            return getattr(0.0 if isinstance(other, float) else 0, name)(other)
        return getattr("", name, lambda _: NotImplemented)(other)

    return operate


class Blank(str):
    """An empty cell: no text, and 0 in sums and comparisons."""

    __slots__ = ()
    __eq__, __ne__ = _as_zero("__eq__"), _as_zero("__ne__")
    __lt__, __le__ = _as_zero("__lt__"), _as_zero("__le__")
    __gt__, __ge__ = _as_zero("__gt__"), _as_zero("__ge__")
    __add__, __radd__ = _as_zero("__add__"), _as_zero("__radd__")
    __sub__, __rsub__ = _as_zero("__sub__"), _as_zero("__rsub__")
    __mul__, __rmul__ = _as_zero("__mul__"), _as_zero("__rmul__")
    __truediv__, __rtruediv__ = _as_zero("__truediv__"), _as_zero("__rtruediv__")
    __hash__ = str.__hash__


class Whole(int):
    """A number that prints as its cell shows it, such as 007."""

    text: str

    def __str__(self) -> str:
        return self.text


class Decimal(float):
    """A number that prints as its cell shows it, such as 25%."""

    text: str

    def __str__(self) -> str:
        return self.text


def value_of(cell: Cell) -> object:
    number = cell.sound().number
    if number is not None:
        shown = Whole(number) if isinstance(number, int) else Decimal(number)
        shown.text = cell.text
        return shown
    if control := _CONTROL.search(cell.text):
        raise ProblemError(
            f"the control character U+{ord(control[0]):04X} can't be printed",
            cell.place,
            "retype the cell; the character is invisible",
        )
    if isinstance(cell.value, bool):
        return cell.value
    return Text(cell.text) if cell.text else Blank()


class RowView:
    """A row whose only attributes are its columns, so `card.Items` is never a method."""

    __slots__ = ("_read", "_row")

    def __init__(self, row: Row, read: list[Cell]) -> None:
        self._row, self._read = row, read

    def __contains__(self, name: str) -> bool:
        return name in self._row.table

    def __getitem__(self, name: str) -> object:
        cell = self._row[str(name)]
        self._read.append(cell)
        return value_of(cell)

    def __iter__(self) -> Any:
        return iter([column.name for column in self._row.table.columns])

    def __str__(self) -> str:
        raise ProblemError("a whole card can't be printed", hint="name a column, as in card.Name")
