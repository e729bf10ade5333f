"""What 0.2.0 stored still opens. The Fox's value went from 3 to 9 after it was printed."""

import json
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import httpx
import pytest

from tests.referee.table import Desk
from tests.support import cardgen, serving, text_of

HAND = ["CG1ICOZ2ZZE3GBZ4", "CG1JEMUBXZGYOAWV", "CG1XJ3K5VAQXY2KV"]


@pytest.fixture(autouse=True)
def stored(folder):
    shutil.copytree(Path(__file__).parent / "format-2", folder, dirs_exist_ok=True)
    Path("dot-cardgen").rename(".cardgen")


def test_printed_codes_score_from_the_record_or_from_the_pdf_alone():
    assert cardgen("score", *HAND, "--json").json["hands"][0]["total"] == 12
    shutil.rmtree(".cardgen")
    shutil.rmtree("spreadsheets")
    assert (
        cardgen("score", *HAND, "--cards", "beasts.pdf", "--json").json["hands"][0]["total"] == 12
    )


@pytest.mark.parametrize("since", ["NKHM3Y", "beasts.pdf"])
def test_only_the_edited_card_has_changed(since):
    result = cardgen("build", "--changed-since", since, "--deck", "Beasts", "--json")
    [changes] = result.json["changes"]
    assert [name[:3] for name in changes["play_differently"]] == ["Fox", "Fox"]
    assert (changes["look_different"], changes["new"], result.problems) == ([], [], [])


def test_the_rulebook_keywords_and_translation():
    result = cardgen("build", "--language", "de", "--json")
    kit = text_of(result.files["kit"]["path"])
    assert result.errors == [] and "Deal 2 cards" in kit and "Fuchs" in kit and "**" not in kit


def test_a_saved_game_and_its_notes():
    with serving("referee") as server:
        assert "North" in httpx.get(f"{server.root}/games/fce660bbdc22").text
    [edition] = cardgen("playtests", "--games", 0, "--json").json["editions"]
    assert (edition["games"], len(edition["notes"])) == (1, 1)


def test_moves_that_were_taken_back_can_still_be_redone():
    with closing(sqlite3.connect(".cardgen/referee.sqlite")) as database, database:
        [(number, moves)] = database.execute("SELECT max(number), moves FROM turns")
        database.execute("DELETE FROM turns WHERE number = ?", (number,))
        database.execute("UPDATE games SET undone = ?", (json.dumps([moves]),))
    desk, path = Desk(), "/games/fce660bbdc22"
    assert "Took back: " in desk.html(path)
    assert desk.post(path, do="redo", version=desk.ask(f"{path}/version").text) == ""
    assert "Put back: " in desk.html(path)
