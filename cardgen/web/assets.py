"""The fonts, icons and colours that make pages look like the cards."""

import mimetypes
import tomllib
from functools import cache
from pathlib import Path

from starlette.requests import Request
from starlette.responses import FileResponse, Response
from starlette.routing import BaseRoute, Mount, Route
from starlette.staticfiles import StaticFiles

from cardgen.resources import BOLD, BUNDLED, ICON_FONT, fira_file

COMMON_STATIC = Path(__file__).parent / "static"
KEEP = {"cache-control": "private, max-age=604800"}
# Some Windows registries call scripts plain text, and browsers then refuse to run them.
mimetypes.add_type("text/javascript", ".js")


def asset_routes(own: Path) -> list[BaseRoute]:
    return [
        Route("/fonts/{name}.ttf", _font),
        Route("/colors.css", lambda _: Response(colors_css(), media_type="text/css")),
        Mount("/common", StaticFiles(directory=COMMON_STATIC)),
        Mount("/static", StaticFiles(directory=own)),
    ]


def _font(request: Request) -> Response:
    files = {"icons": ICON_FONT, "regular": fira_file(), "bold": fira_file(BOLD)}
    path = files.get(request.path_params["name"])
    return FileResponse(path, headers=KEEP) if path else Response(status_code=404)


@cache
def colors_css() -> str:
    """Each of the cards' colours as a variable, and as a class that sets --kind."""
    entries = tomllib.loads((BUNDLED / "layouts" / "colors.toml").read_text("utf-8"))
    colors = {name: c["normal"] if isinstance(c, dict) else c for name, c in entries.items()}
    variables = "".join(f"--{name}:{color};" for name, color in colors.items())
    return f":root{{{variables}}}" + "".join(
        f".is-{name}{{--kind:var(--{name})}}" for name in colors
    )
