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

from cardgen.app import messages, starting
from cardgen.app.editor.routes import editor_routes
from cardgen.app.editor.session import Session
from cardgen.app.jobs import Jobs
from cardgen.app.requests import Json, Requests, shown
from cardgen.app.settings import corrected_settings, fix_change, settings_change
from cardgen.app.state import Preview
from cardgen.decks.roles import Role
from cardgen.decks.settings import SKIP_SHEETS, DeckSettings, setting_called
from cardgen.files import display_path
from cardgen.layout.outline import outline_of
from cardgen.names import quoted
from cardgen.press.pdf_images import Quality
from cardgen.press.presets import Preset
from cardgen.press.printer import PAPERS, Sides
from cardgen.press.raster import picture_of, png_bytes
from cardgen.problems import Fix, ProblemError, SettingChange, raise_first
from cardgen.project.folder import workbooks_in
from cardgen.project.linked_sheets import pull_all
from cardgen.project.scaffold import bundled_workbooks
from cardgen.project.settings_file import read_links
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
    sheet = site.requests.taking_file(messages.Upload, site.sheet, lambda _: MOST_BYTES)
    return Starlette(
        routes=[
            *(Route(path, site.page) for path in _PAGES),
            Route("/version", lambda _: PlainTextResponse(preview.version)),
            Route("/faces/{digest}.png", site.picture),
            Route("/start", post(messages.Start, site.start), methods=["POST"]),
            Route("/sheet", sheet, methods=["POST"]),
            Route("/pull", post(messages.Nothing, site.pull), methods=["POST"]),
            Route("/settings", post(messages.Correction, site.settings), methods=["POST"]),
            Route("/fix", post(messages.TakeFix, site.fix), methods=["POST"]),
            Route("/undo", post(messages.Nothing, site.undo), methods=["POST"]),
            Route("/choices", post(messages.OfWorkbook, site.choices), methods=["POST"]),
            Route("/build", post(messages.Build, site.build), methods=["POST"]),
            Route("/job", site.job),
            Route("/downloads/{number:int}/{name}", site.download),
            *editor_routes(site.session, site.requests),
            *asset_routes(_HERE / "static"),
        ]
    )


class _Site:
    def __init__(self, preview: Preview) -> None:
        self._preview, self._folder = preview, preview.folder
        self.requests, self.session, self._jobs = Requests(), Session(preview), Jobs(preview)
        self._pages = page_templates(FileSystemLoader(_HERE / "templates"), icon_character)

    def page(self, request: Request) -> Response:
        name, preview = _PAGES[request.url.path], self._preview
        variables = {
            "version": preview.version,
            "token": self.requests.token,
            "showing": None if name == "editor.html" else preview.showing,
            "reach": lambda face: outline_of(face).grown(BLEED),
            "is_new": preview.is_new,
            "bundled": [path.stem for path in bundled_workbooks()],
            "loose": [path.name for path in workbooks_in(self._folder.root)],
            "has_links": self._has_links(),
            "can_undo": self._can_undo(),
            "roles": Role,
            "papers": PAPERS,
            "presets": Preset,
            "sides": Sides,
        }
        return HTMLResponse(self._pages.get_template(name).render(variables))

    def _has_links(self) -> bool:
        try:
            return bool(read_links(self._folder.root))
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
        drawn = picture_of(face, longest / max(width, height), BLEED, Quality.SCREEN)
        return Response(png_bytes(drawn, effort=0), headers=KEEP, media_type="image/png")

    def start(self, asked: messages.Start) -> Json:
        if asked.loose:
            loose = workbooks_in(self._folder.root)
            self._preview.named += [path for path in loose if path.name == asked.loose]
            return self._started("Edit it where it is. Each save shows here.")
        if asked.link is not None:
            return self._started(starting.from_link(self._folder, asked.link))
        return self._started(starting.from_game(self._folder, asked.game))

    def sheet(self, asked: messages.Upload, data: bytes) -> Json:
        if self._preview.named:
            message = f"this preview is of {self._preview.named[0].name} alone"
            raise ProblemError(
                message, hint="for another sheet, run `cardgen preview` in an empty folder"
            )
        return self._started(starting.from_file(self._folder, asked.name, data))

    def pull(self, _: messages.Nothing) -> Json:
        pulled, problems = pull_all(self._folder.root)
        raise_first(problems)
        return self._started(f"Downloaded {', '.join(map(display_path, pulled))}.")

    def _started(self, notice: str) -> Json:
        self._preview.saved(set())
        return {"notice": notice}

    def settings(self, asked: messages.Correction) -> Json:
        """Sets a column's role, a table's cells, or whether a sheet prints."""
        path = self._remembered(asked.workbook)
        deck = self._preview.game(path, [asked.deck]).decks.get(asked.deck)
        if deck and deck.is_designed and asked.role is Role.SKIP:
            self._refuse_if_printed(path, asked)
        settings = deck.settings if deck else DeckSettings(asked.deck, workbook=path.stem)
        files = self._preview.files
        change = settings_change(files, [(settings, corrected_settings(deck, asked))])
        files.write({files.settings: change})
        self._preview.project.remember_cells(path.stem)
        return {}

    def _refuse_if_printed(self, path: Path, asked: messages.Correction) -> None:
        game = self._preview.showing.games.get(path)
        decks = (each for each in (game.decks if game else ()) if each.deck.name == asked.deck)
        if any(each.reading and asked.column in each.reading.printed for each in decks):
            message = f"the design decides what prints, and it prints {asked.column}"
            raise ProblemError(message, hint="choose Edit layout, and delete it from the card")

    def fix(self, asked: messages.TakeFix) -> Json:
        path, files = self._remembered(asked.workbook), self._preview.files
        changes = [SettingChange(each.deck, each.key, each.value) for each in asked.changes]
        for change in changes:
            if not (setting_called(change.key) if change.deck else change.key == SKIP_SHEETS):
                raise ProblemError(
                    f"there is no setting {quoted(change.key)}", hint="reload the page"
                )
        files.write({files.settings: fix_change(files, [Fix("", path.stem, tuple(changes))])})
        self._preview.project.remember_cells(path.stem)
        return {}

    def undo(self, _: messages.Nothing) -> Json:
        if self._can_undo():
            self._preview.files.undo()
        return {}

    def _can_undo(self) -> bool:
        """This page takes back only a change of settings. The editor undoes its own."""
        files = self._preview.files
        return files.can_reverse(files.done) and list(files.done[-1]) == [files.settings]

    def _remembered(self, workbook: str) -> Path:
        """Returns its path. A setting names columns and decks, so those must be known first."""
        path = self.session.workbook(workbook)
        if path.stem != workbook:
            raise ProblemError(f"there is no workbook {quoted(workbook)}", hint="reload the page")
        self._preview.project.remember(path)
        return path

    def choices(self, asked: messages.OfWorkbook) -> Json:
        return self._jobs.choices(self.session.workbook(asked.workbook))

    def build(self, asked: messages.Build) -> Json:
        self._jobs.start(self.session.workbook(asked.workbook), asked)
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
