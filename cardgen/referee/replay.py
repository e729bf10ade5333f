"""Opening a saved game, and adding to its log. Every page that changes a game comes here."""

import json
from collections.abc import Sequence
from typing import Any

from cardgen.names import short_list
from cardgen.play.card_index import CardIndex
from cardgen.play.codec import DamagedError
from cardgen.play.illegal import IllegalError, require
from cardgen.problems import BUG_HINT, ProblemError, log_bug
from cardgen.referee.context import RefereeContext
from cardgen.referee.game_pages import RulesAndPages, rules_and_pages
from cardgen.referee.history import UNSAID, History, Turn
from cardgen.referee.host import LogEntry, SavedGame, Storage
from cardgen.referee.request import NotFoundError, Request

_UNDONE_LATER = "A later move would undo that, so correct that move instead"


def saved_game(storage: Storage, request: Request) -> SavedGame:
    saved = storage.game(request.path_parts["game"])
    if not saved:
        raise NotFoundError("There is no such game.")
    return saved


def _cannot_open(saved: SavedGame) -> ProblemError:
    return ProblemError(
        f"this game of {saved.title} can't be opened: its moves are damaged, or are not this "
        "cardgen's",
        hint="it is kept as it is, and the other games are not affected",
    )


def replay(game: RulesAndPages, saved: SavedGame) -> History:
    try:
        return History(game, saved.setup, saved.log)
    except (DamagedError, IllegalError, ProblemError) as error:
        raise _cannot_open(saved) from error
    except Exception as error:
        log_bug(f"replaying a game of {saved.title}")
        raise ProblemError(
            f"this game of {saved.title} can't be opened, through a fault in cardgen or damage "
            "that it does not know",
            hint=f"it is kept as it is. {BUG_HINT}",
        ) from error


class OpenGame:
    def __init__(self, saved: SavedGame, context: RefereeContext) -> None:
        if saved.rules not in context.games:
            raise _cannot_open(saved)
        self.saved, self._context = saved, context
        self.rules, self.pages = self._game = rules_and_pages(context.games[saved.rules])
        self.history = replay(self._game, saved)

    @property
    def index(self) -> CardIndex:
        """The cards of the workbook that it began with, whatever has been built since."""
        return self._context.index(self.saved.rules, str(self.history.setup.get("workbook", "")))

    def write(self, storage: Storage, text: str, at: float) -> None:
        """Adds an entry to the log, unless it can't follow the others."""
        self.history.add(entry := LogEntry(at, text))
        storage.add_to_log(self.saved.id, [entry])

    def play(self, storage: Storage, moves: Sequence[Any], at: float) -> None:
        """Where a turn waits, these go before it, or stand in for it."""
        history = self.history
        said = short_list(meaning := history.after(history.state, moves)[1], 3)
        waiting = next(iter(history.waiting), None)
        if history.hold and waiting:
            # A studio that is confirmed just before its own confirmation is meant in its place.
            is_instead = not history.hold.is_adding or self._is_undone_by(moves, [waiting])
            stands_in = bool(said) and is_instead
            later = history.waiting[stands_in:]
            require(not (said and self._is_undone_by(moves, later)), _UNDONE_LATER)
        else:
            stands_in = waiting is not None and _is_like(waiting, moves, len(meaning))
        if waiting and stands_in:
            words = f"Changed “{waiting.words or UNSAID}”"
            words += f" to “{said or UNSAID}”" if said != waiting.words else ""
            self.correct(storage, words, at, waiting, moves)
            return
        self.write(storage, self.rules.codec.dump(moves), at)
        if left := _left_over(history):
            words = f"Dropped, as the game is now over: {_in_words(left)}"
            self.write(storage, json.dumps({"words": words, "drop": [t.id for t in left]}), at)

    def _is_undone_by(self, moves: Sequence[Any], turns: Sequence[Turn]) -> bool:
        superseded = self.pages.superseded([*moves, *(m for turn in turns for m in turn.moves)])
        return all(number in superseded for number in range(len(moves)))

    def correct(
        self,
        storage: Storage,
        words: str,
        at: float,
        turn: Turn | None = None,
        moves: Sequence[Any] = (),
        dropped: Sequence[Turn] = (),
    ) -> None:
        """Gives a turn other moves, or drops turns. Any that come after the game's end go too."""
        entry: dict[str, Any] = {"words": words, "drop": [each.id for each in dropped]}
        if turn:
            entry |= {"replace": turn.id, "with": self.rules.codec.dump(moves)}
        if left := _left_over(self.tried(entry)):
            entry["words"] += f". This no longer applies, and was dropped: {_in_words(left)}"
            entry["drop"] += [each.id for each in left]
        self.write(storage, json.dumps(entry), at)

    def tried(self, entry: dict[str, Any]) -> History:
        """Returns the history as it would be with this entry."""
        history = replay(self._game, self.saved)
        history.add(LogEntry(0, json.dumps(entry)))
        return history


def _is_like(turn: Turn, moves: Sequence[Any], said: int) -> bool:
    """One typed card must not stand in for a whole photo."""
    old, new = (
        [(type(move), getattr(move, "player", None)) for move in each[:1]]
        for each in (turn.moves, moves)
    )
    return old == new and (said > 1 or len(turn.meant or ()) < 2)


def _left_over(history: History) -> list[Turn]:
    is_over = history.stop and history.pages.summary(history.state).result
    return history.waiting if is_over else []


def _in_words(turns: Sequence[Turn]) -> str:
    return short_list(filter(None, (turn.words for turn in turns)), 4) or UNSAID
