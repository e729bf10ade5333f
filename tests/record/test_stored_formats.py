"""What version 1 stored still opens. The sample's sheet was edited after its cards were printed."""

import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import httpx
import pytest

from tests.support import cardgen, serving, text_of

FILM = ["CG1JYONONKOFKOY4", "CG1THJON6U5GLJQN", "CG1V6TXRKLNJFQK2", "CG1JBL64JHTLXK2T"]
FILM += ["CG1BIINUAZAAFOII", "CG1NG24QMNQ7VCTG", "CG1QCUEQPGZFDOQM"]


@pytest.fixture(autouse=True)
def stored(folder):
    shutil.copytree(Path(__file__).parent / "format-1", folder, dirs_exist_ok=True)
    Path("dot-cardgen").rename(".cardgen")


def score(*more):
    [film] = cardgen("score", *FILM, *more, "--json").json["films"]
    return film["total"], film["nominated"]


def test_printed_codes_score_from_the_record():
    assert score() == (37, True)


def test_printed_codes_score_from_the_pdf_and_the_unchanged_rows():
    shutil.rmtree(".cardgen")
    assert score("--cards", "talent.pdf") == (37, True)


@pytest.mark.parametrize("since", ["MFFI7P", "talent.pdf"])
def test_the_workbook_layout_settings_and_editions(since):
    result = cardgen("build", "--changed-since", since, "--deck", "talent", "--json")
    assert [name[:10] for name in result.json["changes"][0]["play_differently"]] == ["Stand-in 8"]
    [changes], (*usual, notice) = result.json["changes"], result.problems
    assert (changes["look_different"], changes["new"], len(changes["pull"])) == ([], [], 1)
    assert "only look different" in notice["message"]
    edition = result.files["talent"]["edition"]
    assert edition in notice["hint"]
    again = cardgen("build", "--changed-since", edition, "--deck", "talent", "--json")
    assert again.problems == usual
    assert "Luck" in text_of(cardgen("build", "--json").files["events"]["path"])


def test_saved_games():
    with closing(sqlite3.connect(".cardgen/referee.sqlite")) as database:
        games = [game for (game,) in database.execute("SELECT id FROM games ORDER BY started")]
    with serving("referee") as server:
        pages = [httpx.get(f"{server.root}/games/{game}").text for game in games]
        studio = httpx.get(f"{server.root}/games/{games[1]}/studios/1").text
    assert "North wins" in pages[0] and "Too many ties" in pages[0]
    assert "share the win" in pages[1] and "Film 5" in studio
    assert "Blue’s turn" in pages[2] and "Needs 1 actor, 1 director" in pages[2]


def test_a_newer_or_damaged_record_is_refused_and_left_alone():
    record = Path(".cardgen/records.sqlite")
    with closing(sqlite3.connect(record)) as database:
        database.execute("PRAGMA user_version = 99")
    assert "newer cardgen" in cardgen("editions").err
    record.write_text("damaged " * 100)
    result = cardgen("build")
    assert (result.status, "move it aside" in result.err) == (1, True)
    assert record.read_text() == "damaged " * 100 and not Path("output").exists()


def test_a_studio_that_was_not_yet_confirmed_keeps_its_cards():
    with closing(sqlite3.connect(".cardgen/referee.sqlite")) as database, database:
        [(game,)] = database.execute("SELECT id FROM games ORDER BY started LIMIT 1 OFFSET 1")
        database.execute("DELETE FROM turns WHERE game = ? AND number > 0", (game,))
    with serving("referee") as server:
        first, second = (httpx.get(f"{server.root}/games/{game}/studios/{n}").text for n in (0, 1))
    assert "This studio is confirmed" in first
    assert "Film 5" in second and "then confirm them" in second


def test_reading_an_old_record_leaves_it_as_it_is():
    before = Path(".cardgen/records.sqlite").read_bytes()
    assert score() == (37, True)
    assert Path(".cardgen/records.sqlite").read_bytes() == before
