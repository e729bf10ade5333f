"""Finding the workbook to study."""

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import NamedTuple

from cardgen.balance.bots import Bots
from cardgen.decks.model import GameData
from cardgen.decks.workbook import rules_to_play
from cardgen.problems import has_errors


class Playable(NamedTuple):
    path: Path
    game: GameData
    bots: Bots | None


def bots_for(game: GameData) -> Bots | None:
    rules = rules_to_play(game)
    return rules.bots if rules else None


def first_playable(paths: Sequence[Path], read: Callable[[Path], GameData]) -> Playable:
    """The first that bots can play, or that is too broken to tell; or else the first."""
    found = []
    for path in paths:
        game = read(path)
        found.append(Playable(path, game, bots_for(game)))
        if found[-1].bots or (not game.decks and has_errors(game.problems)):
            return found[-1]
    return found[0]
