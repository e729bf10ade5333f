"""The two pages that gather cards into films: Score a film, and a studio that is to be judged."""

import json
import secrets
import zlib
from dataclasses import dataclass
from typing import Any

from starlette.exceptions import HTTPException
from starlette.responses import PlainTextResponse, RedirectResponse, Response

from cardgen.games.hollywood_rehash import moves
from cardgen.games.hollywood_rehash.cards import FREE_CAST, RULES, SEASONS, Settings
from cardgen.games.hollywood_rehash.film import cast_sizes, faults, finished_film
from cardgen.games.hollywood_rehash.play import apply
from cardgen.games.hollywood_rehash.state import State
from cardgen.games.illegal import IllegalError, require
from cardgen.project.catalogue import Catalogue
from cardgen.referee.asks import Ask, Refusal, sentences, words_of
from cardgen.referee.desk import Desk
from cardgen.referee.games import saved_game
from cardgen.referee.rehash.game import CODEC, REHASH
from cardgen.referee.rehash.tray import Tray, free_twist, genres_of, kind_of, own_film, played
from cardgen.referee.store import Saved, Shelf
from cardgen.scan.sighting import Sighting

_COOKIE = "cardgen-tray"
_MOST_CARDS = 150
_MOST_MISSED = 20
_ORDER = ("script", "twist", "director", "actor", "event")


@dataclass
class _Open:
    id: str
    version: int
    tray: Tray
    settings: Settings
    game: Saved | None = None
    state: State | None = None
    player: int = 0

    @property
    def cast(self) -> tuple[int, ...]:
        return (self.tray.actors,) if self.tray.actors else tuple(cast_sizes(self.settings))


class TrayPages:
    def __init__(self, desk: Desk) -> None:
        self._desk = desk

    def _open(self, ask: Ask, shelf: Shelf) -> _Open:
        """A studio's cards are moves in its game. Each phone has a scoring tray of its own."""
        if "game" in ask.request.path_params:
            saved, player = saved_game(shelf, ask.path("game")), int(ask.path("player"))
            state = REHASH.state(saved) if saved.rules == RULES else None
            if state is None or player >= len(state.players):
                raise HTTPException(404, "There is no such studio.")
            laid = state.cards_of(player)
            films, is_confirmed = (
                [list(f) for f in laid.films],
                bool(state.studios[player][0].talent),
            )
            tray = Tray(films, list(laid.unsorted), is_studio=True, missed=list(laid.missed))
            # Of this studio alone, so that two phones can each enter one.
            version = zlib.crc32(CODEC.dump([laid, is_confirmed, state.step]).encode()) % 10**9
            return _Open("", version, tray, state.settings, saved, state, player)
        phone = ask.request.cookies.get(_COOKIE, "")[:32]
        phone = phone if phone.isalnum() else secrets.token_hex(8)
        (version, contents), tray = shelf.tray(phone), Tray()
        if contents:
            stored = CODEC.load(contents)
            films = [list(film) for film in stored["films"]]
            tray = Tray(
                films, list(stored["unsorted"]), stored["actors"], missed=list(stored["missed"])
            )
        return _Open(phone, version, tray, Settings(**self._desk.catalogue(RULES).settings()))

    def version(self, ask: Ask) -> Response:
        with self._desk.store.open() as shelf:
            return PlainTextResponse(str(self._open(ask, shelf).version))

    def show(self, ask: Ask, refusal: str = "") -> Response:
        with self._desk.store.open() as shelf:
            opened = self._open(ask, shelf)
        films, catalogue = [], self._desk.catalogue(RULES)
        labels = {card.label for card in opened.tray.cards}
        held = (card for card in catalogue.known.values() if card.label in labels)
        for cards in opened.tray.films:
            broken = faults(cards, opened.settings, opened.cast)
            film = None if broken else finished_film(cards, opened.settings, opened.cast)
            ordered = sorted(cards, key=lambda card: _ORDER.index(kind_of(card)))
            films.append({"cards": ordered, "faults": [sentences(f) for f in broken], "film": film})
        page = self._desk.page(
            "rehash/studio.html" if opened.game else "rehash/score.html",
            422 if refusal else 200,
            **vars(opened),
            films=films,
            kind_of=kind_of,
            seasons=SEASONS,
            genres=genres_of(catalogue),
            notes=[sentences(note) for note in map(catalogue.note_on, held) if note],
            refusal=refusal,
        )
        return _remembering(page, opened)

    def change(self, ask: Ask) -> Response:
        try:
            with self._desk.store.open(writes=True) as shelf:
                opened = self._open(ask, shelf)
                # Adding a card twice does no harm; anything else must be done to what was seen.
                is_fresh = (
                    ask.text("do") in ("add", "clear") or ask.number("version") == opened.version
                )
                require(is_fresh, "The cards had already changed, so that tap changed nothing")
                catalogue = self._desk.catalogue(RULES)
                if ask.text("do") == "confirm" and opened.game:
                    _confirm(opened, shelf, catalogue)
                    return RedirectResponse(f"/games/{opened.game.id}", 303)
                before = _as_move(opened)
                _change(ask, opened, catalogue)
                if not (opened.game and opened.state):
                    shelf.keep_tray(opened.id, CODEC.dump(vars(opened.tray)))
                elif (move := _as_move(opened)) != before:
                    apply(opened.state, move)
                    shelf.add_turn(opened.game, CODEC.dump([move]))
        except Refusal as error:
            return self.show(ask, words_of(error))
        return _remembering(RedirectResponse(ask.request.url.path, 303), opened)


def _as_move(opened: _Open) -> moves.LayOut:
    tray = opened.tray
    films = tuple(map(tuple, tray.films))
    return moves.LayOut(opened.player, films, tuple(tray.unsorted), tuple(tray.missed))


def _remembering(response: Response, opened: _Open) -> Response:
    if not opened.game:
        response.set_cookie(_COOKIE, opened.id, 24 * 3600, httponly=True)
    return response


def _change(ask: Ask, opened: _Open, catalogue: Catalogue) -> None:
    tray = opened.tray
    match ask.text("do"):
        case "add":
            _add(ask, opened, catalogue)
        case "move" | "remove" as action:
            require(ask.number("card") < len(tray.cards), "There is no such card")
            film = ask.number("to") if action == "move" else None
            require((film or 0) < len(tray.films) + (not tray.is_studio), "There is no such film")
            tray.move(tray.cards[ask.number("card")], film)
        case "swap":
            first, second = ask.number("season"), ask.number("to")
            require(max(first, second) < len(tray.films), "There is no such film")
            tray.films[first], tray.films[second] = tray.films[second], tray.films[first]
        case "actors" if not tray.is_studio:
            require(ask.number("actors") in FREE_CAST, "A film has 2 to 5 actors")
            tray.actors = ask.number("actors")
        case "dismiss":
            require(ask.number("note") < len(tray.missed), "There is no such note")
            del tray.missed[ask.number("note")]
        case "clear":
            opened.tray = Tray([[] for _ in tray.films if tray.is_studio], is_studio=tray.is_studio)
        case _:
            raise IllegalError("That can't be done here")


def _add(ask: Ask, opened: _Open, catalogue: Catalogue) -> None:
    tray, largest = opened.tray, opened.cast[-1]
    if "film" in ask:
        tray.add(
            [own_film(catalogue, ask.text("film", 80), [ask.text("genre1"), ask.text("genre2")])],
            largest,
        )
        return
    sightings = _sightings(ask.text("sightings", 100_000)) if "sightings" in ask else []
    cards = [catalogue.by_code(code) for code in [s.text for s in sightings] or ask.texts("code")]
    require(len(tray.cards) + len(cards) <= _MOST_CARDS, "That is too many cards: start again")
    if not sightings:
        for card in cards:
            tray.add([played(card)], largest)
        return
    seen = list(map(played, cards))
    # What was missed is dealt with if this photo has all that the earlier ones had, and more.
    has_all = all(card in seen for card in tray.cards) and len(seen) > len(tray.cards)
    missed = [*([] if has_all else tray.missed), *ask.texts("note", 400)]
    tray.missed = list(dict.fromkeys(missed))[-_MOST_MISSED:]
    tray.add_photo(list(zip(seen, sightings, strict=True)), largest, is_newest="live" not in ask)


def _sightings(text: str) -> list[Sighting]:
    """As the photo's reply gave them to the page."""
    try:
        given: Any = json.loads(text, parse_constant=int)
        found = [
            Sighting(str(code), tuple((float(x), float(y)) for x, y in corners))
            for code, corners in given
        ]
        if all(len(s.corners) == 4 and 0 < s.side < 1e6 for s in found):
            return found
    except (ValueError, TypeError, OverflowError, RecursionError):
        pass
    raise IllegalError("Take the photo again")


def _confirm(opened: _Open, shelf: Shelf, catalogue: Catalogue) -> None:
    assert opened.game and opened.state
    require(not opened.tray.unsorted, "Say which film each card belongs to first")
    require(
        not opened.tray.missed, "A code could not be read: add its card, or dismiss the warning"
    )
    films, taken = [], apply(opened.state, moves.Withdraw(opened.player)).used
    for cards in opened.tray.films:
        film = finished_film(cards, opened.settings, opened.cast)
        assert film.twist
        twist = free_twist(film.twist, taken, catalogue)
        films.append(film._replace(twist=twist))
        taken |= {twist.piece}
    move = moves.Show(opened.player, tuple(films))
    if apply(opened.state, move) != opened.state:
        shelf.add_turn(opened.game, CODEC.dump([move]))
