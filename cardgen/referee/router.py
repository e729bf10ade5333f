"""The referee's addresses: a request goes in, and a view comes out."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

from cardgen.play.game import AnyGame
from cardgen.problems import ProblemError
from cardgen.referee import card_search, corrections, feedback, game_file, saved_games
from cardgen.referee.context import RefereeContext, Route
from cardgen.referee.export import export
from cardgen.referee.game_pages import ScorePage, rules_and_pages
from cardgen.referee.host import Host
from cardgen.referee.replay import saved_game
from cardgen.referee.request import NotFoundError, Refusal, Request, refusal_text
from cardgen.referee.views import Page, View


class Link(NamedTuple):
    path: str
    icon: str
    label: str


class Referee:
    def __init__(
        self, host: Host, games: Mapping[str, AnyGame], links: Sequence[Link] = ()
    ) -> None:
        """`links` lead to the host's own pages."""
        self.games = {name: game for name, game in games.items() if game.rules and game.pages}
        self._context, self._links = RefereeContext(host, self.games), links

    def answer(self, request: Request) -> View:
        try:
            view = _follow(_ROUTES, request.path, request, self._context)
        except NotFoundError as error:
            view = Page("page.html", {"refusal": str(error)}, 404)
        except Refusal as error:
            view = Page("page.html", {"refusal": refusal_text(error)}, 422)
        return self.with_links(view) if isinstance(view, Page) else view

    def with_links(self, page: Page) -> Page:
        links = [
            Link(f"/score/{name}" if number else "/", "camera", score_page.label)
            for number, (name, score_page) in enumerate(_score_pages(self._context).items())
        ]
        links += [Link("/games", "cards-playing", "Games"), Link("/notes", "comment-text", "Notes")]
        links += self._links
        return page._replace(variables={**page.variables, "links": links})


def _follow(
    routes: Mapping[str, Route], path: str, request: Request, context: RefereeContext
) -> View:
    for pattern, route in routes.items():
        if match := re.fullmatch(pattern, path.rstrip("/")):
            parts = {**request.path_parts, **match.groupdict()}
            return _call(route, replace(request, path_parts=parts), context)
    raise NotFoundError("There is no such page.")


def _call(route: Route, request: Request, context: RefereeContext) -> View:
    handler = route.post if request.method == "POST" else route.get
    if handler is None:
        raise NotFoundError("There is no such page.")
    return handler(request, context)


def _score_pages(context: RefereeContext) -> dict[str, ScorePage]:
    """Of the games that this project has cards of; or, when it has none, of every game."""
    try:
        indexes = {name: context.index(name) for name in context.games}
    except ProblemError:  # The page itself says so.
        indexes = {}
    present = [name for name, index in indexes.items() if index.known]
    usual = [name for name, game in context.games.items() if not game.is_for_any_workbook]
    # A workbook that was built here comes before the bundled games that stand in beside it.
    present.sort(key=lambda name: not indexes[name].built)
    pages = {name: rules_and_pages(context.games[name]).pages for name in present or usual}
    return {name: each.score_page for name, each in pages.items() if each.score_page}


def _home(request: Request, context: RefereeContext) -> View:
    for page in _score_pages(context).values():
        return _call(page.route, request, context)
    return saved_games.listing(request, context)


def _score_page(request: Request, context: RefereeContext) -> View:
    page = rules_and_pages(context.game(request.path_parts["rules"])).pages.score_page
    return _call(page.route if page else Route(None), request, context)


def _games_own_page(request: Request, context: RefereeContext) -> View:
    with context.host.storage() as storage:
        saved = saved_game(storage, request)
    routes = rules_and_pages(context.game(saved.rules)).pages.routes
    return _follow(routes, request.path_parts["rest"], request, context)


_GAME = "/games/(?P<game>[^/]+)"
_ROUTES = {
    "": Route(_home, _home),
    "/score/(?P<rules>[^/]+)": Route(_score_page, _score_page),
    "/cards": Route(card_search.search),
    "/photo": Route(None, card_search.photo),
    "/games": Route(saved_games.listing, game_file.receive),
    "/notes": Route(feedback.show, feedback.keep_note),
    "/playtest": Route(feedback.send),
    "/new/(?P<rules>[^/]+)": Route(saved_games.new_game_form, saved_games.start),
    _GAME: Route(saved_games.show, saved_games.move),
    f"{_GAME}/version": Route(saved_games.version),
    f"{_GAME}/file": Route(game_file.send),
    f"{_GAME}/remove": Route(None, saved_games.remove),
    f"{_GAME}/correct": Route(corrections.show, corrections.change),
    f"{_GAME}/answers": Route(None, saved_games.add_answers),
    f"{_GAME}/notes": Route(None, saved_games.keep_note),
    rf"{_GAME}/export\.xlsx": Route(export),
    f"{_GAME}/(?P<rest>.+)": Route(_games_own_page, _games_own_page),
}
