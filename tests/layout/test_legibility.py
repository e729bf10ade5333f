"""Text that can't be read is a problem. What overlaps on purpose is not."""

import shutil

import pytest
from PIL import Image

from cardgen.layout.shapes import Glyphs, Rectangle
from cardgen.resources import BOLD, fira_file
from tests.layout.shapes import flat, only_problem
from tests.support import cardgen, pages, write, write_book

WORDS = "Draw two cards, then discard one card of any colour and take another turn at once."
SVG = '<svg xmlns="http://www.w3.org/2000/svg" width="63" height="88">{}</svg>'


@pytest.fixture(autouse=True)
def pictures():
    write("layouts/solid.svg", SVG.format('<rect width="63" height="88" fill="red"/>'))
    write(
        "layouts/frame.svg", SVG.format('<rect width="63" height="88" fill="none" stroke="red"/>')
    )
    Image.new("RGB", (630, 880), "#1d1b26").save("layouts/dark.jpg")
    frame = Image.new("RGBA", (630, 880), "gold")
    frame.paste((0, 0, 0, 0), (30, 30, 600, 850))
    frame.save("layouts/frame.png")


@pytest.mark.parametrize(
    ("inside", "fault"),
    [
        ('<circle width="30" height="30" clip="yes"><text field="Text"/></circle>', "cut off"),
        ('<text field="Text"/><box y="3" height="20" fill="blue"/>', "hidden"),
        (
            '<box><box><text field="Text"/></box></box><box>'
            '<circle x="9" y="0" width="9" height="9" fill="white"/></box>',
            "hidden",
        ),
        ('<text field="Text"/><polygon points="0,0 40,0 0,40" fill="red"/>', "hidden"),
        ('<text field="Text"/><icon name="square" x="0" y="0" width="12" height="12"/>', "hidden"),
        ('<text field="Text"/><image src="dark.jpg"/>', "hidden"),
        ('<text field="Text"/><image src="solid.svg"/>', "hidden"),
        ('<text field="Text"/><text y="1" size="11">Other words</text>', "over each other"),
        (
            '<text field="Text"/>'
            '<text x="20" y="0" width="20" height="20" turn="90">Other words</text>',
            "over each other",
        ),
        ('<text field="Text" color="white"/>', "colour of what lies behind"),
        ('<box fill="blue"><text field="Text" color="blue 95%"/></box>', "colour of what"),
        ('<box fill="night"/><box><text field="Text"/></box>', "colour of what"),
        ('<box x="0" width="20" fill="blue"/><text field="Text" color="white"/>', "colour of what"),
        ('<image src="dark.jpg"/><text field="Text"/>', "colour of what"),
    ],
)
def test_unreadable_text_names_its_cell_and_its_line(lay, inside, fault):
    problem = only_problem(lay(inside, Text=WORDS))
    assert fault in problem and "Deck!B2" in problem and "front.xml, line 2" in problem
    assert lay(f'<box overlap="yes">{inside}</box>', Text=WORDS).problems == []


@pytest.mark.parametrize(
    "inside",
    [
        '<circle width="40" height="40" clip="yes" padding="7"><text field="Text"/></circle>',
        '<text field="Text" x="0.3" y="0.3" right="0" color="grey"/>'
        '<text field="Text" right="0.3"/>',
        '<text field="Name" x="0.3" y="0.3" size="20"/>'
        '<text field="Name" size="20" color="white"/>',
        '<text size="40" color="black 6%">DRAFT</text><text field="Text"/>'
        '<box y="8" height="9" fill="red"/>',
        '<text field="Text" valign="middle"/>'
        '<text width="50" height="14" turn="-30" size="30" color="red">PROOF</text>',
        '<icon name="heart" color="red" width="14" height="14"/>'
        '<text color="white" align="center" valign="middle">3</text>',
        '<text align="center" valign="middle">3</text>'
        '<icon name="circle-outline" width="14" height="14"/>',
        '<text size="40" color="red" align="center" valign="middle">●</text>'
        '<text color="white" align="center" valign="middle">3</text>',
        '<box padding="5"><text field="Text"/></box><image src="frame.png"/>'
        '<image src="frame.svg"/>',
        '<image src="solid.svg"/><text field="Text" color="white"/>',
        '<text field="Text"/><line points="0,2 60,2"/>',
        '<text color="#cccccc">Second printing</text>',
        '<text field="Text" color="#cccccc" outline="black"/>',
        '<text line-height="0.9" icons="yes">{{ "{heart} Tall words, " * 12 }}</text>',
    ],
)
def test_shadows_watermarks_badges_and_frames_still_build(lay, inside):
    assert lay(inside, Text=WORDS).problems == []


@pytest.mark.parametrize(
    "inside",
    [
        '<box fill="#cccccc"><text field="Cost" color="white" size="18"/></box>',
        '<image src="pale.png"/><text color="white">{{ card.Cost }}</text>',
        '<box fill="green"><text field="Cost" color="red"/></box>',
    ],
)
def test_a_cell_that_is_merely_faint_gets_a_warning(lay, inside):
    Image.new("RGB", (630, 880), "#bcd4e6").save("layouts/pale.png")
    [problem] = lay(inside, Cost=7).problems
    assert (problem.severity, problem.place.cells) == ("warning", ("B2",))
    assert "hard to read" in problem.message


def test_one_cause_is_one_problem_that_names_the_cards():
    write("layouts/a.xml", '<card><text field="Text"/><box y="4" fill="red"/></card>')
    deck = [["Name", "Text"], ["Ant", WORDS], ["Bee", "Fits."], ["Cat", WORDS]]
    book = write_book("a.xlsx", Deck=deck, Decks=[["Deck", "Front"], ["Deck", "a.xml"]])
    [error] = cardgen("build", book, "--json").errors
    assert (error["message"][:4], error["cells"]) == ("Ant:", ["B2", "B4"])


@pytest.mark.parametrize(
    "inside",
    [
        '<box fill="blue" color="white"><text field="Name"/><icon name="bee" y="20"/></box>',
        '<box fill="blue 80%"/><box color="cream"><text field="Name" size="30"/>'
        '<icon name="bee" y="20"/></box>',
    ],
)
def test_pale_lettering_turns_dark_when_low_ink_takes_its_fill(lay, inside):
    laid = lay(inside, low_ink=True)
    assert (laid.problems, {g.color for g in flat(laid.piece.front.drawing, Glyphs)}) == (
        [],
        {"#1d1b26"},
    )


@pytest.mark.parametrize("color", ["white", "reverse"])
def test_low_ink_leaves_lettering_whose_fill_stays(lay, color):
    laid = lay(f'<box fill="#1f5fa8"><text field="Name" color="{color}"/></box>', low_ink=True)
    assert [glyphs.color for glyphs in flat(laid.piece.front.drawing, Glyphs)] == ["#ffffff"]


def test_coarse_art_gets_a_warning(lay):
    Image.effect_noise((149, 208), 60).save("layouts/small.png")
    [problem] = lay('<image field="Art"/>', Art="small.png").problems
    assert (problem.severity, "60 dots to the inch" in problem.message) == ("warning", True)
    assert lay('<image field="Art" width="12"/>', Art="small.png").problems == []


def test_bold_in_a_font_without_it_gets_a_warning_and_a_sidecar_is_no_font(lay):
    write("layouts/fonts/._Story.ttf", "what macOS leaves on a memory stick")
    shutil.copy(fira_file(), "layouts/fonts/Story.ttf")
    layout = '<text font="Story">Plain and <b>bold</b></text>'
    assert "has no bold file" in only_problem(lay(layout))
    shutil.copy(fira_file(BOLD), "layouts/fonts/Story-Bold.ttf")
    assert lay(layout).problems == []
    assert "no font has the character" in only_problem(lay("<text>𓀀</text>"))


def test_lines_and_raised_letters_are_drawn(lay):
    laid = lay("<text>a<u>b</u><s>c</s><sup>d</sup><sub>e</sub>{{ card.Cost }}</text>", Cost="3̶2")
    a, b, c, d, e, three, two = flat(laid.piece.front.drawing, Glyphs)
    assert (a.rules, b.rules[0] < 0 < c.rules[0], three.rules, two.rules) == ((), True, c.rules, ())
    assert d.baseline < a.baseline < e.baseline and d.size < a.size
    ink = []
    for inside in ("<text>ooo</text>", "<text><u>ooo</u></text>"):
        write("layouts/a.xml", f'<card size="30">{inside}</card>')
        book = write_book(
            "b.xlsx", Deck=[["Name"], ["A"]], Decks=[["Deck", "Front"], ["Deck", "a"]]
        )
        page = pages(cardgen("build", book, "--json").files["Deck"]["path"])[0]
        ink.append(sum(page.convert("L").histogram()[:100]))
    assert ink[1] > ink[0] + 200


@pytest.mark.parametrize(
    ("inside", "fault"),
    [
        (
            '<text field="Name" size="16" color="cream"/><box height="80" y="0" fill="blue"/>',
            "hidden",
        ),
        ('<text field="Name" color="white"/><box height="80" y="0" fill="blue"/>', "hidden"),
        ('<text field="Name" size="16" color="yellow"/><text field="Text"/>', "over each other"),
        ('<box fill="night"><text field="Name" size="16"/></box>', "colour of what"),
        ('<box fill="cream"><text field="Name" size="16" color="white"/></box>', "colour of what"),
    ],
)
def test_a_pale_title_is_no_watermark(lay, inside, fault):
    assert fault in lay(inside, Text=WORDS).problems[0].message


def test_a_name_may_be_a_watermark_if_it_can_be_read_elsewhere(lay):
    mark = '<text field="Name" size="20" color="black 8%"/><text field="Text"/>'
    assert lay(f'{mark}<text field="Name" y="60"/>', Text=WORDS).problems == []


@pytest.mark.parametrize("ground", ['<box fill="#222222"/>', '<image src="dark.jpg"/>'])
def test_low_ink_leaves_a_panel_white_where_what_lies_under_it_stays(lay, ground):
    laid = lay(f'{ground}<box fill="cream" height="30"><text field="Name"/></box>', low_ink=True)
    panel = list(flat(laid.piece.front.drawing, Rectangle))[-1]
    assert (laid.problems, panel.paint.fill, panel.frame.height) == ([], "#ffffff", 30)


def errors_of(card, *options):
    decks = [["Deck", "Play Columns", "Front"], ["Cards", "Points", "own.xml"]]
    write_book("spreadsheets/a.xlsx", Cards=[["Name", "Points"], ["Ant", 1]], Decks=decks)
    write("layouts/own.xml", card)
    return [each["message"] for each in cardgen("build", "--json", *options).errors]


@pytest.mark.parametrize(
    ("over", "named"),
    [
        ('<box x="25" y="45" width="10" height="10" fill="red"/>', "a shape"),
        ('<box><image src="dark.jpg" x="14" y="34" width="5" height="5"/></box>', "a picture"),
        ('<text x="18" y="44" height="6" color="red">Special</text>', '"Special"'),
        ('<box x="23.5" y="43.5" width="3" height="3" fill="red"/>', ""),
        ('<image src="frame.png"/>', ""),
        ('<box x="41" y="45" width="10" height="10" fill="red"/>', ""),
    ],
)
def test_a_code_that_is_drawn_over_is_an_error(over, named):
    points = '<text x="9" y="9" height="9" field="Points"/>'
    code = '<box x="10" y="30" width="30" height="30"><qr/></box>'
    errors = errors_of(f"<card>{points}{code}{over}</card>")
    assert [f"{named} is drawn over the code" in each for each in errors] == [True] * bool(named)


@pytest.mark.parametrize(("color", "is_lost"), [("black", True), ("white", False)])
def test_many_small_boxes_do_not_hide_what_lies_behind_words(color, is_lost):
    cells = '<box stroke="white" line="0.1"/>' * 40
    grids = "".join(f'<grid y="{y}" height="18" columns="10">{cells}</grid>' for y in (20, 40, 60))
    words = f'<box stroke="white" padding="3"><text color="{color}" field="Points"/></box>'
    assert bool(errors_of(f'<card fill="black">{grids}{words}</card>')) == is_lost


def test_white_words_are_darkened_where_low_ink_does_without_their_panel():
    panel = '<box y="0" height="30" fill="blue" low-ink="none"/>'
    card = f'<card>{panel}<text x="9" y="9" height="9" color="white" field="Points"/></card>'
    assert errors_of(card) == []
    assert errors_of(card, "--low-ink") == []
