"""The icons of game-icons.net, and a designer's own."""

import io
import json
from pathlib import Path

import pytest
import resvg_py
from PIL import Image

from cardgen import game_icons
from cardgen.layout.assets.contours import contours_of
from cardgen.layout.shapes import Glyphs, VectorPath
from tests.layout.drawn import difference, drawn
from tests.layout.shapes import flat, only_problem, pieces_of
from tests.publish.contents import publish
from tests.support import cardgen, page_texts, program, text_of, write, write_book

BOOK = "spreadsheets/a.xlsx"
HAZARDS = [
    ["Name", "Symbol", "Text"],
    ["Spill", "hazard-sign", "Wait."],
    ["Dusk", "lorc/moon", "Go."],
]
DOT = """<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9">
<circle cx="4.5" cy="4.5" r="4" fill="{}"/></svg>"""


@pytest.fixture
def npm():
    program("npm")


@pytest.fixture
def no_npm(monkeypatch, folder):
    """Returns what makes this a computer that has never fetched the icons, and can't."""

    def move():
        monkeypatch.setenv("PATH", "")
        monkeypatch.setenv("XDG_CACHE_HOME", str(folder / "elsewhere"))
        game_icons.paths.cache_clear()

    return move


def icons_on(face):
    return [(p.icon.name, p.paint.fill) for p in flat(face.drawing, VectorPath) if p.icon]


def test_every_icon_can_be_read_and_is_the_one_that_editions_rest_on(npm):
    paths = game_icons.paths()
    assert len(paths) >= 4133
    sums = {game_icons.checksum(name): game_icons.checksum(path) for name, path in paths.items()}
    assert sums == game_icons.checksums()
    assert all(contours_of(path, 512, 512).polygons for path in list(paths.values())[::7])


@pytest.mark.parametrize("name", ["broadsword", "owl", "hazard-sign", "dice-six-faces-five"])
def test_an_icon_prints_as_another_program_draws_it(npm, lay, name):
    icon = f'<icon name="game:{name}" x="0" y="0" width="51.2" height="51.2" color="#000000"/>'
    svg = game_icons.copy_of(name).decode()
    theirs = Image.open(io.BytesIO(resvg_py.svg_to_bytes(svg, background="white", width=512)))
    assert difference(drawn(lay(icon)).crop((0, 0, 512, 512)), theirs) < 40


def test_the_projects_own_icon_comes_first_then_material_design_then_game_icons(npm, lay):
    inside = '<text markup="yes" color="#112233" field="Text"/>'
    face = lay(inside, Text="{owl} {game:owl} {lorc/moon} {Broadsword}").piece.front
    assert icons_on(face) == [(name, "#112233") for name in ("owl", "moon", "broadsword")]
    write("layouts/icons/broadsword.svg", DOT.format("red"))
    face = lay(inside, Text="{broadsword} {game:broadsword}").piece.front
    assert icons_on(face) == [("broadsword", "#112233")]


def test_a_misspelt_icon_is_an_error_at_its_cell(npm, lay):
    game_icons.paths()
    problem = only_problem(lay('<icon field="Icon"/>', Icon="game:broadswrod"))
    assert "B2" in problem and 'did you mean "game:broadsword"' in problem


def test_a_column_of_icons_prints_them_and_so_does_a_keyword(npm):
    keywords = [["Word", "Style", "Icon"], ["Wait", "red", "game:hourglass"]]
    write_book(BOOK, Deck=HAZARDS, Keywords=keywords)
    result = cardgen("build", "--json")
    assert result.problems == [] and "hazard" not in text_of(result.files["Deck"]["path"])
    names = [[name for name, _ in icons_on(piece.front)] for piece in pieces_of(BOOK)]
    assert names == [["hazard-sign", "hourglass"], ["moon"]]


def test_a_keyword_does_not_break_an_icons_name(npm):
    rows = [["Name", "Text"], ["Mine", "Pay {game:gold-bar} or {gold-nuggets} for gold now."]]
    keywords = [["Word", "Icon"], ["Gold", "game:two-coins"]]
    write_book(BOOK, Deck=rows, Keywords=keywords, Decks=[["Deck", "Markup"], ["Deck", "yes"]])
    names = [name for name, _ in icons_on(pieces_of(BOOK)[0].front)]
    assert names == ["gold-bar", "gold-nuggets", "two-coins"]


@pytest.mark.cold
def test_a_project_keeps_its_icons_and_then_builds_the_same_without_npm(npm, no_npm):
    write_book(BOOK, Deck=HAZARDS)
    first = cardgen("build", "--json").files["Deck"]
    copies = sorted(path.name for path in Path("layouts/icons/game-icons").iterdir())
    assert copies == ["hazard-sign.svg", "moon.svg"]
    no_npm()
    again = cardgen("build", "--json")
    assert (again.problems, again.files["Deck"]["edition"]) == ([], first["edition"])
    write_book(BOOK, Deck=[*HAZARDS, ["Cut", "broadsword", "Bleed."]])
    [error] = cardgen("build", "--json").errors
    assert "nodejs.org" in error["hint"]


def test_the_kit_the_site_and_the_exports_give_credit_only_where_it_is_due(npm):
    def credited():
        result = cardgen("build", "--json")
        for kind in ("png", "tts"):
            cardgen("build", "--format", kind)
        texts = [
            page_texts(result.files["kit"]["path"])[0],
            text_of(result.files["Deck"]["path"]),
            Path("output/a/png/Deck/cards.json").read_text(),
            json.dumps([path.read_text() for path in Path("output/a/tts").rglob("*.json")]),
            (publish().site / "index.html").read_text(),
        ]
        return ["game-icons.net" in text for text in texts]

    write_book(BOOK, Deck=[["Name", "Icon"], ["Owl", "owl"], ["Cat", "cat"]])
    assert credited() == [False] * 5
    write_book(BOOK, Deck=[["Name", "Icon"], ["Owl", "game:owl"], ["Cat", "cat"]])
    assert credited() == [True] * 5


def test_suggestions_go_by_name_and_text_and_leave_the_workbook_alone(npm):
    rows = [["Name", "Text"], ["Ember Drake", "Burns."], ["Old Windmills", "Grind."]]
    sheet = write_book("mine/a.xlsx", Deck=[*rows, ["Zzyx", "Drink a potion."]])
    assert cardgen("init", ".", "--from", sheet, "--icons").status == 0
    assert Path(BOOK).read_bytes() == sheet.read_bytes()
    drake, mill, other = (icons_on(piece.front)[0][0] for piece in pieces_of(BOOK))
    assert "dragon" in drake and mill == "windmill" and ("potion" in other or "drink" in other)


def test_a_card_with_no_name_keeps_its_suggestion(npm):
    rows = [
        ["Question", "Answer"],
        ["What does a spider spin?", "Silk"],
        ["Is a bat a bird?", "No"],
    ]
    cardgen("init", ".", "--from", write_book("mine/a.xlsx", Deck=rows), "--icons", "--design=quiz")
    assert "spider" in icons_on(pieces_of(BOOK)[0].front)[0][0]


def test_an_icon_in_the_current_colour_takes_its_texts(lay):
    write("layouts/icons/dot.svg", DOT.format("currentColor"))
    inside = '<box fill="black"><text color="white" size="90" markup="yes">{dot}</text></box>'
    picture = drawn(lay(inside)).convert("L")
    assert picture.crop((20, 20, 330, 330)).getextrema()[1] == 255


def test_an_icon_that_cannot_be_seen_is_an_error(lay):
    write("layouts/icons/dot.svg", DOT.format("white"))
    for inside in ('<icon name="dot" width="9"/>', '<text markup="yes">Pay {dot}</text>'):
        assert "colour of what lies behind" in only_problem(lay(inside))
    assert lay('<box fill="blue"><icon name="dot" width="9"/></box>').problems == []


def test_nine_pips_take_more_rows_before_they_shrink(lay):
    laid = lay('<icon name="circle" count="9" width="9" height="9"/>')
    pips = flat(laid.piece.front.drawing, Glyphs)
    assert (laid.problems, len(pips)) == ([], 9) and min(pip.size for pip in pips) > 2.5
    assert "mm wide" in only_problem(lay('<icon name="circle" count="9" width="9" height="1"/>'))


@pytest.mark.parametrize("name", ["game:owl", "owl"])
def test_pixel_art_has_only_squares(npm, lay, name):
    laid = lay(f'<icon name="{name}" pixels="24" width="30"/>')
    [path] = flat(laid.piece.front.drawing, VectorPath)
    points = {each for polygon in path.contours.polygons for point in polygon for each in point}
    assert len(points) > 12 and points <= set(range(25))
