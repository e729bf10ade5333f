"""The two pages that gather cards into films: Score a film, and a studio that is to be judged."""

import zlib
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from cardgen.games.hollywood_rehash.pages.adding_cards import add_cards
from cardgen.games.hollywood_rehash.rules import moves
from cardgen.games.hollywood_rehash.rules.cards import (
    FREE_CAST,
    NAME,
    SEASONS,
    PlayedCard,
    Settings,
)
from cardgen.games.hollywood_rehash.rules.film import FaultKind, cast_sizes, faults, finished_film
from cardgen.games.hollywood_rehash.rules.play import apply
from cardgen.games.hollywood_rehash.rules.saved import CODEC
from cardgen.games.hollywood_rehash.rules.sorting import (
    ShownCards,
    genres_of,
    kind_of,
    twist_buttons,
)
from cardgen.games.hollywood_rehash.rules.state import State
from cardgen.play.card_index import CardIndex
from cardgen.play.illegal import IllegalError, require
from cardgen.play.printing import CodedCard
from cardgen.referee.context import RefereeContext
from cardgen.referee.history import UNDO
from cardgen.referee.host import Storage
from cardgen.referee.replay import OpenGame, saved_game
from cardgen.referee.request import NotFoundError, Refusal, Request, refusal_text, sentences
from cardgen.referee.views import Page, PlainText, Redirect, View

_ORDER = ("script", "twist", "director", "actor", "event")


@dataclass
class _PageCards:
    version: int
    shown: ShownCards
    settings: Settings
    game: OpenGame | None = None
    state: State | None = None
    player: int = 0
    cleared: str = ""
    """What was there before the page was cleared, while that can be brought back."""

    @property
    def cast(self) -> tuple[int, ...]:
        return (self.shown.actors,) if self.shown.actors else tuple(cast_sizes(self.settings))

    def cast_of(self, film: Sequence[PlayedCard]) -> tuple[int, ...]:
        own = [self.shown.casts[card.piece] for card in film if card.piece in self.shown.casts]
        return (own[0],) if own else self.cast


def _open(request: Request, context: RefereeContext, storage: Storage) -> _PageCards:
    """A studio's cards are moves in its game. For scoring, each phone has cards of its own."""
    if "game" in request.path_parts:
        saved, player = saved_game(storage, request), int(request.path_parts["player"])
        game = OpenGame(saved, context)
        state, history = game.history.state, game.history
        if player >= len(state.players):
            raise NotFoundError("There is no such studio.")
        laid, is_confirmed = state.cards_of(player), bool(state.studios[player][0].talent)
        films = [list(film) for film in laid.films]
        shown = ShownCards(films, list(laid.unsorted), is_studio=True, missed=list(laid.missed))
        # Of this studio alone, so that two phones can each enter one.
        version = zlib.crc32(CODEC.dump([laid, is_confirmed, state.step]).encode()) % 10**9
        is_cleared = history.can_undo and saved.log[-1].text == CODEC.dump([moves.LayOut(player)])
        return _PageCards(version, shown, state.settings, game, state, player, "turn" * is_cleared)
    version, contents = storage.draft(request.device)
    stored, settings = CODEC.load(contents) if contents else {}, context.index(NAME).settings()
    return _PageCards(
        version, _shown_in(stored), Settings(**settings), cleared=stored.get("cleared", "")
    )


def _shown_in(stored: Mapping[str, Any]) -> ShownCards:
    return ShownCards(
        [list(film) for film in stored.get("films", ())],
        list(stored.get("unsorted", ())),
        stored.get("actors", 0),
        missed=list(stored.get("missed", ())),
        casts=stored.get("casts", {}),
        latest=stored.get("latest", 0),
    )


def version(request: Request, context: RefereeContext) -> View:
    with context.host.storage() as storage:
        return PlainText(str(_open(request, context, storage).version))


def show(request: Request, context: RefereeContext, refusal: str = "") -> View:
    with context.host.storage() as storage:
        opened = _open(request, context, storage)
    films, index = [], context.index(NAME)
    labels = {card.label for card in opened.shown.cards if card.label}
    held = (card for card in index.known.values() if card.label in labels)
    for cards in opened.shown.films:
        cast = opened.cast_of(cards)
        broken = faults(cards, opened.settings, cast)
        kinds, actors = {fault.kind for fault in broken}, sum(kind_of(c) == "actor" for c in cards)
        is_only_cast = kinds == {FaultKind.CAST_SIZE} and actors in FREE_CAST and not opened.game
        films.append(
            {
                "cards": sorted(cards, key=lambda card: _ORDER.index(kind_of(card))),
                "faults": [sentences(fault.rule) for fault in broken],
                "film": None if broken else finished_film(cards, opened.settings, cast),
                "spare": [card for fault in broken for card in fault.cards],
                "lacks_only_twist": kinds == {FaultKind.NO_TWIST},
                "other_cast": actors * is_only_cast,
            }
        )
    variables = {
        **vars(opened),
        "game": opened.game and opened.game.saved,
        "may_exchange": opened.game and not _has_studios_waiting(opened.game),
        "here": request.path,
        "films": films,
        "order": sorted(range(len(films)), key=lambda number: number != opened.shown.latest),
        "lone": None if opened.game else _lone_talent(opened.shown, index),
        "twists": twist_buttons(index),
        "kind_of": kind_of,
        "seasons": SEASONS,
        "genres": genres_of(index),
        "notes": [sentences(note) for note in map(index.note_on, held) if note],
        "refusal": refusal,
    }
    template = f"{NAME}/{'studio' if opened.game else 'score'}.html"
    return Page(template, variables, 422 if refusal else 200)


def _has_studios_waiting(game: OpenGame) -> bool:
    waiting = (move for turn in game.history.waiting for move in turn.moves)
    return any(isinstance(move, moves.Show | moves.LayOut) for move in waiting)


def _lone_talent(shown: ShownCards, index: CardIndex) -> CodedCard | None:
    labels = [card.label for card in shown.cards]
    return next(
        (c for c in index.known.values() if [c.label] == labels and c.deck == "talent"), None
    )


def change(request: Request, context: RefereeContext) -> View:
    try:
        with context.host.storage(writes=True) as storage:
            opened, index = _open(request, context, storage), context.index(NAME)
            # Adding a card twice does no harm; anything else must be done to what was seen.
            is_harmless = request.text("do") in ("add", "clear")
            is_fresh = is_harmless or request.number("version") == opened.version
            require(is_fresh, "The cards had already changed, so that tap changed nothing")
            if request.text("do") in ("confirm", "exchange") and opened.game:
                finish = _confirm if request.text("do") == "confirm" else _exchange
                finish(request, opened, storage)
                return Redirect(f"/games/{opened.game.saved.id}")
            if request.text("do") == "restore" and opened.game:
                require(opened.cleared, "There is nothing to bring back")
                opened.game.write(storage, UNDO, request.now)
                return Redirect(request.path)
            before = _as_move(opened)
            _change(request, opened, index)
            if not (opened.game and opened.state):
                draft = {**vars(opened.shown), "cleared": opened.cleared}
                storage.keep_draft(request.device, CODEC.dump(draft))
            elif (move := _as_move(opened)) != before:
                opened.game.play(storage, [move], request.now)
    except Refusal as error:
        return show(request, context, refusal_text(error))
    return Redirect(request.path)


def _as_move(opened: _PageCards) -> moves.LayOut:
    shown = opened.shown
    films = tuple(map(tuple, shown.films))
    return moves.LayOut(opened.player, films, tuple(shown.unsorted), tuple(shown.missed))


def _change(request: Request, opened: _PageCards, index: CardIndex) -> None:
    shown, cleared, opened.cleared = opened.shown, opened.cleared, ""
    match request.text("do"):
        case "add":
            number = opened.game.saved.version if opened.game else opened.version
            before = [list(film) for film in shown.films]
            add_cards(request, shown, opened.cast[-1], index, number)
            changed = (n for n, film in enumerate(shown.films) if film not in before)
            shown.latest = next(changed, shown.latest)
        case "keep-new" if shown.is_studio:
            shown.unsorted = []
        case "restore" if cleared:
            opened.shown = _shown_in(CODEC.load(cleared))
        case "cast" if not shown.is_studio:
            require(request.number("film") < len(shown.films), "There is no such film")
            film_cards = shown.films[request.number("film")]
            size = sum(kind_of(card) == "actor" for card in film_cards)
            require(size in FREE_CAST, "A film has 2 to 5 actors")
            shown.casts |= {card.piece: size for card in film_cards if kind_of(card) == "director"}
        case "move" | "remove" as action:
            require(request.number("card") < len(shown.cards), "There is no such card")
            film = request.number("to") if action == "move" else None
            require((film or 0) < len(shown.films) + (not shown.is_studio), "There is no such film")
            shown.move(shown.cards[request.number("card")], film)
        case "swap":
            first, second = request.number("season"), request.number("to")
            require(max(first, second) < len(shown.films), "There is no such film")
            shown.films[first], shown.films[second] = shown.films[second], shown.films[first]
        case "actors" if not shown.is_studio:
            require(request.number("actors") in FREE_CAST, "A film has 2 to 5 actors")
            shown.actors, shown.casts = request.number("actors"), {}
        case "dismiss":
            require(request.number("note") < len(shown.missed), "There is no such note")
            del shown.missed[request.number("note")]
        case "clear":
            opened.cleared = CODEC.dump(vars(shown)) if shown.cards else cleared
            opened.shown = ShownCards(
                [[] for _ in shown.films if shown.is_studio], is_studio=shown.is_studio
            )
        case _:
            raise IllegalError("That can't be done here")


def _exchange(request: Request, opened: _PageCards, storage: Storage) -> None:
    assert opened.game and opened.state
    other = request.number("player")
    own, theirs = opened.state.cards_of(opened.player), opened.state.cards_of(other)
    exchanged = [own._replace(player=other), theirs._replace(player=opened.player)]
    opened.game.play(storage, exchanged, request.now)


def _confirm(request: Request, opened: _PageCards, storage: Storage) -> None:
    assert opened.game and opened.state
    require(not opened.shown.unsorted, "Say which film each card belongs to first")
    require(
        not opened.shown.missed, "A code could not be read: add its card, or dismiss the warning"
    )
    films = tuple(finished_film(each, opened.settings, opened.cast) for each in opened.shown.films)
    # Saved games may break this rule, so it is not among those that are replayed.
    unlucky = sum(event.points < 0 for film in films for event in film.events)
    most = len(SEASONS) * (len(opened.state.players) - 1)
    require(unlucky <= most, f"A studio's opponents can place only {most} negative events on it")
    move = moves.Show(opened.player, films)
    if apply(opened.state, move) != opened.state or opened.game.history.hold:
        opened.game.play(storage, [move], request.now)
