"""Whether a row's figures add other rows up."""

import math
import re
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field

from cardgen.sheets.cells import Cell, column_letters

_SUMMARY = re.compile(
    r"(?:SUM|SUBTOTAL|SUMIFS?|SUMPRODUCT|COUNTA?|COUNTIFS?|AVERAGE)\((?:\d+,)?"
    r"\$?([A-Z]+)\$?(\d*):\$?\1\$?(\d*)",
    re.I,
)


@dataclass
class Sums:
    """The sum of each column, over some cards."""

    cards: int = 0
    sums: dict[int, float] = field(default_factory=dict)
    counts: Counter[int] = field(default_factory=Counter)

    def add(self, cells: Iterable[Cell]) -> None:
        self.cards += 1
        for cell in cells:
            if (number := cell.number) is not None:
                self.sums[cell.column] = self.sums.get(cell.column, 0) + number
                self.counts[cell.column] += 1

    def add_up_to(self, cell: Cell) -> bool:
        return math.isclose(self.sums.get(cell.column, math.nan), cell.number or 0)

    def explain(self, cell: Cell) -> bool:
        """Returns whether the cell holds these cards' sum, their average or their number."""
        mean = self.sums.get(cell.column, math.nan) / (self.counts[cell.column] or 1)
        is_mean = isinstance(cell.number, float) and abs(mean - cell.number) < 0.051
        return self.add_up_to(cell) or is_mean or cell.number == self.cards > 2


def sums_a_column(cell: Cell) -> bool:
    return bool(cell.formula) and _SUMMARY.search(cell.formula) is not None


def sums_own_column(cell: Cell) -> bool:
    """Returns whether its formula sums rows that lie above or below the cell itself."""
    found = _SUMMARY.search(cell.formula) if cell.formula.endswith(")") else None
    if not found or not found[3] or found[1] != column_letters(cell.column):
        return False
    first, last = int(found[2] or 0), int(found[3])
    return first < last and not first <= cell.row <= last
