"""What every request that changes something goes through."""

import secrets
import threading
from collections.abc import Awaitable, Callable
from typing import Any, Protocol, TypeVar

import msgspec
from starlette.concurrency import run_in_threadpool
from starlette.requests import Request
from starlette.responses import JSONResponse, Response

from cardgen.app.problem_links import cell_address, is_of_a_design
from cardgen.app.project_files import ConflictError
from cardgen.problems import BUG_HINT, Kind, Problem, ProblemError, log_bug
from cardgen.web.bodies import body_of

Json = dict[str, Any]
Endpoint = Callable[[Request], Awaitable[Response]]
_MOST_JSON = 5_000_000


class _Named(Protocol):
    name: str


Message = TypeVar("Message")
FileMessage = TypeVar("FileMessage", bound=_Named)


class _NotUnderstoodError(Exception):
    """A request is not one that the page sends."""


class QuestionError(ProblemError):
    """The page is to ask the designer first, and send the request again with the answer."""

    def __init__(self, message: str, about: Json) -> None:
        super().__init__(message, hint="choose which decks to change")
        self.about = about


def shown(problem: Problem) -> Json:
    """The page has buttons for the fixes, so its hint does not spell them out."""
    return problem.as_json() | {
        "place": str(problem.place),
        "hint": problem.page_hint or problem.hint,
        "cell_address": cell_address(problem.place),
        "is_of_a_design": is_of_a_design(problem),
        "is_of_an_edition": problem.kind is Kind.IN_A_NAMED_EDITION,
    }


class Requests:
    """Only the page has the token. They run one at a time, as an engine is not thread-safe."""

    def __init__(self, notices: list[str] | None = None) -> None:
        """What the work puts in `notices` goes to the page with its answer."""
        self.token, self._lock = secrets.token_urlsafe(16), threading.Lock()
        self._notices = [] if notices is None else notices

    def taking_json(self, kind: type[Message], handle: Callable[[Message], Json]) -> Endpoint:
        async def work_for(request: Request) -> Callable[[], Json]:
            body = await _body(request, _MOST_JSON, "that")
            asked = _decoded(lambda: msgspec.json.decode(body, type=kind, strict=False))
            return lambda: handle(asked)

        return self._endpoint(work_for)

    def taking_file(
        self,
        kind: type[FileMessage],
        handle: Callable[[FileMessage, bytes], Json],
        limit: Callable[[str], int],
    ) -> Endpoint:
        """`limit` gives the most bytes for a file of some name."""

        async def work_for(request: Request) -> Callable[[], Json]:
            asked = _decoded(
                lambda: msgspec.convert(dict(request.query_params), kind, strict=False)
            )
            body = await _body(request, limit(asked.name), asked.name)
            return lambda: handle(asked, body)

        return self._endpoint(work_for)

    def _endpoint(self, work_for: Callable[[Request], Awaitable[Callable[[], Json]]]) -> Endpoint:
        def run(work: Callable[[], Json]) -> Json:
            with self._lock:
                reply = work()
                if self._notices:
                    reply |= {"notice": " ".join(self._notices)}
                    self._notices.clear()
                return reply

        async def endpoint(request: Request) -> Response:
            token = request.headers.get("x-token", "")
            if not secrets.compare_digest(token.encode(), self.token.encode()):
                return _refusal(
                    Problem(
                        "cardgen has restarted, or has opened another project",
                        hint="reload the page",
                    ),
                    403,
                )
            try:
                return JSONResponse(await run_in_threadpool(run, await work_for(request)))
            except _NotUnderstoodError as error:
                problem = Problem(f"that can't be understood: {error}", hint="reload the page")
                return _refusal(problem, 400)
            except QuestionError as error:
                refusal = shown(error.problem) | {"question": error.about}
                return JSONResponse({"refusal": refusal}, 422)
            except ProblemError as error:
                return _refusal(error.problem, 409 if isinstance(error, ConflictError) else 422)
            except OSError as error:
                return _refusal(Problem(error.strerror or str(error), hint="try again"), 422)
            except Exception:
                log_bug(f"answering {request.url.path}")
                return _refusal(
                    Problem("that failed through a fault in cardgen", hint=BUG_HINT), 500
                )

        return endpoint


def _decoded(decode: Callable[[], Message]) -> Message:
    try:
        return decode()
    except (ValueError, RecursionError) as error:
        raise _NotUnderstoodError(error) from error


async def _body(request: Request, most: int, name: str) -> bytes:
    if (body := await body_of(request, most)) is None:
        message = f"{name} is larger than the limit of {most // 10**6} MB"
        raise ProblemError(message, hint="use a smaller one")
    return body


def _refusal(problem: Problem, status: int) -> Response:
    return JSONResponse({"refusal": shown(problem)}, status)
