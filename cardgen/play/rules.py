"""A game's rules as two pure functions, and the replay of its stored moves."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

from cardgen.play.codec import MoveCodec

State = TypeVar("State")
Move = TypeVar("Move")
Setup = Mapping[str, Any]
"""What a game starts from, as JSON: its `settings`, and whatever else it needs."""


@dataclass(frozen=True)
class Replay(Generic[State, Move]):
    setup: Setup
    states: Sequence[State]
    moves: Sequence[Move]
    """The move that followed each state."""

    @property
    def state(self) -> State:
        return self.states[-1]


@dataclass(frozen=True)
class Rules(Generic[State, Move]):
    """Chance and time arrive as moves, so the same moves always give the same state."""

    start: Callable[[Setup], State]
    apply: Callable[[State, Move], State]
    """Returns the next state, or raises IllegalError with the rule."""
    codec: MoveCodec

    def replay(self, setup: str, turns: Sequence[str]) -> Replay[State, Move]:
        """From the JSON of the set-up, and of each turn's list of moves."""
        loaded = self.codec.load(setup)
        states = [self.start(loaded)]
        moves = [move for turn in turns for move in self.codec.load(turn)]
        for move in moves:
            states.append(self.apply(states[-1], move))
        return Replay(loaded, states, moves)
