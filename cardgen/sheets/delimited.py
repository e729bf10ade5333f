"""UTF-8 text with commas, semicolons or tabs between the cells."""

import csv
import io
import re
from collections import Counter
from contextlib import suppress
from itertools import islice

from cardgen.problems import Place, ProblemError
from cardgen.sheets.cells import Grid, text_cell
from cardgen.sheets.limits import check_rows

_SAVE_AS = 'in Excel, choose Save As and "CSV UTF-8"; or save it as .xlsx'


class CsvFile:
    def __init__(self, data: bytes, name: str, place: Place) -> None:
        try:
            self._text = data.decode("utf-8-sig")
        except UnicodeDecodeError as error:
            where = Place(place.file, line=data.count(b"\n", 0, error.start) + 1)
            raise ProblemError("this file is not saved as UTF-8", where, _SAVE_AS) from error
        if "\0" in self._text:
            raise ProblemError("this file is not saved as UTF-8", place, _SAVE_AS)
        self.visible = {name: True}

    def grid(self, origin: Place) -> Grid:
        declared = re.match(r"sep=(.)\r?\n", self._text)
        separator = declared[1] if declared else max("\t;,", key=self._evidence)
        lines = io.StringIO(self._text[declared.end() if declared else 0 :], newline="")
        reader = csv.reader(lines, delimiter=separator, skipinitialspace=True, strict=True)
        marks = "." if separator == "," else ".,"
        grid: Grid = {}
        row = 0
        try:
            for row, texts in enumerate(reader, 1):
                cells = (
                    text_cell(origin, row, n, text, marks)
                    for n, text in enumerate(texts, 1)
                    if text
                )
                if filled := {cell.column: cell for cell in cells if not cell.is_blank}:
                    grid[row] = filled
                    check_rows(len(grid), origin)
        except csv.Error as error:
            raise ProblemError(
                f"row {row + 1} has a quotation mark out of place ({error})",
                Place(origin.file, origin.sheet, (f"A{row + 1}",)),
                'a cell that opens with " must end with one, and a " inside it is doubled',
            ) from error
        return grid

    def _evidence(self, separator: str) -> tuple[int, int]:
        """How many early rows this separator cuts into one same number of cells.

        csv.Sniffer is misled by a title above the header and by commas in card text.
        """
        widths: Counter[int] = Counter()
        reader = csv.reader(io.StringIO(self._text[:200_000], newline=""), delimiter=separator)
        with suppress(csv.Error):
            widths.update(len(cells) for cells in islice(reader, 100) if cells)
        commonest = max(((rows, width) for width, rows in widths.items()), default=(0, 0))
        return commonest if commonest[1] > 1 else (0, max(widths, default=0))
