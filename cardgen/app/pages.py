"""What every page of an open project is drawn with."""

import secrets
from pathlib import Path
from urllib.parse import urlencode

from jinja2 import FileSystemLoader
from starlette.responses import HTMLResponse

from cardgen.app.page_words import in_page_words
from cardgen.app.requests import Requests
from cardgen.app.state import Preview
from cardgen.layout.outline import outline_of
from cardgen.press.presets import Preset
from cardgen.press.printer import PAPERS, Sides
from cardgen.problems import Place
from cardgen.resources import icon_character
from cardgen.sheets.workbook import is_workbook
from cardgen.web.templates import page_templates

BLEED = 3.0
STATIC = Path(__file__).with_name("static")
TEMPLATES = page_templates(FileSystemLoader(Path(__file__).with_name("templates")), icon_character)
TEMPLATES.filters |= {"in_page_words": in_page_words, "twice": lambda each: (each, each)}


def cell_address(place: Place) -> str:
    """Returns where Sheet shows this place, if it is in a workbook."""
    if not (place.sheet and place.file and is_workbook(Path(place.file))):
        return ""
    query = {"workbook": Path(place.file).stem, "sheet": place.sheet}
    cell = place.cells[0].partition(":")[0] if place.cells else ""
    return f"/sheets?{urlencode(query | {'cell': cell})}" + f"#{cell}" * bool(cell)


class Pages:
    def __init__(self, preview: Preview, requests: Requests, has_home: bool) -> None:
        self._preview, self._requests, self._has_home = preview, requests, has_home
        self.run = secrets.token_hex(6)
        """A page that finds another is of an earlier start, or of another project."""

    def render(self, name: str, **own: object) -> HTMLResponse:
        preview = self._preview
        usual = {
            "version": preview.version,
            "token": self._requests.token,
            "run": self.run,
            "project": preview.folder.root.name,
            "has_home": self._has_home,
            "can_undo": preview.files.to_undo_outside_the_editor,
            "reach": lambda face: outline_of(face).grown(BLEED),
            "cell_address": cell_address,
            "papers": PAPERS,
            "presets": Preset,
            "sides": Sides,
        }
        return HTMLResponse(TEMPLATES.get_template(name).render(usual | own))
