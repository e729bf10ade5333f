"""A game's moves as a list, in which a wrong card can be replaced; and Undo and Redo."""

from collections.abc import Iterator
from contextlib import suppress
from functools import reduce
from typing import Any, NamedTuple

from cardgen.names import short_list
from cardgen.play.illegal import IllegalError, require
from cardgen.play.printing import CodedCard
from cardgen.referee.context import RefereeContext
from cardgen.referee.game_pages import RulesAndPages
from cardgen.referee.host import SavedGame, Storage
from cardgen.referee.replay import game_of, replay, saved_game
from cardgen.referee.request import Refusal, Request, refusal_text
from cardgen.referee.views import Page, Redirect, View


class Entry(NamedTuple):
    turn: int
    words: str
    cards: list[Any]
    """Those that can be replaced."""


class Pending(NamedTuple):
    """The next of the turns that are not played."""

    entry: Entry
    rule: str
    """The one that it breaks, if it can't be played now."""
    later: int


def _cards_in(value: object) -> Iterator[Any]:
    if hasattr(value, "label") and bool(getattr(value, "piece", None)):
        yield value
    elif isinstance(value, tuple):
        for part in value:
            yield from _cards_in(part)


def _with_card(value: Any, piece: str, new: object) -> Any:
    if hasattr(value, "label") and getattr(value, "piece", "") == piece:
        require(type(new) is type(value), "That is another kind of card")
        return new
    if not isinstance(value, tuple):
        return value
    parts = (_with_card(part, piece, new) for part in value)
    return value._make(parts) if hasattr(value, "_make") else tuple(parts)


def _entry(game: RulesAndPages, number: int, turn: str, before: object) -> Entry:
    moves = game.rules.codec.load(turn)
    words = short_list(filter(None, (game.pages.describe(before, move) for move in moves)), 3)
    return Entry(number, words, list(_cards_in(moves)) if game.pages.played_card else [])


def _after(game: RulesAndPages, state: object, turn: str) -> object:
    return reduce(game.rules.apply, game.rules.codec.load(turn), state)


def entries(game: RulesAndPages, saved: SavedGame) -> list[Entry]:
    state, found = replay(game.rules, saved._replace(turns=[])).state, []
    for number, turn in enumerate(saved.turns):
        found.append(_entry(game, number, turn, state))
        state = _after(game, state, turn)
    return [entry for entry in found if entry.words]


def pending(game: RulesAndPages, saved: SavedGame, state: object) -> Pending | None:
    if not saved.undone:
        return None
    rule = ""
    try:
        _after(game, state, saved.undone[0])
    except IllegalError as error:
        rule = refusal_text(error)
    return Pending(
        _entry(game, len(saved.turns), saved.undone[0], state), rule, len(saved.undone) - 1
    )


def undo(saved: SavedGame, storage: Storage) -> None:
    require(saved.turns, "There is nothing to undo")
    storage.set_turns(saved, saved.turns[:-1], [saved.turns[-1], *saved.undone])


def redo(game: RulesAndPages, saved: SavedGame, storage: Storage) -> None:
    require(saved.undone, "There is nothing to redo")
    _after(game, replay(game.rules, saved).state, saved.undone[0])
    storage.set_turns(saved, [*saved.turns, saved.undone[0]], saved.undone[1:])


def play(game: RulesAndPages, saved: SavedGame, storage: Storage, state: object, turn: str) -> None:
    """A turn that stands in for one that was stopped lets those after it go on."""
    stopped = pending(game, saved, state)
    later = saved.undone[1:] if stopped and stopped.rule else []
    _go_on(game, saved, storage, [*saved.turns, turn], _after(game, state, turn), later, [])


def replace_card(
    game: RulesAndPages, saved: SavedGame, storage: Storage, number: int, piece: str, new: CodedCard
) -> None:
    """The later turns are played again, as far as they are still legal."""
    rules, pages = game
    stopped = pending(game, saved, replay(rules, saved).state)
    wanted = [*saved.turns, *(saved.undone if stopped and stopped.rule else ())]
    if number >= len(wanted) or not pages.played_card:
        raise IllegalError("There is no such move")
    turn = rules.codec.dump(
        _with_card(rules.codec.load(wanted[number]), piece, pages.played_card(new))
    )
    state = _after(game, replay(rules, saved._replace(turns=wanted[:number])).state, turn)
    undone = saved.undone if len(wanted) == len(saved.turns) else []
    _go_on(game, saved, storage, [*wanted[:number], turn], state, wanted[number + 1 :], undone)


def _go_on(
    game: RulesAndPages,
    saved: SavedGame,
    storage: Storage,
    turns: list[str],
    state: object,
    later: list[str],
    undone: list[str],
) -> None:
    with suppress(IllegalError):
        while later:
            state = _after(game, state, later[0])
            turns, later = [*turns, later[0]], later[1:]
    storage.set_turns(saved, turns, later or undone)


def replacing(request: Request, context: RefereeContext, refusal: str = "") -> View:
    with context.host.storage() as storage:
        saved = saved_game(storage, request)
    game, number = game_of(saved, context), request.number("turn")
    turns = [*saved.turns, *saved.undone[:1]]
    before = replay(game.rules, saved._replace(turns=saved.turns[:number])).state
    entry = _entry(game, number, turns[number], before) if number < len(turns) else Entry(0, "", [])
    for card in entry.cards:
        if card.piece == request.text("piece"):
            variables = {"game": saved, "entry": entry, "card": card, "refusal": refusal}
            return Page("replace.html", variables, 422 if refusal else 200)
    return Redirect(f"/games/{saved.id}")


def replaced(request: Request, context: RefereeContext) -> View:
    try:
        with context.host.storage(writes=True) as storage:
            saved = saved_game(storage, request)
            is_fresh = request.number("version") == saved.version
            require(is_fresh, "The game had already moved on, so look again")
            new = context.index(saved.rules).by_code(request.text("code"))
            game, number = game_of(saved, context), request.number("turn")
            replace_card(game, saved, storage, number, request.text("piece"), new)
    except Refusal as error:
        return replacing(request, context, refusal_text(error))
    return Redirect(f"/games/{saved.id}")
