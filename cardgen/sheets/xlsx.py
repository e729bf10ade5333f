"""Excel's own format, with number formats, bold and italic, formulas and merges."""

import io
import re
import warnings
from typing import Any

import openpyxl
from lxml import etree
from openpyxl.cell.read_only import ReadOnlyCell
from openpyxl.cell.rich_text import CellRichText
from openpyxl.utils import range_boundaries
from openpyxl.worksheet._reader import COL_TAG, FORMULA_TAG, MERGE_TAG, ROW_TAG, WorkSheetParser

from cardgen.problems import Place
from cardgen.sheets.cells import NO_RESULT, Cell, Grid, Run, text_cell
from cardgen.sheets.formats import value_cell
from cardgen.sheets.limits import check_rows

_ESCAPE = re.compile("_x(00[01][0-9A-Fa-f])_")
_LAST_COLUMN = 16_384


class XlsxFile:
    """Drives openpyxl's cell parser row by row.

    Its public readers give either formulas or their results, and either merges or low memory.
    This gives all four in one pass, and never trusts the size that a sheet claims.
    """

    def __init__(self, data: bytes) -> None:
        with warnings.catch_warnings(action="ignore"):
            self._book = openpyxl.load_workbook(
                io.BytesIO(data), read_only=True, data_only=True, rich_text=True, keep_links=False
            )
        self._styles: dict[int, tuple[str, bool, bool]] = {}
        self.visible = {s.title: s.sheet_state == "visible" for s in self._book.worksheets}

    def grid(self, origin: Place) -> Grid:
        book, sheet = self._book, self._book[origin.sheet]
        parser = WorkSheetParser(
            None,
            sheet._shared_strings,
            data_only=True,
            epoch=book.epoch,
            date_formats=book._date_formats,
            timedelta_formats=book._timedelta_formats,
            rich_text=True,
        )
        grid: Grid = {}
        hidden: set[int] = set()
        with sheet._get_source() as source, warnings.catch_warnings(action="ignore"):
            tags = (COL_TAG, ROW_TAG, MERGE_TAG)
            for _, element in etree.iterparse(source, tag=tags, resolve_entities=False):
                if element.tag == COL_TAG:
                    if element.get("hidden") in ("1", "true"):
                        last = min(int(element.get("max")), _LAST_COLUMN)
                        hidden.update(range(max(1, int(element.get("min"))), last + 1))
                    continue
                if element.tag == MERGE_TAG:
                    last = max(grid, default=0)
                    for merge in element:
                        _fill_down(grid, merge.get("ref"), last)
                    continue
                parser.row_counter = int(float(element.get("r", parser.row_counter + 1)))
                parser.col_counter = 0
                for child in element:
                    if not len(child):
                        parser.col_counter += 1
                    elif not (cell := self._cell(sheet, origin, parser, child)).is_blank:
                        cell.is_in_hidden_column = cell.column in hidden
                        grid.setdefault(cell.row, {})[cell.column] = cell
                check_rows(len(grid), origin)
                element.clear()
                while element.getprevious() is not None:
                    del element.getparent()[0]
        return grid

    def _cell(self, sheet: Any, origin: Place, parser: Any, element: Any) -> Cell:
        parsed = parser.parse_cell(element)
        row, column, value = parsed["row"], parsed["column"], parsed["value"]
        code, bold, italic = self._style(sheet, parsed["style_id"])
        formula = element[0] if element[0].tag == FORMULA_TAG else None
        if parsed["data_type"] == "e":
            cell = Cell(origin, row, column, fault=value or "an error")
        elif value is None:
            unsolved = formula is not None and parsed["data_type"] != "str"
            cell = Cell(origin, row, column, fault=NO_RESULT if unsolved else "")
        elif isinstance(value, str | CellRichText):
            cell = text_cell(origin, row, column, _unescaped(str(value)))
        else:
            cell = value_cell(origin, row, column, value, code)
        if isinstance(value, CellRichText):
            cell.runs = _runs(value, bold, italic)
        elif bold or italic:
            cell.runs = (Run(cell.text, bold, italic),)
        if formula is not None:
            cell.formula = f"={formula.text or ''}"
        return cell

    def _style(self, sheet: Any, style: int) -> tuple[str, bool, bool]:
        if style not in self._styles:
            sample = ReadOnlyCell(sheet, 1, 1, None, style_id=style)
            self._styles[style] = (sample.number_format, bool(sample.font.b), bool(sample.font.i))
        return self._styles[style]


def _unescaped(text: str) -> str:
    return _ESCAPE.sub(lambda match: chr(int(match[1], 16)), text)


def _runs(rich: Any, bold: bool, italic: bool) -> tuple[Run, ...]:
    runs = [
        Run(part, bold, italic)
        if isinstance(part, str)
        else Run(part.text, bool(part.font.b), bool(part.font.i))
        for part in rich
    ]
    runs = [run._replace(text=re.sub("\r\n?", "\n", _unescaped(run.text))) for run in runs]
    if not any(run.bold or run.italic for run in runs):
        return ()
    runs[0] = runs[0]._replace(text=runs[0].text.lstrip())
    runs[-1] = runs[-1]._replace(text=runs[-1].text.rstrip())
    return tuple(runs)


def _fill_down(grid: Grid, merge: str, last: int) -> None:
    """A cell merged down a column speaks for each card beside it."""
    column, top, _, bottom = range_boundaries(merge)
    if cell := grid.get(top, {}).get(column):
        for row in range(top + 1, min(bottom, last) + 1):
            if row in grid:
                grid[row][column] = cell
