"""Cells as templates and rules see them. They compare and add up as they do in Excel."""

import re
from collections.abc import Callable, Collection
from dataclasses import replace
from typing import Any

from cardgen.names import quoted
from cardgen.problems import ProblemError
from cardgen.sheets.cells import Cell, Run
from cardgen.sheets.table import Row, Table

_CONTROL = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ufffe\uffff]")


class NotANumberError(ProblemError):
    """A layout or a rule did sums with a cell that can't take them."""

    def __init__(self, cell: Cell, wanted: str = "a number") -> None:
        hint = "type digits without a unit or a thousands separator, or leave it blank"
        super().__init__(f"needs {wanted} here, not {quoted(cell.text)}", cell.place, hint)
        self.cell = cell


def folded(value: object) -> object:
    """Two values are equal if this is."""
    return " ".join(value.casefold().split()) if isinstance(value, str) else value


def _for_words(name: str) -> Callable[..., Any]:
    """An operation of text's own, which in a column of numbers is a sum gone wrong."""

    def operate(text: "CellText", *others: Any) -> Any:
        own = getattr(str, name, None)
        is_meant = all(isinstance(o, int if "mul" in name else str) for o in others)
        is_meant = is_meant or (name == "__mod__" and "%" in text)
        if text.cell and (not (own and is_meant) or text.is_among_numbers()):
            raise NotANumberError(text.cell)
        return own(text, *others) if own else NotImplemented

    return operate


def _keeping_original(name: str) -> Callable[..., Any]:
    """A translation still equals its original after `lower` and the like."""

    def operate(text: "CellText", *others: Any) -> str:
        result: str = getattr(str, name)(text, *others)
        if not (text.cell and text.cell.original):
            return result
        changed = CellText(result)
        changed.cell, changed.table = replace(text.cell, text=result, runs=()), text.table
        return changed

    return operate


class CellText(str):
    """Text that equals other text in any letter case or spacing."""

    cell: Cell | None = None
    table: Table | None = None

    def __eq__(self, other: object) -> bool:
        """A translation also equals its original, so a layout's tests hold in any language."""
        if self.cell and self.cell.original and folded(self.cell.original) == folded(other):
            return True
        return isinstance(other, str) and folded(self) == folded(other)

    def __ne__(self, other: object) -> bool:
        return not self == other

    def __hash__(self) -> int:
        return hash(folded(self))

    def __str__(self) -> str:
        return _shown(self.cell) if self.cell else str.__str__(self)

    def __contains__(self, part: object) -> bool:
        original = self.cell.original if self.cell else ""
        return any(str(part).casefold() in text.casefold() for text in (self, original))

    def __radd__(self, other: object) -> str:
        if isinstance(other, str):
            return str.__add__(other, self) if type(other) is str else NotImplemented
        raise NotANumberError(self.cell) if self.cell else TypeError

    def is_among_numbers(self) -> bool:
        if not (self.cell and self.table):
            return False
        return self.table.is_mostly_numbers(self.cell.column)

    lower, upper = _keeping_original("lower"), _keeping_original("upper")
    strip, capitalize = _keeping_original("strip"), _keeping_original("capitalize")
    __lt__, __le__ = _for_words("__lt__"), _for_words("__le__")
    __gt__, __ge__ = _for_words("__gt__"), _for_words("__ge__")
    __add__, __mod__ = _for_words("__add__"), _for_words("__mod__")
    __mul__, __rmul__ = _for_words("__mul__"), _for_words("__rmul__")
    __sub__ = __rsub__ = __truediv__ = __rtruediv__ = _for_words("__sub__")
    __floordiv__ = __rfloordiv__ = __pow__ = __rpow__ = _for_words("__sub__")
    __neg__ = __abs__ = __round__ = __index__ = _for_words("__sub__")


class AnyCaseDict(dict[Any, Any]):
    """Finds a key by ==, since no hash can suit both "Red" and "red"."""

    def _own(self, wanted: object) -> object:
        if dict.__contains__(self, wanted):
            return wanted
        return next((name for name in self if wanted == name), wanted)

    def __contains__(self, wanted: object) -> bool:
        return super().__contains__(self._own(wanted))

    def __getitem__(self, wanted: object) -> Any:
        return super().__getitem__(self._own(wanted))

    def get(self, wanted: object, default: Any = None) -> Any:
        return super().get(self._own(wanted), default)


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
    __floordiv__, __mod__ = _as_zero("__floordiv__"), _as_zero("__mod__")
    __pow__, __rpow__ = _as_zero("__pow__"), _as_zero("__rpow__")
    __hash__ = str.__hash__

    def __index__(self) -> int:
        return 0


class Missing(Blank):
    """An empty cell that is being counted. As in Excel's COUNTIF, only "" matches it."""

    __slots__ = ()
    __hash__ = str.__hash__

    def __eq__(self, other: object) -> bool:
        return type(other) is str and not other

    def __ne__(self, other: object) -> bool:
        return not self == other

    def __lt__(self, _: object) -> bool:
        return False

    __le__ = __gt__ = __ge__ = __lt__

    def __neg__(self) -> "Missing":
        return self

    __abs__ = __neg__


NO_FIGURE = Missing()
"""The average, the lowest or the highest of no cards."""


def _or_as_shown(kind: Any, is_equal: bool) -> Callable[[Any, object], Any]:
    """A number also equals its digits in quotes."""

    def compare(number: Any, other: object) -> Any:
        if isinstance(other, str) and other:
            return (other.strip() == number.text) is is_equal
        return (kind.__eq__ if is_equal else kind.__ne__)(number, other)

    return compare


class CellInt(int):
    """A number that prints as its cell shows it, such as 007."""

    text: str
    __eq__, __ne__, __hash__ = _or_as_shown(int, True), _or_as_shown(int, False), int.__hash__

    def __str__(self) -> str:
        return self.text


class CellFloat(float):
    """A number that prints as its cell shows it, such as 25%."""

    text: str
    cell: Cell
    __eq__, __ne__, __hash__ = _or_as_shown(float, True), _or_as_shown(float, False), float.__hash__

    def __str__(self) -> str:
        return self.text

    def __index__(self) -> int:
        raise NotANumberError(self.cell, "a whole number")


def _shown(cell: Cell) -> str:
    is_all_struck = cell.runs and all(run.emphasis.strike for run in cell.runs)
    return str(Run(cell.text, cell.runs[0].emphasis)) if is_all_struck else cell.text


def value_of(cell: Cell, table: Table) -> object:
    number = cell.require_value().number
    if isinstance(number, int):
        whole = CellInt(number)
        whole.text = _shown(cell)
        return whole
    if number is not None:
        decimal = CellFloat(number)
        decimal.text, decimal.cell = _shown(cell), cell
        return decimal
    if control := _CONTROL.search(cell.text):
        raise ProblemError(
            f"the control character U+{ord(control[0]):04X} can't be printed",
            cell.place,
            "retype the cell; the character is invisible",
        )
    if isinstance(cell.value, bool):
        return cell.value
    if cell.is_blank:
        return Blank()
    text = CellText(cell.value if isinstance(cell.value, str) else cell.text)
    text.cell, text.table = cell, table
    return text


class FilledCells:
    """Says which of a row's cells are filled, and how long each is, without reading any out."""

    __slots__ = ("_row",)

    def __init__(self, row: Row) -> None:
        self._row = row

    def __contains__(self, name: str) -> bool:
        return bool(name) and name in self._row.table and not self._row[name].is_blank

    def __getitem__(self, name: str) -> int:
        # A cell that holds an error has no text, and must still be printed, to be found out.
        return len(self._row[name].text) or 1 if name in self else 0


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
        return value_of(cell, self._row.table)

    def counted(self) -> "RowView":
        """As a condition sees it."""
        return _CountedView(self._row, self._read)

    def stray_text(self) -> NotANumberError | None:
        """Words in a column of numbers, to blame for a sum that failed after they were read."""
        cells = (cell for cell in reversed(self._read) if isinstance(cell.value, str))
        stray = (cell for cell in cells if self._row.table.is_mostly_numbers(cell.column))
        return next(map(NotANumberError, stray), None)

    def __iter__(self) -> Any:
        return iter([column.name for column in self._row.table.columns])

    def __str__(self) -> str:
        raise ProblemError("a whole card can't be printed", hint="name a column, as in card.Name")


class _CountedView(RowView):
    __slots__ = ()

    def __getitem__(self, name: str) -> object:
        value = super().__getitem__(name)
        return Missing() if isinstance(value, Blank) else value


class _LostCell(Blank):
    """It counts as filled, so that the part which prints it is drawn, and can be marked."""

    __slots__ = ()
    __hash__ = str.__hash__

    def __bool__(self) -> bool:
        return True


class ViewWithBlanks(RowView):
    """A row in which these columns, which it lacks, are blank."""

    __slots__ = ("_lacking",)

    def __init__(self, row: Row, read: list[Cell], lacking: Collection[str]) -> None:
        super().__init__(row, read)
        self._lacking = lacking

    def __getitem__(self, name: str) -> object:
        if name in self._lacking:
            return _LostCell()
        return super().__getitem__(name)
