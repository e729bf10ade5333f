"""Opening a saved game."""

from cardgen.play.codec import DamagedError
from cardgen.play.illegal import IllegalError
from cardgen.play.rules import Move, Replay, Rules, State
from cardgen.problems import BUG_HINT, ProblemError, log_bug
from cardgen.referee.context import RefereeContext
from cardgen.referee.game_pages import RulesAndPages, rules_and_pages
from cardgen.referee.host import SavedGame, Storage
from cardgen.referee.request import NotFoundError, Request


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


def replay(rules: Rules[State, Move], saved: SavedGame) -> Replay[State, Move]:
    try:
        return rules.replay(saved.setup, saved.turns)
    except (DamagedError, IllegalError, ProblemError) as error:
        raise _cannot_open(saved) from error
    except Exception as error:
        log_bug(f"replaying a game of {saved.title}")
        raise ProblemError(
            f"this game of {saved.title} can't be opened, through a fault in cardgen or damage "
            "that it does not know",
            hint=f"it is kept as it is. {BUG_HINT}",
        ) from error


def game_of(saved: SavedGame, context: RefereeContext) -> RulesAndPages:
    if saved.rules not in context.games:
        raise _cannot_open(saved)
    return rules_and_pages(context.games[saved.rules])
