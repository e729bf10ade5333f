"""From a workbook to its study."""

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import NamedTuple

from cardgen.balance.clues.questions import study_clues
from cardgen.balance.plan import Plan
from cardgen.balance.rehash.questions import study_rehash
from cardgen.balance.running import Runner
from cardgen.balance.study import Study
from cardgen.games.hollywood_rehash.cards import RULES as REHASH
from cardgen.games.model import Game
from cardgen.games.reading import DeckOptions
from cardgen.games.reel_clues.state import RULES as CLUES
from cardgen.names import listed
from cardgen.problems import Place, ProblemError, has_errors
from cardgen.project.reading import read_workbook

_STUDIES: dict[str, Callable[[Game, Plan, Runner], Study]] = {
    REHASH: study_rehash,
    CLUES: study_clues,
}


class Playable(NamedTuple):
    path: Path
    game: Game


def playable(paths: Sequence[Path], options: DeckOptions) -> Playable:
    """The first of these workbooks that bots can play, or that is too broken to tell."""
    for path in paths:
        game = read_workbook(path, (), options)
        if game.rules in _STUDIES or (not game.decks and has_errors(game.problems)):
            return Playable(path, game)
    raise ProblemError(
        f"bots can play only {listed(_STUDIES)}",
        Place(str(paths[0])),
        "name a workbook whose Game sheet has one of those as its Rules",
    )


def study(game: Game, plan: Plan, runner: Runner) -> Study:
    return _STUDIES[game.rules](game, plan, runner)
