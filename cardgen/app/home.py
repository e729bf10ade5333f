"""The app: a home screen, and behind it the one project that is open."""

import os
import secrets
import threading
from collections.abc import Callable
from contextlib import ExitStack, suppress
from itertools import count
from pathlib import Path

from starlette.applications import Starlette
from starlette.requests import Request
from starlette.responses import HTMLResponse, PlainTextResponse, RedirectResponse, Response
from starlette.routing import Route
from starlette.types import Receive, Scope, Send

from cardgen.app import messages, starting, user_data
from cardgen.app.pages import STATIC, TEMPLATES
from cardgen.app.requests import Json, Requests
from cardgen.app.routes import ProjectApp
from cardgen.app.state import Preview
from cardgen.files import file_name
from cardgen.problems import ProblemError
from cardgen.project.folder import Folder, workbooks_in
from cardgen.project.project import Project
from cardgen.project.scaffold import bundled_workbooks
from cardgen.project.settings_file import FILE
from cardgen.sheets.limits import MOST_BYTES
from cardgen.web.assets import asset_routes

_MOST_LISTED = 500


class Home:
    def __init__(self, stop: threading.Event, host: str | None) -> None:
        self._stop, self._host, self._requests = stop, host, Requests()
        self._project: ProjectApp | None = None
        self._closing = ExitStack()
        self.run = secrets.token_hex(8)
        post = self._requests.taking_json
        endpoints = {
            "/home/folder": post(messages.FolderAsked, _listing),
            "/home/open": post(messages.FolderAsked, self._open_asked),
            "/home/forget": post(messages.FolderAsked, _forget),
            "/home/start": post(messages.Start, self._start),
            "/home/sheet": self._requests.taking_file(
                messages.Upload, self._sheet, lambda _: MOST_BYTES
            ),
            "/home/quit": post(messages.Nothing, self._quit),
        }
        self._app = Starlette(
            routes=[
                Route("/home", self._page),
                Route("/home/run", lambda _: PlainTextResponse(self.run)),
                Route("/version", lambda _: PlainTextResponse("", headers={"x-run": self.run})),
                *(Route(path, each, methods=["POST"]) for path, each in endpoints.items()),
                *asset_routes(STATIC),
                Route("/{path:path}", lambda _: RedirectResponse("/home")),
            ]
        )

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        is_home = scope["path"].startswith("/home")
        await (self._app if is_home else self._project or self._app)(scope, receive, send)

    def close(self) -> None:
        if self._project:
            self._project.jobs.refuse_if_busy()
        self._project = None
        self._closing.close()

    def _page(self, _: Request) -> Response:
        variables = {
            "token": self._requests.token,
            "recent": [(path, _can_be_opened(path)) for path in map(Path, user_data.read().recent)],
            "examples": [path.stem for path in bundled_workbooks()],
            "new_projects": user_data.new_projects_folder(),
        }
        return HTMLResponse(TEMPLATES.get_template("home.html").render(variables))

    def _open(self, root: Path, notice: str = "") -> Json:
        project = Project(root)
        self.close()
        # Messages give their files from the current folder.
        os.chdir(root)
        preview = Preview(project, [])
        self._closing.enter_context(preview.watching())
        self._project = ProjectApp(preview, self._stop, True, self._host)
        self._closing.callback(self._project.referee.stop)
        user_data.put_first(root)
        return {"notice": notice, "token": self._project.requests.token}

    def _open_asked(self, asked: messages.FolderAsked) -> Json:
        root = _folder(asked.folder)
        if root.name == "spreadsheets" and _is_a_project(root.parent):
            return self._open(root.parent)
        folder, names = Folder(root), [path.name for path in workbooks_in(root)]
        if asked.sheet and asked.sheet not in names:
            raise ProblemError(f"{asked.sheet} is no longer there", hint="choose it again")
        sheet = asked.sheet or (
            names[0] if len(names) == 1 and not folder.has_own_workbooks else ""
        )
        is_new = sheet and root / sheet not in folder.used
        return self._open(root, starting.use(folder, sheet) if is_new else "")

    def _start(self, asked: messages.Start) -> Json:
        if (link := asked.link) is not None:
            return self._new("Linked sheet", lambda folder: starting.from_link(folder, link))
        title = asked.game.replace("-", " ").title()
        return self._new(title, lambda folder: starting.from_game(folder, asked.game))

    def _sheet(self, asked: messages.Upload, data: bytes) -> Json:
        name = asked.name.rpartition("/")[2]
        return self._new(Path(name).stem, lambda folder: starting.from_file(folder, name, data))

    def _new(self, name: str, fill: Callable[[Folder], str]) -> Json:
        if self._project:
            self._project.jobs.refuse_if_busy()
        (root := _unused(name)).mkdir(parents=True)
        try:
            fill(Folder(root))
        finally:
            with suppress(OSError):  # It is empty only if that failed.
                root.rmdir()
        [workbook] = Folder(root).own_workbooks()
        if name == "Linked sheet":
            root = root.rename(_unused(workbook.stem))
        return self._open(root, f"Your project is in {root}. Sheet opens its workbook.")

    def _quit(self, _: messages.Nothing) -> Json:
        self.close()
        self._stop.set()
        return {}


def _unused(name: str) -> Path:
    home, name = user_data.new_projects_folder(), file_name(name)
    paths = (home / (f"{name} {number}" if number > 1 else name) for number in count(1))
    return next(path for path in paths if not path.exists())


def _folder(typed: str) -> Path:
    path = Path(typed.strip().strip('"') or "~")
    path = path.expanduser() if path.parts[:1] == ("~",) else path
    if "\0" in typed or not (path.is_absolute() and _can_be_opened(path)):
        raise ProblemError(f"there is no folder {typed}", hint="it may have been moved or renamed")
    return path.resolve()


def _can_be_opened(folder: Path) -> bool:
    return os.access(folder, os.R_OK) and folder.is_dir()


def _is_a_project(folder: Path) -> bool:
    with suppress(OSError):
        return (folder / FILE).is_file() or (folder / "spreadsheets").is_dir()
    return False


def _listing(asked: messages.FolderAsked) -> Json:
    """Only names are told, and only those of folders and of workbooks."""
    path = _folder(asked.folder)
    inside = sorted(path.glob("[!.]*/"), key=lambda each: each.name.casefold())[:_MOST_LISTED]
    return {
        "folder": str(path),
        "parent": str(path.parent) if path.parent != path else "",
        "folders": [
            {"name": each.name, "path": str(each), "is_project": _is_a_project(each)}
            for each in inside
        ],
        "sheets": [each.name for each in workbooks_in(path)[:_MOST_LISTED]],
    }


def _forget(asked: messages.FolderAsked) -> Json:
    user_data.change(recent=[each for each in user_data.read().recent if each != asked.folder])
    return {"notice": "It is off this list. Its files are where they were."}
