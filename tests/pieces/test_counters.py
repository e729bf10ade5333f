"""Counters, from rasterised pages."""

from pathlib import Path

import numpy as np
import pytest
from PIL import Image

from tests.pieces.made import SHEETS, one_deck, problems
from tests.printing.forge import build
from tests.support import page_texts, text_of


def pictures():
    return Path("output/war/png/Bits").glob("*.png")


def height_of_white(path):
    """Returns the share of the face's height that its white figure takes."""
    face = np.asarray(Image.open(path).convert("RGB"))
    edge = len(face) // 6
    rows = np.flatnonzero((face[:, edge:-edge] > 245).all(2)[edge // 2 : -edge // 2].any(1))
    return (rows[-1] - rows[0]) / len(face)


def test_an_icon_fills_a_tiny_piece():
    one_deck(SHEETS["Marks"], Size="14 x 14")
    build("--format", "png")
    assert height_of_white("output/war/png/Bits/Guard-front.png") > 0.65


def test_a_number_fills_a_counter_without_its_heading():
    one_deck([["Value", "Qty"], [1, 3], [5, 2]], Kind="counter", Size="20 x 20")
    text = text_of(build().files["Bits"]["path"])
    assert "1 1 1 5 5" in text and "Value" not in text
    build("--format", "png")
    assert [height_of_white(path) > 0.5 for path in pictures()] == [True, True]


def test_a_counter_has_a_second_side_only_if_a_column_gives_it_one():
    one_deck(SHEETS["Marks"], Kind="tokens")
    assert len(page_texts(build().files["Bits"]["path"])) == 1
    rows = [["Name", "Back"], ["Stun", "Ready"], ["Doom", None]]
    one_deck(rows, Kind="counter")
    front, back = page_texts(build().files["Bits"]["path"])
    assert "Stun" in front and "Ready" not in front
    assert "Ready" in back and "Stun" not in back and "Doom" in back


def test_counters_that_differ_only_by_a_name_that_does_not_print_get_a_warning():
    rows = [["Name", "Icon", "Color"], ["Wound", "heart", "red"], ["Life", "heart", "red"]]
    one_deck(rows, Kind="counter")
    [problem] = problems()
    assert "Wound and Life look the same" in problem
    one_deck(rows, Kind="counter", Size="round 30")
    assert problems() == []


@pytest.mark.parametrize("name", ["Aux. Power", "CON", "nul.x", "COM1 . 2"])
def test_a_picture_has_a_name_that_windows_allows(name):
    one_deck([["Name", "Cost"], [name, 1], ["Other", 2]])
    build("--format", "png")
    stems = {path.name.partition(".")[0].strip().upper() for path in pictures()}
    assert len(stems) >= 2 and not stems & {"AUX", "CON", "NUL", "COM1"}


@pytest.mark.parametrize(
    ("settings", "start"),
    [
        ({"Kind": "meeple"}, "Decks!B2"),
        ({"Kind": "board", "Grid": "round"}, "Decks!C2"),
        ({"Kind": "counter", "Grid": "hex"}, "Decks!C2: Grid does nothing"),
        ({"Kind": "die", "Size": "16 x 20"}, "Decks!C2"),
        ({"Kind": "standee", "Size": "round 30"}, "Decks!C2"),
        ({"Kind": "board", "Quantity Column": 21}, "Decks!C2"),
        ({"Deal": "lots"}, "Decks!B2"),
    ],
)
def test_a_wrong_setting_is_named_at_its_cell(settings, start):
    one_deck(SHEETS["Die"], **settings)
    assert problems()[0].startswith(start)


@pytest.mark.parametrize("kind", ["counter", "die", "standee", "board"])
def test_a_cell_that_holds_an_error_is_not_taken_for_a_blank(kind):
    one_deck([["Name", "Value"], ["Hit", 2], ["Miss", "#DIV/0!"], ["Crit", 3]], Kind=kind)
    assert problems() == ["Bits!B3: this cell holds #DIV/0!"]
