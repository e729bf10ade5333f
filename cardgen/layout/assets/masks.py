"""Contours as a coarse picture, and as the squares of pixel art."""

from functools import lru_cache
from itertools import groupby
from typing import Any

from cardgen.layout.assets.contours import Contours, contours_of

MASK_SIDE = 256
_LEAST_COVER = 150
"""Of 255. It is over half, so that an icon's thin inner lines stay open."""


@lru_cache(maxsize=512)
def mask_of(contours: Contours) -> Any:
    """A part that winds the other way is a hole, as it is in the PDF."""
    import numpy
    from PIL import Image, ImageDraw

    across, down = MASK_SIDE / contours.width, MASK_SIDE / contours.height
    windings = numpy.zeros((MASK_SIDE, MASK_SIDE), "int16")
    for polygon in contours.polygons:
        picture = Image.new("L", (MASK_SIDE, MASK_SIDE))
        ImageDraw.Draw(picture).polygon([(x * across, y * down) for x, y in polygon], 1)
        sides = zip(polygon, [*polygon[1:], polygon[0]], strict=True)
        is_clockwise = sum(a[0] * b[1] - b[0] * a[1] for a, b in sides) > 0
        windings += numpy.asarray(picture, "int16") * (1 if is_clockwise else -1)
    return windings != 0


@lru_cache(maxsize=512)
def in_squares(contours: Contours, across: int) -> Contours:
    """Returns it as pixel art. One that is too fine to fill any square stays as it is."""
    from PIL import Image

    down = max(1, round(across * contours.height / contours.width))
    picture = Image.fromarray(mask_of(contours)).convert("L")
    covers = picture.resize((across, down), Image.Resampling.BOX).tobytes()
    path = ""
    for y in range(down):
        x = 0
        row = covers[y * across : (y + 1) * across]
        for is_filled, run in groupby(cover >= _LEAST_COVER for cover in row):
            length = len(list(run))
            path += f"M{x} {y}h{length}v1h-{length}z" * is_filled
            x += length
    return contours_of(path, across, down) if path else contours
