"""A sheet as people really keep it gives the same cards as a clean one."""

import datetime as dt
import re
from pathlib import Path

import openpyxl
import pytest

from cardgen.problems import Place
from cardgen.sheets.cells import text_cell
from tests.support import (
    REHASH,
    Book,
    cardgen,
    converted,
    patched,
    read_workbook,
    text_of,
    write,
    write_book,
)


def cards_of(path):
    game = read_workbook(Path(path))
    assert [p.message for p in game.all_problems if p.severity == "error"] == []
    return {name: sorted((c.code, c.name) for c in deck.cards) for name, deck in game.decks.items()}


def rewritten(change):
    source = openpyxl.load_workbook(REHASH)
    sheets = {sheet.title: change([list(row) for row in sheet.values]) for sheet in source}
    return write_book("messy.xlsx", **{f" {name.upper()}": rows for name, rows in sheets.items()})


def each_cell(change):
    return lambda rows: [[change(value) for value in row] for row in rows]


def other_case(rows):
    lower = [name in ("Role", "Genre 1", "Genre 2", "Setting") for name in rows[0]]
    body = [
        [v.lower() if low else v for v, low in zip(row, lower, strict=True)] for row in rows[1:]
    ]
    return [[name.upper().replace(" ", "_") for name in rows[0]], *body]


MESSES = {
    "title rows": lambda rows: [
        ["My game, draft 3"],
        [],
        ["Name the date", dt.date(2024, 1, 2)],
        *rows,
    ],
    "blank rows": lambda rows: [each for row in rows for each in (row, [], [" "])],
    "padded": lambda rows: rows + [[""] * 20] * 1000,
    "letter case": other_case,
    "stray spaces": each_cell(lambda v: f" {v}\u00a0" if isinstance(v, str) else v),
    "numbers as text": each_cell(lambda v: f" {v} " if isinstance(v, int) else v),
    "numbers as floats": each_cell(lambda v: f"{v}.0" if isinstance(v, int) else v),
    "reordered columns": lambda rows: [[None, *row[::-1]] for row in rows],
    "extra columns": lambda rows: [
        [*rows[0], "Scratch", "Scratch"],
        *([*r, "#REF!", "=1+1"] for r in rows[1:]),
    ],
    "sorted": lambda rows: [rows[0], *rows[:0:-1]],
    "header repeated": lambda rows: [*rows[:3], rows[0], *rows[3:]],
}


@pytest.mark.parametrize("mess", MESSES)
def test_same_cards_as_the_clean_workbook(mess):
    assert cards_of(rewritten(MESSES[mess])) == cards_of(REHASH)


@pytest.mark.parametrize("label", ["Total", "TOTALS:", "Average", None])
def test_a_totals_row_is_skipped_and_the_build_says_so(label):
    book = Book()
    book["Talent"].append(
        [None, label, None, None, *(f"=SUM({c}2:{c}109)" for c in "EFGHIJKLMNOP")]
    )
    book.save()
    result = cardgen("build", "--deck", "talent", "--json")
    assert result.files["talent"]["cards"] == 108
    assert [p["message"] for p in result.problems] == ["skipped row 110: it is a row of totals"]


def test_cards_with_total_in_their_names_are_cards():
    rows = [["Name", "Cost"], ["Pawn", 1], ["Total Recall", 1], ["Sum of Fears", 2]]
    assert len(read_workbook(write_book("a.xlsx", Deck=rows)).decks["Deck"].cards) == 3


def test_libreoffice_files_and_their_formulas_give_the_same_cards():
    book = Book()
    book.set("Talent", "Al Pacino", "Crime", "=2+3")
    book.set("Scripts", "Alien", "Title", '="Ali"&"en"')
    book.set("Twists", 2, "Text", '=""')
    for kind in ("xlsx", "ods", "xls"):
        converted(book.path, kind)
    assert cards_of("hollywood-rehash.xlsx") == cards_of("hollywood-rehash.ods") == cards_of(REHASH)
    # In .xls, LibreOffice stores 0 for a formula that gives text. That 0 must never be printed.
    assert cardgen("check", "hollywood-rehash.xls", "--json").places == ["Scripts!B6"]
    talent = read_workbook(Path("hollywood-rehash.xls")).decks["talent"].cards
    assert sorted((card.code, card.name) for card in talent) == cards_of(REHASH)["talent"]


@pytest.mark.parametrize(("value", "cause"), [("=2+2", "no stored result"), ("#REF!", "#REF!")])
@pytest.mark.parametrize("column", ["Crime", "Known For"])
def test_a_formula_without_a_result_is_an_error_at_its_cell(value, cause, column):
    cell = Book().set("Talent", "Al Pacino", column, value)
    result = cardgen("check", "--deck", "talent", "--json")
    assert result.places == [cell]
    assert cause in result.errors[0]["message"]


@pytest.mark.parametrize("claim", ["A1:B2", "A1:XFD1048576"])
def test_the_size_that_a_sheet_claims_is_not_trusted(claim):
    path = write_book("a.xlsx", Deck=[["Name"], *([f"Card {n}"] for n in range(15))])
    patched(path, lambda xml: re.sub('<dimension ref="[^"]*"', f'<dimension ref="{claim}"', xml))
    assert len(read_workbook(path).decks["Deck"].cards) == 15


def test_a_cell_merged_down_speaks_for_each_card():
    book = Book()
    book["Talent"].merge_cells("C2:C37")
    assert cards_of(book.save().path) == cards_of(REHASH)


def test_a_title_that_excel_turned_into_a_date_is_an_error():
    cell = Book().set("Scripts", "Alien", "Title", dt.datetime(2024, 9, 11))
    result = cardgen("check", "--json")
    assert result.places == [cell]
    assert "apostrophe" in result.errors[0]["hint"]


@pytest.mark.parametrize("separator", ",;\t")
@pytest.mark.parametrize("top", ["", "\ufeff", "Heroes, second draft\r\n\r\n", "sep={}\r\n"])
def test_csv_in_any_dialect(separator, top):
    lines = ["Name|Qty|Text", 'Żółć|2|"One, two; ""three"""', "Imp||Small"]
    path = write("a.csv", top.format(separator) + "\r\n".join(lines).replace("|", separator))
    cards = read_workbook(path).decks["a"].cards
    assert [(c.name, c.row["Text"].text) for c in cards] == [("Żółć", 'One, two; "three"')] * 2 + [
        ("Imp", "Small")
    ]


def test_a_group_row_tells_repeated_headings_apart():
    rows = [
        [None, None, "Gives", None, "Takes"],
        ["Name", "Card Quantity", "Gold", "Wood", "Gold", "Wood"],
    ]
    rows += [["Mill", 2, 1, 2, 3, 4], [], ["Mine", 3, 5, 6, 7, 8], [None, 5]]
    result = cardgen("build", write_book("a.xlsx", Works=rows), "--deck", "works", "--json")
    assert result.files["Works"]["cards"] == 5
    assert result.json["readings"][0]["skipped_rows"] == [1, 6]
    assert "Gives Gold 1 Gives Wood 2 Takes Gold 3 Takes Wood 4" in text_of(
        result.files["Works"]["path"]
    )


@pytest.mark.parametrize(
    ("typed", "marks", "value"),
    [
        ("1,5", ".,", 1.5),
        ("−２", ".,", -2),
        ("1 200", ".,", 1200),
        ("1.200,5", ".,", 1200.5),
        ("1,200.5", ".,", 1200.5),
        ("0.125", ".,", 0.125),
        ("1.2E+03", ".,", 1200),
        ("1.200", ".,", "1.200"),
        ("1,200", ".,", "1,200"),
        ("1.200", ".", 1.2),
        ("1,200", ".", 1200),
        ("2E5", ".,", "2E5"),
        ("1.2.3", ".,", "1.2.3"),
    ],
)
def test_typed_numbers_are_read_unless_they_could_be_two_numbers(typed, marks, value):
    cell = text_cell(Place(), 1, 1, typed, marks)
    assert (cell.value, cell.text) == (value, typed)
