"""Shapes for boxes, themes, and layouts that scale."""

import pytest

from cardgen.layout.shapes import Glyphs, Rectangle, VectorPath
from tests.layout.drawn import drawn
from tests.layout.shapes import flat, only_problem, pieces_of
from tests.support import cardgen, write, write_book

ARROW = """<svg xmlns="http://www.w3.org/2000/svg">
<symbol id="arrow" viewBox="0 0 10 10" data-stretch-x="3"><path d="M0 0H5L10 5L5 10H0Z"/></symbol>
<symbol id="stripes" viewBox="0 0 2 2" data-tile="yes"><path d="M0 0H1V2H0Z"/></symbol>
</svg>"""
THEME = 'version = 1\n[fonts]\ntitle = "Cinzel"\n[colors]\ntrim = "#123456"\n'
BOOK = "spreadsheets/a.xlsx"


def project(inside, card='theme="look.toml"', size="poker", name="Imp"):
    write("layouts/a/deck-front.xml", f"<card {card}>{inside}</card>")
    write_book(BOOK, Deck=[["Name"], [name]], Decks=[["Deck", "Size"], ["Deck", size]])
    return cardgen("build", "--json")


def test_a_shape_stretches_only_at_its_seam(lay):
    write("layouts/shapes/mine.svg", ARROW)
    laid = lay('<box width="40" height="10" shape="mine/arrow" fill="red"/>')
    [path] = flat(laid.piece.front.drawing, VectorPath)
    assert path.contours.polygons[0][:3] == [(0, 0), (35, 0), (40, 5)]


def test_a_texture_repeats_within_its_box_and_low_ink_leaves_it_out(lay):
    write("layouts/shapes/mine.svg", ARROW)
    inside = '<box x="10" y="10" width="6" height="4" shape="mine/stripes" fill="#000000"/>'
    picture = drawn(lay(inside)).convert("L")
    inked = [picture.getpixel((95 + 10 * n, 120)) < 128 for n in range(9)]
    assert inked == [False, True, False, True, False, True, False, False, False]
    assert drawn(lay(inside, low_ink=True)).convert("L").getextrema() == (255, 255)


def test_text_over_a_shape_is_judged_by_where_the_shape_is(lay):
    write("layouts/shapes/mine.svg", ARROW)
    arrow = '<box x="0" y="0" width="40" height="40" shape="mine/arrow" fill="blue"/>'
    assert lay(f'{arrow}<text x="5" y="18" color="white">Go</text>').problems == []
    assert "behind" in only_problem(lay(f'{arrow}<text x="34" y="2" color="white">Go</text>'))


@pytest.mark.parametrize(
    ("svg", "name", "words"),
    [
        (ARROW, "mine/arow", 'did you mean "mine/arrow"'),
        (ARROW[:90], "mine/arrow", "layouts/shapes/mine.svg"),
        (ARROW.replace("M0 0H5", "H5"), "mine/arrow", "layouts/shapes/mine.svg"),
        (ARROW.replace("0 0 2 2", "0 0 0.01 0.01"), "mine/stripes", "limit of 100,000"),
    ],
)
def test_a_wrong_shape_is_an_error(lay, svg, name, words):
    write("layouts/shapes/mine.svg", svg)
    assert words in only_problem(lay(f'<box shape="{name}" fill="red"/>'))


def test_a_change_to_a_theme_reprints_only_what_it_changes():
    def edition(theme):
        write("layouts/look.toml", theme)
        result = project('<text field="Name" font="title" color="trim 50% on black"/>')
        return result.files["Deck"]["edition"]

    first = edition(THEME)
    [name] = flat(pieces_of(BOOK)[0].front.drawing, Glyphs)
    assert name.color == "#091a2b"
    assert edition(THEME + 'unused = "#ffffff"\n') == first
    assert (
        len({first, *map(edition, (THEME.replace("56", "57"), THEME.replace("Cinzel", "Exo 2")))})
        == 3
    )


@pytest.mark.parametrize(
    ("theme", "words"),
    [
        (None, "there is no theme"),
        ("[colors\n", "can't be read"),
        (THEME.replace("colors", "colours"), 'a theme has no "colours"'),
        (THEME.replace("= 1", "= 2"), "newer cardgen"),
        (THEME.replace("#123456", "blueish"), "can't be understood"),
        (THEME.replace("Cinzel", "Cinzle"), "no font"),
    ],
)
def test_a_wrong_theme_is_an_error(theme, words):
    if theme:
        write("layouts/look.toml", theme)
    [error] = project('<text field="Name" font="title"/>').errors
    assert words in error["message"]


def test_a_layout_scales_without_skewing_and_keeps_lengths_in_mm():
    inside = """<box x="4" y="4" width="10" height="10" fill="#ff0000"/>
        <box x="4" right="4" bottom="4" height="8mm" fill="#ff0000"/>
        <text y="20" x="4" size="10" field="Name"/>"""
    assert project(inside, 'drawn-for="50 x 50"', "100 x 150").problems == []
    front = pieces_of(BOOK)[0].front
    frames = [each.frame for each in flat(front.drawing, Rectangle) if each.paint.fill == "#ff0000"]
    assert frames == [(8, 8, 20, 20), (8, 134, 84, 8)]
    assert flat(front.drawing, Glyphs)[0].size == pytest.approx(20 * 25.4 / 72, 0.001)


def test_a_letter_that_a_font_lacks_is_pointed_out():
    [problem] = project('<text field="Name" font="Orbitron"/>', "", name="Łódź").problems
    assert (problem["severity"], problem["cell"]) == ("warning", "A2") and "Ł" in problem["message"]


def test_the_usual_font_can_be_named():
    assert project('<text field="Name" font="Fira Sans Condensed"/>', "").problems == []
