"""Page templates, and the fonts, icons and colours that make pages look like the cards."""

import mimetypes
import tomllib
from functools import cache
from pathlib import Path

import jinja2
from markupsafe import Markup
from starlette.requests import Request
from starlette.responses import FileResponse, Response
from starlette.routing import BaseRoute, Mount, Route
from starlette.staticfiles import StaticFiles

from cardgen.layout.fonts import fira_file
from cardgen.layout.icons import ICON_FONT, icon_character
from cardgen.names import counted, listed
from cardgen.project.folder import BUNDLED

KEEP = {"cache-control": "private, max-age=604800"}
# Some Windows registries call scripts plain text, and browsers then refuse to run them.
mimetypes.add_type("text/javascript", ".js")


def templates(folder: Path) -> jinja2.Environment:
    environment = jinja2.Environment(
        loader=jinja2.FileSystemLoader(folder),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.globals |= {
        "icon": _icon,
        "counted": counted,
        "listed": listed,
        "icon_character": icon_character,
    }
    return environment


def _icon(name: str) -> Markup:
    return Markup('<span class="icon" aria-hidden="true">{}</span>').format(
        icon_character(name) or ""
    )


def asset_routes(own: Path) -> list[BaseRoute]:
    return [
        Route("/fonts/{name}.ttf", _font),
        Route("/colors.css", lambda _: Response(_colors(), media_type="text/css")),
        Mount("/common", StaticFiles(directory=Path(__file__).parent / "static")),
        Mount("/static", StaticFiles(directory=own)),
    ]


def _font(request: Request) -> Response:
    files = {"icons": ICON_FONT, "regular": fira_file(), "bold": fira_file("bold")}
    path = files.get(request.path_params["name"])
    return FileResponse(path, headers=KEEP) if path else Response(status_code=404)


@cache
def _colors() -> str:
    """Each of the cards' colours as a variable, and as a class that sets --kind."""
    entries = tomllib.loads((BUNDLED / "layouts" / "colors.toml").read_text("utf-8"))
    colors = {name: c["normal"] if isinstance(c, dict) else c for name, c in entries.items()}
    variables = "".join(f"--{name}:{color};" for name, color in colors.items())
    return f":root{{{variables}}}" + "".join(
        f".is-{name}{{--kind:var(--{name})}}" for name in colors
    )
