"""Where a game stands. It holds only what the whole table has seen."""

from collections.abc import Sequence
from enum import StrEnum
from typing import NamedTuple

from cardgen.games.hollywood_rehash.rules.cards import (
    DIRECTOR,
    FREE_CAST,
    PLAYERS,
    ROLES,
    SEASONS,
    TURNS,
    USUAL_CAST,
    Settings,
    Talent,
    role_of,
)
from cardgen.games.hollywood_rehash.rules.ending import Outcome
from cardgen.games.hollywood_rehash.rules.film import Film
from cardgen.games.hollywood_rehash.rules.moves import LayOut, TieBreak
from cardgen.names import spelling
from cardgen.play.illegal import require

Studio = tuple[Film, ...]
CAST_IN_ALL = len(SEASONS) * USUAL_CAST


class Step(StrEnum):
    """What the game is waiting for."""

    SET_UP = "set-up"
    DEAL = "deal"
    PICK = "pick"
    LEAK = "leak"
    ANNOUNCE = "announce"
    EVENT = "event"
    SHOW = "show"
    TOSS = "toss"
    DRAW = "draw"
    OVER = "over"


class State(NamedTuple):
    settings: Settings
    players: tuple[str, ...]
    studios: tuple[Studio, ...]
    step: Step
    pool: tuple[Talent, ...] | None = None
    """None when the pool is not tracked."""
    empty_piles: frozenset[str] = frozenset()
    used: frozenset[str] = frozenset()
    first: int = 0
    picks: int = 0
    latest: tuple[int, int] = (0, 0)
    """The player and season of the last pick."""
    event_turns: tuple[int, ...] = ()
    tie_breaks: tuple[TieBreak, ...] = ()
    outcome: Outcome | None = None
    laid_out: tuple[LayOut, ...] = ()
    """The latest for each studio that has any cards."""

    @property
    def picker(self) -> int:
        turn, place = divmod(self.picks, len(self.players))
        lead = turn if self.settings.draft_order == "rotate" else 0
        return (self.first + lead + place) % len(self.players)

    @property
    def is_drafted(self) -> bool:
        return self.picks == TURNS * len(self.players)

    @property
    def latest_film(self) -> Film:
        return self.studios[self.latest[0]][self.latest[1]]

    def cards_of(self, player: int) -> LayOut:
        return next((each for each in self.laid_out if each.player == player), LayOut(player))

    def gaps(self) -> list[str]:
        """The roles of which the pool is short."""
        if self.pool is None or len(self.pool) == len(ROLES) * self.settings.pool_size:
            return []
        held, size = list(map(role_of, self.pool)), self.settings.pool_size
        return [
            role
            for role in ROLES
            if held.count(role) < size
            and role not in self.empty_piles
            and not (role == DIRECTOR and self.is_drafted)
        ]

    def is_finished(self, player: int, season: int) -> bool:
        studio = self.studios[player]
        return studio[season].has_director and not has_room(studio, season, self.settings)

    def shows_talent_total(self, player: int, season: int) -> bool:
        if self.outcome:
            return True
        is_early = self.settings.score_as_finished and self.step != Step.SHOW
        return is_early and self.is_finished(player, season)


def new_game(
    settings: Settings, players: Sequence[str], whole: bool = True, track_pool: bool = False
) -> State:
    """A game to referee from its set-up, or with `whole` false, only to judge at its end."""
    require(len(players) in PLAYERS, f"The game is for {PLAYERS[0]} to {PLAYERS[-1]} players")
    require(
        len({spelling(name) for name in players}) == len(players),
        "Each player needs their own name",
    )
    studios = ((Film(),) * len(SEASONS),) * len(players)
    step = Step.SET_UP if whole else Step.SHOW
    return State(settings, tuple(players), studios, step, () if track_pool and whole else None)


def has_room(studio: Studio, season: int, settings: Settings) -> bool:
    """Whether one more actor in this film still lets the studio finish three legal films."""
    if not settings.free_cast_size:
        return studio[season].cast_size < USUAL_CAST
    sizes = [film.cast_size + (n == season) for n, film in enumerate(studio)]
    needed = sum(max(size, FREE_CAST[0]) for size in sizes)
    return sizes[season] <= FREE_CAST[-1] and needed <= CAST_IN_ALL


def can_post(studio: Studio, season: int, role: str, settings: Settings) -> bool:
    if role == DIRECTOR:
        return not studio[season].has_director
    return has_room(studio, season, settings)
