import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from cardgen.layout.shapes import QrCode, Rectangle
from cardgen.layout.template.vocabulary import ELEMENTS
from cardgen.press.pages import alone
from cardgen.press.pdf import pdf_bytes
from tests.layout.shapes import flat, lines, only_problem
from tests.support import cardgen, write

BOX = '<box fill="red" {}/>'


def frames(laid):
    assert laid.problems == []
    return [tuple(shape.frame) for shape in flat(laid.piece.front.drawing, Rectangle)]


def test_a_child_fills_its_room_apart_from_what_it_gives(lay):
    places = [
        "",
        'x="3" right="10"',
        'width="13" height="50%"',
        'right="1" bottom="2" width="10" height="6"',
    ]
    assert frames(lay("".join(map(BOX.format, places)))) == [
        (0, 0, 63, 88),
        (3, 0, 50, 88),
        (25, 22, 13, 44),
        (52, 80, 10, 6),
    ]


def test_rows_columns_and_grids(lay):
    three = BOX.format('width="11"') + BOX.format("") + BOX.format('grow="3"')
    assert frames(lay(f'<row padding="4 1" gap="1">{three}</row>')) == [
        (1, 4, 11, 80),
        (13, 4, 12, 80),
        (26, 4, 36, 80),
    ]
    assert frames(lay('<column justify="end">' + BOX.format('height="8"') + "</column>")) == [
        (0, 80, 63, 8)
    ]
    assert frames(
        lay(
            '<grid columns="2" gap="2" width="22" height="22" x="0" '
            f'y="0">{BOX.format("") * 3}</grid>'
        )
    ) == [(0, 0, 10, 10), (12, 0, 10, 10), (0, 12, 10, 10)]


def test_a_background_bleeds_past_the_edges_that_it_touches(lay):
    assert frames(lay(BOX.format('y="0" height="10" bleed="yes"'))) == [(-5, -5, 73, 15)]


def test_low_ink_turns_fills_into_outlines_and_drops_tints(lay):
    write(
        "layouts/colors.toml", 'sea = "#0000ff"\nsand = { normal = "#ffff00", low-ink = "#eeeeee" }'
    )
    layout = '<box fill="sea"/><box fill="sea 50%"/><box fill="sand"/><box fill="#123"/>'
    paints = [
        [shape.paint[:2] for shape in flat(lay(layout, low_ink=low).piece.front.drawing, Rectangle)]
        for low in (False, True)
    ]
    assert paints[0] == [("#0000ff", None), ("#8080ff", None), ("#ffff00", None), ("#112233", None)]
    assert paints[1] == [("#ffffff", "#8080ff"), ("#eeeeee", None), ("#112233", None)]


def test_a_code_is_at_least_16_mm_with_its_quiet_zone(lay):
    [code] = flat(
        lay('<qr width="29" height="29" x="0" y="0"/>', code="CG1").piece.front.drawing, QrCode
    )
    assert code.frame == pytest.approx((4, 4, 21, 21))
    assert "under 16 mm" in only_problem(lay('<qr width="22"/>', code="CG1"))


@pytest.mark.parametrize(
    ("mistake", "cause"),
    [
        ("{% if %}", "Expected an expression"),
        ("{{ crad.Name }}", "'crad' is undefined"),
        ("{{ card.Nmae }}", 'did you mean "Name"?'),
        ('<text field="Nmae"/>', 'did you mean "Name"?'),
        ("<txet/>", 'did you mean "text"?'),
        ('<box colour="red"/>', 'did you mean "color"?'),
        ('<box width="wide"/>', "width is a number"),
        ('<box width="nan"/>', "width is a number"),
        ('<box fill="rde"/>', "no colour"),
        ("<box><text>a</box>", "not well-formed"),
        ("<box>", "not well-formed"),
        ("<text>salt & pepper</text>", "&amp;"),
        ('<text x="60" width="20">a</text>', "sticks out"),
        ('<row><box width="40"/><box width="40"/></row>', "needs 80.0 mm"),
        ("<box>words</box>", "outside any <text>"),
        ('{% include "nothing.xml" %}', "no layout"),
        ('{% include "../a.xlsx" %}', "outside the layouts folder"),
        ("{{ ''.__class__.__mro__ }}", "unsafe"),
    ],
)
def test_a_mistake_names_its_file_and_line(lay, mistake, cause):
    problem = only_problem(lay("{% for n in range(4) %}\n<box/>\n{% endfor %}\n" + mistake))
    assert problem.startswith("layouts/front.xml, line 5: ") and cause in problem


def test_a_mistake_in_a_macro_names_the_macros_file(lay):
    write("layouts/parts.xml", '{% macro badge(n) %}\n<box wdth="{{ n }}"/>{% endmacro %}')
    assert only_problem(lay('{% import "parts.xml" as p %}{{ p.badge(1) }}')).startswith(
        "layouts/parts.xml, line 2"
    )


def test_a_remembered_macro_tells_its_arguments_apart(lay):
    write("layouts/parts.xml", "{% macro say(it) %}<p>{{ it }}</p>{% endmacro %}")
    calls = "".join(
        f"{{{{ p.say({it}) }}}}" for it in ("1", "true", "card.A", "card.B", "card.C", "'imp'")
    )
    assert lines(
        lay(
            f'{{% import "parts.xml" as p %}}<text>{calls}</text>', A="001", B="IMP", C="Imp"
        ).piece.front
    ) == ["1", "True", "001", "IMP", "Imp", "imp"]


NESTED = "{% for a in range(99999) %}{% for b in range(99999) %}{% endfor %}{% endfor %}"
DOUBLING = (
    "{%% set n = namespace(v=%s) %%}{%% for _ in range(200) %%}{%% set n.v = %s %%}{%% endfor %%}"
)


@pytest.mark.parametrize(
    "runaway",
    [
        NESTED,
        '<box clip="yes">' * 250 + "</box>" * 250,
        "{{ 'a' * 10 ** 12 }}",
        "{{ [0] * 10 ** 12 }}",
        "{{ 9 ** 9 ** 9 }}",
        DOUBLING % ("'a'", "n.v ~ n.v"),
        DOUBLING % ("[1]", "[n.v, n.v]"),
        DOUBLING % ("3", "n.v * n.v"),
        DOUBLING % ("'aa'", "n.v | replace('a', n.v)"),
        "{{ '%999999999999d' % 1 }}",
        "{{ 'a'.ljust(10 ** 12) }}",
        "{{ '{:999999999999}'.format(1) }}",
        "{{ range(99999) | join('a' * 99999) }}",
        "{% macro m(n) %}{% if n %}{{ m(n - 1) }}{{ m(n - 1) }}{% endif %}{% endmacro %}{{ m(60) "
        "}}",
        "{% macro m() %}{{ m() }}{% endmacro %}{{ m() }}",
        "{% for _ in range(99999) %}" + "<box/>" * 50 + "{% endfor %}",
    ],
    ids=lambda text: text[:50],
)
def test_a_layout_that_never_ends_is_stopped(lay, runaway):
    assert only_problem(lay(runaway)).startswith("layouts/front.xml")


def test_a_later_version_is_refused():
    write("layouts/a/a-front.xml", '<card version="2"/>')
    assert "newer cardgen" in cardgen("check", write("a.csv", "Name\nImp")).err


VALUES = st.sampled_from(
    [
        "",
        "0",
        "1",
        "7.5",
        "-3",
        "50%",
        "1e9",
        "auto",
        "yes",
        "red",
        "red 5%",
        "Name",
        "center",
        "bold",
        "0,0 5,5",
        "heart",
        "x",
    ]
)


@st.composite
def elements(draw, depth=0):
    tag = draw(st.sampled_from(sorted(ELEMENTS)))
    names = draw(st.lists(st.sampled_from(sorted(ELEMENTS[tag]) or ["x"]), max_size=3, unique=True))
    attributes = "".join(f' {name}="{draw(VALUES)}"' for name in names)
    inside = draw(st.lists(elements(depth + 1) | st.just("word "), max_size=3)) if depth < 2 else []
    return f"<{tag}{attributes}>{''.join(inside)}</{tag}>"


@settings(max_examples=400)
@given(elements() | st.text("<>/{}%\"'= &;boxtex\n", max_size=25))
def test_any_layout_gives_a_face_that_prints_or_problems_with_a_place(lay, inside):
    laid = lay(inside)
    assert all(problem.place.file for problem in laid.problems)
    assert laid.problems or pdf_bytes([alone(laid.piece.front, (63, 88))]).startswith(b"%PDF")


def test_a_repeated_group_fits_each_place_and_cannot_multiply_without_end(lay):
    macros = '{% macro tile() %}<box fill="red"/>{% endmacro %}'
    macros += (
        "{% macro tree(n) %}<box>{% if n %}{{ tree(n - 1) }}{{ tree(n - 1) }}{% endif %}</box>{% "
        "endmacro %}"
    )
    write("layouts/parts.xml", macros)
    start = '{% import "parts.xml" as p %}'
    laid = lay(start + '<row>{{ p.tile() }}{{ p.tile() }}<box grow="2">{{ p.tile() }}</box></row>')
    assert [frame[::2] for frame in frames(laid)] == [(0, 15.75), (15.75, 15.75), (31.5, 31.5)]
    assert "past the limit" in only_problem(lay(start + "{{ p.tree(25) }}"))
    assert "<box> can't go inside" in only_problem(lay(start + "<text>{{ p.tile() }}</text>"))
