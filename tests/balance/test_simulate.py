import os
import random
import re
import signal
import subprocess
import sys
import time
from contextlib import suppress
from functools import partial
from pathlib import Path

import pytest

from cardgen.balance.statistics import Tally
from tests.support import CLUES, COMMAND, REHASH, Book, cardgen, write_book


def simulated(*arguments, games=1000, side=0):
    result = cardgen("simulate", *arguments, "--games", games, "--side-games", side, "--json")
    assert result.status == 0
    return result.json


def named(study):
    return {card["name"]: card["verdict"] for card in study["cards"] if card["verdict"]}


def give(book, name, values):
    for cell, value in zip(
        book["Talent"][book.cell("Talent", name, "Name").row][4:], values, strict=True
    ):
        cell.value = value
    book.save()


def test_a_planted_overpowered_card_and_a_useless_one_are_both_named():
    book = Book()
    give(book, "Tom Hanks", [4, 4, 4, 4, 5, 4, 4, 4, 4, 4, 5, 4])
    give(book, "Ang Lee", [1] * 12)
    study = simulated("--players", 2)
    assert named(study) == {"Tom Hanks": "strong", "Ang Lee": "weak"}
    assert [(f["text"].partition(":")[0], f["cells"]) for f in study["findings"][:2]] == [
        ("Tom Hanks is too strong", ["E17:P17"]),
        ("Ang Lee is too weak", ["E98:P98"]),
    ]
    assert study["findings"][0]["is_edit"] and "same seeds" in study["findings"][0]["text"]


def test_identical_cards_are_not_named():
    book = Book()
    # Every season is then a tie, for which cards are drawn until none is left.
    for row in range(109, 1, -2):
        book["Talent"].delete_rows(row)
    for row in book["Talent"].iter_rows(min_row=2, min_col=5):
        for cell in row:
            cell.value = 3
    study = simulated(book.save().path, "--players", 2, games=500)
    assert named(study) == {}
    assert [genre for genre in study["genres"] if genre["verdict"]] == []


def test_skill_pays_and_the_report_is_one_file_in_which_names_stay_text():
    Book().set("Talent", "Tom Hanks", "Name", "<script>$x^$</script>")
    study = simulated("--players", 3, games=60, side=60)
    figures = {name: figure["value_interval"] for name, figure in study["figures"].items()}
    assert figures["expert_beats_random"][0] > 0.85 and figures["casual_beats_random"][0] > 0.7
    assert figures["expert_beats_casual"][0] > 0.5
    assert [(table["players"], table["order"]) for table in study["tables"]] == [
        (n, order) for n in range(2, 7) for order in ("fixed", "rotate")
    ]
    assert all(
        sum(seat["win_rate"] for seat in table["seats"]) == pytest.approx(1)
        for table in study["tables"]
    )
    html = Path(study["report"]).read_text("utf-8")
    assert (
        "<script" not in html and "&lt;script&gt;" in html and "What the bots can’t model" in html
    )
    assert {source[:18] for source in re.findall('(?:src|href)="([^"]*)', html)} == {
        "data:image/svg+xml"
    }


def test_the_same_seed_gives_the_same_numbers_on_any_count_of_cores():
    one, three, other = (
        simulated("--players", 2, "--jobs", jobs, "--seed", seed, games=260)
        for jobs, seed in ((1, 7), (3, 7), (2, 8))
    )
    assert one == three
    assert one["seats"] != other["seats"]


@pytest.mark.parametrize(
    "setting",
    ["Allow Repeated Genre", "Score As Finished", "Name Your Own Films", "Free Cast Size"],
)
def test_each_setting_changes_the_games(setting):
    book = Book()
    book.set("Game", setting, "Value", "yes")
    study = simulated(book.path, "--against", REHASH, "--players", 2, games=30, side=4)
    if setting != "Score As Finished":  # an expert knows the totals anyway
        assert study["film_scores"] != study["against"]["film_scores"]
    assert sum(study["film_scores"].values()) == 30 * 2 * 3
    for each in (study, study["against"]):
        assert (each["rules"], each["games"], each["seed"]) == ("hollywood-rehash", 30, 1)


def test_against_finds_a_real_difference_and_none_where_there_is_none():
    book = Book(CLUES)
    assert simulated(book.path, "--against", CLUES, games=200)["findings"][0]["text"].startswith(
        "Nothing differs"
    )
    book.set("Game", "Chips Per Card", "Value", 3)
    study = simulated(book.path, "--against", CLUES, games=200)
    turns = next(each for each in study["against"]["differences"] if each["figure"] == "turns")
    assert turns["is_real"] and turns["difference"] < -10


def test_reel_clues_follows_the_stated_rates():
    sharp, slow = (
        simulated("reel-clues", "--players", 3, "--rates", rates, games=200)
        for rates in ("1,1,1,1,1", "30%,30%,30%,30%,30%")
    )
    assert (
        sharp["figures"]["turns"]["value_interval"][1]
        < slow["figures"]["turns"]["value_interval"][0]
    )
    assert sharp["figures"]["winner_bought"]["value"] > 5
    assert sum(seat["win_rate"] for seat in sharp["seats"]) == pytest.approx(1)


def test_what_cannot_be_simulated_is_refused():
    plain = write_book("a.xlsx", Deck=[["Name"], ["Imp"]])
    assert "compares bots' games" in cardgen("simulate", plain, "--against", plain).err
    assert (
        "hardly ever ends"
        in cardgen(
            "simulate", "reel-clues", "--rates", "0,0,0,0,0", "--steal-rate", 0, "--games", 9
        ).err
    )
    assert "2 to 4 teams" in cardgen("simulate", "reel-clues", "--players", 5).err
    book = Book().keep("Scripts", 12)
    assert "too small for 3" in cardgen("simulate", "--players", 3).err
    cell = book.set("Talent", 2, "War", 9)
    assert cardgen("simulate", "--json").places == [cell]


def test_one_game_gives_a_report_that_claims_nothing():
    assert named(simulated(games=1, side=1)) == {}


def test_intervals_hold_the_truth_even_when_a_games_cases_go_together():
    rng, held = random.Random(1), 0
    for _ in range(1500):
        tally = Tally()
        for _ in range(100):
            outcome = rng.random() < 0.3
            for _ in range(6):
                tally.add("won", outcome)
            tally.end_game()
        held += tally.rate("won").low < 0.3 < tally.rate("won").high
    assert 0.92 < held / 1500 < 0.98


def children_of(parent):
    count = 0
    for status in Path("/proc").glob("[0-9]*/status"):
        with suppress(OSError):  # That process has ended.
            count += f"\nPPid:\t{parent}\n" in status.read_text(errors="replace")
    return count


@pytest.mark.skipif(sys.platform != "linux", reason="reads /proc")
def test_ctrl_c_stops_the_games_that_are_still_to_play():
    command = [*COMMAND, "simulate", "hollywood-rehash", "--games", "1000000", "--jobs", "2"]
    # A shell has its background jobs ignore Ctrl-C, and their children inherit that.
    heed_ctrl_c = partial(signal.signal, signal.SIGINT, signal.SIG_DFL)
    with subprocess.Popen(
        command, stderr=subprocess.PIPE, start_new_session=True, preexec_fn=heed_ctrl_c
    ) as process:
        try:
            # Besides the two that play, one looks after their locks.
            while children_of(process.pid) < 3:
                time.sleep(0.05)
            process.send_signal(signal.SIGINT)
            # A million games would take a quarter of an hour.
            assert b"Traceback" not in process.communicate(timeout=120)[1]
            assert process.returncode == 130
        finally:
            with suppress(ProcessLookupError):
                os.killpg(process.pid, signal.SIGKILL)
