"""A playtest file whose game has a correction, an Undo, a Redo and a changed note still opens."""

import json
from pathlib import Path

from tests.referee.table import Desk
from tests.support import cardgen

SAMPLE = Path(__file__).parent / "format-2.txt"


def test_its_game_opens_as_it_was_corrected():
    desk, [game] = Desk(), json.loads(SAMPLE.read_text())["games"]
    assert desk.post("/games", file=json.dumps(game)) == ""
    state = desk.ask(f"/games/{game['id']}").variables["state"]
    assert (state.round.roll, state.step) == (2, "ready")


def test_its_note_is_reported():
    [edition] = cardgen("playtests", SAMPLE, "--games", 0, "--json").json["editions"]
    assert [note["text"] for note in edition["notes"]] == ["Quick"]
