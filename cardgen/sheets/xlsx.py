"""Excel's own format, Transitional or Strict.

Only the parts that hold cells are read. openpyxl checks every other part too, and so refuses
many files that Excel opens.
"""

import datetime as dt
import io
import posixpath
import re
from collections.abc import Iterator
from dataclasses import replace
from functools import cached_property, lru_cache
from typing import Any
from zipfile import BadZipFile, ZipFile

from lxml import etree

from cardgen.problems import NOWHERE, Place
from cardgen.sheets.cells import (
    NO_RESULT,
    PLAIN,
    Cell,
    Emphasis,
    Run,
    column_number,
    emphasised,
    styled_cell,
    text_cell,
)
from cardgen.sheets.formats.cells import number_cell, truth_cell, with_text_format
from cardgen.sheets.formats.codes import built_in
from cardgen.sheets.formats.dates import EPOCH_1900, EPOCH_1904
from cardgen.sheets.limits import check_size
from cardgen.sheets.pasted import picture_cell, place_pictures
from cardgen.sheets.sheet import Merge, Sheet
from cardgen.sheets.xlsx_parts import OtherDocumentError, links, main_part
from cardgen.sheets.xlsx_pictures import floating_pictures, placed_pictures, wps_pictures

Element = Any
_Runs = tuple[tuple[str, Emphasis | None], ...]
"""Text without a font of its own takes its cell's."""
_ESCAPE = re.compile("_x([0-9A-Fa-f]{4})_")
_RANGE = re.compile(r"\$?([A-Z]+)\$?([0-9]+)(?::\$?([A-Z]+)\$?([0-9]+))?")
_WPS_PICTURE = re.compile(r'DISPIMG\(\s*"([^"]+)"')
_LAST_COLUMN = 16_384
_MOST_KNOWN = 20_000
_USUAL_STYLE = ("General", PLAIN)
_YES = ("1", "true")


class XlsxFile:
    def __init__(self, archive: ZipFile) -> None:
        self._archive = archive
        self._names = {name.replace("\\", "/").lower(): name for name in archive.namelist()}
        main = main_part(self)
        book, targets = self.xml(main), links(self, main)
        if etree.QName(book).localname != "workbook":
            raise OtherDocumentError
        self._folder = posixpath.dirname(main)
        self._parts = dict(targets.values())
        self._sheets: dict[str, str] = {}
        self.visible: dict[str, bool] = {}
        for sheet in book.iterfind("{*}sheets/{*}sheet"):
            link = next((value for name, value in sheet.items() if name.endswith("}id")), None)
            kind, part = targets.get(link or "", ("", ""))
            if kind == "worksheet":
                name = _unescaped(sheet.attrib["name"])
                self._sheets[name] = part
                self.visible[name] = sheet.get("state", "visible") == "visible"
        options = {
            name: value
            for element in book.iterchildren("{*}workbookPr", "{*}calcPr")
            for name, value in element.items()
        }
        self._epoch = EPOCH_1904 if options.get("date1904") in _YES else EPOCH_1900
        self._is_manual = options.get("calcMode") == "manual"
        # Programs that can't calculate ask for this, and store 0 until it is done.
        self._awaits_calculation = options.get("fullCalcOnLoad") in _YES

    def sheet(self, origin: Place) -> Sheet:
        sheet, data, row = Sheet(origin), self.read(self._sheets[origin.sheet]), 0
        check_size(0, data.count(b"</v>") + data.count(b"</is>"), origin)
        merges: list[Merge] = []
        reformatted: list[Merge] = []
        tags = "{*}row", "{*}col", "{*}mergeCell", "{*}conditionalFormatting"
        for element in _streamed(data, *tags):
            tag = element.tag.rpartition("}")[2]
            is_hidden = element.get("hidden") in _YES or element.get("width") == "0"
            if tag == "row":
                row = int(float(element.get("r", row + 1)))
                if len(element):
                    sheet.add_row(row, self._cells(sheet, row, element))
                if is_hidden and row in sheet.grid:
                    sheet.hidden_rows.add(row)
            elif tag == "col" and is_hidden:
                last = min(int(element.get("max")), _LAST_COLUMN)
                sheet.hidden_columns.update(range(max(1, int(element.get("min"))), last + 1))
            elif tag == "mergeCell":
                merges += _ranges(element.get("ref", ""))
            elif any(rule.get("dxfId") in self._conditional_number_formats for rule in element):
                reformatted += _ranges(element.get("sqref", ""))
        sheet.note_conditional_formats(reformatted)
        place_pictures(sheet, floating_pictures(self, self._sheets[origin.sheet]))
        sheet.merge(merges)
        if self._is_manual:
            sheet.note_manual_calculation()
        return sheet

    def _cells(self, sheet: Sheet, row: int, elements: Element) -> Iterator[Cell]:
        column, origin = 0, sheet.origin
        for element in elements.iterchildren("{*}c"):
            given = dict(element.items())
            address = given.get("r")
            column = _column(address.rstrip("0123456789")) if address else column + 1
            if "vm" in given and (part := self._placed_pictures.get(given["vm"])):
                yield picture_cell(sheet, row, column, self.read(part))
            elif like := self._plain_cell(element, given):
                yield Cell(origin, row, column, like.value, like.text, like.runs, like.fault)
            elif len(element):
                cell = self._cell(origin, row, column, element)
                named = _WPS_PICTURE.search(cell.formula) if cell.formula else None
                if named and (part := self._wps_pictures.get(named[1])):
                    cell = picture_cell(sheet, row, column, self.read(part))
                yield cell

    def _plain_cell(self, element: Element, given: dict[str, str]) -> Cell | None:
        """Most cells hold only a number or some words, which were met before. It has no place."""
        if len(element) != 1:
            return None
        stored, kind = element[0], given.get("t", "n")
        code, emphasis = self._styles.get(given.get("s", "0"), _USUAL_STYLE)
        if kind == "inlineStr" and len(stored) == 1 and not len(words := stored[0]):
            is_text = words.tag.endswith("}t")
            return _text_cell(((words.text or "", None),), code, emphasis) if is_text else None
        if not ((text := stored.text) and stored.tag.endswith("}v")):
            return None
        if kind == "s":
            return _text_cell(self._strings[int(text)], code, emphasis)
        return _number_cell(text, code, emphasis, self._epoch) if kind == "n" else None

    @cached_property
    def _wps_pictures(self) -> dict[str, str]:
        return wps_pictures(self, self._folder)

    @cached_property
    def _placed_pictures(self) -> dict[str, str]:
        return placed_pictures(self, self._folder)

    def _cell(self, origin: Place, row: int, column: int, element: Element) -> Cell:
        parts = {child.tag.rpartition("}")[2]: child for child in element}
        kind, stored = element.get("t", "n"), parts["v"].text if "v" in parts else None
        code, emphasis = self._styles.get(element.get("s", "0"), _USUAL_STYLE)
        if "f" in parts and (
            (stored is None and kind not in ("str", "inlineStr"))
            or (stored == "0" and kind == "n" and self._awaits_calculation)
        ):
            cell = Cell(origin, row, column, fault=NO_RESULT)
        elif "is" in parts or kind == "str" or (kind == "s" and stored):
            if "is" in parts:
                given = _runs(parts["is"])
            else:
                given = self._strings[int(stored or 0)] if kind == "s" else ((stored or "", None),)
            cell = replace(_text_cell(given, code, emphasis), origin=origin, row=row, column=column)
        elif stored is None or kind == "e":
            cell = Cell(origin, row, column, fault=stored or "")
        elif kind == "b":
            cell = emphasised(truth_cell(origin, row, column, stored in _YES), emphasis)
        else:
            number = self._days(stored) if kind == "d" else float(stored)
            cell = emphasised(number_cell(origin, row, column, number, code, self._epoch), emphasis)
        if "f" in parts:
            cell.formula = f"={parts['f'].text or ''}"
        return cell

    def _days(self, iso: str) -> float:
        """Strict files spell their dates out."""
        iso = iso if "-" in iso else f"{self._epoch.date()}T{iso.removeprefix('T')}"
        moment = dt.datetime.fromisoformat(iso).replace(tzinfo=None)
        return (moment - self._epoch) / dt.timedelta(days=1)

    @cached_property
    def _strings(self) -> list[_Runs]:
        data = self.read(self._parts.get("sharedStrings", "sharedStrings"))
        return [_runs(item) for item in _streamed(data, "{*}si")]

    @cached_property
    def _styles(self) -> dict[str, tuple[str, Emphasis]]:
        """The number format and the emphasis of each style, by its number."""
        if not self.has(self._parts.get("styles", "")):
            return {}
        root = self.xml(self._parts["styles"])
        formats = root.iterfind("{*}numFmts/{*}numFmt")
        codes = {int(each.get("numFmtId")): each.get("formatCode") for each in formats}
        fonts = dict(enumerate(map(_emphasis, root.iterfind("{*}fonts//{*}font"))))
        styles = {}
        for index, style in enumerate(root.iterfind("{*}cellXfs//{*}xf")):
            number, font = int(style.get("numFmtId", 0)), int(style.get("fontId", 0))
            styles[str(index)] = codes.get(number) or built_in(number), fonts.get(font, PLAIN)
        return styles

    @cached_property
    def _conditional_number_formats(self) -> set[str]:
        """The number of each conditional style that has a number format of its own."""
        if not self.has(self._parts.get("styles", "")):
            return set()
        styles = enumerate(self.xml(self._parts["styles"]).iterfind("{*}dxfs/{*}dxf"))
        formats = ((index, each) for index, style in styles for each in style.iterfind("{*}numFmt"))
        return {str(index) for index, each in formats if each.get("formatCode") != "General"}

    def has(self, part: str) -> bool:
        return part.lower() in self._names

    def read(self, part: str) -> bytes:
        if not self.has(part):
            raise BadZipFile(f"{part} is missing")
        return self._archive.read(self._names[part.lower()])

    def xml(self, part: str) -> Element:
        parser = etree.XMLParser(resolve_entities=False, remove_comments=True)
        root = etree.fromstring(self.read(part), parser)
        # Hancom Office gives some styles twice, the second time for other programs.
        for choice in root.findall(".//{*}AlternateContent/{*}Choice"):
            choice.getparent().remove(choice)
        return root


@lru_cache(maxsize=_MOST_KNOWN)
def _text_cell(given: _Runs, code: str, emphasis: Emphasis) -> Cell:
    if len(given) == 1 and (given[0][1] or emphasis) == PLAIN:
        return with_text_format(text_cell(NOWHERE, 0, 0, _unescaped(given[0][0])), code)
    runs = [Run(_unescaped(text), own or emphasis) for text, own in given]
    return with_text_format(styled_cell(NOWHERE, 0, 0, runs), code)


@lru_cache(maxsize=_MOST_KNOWN)
def _number_cell(stored: str, code: str, emphasis: Emphasis, epoch: dt.datetime) -> Cell:
    return emphasised(number_cell(NOWHERE, 0, 0, float(stored), code, epoch), emphasis)


def _streamed(data: bytes, *tags: str) -> Iterator[Element]:
    options = {"resolve_entities": False, "remove_comments": True, "remove_pis": True}
    for _, element in etree.iterparse(io.BytesIO(data), tag=tags, **options):
        yield element
        element.clear()
        while element.getprevious() is not None:
            del element.getparent()[0]


@lru_cache(maxsize=_LAST_COLUMN)
def _column(letters: str) -> int:
    number = column_number(letters)
    if not 1 <= number <= _LAST_COLUMN:
        raise ValueError(letters)
    return number


def _ranges(references: str) -> Iterator[Merge]:
    """Yields each block of cells in a list such as A1:B4 D2."""
    for corners in filter(None, map(_RANGE.fullmatch, references.split())):
        left, top, right, bottom = corners.groups()
        yield Merge(int(top), _column(left), int(bottom or top), _column(right or left))


def _unescaped(text: str) -> str:
    if "_x" not in text:
        return text
    units = _ESCAPE.sub(lambda match: chr(int(match[1], 16)), text)
    return units.encode("utf-16", "surrogatepass").decode("utf-16", "replace")


def _runs(text: Element) -> _Runs:
    """Without the readings that Japanese Excel stores beside the words."""
    runs = []
    for part in text.iterchildren("{*}t", "{*}r"):
        font = part.find("{*}rPr") if len(part) else None
        words = part.findtext("{*}t") if len(part) else part.text
        runs.append((words or "", None if font is None else _emphasis(font)))
    return tuple(runs)


def _emphasis(font: Element) -> Emphasis:
    given = {part.tag.rpartition("}")[2]: part.get("val", "1") for part in font}
    marks = (given.get(tag, "0") not in ("0", "false", "none") for tag in ("b", "i", "u", "strike"))
    bold, italic, underline, strike = marks
    raised = {"superscript": 1, "subscript": -1}.get(given.get("vertAlign", ""), 0)
    return Emphasis(bold, italic, underline, strike, raised)
