"""The pages that every game has: starting, moving, undoing, notes, the list and the export."""

import re
from contextlib import suppress
from datetime import datetime

from starlette.exceptions import HTTPException
from starlette.responses import PlainTextResponse, RedirectResponse, Response

from cardgen.games.illegal import require
from cardgen.problems import ProblemError
from cardgen.referee.asks import Ask, Refusal, words_of
from cardgen.referee.clues.game import CLUES
from cardgen.referee.desk import Desk
from cardgen.referee.export import XLSX, exported
from cardgen.referee.refereed import cannot_open
from cardgen.referee.rehash.game import REHASH
from cardgen.referee.store import Saved, Shelf

REFEREED = {each.rules: each for each in (REHASH, CLUES)}
_STALE = "The game had already moved on, so that tap changed nothing."


def saved_game(shelf: Shelf, game: str) -> Saved:
    saved = shelf.game(game)
    if not saved:
        raise HTTPException(404, "There is no such game.")
    if saved.rules not in REFEREED:
        raise cannot_open(saved)
    return saved


def _nonce(ask: Ask) -> str:
    """Made when the form was shown, so that sending it twice does it once."""
    require(re.fullmatch("[0-9a-f]{12}", ask.text("nonce")), "Reload the page and try again")
    return ask.text("nonce")


class Games:
    def __init__(self, desk: Desk) -> None:
        self._desk = desk

    def listing(self, _: Ask) -> Response:
        with self._desk.store.open() as shelf:
            saved = [each for game in shelf.ids() if (each := shelf.game(game))]
        games, damaged = [], []
        for each in saved:
            refereed, started = REFEREED.get(each.rules), datetime.fromtimestamp(each.started)
            with suppress(ProblemError):
                if refereed:
                    games.append((each, started, *refereed.summary(refereed.state(each))))
                    continue
            damaged.append((each, started))
        titles = {rules: self._desk.catalogue(rules).title for rules in REFEREED}
        return self._desk.page("games.html", games=games, damaged=damaged, titles=titles)

    def form(self, ask: Ask, refusal: str = "") -> Response:
        catalogue = self._desk.catalogue(ask.path("rules"))
        settings = catalogue.settings()
        return self._desk.page(
            f"{REFEREED[ask.path('rules')].folder}/new.html",
            422 if refusal else 200,
            title=catalogue.title,
            rules=ask.path("rules"),
            settings=settings,
            differing=catalogue.unprinted_settings(),
            typed=ask.fields,
            refusal=refusal,
        )

    def start(self, ask: Ask) -> Response:
        catalogue = self._desk.catalogue(ask.path("rules"))
        refereed = REFEREED[ask.path("rules")]
        try:
            game, setup = _nonce(ask), refereed.set_up(ask, catalogue)
            refereed.start(setup)
        except Refusal as error:
            return self.form(ask, words_of(error))
        with self._desk.store.open(writes=True) as shelf:
            shelf.start(game, refereed.rules, catalogue.title, refereed.codec.dump(setup))
        return RedirectResponse(f"/games/{game}", 303)

    def show(self, ask: Ask, refusal: str = "", status: int = 200) -> Response:
        with self._desk.store.open() as shelf:
            saved = saved_game(shelf, ask.path("game"))
        refereed, catalogue = REFEREED[saved.rules], self._desk.catalogue(saved.rules)
        state = refereed.state(saved)
        try:
            view = refereed.view(ask, state, catalogue)
        except Refusal as error:
            view = refereed.view(Ask(ask.request, {}), state, catalogue)
            refusal, status = refusal or words_of(error), max(status, 422)
        template = f"{refereed.folder}/game.html"
        return self._desk.page(template, status, game=saved, state=state, refusal=refusal, **view)

    def version(self, ask: Ask) -> Response:
        with self._desk.store.open() as shelf:
            return PlainTextResponse(str(shelf.version(ask.path("game"))))

    def move(self, ask: Ask) -> Response:
        try:
            with self._desk.store.open(writes=True) as shelf:
                saved = saved_game(shelf, ask.path("game"))
                is_stale = ask.number("version") != saved.version
                if not is_stale:
                    self._move(ask, saved, shelf)
        except Refusal as error:
            return self.show(ask, words_of(error), 422)
        if is_stale:
            return self.show(Ask(ask.request, {}), _STALE, 409)
        return RedirectResponse(f"/games/{saved.id}", 303)

    def _move(self, ask: Ask, saved: Saved, shelf: Shelf) -> None:
        if ask.text("do") == "undo":
            require(saved.turns, "There is nothing to undo")
            shelf.undo(saved)
            return
        refereed = REFEREED[saved.rules]
        state = refereed.state(saved)
        moves = refereed.moves(ask, state, self._desk.catalogue(saved.rules))
        for move in moves:
            state = refereed.apply(state, move)
        shelf.add_turn(saved, refereed.codec.dump(moves))

    def note(self, ask: Ask) -> Response:
        try:
            with self._desk.store.open(writes=True) as shelf:
                saved = saved_game(shelf, ask.path("game"))
                require(ask.text("text", 4000), "Write the note first")
                shelf.add_note(
                    _nonce(ask), saved.id, ask.text("author", 40), ask.text("text", 4000)
                )
        except Refusal as error:
            return self.show(ask, words_of(error), 422)
        return RedirectResponse(f"/games/{saved.id}", 303)

    def export(self, ask: Ask) -> Response:
        with self._desk.store.open() as shelf:
            saved = saved_game(shelf, ask.path("game"))
        name = f"{saved.rules}-{datetime.fromtimestamp(saved.started):%Y-%m-%d-%H%M}.xlsx"
        headers = {"content-disposition": f'attachment; filename="{name}"'}
        return Response(exported(saved, REFEREED[saved.rules]), headers=headers, media_type=XLSX)
