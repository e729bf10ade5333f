"""The preview's addresses."""

from pathlib import Path

from jinja2 import FileSystemLoader
from starlette.applications import Starlette
from starlette.requests import Request
from starlette.responses import HTMLResponse, PlainTextResponse, Response
from starlette.routing import Route

from cardgen.press.raster import pictures, png_bytes
from cardgen.preview.state import Preview
from cardgen.resources import icon_character
from cardgen.web.assets import KEEP, asset_routes
from cardgen.web.templates import page_templates

_BLEED = 3.0
_DOTS_PER_MM, _MOST_PIXELS = 7.0, 1400


def preview_app(preview: Preview) -> Starlette:
    here = Path(__file__).parent
    pages = page_templates(FileSystemLoader(here / "templates"), icon_character)

    def page(request: Request) -> Response:
        template = "cards.html" if request.url.path == "/cards" else "page.html"
        return HTMLResponse(
            pages.get_template(template).render(showing=preview.showing, bleed=_BLEED)
        )

    def picture(request: Request) -> Response:
        face = preview.showing.faces.get(request.path_params["digest"])
        if face is None:
            return Response(status_code=404)
        width, height = face.width + 2 * _BLEED, face.height + 2 * _BLEED
        dots = min(_DOTS_PER_MM, _MOST_PIXELS / max(width, height)) * (
            2 if "large" in request.query_params else 1
        )
        [drawn] = pictures([face], (round(width * dots), round(height * dots)), dots)
        return Response(png_bytes(drawn), headers=KEEP, media_type="image/png")

    return Starlette(
        routes=[
            Route("/", page),
            Route("/cards", page),
            Route("/version", lambda _: PlainTextResponse(preview.showing.version)),
            Route("/faces/{digest}.png", picture),
            *asset_routes(here / "static"),
        ]
    )
