"""A picture, ready to be drawn at any size: from a file, or made from another."""

import threading
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import lru_cache
from typing import Any
from weakref import WeakValueDictionary

from cardgen.layout.assets.picture_cache import kept

PDF_LOCK = threading.RLock()
"""Neither ReportLab nor PDFium may be used by two threads at once."""
_THUMBNAIL = 64
_OPAQUE = 215
_PALE = 200
Pixels = Any
"""A Pillow image in sRGB, as RGBA."""
OPEN_ART: "WeakValueDictionary[int, Art]" = WeakValueDictionary()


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
    is_from_file: bool = False
    """Whether it is one file's pixels: slow to read, and safe to read on any thread."""
    in_color: "Callable[[str], Art] | None" = None
    """Gives it in a colour, if it is an SVG that takes the colour of the text round it."""

    _thumbnail: list[Pixels] = field(default_factory=list, init=False)

    def __post_init__(self) -> None:
        OPEN_ART[id(self)] = self

    # Before Python 3.12, a cached_property lets only one thread at a time make any.
    @property
    def thumbnail(self) -> Pixels:
        if not self._thumbnail:
            self._thumbnail.append(self._small())
        return self._thumbnail[0]

    def _small(self) -> Pixels:
        size = (_THUMBNAIL, _THUMBNAIL)
        if not self.is_from_file:
            return self.render(*size)
        from PIL import Image

        pixels = kept(("thumbnail", self.digest), lambda: self.render(*size).tobytes())
        return Image.frombytes("RGBA", size, pixels)

    @property
    def is_one_color(self) -> bool:
        return self.thumbnail.getcolors(1) is not None

    @property
    def has_holes(self) -> bool:
        """More than its rounded corners."""
        return sum(self.thumbnail.getchannel("A").histogram()[:128]) > _THUMBNAIL**2 / 20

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

    digest, size = f"{art.digest} {tint}", (art.width, art.height)
    return Art(art.name, digest, *size, render, art.is_scalable, is_from_file=art.is_from_file)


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
