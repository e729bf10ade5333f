"""A request's fields, read with limits, and the handlers' way of being called."""

import re
from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from urllib.parse import parse_qs

from starlette.concurrency import run_in_threadpool
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import Response

from cardgen.games.illegal import IllegalError
from cardgen.problems import ProblemError

_MOST_FORM_BYTES = 200_000
_UNTYPABLE = re.compile("[\x00-\x1f\x7f\ud800-\udfff\ufffe\uffff]")
Refusal = (IllegalError, ProblemError)


@dataclass(frozen=True)
class Ask:
    request: Request
    fields: dict[str, list[str]]

    def __contains__(self, name: str) -> bool:
        return name in self.fields

    def path(self, name: str) -> str:
        return str(self.request.path_params[name])

    def texts(self, name: str, longest: int = 200) -> list[str]:
        texts = [" ".join(_UNTYPABLE.sub(" ", text).split()) for text in self.fields.get(name, ())]
        if any(len(text) > longest for text in texts):
            raise IllegalError(f"Keep that to {longest:,} characters")
        return texts

    def text(self, name: str, longest: int = 200) -> str:
        return next(reversed(self.texts(name, longest)), "")

    def number(self, name: str) -> int:
        if not re.fullmatch("[0-9]{1,9}", self.text(name)):
            raise IllegalError(f"Choose the {name} first")
        return int(self.text(name))


def words_of(error: Exception) -> str:
    """A refusal as sentences."""
    parts = [str(error), error.problem.hint if isinstance(error, ProblemError) else ""]
    return sentences(*parts)


def sentences(*parts: str) -> str:
    return " ".join(p[0].upper() + p[1:] + "." * (p[-1] not in ".?") for p in parts if p)


async def body_of(request: Request, most: int) -> bytes | None:
    """None when it is too long, which is found out before much of it is held."""
    if int(request.headers.get("content-length", 0)) > most:
        return None
    body = bytearray()
    async for chunk in request.stream():
        body += chunk
        if len(body) > most:
            return None
    return bytes(body)


def endpoint(handler: Callable[[Ask], Response]) -> Callable[[Request], Awaitable[Response]]:
    async def answer(request: Request) -> Response:
        body = await body_of(request, _MOST_FORM_BYTES)
        if body is None:
            raise HTTPException(413, "That is too much to send at once.")
        query = body if request.method == "POST" else request.scope["query_string"]
        fields = parse_qs(query.decode(errors="replace"), keep_blank_values=True)
        return await run_in_threadpool(handler, Ask(request, fields))

    return answer
