"""What every request that changes something goes through."""

import json
import secrets
import threading
from collections.abc import Awaitable, Callable
from typing import Any

from starlette.concurrency import run_in_threadpool
from starlette.requests import Request
from starlette.responses import JSONResponse, Response

from cardgen.app.project_files import ConflictError
from cardgen.problems import Problem, ProblemError
from cardgen.web.bodies import body_of

Json = dict[str, Any]
Endpoint = Callable[[Request], Awaitable[Response]]
_MOST_JSON = 5_000_000


def shown(problem: Problem) -> Json:
    return {**problem.as_json(), "place": str(problem.place)}


class Requests:
    """Only the page has the token. They run one at a time, as an engine is not thread-safe."""

    def __init__(self) -> None:
        self.token, self._lock = secrets.token_urlsafe(16), threading.Lock()

    def taking_json(self, handle: Callable[[Json], Json]) -> Endpoint:
        return self.taking_file(lambda _, body: handle(json.loads(body)), lambda _: _MOST_JSON)

    def taking_file(
        self, handle: Callable[[Json, bytes], Json], limit: Callable[[Json], int]
    ) -> Endpoint:
        def run(query: Json, body: bytes) -> Json:
            with self._lock:
                return handle(query, body)

        async def endpoint(request: Request) -> Response:
            query = dict(request.query_params)
            if not secrets.compare_digest(
                request.headers.get("x-token", "").encode(), self.token.encode()
            ):
                return _refusal(Problem("the preview has restarted", hint="reload the page"), 403)
            try:
                body = await _body(request, limit(query), query.get("name", "that"))
                return JSONResponse(await run_in_threadpool(run, query, body))
            except ProblemError as error:
                return _refusal(error.problem, 409 if isinstance(error, ConflictError) else 422)
            except OSError as error:
                return _refusal(Problem(error.strerror or str(error), hint="try again"), 422)
            except (KeyError, IndexError, TypeError, ValueError, AttributeError, RecursionError):
                return _refusal(Problem("that can't be understood", hint="reload the page"), 400)

        return endpoint


async def _body(request: Request, most: int, name: str) -> bytes:
    if (body := await body_of(request, most)) is None:
        message = f"{name} is larger than the limit of {most // 10**6} MB"
        raise ProblemError(message, hint="use a smaller one")
    return body


def _refusal(problem: Problem, status: int) -> Response:
    return JSONResponse({"refusal": shown(problem)}, status)
