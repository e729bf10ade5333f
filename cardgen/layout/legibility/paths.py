"""Whether a part of the card lies inside a path, judged on a coarse picture of the path."""

from enum import Enum, auto
from functools import lru_cache
from typing import Any

from cardgen.layout.assets.contours import Contours
from cardgen.layout.shapes import VectorPath

_PIXELS = 256


class Held(Enum):
    NONE = auto()
    PART = auto()
    ALL = auto()


def on_path(path: VectorPath, bounds: tuple[float, float, float, float]) -> Held:
    """`bounds` are left, top, right and bottom. A point is never held in part."""
    x, y, width, height = path.frame
    if not (width and height):
        return Held.NONE
    left, right = (int((edge - x) / width * _PIXELS // 1) for edge in bounds[::2])
    top, bottom = (int((edge - y) / height * _PIXELS // 1) for edge in bounds[1::2])
    if right < 0 or bottom < 0 or left >= _PIXELS or top >= _PIXELS:
        return Held.NONE
    part = _mask(path.contours)[max(0, top) : bottom + 1, max(0, left) : right + 1]
    if not part.any():
        return Held.NONE
    is_within = min(left, top) >= 0 and max(right, bottom) < _PIXELS
    return Held.ALL if is_within and part.all() else Held.PART


@lru_cache(maxsize=512)
def _mask(contours: Contours) -> Any:
    """A part that winds the other way is a hole, as it is in the PDF."""
    import numpy
    from PIL import Image, ImageDraw

    across, down = _PIXELS / contours.width, _PIXELS / contours.height
    windings = numpy.zeros((_PIXELS, _PIXELS), "int16")
    for polygon in contours.polygons:
        picture = Image.new("L", (_PIXELS, _PIXELS))
        ImageDraw.Draw(picture).polygon([(x * across, y * down) for x, y in polygon], 1)
        sides = zip(polygon, [*polygon[1:], polygon[0]], strict=True)
        is_clockwise = sum(a[0] * b[1] - b[0] * a[1] for a, b in sides) > 0
        windings += numpy.asarray(picture, "int16") * (1 if is_clockwise else -1)
    return windings != 0
