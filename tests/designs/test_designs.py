from pathlib import Path

import numpy as np
import pytest
from PIL import Image

from cardgen import Project
from cardgen.app.editor.messages import Where
from cardgen.app.editor.session import Session
from cardgen.app.editor.view import view
from cardgen.app.state import Preview
from cardgen.designs import DESIGNS
from tests.support import cardgen, pages, symbols, text_of, write, write_book

SIX = [name for name in DESIGNS if name != "blank"]
ROWS = [
    ["Name", "Cost", "Type", "Power", "Health", "Rarity", "Art", "Text", "Flavour"],
    ["Ember Fox", 31, "Beast", 42, 53, "Rare", "fox.png", "Deal two damage.", "Quick as sparks."],
    ["Tide Crab", 0, "Shell", 64, 75, "Common", None, "Blocks first.", None],
]


def start(design, rows=ROWS, **sheets):
    Image.new("RGB", (900, 900), "orange").save(write("mine/fox.png", ""))
    sheet = write_book("mine/beasts.xlsx", Beasts=rows, **sheets)
    assert cardgen("init", ".", "--from", sheet, "--design", design).status == 0


def ink(pdf):
    return sum((255 - np.asarray(page.convert("L"))).sum(dtype=int) for page in pages(pdf, 2))


@pytest.mark.parametrize("design", SIX)
def test_a_design_prints_every_cell_saves_ink_and_can_be_dragged(design):
    start(design)
    used = []
    for flags in ((), ("--low-ink",)):
        result = cardgen("build", "--deck", "Beasts", "--json", *flags)
        assert (result.status, result.problems) == (0, [])
        text = text_of(pdf := result.files["Beasts"]["path"]).lower()
        cells = [str(c).lower() for row in ROWS[1:] for c in row if c not in (None, "fox.png")]
        assert [cell for cell in cells if cell not in text] == []
        used.append(ink(pdf))
    assert used[1] < 0.7 * used[0]
    for side in ("front", "back"):
        elements = view(Session(Preview(Project(Path.cwd()), [])), Where(side=side))["elements"]
        kinds = {
            value["kind"] for each in elements.values() for value in each["attributes"].values()
        }
        assert "fixed" in kinds and "computed" not in kinds
        assert all(each["words"] is not None for each in elements.values() if each["tag"] == "text")


@pytest.mark.parametrize("design", SIX)
def test_a_design_has_room_for_a_code(design):
    start(design, Decks=[["Deck", "Play Columns"], ["Beasts", "Power"]])
    result = cardgen("build", "--deck", "Beasts", "--json")
    assert (result.status, result.problems) == (0, [])
    assert len(symbols(pages(result.files["Beasts"]["path"], 8)[0])) == 2


def test_playing_cards_have_their_suits_and_colours():
    rows = [["Rank", "Suit"], *([rank, suit] for rank in "AK" for suit in ("Hearts", "Spades"))]
    start("playing-card", rows)
    layout = Path("layouts/beasts/beasts-front.xml").read_text()
    assert '"Hearts": "cards-heart", "Spades": "cards-spade"' in layout and "Rank" in layout
    assert cardgen("build", "--json").errors == []


@pytest.mark.parametrize("design", SIX)
def test_text_that_runs_on_can_be_read_on_the_back(design):
    long = "Deal two damage to a creature, and then draw a card. " * 22
    start(
        design, [["Name", "Text", "Setup"], ["Fox", long, "Shuffle well."], ["Crab", "Run.", long]]
    )
    result = cardgen("build", "--deck", "Beasts", "--json")
    assert result.errors == [] and "runs on" in result.problems[0]["message"]


def test_a_front_with_nothing_on_it_is_pointed_out():
    start("blank")
    [problem] = cardgen("build", "--json").problems
    assert problem["message"] == "the front of Beasts is empty"
