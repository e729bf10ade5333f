"""Old Excel's format, through xlrd."""

import io
import struct
from collections.abc import Iterator
from itertools import pairwise
from typing import Any

import xlrd

from cardgen.problems import Place, warning
from cardgen.sheets.cells import NO_RESULT, PLAIN, Cell, Emphasis, Run, emphasised, styled_cell
from cardgen.sheets.formats.cells import number_cell, truth_cell, with_text_format
from cardgen.sheets.formats.codes import built_in
from cardgen.sheets.formats.dates import EPOCH_1900, EPOCH_1904
from cardgen.sheets.sheet import Merge, Sheet

_BY_LIBREOFFICE = b"\x5c\x00\x70\x00\x04\x00\x00Calc"  # the record of who saved it
_FORMULA, _END, _CALCULATION, _SHEET = 0x06, 0x0A, 0x0D, 0x85
_MANUAL, _WORKSHEET = b"\0\0", 0
_OBJECT, _PICTURE = 0x5D, b"\x08\0"
_OWN_CODES = (*range(5, 9), *range(23, 37), *range(41, 45))
"""The built-in formats that a file spells out for its own country."""


class XlsFile:
    def __init__(self, data: bytes) -> None:
        self._book = book = xlrd.open_workbook(
            file_contents=data,
            logfile=io.StringIO(),
            formatting_info=True,
            on_demand=True,
            ragged_rows=True,
        )
        self._is_by_libreoffice = _BY_LIBREOFFICE in data
        self._epoch = EPOCH_1904 if book.datemode else EPOCH_1900
        # xlrd tells neither formulas from values, nor hidden sheets without reading them.
        listed = [body for kind, body in self._records(0) if kind == _SHEET]
        entries = [struct.unpack_from("<IBB", body) for body in listed]
        sheets = [(start, hiding) for start, hiding, kind in entries if kind == _WORKSHEET]
        named = dict(zip(book.sheet_names(), sheets, strict=True))
        self._starts = {name: start for name, (start, _) in named.items()}
        self.visible = {name: not hiding & 3 for name, (_, hiding) in named.items()}

    def sheet(self, origin: Place) -> Sheet:
        sheet, source = Sheet(origin), self._book.sheet_by_name(origin.sheet)
        for row in range(source.nrows):
            kinds = enumerate(source.row_types(row))
            filled = (
                n for n, kind in kinds if kind not in (xlrd.XL_CELL_EMPTY, xlrd.XL_CELL_BLANK)
            )
            sheet.add_row(row + 1, (self._cell(source, origin, row, n) for n in filled))
        sheet.hidden_rows = {n + 1 for n, row in source.rowinfo_map.items() if row.hidden}
        sheet.hidden_columns = {
            n + 1 for n, column in source.colinfo_map.items() if column.hidden or not column.width
        }
        is_manual = has_pictures = False
        for kind, body in self._records(self._starts[origin.sheet]):
            is_manual |= (kind, body) == (_CALCULATION, _MANUAL)
            has_pictures |= kind == _OBJECT and body[4:6] == _PICTURE
            if kind == _FORMULA:
                row, column = struct.unpack_from("<HH", body)
                if cell := sheet.grid.get(row + 1, {}).get(column + 1):
                    cell.formula = "="
        if self._is_by_libreoffice:
            _mark_lost_text(sheet)
        sheet.merge(Merge(t + 1, left + 1, b, r) for t, b, left, r in source.merged_cells)
        if is_manual:
            sheet.note_manual_calculation()
        if has_pictures:
            message = "this sheet has pictures, and those in an .xls file do not print"
            hint = "if they are for the cards, save it as .xlsx"
            sheet.problems.append(warning(message, origin, hint))
        self._book.unload_sheet(origin.sheet)
        return sheet

    def _records(self, start: int) -> Iterator[tuple[int, bytes]]:
        data, at, kind = self._book.mem, self._book.base + start, 0
        while kind != _END:
            kind, length = struct.unpack_from("<HH", data, at)
            yield kind, data[at + 4 : at + 4 + length]
            at += 4 + length

    def _cell(self, source: Any, origin: Place, row: int, column: int) -> Cell:
        at, given = (origin, row + 1, column + 1), source.cell(row, column)
        style = self._book.xf_list[given.xf_index]
        code, emphasis = self._code(style.format_key), self._emphasis(style.font_index)
        if given.ctype == xlrd.XL_CELL_ERROR:
            return Cell(*at, fault=xlrd.error_text_from_code.get(given.value, "#ERROR!"))
        if given.ctype == xlrd.XL_CELL_BOOLEAN:
            return emphasised(truth_cell(*at, bool(given.value)), emphasis)
        if given.ctype != xlrd.XL_CELL_TEXT:
            return emphasised(number_cell(*at, given.value, code, self._epoch), emphasis)
        # Fonts change at offsets in UTF-16, where an emoji counts twice.
        units = given.value.encode("utf-16-le")
        fonts = [(0, style.font_index), *source.rich_text_runlist_map.get((row, column), ())]
        runs = [
            Run(units[2 * start : 2 * end].decode("utf-16-le"), self._emphasis(font))
            for (start, font), (end, _) in pairwise([*fonts, (len(units), 0)])
        ]
        return with_text_format(styled_cell(*at, runs), code)

    def _code(self, number: int) -> str:
        own = self._book.format_map.get(number)
        is_own = own and own.format_str and (number > 49 or number in _OWN_CODES)
        return str(own.format_str) if is_own else built_in(number)

    def _emphasis(self, index: int) -> Emphasis:
        if index >= len(self._book.font_list):
            return PLAIN
        font = self._book.font_list[index]
        return Emphasis(
            font.weight >= 600,
            bool(font.italic),
            bool(font.underline_type),
            bool(font.struck_out),
            {1: 1, 2: -1}.get(font.escapement, 0),
        )


def _mark_lost_text(sheet: Sheet) -> None:
    """LibreOffice can store 0 for a formula that gives text."""
    cells = [cell for row in sheet.grid.values() for cell in row.values()]
    numeric = {cell.column for cell in cells if cell.number}
    for cell in cells:
        if cell.formula and cell.number == 0 and cell.column not in numeric:
            cell.value, cell.text, cell.runs, cell.fault = None, "", (), NO_RESULT
