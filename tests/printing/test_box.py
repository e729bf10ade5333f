"""The tuck box, measured on its rasterised pages."""

import numpy as np
import pytest

from tests.support import cardgen, pages, pixels_of, text_of, write, write_book

DOTS = 8
# The same panels and lines, with each panel in its own colour.
COLOURED = """{% set colors = {"front": "#f00", "back": "#0f0", "top": "#00f", "bottom": "#f0f"} %}
<card>{% for p in panels %}
<box x="{{ p.x }}" y="{{ p.y }}" width="{{ p.width }}" height="{{ p.height }}"
 fill="{{ colors.get(p.name, "none") }}"/>
{% endfor %}</card>"""


def deck(count, size="poker"):
    sheets = {"Game": [["Setting", "Value"], ["Title", "Ant Hill"]]}
    sheets |= {"Decks": [["Deck", "Size"], ["Ants", size]]}
    return write_book("a.xlsx", Ants=[["Name", "Qty"], ["Ant", count - 1], ["Bee", 1]], **sheets)


def box(*arguments):
    result = cardgen("build", *arguments, "--deck", "box", "--json")
    assert result.problems == []
    return result.files["box"]["path"]


def fold_gaps(page):
    """Between the long upright lines, in millimetres."""
    grey = np.asarray(page.convert("L"))[:, 16 * DOTS :]
    band = grey[grey.shape[0] // 2 - 20 * DOTS : grey.shape[0] // 2 + 20 * DOTS]
    # A fold is dashed, and has bare paper on both sides.
    is_line = ((band < 190).mean(0) > 0.4)[4:-4] & ((band[:, :-8] > 250) & (band[:, 8:] > 250)).all(
        0
    )
    places = np.flatnonzero(is_line)
    return list(np.diff(places[np.insert(np.diff(places) > 4, 0, True)]) / DOTS)


def test_the_folds_of_the_bundled_layout_are_a_card_and_a_pile_apart():
    pdf = box(deck(54))
    [page] = pages(pdf, DOTS)
    assert fold_gaps(page)[-4:] == pytest.approx([64.5, 18, 64.5, 18], abs=0.3)
    assert "Ant Hill" in text_of(pdf) and "Glue" in text_of(pdf)


@pytest.mark.parametrize(
    ("count", "size", "flags", "card", "pile"),
    [
        (2, "poker", [], (63, 88), 6.5),
        (108, "poker sideways", [], (63, 88), 32.4),
        (200, "poker", ["--stock", 0.4], (63, 88), 80),
        (50, "poker", ["--sides", "fold"], (63, 88), 30),
        (60, "poker", ["--sleeves"], (66.5, 91.5), 30),
        (78, "tarot", ["--paper", "a4"], (70, 120), 23.4),
        (40, "mini", ["--margin", 12], (41, 63), 12),
    ],
)
def test_the_panels_match_the_deck(count, size, flags, card, pile):
    book = deck(count, size)
    assert "Ant Hill" in text_of(box(book, *flags))
    write("layouts/common/box.xml", COLOURED)
    printed = pages(box(book, *flags), DOTS)
    for color, inside in (
        *(((255, 0, 0), card), ((0, 255, 0), card)),
        *(((0, 0, 255), (card[0], pile)), ((255, 0, 255), (card[0], pile))),
    ):
        [found] = [at for page in printed if len(at := np.argwhere(pixels_of(page, color)))]
        sides = sorted((found.max(0) - found.min(0) + 1) / DOTS)
        assert all(
            1.2 < side - held < 2.7 for side, held in zip(sides, sorted(inside), strict=True)
        )


def test_a_box_is_in_the_kit_only_when_it_is_wanted():
    book = deck(20)
    assert "box" not in cardgen("build", book, "--json").files
    write("cardgen.toml", "box = true\nstock = 0.5")
    assert "Glue under" in text_of(cardgen("build", book, "--json").files["kit"]["path"])
    assert "box" not in cardgen("build", book, "--no-box", "--json").files
    assert set(cardgen("build", book, "--deck", "Ants", "--box", "--json").files) == {"Ants", "box"}


def test_a_thick_pile_gets_two_boxes_and_tokens_get_none():
    assert "Box 2 of 2" in text_of(box(deck(400)))
    result = cardgen("build", deck(9, "round 25"), "--box", "--json")
    assert [each["message"] for each in result.problems] == ["there are no cards to make a box for"]
