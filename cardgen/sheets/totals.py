"""Whether a row's figures add other rows up."""

import math
import re
from collections import Counter
from collections.abc import Iterable
from itertools import chain

from cardgen.sheets.cells import Cell, column_letters

_SUMMARY = re.compile(
    r"(?:SUM|SUBTOTAL|SUMIFS?|SUMPRODUCT|COUNTA?|COUNTIFS?|AVERAGE)\((?:\d+,)?"
    r"\$?([A-Z]+)\$?(\d*):\$?\1\$?(\d*)",
    re.I,
)


class Sums:
    """The sum of each column, over some cards. It adds up only when it is asked."""

    def __init__(self) -> None:
        self.cards = 0
        self._waiting: list[Iterable[Cell]] = []
        self._sums: dict[int, float] = {}
        self._counts: Counter[int] = Counter()

    def add(self, cells: Iterable[Cell]) -> None:
        self.cards += 1
        self._waiting.append(cells)

    def _sum(self, column: int) -> float:
        for cell in chain.from_iterable(self._waiting):
            if (number := cell.number) is not None:
                self._sums[cell.column] = self._sums.get(cell.column, 0) + number
                self._counts[cell.column] += 1
        self._waiting = []
        return self._sums.get(column, math.nan)

    def add_up_to(self, cell: Cell) -> bool:
        return math.isclose(self._sum(cell.column), cell.number or 0)

    def explain(self, cell: Cell) -> bool:
        """Returns whether the cell holds these cards' sum, their average or their number."""
        mean = self._sum(cell.column) / (self._counts[cell.column] or 1)
        is_mean = isinstance(cell.number, float) and abs(mean - cell.number) < 0.051
        is_count = self.cards > 2 and cell.number == self.cards
        return self.add_up_to(cell) or is_mean or is_count


def sums_a_column(cell: Cell) -> bool:
    return bool(cell.formula) and _SUMMARY.search(cell.formula) is not None


def sums_own_column(cell: Cell) -> bool:
    """Returns whether its formula sums rows that lie above or below the cell itself."""
    found = _SUMMARY.search(cell.formula) if cell.formula.endswith(")") else None
    if not found:
        return False
    column, first_row, last_row = found.groups()
    if not last_row or column != column_letters(cell.column):
        return False
    first = int(first_row or 0)
    last = int(last_row)
    return first < last and not first <= cell.row <= last
