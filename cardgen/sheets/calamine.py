"""LibreOffice's .ods and old Excel's .xls: values only, without formats or styles."""

import io
from typing import Any

from python_calamine import CalamineWorkbook, CellError, SheetTypeEnum, SheetVisibleEnum

from cardgen.problems import Place
from cardgen.sheets.cells import Cell, Grid, text_cell
from cardgen.sheets.formats import value_cell
from cardgen.sheets.limits import check_rows


class CalamineFile:
    def __init__(self, data: bytes) -> None:
        self._book = CalamineWorkbook.from_filelike(io.BytesIO(data))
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
        return grid
