"""What every page of an open project is drawn with."""

import secrets
from collections.abc import Callable
from pathlib import Path

from jinja2 import FileSystemLoader
from starlette.requests import Request
from starlette.responses import HTMLResponse
from starlette.routing import Route

from cardgen.app.problem_links import cell_address, is_of_a_design
from cardgen.app.requests import Requests
from cardgen.app.state import Preview
from cardgen.layout.outline import outline_of
from cardgen.press.presets import Preset
from cardgen.press.printer import PAPERS, Sides
from cardgen.resources import icon_character
from cardgen.web.templates import page_templates

Variables = dict[str, object]
BLEED = 3.0
STATIC = Path(__file__).with_name("static")
TEMPLATES = page_templates(FileSystemLoader(Path(__file__).with_name("templates")), icon_character)
TEMPLATES.filters |= {"twice": lambda each: (each, each)}


class Pages:
    def __init__(self, preview: Preview, requests: Requests, has_home: bool) -> None:
        self._preview, self._requests, self._has_home = preview, requests, has_home
        self.run = secrets.token_hex(6)
        """A page that finds another is of an earlier start, or of another project."""

    def route(self, path: str, template: str, variables: Callable[[Request], Variables]) -> Route:
        def page(request: Request) -> HTMLResponse:
            # The version is taken first, so a save that comes meanwhile has the page drawn again.
            version = self._preview.version
            given = {**variables(request), **self._usual_variables(), "version": version}
            return HTMLResponse(TEMPLATES.get_template(template).render(given))

        return Route(path, page)

    def _usual_variables(self) -> Variables:
        return {
            "token": self._requests.token,
            "run": self.run,
            "project": self._preview.folder.root.name,
            "has_home": self._has_home,
            "can_undo": self._preview.files.to_undo_outside_the_editor,
            "reach": lambda face: outline_of(face).grown(BLEED),
            "cell_address": cell_address,
            "is_of_a_design": is_of_a_design,
            "papers": PAPERS,
            "presets": Preset,
            "sides": Sides,
        }
