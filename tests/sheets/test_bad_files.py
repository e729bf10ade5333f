"""A file that can't be read gets its cause. No file gets a traceback."""

import io
import zipfile
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.support import REHASH, cardgen, read_workbook, write, write_book


def zipped(**parts):
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w") as archive:
        for name, text in parts.items():
            archive.writestr(name, text)
    return data.getvalue()


LOCKED_ODS = {
    "mimetype": "application/vnd.oasis.opendocument.spreadsheet",
    "META-INF/manifest.xml": "<encryption-data/>",
}


@pytest.mark.parametrize(
    ("name", "data", "cause"),
    [
        ("a.xlsx", b"", "is empty"),
        ("a.xlsx", REHASH.read_bytes()[:9000], "damaged"),
        (
            "a.xlsx",
            b"\xd0\xcf\x11\xe0" + bytes(600) + "EncryptedPackage".encode("utf-16-le"),
            "password",
        ),
        ("a.ods", zipped(**LOCKED_ODS), "password"),
        ("a.xlsx", b"%PDF-1.7", "a PDF"),
        ("a.xlsx", b"Name,Cost\nImp,1", "not a spreadsheet"),
        ("a.xlsx", zipped(**{"word/document.xml": ""}), "another kind of document"),
        ("a.csv", "Name\nCafé".encode("cp1252"), "CSV UTF-8"),
        ("a.csv", "Name\nCafé".encode("utf-16"), "CSV UTF-8"),
        ("a.csv", b'Name,Text\nImp,"never closed\nOrc,big', "row 2 has a quotation mark"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_the_cause_is_named(name, data, cause):
    Path(name).write_bytes(data)
    result = cardgen("build", name)
    assert result.status == 1
    assert cause in result.err
    assert not Path("output").exists()


def test_a_missing_file_gets_a_suggestion():
    result = cardgen("check", "hollywood-rehsh.xlsx", "--json")
    assert (result.status, result.errors[0]["hint"]) == (1, 'did you mean "hollywood-rehash.xlsx"?')


def test_lock_files_and_unused_sheets_are_never_a_problem():
    write_book(
        "spreadsheets/a.xlsx",
        Deck=[["Name"], ["Imp"]],
        Scratch=[["Name"], ["#REF!"]],
        GameData=[["An idea"], ["#N/A"]],
    )
    write("spreadsheets/~$a.xlsx", "lock")
    assert cardgen("check", "--deck", "deck", "--json").problems == []


HEADINGS = st.sampled_from(
    ["Name", "ID", "Qty", "Count", "Total", "name", "", "Art", "Setting", "{{ x }}"]
)
TEXTS = st.text(st.characters(codec="utf-8", min_codepoint=32, max_codepoint=0xFFFD), max_size=12)
VALUES = st.one_of(
    st.none(),
    HEADINGS,
    TEXTS,
    st.integers(-3, 9),
    st.floats(allow_nan=False, allow_infinity=False),
    st.dates(),
    st.booleans(),
)


@settings(max_examples=120)
@given(st.lists(st.lists(VALUES, max_size=5), max_size=6))
def test_any_sheet_gives_cards_or_problems(rows):
    result = cardgen("check", write_book("a.xlsx", Deck=rows), "--deck", "Deck", "--json")
    assert result.problems or read_workbook(Path("a.xlsx")).decks["Deck"].cards
    assert result.status == bool(result.errors)


@settings(max_examples=300)
@given(st.text(',;\t"\n\r a1\ufeff\0=', max_size=40))
def test_any_csv_gives_a_deck_or_problems(text):
    game = read_workbook(write("a.csv", text))
    assert game.decks or game.all_problems


@settings(max_examples=100)
@given(st.data())
def test_any_damage_inside_a_workbook_gives_cards_or_problems(data):
    with zipfile.ZipFile(write_book("whole.xlsx", Deck=[["Name", "Qty"], ["Imp", 2]])) as whole:
        parts = {name: whole.read(name) for name in whole.namelist()}
    name = data.draw(
        st.sampled_from([name for name in parts if "xl/" in name and "theme" not in name])
    )
    at = data.draw(st.integers(0, len(parts[name]) - 1))
    parts[name] = parts[name][:at] + data.draw(st.binary(max_size=3)) + parts[name][at + 1 :]
    Path("a.xlsx").write_bytes(zipped(**parts))
    game = read_workbook(Path("a.xlsx"))
    assert game.decks or game.all_problems
