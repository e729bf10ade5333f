"""Pieces of every kind together: on shared sheets, in each design, in a box, and in the example."""

import math
from pathlib import Path

import pytest
from PIL import ImageOps

from cardgen.designs import DESIGNS
from tests.pieces.made import (
    DOTS,
    PIECES,
    POOL,
    SHEETS,
    STARTERS,
    box_of,
    color,
    game,
    mask_of,
    middle_of,
    one_deck,
    whole_game,
)
from tests.printing.forge import build, run
from tests.project.designer import set_cells
from tests.support import cardgen, page_texts, pages, text_of, write, write_book


def test_counters_a_die_and_standees_share_one_sheet():
    game(PIECES[:4], **{deck["Deck"]: SHEETS[deck["Deck"]] for deck in PIECES[:4]})
    cover, _, front, back = page_texts(build().files["kit"]["path"])
    assert all(word in front for word in ("Stun", "Miss", "Knight", "Glue")) and "Ready" in back
    assert "glue or tape" in cover


@pytest.mark.parametrize("bleed", [0, 2])
@pytest.mark.parametrize("sides", ["long-edge", "short-edge", "fold"])
def test_on_a_shared_sheet_each_back_lies_behind_its_front(sides, bleed):
    sizes = {"A": "round 20", "B": "14 x 24", "C": "hex 30"}
    sheets = {}
    for first, name in zip((0, 3, 6), sizes, strict=True):
        write(f"layouts/war/{name.lower()}-front.xml", '<card fill="{{ card.Top }}"/>')
        write(f"layouts/war/{name.lower()}-back.xml", '<card fill="{{ card.Under }}"/>')
        rows = ([color(n), color(n + 100)] for n in range(first, first + 3))
        sheets[name] = [["Top", "Under"], *rows]
    game([{"Deck": n, "Kind": "counter", "Size": size} for n, size in sizes.items()], **sheets)
    printed = pages(build("--sides", sides, "--bleed", bleed).files["kit"]["path"], DOTS)
    front, back = printed[-1:] * 2 if sides == "fold" else printed[-2:]
    back = ImageOps.flip(back) if sides == "short-edge" else ImageOps.mirror(back)
    for n in range(9):
        top, under = mask_of(front, color(n)), mask_of(back, color(n + 100))
        assert math.dist(middle_of(top), middle_of(under)) < 0.4
        assert box_of(top)[2:] == pytest.approx(box_of(under)[2:], abs=0.8)


@pytest.mark.parametrize("design", [each for each in DESIGNS if each != "blank"])
def test_a_design_dresses_every_kind(design):
    Path("elsewhere").mkdir()
    whole_game().rename("elsewhere/war.xlsx")
    assert cardgen("init", ".", "--from", "elsewhere/war.xlsx", "--design", design).status == 0
    assert Path("layouts/war/road-front.xml").is_file()
    result = cardgen("build", "--low-ink", "--json")
    assert result.errors == [] and cardgen("check", "--json").errors == []
    texts = {name: text_of(file["path"]).lower() for name, file in result.files.items()}
    assert texts["Road"].count("lose a turn.") == 4 and texts["Heroes"].count("knight") == 4
    assert texts["Coins"].count("ready") == 2 and texts["Die"].count("miss") == 2


def test_large_cards_get_a_box():
    one_deck([["Name", "Text"], ["Dragon", "Flies."], ["Ogre", "Walks."]], Size="105 x 172")
    assert "Bits" in text_of(build("--box").files["box"]["path"])


def test_the_box_lists_the_pieces():
    whole_game()
    text = text_of(build("--box").files["box"]["path"])
    assert all(each in text for each in ("Fire", "Marks × 14", "Heroes × 3", "Die", "Road"))


@pytest.mark.parametrize("format", ["png", "pages", "tts", "vtt"])
def test_every_export_takes_every_kind(format):
    whole_game()
    files = build("--format", format).json["files"]
    assert files and all(Path(file["path"]).exists() for file in files)


def test_the_duel_needs_no_python_and_builds_with_nothing_to_say():
    assert cardgen("init", ".", "--game", "lantern-bridge").status == 0
    assert not list(Path().rglob("*.py"))
    files = build("--box").files
    assert files["Ember"]["cards"] == files["Frost"]["cards"] > 0
    assert {"Omen die", "Counters", "Lantern", "Bridge", "rulebook", "box"} < files.keys()
    assert run("publish").json["sites"] == ["output/lantern-bridge/site"]


def test_a_deck_that_gets_a_name_apart_from_its_tab_keeps_its_design_and_its_prints():
    cardgen("init", ".", "--game", "lantern-bridge")
    build("--as", "v1")
    set_cells("Decks", "spreadsheets/lantern-bridge.xlsx", A5="Chips", B5="Counters")
    result = build("--changed-since", "v1")
    assert "Chips" not in result.files


def test_a_designed_box_lists_its_decks():
    write_book("elsewhere/war.xlsx", Cards=POOL)
    cardgen("init", ".", "--from", "elsewhere/war.xlsx", "--design", "cute")
    game(STARTERS, Cards=POOL)
    assert "Fire Ice" in text_of(cardgen("build", "--box", "--json").files["box"]["path"])
