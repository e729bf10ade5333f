"""Telling the rows that add cards up from the cards."""

import math
import re
import statistics
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field

from cardgen.sheets import headings
from cardgen.sheets.cells import Cell, column_letters

_SUMMARY = re.compile(
    r"(?:SUM|SUBTOTAL|SUMIFS?|SUMPRODUCT|COUNTA?|COUNTIFS?|AVERAGE)\((?:\d+,)?"
    r"\$?([A-Z]+)\$?(\d*):\$?\1\$?(\d*)",
    re.I,
)
_LONGEST_SUMMARY = 40
Cells = list[Cell]


@dataclass
class _Sums:
    """Of some cards, by column."""

    cards: int = 0
    sums: dict[int, float] = field(default_factory=dict)
    counts: Counter[int] = field(default_factory=Counter)

    def add(self, cells: Cells) -> None:
        self.cards += 1
        for cell in cells:
            if (number := cell.number) is not None:
                self.sums[cell.column] = self.sums.get(cell.column, 0) + number
                self.counts[cell.column] += 1

    def add_up_to(self, cell: Cell) -> bool:
        return math.isclose(self.sums.get(cell.column, math.nan), cell.number or 0)

    def explain(self, cell: Cell) -> bool:
        """As their sum, their average or their number."""
        mean = self.sums.get(cell.column, math.nan) / (self.counts[cell.column] or 1)
        is_mean = isinstance(cell.number, float) and abs(mean - cell.number) < 0.051
        return self.add_up_to(cell) or is_mean or cell.number == self.cards > 2


def find_totals(rows: Sequence[Cells]) -> dict[int, bool]:
    """The numbers of the rows of totals, each with whether that is beyond doubt."""
    if not rows:
        return {}
    usual = statistics.median_high(map(len, rows[: len(rows) // 2 + 1]))
    found, places = _subtotals(rows), reversed(range(len(rows)))
    last_card = next((index for index in places if _is_cardlike(rows[index], usual)), 0)
    found |= dict.fromkeys((row[0].row for row in _summary_block(rows)), True)
    whole, section, last, is_below = _Sums(), _Sums(), list[Cell](), False
    for index, cells in enumerate(rows):
        is_at_the_foot = index >= last_card
        is_apart = index > 0 and rows[index - 1][0].row < cells[0].row - 1
        verdict = found.get(cells[0].row)
        if verdict is None and last and any(map(_is_figure, cells)):
            verdict = _judge(cells, last, (whole, section), is_at_the_foot, is_apart)
            if verdict is None and is_below and len(cells) < len(last) and len(_words(cells)) < 2:
                verdict = True
        if verdict is None:
            whole.add(cells)
            section.add(cells)
            last = cells
        else:
            found[cells[0].row], section = verdict, _Sums()
        is_below = bool(verdict) and is_at_the_foot
    return found


def _words(cells: Cells) -> Cells:
    return [cell for cell in cells if cell.number is None and not cell.formula]


def _figures(cells: Cells) -> Cells:
    return list(filter(_is_figure, cells))


def _is_figure(cell: Cell) -> bool:
    return cell.number is not None or bool(cell.formula)


def _label(cells: Cells) -> str:
    return next((cell.text for cell in _words(cells)), "")


def _is_cardlike(cells: Cells, usual: int) -> bool:
    return len(cells) >= usual and not headings.mentions(_label(cells), "total")


def _judge(
    cells: Cells, last: Cells, above: Sequence[_Sums], is_at_the_foot: bool, is_apart: bool
) -> bool | None:
    """None for a card, and False for totals that could be one."""
    words, figures, label = _words(cells), _figures(cells), _label(cells)
    if any(map(_sums_rows_above, figures)):
        return True
    if len(words) > 1 and not headings.says(label, "total"):
        return None
    is_total = headings.says(label, "total")
    if any(isinstance(cell.value, str) for cell in figures):
        return (is_total and len(words) == 1) or None
    is_formula = any(map(_sums_a_column, figures))
    adds_up = any(sums.cards > 1 and all(map(sums.add_up_to, figures)) for sums in above)
    if not words:
        # Without a label, the row must lack the words that every card above has.
        return (any(isinstance(c.value, str) for c in last) and (is_formula or adds_up)) or None
    is_sparser, is_set_off = len(cells) < len(last), is_apart or label.endswith(":")
    if is_total and (is_formula or any(any(map(sums.explain, figures)) for sums in above)):
        return True
    if len(words) > 1:
        return None
    if is_total or headings.mentions(label, "total"):
        if is_set_off or is_formula or (adds_up and (is_sparser or above[0].cards > 2)):
            return True
        return False if is_at_the_foot and (is_total or is_sparser) else None
    if is_sparser and (is_formula or (adds_up and is_at_the_foot and is_set_off)):
        return True
    if is_sparser and is_at_the_foot and headings.says(label, "copies"):
        return any(any(map(sums.explain, figures)) for sums in above)
    return None


def _summary_block(rows: Sequence[Cells]) -> Sequence[Cells]:
    """A few labelled figures below an empty row, one of which is called a total."""
    for start in range(len(rows) - 1, max(0, len(rows) - _LONGEST_SUMMARY), -1):
        if len(_words(rows[start])) > 1:
            break
        if rows[start - 1][0].row < rows[start][0].row - 1:
            block = rows[start:]
            is_sparser = max(map(len, block)) < len(rows[start - 1])
            if is_sparser and any(headings.says(_label(row), "total") for row in block):
                return block
    return ()


def _subtotals(rows: Sequence[Cells]) -> dict[int, bool]:
    """Headings of sections, beside which stands the sum of the cards below."""
    found: dict[int, bool] = {}
    heading, below = list[Cell](), _Sums()
    for cells, following in zip([*rows, []], [*rows[1:], [], []], strict=True):
        is_heading = len(_words(cells)) == 1 and 1 < len(cells) < len(following) - 1
        if cells and not is_heading:
            below.add(cells)
            continue
        if heading and all(map(below.add_up_to, _figures(heading))):
            [name] = _words(heading)
            is_styled = name.text.isupper() or name.is_bold or name.text.endswith(":")
            if is_styled or below.cards > 1:
                found[name.row] = is_styled
        heading, below = cells, _Sums()
    return found


def _sums_a_column(cell: Cell) -> bool:
    return _SUMMARY.search(cell.formula) is not None


def _sums_rows_above(cell: Cell) -> bool:
    found = _SUMMARY.search(cell.formula)
    if not found or not found[3] or found[1] != column_letters(cell.column):
        return False
    return int(found[2] or 0) < int(found[3]) < cell.row and cell.formula.endswith(")")
