"""A layout's boxes know where they are written, what was computed, and what they read."""

from pathlib import Path

import pytest

from cardgen.layout.engine import LayoutEngine, PieceSpec
from cardgen.layout.outline import Outline
from cardgen.layout.template.tree import Container, TextBox
from cardgen.project.folder import Folder
from cardgen.sheets.table_finder import any_table
from cardgen.sheets.workbook import Workbook
from tests.layout.shapes import only_problem
from tests.support import write

PARTS = """{% macro badge(word) -%}
  <circle fill="gold"><text>{{ word }}</text></circle>
{%- endmacro %}"""
FRONT = """{% import "parts.xml" as parts %}{% set wide = card.Cost * 9 %}
{# <box> in a comment #}
<card>
  <box x="2" width="{{ wide }}" fill='{{ "red" if card["Hit Points"] > 1 else "blue" }}'>
    <text field="Name" {% if low_ink %}size="8"{% endif %}/>
    <text>Costs {{ card.Cost }}</text>
  </box>
  {{ parts.badge("new") }}
</card>"""


def written(box, span=None):
    start, end = span or box.source.tag.span
    return box.source.file.text[start:end]


def roots():
    write("layouts/parts.xml", PARTS), write("layouts/front.xml", FRONT)
    sheet = Workbook(write("a.csv", "Name,Cost,Hit Points\nAnt,2,3\nBee,1,3")).sheet("a")
    engine = LayoutEngine(Folder(Path.cwd()).layouts(), low_ink=True)
    spec = PieceSpec("front.xml", None, Outline(63, 88))
    return [engine.boxes(spec, row).front.root for row in any_table(sheet).rows]


def test_boxes_know_their_place_in_the_file():
    card = roots()[0]
    box, badge = card.content
    name, cost = box.content
    assert (type(box), type(name), box.place.width, box.paint.fill) == (
        Container,
        TextBox,
        18,
        "red",
    )
    assert written(card) == FRONT[FRONT.index("<card>") :]
    assert written(cost) == "<text>Costs {{ card.Cost }}</text>"
    assert written(box, box.source.tag.attributes["width"]) == "{{ wide }}"
    assert written(badge) == '<circle fill="gold"><text>{{ word }}</text></circle>'
    assert [str(each.source.place) for each in (cost, badge)] == [
        "layouts/front.xml, line 6",
        "layouts/parts.xml, line 2",
    ]


def test_boxes_know_what_was_computed_and_which_cells_they_read():
    box, badge = roots()[0].content
    name, cost = box.content
    assert [(each.source.tag.computed, each.columns) for each in (box, name, cost, badge)] == [
        ({"width", "fill"}, {"Cost", "Hit Points"}),
        ({"size"}, {"Name"}),
        (set(), {"Cost"}),
        (set(), set()),
    ]


def test_equal_boxes_are_one_object():
    (ant, ants_badge), (bee, bees_badge) = (root.content for root in roots())
    assert ants_badge is bees_badge and ant.content[0] is bee.content[0] and ant is not bee


@pytest.mark.parametrize("attribute", ["width", "fill"])
def test_a_cell_that_does_not_suit_an_attribute_is_named(lay, attribute):
    problem = only_problem(lay(f'<box {attribute}="{{{{ card.Cost }}}}"/>', Cost="X"))
    assert "Deck!B2" in problem and "front.xml, line 2" in problem
    typed = only_problem(lay(f'<box x="{{{{ card.Cost }}}}" {attribute}="X"/>', Cost=1))
    assert "Deck!" not in typed
