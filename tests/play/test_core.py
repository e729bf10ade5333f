"""What a browser will need to run: no I/O, and nothing but the standard library."""

import subprocess
import sys
from typing import get_args

import pytest

from cardgen.games.hollywood_rehash.rules import moves as rehash_moves
from cardgen.games.reel_clues.rules import moves as clues_moves
from cardgen.play.card_index import CardIndex, RecordedCards
from cardgen.play.detected_code import DetectedCode, Scan
from cardgen.play.photo_cards import cards_in
from cardgen.problems import merge_problems
from cardgen.registry import load_game
from tests.support import ROOT


def test_play_the_referees_pages_and_both_games_load_without_any_package():
    modules = [f"cardgen.play.{path.stem}" for path in (ROOT / "cardgen/play").glob("[a-z]*.py")]
    modules += ["cardgen.referee.router"]
    modules += [f"cardgen.games.{name}.game" for name in ("hollywood_rehash", "reel_clues")]
    # -S leaves out site-packages.
    command = [sys.executable, "-S", "-c", f"import {', '.join(modules)}"]
    assert subprocess.run(command, cwd=ROOT, capture_output=True, text=True).stderr == ""


STORED = {
    "hollywood-rehash": {
        "LayFaceUp": "player season script",
        "Begin": "first",
        "Deal": "card",
        "PileEmpty": "role",
        "ForgetPool": "",
        "Pick": "player card season",
        "Leak": "twist",
        "Announce": "script title",
        "PlaceEvent": "player event target season",
        "DiscardEvent": "player",
        "LayOut": "player films unsorted missed",
        "Show": "player films",
        "Withdraw": "player",
        "Reveal": "",
        "Toss": "first",
        "Draw": "player card",
        "OutOfCards": "",
        "Talent": "piece label name role values",
        "Script": "piece label name genres",
        "Twist": "piece label name copies",
        "Event": "piece label name points",
        "Film": "script twist talent events is_face_up remake_title",
    },
    "reel-clues": {
        "Roll": "value",
        "Choose": "take",
        "DrawClue": "card",
        "ReuseClues": "",
        "SecondChance": "",
        "StartTimer": "at",
        "Answer": "at number",
        "Guess": "at title named_link",
        "Miss": "at",
        "Foul": "",
        "Trade": "team kind piece",
        "KeepChips": "team",
        "Clue": "piece label answers trio link",
    },
}


@pytest.mark.parametrize(
    ("game", "moves"), [("hollywood-rehash", rehash_moves), ("reel-clues", clues_moves)]
)
def test_every_move_is_stored_under_the_names_that_saved_games_have(game, moves):
    types = load_game(game).rules.codec.types
    assert {name: " ".join(kind._fields) for name, kind in types.items()} == STORED[game]
    assert set(get_args(moves.Move)) <= set(types.values())


def test_each_unread_code_has_a_warning_of_its_own():
    unread = [DetectedCode("", ((x, 0), (x + 9, 0), (x + 9, 9), (x, 9))) for x in (0, 20)]
    index = CardIndex(load_game("reel-clues"), [], RecordedCards(), {})
    problems = merge_problems(cards_in(Scan([], unread, (900, 900)), index).problems)
    assert sum("top left of the photo could not be read" in p.message for p in problems) == 2
