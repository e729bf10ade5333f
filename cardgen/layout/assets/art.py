"""A picture, ready to be drawn at any size: from a file, or made from another."""

import threading
from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property, lru_cache
from typing import Any

PDF_LOCK = threading.RLock()
"""Neither ReportLab nor PDFium may be used by two threads at once."""
_THUMBNAIL = 64
_OPAQUE = 215
_PALE = 200
Pixels = Any
"""A Pillow image in sRGB, as RGBA."""


@dataclass(frozen=True, eq=False)
class Art:
    name: str
    digest: str
    width: float
    height: float
    render: Callable[[int, int], Pixels]
    is_scalable: bool = False
    """Whether it has as much detail as is asked of it."""
    vector: Any = None
    """A ReportLab drawing, for an SVG that prints exactly so."""
    needs_page: bool = False
    """A vector's transparency and gradients are lost unless it is drawn straight on the page."""
    cautions: tuple[tuple[str, str], ...] = ()
    """How it will differ from what its maker saw, each with the cure."""

    @cached_property
    def thumbnail(self) -> Pixels:
        return self.render(_THUMBNAIL, _THUMBNAIL)

    @property
    def is_one_color(self) -> bool:
        return self.thumbnail.getcolors(1) is not None

    def color_at(self, across: float, down: float, is_solid: bool = True) -> str | None:
        """At these shares of its width and height. None where it can be seen through."""
        place = (min(_THUMBNAIL - 1, int(share * _THUMBNAIL)) for share in (across, down))
        *color, alpha = self.thumbnail.getpixel(tuple(place))
        return f"#{bytes(color).hex()}" if alpha > (_OPAQUE if is_solid else 90) else None

    def __repr__(self) -> str:
        return self.digest


@lru_cache(maxsize=1024)
def adjusted(art: Art, tint: str | None, opacity: float = 1) -> Art:
    """In this tint; and as pixels if it is to be faded, since a vector sets its own opacity."""
    if not tint and (opacity == 1 or art.vector is None):
        return art

    def render(width: int, height: int) -> Pixels:
        return _tinted(art.render(width, height), tint) if tint else art.render(width, height)

    return Art(art.name, f"{art.digest} {tint}", art.width, art.height, render, art.is_scalable)


def _tinted(image: Pixels, tint: str) -> Pixels:
    """Its dark parts take the colour. Of a pale shape on nothing, all does."""
    from PIL import ImageOps

    grey, alpha = image.convert("L"), image.getchannel("A")
    counts = grey.histogram(alpha.point(lambda level: 255 * (level > _OPAQUE)))
    darkest = next((level for level, count in enumerate(counts) if count), 255)
    if darkest > _PALE:
        tinted = ImageOps.colorize(grey, tint, tint)
    else:
        tinted = ImageOps.colorize(grey, tint, "white", blackpoint=darkest)
    tinted.putalpha(alpha)
    return tinted
