"""Finding a workbook that bots can play."""

from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from cardgen.balance.bots import Bots
from cardgen.decks.model import GameData
from cardgen.decks.workbook import DeckOptions
from cardgen.names import listed
from cardgen.problems import Place, ProblemError, has_errors
from cardgen.project.workbooks import read_workbook
from cardgen.registry import installed_games


class Playable(NamedTuple):
    path: Path
    game: GameData
    bots: Bots | None
    """None for a workbook that is too broken to tell."""


def first_playable(paths: Sequence[Path], deck_options: DeckOptions) -> Playable:
    bots = {name: game.bots for name, game in installed_games().items() if game.bots}
    for path in paths:
        game = read_workbook(path, (), deck_options)
        if game.rules in bots or (not game.decks and has_errors(game.problems)):
            return Playable(path, game, bots.get(game.rules))
    raise ProblemError(
        f"bots can play only {listed(bots)}",
        Place(str(paths[0])),
        "name a workbook whose Game sheet has one of those as its Rules",
    )
