"""Who may talk to the server: not other sites' pages, and on a network only those who joined."""

import secrets
from collections.abc import Collection

from starlette.datastructures import MutableHeaders
from starlette.requests import Request
from starlette.responses import PlainTextResponse, RedirectResponse, Response
from starlette.types import ASGIApp, Message, Receive, Scope, Send

LOOPBACK_NAMES = ("localhost", "127.0.0.1", "::1")
_COOKIE = "cardgen-token"
_MONTH = 30 * 24 * 3600
_HEADERS = {
    "content-security-policy": "default-src 'self'; img-src 'self' data: blob:; base-uri 'none'; "
    "form-action 'self'; frame-ancestors 'none'",
    "x-content-type-options": "nosniff",
    "referrer-policy": "same-origin",
    "cross-origin-resource-policy": "same-origin",
    "cache-control": "no-store",
}


class AccessGuard:
    def __init__(self, app: ASGIApp, names: Collection[str] = (), token: str = "") -> None:
        self._app, self._token = app, token
        self._hosts = {
            f"[{name}]" if ":" in name else name.lower() for name in (*LOOPBACK_NAMES, *names)
        }

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                headers = MutableHeaders(scope=message)
                for name, value in _HEADERS.items():
                    headers.setdefault(name, value)
            await send(message)

        answer = self._instead(Request(scope)) or self._app
        await answer(scope, receive, with_headers)

    def _instead(self, request: Request) -> Response | None:
        host = request.headers.get("host", "").lower()
        name, _, port = host.rpartition(":")
        if (name if port.isdigit() else host) not in self._hosts:
            return PlainTextResponse("Open the address that cardgen printed.", 403)
        is_foreign = request.headers.get("origin", f"http://{host}").lower() != f"http://{host}"
        is_cross_site = request.headers.get("sec-fetch-site") in ("cross-site", "same-site")
        if is_foreign or (is_cross_site and request.method not in ("GET", "HEAD")):
            return PlainTextResponse("Another site's page may not use this one.", 403)
        if not self._token:
            return None
        if self._is_token(request.query_params.get("token", "")) and request.method == "GET":
            joined = RedirectResponse("/", 303)
            joined.set_cookie(_COOKIE, self._token, _MONTH, httponly=True, samesite="lax")
            return joined
        if self._is_token(request.cookies.get(_COOKIE, "")):
            return None
        return PlainTextResponse("Scan the join code on the laptop to get in.", 403)

    def _is_token(self, given: str) -> bool:
        return secrets.compare_digest(given.encode(), self._token.encode())
