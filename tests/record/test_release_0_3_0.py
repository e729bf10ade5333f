"""A project as 0.3.0 stored it still opens. The Eel's Points went from 5 to 6 after v1."""

import shutil
from pathlib import Path

import pytest

from cardgen.app import user_data
from tests.project.designer import total
from tests.referee.table import Desk
from tests.support import cardgen, text_of

SAMPLE = Path(__file__).parent / "release-0.3.0"
CRAB, EEL = "CG1AQN57IB64NMQA", "CG1WP3VKNFBV7ZYD"
GAME = "/games/000000000001"


@pytest.fixture(autouse=True)
def stored(folder):
    shutil.copytree(SAMPLE, folder, dirs_exist_ok=True)
    Path("dot-cardgen").rename(".cardgen")


@pytest.mark.parametrize("since", ["v1", "kit.pdf"])
def test_its_design_its_settings_and_its_edition(since):
    result = cardgen("build", "--changed-since", since, "--json")
    lines = [line for deck in result.json["changes"] for line in deck["words"]["lines"]]
    assert (result.problems, lines) == ([], ["Eel: Points 5 → 6"])
    patch = text_of(result.files["kit"]["path"]).lower()
    assert "reef run" in patch and "range 2" in patch


def test_its_printed_codes_score_as_printed():
    assert total(CRAB, EEL) == 8
    shutil.rmtree(".cardgen")
    assert total(CRAB, EEL, "--cards", "kit.pdf") == 8


@pytest.mark.parametrize("is_from_the_file", [False, True])
def test_its_game_has_its_hand_and_its_undo(is_from_the_file):
    if is_from_the_file:
        Path(".cardgen/referee.sqlite").unlink()
        assert Desk().post("/games", file=Path("sent.game.txt").read_text()) == ""
    shown = Desk().ask(GAME).variables
    cards = [card.name for entry in shown["entries"] for card in entry.cards]
    assert (cards, list(shown["state"].hand)) == (["Crab", "Eel"], [])
    assert "Redo" in Desk().html(GAME)


def test_the_apps_recent_projects(folder, monkeypatch):
    monkeypatch.setattr(user_data, "_path", lambda: folder / "app.json")
    assert user_data.read().recent == ["Reef"]
