"""A range of cells, such as A14:H24, and the part of a sheet that lies in it."""

import re
import sys
from collections.abc import Collection
from typing import NamedTuple

from cardgen.sheets.cells import Cell, column_letters, column_number
from cardgen.sheets.sheet import Sheet

HOW_TO_TYPE = "give the table's first and last cell, headings included, as in A14:H24"
_CORNER = r"\$?([A-Z]{1,3})\$?([1-9][0-9]{0,6})?"
_RANGE = re.compile(rf"=?{_CORNER} ?(?::|-|–|\.\.| TO ) ?{_CORNER}")
_NO_END = sys.maxsize


class CellRange(NamedTuple):
    top: int
    left: int
    bottom: int
    right: int

    def holds(self, cell: Cell) -> bool:
        return self.top <= cell.row <= self.bottom and self.left <= cell.column <= self.right

    def moved_down(self, rows: int) -> "CellRange":
        bottom = self.bottom + rows if self.has_end else _NO_END
        return self._replace(top=max(1, self.top + rows), bottom=bottom)

    @property
    def has_end(self) -> bool:
        return self.bottom != _NO_END

    def without_end(self) -> "CellRange":
        return self._replace(bottom=_NO_END)

    def including(self, cells: Collection[Cell]) -> "CellRange":
        rows = [self.top, self.bottom, *(cell.row for cell in cells)]
        columns = [self.left, self.right, *(cell.column for cell in cells)]
        return CellRange(min(rows), min(columns), max(rows), max(columns))

    def __str__(self) -> str:
        bottom = self.bottom if self.has_end else ""
        return f"{column_letters(self.left)}{self.top}:{column_letters(self.right)}{bottom}"


def range_in(text: str) -> CellRange | None:
    """Returns the range that this spells. Without a last row, as in A14:H, it has no end."""
    found = _RANGE.fullmatch(text.strip().upper())
    if not found:
        return None
    top, bottom = sorted((int(found[2] or 1), int(found[4] or _NO_END)))
    left, right = sorted((column_number(found[1]), column_number(found[3])))
    return CellRange(top, left, bottom, right)


def cropped(sheet: Sheet, cells: CellRange) -> Sheet:
    """Returns a sheet with only these cells, which keep their addresses."""
    part = Sheet(
        sheet.origin,
        hidden_rows=sheet.hidden_rows,
        hidden_columns=sheet.hidden_columns,
        merges=sheet.merges,
        problems=sheet.problems,
        other_pictures=list(filter(cells.holds, sheet.other_pictures)),
    )
    for number, row in sheet.grid.items():
        inside = {n: cell for n, cell in row.items() if cells.left <= n <= cells.right}
        if inside and cells.top <= number <= cells.bottom:
            part.grid[number] = inside
    return part
