"""LibreOffice's .ods and old Excel's .xls: values only, without formats or styles."""

import io
from typing import IO, Any

from lxml import etree
from python_calamine import CalamineWorkbook, CellError, SheetTypeEnum, SheetVisibleEnum

from cardgen.problems import Place
from cardgen.sheets.cells import NO_RESULT, Cell, Grid, text_cell
from cardgen.sheets.formats import value_cell
from cardgen.sheets.limits import check_rows

_LIBREOFFICE_XLS = b"\x5c\x00\x70\x00\x04\x00\x00Calc"  # the record of who saved it
_TABLE = "{urn:oasis:names:tc:opendocument:xmlns:table:1.0}"


class CalamineFile:
    def __init__(self, data: bytes) -> None:
        self._book = CalamineWorkbook.from_filelike(io.BytesIO(data))
        self._is_libreoffice_xls = _LIBREOFFICE_XLS in data
        self.visible = {
            sheet.name: sheet.visible == SheetVisibleEnum.Visible
            for sheet in self._book.sheets_metadata
            if sheet.typ == SheetTypeEnum.WorkSheet
        }

    def grid(self, origin: Place) -> Grid:
        sheet = self._book.get_sheet_by_name(origin.sheet, load_merged_cells=False)
        grid: Grid = {}
        rows: list[list[Any]] = sheet.to_python(False, preserve_errors=True)
        for row, values in enumerate(rows, 1):
            for column, value in enumerate(values, 1):
                if value == "":
                    continue
                if isinstance(value, CellError):
                    cell = Cell(origin, row, column, fault=value.value)
                elif isinstance(value, str):
                    cell = text_cell(origin, row, column, value)
                else:
                    cell = value_cell(origin, row, column, value)
                if not cell.is_blank:
                    grid.setdefault(row, {})[column] = cell
            check_rows(len(grid), origin)
        if self._is_libreoffice_xls:
            _mark_lost_text(rows, grid)
        return grid


def _mark_lost_text(rows: list[list[Any]], grid: Grid) -> None:
    """LibreOffice stores 0 for a formula that gives text. A typed 0 arrives as an int, not this."""
    numeric = {cell.column for cells in grid.values() for cell in cells.values() if cell.number}
    for cell in (cell for cells in grid.values() for cell in cells.values()):
        is_computed = isinstance(rows[cell.row - 1][cell.column - 1], float)
        if is_computed and cell.column not in numeric:
            cell.value, cell.text, cell.fault = None, "", NO_RESULT


def ods_cells(content: IO[bytes]) -> int:
    """How many cells calamine would hold: it spells out every repeat, and every gap between."""
    cells = row = rows = columns = 0
    tags = (f"{_TABLE}table", f"{_TABLE}table-row")
    for _, element in etree.iterparse(content, tag=tags, resolve_entities=False):
        if element.tag == tags[0]:
            cells, row, rows, columns = cells + rows * columns, 0, 0, 0
            continue
        row, column = row + int(element.get(f"{_TABLE}number-rows-repeated", 1)), 0
        for cell in element:
            column += int(cell.get(f"{_TABLE}number-columns-repeated", 1))
            if len(cell) or any("value" in name or "formula" in name for name in cell.attrib):
                rows, columns = row, max(columns, column)
        element.clear()
    return cells
