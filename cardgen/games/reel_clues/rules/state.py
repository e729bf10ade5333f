"""The parts of Reel Clues, and where a game stands. Times are in seconds, on any one clock."""

from collections.abc import Sequence
from enum import StrEnum
from typing import NamedTuple

from cardgen.names import spelling
from cardgen.play.illegal import require
from cardgen.play.printing import Play

NAME = "reel-clues"
TEAMS = range(2, 5)
START = 0
GET_A_CLUE, LIGHTNING, STORYBOARD, PERFORMANCE, ODD_ONE = TAKES = range(1, 6)
TAKE_NAMES = {
    GET_A_CLUE: "Get a Clue",
    LIGHTNING: "Lightning Round",
    STORYBOARD: "Storyboards",
    PERFORMANCE: "Great Performances",
    ODD_ONE: "Which Doesn’t Belong?",
}
MOVIE = {"Actor": 2, "Director": 1, "Screenplay": 1, "Location": 1}
"""The cards that win."""
CLUES = LIGHTNING_ANSWERS = 5
TAKE_CHIPS, SECOND_CHANCE_CHIPS, STEAL_CHIPS = 3, 1, 1
DIE = range(1, 7)


class Settings(NamedTuple):
    timer_seconds: int = 60
    steal_seconds: int = 10
    chips_per_card: int = 5


class Clue(NamedTuple):
    piece: str
    label: str
    answers: tuple[str, ...]
    """One for each Take."""
    trio: tuple[str, ...]
    link: str


class Team(NamedTuple):
    name: str
    members: tuple[str, ...] = ()
    piece: int = 0
    space: int = 0
    chips: int = 0
    cards: tuple[str, ...] = ()
    """The kinds of its Make a Movie cards."""
    turns: int = 0

    @property
    def reader(self) -> str:
        return self.members[self.turns % len(self.members)] if self.members else ""

    @property
    def needs(self) -> dict[str, int]:
        short = {kind: count - self.cards.count(kind) for kind, count in MOVIE.items()}
        return {kind: count for kind, count in short.items() if count > 0}


class Round(NamedTuple):
    """One team's go at one Take."""

    team: int
    roll: int
    take: int
    card: Clue | None = None
    second_chance: bool = False
    result: str = ""
    """answered, missed, stolen, foul or given up, once it is over."""
    chips: int = 0


class Step(StrEnum):
    """What the game is waiting for."""

    ROLL_OFF = "roll-off"
    ROLL = "roll"
    CHOOSE = "choose"
    READY = "ready"
    PLAY = "play"
    STEAL = "steal"
    OVER = "over"


class State(NamedTuple):
    settings: Settings
    teams: tuple[Team, ...]
    board: tuple[int, ...]
    """The Take on each space, from Start."""
    deck: tuple[str, ...]
    """The kinds still in the Make a Movie deck, in no order of play."""
    clue_count: int
    contenders: tuple[int, ...]
    step: Step = Step.ROLL_OFF
    opening_rolls: tuple[int, ...] = ()
    turn: int = 0
    round: Round | None = None
    history: tuple[Round, ...] = ()
    deadline: float = 0
    traders: tuple[int, ...] = ()
    """Who may still trade after the last round, in order."""
    clues_drawn: int = 0
    clues_seen: frozenset[str] = frozenset()
    cards_seen: frozenset[str] = frozenset()
    reshuffles: int = 0
    must_reshuffle: bool = False
    """The last trade emptied the deck, and the spare cards have gone back into it."""
    winner: int | None = None

    @property
    def stealer(self) -> int:
        return (self.turn + 1) % len(self.teams)

    @property
    def trader(self) -> int | None:
        price = self.settings.chips_per_card
        return next((team for team in self.traders if self.teams[team].chips >= price), None)

    @property
    def worth(self) -> int:
        """The chips for a right answer in Takes 3 to 5."""
        return SECOND_CHANCE_CHIPS if self.round and self.round.second_chance else TAKE_CHIPS


def most_teams(deck: Sequence[str]) -> int:
    return min(TEAMS[-1], *(deck.count(kind) // count for kind, count in MOVIE.items()))


def new_game(
    settings: Settings,
    teams: Sequence[Team],
    board: Sequence[int],
    deck: Sequence[str],
    clue_count: int,
) -> State:
    require(len(teams) in TEAMS, f"The game is for {TEAMS[0]} to {TEAMS[-1]} teams")
    require(
        len({spelling(team.name) for team in teams}) == len(teams), "Each team needs its own name"
    )
    require(all(len(team.members) != 1 for team in teams), "A team has two or more members")
    require(
        len(teams) <= most_teams(deck), f"The Make a Movie deck is too small for {len(teams)} teams"
    )
    require(board and clue_count, "The game needs a board and clue cards")
    return State(
        settings, tuple(teams), tuple(board), tuple(deck), clue_count, tuple(range(len(teams)))
    )


def played_clue(piece: str, label: str, play: Play) -> Clue:
    lightning = ", ".join(play["lightning"])
    answers = (play["answer"], lightning, play["storyboard"], play["performance"], play["odd"])
    return Clue(piece, label, answers, tuple(play["trio"]), play["connection"])
