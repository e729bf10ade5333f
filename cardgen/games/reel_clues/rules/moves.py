"""Everything that can happen in a game of Reel Clues. `at` is when it happened."""

from typing import NamedTuple

from cardgen.games.reel_clues.rules.state import Clue


class Roll(NamedTuple):
    """By whichever team is due, to see who starts or to move."""

    value: int


class Choose(NamedTuple):
    take: int


class DrawClue(NamedTuple):
    """Optional: says which card the Reader drew."""

    card: Clue


class ReuseClues(NamedTuple):
    pass


class SecondChance(NamedTuple):
    pass


class StartTimer(NamedTuple):
    at: float


class Answer(NamedTuple):
    """A right answer. `number` is the clue that it took in Take 1, and the answers in Take 2."""

    at: float
    number: int = 0


class Guess(NamedTuple):
    """A film named as the odd one, for the rules to judge."""

    at: float
    title: str
    named_link: bool = False


class Miss(NamedTuple):
    """Time ran out, or the guesses did."""

    at: float


class Foul(NamedTuple):
    pass


class Trade(NamedTuple):
    team: int
    kind: str
    piece: str = ""


class KeepChips(NamedTuple):
    team: int


Move = (
    Roll | Choose | DrawClue | ReuseClues | SecondChance | StartTimer
    | Answer | Guess | Miss | Foul | Trade | KeepChips
)  # fmt: skip
