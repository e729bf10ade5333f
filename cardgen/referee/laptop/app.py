"""The referee over HTTP."""

import secrets
import time
from collections.abc import Sequence
from pathlib import Path
from random import SystemRandom
from urllib.parse import parse_qs

import qrcode
from starlette.applications import Starlette
from starlette.concurrency import run_in_threadpool
from starlette.requests import ClientDisconnect
from starlette.requests import Request as HttpRequest
from starlette.responses import FileResponse, Response
from starlette.routing import Mount, Route
from starlette.staticfiles import StaticFiles

from cardgen.referee.game_file import MOST_CHARACTERS
from cardgen.referee.host import Host
from cardgen.referee.rendering import Renderer
from cardgen.referee.request import Request, refusal_text
from cardgen.referee.router import Link, Referee
from cardgen.referee.views import Json, Page, Redirect, View
from cardgen.registry import installed_games
from cardgen.resources import icon_character
from cardgen.scan.photo import MOST_BYTES, too_many_bytes
from cardgen.web.assets import asset_routes
from cardgen.web.bodies import body_of

USUAL_PORT = 8000
_MOST_FORM_BYTES = 200_000
_LARGER_FORMS = {"/games": 3 * MOST_CHARACTERS}
_DEVICE_COOKIE = "cardgen-tray"
_DAY = 24 * 3600


def join_code(address: str) -> qrcode.QRCode:
    code = qrcode.QRCode(error_correction=qrcode.ERROR_CORRECT_L)
    code.add_data(address)
    return code


def referee_app(host: Host, join_addresses: Sequence[str] = ()) -> Starlette:
    links = [Link("/join", "qrcode", "Join")] if join_addresses else []
    referee = Referee(host, installed_games(), links)
    renderer = Renderer(referee.games, icon_character)

    def respond(view: View) -> Response:
        status, headers, body = renderer.reply(view)
        return Response(body, status, headers)

    def refuse(refusal: str, status: int) -> Response:
        return respond(referee.with_links(Page("page.html", {"refusal": refusal}, status)))

    def join(_: HttpRequest) -> Response:
        if not join_addresses:
            return refuse("Start the referee with --lan to let phones join.", 404)
        codes = {address: join_code(address).get_matrix() for address in join_addresses}
        return respond(referee.with_links(Page("join.html", {"codes": codes})))

    def answer(request: Request) -> Response:
        view = referee.answer(request)
        response = respond(view)
        if isinstance(view, Page | Redirect):
            response.set_cookie(_DEVICE_COOKIE, request.device, _DAY, httponly=True)
        return response

    async def any_page(http: HttpRequest) -> Response:
        is_photo = http.url.path == "/photo"
        body = await body_of(
            http, MOST_BYTES if is_photo else _LARGER_FORMS.get(http.url.path, _MOST_FORM_BYTES)
        )
        if body is not None:
            return await run_in_threadpool(answer, _request(http, body, is_photo))
        if is_photo:
            return respond(Json({"refusal": refusal_text(too_many_bytes())}, 413))
        return await run_in_threadpool(refuse, "That is too much to send at once.", 413)

    return Starlette(
        routes=[
            Route("/join", join),
            Route(
                "/static/connection.js",
                lambda _: FileResponse(Path(__file__).with_name("connection.js")),
            ),
            *(
                Mount(f"/static/{name}", StaticFiles(directory=folder))
                for name, folder in renderer.static_folders.items()
            ),
            *asset_routes(Path(__file__).parent.parent / "static"),
            Route("/{path:path}", any_page, methods=["GET", "POST"]),
        ],
        exception_handlers={ClientDisconnect: lambda *_: Response(status_code=400)},
    )


def _request(http: HttpRequest, body: bytes, is_photo: bool) -> Request:
    query = body if http.method == "POST" and not is_photo else http.scope["query_string"]
    device = http.cookies.get(_DEVICE_COOKIE, "")[:32]
    return Request(
        http.method,
        http.url.path,
        parse_qs(query.decode(errors="replace"), keep_blank_values=True),
        time.time(),
        SystemRandom(),
        device if device.isascii() and device.isalnum() else secrets.token_hex(8),
        body if is_photo else b"",
    )
