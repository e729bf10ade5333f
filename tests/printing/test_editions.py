"""An edition follows what the designer put in, and nothing else."""

import shutil
from pathlib import Path

import pytest
from PIL import Image

from cardgen.layout.text import fitter
from cardgen.resources import BOLD, fira_file
from tests.support import cardgen, page_texts, pages, write, write_book

FRONT = """<card>
  <text field="Name" height="10" y="4" size="14" color="{{ card.Tint }}" font="{{ card.Font }}"/>
  <image field="Art" y="20" height="20"/>
  <text field="Text" y="50" height="20" icons="yes"/>
</card>"""
ROWS = [
    ["Name", "Tint", "Font", "Art", "Text"],
    ["Ant", "own", None, None, "Digs"],
    ["Bee", "ink", "Story", None, "Stings"],
    ["Cat", "ink", None, "cat.png", "Naps"],
    ["Dog", "ink", None, None, "Costs {coin}"],
]


def paint(path, color):
    Path(path).parent.mkdir(parents=True, exist_ok=True)
    Image.new("RGB", (8, 8), color).save(path)


@pytest.fixture(autouse=True)
def project(folder):
    write("layouts/front.xml", FRONT), write("layouts/colors.toml", 'own = "#102030"')
    paint("layouts/art/cat.png", "red"), paint("layouts/icons/coin.png", "gold")
    Path("layouts/fonts").mkdir()
    shutil.copy(fira_file(), "layouts/fonts/Story.ttf")
    write_book("spreadsheets/g.xlsx", Pets=ROWS, Decks=[["Deck", "Front"], ["Pets", "front.xml"]])


def build(*options):
    result = cardgen("build", "--deck", "Pets", *options, "--json")
    assert result.problems == []
    return result


CHANGES = {
    "Ant": lambda: write("layouts/colors.toml", 'own = "#302010"'),
    "Bee": lambda: shutil.copy(fira_file(BOLD), "layouts/fonts/Story.ttf"),
    "Cat": lambda: paint("layouts/art/cat.png", "blue"),
    "Dog": lambda: paint("layouts/icons/coin.png", "grey"),
}


@pytest.mark.parametrize("card", CHANGES)
def test_a_colour_font_picture_or_icon_changes_the_cards_that_use_it(card):
    edition = build().files["Pets"]["edition"]
    CHANGES[card]()
    assert build("--changed-since", edition).json["changes"][0]["look_different"] == [card]


def test_what_does_not_print_changes_nothing():
    edition = build().files["Pets"]["edition"]
    tidied = FRONT.replace('height="10" y="4"', 'y="4"\n height="10"').replace("\n", "\n\n")
    write("layouts/front.xml", tidied.replace("<card>", "<card><!-- tidied -->"))
    write("layouts/colors.toml", 'own = "#102030"\nspare = "#ffffff"')
    shutil.copy(fira_file(BOLD), "layouts/fonts/Spare.ttf")
    assert build().files["Pets"]["edition"] == edition


@pytest.mark.cold
def test_an_engine_that_sets_text_otherwise_gives_the_same_edition(monkeypatch):
    before = build().files["Pets"]
    picture = pages(before["path"])[0]
    monkeypatch.setattr(fitter, "MM_PER_POINT", 0.3)
    after = build().files["Pets"]
    assert after["edition"] == before["edition"] and pages(after["path"])[0] != picture


def test_the_recipe_of_format_2_never_changes():
    write("layouts/colors.toml", 'own = "#102030"\nink = "#000000"')
    write(
        "layouts/front.xml", '<card><text field="Name" color="own">: {{ card.Text }}</text></card>'
    )
    assert cardgen("build", "--deck", "Pets", "--json").files["Pets"]["edition"] == "OBBA6B"


def test_a_card_prints_the_kits_edition_or_alone_its_decks():
    write("layouts/front.xml", "<card><text>{{ card.Name }} of {{ edition }}</text></card>")
    for options, whose in (((), "kit"), (("--deck", "Pets"), "Pets")):
        files = cardgen("build", *options, "--json").files
        assert f"Ant of {files[whose]['edition']}" in page_texts(files["Pets"]["path"])[0]
