"""An open project's addresses: its cards, its downloads, and those of its other places."""

import asyncio
import threading
from contextlib import suppress
from dataclasses import asdict

import click
import msgspec
from starlette.applications import Starlette
from starlette.requests import Request
from starlette.responses import FileResponse, JSONResponse, PlainTextResponse, Response
from starlette.routing import Route
from starlette.types import Receive, Scope, Send

from cardgen.app import messages, starting
from cardgen.app.edition_routes import edition_routes
from cardgen.app.editor import uploads
from cardgen.app.editor.routes import editor_routes
from cardgen.app.editor.session import Session
from cardgen.app.jobs import Jobs
from cardgen.app.pages import BLEED, STATIC, Pages, Variables
from cardgen.app.playtest_routes import playtest_routes
from cardgen.app.referee_server import RefereeServer
from cardgen.app.requests import Json, Requests, shown
from cardgen.app.settings import keep_readings
from cardgen.app.sheet_routes import sheet_routes
from cardgen.app.state import Preview
from cardgen.files import display_path
from cardgen.layout.outline import outline_of
from cardgen.press.quality import Quality
from cardgen.press.raster import picture_of, png_bytes
from cardgen.problems import ProblemError
from cardgen.project import options
from cardgen.project.scaffold import bundled_workbooks
from cardgen.project.settings_file import read_links
from cardgen.web.assets import KEEP, asset_routes

_DOTS_PER_MM, _MOST_PIXELS, _MOST_ASKED = 7.0, 1400, 2400
_LOOKS_FOR_A_SAVE, _BETWEEN_LOOKS = 30, 0.01


class ProjectApp:
    def __init__(
        self,
        preview: Preview,
        stop: threading.Event | None = None,
        has_home: bool = False,
        host: str | None = None,
    ) -> None:
        """Quit sets `stop`. `host` is where phones join the referee, if not at every address."""
        self._preview, self._folder, self._stop = preview, preview.folder, stop or threading.Event()
        self.requests, self._session, self.jobs = (
            Requests(preview.files.notices),
            Session(preview),
            Jobs(preview),
        )
        self.referee = RefereeServer(preview.folder, host)
        self._pages = pages = Pages(preview, self.requests, has_home)
        post, shared = self.requests.taking_json, (self._session, self.requests, pages)
        endpoints = {
            "/art": self.requests.taking_file(messages.Upload, self._art, uploads.limit_for),
            "/choices": post(messages.OfWorkbook, self._choices),
            "/build": post(messages.Build, self._build),
            "/printer": post(messages.Readings, self._keep_readings),
            "/reveal": post(messages.Reveal, self._reveal),
            "/quit": post(messages.Nothing, self._quit),
        }
        self._app = Starlette(
            routes=[
                pages.route("/", "cards.html", self._cards),
                pages.route("/edit", "editor.html", lambda _: {}),
                Route("/version", self._version),
                Route("/faces/{digest}.png", self._picture),
                Route("/job", self._job),
                Route("/downloads/{number:int}/{name}", self._download),
                *(Route(path, each, methods=["POST"]) for path, each in endpoints.items()),
                *sheet_routes(*shared),
                *edition_routes(*shared),
                *playtest_routes(*shared, self.jobs, self.referee),
                *editor_routes(self._session, self.requests),
                *asset_routes(STATIC),
            ]
        )

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        await self._app(scope, receive, send)

    async def _version(self, request: Request) -> Response:
        """Waits a moment for another version than the page's, so that a save is told at once."""
        for _ in range(_LOOKS_FOR_A_SAVE):
            if self._preview.version != request.query_params.get("shown"):
                break
            await asyncio.sleep(_BETWEEN_LOOKS)
        return PlainTextResponse(self._preview.version, headers={"x-run": self._pages.run})

    def _cards(self, request: Request) -> Variables:
        return {
            "showing": self._preview.showing,
            "in_the_page": self._preview.earlier(request.headers.get("x-mark", "")),
            "is_new": self._preview.is_new,
            "bundled": [path.stem for path in bundled_workbooks()],
            "loose": starting.spare_workbooks(self._folder).loose,
            "has_links": self._has_links(),
        }

    def _has_links(self) -> bool:
        with suppress(ProblemError):  # Pulling says what is wrong.
            return bool(read_links(self._folder.root))
        return True

    def _picture(self, request: Request) -> Response:
        digest, asked = request.path_params["digest"], request.query_params.get("pixels", "")
        face = self._session.faces.get(digest) or self._preview.face(digest)
        if face is None:
            return Response(status_code=404)
        *_, width, height = outline_of(face).grown(BLEED)
        usual = min(_DOTS_PER_MM * max(width, height), _MOST_PIXELS)
        longest = max(100, min(int(asked[:5]), _MOST_ASKED)) if asked.isdecimal() else usual
        drawn = picture_of(face, longest / max(width, height), BLEED, Quality.SCREEN)
        return Response(png_bytes(drawn, effort=0), headers=KEEP, media_type="image/png")

    def _art(self, asked: messages.Upload, data: bytes) -> Json:
        files = self._preview.files
        return uploads.kept(files, uploads.checked(files, asked.name, data)[1], data)

    def _reveal(self, asked: messages.Reveal) -> Json:
        path = self._session.named_workbook(asked.workbook) if asked.workbook else self._folder.root
        if not (path.is_relative_to(self._folder.root) or path in self._preview.named):
            raise ProblemError("that game is cardgen's own", hint="start from it, under Cards")
        if click.launch(str(path)):
            raise ProblemError(f"no program here opens {path}", hint="open it yourself")
        return {"notice": f"Opening {path}"}

    def _quit(self, _: messages.Nothing) -> Json:
        self.jobs.refuse_if_busy()
        self._stop.set()
        return {}

    def _choices(self, asked: messages.OfWorkbook) -> Json:
        return self.jobs.choices(self._session.workbook(asked.workbook))

    def _build(self, asked: messages.Build) -> Json:
        self.jobs.start(self._session.named_workbook(asked.workbook), asked)
        return {}

    def _keep_readings(self, asked: messages.Readings) -> Json:
        readings = options.printer_flags(**msgspec.structs.asdict(asked))
        keep_readings(self._preview.files, readings)
        return {"notice": "Saved. Every print from now on allows for these."}

    def _job(self, _: Request) -> Response:
        job = self.jobs.latest
        return JSONResponse(
            {
                "is_done": job.is_done,
                "doing": job.doing,
                "share": job.share,
                "files": [{"name": path.name, "path": display_path(path)} for path in job.files],
                "problems": list(map(shown, job.problems)),
                "notes": job.notes,
                "changes": list(map(asdict, job.changes)),
            }
        )

    def _download(self, request: Request) -> Response:
        for path in self.jobs.latest.files[request.path_params["number"] :][:1]:
            if path.name == request.path_params["name"] and path.is_file():
                return FileResponse(path, filename=path.name)
        return PlainTextResponse("That is from an earlier build. Build it again.", 404)
