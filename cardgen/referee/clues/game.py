"""Taps on a Reel Clues page as moves, and what the page shows."""

import secrets
import time
from collections.abc import Mapping
from typing import Any, get_args

from cardgen.games.illegal import IllegalError, require
from cardgen.games.reel_clues import moves
from cardgen.games.reel_clues.clues import played_clue
from cardgen.games.reel_clues.play import apply
from cardgen.games.reel_clues.state import (
    DIE,
    MOVIE,
    RULES,
    TAKE_NAMES,
    Clue,
    Settings,
    State,
    Step,
    Team,
    new_game,
)
from cardgen.names import listed
from cardgen.problems import ProblemError, has_errors
from cardgen.project.catalogue import Catalogue
from cardgen.record.printing import CodedCard
from cardgen.referee.asks import Ask
from cardgen.referee.clues.export import sheets
from cardgen.referee.codec import Codec
from cardgen.referee.refereed import Refereed


def _board(catalogue: Catalogue) -> list[int]:
    if printing := catalogue.printed("board"):
        return list(printing.decks["board"].cards[0].play["spaces"])
    board = catalogue.game.decks.get("board") if catalogue.game else None
    if board is None or has_errors(board.problems):
        raise ProblemError(
            "the workbook's board has errors", hint="run `cardgen check`, or give --cards kit.pdf"
        )
    return list(board.cards[0].play["spaces"])


def _set_up(ask: Ask, catalogue: Catalogue) -> dict[str, Any]:
    teams = [
        (name, [member.strip() for member in members.split(",") if member.strip()], piece)
        for piece, (name, members) in enumerate(
            zip(ask.texts("team", 24), ask.texts("members"), strict=False)
        )
        if name
    ]
    return {
        "settings": catalogue.settings(),
        "teams": teams,
        "board": _board(catalogue),
        "deck": [card.play["kind"] for card in catalogue.in_play("make-a-movie")],
        "clue_count": len(catalogue.in_play("clues")),
    }


def _start(setup: Mapping[str, Any]) -> State:
    teams = [Team(name, tuple(members), piece) for name, members, piece in setup["teams"]]
    return new_game(
        Settings(**setup["settings"]), teams, setup["board"], setup["deck"], setup["clue_count"]
    )


def _card(ask: Ask, catalogue: Catalogue, deck: str) -> CodedCard:
    card = catalogue.by_code(ask.text("code"))
    require(card.deck == deck, "That is another kind of card")
    return card


def _moves(ask: Ask, state: State, catalogue: Catalogue) -> list[moves.Move]:
    now = time.time()
    # An answer is often tapped in after the bell that it beat; the table vouches for those.
    answered = min(now, state.deadline) if "in_time" in ask else now
    match ask.text("do"):
        case "roll":
            return [moves.Roll(ask.number("value") if ask.text("value") else secrets.choice(DIE))]
        case "choose":
            return [moves.Choose(ask.number("take"))]
        case "draw":
            card = _card(ask, catalogue, "clues")
            return [moves.DrawClue(played_clue(card.piece, card.label, card.play))]
        case "reuse":
            return [moves.ReuseClues()]
        case "second-chance":
            return [moves.SecondChance()]
        case "start":
            return [moves.StartTimer(now)]
        case "answer":
            return [moves.Answer(answered, ask.number("number") if "number" in ask else 0)]
        case "guess":
            guess = moves.Guess(answered, ask.text("title"), "named_link" in ask)
            opens_steal = apply(state, guess).step == Step.STEAL
            return [guess._replace(at=now) if opens_steal else guess]
        case "miss":
            return [moves.Miss(now)]
        case "foul":
            return [moves.Foul()]
        case "trade" if "code" in ask:
            card = _card(ask, catalogue, "make-a-movie")
            return [moves.Trade(ask.number("team"), card.play["kind"], card.piece)]
        case "trade":
            return [moves.Trade(ask.number("team"), ask.text("kind"))]
        case "keep":
            return [moves.KeepChips(ask.number("team"))]
    raise IllegalError("That can't be done now")


def _ring(count: int) -> tuple[int, int, list[tuple[float, float]]]:
    """A loop of squares round a rectangle, clockwise from the bottom centre as on the board."""
    rows = max(3, round((count + 4) / 5.7))
    columns = max(3, -(-(count + 4 - 2 * rows) // 2))
    edge = [(x, rows - 1) for x in range(columns - 1, 0, -1)] + [
        (0, y) for y in range(rows - 1, 0, -1)
    ]
    edge += [(x, 0) for x in range(columns - 1)] + [(columns - 1, y) for y in range(rows - 1)]
    first = (columns - 1) // 2
    return columns, rows, list((edge[first:] + edge[:first])[:count])


def _view(_: Ask, state: State, __: Catalogue) -> dict[str, Any]:
    return {
        "now": time.time(),
        "take_names": TAKE_NAMES,
        "movie": MOVIE,
        "ring": _ring(len(state.board)),
    }


def _summary(state: State) -> tuple[str, str]:
    result = "" if state.winner is None else f"{state.teams[state.winner].name} won"
    return listed(team.name for team in state.teams), result


CLUES = Refereed(
    RULES,
    "clues",
    Codec([*get_args(moves.Move), Clue]),
    _set_up,
    _start,
    apply,
    _moves,
    _view,
    _summary,
    sheets,
    lambda card: str(card.play.get("kind", "Take 1")),
    lambda _: frozenset(),
)
