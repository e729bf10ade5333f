"""The words of a rulebook or a list of changes as HTML, and their pictures as files."""

import hashlib
import io
from typing import NamedTuple

from markupsafe import Markup, escape
from PIL import Image, ImageOps

from cardgen.layout.assets.art import Art
from cardgen.layout.assets.icons import icon_shape
from cardgen.layout.shapes import Drawing, DrawnIcon, Face
from cardgen.layout.text.markup import PIP
from cardgen.press.raster import picture_of
from cardgen.printing.proofs import GameProof
from cardgen.printing.rulebook.blocks import Figure, Span, Spans
from cardgen.printing.rulebook.figures import Figures

_CSS_PIXELS_PER_MM, _MOST_PIXELS, _ICON_PIXELS = 4, 1400, 64


class WebPicture(NamedTuple):
    file: str
    name: str
    width: int
    height: int


class WebText:
    """`files` fills as the pages are written."""

    def __init__(self, game: GameProof) -> None:
        self.files: dict[str, bytes] = {}
        self._figures = Figures(game.game.rulebook or game.path, game.game, game.engine)
        self._icons = game.engine.icons

    def html(self, spans: Spans) -> Markup:
        return Markup("").join(map(self._span, spans))

    def picture(self, figure: Figure) -> WebPicture:
        face, _, scale = self._figures.shown(figure.shows)
        dots = min(2 * _CSS_PIXELS_PER_MM, _MOST_PIXELS / max(face.width, face.height))
        name = figure.caption if isinstance(figure.shows, str) else figure.shows.card.name
        width, height = (round(n * scale * _CSS_PIXELS_PER_MM) for n in (face.width, face.height))
        return WebPicture(self._file(picture_of(face, dots)), name, width, height)

    def _span(self, span: Span) -> Markup:
        html = escape(span.text).replace("\n", Markup("<br>"))
        if span.kind == "picture":
            html = self._small(self._figures.art(span.text), "")
        elif span.kind == "icon":
            html = self._icon(span.text)
        for tag in span.tags:
            html = Markup("<{0}>{1}</{0}>").format(tag, html)
        return Markup('<a href="{}">{}</a>').format(span.link, html) if span.link else html

    def _icon(self, name: str) -> Markup:
        if PIP.fullmatch(name) and not self._icons.own(name):
            return Markup('<b class="pip">{}</b>').format(name)
        if not self._icons.has(name):
            return escape(f"{{{name}}}")
        icon = self._icons.find(name)
        if isinstance(icon, DrawnIcon):
            drawing = Drawing([icon_shape(icon, 0, 0, 1, "#000000")])
            picture = Image.new("RGB", (_ICON_PIXELS, _ICON_PIXELS))
            drawn = picture_of(Face(1, 1, drawing), _ICON_PIXELS).convert("L")
            picture.putalpha(ImageOps.invert(drawn))
            return Markup('<img class="small" src="{}" alt="{}">').format(self._file(picture), name)
        if isinstance(icon, Art):
            return self._small(icon, name)
        return Markup('<span class="icon" role="img" aria-label="{}">{}</span>').format(name, icon)

    def _small(self, art: Art, name: str) -> Markup:
        scale = _ICON_PIXELS / max(art.width, art.height)
        file = self._file(art.render(*(max(1, round(n * scale)) for n in (art.width, art.height))))
        return Markup('<img class="small" src="{}" alt="{}">').format(file, name)

    def _file(self, picture: Image.Image) -> str:
        picture.save(data := io.BytesIO(), "WEBP", quality=85)
        name = f"pictures/{hashlib.sha256(data.getvalue()).hexdigest()[:12]}.webp"
        self.files[name] = data.getvalue()
        return name
