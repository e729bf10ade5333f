"""A game in another package works with no change to cardgen, and cardgen names no game."""

import os
import re
import shutil
import subprocess
import tomllib
from pathlib import Path

import httpx
import openpyxl
import pytest

from cardgen.record.records import Records
from cardgen.registry import installed_games
from tests import photos
from tests.support import COMMAND, ROOT, WANDA, Result, serving, write

EXAMPLE = ROOT / "tests" / "example_game"


def install(folder, games):
    """As pip leaves a package that is installed for editing."""
    lines = "".join(f"{name} = {target}\n" for name, target in games.items())
    write(folder / "orchard-1.0.dist-info/METADATA", "Name: orchard\nVersion: 1.0\n")
    write(folder / "orchard-1.0.dist-info/entry_points.txt", f"[cardgen.games]\n{lines}")


@pytest.fixture
def site(tmp_path_factory, monkeypatch):
    folder = tmp_path_factory.mktemp("site")
    project = tomllib.loads((EXAMPLE / "pyproject.toml").read_text("utf-8"))["project"]
    install(folder, project["entry-points"]["cardgen.games"])
    monkeypatch.setenv("PYTHONPATH", os.pathsep.join(map(str, (folder, EXAMPLE))))
    return folder


def run(*arguments):
    done = subprocess.run([*COMMAND, *arguments], capture_output=True, encoding="utf-8")
    return Result(done.returncode, done.stdout, done.stderr)


def test_the_example_game_is_checked_printed_scored_refereed_and_simulated(site):
    assert run("init", ".", "--game", "orchard").status == 0
    shutil.rmtree("layouts")
    built = run("build", "--json")
    assert (built.problems, built.files["fruit"]["cards"]) == ([], 11)

    codes = codes_in_record()
    cut = photos.cut_out(Path(built.files["fruit"]["path"]))
    Path("hand.jpg").write_bytes(photos.photo([[cut[codes["Apple"]], cut[codes["Plum"]]]]))
    assert run("score", "hand.jpg", "pear", "--json").json["hands"] == [{"total": 10}]

    with serving("referee", program=COMMAND) as server, httpx.Client(base_url=server.root) as phone:
        assert 'href="/new/orchard"' in phone.get("/").text
        game = phone.post("/new/orchard", data={"nonce": "0" * 12, "player": ["East", "West"]})
        path = game.headers["location"]
        taps = [(0, "Quince"), (1, "Quince"), (1, "Plum"), (2, "Pear")]
        answers = [phone.post(path, data={"version": n, "code": codes[name]}) for n, name in taps]
        assert [answer.status_code for answer in answers] == [303, 422, 303, 303]
        assert "That fruit has been picked" in answers[1].text
        assert "East won" in phone.get(path).text and "East won" in phone.get("/games").text
        assert phone.get(f"{path}/export.xlsx").content.startswith(b"PK")

    first_wins = run("simulate", "--games", "400", "--json").json["figures"]["first_wins"]
    assert 0.5 < first_wins["value"] < 0.8

    book = openpyxl.load_workbook("spreadsheets/orchard.xlsx")
    book["Fruit"]["B3"] = 12
    book.save("spreadsheets/orchard.xlsx")
    assert run("check", "--json").places == ["Fruit!B3"]


def codes_in_record():
    return {card.name: card.code for card in Records(Path(".cardgen")).cards("orchard")}


@pytest.mark.parametrize(
    ("change", "words"),
    [
        ("nonsense", "broken.py, line 3"),
        ("name='Orchard'", 'its own name is "Orchard"'),
        ("score=print", "must be a Scoring"),
        ("settings={'target': 3}", "must be a Setting"),
        ("rules=None", "pages, but no rules"),
    ],
)
def test_a_game_that_will_not_load_says_why_and_stops_nothing_else(site, change, words):
    imports = "from dataclasses import replace\nfrom orchard.game import GAME\n"
    write(site / "broken.py", f"{imports}GAME = replace(GAME, {change})")
    install(site, {"orchard": "broken:GAME"})
    assert "total" in run("score", *WANDA, "--json").json["films"][0]
    result = run("init", "mine", "--game", "orchard")
    assert (result.status, "orchard can't be loaded" in result.err) == (1, True)
    assert words in result.err


def test_a_game_cannot_take_over_one_of_cardgens_options(site):
    lines = [
        "from dataclasses import replace",
        "from cardgen.play.options import Option",
        "from orchard.game import GAME",
        "bots = GAME.bots._replace(options=[Option('games', 'N', '', int)])",
        "GAME = replace(GAME, bots=bots)",
    ]
    write(site / "greedy.py", "\n".join(lines))
    install(site, {"orchard": "greedy:GAME"})
    result = run("simulate", EXAMPLE / "orchard/spreadsheets/orchard.xlsx", "--games", "30")
    assert "30 games" in result.out and "can't have an option --games" in result.err


def test_nothing_outside_a_games_package_names_it():
    words = "|".join(name.replace("-", ".?") for name in installed_games())
    shared = [
        path
        for path in (ROOT / "cardgen").rglob("*")
        if path.suffix in (".py", ".html", ".js", ".css", ".toml", ".xml")
        and not path.is_relative_to(ROOT / "cardgen" / "games")
    ]
    named = [p for p in shared if re.search(rf"{words}|\bfilms?\b", p.read_text("utf-8"), re.I)]
    assert len(shared) > 100 and named == []
