import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import Image

from cardgen.layout.shapes import MM_PER_POINT, Glyphs, Picture
from tests.layout.shapes import flat, lines, only_problem
from tests.support import cardgen, text_of, write, write_book

AS_TYPED = [
    "Spell & Trap",
    "Tom & <b>Jerry",
    "<i>unclosed",
    "M*A*S*H",
    "{{ 7*7 }}",
    "{coin}",
    '<img src="x"/>',
]
AS_TYPED += [
    "Żółć",
    "Abúhukü",
    "“Curly” it’s",
    "💰",
    "Ελλάδα",
    "Россия",
    "♞ ⬢",
    "🇬🇧",
    "🧙\u200d♂",
    "1\u20e3",
]


@pytest.mark.parametrize("layout", ['<text field="Name"/>', "<text>{{ card.Name }}</text>"])
def test_text_stays_text_in_the_pdf(layout):
    write("layouts/a/deck-front.xml", f"<card>{layout}</card>")
    path = write_book("a.xlsx", Deck=[["Name"], *([text] for text in AS_TYPED)])
    printed = text_of(cardgen("build", path, "--deck", "Deck", "--json").files["Deck"]["path"])
    assert [text for text in AS_TYPED if text not in printed] == []


@pytest.mark.parametrize("layout", ['<text field="Text"/>', "<text>\n  {{ card.Text }}\n</text>"])
def test_a_cells_line_breaks_are_kept(lay, layout):
    assert lines(lay(layout, Text="one\ntwo").piece.front) == ["one", "two"]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("𓀀", "no font has"),
        ("a_x0007_b", "control character"),
        ("💰\u200d🐟", "joined emoji"),
    ],
)
@pytest.mark.parametrize("layout", ['<text field="Text"/>', "<text>{{ card.Text }}</text>"])
def test_what_cannot_be_printed_is_an_error_at_its_cell(lay, layout, text, cause):
    problem = only_problem(lay(layout, Text=text))
    assert problem.startswith("a.xlsx, Deck!B2") and cause in problem


def test_text_shrinks_to_the_floor_and_then_names_its_cell(lay):
    layout = '<text field="Name" width="30" height="8" size="20"/>'
    [glyphs] = flat(lay(layout, Name="Supercalifragilistic").piece.front.drawing, Glyphs)
    assert 6 < glyphs.size / MM_PER_POINT < 20
    assert "Deck!A2" in only_problem(lay(layout, Name="Supercalifragilistic" * 2))
    assert "even at 6 pt" in only_problem(lay(layout, Name="a\nb\nc\nd"))
    assert not lay(layout.replace("/>", ' min-size="4"/>'), Name="a\nb\nc\nd").problems


@settings(max_examples=60)
@given(st.text("ab W-/\n💰", max_size=150), st.integers(5, 60), st.integers(3, 40))
def test_text_is_whole_and_inside_its_frame_or_is_an_error(lay, text, width, height):
    laid = lay(
        f'<text field="Text" x="0" y="0" width="{width}" height="{height}" size="14" '
        'align="center"/>',
        Text=text,
    )
    if not laid.problems:
        runs = flat(laid.piece.front.drawing, Glyphs)
        assert "".join("".join(run.text for run in runs).split()) == "".join(text.split())
        assert all(-0.01 <= run.x <= run.x + run.width <= width + 0.01 for run in runs)
        assert all(0 < run.baseline < height for run in runs)


def test_text_runs_on_through_frames_in_order(lay):
    words = [f"w{n}" for n in range(90)]
    frame = 'width="28" height="20" size="9" min-size="9"'
    front = (
        f'<text x="0" y="0" {frame} flow="a" field="Text"/><text x="30" y="30" {frame} '
        'continue="a" flow="a"/>'
    )
    laid = lay(front, '<text continue="a"/>', Text=" ".join(words))
    assert (
        lines(laid.piece.back)
        and " ".join(lines(laid.piece.front) + lines(laid.piece.back)).split() == words
    )
    assert "Deck!B2" in only_problem(lay(front, Text=" ".join(words)))


def test_inline_icons_only_where_asked_scaled_to_the_line_and_blamed_on_the_cell(lay):
    write("layouts/icons/.keep", "")
    Image.new("RGB", (900, 900), "gold").save("layouts/icons/coin.png")
    layout = '<text field="Text" icons="yes" size="10"/>'
    laid = lay(layout, Text="Pay 2{coin} or a {heart}")
    [coin] = flat(laid.piece.front.drawing, Picture)
    assert coin.frame.height <= 10 * MM_PER_POINT * 1.18
    assert "{" not in "".join(lines(laid.piece.front))
    assert only_problem(lay(layout, Text="a {haert}")).startswith(
        'a.xlsx, Deck!B2: there is no icon "haert" (did you mean "heart"?'
    )
    assert "Deck!B2" in only_problem(lay('<icon name="{{ card.Icon }}"/>', Icon="haert"))


def test_columns_are_values_whatever_they_are_called(lay):
    laid = lay(
        "<text>{{ card.items }} {{ card.Hit_Points + 1 }} [{{ card.Note }}] {{ card.Code }}</text>",
        Items="rope",
        Note=None,
        Code="007",
        **{"Hit Points": 2},
    )
    assert lines(laid.piece.front) == ["rope 3 [] 007"]


def test_a_cell_looks_things_up_in_any_letter_case(lay):
    table = '{% set icons = {"Fire": "flame"} %}'
    laid = lay(
        table + "<text>{{ icons[card.A] }} {{ icons[card.B] }} {{ icons.get(card.A) }}</text>",
        A="Fire",
        B="FIRE",
    )
    assert lines(laid.piece.front) == ["flame flame flame"]
