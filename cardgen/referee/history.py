"""A game as the replay of its log. The log only grows: a correction or an Undo is an entry too.

An entry is JSON. A list is the moves of one tap, and an object is one of these:

    {"words": ..., "replace": TURN, "with": MOVES, "drop": [TURN, ...]}   a correction
    {"undo": true} and {"redo": true}
    {"hold": TURN, "adding": true}   stops the game before a turn, until the next entry
    {"waiting": MOVES}               a turn that version 2 had taken back, and may be illegal

A turn is known by the number of the entry that added it.
"""

import json
from collections.abc import Sequence
from typing import Any, NamedTuple

from cardgen.names import counted, short_list
from cardgen.play.codec import DamagedError
from cardgen.play.illegal import IllegalError, require
from cardgen.referee.game_pages import RulesAndPages
from cardgen.referee.host import LogEntry
from cardgen.referee.request import refusal_text

UNDO, REDO, GO_ON = '{"undo": true}', '{"redo": true}', '{"hold": null}'
UNSAID = "a change to the cards"
_DROPPED_QUIETLY = 3


class Turn(NamedTuple):
    id: int
    moves: Sequence[Any]
    at: float
    meant: tuple[str, ...] | None
    """Its moves in words, as of when it was entered. After a correction it must mean the same."""

    @property
    def words(self) -> str:
        return short_list(self.meant or (), 3)


class Stop(NamedTuple):
    """Why a turn is not played, nor any after it."""

    reason: str
    is_legal: bool = False


class Hold(NamedTuple):
    position: int
    is_adding: bool
    """Whether the next move goes before that turn, and not in its place."""


class _Splice(NamedTuple):
    start: int
    old: list[Turn]
    new: list[Turn]


class _Step(NamedTuple):
    """What one Undo takes back."""

    words: str
    splices: list[_Splice]
    displaced: list["_Step"]
    """What could have been redone before it, if that was much."""


class History:
    def __init__(self, game: RulesAndPages, setup: str, log: Sequence[LogEntry]) -> None:
        self.rules, self.pages = game
        self.setup = self.rules.codec.load(setup)
        self.turns: list[Turn] = []
        self.hold: Hold | None = None
        self.message = ""
        """What the last entry did, unless it was an ordinary move."""
        self._states = [self.rules.start(self.setup)]
        """The state before each turn that can be played, and after the last of those."""
        self._stop: Stop | None = None
        self._done: list[_Step] = []
        self._undone: list[_Step] = []
        self._entries = 0
        for entry in log:
            self.add(entry)

    @property
    def position(self) -> int:
        """The number of turns that are played."""
        return self.hold.position if self.hold else len(self._states) - 1

    @property
    def state(self) -> Any:
        return self._states[self.position]

    @property
    def final_state(self) -> Any:
        """As it is when no turn is held."""
        return self._states[-1]

    @property
    def played(self) -> list[Turn]:
        """As they are when no turn is held."""
        return self.turns[: len(self._states) - 1]

    @property
    def waiting(self) -> list[Turn]:
        return self.turns[self.position :]

    @property
    def stop(self) -> Stop | None:
        return None if self.hold else self._stop

    @property
    def can_undo(self) -> bool:
        return bool(self._done)

    @property
    def can_redo(self) -> bool:
        return bool(self._undone)

    def state_before(self, index: int) -> Any:
        return self._states[index]

    def index_of(self, turn: int) -> int:
        """Returns the place of a turn that is played, or is the one that stopped the game."""
        for index, each in enumerate(self.turns[: len(self._states)]):
            if each.id == turn:
                return index
        raise IllegalError("There is no such move")

    def after(self, state: object, moves: Sequence[Any]) -> tuple[Any, tuple[str, ...]]:
        """Returns the state after these moves, and the moves in words."""
        words = []
        for move in moves:
            before, state = state, self.rules.apply(state, move)
            words.append(self.pages.describe(before, move))
        return state, tuple(filter(None, words))

    def add(self, entry: LogEntry) -> None:
        """Raises IllegalError for an entry that can't follow the others."""
        try:
            stored = json.loads(entry.text)
        except (ValueError, RecursionError) as error:
            raise DamagedError(error) from error
        number, hold = self._entries, self.hold
        self._entries += 1
        self.message = ""
        match stored:
            case list():
                self._insert(number, entry.text, entry.at)
            case {"waiting": str(moves)}:
                turn = Turn(number, self._moves(moves), entry.at, None)
                self._do(UNSAID, [_Splice(len(self.turns), [], [turn])])
                self._done[-1] = self._done[-1]._replace(words=self._words_now(turn))
            case {"words": str(words), "drop": list(dropped)}:
                self._correct(words, stored.get("replace"), stored.get("with"), dropped)
            case {"undo": True}:
                self._undo()
            case {"redo": True}:
                self._redo()
            case {"hold": int(turn), "adding": bool(is_adding)}:
                self.hold = Hold(self.index_of(turn), is_adding)
            case {"hold": None}:
                self.hold, self.message = None, "That move was left as it was."
            case _:
                raise DamagedError(entry.text[:100])
        # Laying a studio's cards out leads up to the move that is being made.
        if hold and isinstance(stored, list) and not self.turns[hold.position].meant:
            index = min(hold.position + 1, len(self._states) - 1)
            self.hold, self.message = hold._replace(position=index), ""

    def _moves(self, text: str) -> Sequence[Any]:
        moves = self.rules.codec.load(text)
        if not isinstance(moves, tuple) or not all(hasattr(move, "_fields") for move in moves):
            raise DamagedError(text[:100])
        return moves

    def _words_now(self, turn: Turn) -> str:
        try:
            index = self.index_of(turn.id)
            return short_list(self.after(self._states[index], turn.moves)[1], 3) or UNSAID
        except IllegalError:
            return "a later move"

    def _insert(self, number: int, text: str, at: float) -> None:
        index, moves = self.position, self._moves(text)
        is_last = index == len(self.turns)
        state, words = self.after(self._states[index], moves)
        turn = Turn(number, moves, at if is_last else self.turns[index].at, words)
        self._do(turn.words or UNSAID, [_Splice(index, [], [turn])], state if is_last else None)
        if not is_last and turn.words:
            self.message = f"Added: {turn.words}. {self.message}".strip()

    def _correct(self, words: str, replaced: Any, text: Any, dropped: Sequence[int]) -> None:
        splices = []
        if replaced is not None:
            index, moves = self.index_of(replaced), self._moves(str(text))
            old = self.turns[index]
            new = old._replace(moves=moves, meant=self.after(self._states[index], moves)[1])
            splices.append(_Splice(index, [old], [new]))
        gone = set(map(repr, dropped))
        numbered = reversed(list(enumerate(self.turns)))
        splices += [_Splice(index, [turn], []) for index, turn in numbered if repr(turn.id) in gone]
        require(splices, "There is no such move")
        self._do(words, splices)
        self.message = f"{words}. {self.message}".strip()

    def _do(self, words: str, splices: list[_Splice], state: object = None) -> None:
        """`state` is the one after an ordinary last move, which need not be played twice."""
        displaced = self._undone if len(self._undone) > _DROPPED_QUIETLY else []
        self._done.append(_Step(words, splices, displaced))
        self._undone = []
        if state is None:
            self._splice(splices)
        else:
            self.turns += splices[0].new
            self._states.append(state)
        if displaced:
            count = counted(len(displaced), "move")
            self.message = f"That dropped the {count} that you took back. Undo, then Redo has them."

    def _undo(self) -> None:
        require(self._done, "There is nothing to undo")
        step = self._done.pop()
        self._splice([_Splice(start, new, old) for start, old, new in reversed(step.splices)])
        self.message = f"Took back: {step.words}."
        if step.displaced:
            self._undone = step.displaced
            self.message += f" Redo goes on with: {self._undone[-1].words}."
        else:
            self._undone.append(step)

    def _redo(self) -> None:
        require(self._undone, "There is nothing to redo")
        self._done.append(step := self._undone.pop())
        self._splice(step.splices)
        self.message = f"Put back: {step.words}."

    def _splice(self, splices: Sequence[_Splice]) -> None:
        for start, old, new in splices:
            self.turns[start : start + len(old)] = new
            del self._states[start + 1 :]
        self.hold, self._stop = None, None
        while not self._stop and len(self._states) <= len(self.turns):
            self._stop = self._play(self.turns[len(self._states) - 1])

    def _play(self, turn: Turn) -> Stop | None:
        try:
            state, words = self.after(self._states[-1], turn.moves)
        except IllegalError as error:
            return Stop(refusal_text(error))
        if turn.meant is None:
            self.turns[len(self._states) - 1] = turn._replace(meant=words)
        elif words != turn.meant:
            return Stop(f"Played now, it would mean: {short_list(words, 3) or 'nothing'}.", True)
        self._states.append(state)
        return None


def log_of_version_2(turns: Sequence[str], undone: Sequence[str], at: float) -> list[LogEntry]:
    """Version 2 kept the turns that were taken back in a list of their own."""
    waiting = (json.dumps({"waiting": moves}) for moves in undone)
    return [LogEntry(at, text) for text in (*turns, *waiting, *[UNDO] * len(undone))]
