"""The preview's addresses."""

from dataclasses import asdict
from pathlib import Path

from jinja2 import FileSystemLoader
from starlette.applications import Starlette
from starlette.requests import Request
from starlette.responses import (
    FileResponse,
    HTMLResponse,
    JSONResponse,
    PlainTextResponse,
    Response,
)
from starlette.routing import Route

from cardgen.app import starting
from cardgen.app.editor.routes import editor_routes
from cardgen.app.editor.session import Session
from cardgen.app.jobs import Jobs
from cardgen.app.requests import Json, Requests, shown
from cardgen.app.settings import corrected_settings, deck_settings_change
from cardgen.app.state import Preview
from cardgen.files import display_path
from cardgen.layout.outline import outline_of
from cardgen.press.presets import Preset
from cardgen.press.printer import PAPERS, Sides
from cardgen.press.raster import picture_of, png_bytes
from cardgen.problems import ProblemError, raise_first
from cardgen.project.folder import game_folders, workbooks_in
from cardgen.project.linked_sheets import pull_all
from cardgen.project.settings_file import read_links
from cardgen.project.workbooks import read_workbook
from cardgen.resources import icon_character
from cardgen.sheets.limits import MOST_BYTES
from cardgen.web.assets import KEEP, asset_routes
from cardgen.web.templates import page_templates

BLEED = 3.0
_DOTS_PER_MM, _MOST_PIXELS, _MOST_ASKED = 7.0, 1400, 2400
_HERE = Path(__file__).parent
_PAGES = {"/": "page.html", "/cards": "cards.html", "/edit": "editor.html"}


def preview_app(preview: Preview) -> Starlette:
    site = _Site(preview)
    post = site.requests.taking_json
    return Starlette(
        routes=[
            *(Route(path, site.page) for path in _PAGES),
            Route("/version", lambda _: PlainTextResponse(preview.version)),
            Route("/faces/{digest}.png", site.picture),
            Route("/start", post(site.start), methods=["POST"]),
            Route(
                "/sheet",
                site.requests.taking_file(site.sheet, lambda _: MOST_BYTES),
                methods=["POST"],
            ),
            Route("/pull", post(site.pull), methods=["POST"]),
            Route("/settings", post(site.settings), methods=["POST"]),
            Route("/choices", post(site.choices), methods=["POST"]),
            Route("/build", post(site.build), methods=["POST"]),
            Route("/job", site.job),
            Route("/downloads/{number:int}/{name}", site.download),
            *editor_routes(site.session, site.requests),
            *asset_routes(_HERE / "static"),
        ]
    )


class _Site:
    def __init__(self, preview: Preview) -> None:
        self._preview, self._project = preview, preview.project
        self.requests, self.session, self._jobs = Requests(), Session(preview), Jobs(preview)
        self._pages = page_templates(FileSystemLoader(_HERE / "templates"), icon_character)

    def page(self, request: Request) -> Response:
        name, preview = _PAGES[request.url.path], self._preview
        bundled = (
            path for folder in game_folders() for path in workbooks_in(folder / "spreadsheets")
        )
        variables = {
            "version": preview.version,
            "token": self.requests.token,
            "showing": None if name == "editor.html" else preview.showing,
            "reach": lambda face: outline_of(face).grown(BLEED),
            "is_new": preview.is_new,
            "bundled": [path.stem for path in bundled],
            "loose": [path.name for path in workbooks_in(self._project.root)],
            "has_links": self._has_links(),
            "papers": PAPERS,
            "presets": Preset,
            "sides": Sides,
        }
        return HTMLResponse(self._pages.get_template(name).render(variables))

    def _has_links(self) -> bool:
        try:
            return bool(read_links(self._project.root))
        except ProblemError:  # pulling says what is wrong
            return True

    def picture(self, request: Request) -> Response:
        digest, asked = request.path_params["digest"], request.query_params.get("pixels", "")
        face = self.session.faces.get(digest) or self._preview.face(digest)
        if face is None:
            return Response(status_code=404)
        *_, width, height = outline_of(face).grown(BLEED)
        usual = min(_DOTS_PER_MM * max(width, height), _MOST_PIXELS)
        longest = max(100, min(int(asked[:5]), _MOST_ASKED)) if asked.isdecimal() else usual
        drawn = picture_of(face, longest / max(width, height), BLEED, is_for_screen=True)
        return Response(png_bytes(drawn, effort=0), headers=KEEP, media_type="image/png")

    def start(self, asked: Json) -> Json:
        if "loose" in asked:
            self._preview.named += [
                p for p in workbooks_in(self._project.root) if p.name == asked["loose"]
            ]
            return self._started("Edit it where it is. Each save shows here.")
        if "link" in asked:
            return self._started(starting.from_link(self._project, asked["link"]))
        return self._started(starting.from_game(self._project, asked["game"]))

    def sheet(self, query: Json, data: bytes) -> Json:
        if self._preview.named:
            message = f"this preview is of {self._preview.named[0].name} alone"
            raise ProblemError(
                message, hint="for another sheet, run `cardgen preview` in an empty folder"
            )
        return self._started(starting.from_file(self._project, query["name"], data))

    def pull(self, _: Json) -> Json:
        pulled, problems = pull_all(self._project.root)
        raise_first(problems)
        return self._started(f"Downloaded {', '.join(map(display_path, pulled))}.")

    def _started(self, notice: str) -> Json:
        self._preview.saved(set())
        return {"notice": notice}

    def settings(self, asked: Json) -> Json:
        """A column's role, or whether a sheet prints."""
        path, name = self.session.workbook(asked["workbook"]), str(asked["deck"])
        deck = read_workbook(path, [name], self._project.deck_options()).decks.get(name)
        settings = corrected_settings(deck, asked)
        files = self._preview.files
        files.write({files.settings: deck_settings_change(files, name, deck, settings)})
        return {}

    def choices(self, asked: Json) -> Json:
        return self._jobs.choices(self.session.workbook(asked.get("workbook")))

    def build(self, asked: Json) -> Json:
        self._jobs.start(self.session.workbook(asked["workbook"]), asked)
        return {}

    def job(self, _: Request) -> Response:
        job = self._jobs.latest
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

    def download(self, request: Request) -> Response:
        for path in self._jobs.latest.files[request.path_params["number"] :][:1]:
            if path.name == request.path_params["name"] and path.is_file():
                return FileResponse(path, filename=path.name)
        return PlainTextResponse("That is from an earlier build. Build it again.", 404)
