"""Standees, from their rasterised pages."""

import numpy as np
import pytest

from tests.pieces.made import DOTS, SHEETS, box_of, color, mask_of, middle_of, one_deck
from tests.printing.forge import build
from tests.support import page_texts, pages, write

SIDE = '<card fill="{0}"><box x="3" y="3" width="4" height="4" fill="{1}"/></card>'


@pytest.mark.parametrize("sides", ["long-edge", "fold", "fronts", "no-backs"])
def test_both_sides_stand_upright_on_a_base_once_it_is_folded(sides):
    write("layouts/war/bits-front.xml", SIDE.format(color(0), color(1)))
    write("layouts/war/bits-back.xml", SIDE.format(color(2), color(3)))
    one_deck([["Name", "Cost"], ["Knight", 1]], Kind="standee", Size="24 x 40")
    [page] = pages(build("--sides", sides).files["Bits"]["path"], DOTS)
    masks = [mask_of(page, color(n)) for n in range(4)]
    front, back = box_of(masks[0]), box_of(masks[2])
    assert [*front[2:], *back[2:]] == pytest.approx([24, 40, 24, 40], abs=0.8)
    assert [back[0], back[1] + 40] == pytest.approx(front[:2], abs=0.6)

    # Each mark is at its side's top left. The back's turns with it, round the fold's middle.
    fold = (middle_of(masks[0]) + middle_of(masks[2])) / 2
    assert middle_of(masks[1]) - fold == pytest.approx([-7, 5], abs=0.4)
    assert middle_of(masks[3]) - fold == pytest.approx([7, -5], abs=0.4)

    down = np.asarray(page.convert("L"))[:, int((front[0] + 1.5) * DOTS)]
    lines = np.flatnonzero(down < 200) / DOTS - fold[1]
    flaps = [min(lines[(lines < -41) & (lines > -70)]), max(lines[(lines > 41) & (lines < 70)])]
    assert flaps == pytest.approx([-58, 58], abs=0.6)


def test_its_back_is_its_front_unless_a_column_gives_another():
    one_deck([["Name", "Back"], ["Knight", None], ["Wizard", "Asleep"]], Kind="standees")
    [page] = page_texts(build().files["Bits"]["path"])
    assert (page.count("Knight"), page.count("Asleep"), page.count("Base")) == (2, 1, 2)


def test_a_print_shop_gets_the_whole_strip():
    one_deck(SHEETS["Heroes"], Kind="standee")
    printed = page_texts(build("--format", "pages").files["Bits"]["path"])
    assert [(page.count("Knight"), "Base" in page) for page in printed] == [
        (2, True),
        (2, True),
        (0, True),
    ]
