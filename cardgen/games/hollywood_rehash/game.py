"""Hollywood Rehash, as the one object that the rest of cardgen takes."""

from collections.abc import Iterable
from typing import TYPE_CHECKING

from cardgen.balance.bots import Bots, SimulationOptions
from cardgen.games.hollywood_rehash.pages.game import PAGES
from cardgen.games.hollywood_rehash.rules.cards import (
    EVENT_ORDERS,
    NAME,
    PLAYERS,
    SEASONS,
    Settings,
)
from cardgen.games.hollywood_rehash.rules.saved import RULES
from cardgen.games.hollywood_rehash.scoring import SCORING
from cardgen.play.detected_code import CardEdges
from cardgen.play.game import WHOLE_PAGE, FewerPlayers, Game, GameDeck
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
    from cardgen.games.hollywood_rehash.workbook import read_decks

    read_decks(reader)


def _simulate(game: "GameData", options: SimulationOptions, runner: "Runner") -> "BalanceReport":
    from cardgen.games.hollywood_rehash.bots.experiments import simulate

    return simulate(game, options, runner)


def _shares(game: "GameData", players: int) -> "Iterable[Share]":
    from cardgen.games.hollywood_rehash.fewer_players import shares

    return shares(game, players)


def _cards(name: str, layout: str) -> GameDeck:
    front, back = f"{NAME}/{layout}-front.xml", f"{NAME}/{layout}-back.xml"
    return GameDeck(name, name.title(), front, back, edges=_EDGES)


GAME = Game(
    NAME,
    decks=(
        _cards("talent", "talent"),
        _cards("scripts", "script"),
        _cards("twists", "twist"),
        _cards("events", "event"),
        GameDeck("rules", "", f"{NAME}/rules-front.xml", f"{NAME}/rules-back.xml", WHOLE_PAGE),
    ),
    settings=settings_from(
        Settings()._asdict(),
        most_fives=range(100),
        hand_size=range(len(SEASONS), 21),
        pool_size=range(1, 21),
        nomination_above=range(1000),
        draft_order=("fixed", "rotate"),
        event_order=EVENT_ORDERS,
        allow_repeated_genre=bool,
        score_as_finished=bool,
        name_your_own_films=bool,
        free_cast_size=bool,
    ),
    read=_read,
    score=SCORING,
    rules=RULES,
    pages=PAGES,
    bots=Bots(_simulate, PLAYERS, usual_games=4000),
    fewer_players=FewerPlayers(PLAYERS, _shares),
    has_box=True,
    players=PLAYERS,
    time="about 10 minutes a player",
)
