"""The measure by which a row differs from the cards round it."""

import statistics
from collections.abc import Sequence
from itertools import pairwise

from cardgen.sheets import contents
from cardgen.sheets.cells import Cell
from cardgen.sheets.row_verdicts import Line
from cardgen.sheets.table import Table

_SPARSE = 0.6


def _is_in_capitals(cell: Cell) -> bool:
    return cell.text.isupper() and sum(map(str.isalpha, cell.text)) > 3


class UsualRow:
    """What this table's cards are usually like."""

    def __init__(self, table: Table, lines: Sequence[Line]) -> None:
        self.lines = lines
        self.grid = table.sheet.grid
        self.first_row = table.rows[0].number
        self.merged_across = {each.top for each in table.sheet.merges if each.right > each.left}
        fuller = [line for line in lines if len(line.typed) > 1] or lines
        early = fuller[: len(fuller) // 2 + 1]
        self.cell_count = statistics.median_high(len(line.typed) for line in early)
        """How many typed cells a card usually has."""
        labels = [line.label for line in fuller if len(line.typed) >= self.cell_count]
        self.label_column = statistics.mode(cell.column for cell in labels)
        self.is_bold_usual = contents.share(labels, lambda cell: cell.is_bold) > 0.2
        self.are_capitals_usual = contents.share(labels, _is_in_capitals) > 0.2
        gaps = (a.number for a, b in pairwise(table.columns) if b.number > a.number + 1)
        self.last_before_gap = next(gaps, table.columns[-1].number)

    def is_set_apart(self, line: Line) -> bool:
        return line.number != self.first_row and line.number - 1 not in self.grid

    def is_sparse(self, line: Line) -> bool:
        return len(line.typed) < _SPARSE * self.cell_count

    def stands_out(self, cell: Cell) -> bool:
        is_bold = cell.is_bold and not self.is_bold_usual
        return is_bold or (_is_in_capitals(cell) and not self.are_capitals_usual)
