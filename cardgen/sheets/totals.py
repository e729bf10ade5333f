"""Telling a row that adds the cards up from a card."""

import math
import re

from cardgen.sheets import headings
from cardgen.sheets.cells import Cell, column_letters
from cardgen.sheets.table import Row

_SUMMARY = re.compile(
    r"(?:SUM|SUBTOTAL|SUMIFS?|SUMPRODUCT|COUNTA?|COUNTIFS?|AVERAGE)\((?:\d+,)?"
    r"\$?([A-Z]+)\$?(\d*):\$?\1\$?(\d*)",
    re.I,
)


def is_totals(cells: list[Cell], cards: list[Row]) -> bool:
    words = [cell for cell in cells if cell.number is None and not cell.formula]
    figures = [cell for cell in cells if cell.number is not None or cell.formula]
    if cards and any(_sums_rows_above(cell) for cell in figures):
        return True
    if len(words) > 1 or not figures or not cards:
        return False
    if any(isinstance(cell.value, str) for cell in figures):
        return bool(words) and headings.says(words[0].text, "total")
    if not words:
        # Without a label, the row must lack the words that every card above has.
        return any(isinstance(cell.value, str) for cell in cards[-1]) and (
            any(map(_sums_a_column, figures))
            or (len(cards) > 1 and all(_is_sum(cell, cards) for cell in figures))
        )
    label = words[0].text
    if headings.says(label, "total"):
        return True
    # "Total creatures" lacks cells that the cards have, and "Total Recall" does not.
    is_sparser = len(cells) < min(len(row.cells) for row in cards[-3:])
    is_apart = cells[0].row - 1 not in cards[-1].table.sheet.grid or label.endswith(":")
    if headings.mentions(label, "total"):
        return (
            is_sparser or is_apart or (len(cards) > 2 and all(_is_sum(c, cards) for c in figures))
        )
    return is_sparser and (headings.says(label, "copies") or any(map(_sums_a_column, figures)))


def _sums_a_column(cell: Cell) -> bool:
    return _SUMMARY.search(cell.formula) is not None


def _sums_rows_above(cell: Cell) -> bool:
    found = _SUMMARY.search(cell.formula)
    if not found or not found[3] or found[1] != column_letters(cell.column):
        return False
    return int(found[2] or 0) < int(found[3]) < cell.row and cell.formula.endswith(")")


def _is_sum(cell: Cell, cards: list[Row]) -> bool:
    above = (row.cells[cell.column].number or 0 for row in cards if cell.column in row.cells)
    return math.isclose(sum(above), cell.number or 0)
