"""What the engine remembers from one card never changes another."""

from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from cardgen.layout.engine import LayoutEngine, PieceSpec
from cardgen.layout.outline import Outline
from cardgen.project.folder import Folder
from cardgen.sheets.table_finder import any_table
from cardgen.sheets.workbook import Workbook
from tests.layout.shapes import lines, only_problem
from tests.support import write

SHEET = (
    "Name,Cost,Icon,Text\nAnt,1,bug,Digs\nBee,2,bee,Stings and stings and stings again\nAnt,X,bee,"
)
MACROS = """
{% macro badge(word) %}<box fill="gold"><text>{{ word }}</text></box>{% endmacro %}
{% macro named() %}<box><text\tfield = 'Name'/></box>{% endmacro %}
{% macro cost(card) %}<box><text>{{ card.Cost }}</text></box>{% endmacro %}
{% macro twice(word) %}<row>{{ badge(word) }}{{ named() }}</row>{% endmacro %}
{% macro framed() %}<box padding="1">{{ caller() }}</box>{% endmacro %}
"""
COUNTER = """{% set _seen = [namespace(n=0)] %}
{% macro next() %}{% set own = _seen[0] %}{% set own.n = own.n + 1 -%}
<box><text>{{ own.n }}</text></box>{% endmacro %}"""
IMPORTS = '{% import "m.xml" as m %}{% import "counter.xml" as counter %}'


def laid_out(front, back="", low_ink=False, is_caching=True):
    write("layouts/m.xml", MACROS), write("layouts/counter.xml", COUNTER)
    write("layouts/front.xml", f"{IMPORTS}<card>{front}</card>")
    write("layouts/back.xml", f"{IMPORTS}<card>{back}</card>")
    rows = any_table(Workbook(write("a.csv", SHEET)).sheet("a")).rows
    engine = LayoutEngine(Folder(Path.cwd()).layouts(), low_ink, is_caching)
    design = PieceSpec("front.xml", "back.xml", Outline(63.0, 88.0))
    return [
        engine.lay_out(engine.boxes(design, row, f"CG1{'ABC'[n] * 13}"))
        for n, row in enumerate(rows)
    ]


@pytest.mark.parametrize(
    "inside",
    [
        '<box><text field = "Name"/></box>',
        '<text\tfield="Name"/>',
        '<box><text><field\nname="Name"/></text></box>',
        "{{ m.named() }}",
    ],
)
def test_each_card_prints_its_own_cell_however_the_layout_is_spaced(inside):
    cards = laid_out(inside, inside)
    assert [lines(card.piece.front) for card in cards] == [["Ant"], ["Bee"], ["Ant"]]
    assert all(card.piece.back.is_particular for card in cards)


@pytest.mark.parametrize(
    "inside",
    [
        '{{ m.badge("OLD") | replace("OLD", "NEW") }}',
        '{% set kept %}{{ m.badge("OLD") }}{% endset %}{{ kept | replace("OLD", "NEW") }}',
        '{% filter replace("OLD", "NEW") %}{{ m.badge("OLD") }}{% endfilter %}',
        '{{ m.badge("NEW" if "OLD" in m.badge("OLD") else "none") }}',
    ],
)
def test_a_macros_result_can_be_looked_into(inside):
    assert [lines(card.piece.front) for card in laid_out(inside)] == [["NEW"]] * 3


def test_an_imported_namespace_starts_afresh_for_each_card():
    assert [lines(card.piece.front) for card in laid_out("{{ counter.next() }}")] == [["1"]] * 3


def test_a_back_is_decorative_unless_it_really_reads_its_card():
    back = '{% if width > 99 %}<text>{{ card.Name }}</text>{% endif %}<text>a field="b"</text>'
    assert not any(card.piece.back.is_particular for card in laid_out("", back))


SPACE = st.sampled_from([" ", "\t", "\n"])
LEAVES = st.one_of(
    st.builds(
        "<{0[0]}{1}field{2}={2}{3}{0[1]}{3}/>".format,
        st.sampled_from([("text", "Name"), ("text", "Text"), ("icon", "Icon")]),
        SPACE,
        st.sampled_from(["", " "]),
        st.sampled_from("'\""),
    ),
    st.builds("<text{0}flow='f' field='Text' height='4' width='20'/>".format, SPACE),
    st.builds("<text{0}continue ='f'/>".format, SPACE),
    st.builds("<qr{0}/>".format, SPACE),
    st.builds(
        "{{{{ m.badge({}) }}}}".format,
        st.sampled_from(
            ["1", "1.0", "true", "'1'", "card.Name", "card.Cost | string", "-0.0", "0.0"]
        ),
    ),
    st.sampled_from(
        [
            "<text>Same</text>",
            "<text color='white'>{{ card.Name }}</text>",
            "{{ m.named() }}",
            "{{ m.cost(card) }}",
            "{{ m.twice('a') }}",
            "{{ m.badge('OLD') | replace('OLD', card.Name) }}",
            "{% call m.framed() %}<text field='Cost'/>{% endcall %}",
            "{{ counter.next() }}",
            "{% if card.Cost == 1 %}{{ m.badge('one') }}{% endif %}",
            "<box x='-9' width='30'><box>{{ m.badge('out') }}</box></box>",
        ]
    ),
)
LAYOUTS = st.recursive(
    LEAVES,
    lambda inner: st.builds(
        lambda tag, look, children: f"<{tag} {look}>{''.join(children)}</{tag}>",
        st.sampled_from(["box", "row", "column", "grid", "circle"]),
        st.sampled_from(
            ["", "fill='blue'", "size='14'", "height='30'", "clip='yes'", "turn='180'"]
        ),
        st.lists(inner, min_size=1, max_size=3),
    ),
    max_leaves=6,
)


@settings(max_examples=150)
@given(LAYOUTS, LAYOUTS, st.booleans())
def test_any_layout_gives_the_same_cards_with_and_without_the_caches(front, back, low_ink):
    def outcome(is_caching):
        return [
            (
                card.problems,
                [(face.digest, face.is_particular) for face in (card.piece.front, card.piece.back)],
            )
            for card in laid_out(front, back, low_ink, is_caching)
        ]

    assert outcome(True) == outcome(False)


@pytest.mark.parametrize(
    "sums",
    [
        "card.Cost > 2",
        "2 <= card.Cost",
        "card.Cost + 1",
        "1 + card.Cost",
        "card.Cost * 2",
        "9 - card.Cost",
        "card.Cost // 2",
        "range(card.Cost) | length",
        "'★' * card.Cost",
        "card.Cost | round",
        "[card.Cost, 1] | max",
    ],
)
def test_words_in_a_column_that_is_counted_name_their_cell(sums):
    one, two, other = laid_out(f"<text>{{{{ {sums} }}}}</text>")
    assert (one.problems, two.problems) == ([], [])
    assert only_problem(other).startswith('a.csv, a!B4: the layout needs a number here, not "X"')


def test_words_that_a_filter_takes_for_0_get_a_warning():
    assert 'counts "X" as 0' in only_problem(laid_out("<text>{{ card.Cost | int }}</text>")[2])
    assert laid_out("<text>{{ card.Cost | int(0) }}</text>")[2].problems == []


@pytest.mark.parametrize(
    "test",
    [
        'card.Name == "ant"',
        'card.Name in ["ant"]',
        'card.Name in {"ant": 1}',
        '{"ANT": true}.get(card.Name)',
        'card.Name is in({"ant": 1})',
        '{card.Name: true}["ant"]',
    ],
)
def test_text_matches_in_any_letter_case_wherever_it_is_looked_up(test):
    assert lines(laid_out(f"<text>{{{{ {test} }}}}</text>")[0].piece.front) == ["True"]
