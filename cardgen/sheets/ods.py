"""LibreOffice's own format, which stores each cell's text as it is shown."""

import datetime as dt
import re
from collections.abc import Iterator
from dataclasses import replace
from typing import Any
from zipfile import ZipFile

from lxml import etree

from cardgen.problems import Place, ProblemError
from cardgen.sheets.cells import NO_RESULT, Cell, Run, emphasised, styled_cell, text_cell
from cardgen.sheets.formats.cells import number_cell, truth_cell, without_padding
from cardgen.sheets.limits import check_size, check_width
from cardgen.sheets.ods_styles import Styles, namespace, points
from cardgen.sheets.pasted import Floating, place_pictures, under_middle
from cardgen.sheets.sheet import Merge, Sheet

Element = Any
_TABLE, _TEXT, _OFFICE = namespace("table"), namespace("text"), namespace("office")
_CALC = "{urn:org:documentfoundation:names:experimental:calc:xmlns:calcext:1.0}"
_LINK = "{http://www.w3.org/1999/xlink}href"
_DRAW, _SVG = namespace("drawing"), namespace("svg-compatible")
_LAST_COLUMN = 16_384
_LONGEST_GAP = 1000
_MANUAL = re.compile(rb'name="AutoCalculate"[^>]*>false')
_LENGTH_OF_TIME = re.compile(r"-?PT(\d+)H(\d+)M([\d.]+)S")


class OdsFile:
    """All the sheets lie in one part, so one pass reads them. Each keeps its refusal for later."""

    def __init__(self, archive: ZipFile, place: Place) -> None:
        self._archive, parts = archive, archive.namelist()
        self._is_manual = "settings.xml" in parts and _MANUAL.search(archive.read("settings.xml"))
        self.visible: dict[str, bool] = {}
        self._sheets: dict[str, _Table] = {}
        styles = Styles()
        if "styles.xml" in parts:
            parser = etree.XMLParser(resolve_entities=False)
            for common in etree.parse(archive.open("styles.xml"), parser).iter(f"{_OFFICE}styles"):
                styles.add(common)
        rows_and_columns = (f"{_TABLE}table-row", f"{_TABLE}table-column")
        for _, element in etree.iterparse(
            archive.open("content.xml"),
            tag=(f"{_OFFICE}automatic-styles", *rows_and_columns),
            resolve_entities=False,
            remove_comments=True,
            remove_pis=True,
        ):
            if element.tag not in rows_and_columns:
                styles.add(element)
                continue
            table = next(element.iterancestors(f"{_TABLE}table"))
            if (name := table.get(f"{_TABLE}name")) is None:  # what a link to another file holds
                continue
            if name not in self._sheets:
                self._sheets[name] = _Table(Place(place.file, name), styles)
                self.visible[name] = styles.is_shown(table.get(f"{_TABLE}style-name"))
            self._sheets[name].add(element)
            element.clear()
            while element.getprevious() is not None:
                del element.getparent()[0]

    def sheet(self, origin: Place) -> Sheet:
        table = self._sheets[origin.sheet]
        if table.refusal:
            raise table.refusal
        parts = set(self._archive.namelist())
        over = [
            picture._replace(data=self._archive.read(name))
            for name, picture in table.pictures
            if name in parts
        ]
        place_pictures(table.sheet, over)
        table.sheet.merge(table.merges)
        if self._is_manual:
            table.sheet.note_manual_calculation()
        return table.sheet


class _Table:
    def __init__(self, origin: Place, styles: Styles) -> None:
        self.sheet, self._styles, self._row = Sheet(origin), styles, 1
        self.merges: list[Merge] = []
        self.pictures: list[tuple[str, Floating]] = []
        self._widths: dict[int, float] = {}
        self.refusal: ProblemError | None = None
        self._column_styles: dict[int, str | None] = {}

    def add(self, element: Element) -> None:
        is_hidden = element.get(f"{_TABLE}visibility", "visible") != "visible"
        try:
            if element.tag == f"{_TABLE}table-column":
                self._add_columns(element, is_hidden)
            elif not self.refusal:
                self._add_rows(element, is_hidden)
        except ProblemError as error:
            self.refusal = error

    def _add_columns(self, element: Element, is_hidden: bool) -> None:
        first = len(self._column_styles) + 1
        numbers = range(first, min(first + _count(element, "columns-repeated"), _LAST_COLUMN + 1))
        style = element.get(f"{_TABLE}default-cell-style-name")
        self._column_styles |= dict.fromkeys(numbers, style)
        width = self._styles.size(element.get(f"{_TABLE}style-name"), "column-width")
        self._widths |= dict.fromkeys(numbers, width)
        self.sheet.hidden_columns.update(numbers if is_hidden else ())

    def _add_rows(self, element: Element, is_hidden: bool) -> None:
        sheet, first, count = self.sheet, self._row, _count(element, "rows-repeated")
        self._row += count
        if cells := list(self._cells(element, first)):
            check_size(len(sheet.grid) + count, sheet.cell_count + count * len(cells), sheet.origin)
            sheet.add_row(first, cells)
            for row in range(first + 1, first + count):
                sheet.add_row(row, (replace(cell, row=row) for cell in cells))
            sheet.hidden_rows.update(range(first, first + count) if is_hidden else ())

    def _cells(self, elements: Element, row: int) -> Iterator[Cell]:
        column, filled = 1, 0
        for element in elements:
            count = _count(element, "columns-repeated")
            for frame in element.iterfind("{*}frame"):
                self._add_picture(frame, row, column, elements.get(f"{_TABLE}style-name"))
            if len(element) or element.get(f"{_OFFICE}value-type") or _formula(element):
                for number in range(column, column + count):
                    style = (
                        element.get(f"{_TABLE}style-name")
                        or elements.get(f"{_TABLE}default-cell-style-name")
                        or self._column_styles.get(number)
                    )
                    if (cell := self._cell(element, row, number, style)).is_blank:
                        break
                    check_width(filled + column + count - number, row, self.sheet.origin)
                    filled, cell.formula = filled + 1, _formula(element)
                    yield cell
            down, across = _count(element, "rows-spanned"), _count(element, "columns-spanned")
            if down > 1 or across > 1:
                self.merges.append(Merge(row, column, row + down - 1, column + across - 1))
            column += count

    def _add_picture(self, frame: Element, row: int, column: int, row_style: str | None) -> None:
        def under(first: int, offset: str, extent: str, size: float) -> int:
            start, length = (points(frame.get(f"{_SVG}{name}", "")) for name in (offset, extent))
            return under_middle(first, start, start + length, size) if size else first

        if (image := frame.find("{*}image")) is not None:
            row = under(row, "y", "height", self._styles.size(row_style, "row-height"))
            column = under(column, "x", "width", self._widths.get(column, 0))
            is_altered = self._styles.is_altered(frame.get(f"{_DRAW}style-name"))
            is_turned = f"{_DRAW}transform" in frame.attrib
            picture = Floating(row, column, b"", is_altered or is_turned)
            self.pictures.append((image.get(_LINK, ""), picture))

    def _cell(self, element: Element, row: int, column: int, style: str | None) -> Cell:
        at, kind = (self.sheet.origin, row, column), element.get(f"{_OFFICE}value-type")
        paragraphs, runs = element.findall(f"{_TEXT}p"), []
        for paragraph in paragraphs:
            runs += [Run("\n", self._styles.emphasis((style,))), *self._runs(paragraph, (style,))]
        shown = styled_cell(*at, runs[1:])
        if element.get(f"{_CALC}value-type") == "error":
            return Cell(*at, fault=shown.fault or "#ERROR!")
        if _formula(element) and not kind and not paragraphs:
            return Cell(*at, fault=NO_RESULT)
        stored = _stored(element, kind, *at)
        if stored is None or shown.fault or stored.fault:
            return stored if stored and stored.fault else shown
        if not paragraphs:
            return emphasised(stored, self._styles.emphasis((style,)))
        # No column is as wide as the 15 digits that are stored for a third.
        is_unrounded = kind == "float" and re.fullmatch(r"-?(?=.{12})\d+[.,]\d*[1-9]", shown.text)
        if is_unrounded and not self._styles.has_number_format(style):
            shown.text = stored.text.replace(".", "," if "," in shown.text else ".")
        if kind != "string":
            shown = emphasised(
                Cell(*at, text=without_padding(shown.text)), self._styles.emphasis((style,))
            )
        shown.value = stored.value
        return shown

    def _runs(self, element: Element, styles: tuple[str | None, ...]) -> Iterator[Run]:
        emphasis = self._styles.emphasis(styles)
        if element.text:
            yield Run(element.text, emphasis)
        for child in element:
            if child.tag == f"{_TEXT}s":
                yield Run(" " * min(int(child.get(f"{_TEXT}c", 1)), _LONGEST_GAP), emphasis)
            elif child.tag in (f"{_TEXT}tab", f"{_TEXT}line-break"):
                yield Run("\t" if child.tag == f"{_TEXT}tab" else "\n", emphasis)
            elif str(child.tag).startswith(_TEXT):
                yield from self._runs(child, (*styles, child.get(f"{_TEXT}style-name")))
            if child.tail:
                yield Run(child.tail, emphasis)


def _count(element: Element, what: str) -> int:
    return max(1, int(element.get(f"{_TABLE}number-{what}", 1)))


def _formula(element: Element) -> str:
    """As Excel writes it: of:=SUM([.C2:.C9]) is =SUM(C2:C9)."""
    formula = element.get(f"{_TABLE}formula")
    return re.sub(r"^\w+:|\[\.?|\]|(?<=:)\.", "", formula).replace(";", ",") if formula else ""


def _stored(
    element: Element, kind: str | None, origin: Place, row: int, column: int
) -> Cell | None:
    """The value behind the text, as it would show without a format."""
    if kind in ("float", "percentage", "currency"):
        return number_cell(origin, row, column, float(element.get(f"{_OFFICE}value")))
    text = element.get(f"{_OFFICE}{kind}-value")
    if not text:
        return None
    if kind == "boolean":
        return truth_cell(origin, row, column, text.lower() == "true")
    if kind == "date":
        is_in_range = re.match("(?!0000)[0-9]{4}-", text)
        moment = dt.datetime.fromisoformat(text) if is_in_range else dt.datetime.max
        return Cell(origin, row, column, moment, text)
    if kind == "time" and (parts := _LENGTH_OF_TIME.fullmatch(text)):
        length = dt.timedelta(hours=int(parts[1]), minutes=int(parts[2]), seconds=float(parts[3]))
        return Cell(origin, row, column, length, str(length))
    return text_cell(origin, row, column, text)
