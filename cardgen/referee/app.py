"""The referee's addresses."""

from collections.abc import Callable
from pathlib import Path

import qrcode
from starlette.applications import Starlette
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect, Request
from starlette.responses import Response
from starlette.routing import Route

from cardgen.games.illegal import IllegalError
from cardgen.problems import ProblemError
from cardgen.referee.asks import Ask, endpoint, words_of
from cardgen.referee.desk import Desk
from cardgen.referee.finding import Finding
from cardgen.referee.games import Games
from cardgen.referee.rehash.tray_pages import TrayPages
from cardgen.web.pages import asset_routes


def join_code(address: str) -> qrcode.QRCode:
    code = qrcode.QRCode(error_correction=qrcode.ERROR_CORRECT_L)
    code.add_data(address)
    return code


def referee_app(desk: Desk) -> Starlette:
    games, finding, trays = Games(desk), Finding(desk), TrayPages(desk)

    def join(_: Ask) -> Response:
        if not desk.join_addresses:
            raise HTTPException(404, "Start the referee with --lan to let phones join.")
        codes = {address: join_code(address).get_matrix() for address in desk.join_addresses}
        return desk.page("join.html", codes=codes)

    def refuse(_: Request, error: Exception) -> Response:
        if isinstance(error, HTTPException):
            return desk.page("page.html", error.status_code, refusal=error.detail)
        return desk.page("page.html", 422, refusal=words_of(error))

    pages: dict[str, tuple[Callable[[Ask], Response] | None, Callable[[Ask], Response] | None]] = {
        "/": (trays.show, trays.change),
        "/join": (join, None),
        "/cards": (finding.search, None),
        "/games": (games.listing, None),
        "/new/{rules}": (games.form, games.start),
        "/games/{game}": (games.show, games.move),
        "/games/{game}/version": (games.version, None),
        "/games/{game}/notes": (None, games.note),
        "/games/{game}/export.xlsx": (games.export, None),
        "/games/{game}/studios/{player:int}": (trays.show, trays.change),
        "/games/{game}/studios/{player:int}/version": (trays.version, None),
    }
    routes = [
        Route(path, endpoint(handler), methods=[method])
        for path, handlers in pages.items()
        for method, handler in zip(("GET", "POST"), handlers, strict=True)
        if handler
    ]
    return Starlette(
        routes=[
            *routes,
            Route("/photo", finding.photo, methods=["POST"]),
            *asset_routes(Path(__file__).parent / "static"),
        ],
        exception_handlers=dict.fromkeys(
            (HTTPException, ProblemError, IllegalError, ClientDisconnect), refuse
        ),
    )
