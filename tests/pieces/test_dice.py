"""Dice. A net is folded from its rasterised page."""

from collections import Counter
from itertools import product

import numpy as np
import pytest

from tests.pieces.made import BOOK, DOTS, SHEETS, at, boxes_in, color, mask_of, one_deck, problems
from tests.printing.forge import build, edited, words
from tests.support import cardgen, page_texts, pages, read_workbook, text_of, write

STEPS = [(1, 0), (-1, 0), (0, 1), (0, -1)]
TAB = (238, 238, 238)


def net_on(page, side):
    """Returns the first face's middle, and the cell of each face. Stickers make no such cross."""
    middles = [
        [box[:2] + box[2:] / 2 for box in boxes_in(mask_of(page, color(n)))] for n in range(6)
    ]
    for chosen in product(*middles):
        exact = (np.array(chosen) - chosen[0]) / side
        cells = np.round(exact).astype(int)
        is_on_a_grid = abs(exact - cells).max() * side < 0.4 and sorted(np.ptp(cells, 0)) == [2, 3]
        if is_on_a_grid and len(folded(list(map(tuple, cells)))) == 6:
            return chosen[0], list(map(tuple, cells))
    return None


def folded(cells):
    """Returns where each cell's right, down and outside point, once it is part of a cube."""
    axes, waiting = {cells[0]: np.eye(3, dtype=int)}, [cells[0]]
    for x, y in waiting:
        right, down, out = axes[x, y]
        for dx, dy in STEPS:
            if (beside := (x + dx, y + dy)) in cells and beside not in axes:
                turned = (-dx * out, down, dx * right) if dx else (right, -dy * out, dy * down)
                axes[beside] = np.array(turned)
                waiting.append(beside)
    return axes


@pytest.mark.parametrize(
    ("side", "flags"), [(16, []), (30, ["--bleed", 2]), (22, ["--sides", "fold"])]
)
def test_the_net_folds_into_a_cube_with_one_tab_for_each_open_edge(side, flags):
    write("layouts/war/bits-front.xml", '<card fill="{{ card.Paint }}"/>')
    one_deck([["Paint"], *([color(n)] for n in range(6))], Kind="die", Size=side)
    printed = pages(build(*flags).files["Bits"]["path"], DOTS)
    assert sum(len(boxes_in(mask_of(page, color(3)))) for page in printed) == 2
    [(page, (first, cells))] = [(page, net) for page in printed if (net := net_on(page, side))]
    axes = folded(cells)
    outs = [tuple(axes[cell][2]) for cell in cells]
    assert len(set(outs)) == 6
    assert all(outs[n] == tuple(-np.array(outs[5 - n])) for n in range(3))

    tabs = {}
    for (x, y), (dx, dy) in product(cells, STEPS):
        if (x + dx, y + dy) not in cells:
            right, down, out = axes[x, y]
            outside = first + np.array([x, y]) * side + np.array([dx, dy]) * (side / 2 + 0.8)
            edge = tuple(out + dx * right + dy * down)
            tabs.setdefault(edge, []).append(at(page, *outside) == TAB)
    assert [sorted(each) for each in tabs.values()] == [[False, True]] * 7


def dice():
    faces = read_workbook(BOOK).decks["Bits"].cards
    return {die: Counter(f.name for f in faces if f.die == die) for die in {f.die for f in faces}}


def test_quantities_are_faces():
    one_deck(SHEETS["Die"], Kind="die")
    assert dice() == {"Bits": {"Sword": 3, "Block": 2, "Miss": 1}}
    [page] = page_texts(build().files["Bits"]["path"])
    assert (page.count("Miss"), page.count("Glue")) == (2, 1)


def test_several_of_one_die():
    faces = "ABCDEF"
    one_deck([["Name", "Qty"], *([face, 2] for face in faces)], Kind="dice")
    twice = {f"Bits {n}": Counter(faces) for n in (1, 2)}
    assert dice() == twice
    one_deck([["Name"], *map(list, faces)], Kind="dice", **{"Quantity Column": 2})
    assert dice() == twice
    assert text_of(build().files["Bits"]["path"]).count("Glue") == 2


def test_a_column_parts_the_rows_into_dice():
    rows = [["Die", "Name", "Qty"], ["Red", "Hit", 4], [None, "Miss", 2], ["Blue", "Hit", 1]]
    one_deck([*rows, ["Blue", "Miss", 5]], Kind="die")
    assert dice() == {"Red": {"Hit": 4, "Miss": 2}, "Blue": {"Hit": 1, "Miss": 5}}


@pytest.mark.parametrize(("count", "nets", "each"), [(2, 1, 4), (3, 1, 3), (8, 0, 1)])
def test_only_faces_that_fill_a_cube_get_a_net(count, nets, each):
    one_deck([["Name"], *([f"Q{n}"] for n in range(count))], Kind="die")
    text = text_of(build().files["Bits"]["path"])
    assert (text.count("Glue"), text.count("Q1")) == (nets, each)


def test_a_die_that_has_lost_a_face_gets_a_warning():
    one_deck(SHEETS["Die"][:-1], Kind="die")
    [problem] = problems()
    assert "Bits has 5 faces" in problem


def test_a_patch_has_the_changed_sticker_and_a_whole_net():
    rows = [["Name"], *([f"Q{n}"] for n in range(6))]
    one_deck(rows, Kind="die")
    build("--as", "v1")
    one_deck(edited(rows, A3="Hit"), Kind="die")
    assert "Hit" in " ".join(words("v1"))
    patch = page_texts("output/war/Bits-changes.pdf")[-1]
    assert [patch.count(face) for face in ("Hit", "Q0", "Q1", "Q5")] == [2, 1, 0, 1]


def test_the_column_of_dice_keeps_its_job_under_a_new_heading():
    rows = [["Die", "Face", "Qty"], ["Red", "Hit", 4], ["Red", "Miss", 2], ["Blue", "Hit", 6]]
    one_deck(rows, Kind="die")
    build("--as", "v1")
    one_deck(edited(rows, A1="Group"), Kind="die")
    assert words("v1") == [] and dice() == {"Red": {"Hit": 4, "Miss": 2}, "Blue": {"Hit": 6}}


def test_a_sheet_that_was_cards_is_read_afresh_as_a_die():
    rows = [["Face", "Qty", "Notes"], [1, 1, "Too weak."], [2, 3, None], ["Nap", 2, None]]
    one_deck(rows)
    cardgen("build")
    one_deck(rows, Kind="die")
    assert "weak" not in text_of(build("--as", "v1").files["Bits"]["path"])
    one_deck(edited([rows[0], *rows[:0:-1]], A1="Result"), Kind="die")
    assert words("v1") == []


def test_a_die_that_only_loses_faces_gets_a_new_net():
    one_deck(SHEETS["Die"], Kind="die")
    build("--as", "v1")
    one_deck([["Name", "Icon", "Qty"], ["Sword", "sword", 1], ["Block", "shield", 1]], Kind="die")
    assert "Glue" in text_of(build("--changed-since", "v1").files["Bits"]["path"])


@pytest.mark.parametrize(("counts", "sides"), [([6, 4, 2], 12), ([2] * 6, 6), ([3, 2, 1], 6)])
def test_quantities_make_several_dice_only_when_six_faces_share_one(counts, sides):
    one_deck([["Name", "Qty"], *([f"Sign {n}", each] for n, each in enumerate(counts))], Kind="die")
    assert {face.sides for face in read_workbook(BOOK).decks["Bits"].cards} == {sides}
