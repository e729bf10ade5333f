"""Reel Clues, as the one object that the rest of cardgen takes."""

from collections.abc import Iterable
from typing import TYPE_CHECKING

from cardgen.balance.bots import Bots, SimulationOptions
from cardgen.games.reel_clues.bots.options import RATES, STEAL_RATE
from cardgen.games.reel_clues.pages.game import PAGES
from cardgen.games.reel_clues.rules.saved import RULES
from cardgen.games.reel_clues.rules.state import NAME, TEAMS, Settings
from cardgen.play.detected_code import CardEdges
from cardgen.play.game import WHOLE_PAGE, FewerPlayers, Game, GameDeck, Size
from cardgen.play.settings import settings_from

if TYPE_CHECKING:
    from cardgen.balance.report import BalanceReport
    from cardgen.balance.runner import Runner
    from cardgen.decks.model import GameData
    from cardgen.decks.players import Share
    from cardgen.decks.workbook_reader import WorkbookReader

_EDGES = CardEdges(-2.89, -4.33, 0.73, 0.73)


# Imported when they are used, since a referee needs neither and they are slow to load.
def _read(reader: "WorkbookReader") -> None:
    from cardgen.games.reel_clues.workbook import read_decks

    read_decks(reader)


def _simulate(game: "GameData", options: SimulationOptions, runner: "Runner") -> "BalanceReport":
    from cardgen.games.reel_clues.bots.experiments import simulate

    return simulate(game, options, runner)


def _shares(game: "GameData", teams: int) -> "Iterable[Share]":
    from cardgen.games.reel_clues.fewer_players import shares

    return shares(game, teams)


def _cards(name: str, sheet: str, layout: str) -> GameDeck:
    front, back = f"{NAME}/{layout}-front.xml", f"{NAME}/{layout}-back.xml"
    return GameDeck(name, sheet, front, back, edges=_EDGES)


GAME = Game(
    NAME,
    decks=(
        _cards("clues", "Clues", "clue"),
        _cards("make-a-movie", "Make a Movie", "movie"),
        GameDeck("board", "Board", f"{NAME}/board.xml", size=Size(470.0, 345.0)),
        GameDeck("tokens", "", f"{NAME}/pieces.xml", size=WHOLE_PAGE),
        GameDeck("rules", "", f"{NAME}/rules-front.xml", f"{NAME}/rules-back.xml", WHOLE_PAGE),
    ),
    settings=settings_from(
        Settings()._asdict(),
        timer_seconds=range(1, 3601),
        steal_seconds=range(1, 601),
        chips_per_card=range(1, 31),
    ),
    read=_read,
    rules=RULES,
    pages=PAGES,
    bots=Bots(_simulate, TEAMS, (RATES, STEAL_RATE), "teams"),
    fewer_players=FewerPlayers(TEAMS, _shares, "teams"),
    has_box=True,
    players=TEAMS,
    time="about an hour",
)
