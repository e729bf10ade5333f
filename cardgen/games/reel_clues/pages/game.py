"""Taps on a Reel Clues page as moves, and what the page shows."""

from pathlib import Path
from typing import Any

from cardgen.games.reel_clues.pages.descriptions import describe
from cardgen.games.reel_clues.pages.export import sheets
from cardgen.games.reel_clues.rules import moves
from cardgen.games.reel_clues.rules.play import apply
from cardgen.games.reel_clues.rules.state import (
    DIE,
    MOVIE,
    TAKE_NAMES,
    Clue,
    State,
    Step,
    played_clue,
)
from cardgen.names import listed
from cardgen.play.card_index import CardIndex
from cardgen.play.illegal import IllegalError, require
from cardgen.play.printing import CodedCard
from cardgen.referee.game_pages import CardKind, CardResult, GamePages, Summary
from cardgen.referee.request import Request

_COLORS = ("Red", "Blue", "Green", "Orange")


def _set_up(request: Request, index: CardIndex) -> dict[str, Any]:
    teams = [
        (
            name or _COLORS[piece % len(_COLORS)],
            [member.strip() for member in members.split(",") if member.strip()],
            piece,
        )
        for piece, (name, members) in enumerate(
            zip(request.texts("team", 24), request.texts("members"), strict=False)
        )
        if name or members
    ]
    return {
        "settings": index.settings(),
        "teams": teams,
        "board": list(index.pieces("board")[0]["spaces"]),
        "deck": [card.play["kind"] for card in index.in_play("make-a-movie")],
        "clue_count": len(index.in_play("clues")),
    }


def _card(request: Request, index: CardIndex, deck: str) -> CodedCard:
    card = index.by_code(request.text("code"))
    require(card.deck == deck, "That is another kind of card")
    return card


def _moves(request: Request, state: State, index: CardIndex) -> list[moves.Move]:
    now = request.tapped_at
    # An answer is often tapped in after the bell that it beat; the table vouches for those.
    answered = min(now, state.deadline) if "in_time" in request else now
    match request.text("do"):
        case "roll":
            return [
                moves.Roll(
                    request.number("value") if request.text("value") else request.chance.choice(DIE)
                )
            ]
        case "choose":
            return [moves.Choose(request.number("take"))]
        case "draw":
            card = _card(request, index, "clues")
            return [moves.DrawClue(played_clue(card.piece, card.label, card.play))]
        case "reuse":
            return [moves.ReuseClues()]
        case "second-chance":
            return [moves.SecondChance()]
        case "start":
            return [moves.StartTimer(now)]
        case "answer":
            return [moves.Answer(answered, request.number("number") if "number" in request else 0)]
        case "guess":
            guess = moves.Guess(answered, request.text("title"), "named_link" in request)
            opens_steal = apply(state, guess).step == Step.STEAL
            return [guess._replace(at=now) if opens_steal else guess]
        case "miss":
            return [moves.Miss(now)]
        case "foul":
            return [moves.Foul()]
        case "trade" if "code" in request:
            card = _card(request, index, "make-a-movie")
            return [moves.Trade(request.number("team"), card.play["kind"], card.piece)]
        case "trade":
            return [moves.Trade(request.number("team"), request.text("kind"))]
        case "keep":
            return [moves.KeepChips(request.number("team"))]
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


def _view(request: Request, state: State, _: CardIndex) -> dict[str, Any]:
    return {
        "now": request.now,
        "take_names": TAKE_NAMES,
        "movie": MOVIE,
        "ring": _ring(len(state.board)),
    }


def _summary(state: State) -> Summary:
    result = "" if state.winner is None else f"{state.teams[state.winner].name} won"
    return Summary(listed(team.name for team in state.teams), result)


def _played(card: CodedCard) -> Clue:
    require(card.deck == "clues", "That is another kind of card")
    return played_clue(card.piece, card.label, card.play)


def _kind(card: CodedCard) -> CardKind:
    kind = str(card.play.get("kind", ""))
    return CardKind(kind, kind.lower() or "take-1")


def _card_results(state: State) -> list[CardResult]:
    return [
        CardResult(each.card.piece, each.card.label, each.result == "answered")
        for each in state.history
        if each.card and each.result not in ("foul", "given up")
    ]


PAGES = GamePages(
    Path(__file__).parent,
    set_up=_set_up,
    moves=_moves,
    view=_view,
    summary=_summary,
    export=sheets,
    card_kind=_kind,
    describe=describe,
    played_card=_played,
    card_results=_card_results,
    card_measure="Answered",
    secret_decks={"clues": "Clue card"},
)
