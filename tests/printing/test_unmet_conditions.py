"""A design that looks for a value, when the sheet changes under it."""

import pytest

from tests.project.designer import designed, set_cells
from tests.support import cardgen, write

ROWS = [["Name", "Type"], ["Toast", "Mishap"], ["Tea", "Drink"]]
FRONT = """<card><text height="9" field="Name"/><text y="10" height="9" field="Type"/>
ASKING</card>"""


@pytest.mark.parametrize(
    "asking",
    [
        '{% if card["Type"] == "mishap" %}<text y="30" height="9">Oh dear</text>{% endif %}',
        "{% if card.Type in ['mishap'] %}<box y='30' height='9' fill='red'/>{% endif %}",
        """<box y="30" height="9" fill='{{ {"mishap": "red"}.get(card.Type, "gold") }}'/>""",
    ],
)
def test_a_value_that_was_renamed_is_pointed_out_until_the_design_follows(asking):
    front = FRONT.replace("ASKING", asking)
    designed(ROWS)
    write("layouts/pool/beasts-front.xml", front)
    assert cardgen("build", "--json").problems == []
    set_cells("Beasts", B2="Oops")
    for _ in range(2):
        [problem] = cardgen("build", "--json").problems
        assert 'no card\'s Type is "mishap"' in problem["message"] and problem["line"] == 2
    write("layouts/pool/beasts-front.xml", front.replace("mishap", "Oops"))
    assert cardgen("build", "--json").problems == []
