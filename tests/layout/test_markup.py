"""Markup and keywords."""

from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from cardgen.layout.engine import LayoutEngine
from cardgen.layout.shapes import Glyphs
from cardgen.layout.text.markup import parse
from cardgen.printing.proofs import lay_out
from cardgen.project.folder import Folder
from cardgen.resources import icon_character
from tests.layout.shapes import flat, lines, only_problem
from tests.support import cardgen, read_workbook, text_of, write, write_book

ON = '<text field="T" markup="yes"/>'


def styles(face):
    return [(run.text, run.font.name[20:]) for run in flat(face.drawing, Glyphs)]


@pytest.mark.parametrize(
    ("text", "wanted"),
    [
        ("a **b** *c*", [("a ", "400"), ("b", "700"), (" ", "400"), ("c", "400 Italic")]),
        ("<B>a<i>b</i></b>", [("a", "700"), ("b", "700 Italic")]),
        ("***a***", [("a", "700 Italic")]),
        ("**a *b* c**", [("a ", "700"), ("b", "700 Italic"), (" c", "700")]),
    ],
)
def test_emphasis(lay, text, wanted):
    assert styles(lay(ON, T=text).piece.front) == wanted


@pytest.mark.parametrize(
    "text",
    [
        "M*A*S*H",
        "2*3*4",
        "2 * 3 * 4",
        "**open",
        "<b>open",
        "a</i>",
        "x < y > z",
        "{",
        "5* or 6*",
        "A */* bug gets +*/+*.",
    ],
)
def test_what_is_ill_formed_stays_text_and_is_not_pointed_out(lay, text):
    for layout in (ON, '<text field="T"/>'):
        laid = lay(layout, T=text)
        assert (lines(laid.piece.front), laid.problems) == ([text], [])


def test_breaks_icons_and_pips(lay):
    laid = lay(ON, T=r"a<br>b\nc<BR/>{2}{heart}")
    assert "|".join(lines(laid.piece.front)) == f"a|b|c|2|{icon_character('heart')}"
    laid = lay(ON, T="a {haert}")
    assert lines(laid.piece.front) == ["a {haert}"] and "Deck!B2" in only_problem(laid)


@given(st.text("*<>/bi \\n{}a", max_size=30))
def test_markup_loses_no_letter(text):
    assert "".join(run.text for run in parse(text)).count("a") == text.count("a")


def test_a_build_says_how_to_turn_it_on_and_init_does():
    sheet = write("a.csv", "Name,Text\nAnt,It **digs** a hole\nBee,It <i>stings</i> a foe")
    result = cardgen("build", sheet, "--json")
    [warning] = result.problems
    assert "--markup" in warning["hint"] and "**digs**" in text_of(result.files["a"]["path"])
    assert cardgen("check", sheet, "--no-markup", "--json").problems == []
    write("cardgen.toml", "[decks.a]\nmarkup = true")
    assert "It digs a" in text_of(cardgen("build", sheet, "--json").files["a"]["path"])
    Path("cardgen.toml").unlink()
    cardgen("init", ".", "--from", sheet)
    result = cardgen("build", "--json")
    assert result.problems == [] and "It stings a" in text_of(result.files["a"]["path"])


CARDS = [
    ["Name", "Text"],
    ["Flying Ant", "Has flying. Pay [coin].\nButterflying"],
    ["Bee", "Stings a foe"],
]
KEYWORDS = [
    ["Word", "Style", "Icon", "Reminder"],
    ["Flying", "bold red", None, "Can't be blocked."],
]
KEYWORDS.append(["[coin]", "gold", "circle", None])


def build(keywords=KEYWORDS, *options):
    return cardgen("build", write_book("a.xlsx", Bugs=CARDS, Keywords=keywords), *options, "--json")


def test_keywords_are_styled_replaced_and_explained_but_not_in_a_name():
    result = build()
    assert (result.problems, [*result.files]) == ([], ["Bugs", "kit"])
    text = text_of(result.files["Bugs"]["path"])
    assert "[coin]" not in text and text.count("(Can't be blocked.)") == 1
    assert text.index("Pay") < text.index("(Can't") < text.index("Butterflying")
    engine = LayoutEngine(Folder(Path.cwd()).layouts())
    [deck] = lay_out(Path("a.xlsx"), read_workbook(Path("a.xlsx")), engine).decks
    runs = flat(deck.proofs[0].piece.front.drawing, Glyphs)
    colored = {(run.text, run.color) for run in runs if run.color in ("#b3261e", "#dfa528")}
    assert colored == {("flying", "#b3261e"), (icon_character("circle"), "#dfa528")}


def test_keywords_leave_a_common_back_common():
    assert build(KEYWORDS, "--sides", "fronts").problems == []


def test_a_bonus_stays_on_one_line(lay):
    for width in range(14, 24):
        laid = lay(f'<text field="T" width="{width}" size="10"/>', T="It gets +X/+X now")
        assert any("+X/+X" in line for line in lines(laid.piece.front))


def test_a_changed_keyword_reprints_only_its_cards():
    edition = build().files["Bugs"]["edition"]
    changed = build([*KEYWORDS[:2], ["[coin]", "gold", "star"]], "--changed-since", edition)
    assert changed.json["changes"][0]["look_different"] == ["Flying Ant"]


@pytest.mark.parametrize(
    ("row", "cell"), [(["flying", "blod"], "B2"), (["flying", None, "nonesuch"], "C2")]
)
def test_a_mistake_in_a_keyword_names_its_cell(row, cell):
    assert build([KEYWORDS[0], row]).places == [f"Keywords!{cell}"]


def test_a_sheet_of_that_name_with_other_columns_is_a_deck():
    assert "Keywords" in build([["Word", "Points"], ["Apple", 1]]).files
