"""The two pages that gather cards into films: Score a film, and a studio that is to be judged."""

import json
import secrets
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
        """A studio's tray belongs to its game. Each phone has a scoring tray of its own."""
        if "game" in ask.request.path_params:
            saved, player = saved_game(shelf, ask.path("game")), int(ask.path("player"))
            state = REHASH.state(saved) if saved.rules == RULES else None
            if state is None or player >= len(state.players):
                raise HTTPException(404, "There is no such studio.")
            fresh = Tray([[] for _ in SEASONS], is_studio=True)
            opened = _Open(f"{saved.id}/{player}", 0, fresh, state.settings, saved, state, player)
        else:
            phone = ask.request.cookies.get(_COOKIE, "")[:32]
            settings = Settings(**self._desk.catalogue(RULES).settings())
            opened = _Open(phone if phone.isalnum() else secrets.token_hex(8), 0, Tray(), settings)
        opened.version, contents = shelf.tray(opened.id)
        if contents:
            stored = CODEC.load(contents)
            opened.tray.films = [list(film) for film in stored["films"]]
            opened.tray.unsorted, opened.tray.notes = (
                list(stored["unsorted"]),
                list(stored["notes"]),
            )
            opened.tray.actors = stored["actors"]
        return opened

    def version(self, ask: Ask) -> Response:
        with self._desk.store.open() as shelf:
            return PlainTextResponse(str(shelf.tray(f"{ask.path('game')}/{ask.path('player')}")[0]))

    def show(self, ask: Ask, refusal: str = "") -> Response:
        with self._desk.store.open() as shelf:
            opened = self._open(ask, shelf)
        films = []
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
            genres=genres_of(self._desk.catalogue(RULES)),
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
                before = CODEC.dump([opened.tray.films, opened.tray.unsorted])
                _change(ask, opened, catalogue)
                if before != CODEC.dump([opened.tray.films, opened.tray.unsorted]):
                    _withdraw(opened, shelf)
                shelf.keep_tray(opened.id, CODEC.dump(vars(opened.tray)))
        except Refusal as error:
            return self.show(ask, words_of(error))
        return _remembering(RedirectResponse(ask.request.url.path, 303), opened)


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
    if sightings:
        tray.add_photo(list(zip(map(played, cards), sightings, strict=True)), largest)
    else:
        for card in cards:
            tray.add([played(card)], largest)
    # What a photo missed is said only until the next card is added.
    labels = {card.label for card in tray.cards}
    held = [catalogue.note_on(card) for card in catalogue.known.values() if card.label in labels]
    tray.notes = [*(sentences(note) for note in held if note), *ask.texts("note", 400)[:20]]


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


def _withdraw(opened: _Open, shelf: Shelf) -> None:
    """A studio that changes after it was confirmed must be confirmed again."""
    if opened.game and opened.state:
        move = moves.Withdraw(opened.player)
        if apply(opened.state, move) != opened.state:
            shelf.add_turn(opened.game, CODEC.dump([move]))


def _confirm(opened: _Open, shelf: Shelf, catalogue: Catalogue) -> None:
    assert opened.game and opened.state
    require(not opened.tray.unsorted, "Say which film each card belongs to first")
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
