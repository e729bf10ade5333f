"""The two pages that gather cards into films: Score a film, and a studio that is to be judged."""

import json
import zlib
from dataclasses import dataclass
from typing import Any

from cardgen.games.hollywood_rehash.rules import moves
from cardgen.games.hollywood_rehash.rules.cards import FREE_CAST, NAME, SEASONS, Settings
from cardgen.games.hollywood_rehash.rules.film import cast_sizes, faults, finished_film
from cardgen.games.hollywood_rehash.rules.play import apply
from cardgen.games.hollywood_rehash.rules.saved import CODEC, RULES
from cardgen.games.hollywood_rehash.rules.sorting import (
    ShownCards,
    free_twist,
    genres_of,
    kind_of,
    own_film,
    played,
)
from cardgen.games.hollywood_rehash.rules.state import State
from cardgen.play.card_index import CardIndex
from cardgen.play.detected_code import DetectedCode
from cardgen.play.illegal import IllegalError, require
from cardgen.referee.context import RefereeContext
from cardgen.referee.host import SavedGame, Storage
from cardgen.referee.replay import replay, saved_game
from cardgen.referee.request import NotFoundError, Refusal, Request, refusal_text, sentences
from cardgen.referee.views import Page, PlainText, Redirect, View

_MOST_CARDS = 150
_MOST_MISSED = 20
_ORDER = ("script", "twist", "director", "actor", "event")


@dataclass
class _PageCards:
    version: int
    shown: ShownCards
    settings: Settings
    game: SavedGame | None = None
    state: State | None = None
    player: int = 0

    @property
    def cast(self) -> tuple[int, ...]:
        return (self.shown.actors,) if self.shown.actors else tuple(cast_sizes(self.settings))


def _open(request: Request, context: RefereeContext, storage: Storage) -> _PageCards:
    """A studio's cards are moves in its game. For scoring, each phone has cards of its own."""
    if "game" in request.path_parts:
        saved, player = saved_game(storage, request), int(request.path_parts["player"])
        state = replay(RULES, saved).state
        if player >= len(state.players):
            raise NotFoundError("There is no such studio.")
        laid, is_confirmed = state.cards_of(player), bool(state.studios[player][0].talent)
        films = [list(film) for film in laid.films]
        shown = ShownCards(films, list(laid.unsorted), is_studio=True, missed=list(laid.missed))
        # Of this studio alone, so that two phones can each enter one.
        version = zlib.crc32(CODEC.dump([laid, is_confirmed, state.step]).encode()) % 10**9
        return _PageCards(version, shown, state.settings, saved, state, player)
    (version, contents), shown = storage.draft(request.device), ShownCards()
    if contents:
        stored = CODEC.load(contents)
        films = [list(film) for film in stored["films"]]
        shown = ShownCards(
            films, list(stored["unsorted"]), stored["actors"], missed=list(stored["missed"])
        )
    return _PageCards(version, shown, Settings(**context.index(NAME).settings()))


def version(request: Request, context: RefereeContext) -> View:
    with context.host.storage() as storage:
        return PlainText(str(_open(request, context, storage).version))


def show(request: Request, context: RefereeContext, refusal: str = "") -> View:
    with context.host.storage() as storage:
        opened = _open(request, context, storage)
    films, index = [], context.index(NAME)
    labels = {card.label for card in opened.shown.cards}
    held = (card for card in index.known.values() if card.label in labels)
    for cards in opened.shown.films:
        broken = [sentences(fault.rule) for fault in faults(cards, opened.settings, opened.cast)]
        film = None if broken else finished_film(cards, opened.settings, opened.cast)
        ordered = sorted(cards, key=lambda card: _ORDER.index(kind_of(card)))
        films.append({"cards": ordered, "faults": broken, "film": film})
    variables = {
        **vars(opened),
        "here": request.path,
        "films": films,
        "kind_of": kind_of,
        "seasons": SEASONS,
        "genres": genres_of(index),
        "notes": [sentences(note) for note in map(index.note_on, held) if note],
        "refusal": refusal,
    }
    template = f"{NAME}/{'studio' if opened.game else 'score'}.html"
    return Page(template, variables, 422 if refusal else 200)


def change(request: Request, context: RefereeContext) -> View:
    try:
        with context.host.storage(writes=True) as storage:
            opened, index = _open(request, context, storage), context.index(NAME)
            # Adding a card twice does no harm; anything else must be done to what was seen.
            is_harmless = request.text("do") in ("add", "clear")
            is_fresh = is_harmless or request.number("version") == opened.version
            require(is_fresh, "The cards had already changed, so that tap changed nothing")
            if request.text("do") == "confirm" and opened.game:
                _confirm(opened, storage, index)
                return Redirect(f"/games/{opened.game.id}")
            before = _as_move(opened)
            _change(request, opened, index)
            if not (opened.game and opened.state):
                storage.keep_draft(request.device, CODEC.dump(vars(opened.shown)))
            elif (move := _as_move(opened)) != before:
                apply(opened.state, move)
                storage.add_turn(opened.game, CODEC.dump([move]))
    except Refusal as error:
        return show(request, context, refusal_text(error))
    return Redirect(request.path)


def _as_move(opened: _PageCards) -> moves.LayOut:
    shown = opened.shown
    films = tuple(map(tuple, shown.films))
    return moves.LayOut(opened.player, films, tuple(shown.unsorted), tuple(shown.missed))


def _change(request: Request, opened: _PageCards, index: CardIndex) -> None:
    shown = opened.shown
    match request.text("do"):
        case "add":
            _add(request, opened, index)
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
            shown.actors = request.number("actors")
        case "dismiss":
            require(request.number("note") < len(shown.missed), "There is no such note")
            del shown.missed[request.number("note")]
        case "clear":
            opened.shown = ShownCards(
                [[] for _ in shown.films if shown.is_studio], is_studio=shown.is_studio
            )
        case _:
            raise IllegalError("That can't be done here")


def _add(request: Request, opened: _PageCards, index: CardIndex) -> None:
    shown, largest = opened.shown, opened.cast[-1]
    if "film" in request:
        shown.add(
            [
                own_film(
                    index,
                    request.text("film", 80),
                    [request.text("genre1"), request.text("genre2")],
                )
            ],
            largest,
        )
        return
    sightings = _sightings(request.text("sightings", 100_000)) if "sightings" in request else []
    cards = [index.by_code(code) for code in [s.text for s in sightings] or request.texts("code")]
    require(len(shown.cards) + len(cards) <= _MOST_CARDS, "That is too many cards: start again")
    if not sightings:
        for card in cards:
            shown.add([played(card)], largest)
        return
    seen = list(map(played, cards))
    # What was missed is dealt with if this photo has the earlier cards, and one more for each.
    has_all = all(card in seen for card in shown.cards) and len(seen) >= len(shown.cards) + len(
        shown.missed
    )
    missed = [*([] if has_all else shown.missed), *request.texts("note", 400)]
    shown.missed = list(dict.fromkeys(missed))[-_MOST_MISSED:]
    shown.add_photo(
        list(zip(seen, sightings, strict=True)), largest, is_newest="live" not in request
    )


def _sightings(text: str) -> list[DetectedCode]:
    """As the photo's reply gave them to the page."""
    try:
        given: Any = json.loads(text, parse_constant=int)
        found = [
            DetectedCode(str(code), tuple((float(x), float(y)) for x, y in corners))
            for code, corners in given
        ]
        if all(len(s.corners) == 4 and 0 < s.side < 1e6 for s in found):
            return found
    except (ValueError, TypeError, OverflowError, RecursionError):
        pass
    raise IllegalError("Take the photo again")


def _confirm(opened: _PageCards, storage: Storage, index: CardIndex) -> None:
    assert opened.game and opened.state
    require(not opened.shown.unsorted, "Say which film each card belongs to first")
    require(
        not opened.shown.missed, "A code could not be read: add its card, or dismiss the warning"
    )
    films, taken = [], apply(opened.state, moves.Withdraw(opened.player)).used
    for cards in opened.shown.films:
        film = finished_film(cards, opened.settings, opened.cast)
        assert film.twist
        twist = free_twist(film.twist, taken, index)
        films.append(film._replace(twist=twist))
        taken |= {twist.piece}
    move = moves.Show(opened.player, tuple(films))
    if apply(opened.state, move) != opened.state:
        storage.add_turn(opened.game, CODEC.dump([move]))
