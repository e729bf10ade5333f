"""A renamed tab, column, card or workbook keeps its design, settings, codes and notes."""

import json
import shutil
from pathlib import Path

import pytest

from cardgen import Project
from tests.project.designer import (
    BEASTS,
    BOOK,
    build,
    changes_since,
    codes,
    designed,
    edit,
    paste,
    printed,
    rename_tab,
    scored,
    set_cells,
    take,
    total,
)
from tests.support import cardgen, read_workbook, write, write_book

LAYOUT = """<card><text y="5" height="10" field="Creature"/><text y="20" height="10">
<field name="Points"/> {{ card.Habitat }}</text>
<qr right="2" bottom="2" width="23" height="23"/></card>"""
FRONT = Path("layouts/pool/beasts-front.xml")
SETTINGS = '[workbooks.pool.decks.Beasts]\n# Mine.\nplay_columns = ["Points"]\nback = "none"\n'


@pytest.fixture
def first():
    """The first print of a deck that has its own layout, its own settings and codes."""
    write_book(BOOK, Beasts=BEASTS)
    write(FRONT, LAYOUT)
    write("cardgen.toml", SETTINGS)
    return build()


def test_a_tab(first):
    for old, new in (("Beasts", "Animals"), ("Animals", "Fauna"), ("Fauna", "Beasts")):
        rename_tab(old, new)
        assert f"took this deck for {old}, renamed" in cardgen("check").out
        assert changes_since(first) == {}
        again = build()
        assert (again.problems, codes(again, new)) == ([], codes(first, "Beasts"))
        assert f"decks.{new}]\n# Mine." in Path("cardgen.toml").read_text()


def test_a_workbook(first):
    BOOK.rename("spreadsheets/Rock Pool.xlsx")
    assert "took Rock Pool.xlsx for pool.xlsx, renamed" in cardgen("check").err
    assert changes_since(first) == {}
    assert build().problems == []
    editions = cardgen("editions", "--json").json["editions"]
    assert {each["workbook"] for each in editions} == {"Rock Pool"}


def test_a_csv_file_whose_deck_has_its_name():
    sheet = write("spreadsheets/bugs.csv", "\n".join(",".join(map(str, row)) for row in BEASTS))
    write("layouts/bugs/bugs-front.xml", LAYOUT)
    write("cardgen.toml", '[decks.bugs]\nplay_columns = "Points"\nback = "none"')
    first = build()
    sheet.rename("spreadsheets/beasts.csv")
    assert (changes_since(first), build().problems) == ({}, [])


@pytest.mark.parametrize("in_the_layout_too", [True, False])
def test_columns(first, in_the_layout_too):
    set_cells("Beasts", A1="Animal", B1="Home", C1="Value")
    if in_the_layout_too:
        names = LAYOUT.replace("Creature", "Animal").replace("Habitat", "Home")
        write(FRONT, names.replace("Points", "Value"))
    assert (changes_since(first), build().problems) == ({}, [])


def test_a_column_that_is_replaced_is_not_taken_for_a_renamed_one(first):
    set_cells("Beasts", C1="Speed", C2=5, C3=2, C4=4, C5=3)
    assert 'no column "Points"' in cardgen("build").err


def test_a_new_column_that_takes_an_old_name_is_pointed_out(first):
    set_cells("Beasts", B1="Home")
    build()
    set_cells("Beasts", E1="Habitat", E2="Wet")
    assert "was the heading of Home" in build().problems[0]["message"]


def test_a_new_tab_that_takes_an_old_name_gets_nothing_of_the_old_one(first):
    rename_tab("Beasts", "Animals")
    build()
    edit(
        lambda book: [book.create_sheet("Beasts").append(["Name"]), book["Beasts"].append(["Yak"])]
    )
    again = build()
    assert (codes(again, "Animals"), codes(again, "Beasts")) == (codes(first, "Beasts"), [])
    assert again.problems == []


def test_a_copy_of_a_tab_never_takes_its_place(first):
    edit(lambda book: book.copy_worksheet(book["Beasts"]))
    set_cells("Beasts", **{f"{c}{n}": f"New {c}{n}" for c in "ABD" for n in range(2, 6)})
    again = build()
    assert (len(codes(again, "Beasts")), codes(again, "Beasts Copy")) == (4, [])


def test_old_and_new_cards_score_alike_by_old_and_new_headings():
    scored()
    first = build()
    hand = codes(first, "Beasts")
    rename_tab("Beasts", "Animals")
    set_cells("Animals", C1="Value")
    assert (codes(build(), "Beasts"), total(*hand)) == (hand, 14)
    set_cells("Decks", A2="Animals", B2="Value")
    set_cells("Scoring", B2='total("Value", Deck="Animals")')
    BOOK.rename("spreadsheets/reef.xlsx")
    again = build()
    assert (again.problems, codes(again, "Animals"), total(*hand)) == ([], hand, 14)
    shutil.rmtree(".cardgen")
    assert total(*hand, "--cards", again.files["kit"]["path"]) == 14


def test_a_tab_is_known_by_its_headings_when_the_record_is_gone(first):
    hand = codes(first, "Beasts")
    shutil.rmtree(".cardgen")
    rename_tab("Beasts", "Animals")
    assert codes(build(), "Animals") == hand


@pytest.mark.parametrize("what", ["tab", "workbook"])
def test_a_design_that_can_not_be_followed_is_offered(what):
    designed(design="creature")
    Path("cardgen-remembered.toml").unlink()
    rename_tab("Beasts", "Animals") if what == "tab" else BOOK.rename("spreadsheets/reef.xlsx")
    deck = "Animals" if what == "tab" else "Beasts"
    [offer] = build().problems
    assert (offer["file"], deck.upper() in printed(deck)[:40]) == (FRONT.as_posix(), False)
    paste(f"Use it for {deck}", offer)
    assert (build().problems, deck.upper() in printed(deck)[:60]) == ([], True)


def test_a_skipped_sheet_stays_skipped():
    write_book(BOOK, Beasts=BEASTS, Sums=[["Name", "Share"], ["Wet", "#REF!"], ["Dry", 2]])
    take("Sums is not cards")
    rename_tab("Sums", "Figures")
    assert list(build().files) == ["Beasts", "kit"]


def test_notes_follow_a_card():
    scored()
    build()
    crab = read_workbook(BOOK).decks["Beasts"].cards[0]
    note = {"id": "0" * 12, "at": 1e9, "author": "", "rules": "sheet-scored", "title": "pool"}
    note |= {"edition": "", "card": "Beasts/crab", "name": "Crab", "label": crab.label}
    sent = {"cardgen playtest": 1, "games": [], "remarks": [{**note, "text": "Too good"}]}
    cardgen("playtests", write("notes.txt", json.dumps(sent)))

    def place():
        [edition] = cardgen("playtests", "--games", 0, "--json").json["editions"]
        return [(note["sheet"], note["cell"]) for note in edition["notes"]]

    set_cells("Beasts", A2="Hermit Crab", C2=2)
    assert place() == [("Beasts", "A2")]
    build()
    scored([BEASTS[0], *BEASTS[2:], ["Hermit", "Shore", 2, "Walks sideways."]])
    rename_tab("Beasts", "Animals")
    assert place() == [("Animals", "A5")]


def test_a_backup_that_is_made_with_a_rename_does_not_take_the_design():
    book = designed()
    build()
    shutil.copy(book, book.with_stem("pool backup"))
    set_cells("Beasts", A2="Lobster")
    book.rename(book.with_stem("pool final"))
    games = Project().check().games
    assert [game.path.stem for game in games if game.decks[0].deck.is_designed] == ["pool final"]
