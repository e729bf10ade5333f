"""UTF-8 text with commas, semicolons or tabs between the cells."""

import csv
import io
import re
from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from itertools import islice

from cardgen.problems import Place, ProblemError
from cardgen.sheets.cells import text_cell
from cardgen.sheets.limits import check_size, check_width
from cardgen.sheets.sheet import Sheet

_SAVE_AS = 'in Excel, choose Save As and "CSV UTF-8"; or save it as .xlsx'
_BARE_QUOTATION = re.compile(r'(?:^|\t)"[^"\t\r\n]+"[^"\t\r\n]', re.M)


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

    def sheet(self, origin: Place) -> Sheet:
        declared = re.match(r"sep=(.)\r?\n", self._text)
        separator = declared[1] if declared else max("\t;,", key=self._evidence)
        text = self._text[declared.end() if declared else 0 :]
        # Counting comes first, as it is many times quicker than making cells.
        rows = cells = 0
        for row, texts in _rows(text, separator, origin):
            filled = sum(map(bool, map(str.strip, texts)))
            rows, cells = rows + bool(filled), cells + filled
            check_width(filled, row, origin)
            check_size(rows, cells, origin)
        sheet, marks = Sheet(origin), "." if separator == "," else ".,"
        for row, texts in _rows(text, separator, origin):
            typed = ((n, text) for n, text in enumerate(texts, 1) if text)
            sheet.add_row(row, (text_cell(origin, row, n, text, marks) for n, text in typed))
        return sheet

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


def _rows(text: str, separator: str, origin: Place) -> Iterator[tuple[int, list[str]]]:
    lines = io.StringIO(text, newline="")
    # Google Sheets writes tab-separated cells without quoting them.
    is_bare = separator == "\t" and _BARE_QUOTATION.search(text)
    reader = csv.reader(
        lines,
        delimiter=separator,
        skipinitialspace=True,
        strict=True,
        quoting=csv.QUOTE_NONE if is_bare else csv.QUOTE_MINIMAL,
    )
    row = 0
    try:
        for row, texts in enumerate(reader, 1):
            yield row, texts
    except csv.Error as error:
        raise ProblemError(
            f"row {row + 1} has a quotation mark out of place ({error})",
            Place(origin.file, origin.sheet, (f"A{row + 1}",)),
            'a cell that opens with " must end with one, and a " inside it is doubled',
        ) from error
