"""A cell prints as its spreadsheet shows it, from every kind of file. LibreOffice is the judge."""

import csv
import datetime as dt
import random
import re
import zipfile
from pathlib import Path

import openpyxl
import pytest
import xlsxwriter
from hypothesis import given, settings
from hypothesis import strategies as st
from openpyxl.cell.rich_text import CellRichText, TextBlock
from openpyxl.cell.text import InlineFont
from openpyxl.styles import Font

from cardgen.problems import Place
from cardgen.sheets.cells import Emphasis, Run
from cardgen.sheets.formats.cells import number_cell, without_padding
from cardgen.sheets.workbook import Workbook
from tests.support import cardgen, converted, patched, read_workbook, text_of, write, write_book

NUMBERS = [
    *("General", "0", "0.00", "#", "#.##", "#,##0", "#,##0.00", "000", "0%", "0.0%", "0.0?", "?0"),
    *(
        "+0;-0;0",
        "0;-0;;@",
        ";;;",
        '0.0,"k"',
        '0.00,,"M"',
        "00\\-000",
        "(000) 000-0000",
        '"x"General',
    ),
    *("# #/#", "# ?/?", "# ??/??", "?/8", "# ?/4", "0.00E+00", "##0.0E+0", '"$"#,##0', '"Type: "@'),
    *('[=1]0" coin";[<0]"owed";0" coins"', '[>=1000]0.0,"k";[<0]"none";0', '"yes";"minus";"no"'),
    *("0.00\\ [$€-407]", "0_);[Red]\\(0\\)", '_(* #,##0_);_(* \\(#,##0\\);_(* "-"_);_(@_)', "@"),
    *('0" gold"', "0,000", '#,##0;;"free"'),
]
MOMENTS = [
    *("[mm]:ss", "[h]:mm", "[s]", "h:mm", "h:mm AM/PM", "hh:mm:ss", "mm:ss.0", "d mmm yyyy"),
    *("dd/mm/yy", "dddd", "ddd d mmmm", "mmmmm", "yyyy-mm-dd hh:mm", "[$-407]d. mmmm"),
    *("[$-407]dd/mm/yyyy", "[$-40C]dddd d mmmm yyyy", "[$-419]d mmmm", '[$-411]yyyy"年"m"月"'),
    *("[$-C0A]d mmmm", "[$-409]mmmm d, yyyy"),
]


def grid(path):
    book = Workbook(Path(path))
    return book.sheet(book.sheets[0]).grid


def test_a_seeded_grid_of_formats_and_values_agrees_with_libreoffice():
    rng = random.Random(7)
    numbers = [0, 1, -1, 2.5, -0.4, 0.25, 0.999, 1001, 1500, 1 / 3, "word"]
    numbers += [
        round(rng.uniform(-1, 1) * 10 ** rng.randint(0, 6), rng.randint(0, 3)) for _ in range(25)
    ]
    numbers = [number or 0 for number in numbers]  # no spreadsheet stores -0
    moments = [rng.randint(100, 50_000) + rng.randrange(86_400) / 86_400 for _ in numbers]
    book, cases = openpyxl.Workbook(), {}
    for row, code in enumerate(NUMBERS + MOMENTS, 1):
        for column, value in enumerate(moments if code in MOMENTS else numbers, 1):
            book.active.cell(row, column, value).number_format = code
            cases[row, column] = code, value
    book.save("grid.xlsx")
    with converted("grid.xlsx", "csv:Text - txt - csv (StarCalc):44,34,76").open() as file:
        shown = list(csv.reader(file))
    for path in ("grid.xlsx", converted("grid.xlsx", "ods"), converted("grid.xlsx", "xls")):
        cells, wrong = grid(path), []
        for (row, column), (code, value) in cases.items():
            theirs = without_padding(shown[row - 1][column - 1]).replace(
                "0.333333333333333", "0.3333333333"
            )
            if cells[row][column].text.replace("0.333333333333333", "0.3333333333") != theirs:
                wrong.append((code, value, cells[row][column].text, theirs))
        assert wrong == [], path


@pytest.mark.parametrize(
    ("value", "code", "text"),
    [
        (1941.0, "General", "1941"),
        (0.1 + 0.2, "General", "0.3"),
        (42, ";;;", ""),
        (0, "0;-0;;@", ""),
        (0, "#", ""),
        (-0.4, "0", "0"),
        (1500, '0.0,"k"', "1.5k"),
        (1001, "00\\-000", "01-001"),
        (0.25, "# #/#", "1/4"),
        (3, '[=1]0" coin";0" coins"', "3 coins"),
        (-3, '[=1]0" coin";0" coins"', "-3 coins"),
        (5405 / 86_400, "[mm]:ss", "90:05"),
        (45_000, "[$-407]d. mmmm", "15. März"),
        (45_000, "[$-de-DE]mmmm", "März"),
    ],
)
def test_number_formats(value, code, text):
    assert number_cell(Place(), 1, 1, value, code).text == text


@given(st.floats() | st.integers(), st.text('0#?.,%/@;"\\[]$-<=1Eymdhs *_', max_size=12))
@settings(max_examples=600)
def test_any_format_gives_a_text_or_a_fault(value, code):
    cell = number_cell(Place(), 1, 1, value, code)
    assert bool(cell.fault) != (cell.value is not None)


def formatted(*cells, heading="Cost"):
    book = openpyxl.Workbook()
    book.active.append(["Name", heading])
    for number, (value, code) in enumerate(cells):
        book.active.append([f"Card{number}", value])
        book.active.cell(number + 2, 2).number_format = code
    book.save("a.xlsx")
    return cardgen("build", "a.xlsx", "--json")


@pytest.mark.parametrize("code", ["[DBNum1]0", '[$-411]ggge"年"', "[$-107041E]d mmmm yyyy"])
def test_a_format_that_cannot_be_shown_is_an_error(code):
    assert formatted((45_000, code)).places == ["Sheet!B2"]


def test_what_a_format_hides_is_not_printed_and_still_counts():
    text = text_of(formatted((42, ";;;"), ("Fire", '"Type: "@')).files["Sheet"]["path"])
    assert ("42" in text, text.count("Cost"), "Type: Fire" in text) == (False, 1, True)
    assert formatted((0, "#"), (2, ";;;"), heading="Qty").files["Sheet"]["cards"] == 2


def test_excels_short_date_prints_year_first():
    result = formatted((dt.datetime(1977, 5, 2), "mm-dd-yy"))
    assert "1977-05-02" in text_of(result.files["Sheet"]["path"])


def marked(text, **font):
    return TextBlock(InlineFont(**font), text)


@pytest.fixture
def styled():
    book = openpyxl.Workbook()
    sheet = book.active
    sheet.append(["Name", "Faction", "Chance", "Serial", "Text", "Secret"])
    struck = CellRichText("💰 Deal ", marked("3", strike=True), "2 damage")
    raised = CellRichText("10", marked("2", vertAlign="superscript"), marked(" now", u="single"))
    sheet.append(["Ant", "Red", 0.25, 7, struck, "too weak"])
    sheet.append(["Bee", None, 1 / 3, 8, raised, "too strong"])
    sheet.append(["Cat", "Blue", 1, 9, CellRichText("Two", marked("\nlines", b=True, i=True))])
    sheet["C2"].number_format, sheet["D2"].number_format = "0%", "000"
    sheet["A2"].font, sheet["A4"].font = Font(bold=True), Font(strike=True)
    sheet.merge_cells("B2:B3")
    sheet.column_dimensions["F"].hidden = sheet.row_dimensions[3].hidden = True
    book.create_sheet("Old").sheet_state = "hidden"
    for row in (["Name"], ["Dodo"]):
        book["Old"].append(row)
    book.save("a.xlsx")
    return "a.xlsx"


def test_emphasis_carries_over_and_never_changes_what_a_cell_says(styled):
    cells = grid(styled)
    assert cells[2][5].runs == (Run("💰 Deal "), Run("3", Emphasis(strike=True)), Run("2 damage"))
    assert [cells[row][5].text for row in (2, 3)] == ["💰 Deal 3̶2 damage", "10² now"]
    result = cardgen("build", styled, "--json")
    assert [(p["severity"], p["cells"]) for p in result.problems] == [("warning", ["E2", "A4"])]


@pytest.mark.parametrize("kind", ["ods", "xls"])
def test_the_same_workbook_gives_the_same_cards_from_any_kind_of_file(styled, kind):
    other = converted(styled, kind)
    first, second = (cardgen("build", path, "--json") for path in (styled, other))
    assert second.files["Sheet"]["edition"] == first.files["Sheet"]["edition"]
    for key in ("readings", "skipped_sheets"):
        assert second.json[key] == first.json[key]
    text = text_of(second.files["Sheet"]["path"])
    assert ("25%" in text, "007" in text, "too " in text, text.count("Red")) == (
        True,
        True,
        False,
        2,
    )


def test_a_formula_that_nothing_has_calculated_is_an_error():
    with xlsxwriter.Workbook("a.xlsx") as book:
        sheet = book.add_worksheet()
        sheet.write_row(0, 0, ["Name", "Cost", "Attack"])
        sheet.write_row(1, 0, ["Ant", 2, "=B2*2"])
    [error] = cardgen("check", "a.xlsx", "--json").errors
    assert (error["cell"], "no stored result" in error["message"]) == ("C2", True)


@pytest.mark.parametrize("kind", ["xlsx", "xls"])
def test_manual_calculation_gets_a_warning(kind):
    with xlsxwriter.Workbook("a.xlsx") as book:
        book.set_calc_mode("manual")
        sheet = book.add_worksheet()
        sheet.write_row(0, 0, ["Name", "Cost", "Attack"])
        sheet.write_row(1, 0, ["Ant", 2])
        sheet.write_formula("C2", "=B2*2", None, 6)
    path = Path("a.xlsx") if kind == "xlsx" else converted("a.xlsx", "xls")
    if kind == "xls":  # LibreOffice leaves the mode out, so it takes the place of another record
        path.write_bytes(path.read_bytes().replace(b"\x0c\0\2\0\x64\0", b"\x0d\0\2\0\0\0"))
    [problem] = cardgen("check", path, "--json").problems
    assert (problem["severity"], problem["cells"]) == ("warning", ["C2"])


@pytest.mark.parametrize("error", ["#NV", "#BEZUG!", "Err:502", "#¡VALOR!", "#ЗНАЧ!", "#NOM?"])
def test_an_error_in_any_language_is_not_card_text(error):
    result = cardgen("check", write("a.csv", f"Name,Text\nAnt,{error}\nBee,#1 FAN!"), "--json")
    assert result.places == ["a!B2"]


def names(path):
    return [card.name for deck in read_workbook(Path(path)).decks.values() for card in deck.cards]


def test_strict_open_xml():
    def strict(xml):
        xml = xml.replace(
            "schemas.openxmlformats.org/spreadsheetml/2006", "purl.oclc.org/ooxml/spreadsheetml"
        )
        xml = xml.replace(
            "schemas.openxmlformats.org/officeDocument/2006", "purl.oclc.org/ooxml/officeDocument"
        )
        return re.sub(r't="n"><v>45000</v>', 't="d"><v>2023-03-15</v>', xml)

    formatted((45_000, "d mmm"))
    assert grid(patched("a.xlsx", strict, ""))[2][2].text == "15 Mar"
    with zipfile.ZipFile("a.xlsx") as archive:
        assert b"purl.oclc" in archive.read("xl/workbook.xml")


@pytest.mark.parametrize(
    ("part", "old", "new"),
    [
        (
            "workbook.xml",
            "<definedNames/>",
            '<definedNames><definedName name="_xlnm.Print_Titles" localSheetId="0">#N/A'
            "</definedName></definedNames>",
        ),
        ("styles.xml", '<family val="2"/>', '<family val="34"/>'),
        ("styles.xml", "<fill><patternFill/></fill>", "<fill/>"),
    ],
)
def test_parts_that_hold_no_cells_cannot_stop_a_workbook(part, old, new):
    def change(xml):
        assert old in xml.replace(" />", "/>")
        return xml.replace(" />", "/>").replace(old, new)

    assert names(patched(write_book("a.xlsx", Deck=[["Name"], ["Imp"]]), change, part)) == ["Imp"]


def test_a_tab_separated_text_file_is_a_sheet_and_a_note_is_not():
    write("spreadsheets/cards.txt", 'Name\tText\n"Big" Bee\tStings.\n')
    write("spreadsheets/to do.txt", "Buy sleeves\n\tand glue\n")
    assert list(cardgen("build", "--json").files) == ["cards", "kit"]
    assert names("spreadsheets/cards.txt") == ['"Big" Bee']


def test_a_workbook_that_excel_has_locked_gets_its_cause(monkeypatch):
    def locked(path):
        raise PermissionError(13, "Permission denied")

    book = write_book("a.xlsx", Deck=[["Name"], ["Imp"]])
    monkeypatch.setattr(Path, "read_bytes", locked)
    assert "OneDrive" in cardgen("check", book).err


@pytest.mark.parametrize(("style", "cells"), [({"num_format": '"-"0'}, ["B2"]), ({"bold": 1}, [])])
def test_a_conditional_number_format_is_pointed_out(style, cells):
    with xlsxwriter.Workbook("a.xlsx") as book:
        sheet = book.add_worksheet("Bugs")
        for number, row in enumerate([["Name", "Cost"], ["Ant", 7], ["Bee", 8]]):
            sheet.write_row(number, 0, row)
        rule = {"type": "cell", "criteria": ">", "value": 1, "format": book.add_format(style)}
        sheet.conditional_format("B2", rule)
    problems = cardgen("check", "a.xlsx", "--json").problems
    assert [cell for each in problems for cell in each["cells"]] == cells
