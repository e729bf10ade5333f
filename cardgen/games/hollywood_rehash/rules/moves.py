"""Everything that can happen in a game. Players and seasons count from 0."""

from typing import NamedTuple

from cardgen.games.hollywood_rehash.rules.cards import (
    SEASONS,
    Event,
    PlayedCard,
    Script,
    Talent,
    Twist,
)
from cardgen.games.hollywood_rehash.rules.film import Film


class LayFaceUp(NamedTuple):
    player: int
    season: int
    script: Script


class Begin(NamedTuple):
    first: int


class Deal(NamedTuple):
    """A card turned from its pile into the pool."""

    card: Talent


class PileEmpty(NamedTuple):
    role: str


class ForgetPool(NamedTuple):
    pass


class Pick(NamedTuple):
    player: int
    card: Talent
    season: int


class Leak(NamedTuple):
    """The twist turned up, or the one that replaces it."""

    twist: Twist


class Announce(NamedTuple):
    script: Script
    title: str = ""


class PlaceEvent(NamedTuple):
    player: int
    event: Event
    target: int
    season: int


class DiscardEvent(NamedTuple):
    player: int


class LayOut(NamedTuple):
    """A studio's cards as the referee has been shown them. They count once they are confirmed."""

    player: int
    films: tuple[tuple[PlayedCard, ...], ...] = ((),) * len(SEASONS)
    unsorted: tuple[PlayedCard, ...] = ()
    missed: tuple[str, ...] = ()
    """What photos showed and could not read."""


class Show(NamedTuple):
    """A finished studio, in a game whose draft was not refereed."""

    player: int
    films: tuple[Film, ...]


class Withdraw(NamedTuple):
    """Takes back a studio that was shown, to correct it."""

    player: int


class Reveal(NamedTuple):
    pass


class Toss(NamedTuple):
    first: int


class Draw(NamedTuple):
    player: int
    card: Talent


class OutOfCards(NamedTuple):
    pass


TieBreak = Toss | Draw | OutOfCards
Move = (
    LayFaceUp | Begin | Deal | PileEmpty | ForgetPool | Pick | Leak | Announce
    | PlaceEvent | DiscardEvent | LayOut | Show | Withdraw | Reveal | TieBreak
)  # fmt: skip
