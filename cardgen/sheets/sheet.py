"""One sheet's cells, as every kind of file gives them."""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from cardgen.problems import Place, Problem, warning
from cardgen.sheets.cells import Cell, Grid, place_of
from cardgen.sheets.limits import check_size, check_width

_MOST_RULES = 50
_PICTURE_FORMULA = re.compile(r"(?<!\w)(IMAGE|DISPIMG)\(", re.I)


def _asks_for_a_picture(cell: Cell) -> bool:
    """A CSV file keeps such a formula as text. One that gave words instead is an ordinary cell."""
    is_without_words = cell.is_blank or bool(cell.fault) or cell.text[:1] == "=" or cell.value == 0
    return is_without_words and bool(_PICTURE_FORMULA.search(cell.formula or cell.text))


class Merge(NamedTuple):
    top: int
    left: int
    bottom: int
    right: int


@dataclass(eq=False)
class Sheet:
    origin: Place
    grid: Grid = field(default_factory=dict)
    is_hidden: bool = False
    hidden_rows: set[int] = field(default_factory=set)
    hidden_columns: set[int] = field(default_factory=set)
    merges: list[Merge] = field(default_factory=list)
    problems: list[Problem] = field(default_factory=list)
    pictures: dict[str, bytes] = field(default_factory=dict)
    other_pictures: list[Cell] = field(default_factory=list)
    """Where pictures lie that belong to no cell."""
    cell_count: int = 0
    _columns: set[int] = field(default_factory=set)

    def add_row(self, row: int, cells: Iterable[Cell]) -> None:
        filled = {}
        for cell in cells:
            if (cell.formula or cell.text[:1] == "=") and _asks_for_a_picture(cell):
                message = "this formula shows a picture that the file does not hold, so none prints"
                hint = "paste the picture into the cell, or type the name of its file"
                self.problems.append(warning(message, cell.place, hint, "picture formula"))
            elif cell.text or not cell.is_blank:
                filled[cell.column] = cell
        if filled:
            self.grid.setdefault(row, {}).update(filled)
            self.cell_count += len(filled)
            self._columns.update(filled)
            check_width(len(self._columns), row, self.origin)
            check_size(len(self.grid), self.cell_count, self.origin)

    def merge(self, merges: Iterable[Merge]) -> None:
        """A merge shows only its first cell, and that speaks for each card beside it."""
        rows = sorted(self.grid)
        for merge in merges:
            self.merges.append(merge)
            top, left, bottom, right = merge
            first = self.grid.get(top, {}).get(left)
            for row in rows[bisect_left(rows, top) : bisect_right(rows, bottom)]:
                self.cell_count += 1
                kept = {n: c for n, c in self.grid[row].items() if not left <= n <= right}
                if first and (kept or row == top):
                    kept[left] = first
                self.grid[row] = dict(sorted(kept.items()))
            check_size(len(rows), self.cell_count, self.origin)
        self.grid = {row: cells for row, cells in self.grid.items() if cells}

    def note_conditional_formats(self, blocks: Sequence[Merge]) -> None:
        """A conditional number format may add a sign or hide a value, and is not worked out."""
        covered = [
            cell
            for top, left, bottom, right in blocks[:_MOST_RULES]
            for row, cells in self.grid.items()
            if top <= row <= bottom
            for cell in cells.values()
            if left <= cell.column <= right and cell.number is not None
        ]
        if covered:
            message = "these numbers print without the conditional format that may change them"
            hint = "give them that number format for good, or type what should print"
            self.problems.append(warning(message, place_of(covered), hint))

    def note_manual_calculation(self) -> None:
        if formulas := [c for cells in self.grid.values() for c in cells.values() if c.formula]:
            self.problems.append(
                warning(
                    "this workbook calculates only when asked, so its formulas' results may be old",
                    place_of(formulas),
                    "set its calculation to Automatic, and save it again",
                )
            )
