"""A game's moves as a list, in which a wrong card can be replaced; and Undo and Redo."""

from collections.abc import Iterator
from functools import reduce
from typing import Any, NamedTuple

from cardgen.names import short_list
from cardgen.play.illegal import IllegalError, require
from cardgen.play.printing import CodedCard
from cardgen.referee import corrections
from cardgen.referee.context import RefereeContext
from cardgen.referee.corrections import Correction
from cardgen.referee.game_pages import RulesAndPages
from cardgen.referee.host import SavedGame, Storage
from cardgen.referee.replay import game_of, replay, saved_game
from cardgen.referee.request import Refusal, Request, refusal_text
from cardgen.referee.views import Page, Redirect, View

_DROPPED_QUIETLY = 3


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


def _obstacle(game: RulesAndPages, state: object, turn: str, meant: str) -> str:
    try:
        _after(game, state, turn)
    except IllegalError as error:
        return refusal_text(error)
    words = _entry(game, 0, turn, state).words
    return f"Played now, it would mean: {words}." if meant and words != meant else ""


def _meant(meanings: list[str], waiting: int) -> str:
    """Of the first of so many last turns."""
    return meanings[-waiting] if waiting <= len(meanings) else ""


def pending(
    game: RulesAndPages, saved: SavedGame, state: object, correction: Correction | None
) -> Pending | None:
    if not saved.undone:
        return None
    meant = _meant(correction.meant, len(saved.undone)) if correction else ""
    entry = _entry(game, len(saved.turns), saved.undone[0], state)
    rule = _obstacle(game, state, saved.undone[0], meant)
    return Pending(entry._replace(words=meant or entry.words), rule, len(saved.undone) - 1)


def undo(saved: SavedGame, storage: Storage) -> None:
    if correction := corrections.latest(saved, storage):
        corrections.keep(saved, storage, corrections.corrections(saved, storage)[:-1])
        storage.set_turns(saved, correction.turns, correction.undone)
        return
    require(saved.turns, "There is nothing to undo")
    storage.set_turns(saved, saved.turns[:-1], [saved.turns[-1], *saved.undone])


def redo(game: RulesAndPages, saved: SavedGame, storage: Storage) -> None:
    require(saved.undone, "There is nothing to redo")
    _after(game, replay(game.rules, saved).state, saved.undone[0])
    storage.set_turns(saved, [*saved.turns, saved.undone[0]], saved.undone[1:])


def play(game: RulesAndPages, saved: SavedGame, storage: Storage, state: object, turn: str) -> None:
    """Where a turn was stopped, one of its kind stands in for it, and any other goes before it."""
    correction, after = corrections.latest(saved, storage), _after(game, state, turn)
    stopped, turns = pending(game, saved, state, correction), [*saved.turns, turn]
    if stopped and stopped.rule:
        old, new = ([*map(type, game.rules.codec.load(t))][:1] for t in (saved.undone[0], turn))
        meant = correction.meant if correction else []
        turns, waiting = _go_on(game, turns, after, saved.undone[old == new :], meant)
        _correct(saved, storage, "", turns, waiting, meant)
    elif saved.undone[:1] == [turn]:
        storage.set_turns(saved, turns, saved.undone[1:])
    elif len(saved.undone) > _DROPPED_QUIETLY:
        words = (
            f"That dropped the {len(saved.undone)} moves that were taken back. Undo restores them."
        )
        _correct(saved, storage, words, turns, [], [])
    else:
        storage.add_turn(saved, turn)


def replace_card(
    game: RulesAndPages, saved: SavedGame, storage: Storage, number: int, piece: str, new: CodedCard
) -> None:
    """The later turns are played again, as far as they are legal and mean what they did."""
    (rules, pages), correction = game, corrections.latest(saved, storage)
    stopped = pending(game, saved, replay(rules, saved).state, correction)
    waiting = saved.undone if stopped and stopped.rule else []
    wanted = [*saved.turns, *waiting]
    moves = rules.codec.load(wanted[number]) if number < len(wanted) else ()
    old = next((card for card in _cards_in(moves) if card.piece == piece), None)
    if not (old and pages.played_card):
        raise IllegalError("There is no such move")
    said = {entry.turn: entry.words for entry in entries(game, saved)}
    earlier = correction.meant if correction else []
    meant = [said.get(n, "") for n in range(len(saved.turns))]
    meant += [_meant(earlier, left) for left in range(len(waiting), 0, -1)]
    turn = rules.codec.dump(_with_card(moves, piece, card := pages.played_card(new)))
    state = _after(game, replay(rules, saved._replace(turns=wanted[:number])).state, turn)
    turns, later = _go_on(game, [*wanted[:number], turn], state, wanted[number + 1 :], meant)
    names = [getattr(each, "name", "") or getattr(each, "label", "") for each in (old, card)]
    words = f"Replaced {names[0]} with {names[1]}. Undo puts it back."
    _correct(saved, storage, words, turns, later, meant)


def _go_on(
    game: RulesAndPages, turns: list[str], state: object, later: list[str], meant: list[str]
) -> tuple[list[str], list[str]]:
    while later and not _obstacle(game, state, later[0], _meant(meant, len(later))):
        state, turns, later = _after(game, state, later[0]), [*turns, later[0]], later[1:]
    return turns, later


def _correct(
    saved: SavedGame,
    storage: Storage,
    words: str,
    turns: list[str],
    waiting: list[str],
    meant: list[str],
) -> None:
    correction = Correction(words, saved.turns, saved.undone, turns, meant)
    corrections.keep(saved, storage, [*corrections.corrections(saved, storage), correction])
    storage.set_turns(saved, turns, waiting)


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
