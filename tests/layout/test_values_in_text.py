"""Settings, cards' names, colours and rules in a cell's text."""

import pytest

from cardgen.layout.shapes import Glyphs
from tests.layout.drawn import drawn
from tests.layout.shapes import flat, lines, only_problem, pieces_of
from tests.project.designer import edit
from tests.publish.contents import publish, words_found
from tests.support import cardgen, text_of, write_book

BOOK = "spreadsheets/a.xlsx"
MARKED = '<text markup="yes" field="Text"/>'


def book(text, markup="yes", hand=5, **sheets):
    write_book(
        BOOK,
        Game=[["Setting", "Value"], ["Starting Hand", hand]],
        Decks=[["Deck", "Markup"], ["Spells", markup], ["Units", None]],
        Spells=[["Name", "Text"], ["Summon", text], ["Rest", "Do nothing at all."]],
        Units=[["Name", "Text"], ["Imp", "Small and quick."], ["Stone Wheel", "It rolls on."]],
        **sheets,
    )


def spells(*flags):
    result = cardgen("build", "--deck", "Spells", "--json", *flags)
    assert result.problems == []
    return text_of(result.files["Spells"]["path"])


def test_a_cell_takes_a_setting_and_the_name_of_a_card_in_another_deck():
    book(r"Draw {{ starting hand }} and find [[imp]] or [[Units: Stone Wheel]]. \[[So]]")
    assert "Draw 5 and find Imp or Stone Wheel. [[So]]" in spells()


@pytest.mark.parametrize(
    ("text", "hint"),
    [
        ("Draw {{ Startng Hand }}.", "Starting Hand"),
        ("Find [[Ston Wheel]].", "Stone Wheel"),
        ("Pay <font color=purpel>2</font>.", "purple"),
    ],
)
def test_a_wrong_name_is_an_error_at_its_cell(text, hint):
    book(text)
    result = cardgen("build", "--json")
    assert result.places == ["Spells!B2"] and hint in result.errors[0]["hint"]


@pytest.mark.parametrize("text", ["Draw {{ Starting Hand }}.", "Find [[Imp]].", "a<hr>b"])
def test_without_markup_it_prints_as_typed_with_a_warning(text):
    book(text, markup=None)
    result = cardgen("build", "--json")
    assert [(each["severity"], each["cell"]) for each in result.problems] == [("warning", "B2")]
    assert text in text_of(result.files["Spells"]["path"])


def test_a_changed_setting_or_a_renamed_card_reprints_the_cards_that_print_it():
    def reprinted(change):
        edition = cardgen("build", "--json").files["Spells"]["edition"]
        edit(change, BOOK)
        result = cardgen("build", "--deck", "Spells", "--changed-since", edition, "--json")
        [changes] = result.json["changes"]
        return changes["play_differently"] + changes["look_different"]

    book("Draw {{ Starting Hand }} and find [[Imp]].")
    assert reprinted(lambda book: book["Game"].cell(2, 2, 6)) == ["Summon"]
    assert reprinted(lambda book: book["Units"].cell(2, 1, "Gremlin")) == ["Summon"]
    result = cardgen("build", "--deck", "Spells", "--json")
    assert "Draw 6 and find Gremlin." in text_of(result.files["Spells"]["path"])
    [problem] = result.problems
    assert problem["cell"] == "B2" and '[[Imp]] prints as "Gremlin"' in problem["message"]


def test_a_setting_that_no_card_prints_is_not_published():
    book("Gain {{ Starting Hand }}.", markup=None, hand="zebra")
    assert words_found(publish().site, ["zebra"]) == set()
    book("Gain {{ Starting Hand }}.", hand="zebra")
    assert words_found(publish().site, ["zebra"]) == {"zebra"}


def edition():
    return cardgen("build", "--json").files["Spells"]["edition"]


def test_an_edition_follows_a_setting_beside_a_keyword_in_double_brackets():
    editions = set()
    for hand in (3, 5):
        keywords = [["Word", "Icon"], ["[[coin]]", "circle"]]
        book("Pay [[coin]] to gain {{ Starting Hand }}.", hand=hand, Keywords=keywords)
        editions.add(edition())
    assert len(editions) == 2


def test_an_edition_follows_which_name_keeps_its_keyword_whole():
    book("Trade a Stone Wheel for a Stone Axe.", Keywords=[["Word", "Icon"], ["Stone", "cube"]])
    before = edition()
    edit(lambda book: book["Units"].cell(3, 1, "Stone Axe"), BOOK)
    assert edition() != before


def test_an_edition_follows_a_rule_and_a_setting_only_where_markup_is_on():
    def of(**changes):
        book("Above {{ Starting Hand }}", **changes)
        return edition()

    assert of(markup="no", hand=1) == of(markup="no", hand=2) != of(hand=2) != of(hand=1)


def test_a_cards_name_stays_whole_beside_a_keyword():
    keywords = [["Word", "Icon"], ["Stone", "cube"]]
    book("Pay one stone for two Stone Wheels.", markup=None, Keywords=keywords)
    text = " ".join(lines(pieces_of(BOOK)[0].front))
    assert "Stone" in text and "Wheels" in text and "stone" not in text


@pytest.mark.parametrize(
    "text",
    [
        "Pay <font color=red>two</font> now",
        'Pay <span foreground="red">two</span> now',
        "Pay <span style=“color: red;”>two</span> now",
        "Pay <color=#B3261E>two</color> now",
    ],
)
def test_a_colour_span(lay, text):
    runs = flat(lay(MARKED, Text=text).piece.front.drawing, Glyphs)
    assert [run.text.strip() for run in runs if run.color == "#b3261e"] == ["two"]
    assert "<" not in "".join(run.text for run in runs)


def test_a_tag_that_means_nothing_here_is_pointed_out(lay):
    assert "<big>" in only_problem(lay(MARKED, Text="Pay <big>two</big>"))


@pytest.mark.parametrize("text", ["Above<hr>Below", "Above\n---\nBelow"])
def test_a_rule_lies_between_its_paragraphs(lay, text):
    laid = lay(f'<box padding="5">{MARKED}</box>', Text=text)
    above, below = flat(laid.piece.front.drawing, Glyphs)
    assert (above.text, below.text) == ("Above", "Below")
    beside = drawn(laid).convert("L").crop((400, 0, 401, 880)).tobytes()
    inked = [y / 10 for y, value in enumerate(beside) if value < 240]
    assert inked and above.baseline < inked[0] <= inked[-1] < below.baseline - below.size / 2
