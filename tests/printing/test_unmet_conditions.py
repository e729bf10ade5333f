"""A design's Show only if, when the sheet changes under it."""

from tests.project.designer import designed, set_cells
from tests.support import cardgen, write

ROWS = [["Name", "Type"], ["Toast", "Mishap"], ["Tea", "Drink"]]
FRONT = """<card><text height="9" field="Name"/><text y="10" height="9" field="Type"/>
{% if card["Type"] == "mishap" %}<text y="30" height="9">Oh dear</text>{% endif %}</card>"""


def test_a_value_that_was_renamed_is_pointed_out_until_the_design_follows():
    designed(ROWS)
    write("layouts/pool/beasts-front.xml", FRONT)
    assert cardgen("build", "--json").problems == []
    set_cells("Beasts", B2="Oops")
    for _ in range(2):
        [problem] = cardgen("build", "--json").problems
        assert 'no card\'s Type is "mishap"' in problem["message"] and problem["line"] == 2
    write("layouts/pool/beasts-front.xml", FRONT.replace("mishap", "Oops"))
    assert cardgen("build", "--json").problems == []
