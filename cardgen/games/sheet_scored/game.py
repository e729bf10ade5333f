"""The game that any workbook becomes by having Play Columns."""

from pathlib import Path
from typing import TYPE_CHECKING

from cardgen.balance.bots import Bots, SimulationOptions
from cardgen.games.sheet_scored.pages.game import PAGES
from cardgen.games.sheet_scored.rules import PLAYERS, RULES
from cardgen.games.sheet_scored.scorer import NAME, SETTING
from cardgen.games.sheet_scored.scoring import score
from cardgen.play.game import WHOLE_PAGE, Game, GameDeck
from cardgen.play.scoring import Scoring
from cardgen.play.settings import Setting

if TYPE_CHECKING:
    from cardgen.balance.report import BalanceReport
    from cardgen.balance.runner import Runner
    from cardgen.decks.model import GameData
    from cardgen.decks.workbook_reader import WorkbookReader


# Imported when they are used, since a phone needs neither.
def _read(reader: "WorkbookReader") -> None:
    from cardgen.games.sheet_scored.workbook import read

    read(reader)


def _simulate(game: "GameData", options: SimulationOptions, runner: "Runner") -> "BalanceReport":
    from cardgen.games.sheet_scored.bots.experiments import simulate

    return simulate(game, options, runner)


GAME = Game(
    NAME,
    decks=[GameDeck("scoring", "", f"{NAME}/scoring.xml", None, WHOLE_PAGE)],
    settings={
        "rounds": Setting(0, range(100)),
        "hand_size": Setting(7, range(1, 31)),
        "lowest_wins": Setting(False, bool),
        "how_to_play": Setting("", str),
        SETTING: Setting("", str),
    },
    read=_read,
    score=Scoring(score, takes_rivals=True),
    rules=RULES,
    pages=PAGES,
    bots=Bots(_simulate, PLAYERS, usual_games=500),
    folder=Path(__file__).parent,
    rules_deck="scoring",
    is_for_any_workbook=True,
)
