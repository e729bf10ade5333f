"""Every space of each grid, from the rasterised board."""

import math
from collections import Counter
from itertools import combinations, pairwise

import numpy as np
import pytest
from PIL import Image

from tests.pieces.made import DOTS, SHEETS, at, box_of, boxes_in, color, mask_of, one_deck, problems
from tests.printing.forge import build, edited, words
from tests.support import cardgen, page_texts, pages, text_of, write

PAINTED = """<card padding="5"><grid cells="{{ grid }}" gap="1">{% for space in spaces %}
<box at="{{ space.at }}" shape="{{ 'common/hexagon' if grid == 'hex' }}"
     fill="{{ space.card.Paint }}"/>
{% endfor %}</grid></card>"""
ROOM = np.array([240, 175])


def board(rows, grid):
    """Returns each row's middle, and the distance from one space to the next."""
    write("layouts/war/bits-front.xml", PAINTED)
    painted = [[*rows[0], "Paint"], *([*row, color(n)] for n, row in enumerate(rows[1:]))]
    one_deck(painted, Kind="board", Grid=grid)
    [page] = pages(build("--format", "pages", "--bleed", 0).files["Bits"]["path"], DOTS)
    masks = [mask_of(page, color(n)) for n in range(len(rows) - 1)]
    boxes = np.array([box_of(mask) for mask in masks])
    width = boxes[:, 2].mean()
    area = width**2 * (math.sqrt(3) / 2 if grid == "hex" else 1)
    assert [mask.sum() / DOTS**2 for mask in masks] == pytest.approx([area] * len(masks), rel=0.05)

    corner, end = boxes[:, :2].min(0), (boxes[:, :2] + boxes[:, 2:]).max(0)
    assert (corner + end) / 2 == pytest.approx(np.array(page.size) / DOTS / 2, abs=0.6)
    assert 0.985 < max((end - corner) / ROOM) < 1.005
    return boxes[:, :2] + boxes[:, 2:] / 2, width + 1


def in_order(count):
    return [["Name"], *([f"Space {n}"] for n in range(count))]


def test_squares_go_left_to_right_and_then_down():
    middles, step = board(in_order(12), "square")
    expected = [(n % 4, n // 4) for n in range(12)]
    assert (middles - middles[0]) / step == pytest.approx(np.array(expected), abs=0.03)


@pytest.mark.parametrize("count", [5, 23, 60])
def test_each_space_of_a_track_is_beside_the_one_before(count):
    middles, step = board(in_order(count), "track")
    assert [math.dist(*pair) for pair in pairwise(middles)] == pytest.approx(
        [step] * (count - 1), abs=0.7
    )
    assert min(math.dist(*pair) for pair in combinations(middles, 2)) > step - 0.7


def test_nineteen_hexagons_make_a_hexagon():
    middles, step = board(in_order(19), "hex")
    rings = sorted(math.dist(each, middles[9]) / step for each in middles)
    assert rings == pytest.approx([0, *[1] * 6, *[math.sqrt(3)] * 6, *[2] * 6], abs=0.04)
    assert [tuple(each[::-1] // 5) for each in middles[:3]] == sorted(
        tuple(each[::-1] // 5) for each in middles[:3]
    )


@pytest.mark.parametrize("grid", ["square", "hex", "track"])
@pytest.mark.parametrize("headings", [["Row", "Column"], ["y", "x"]])
def test_each_space_is_where_its_row_and_column_say(grid, headings):
    places = [(r, c) for r in (3, 1, 4, 2) for c in (2, 5, 1, 4, 3) if (r + c) % 4]
    middles, step = board([headings, *([row, "ABCDE"[c - 1]] for row, c in places)], grid)
    shift, pitch = (0.5, math.sqrt(3) / 2) if grid == "hex" else (0, 1)
    expected = np.array([(c + shift * (r % 2 == 0), r * pitch) for r, c in places])
    assert (middles - middles[0]) / step == pytest.approx(expected - expected[0], abs=0.06)


def test_a_column_can_give_the_order():
    middles, _ = board([["Space", "Name"], [3, "End"], [1, "Start"], [2, "Swamp"]], "track")
    assert math.dist(middles[1], middles[0]) > 1.3 * math.dist(middles[1], middles[2])
    assert tuple(middles[1]) == min(map(tuple, middles), key=sum)


@pytest.mark.parametrize("grid", ["square", "hex", "track"])
def test_the_plain_board_prints_every_space(grid):
    one_deck(SHEETS["Road"], Kind="mat", Grid=grid)
    file = build().files["Bits"]
    [page] = page_texts(file["path"])
    assert [page.count(each) for each in ("Start", "Lose a turn.", "Market")] == [1, 4, 3]


@pytest.mark.parametrize("picture", ["art/Bits.png", "art/map.png"])
def test_the_spaces_lie_over_a_picture(picture):
    write("art/notes.txt", "")
    Image.new("RGB", (3000, 2220), "#00c000").save(picture)
    rows = [list(row) for row in SHEETS["Road"]]
    if "map" in picture:
        rows[0].append("Background")
        rows[1].append("map.png")
    one_deck(rows, Kind="board")
    path = build("--format", "pages").files["Bits"]["path"]
    [page] = pages(path, DOTS)
    assert at(page, 5, 5) == pytest.approx((0, 192, 0), abs=4)
    assert text_of(path).count("Swamp") == 4 and "map.png" not in text_of(path)


@pytest.mark.parametrize(
    ("rows", "expected"),
    [
        (
            [["Name", "Row", "Column"], ["A", 1, 1], ["B", 1, 1]],
            "two spaces are at Row 1, Column 1",
        ),
        ([["Name", "Row", "Column"], ["A", 1, 1], ["B", None, 2]], "Bits!B3"),
        ([["Name", "Row", "Column"], ["A", 1, 1], ["B", 1, 9999]], "Bits!C3"),
        ([["Name", "Row"], ["A", 1], ["B", 2]], "have a Row, but no Column"),
        ([["Name", "Qty"], ["A", 600], ["B", 401]], "the limit is 1,000"),
        ([["Name", "Text", "Qty"], ["A", "Go.", 59], ["B", "Far too long. " * 60, 1]], "Bits!B3"),
    ],
)
def test_a_mistake_is_an_error_at_its_cell_and_nothing_prints(rows, expected):
    one_deck(rows, Kind="board")
    assert expected in problems()[0]
    assert cardgen("build", "--json").files == {}


def test_a_patch_has_the_whole_board_and_says_which_space_changed():
    one_deck(SHEETS["Road"], Kind="board", **{"Quantity Column": 2})
    build("--as", "v1")
    assert words("v1") == []
    one_deck(edited(SHEETS["Road"], C4="Draw two."), Kind="board", **{"Quantity Column": 2})
    said = " ".join(words("v1"))
    assert "Space 6 · Text: Draw [a card → two]." in said and said.count("Space") == 3
    patch = page_texts("output/war/Bits-changes.pdf")[-2:]
    assert [(page.count("Draw two."), page.count("Swamp")) for page in patch] == [(3, 4)] * 2


def test_a_placed_board_is_the_same_when_it_is_sorted_and_has_new_headings():
    rows = [["Name", "Row", "Column"], ["Port", 2, 3], ["Reef", 1, 1], ["Cave", 3, 2]]
    one_deck(rows, Kind="board")
    build("--as", "v1")
    one_deck(edited([rows[0], *sorted(rows[1:])], B1="North", C1="East"), Kind="board")
    assert words("v1") == []


def test_a_score_track_has_one_number_on_each_space():
    one_deck([["Points", "Text"], *([n, "Win!" * (n == 11)] for n in range(12))], Kind="track")
    [page] = page_texts(build("--format", "pages").files["Bits"]["path"])
    assert Counter(page.split()) == Counter(["Bits", "Win!", *map(str, range(12))])


def test_in_low_ink_the_path_stays_between_the_spaces():
    write("layouts/war/bits-front.xml", PAINTED.replace('gap="1"', f'gap="6" path="{color(9)}"'))
    one_deck(
        [["Name", "Paint"], *([name, "none"] for name in "ABC")], Kind="track", Size="250 x 90"
    )
    [page] = pages(build("--format", "pages", "--low-ink").files["Bits"]["path"], DOTS)
    assert [box[2] for box in boxes_in(mask_of(page, color(9)))] == pytest.approx([6, 6], abs=0.6)


@pytest.mark.parametrize(("heading", "slip"), [("Space", None), ("Space", 3), ("Points", "3a")])
def test_a_slip_in_the_spaces_numbers_is_an_error_at_its_cell(heading, slip):
    rows = [[heading, "Name"], *([n, f"Q{n}"] for n in range(1, 13))]
    one_deck(edited(rows, A7=slip), Kind="track")
    [problem] = problems()
    assert problem.startswith("Bits!A") and "A7" in problem


def test_a_board_the_size_of_the_paper_takes_one_sheet():
    for paper in ("A4", "Letter"):
        one_deck(SHEETS["Road"], Kind="board", Size=paper)
        assert len(page_texts(build("--paper", paper).files["Bits"]["path"])) == 1
