"""What the referee needs to know about a game, beyond its rules."""

from collections.abc import Callable, Container, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Generic, NamedTuple

from cardgen.play.card_index import CardIndex
from cardgen.play.game import AnyGame
from cardgen.play.printing import CodedCard
from cardgen.play.rules import Move, Replay, Rules, Setup, State
from cardgen.referee.context import Route
from cardgen.referee.host import Storage
from cardgen.referee.request import Request
from cardgen.referee.views import Sheets

EFFECT_ON_WINNING = "Effect on winning"


class Summary(NamedTuple):
    players: str
    result: str
    """Empty until the game is over."""


class CardKind(NamedTuple):
    name: str = ""
    color: str = "blue"


class CardResult(NamedTuple):
    piece: str
    name: str
    outcome: float
    """Its holder's share of the win less a fair share, unless the game has its own measure."""


class ScorePage(NamedTuple):
    """A page that scores cards outside any game."""

    label: str
    route: Route


@dataclass(frozen=True)
class GamePages(Generic[State, Move]):
    folder: Path
    """Holds templates/new.html and templates/game.html, and may hold static/pages.css."""
    set_up: Callable[[Request, CardIndex], Setup]
    """From the form of new.html. Without `settings`, it gets the printed ones."""
    moves: Callable[[Request, State, CardIndex], Sequence[Move]]
    """The moves that one tap makes."""
    summary: Callable[[State], Summary]
    view: Callable[[Request, State, CardIndex], Mapping[str, object]] = lambda *_: {}
    """What game.html needs beside `game` and `state`."""
    export: Callable[[Replay[State, Move]], Sheets] = lambda _: {}
    card_kind: Callable[[CodedCard], CardKind] = lambda _: CardKind()
    """How a search lists a card."""
    places: Callable[[State], Mapping[str, str]] = lambda _: {}
    """Where each piece is that can't be played again, such as "in North's hand"."""
    describe: Callable[[State, Move], str] = lambda _, move: type(move).__name__
    """A move as the list of moves and Undo say it, given the state before it. Empty hides it."""
    played_card: Callable[[CodedCard], object] | None = None
    """A card as moves hold it, with a `piece` and a `label`. With this, one can be replaced."""
    typed_card: Callable[[CodedCard, CardIndex, int], object | None] = lambda *_: None
    """Any copy of a card, where copies are alike. The number makes its `piece` unique."""
    superseded: Callable[[Sequence[Move]], Container[int]] = lambda _: ()
    """The indexes of those moves whose cards no longer count, and so can't be corrected."""
    card_results: Callable[[State], Iterable[CardResult]] = lambda _: ()
    """How each card did in a game so far, for the playtest report."""
    card_measure: str = EFFECT_ON_WINNING
    """Any other is shown as a rate."""
    copies_are_alike: bool = False
    """Whether a search lists only one copy of each card."""
    unshown_settings: Sequence[str] = ()
    """Those that have nothing to do with play at a table."""
    secret_decks: Mapping[str, str] = field(default_factory=dict)
    """Decks whose cards are found by ID alone, and what such a card is called."""
    score_page: ScorePage | None = None
    routes: Mapping[str, Route] = field(default_factory=dict)
    """More pages under /games/ID/, by regular expression."""
    upgrades: Mapping[int, Callable[[Storage], None]] = field(default_factory=dict)
    """What to do to its saved data, on the way to each version of the storage."""


class RulesAndPages(NamedTuple):
    rules: Rules[object, object]
    pages: GamePages[object, object]


def rules_and_pages(game: AnyGame) -> RulesAndPages:
    assert game.rules and game.pages, "a referee is given only the games that have both"
    return RulesAndPages(game.rules, game.pages)
