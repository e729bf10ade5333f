"""The list of moves, and the pages on which one is changed, removed or added in its place."""

import json
from collections.abc import Iterator
from typing import Any, NamedTuple

from cardgen.names import counted
from cardgen.play.illegal import IllegalError, require
from cardgen.referee.context import RefereeContext
from cardgen.referee.history import GO_ON, UNSAID, History, Turn
from cardgen.referee.host import SavedGame, Storage
from cardgen.referee.replay import OpenGame, saved_game
from cardgen.referee.request import Refusal, Request, refusal_text
from cardgen.referee.views import Page, Redirect, View

_STALE = "The game had already moved on, so look again"


class Entry(NamedTuple):
    turn: int
    words: str
    cards: list[Any]
    """Those that can be replaced."""
    counts: bool = True
    """False once a later move has taken its place."""


def _is_card(value: object) -> bool:
    return hasattr(value, "label") and bool(getattr(value, "piece", None))


def _cards_in(value: object) -> Iterator[Any]:
    if _is_card(value):
        yield value
    elif isinstance(value, tuple):
        for part in value:
            yield from _cards_in(part)


def _with_card(value: Any, piece: str, new: object) -> Any:
    if _is_card(value) and value.piece == piece:
        require(type(new) is type(value), "That is another kind of card")
        return new
    if not isinstance(value, tuple):
        return value
    parts = (_with_card(part, piece, new) for part in value)
    return value._make(parts) if hasattr(value, "_make") else tuple(parts)


def _name(card: Any) -> str:
    return str(getattr(card, "name", "") or card.label)


def entry_of(history: History, turn: Turn) -> Entry:
    cards = list(_cards_in(turn.moves)) if history.pages.played_card else []
    return Entry(turn.id, turn.words or UNSAID.capitalize(), cards)


def entries(history: History) -> list[Entry]:
    """Returns the turns that are played and have words, with only the cards that still count."""
    turns = history.turns[: history.position]
    superseded = history.pages.superseded([move for turn in turns for move in turn.moves])
    found, start = [], 0
    for turn in turns:
        live = tuple(m for number, m in enumerate(turn.moves, start) if number not in superseded)
        start += len(turn.moves)
        if turn.words:
            found.append(entry_of(history, turn._replace(moves=live))._replace(counts=bool(live)))
    return found


def _opened(request: Request, context: RefereeContext, saved: SavedGame) -> tuple[OpenGame, Turn]:
    game = OpenGame(saved, context)
    return game, game.history.turns[game.history.index_of(request.number("turn"))]


def _entry(history: History, turn: Turn) -> Entry:
    return next((e for e in entries(history) if e.turn == turn.id), entry_of(history, turn))


def show(request: Request, context: RefereeContext, refusal: str = "") -> View:
    """Shows the ways to change one move; or with a `piece`, asks for the right card."""
    try:
        with context.host.storage() as storage:
            game, turn = _opened(request, context, saved_game(storage, request))
    except IllegalError:
        return Redirect(f"/games/{request.path_parts['game']}")
    entry = _entry(game.history, turn)
    card = next((each for each in entry.cards if each.piece == request.text("piece")), None)
    variables = {"game": game.saved, "entry": entry, "card": card, "refusal": refusal}
    return Page("replace.html" if card else "move.html", variables, 422 if refusal else 200)


def change(request: Request, context: RefereeContext) -> View:
    try:
        with context.host.storage(writes=True) as storage:
            saved = saved_game(storage, request)
            require(request.number("version") == saved.version, _STALE)
            game, turn = _opened(request, context, saved)
            _change(request, game, turn, storage)
    except Refusal as error:
        return show(request, context, refusal_text(error))
    return Redirect(f"/games/{game.saved.id}")


def _change(request: Request, game: OpenGame, turn: Turn, storage: Storage) -> None:
    history, now, words = game.history, request.now, turn.words or UNSAID
    match request.text("do"):
        case "instead" | "before" as how:
            game.write(storage, json.dumps({"hold": turn.id, "adding": how == "before"}), now)
        case "go-on":
            game.write(storage, GO_ON, now)
        case "drop":
            game.correct(storage, f"Removed “{words}”", now, dropped=[turn])
        case "drop-rest":
            rest = history.turns[history.index_of(turn.id) :]
            later = counted(sum(bool(each.words) for each in rest[1:]), "move")
            said = f"Removed “{words}” and the {later} after it"
            game.correct(storage, said, now, dropped=rest)
        case "accept":
            require(history.stop and history.waiting[0] == turn, _STALE)
            game.play(storage, turn.moves, now)
        case _:
            _replace_card(request, game, turn, storage)


def _replace_card(request: Request, game: OpenGame, turn: Turn, storage: Storage) -> None:
    history, pages, piece = game.history, game.pages, request.text("piece")
    old = next((card for card in _entry(history, turn).cards if card.piece == piece), None)
    if not (old and pages.played_card):
        raise IllegalError("That card no longer counts")
    card = game.index.by_code(request.text("code"))
    new = pages.typed_card(card, game.index, game.saved.version) or pages.played_card(card)
    moves = _with_card(turn.moves, piece, new)
    entry = {"words": "", "drop": [], "replace": turn.id, "with": game.rules.codec.dump(moves)}
    after = game.tried(entry)
    is_same = after.final_state == history.final_state and len(after.played) == len(history.played)
    require(not is_same, "That would change nothing")
    right = _name(new) if _name(new) != _name(old) else card.label
    game.correct(storage, f"Replaced {_name(old)} with {right}", request.now, turn, moves)
