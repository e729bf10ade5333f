"""A game is one object. The build, the referee and the bots all take it."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from enum import StrEnum
from pathlib import Path
from typing import TYPE_CHECKING, Any, Generic, NamedTuple

from cardgen.play.detected_code import CardEdges
from cardgen.play.rules import Move, Rules, State
from cardgen.play.settings import Setting

if TYPE_CHECKING:
    from cardgen.balance.bots import Bots
    from cardgen.decks.model import GameData
    from cardgen.decks.players import Share
    from cardgen.decks.workbook_reader import WorkbookReader
    from cardgen.play.scoring import Scoring
    from cardgen.referee.game_pages import GamePages

CUBE = 6
"""How many faces a die has that can be folded from paper."""


class Cut(StrEnum):
    RECTANGLE = "rectangle"
    ROUND = "round"
    HEX = "hex"
    DRAWN = "drawn"
    """Its layout draws the lines to cut and fold, as for a box."""


class OnTable(StrEnum):
    """How a deck starts on an online table."""

    FACE_DOWN = "face down"
    FACE_UP = "face up"
    IN_A_BAG = "in a bag"


class Deal(NamedTuple):
    """What an online table's Deal button takes from a deck."""

    cards: int
    is_to_all: bool | None = None
    """False for a deck that is one player's own, and None where that is not said."""


class Secret(StrEnum):
    """What a site's pages keep hidden of a deck."""

    NO = "no"
    BACKS = "backs"
    YES = "yes"

    @property
    def strictness(self) -> int:
        return list(Secret).index(self)


class Size(NamedTuple):
    width: float
    height: float
    cut: Cut = Cut.RECTANGLE


POKER = Size(63.0, 88.0)
WHOLE_PAGE = Size(180.0, 245.0)
"""A page that is used whole. It fits Letter and A4 inside margins of 15 mm."""


class GameDeck(NamedTuple):
    """One of a game's decks, as it is unless the designer's settings say otherwise."""

    name: str
    sheet: str
    front: str
    back: str | None = None
    size: Size = POKER
    edges: CardEdges | None = None
    """For outlining in a photo a card that this project has not built."""


class FewerPlayers(NamedTuple):
    players: range
    shares: Callable[[GameData, int], Iterable[Share]]
    seats_are: str = "players"


@dataclass(frozen=True)
class Game(Generic[State, Move]):
    name: str
    """What a Game sheet gives as its Rules. It is part of every card's code."""
    decks: Sequence[GameDeck]
    read: Callable[[WorkbookReader], None]
    """Fills the decks from a workbook, and notes what is wrong in it."""
    settings: Mapping[str, Setting] = field(default_factory=dict)
    score: Scoring | None = None
    rules: Rules[State, Move] | None = None
    pages: GamePages[State, Move] | None = None
    bots: Bots | None = None
    folder: Path | None = None
    """Holds its layouts/ and spreadsheets/, unless those are cardgen's own."""
    rules_deck: str = "rules"
    """The deck that prints its settings."""
    is_for_any_workbook: bool = False
    """Whether a workbook gets it by having Play Columns, and brings its own decks."""
    fewer_players: FewerPlayers | None = None
    """What `--players` leaves in its kit."""
    has_box: bool = False
    players: range | None = None
    time: str = ""
    """A site gives these two, unless the Game sheet has its own Players and Time."""

    @property
    def defaults(self) -> dict[str, Any]:
        return {name: setting.default for name, setting in self.settings.items()}


AnyGame = Game[object, object]
"""A game whose state and moves only it understands."""
