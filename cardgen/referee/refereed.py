"""What the referee needs to know about a game, beyond its rules."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from cardgen.problems import ProblemError
from cardgen.project.catalogue import Catalogue
from cardgen.record.printing import CodedCard
from cardgen.referee.asks import Ask
from cardgen.referee.codec import Codec
from cardgen.referee.store import Saved

Sheets = dict[str, list[Sequence[object]]]
"""For each sheet of an export, its header and rows."""


def cannot_open(saved: Saved) -> ProblemError:
    return ProblemError(
        f"this game of {saved.title} can't be opened: its moves are damaged, or are not this "
        "cardgen's",
        hint="it is kept as it is, and the other games are not affected",
    )


@dataclass(frozen=True)
class Refereed:
    rules: str
    folder: str
    """Of its templates."""
    codec: Codec
    set_up: Callable[[Ask, Catalogue], dict[str, Any]]
    start: Callable[[Mapping[str, Any]], Any]
    apply: Callable[[Any, Any], Any]
    moves: Callable[[Ask, Any, Catalogue], Sequence[Any]]
    """The moves that one tap makes."""
    view: Callable[[Ask, Any, Catalogue], dict[str, Any]]
    summary: Callable[[Any], tuple[str, str]]
    """Who plays, and the result if there is one."""
    export: Callable[[Sequence[Any], Sequence[Any]], Sheets]
    """From every state, and the move that followed each."""
    kind: Callable[[CodedCard], str]
    """What a card is called in a list, which also gives its colour."""
    spent: Callable[[Any], frozenset[str]]
    """The pieces that a search need not offer."""

    def replay(self, saved: Saved) -> tuple[list[Any], list[Any]]:
        try:
            states = [self.start(self.codec.load(saved.setup))]
            moves = [move for turn in saved.turns for move in self.codec.load(turn)]
            for move in moves:
                states.append(self.apply(states[-1], move))
        # Damaged moves can fail in any way that the rules' code can.
        except Exception as error:
            raise cannot_open(saved) from error
        return states, moves

    def state(self, saved: Saved) -> Any:
        return self.replay(saved)[0][-1]
