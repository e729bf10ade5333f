"""A fill that goes from one colour to others, as a small picture. PDF shadings can't fade."""

import math
from functools import lru_cache

from cardgen.layout.assets.art import Art, Pixels
from cardgen.layout.shapes import Color, Frame

_PIXELS = 256


def gradient(
    colors: tuple[Color | None, ...], angle: float | None, shown: Frame, over: Frame
) -> Art:
    """It runs across `over`, and keeps its end colours in the rest of `shown`.

    The angle is clockwise from upwards. None is from the middle outwards.
    """
    if angle is None or angle % 90 == 0:  # Then boxes of any size can share one picture.
        shown = Frame(
            round((shown.x - over.x) / over.width, 4),
            round((shown.y - over.y) / over.height, 4),
            round(shown.width / over.width, 4),
            round(shown.height / over.height, 4),
        )
        over = Frame(0, 0, 1, 1)
    return _gradient(colors, angle, shown, over)


@lru_cache(maxsize=256)
def _gradient(
    colors: tuple[Color | None, ...], angle: float | None, shown: Frame, over: Frame
) -> Art:
    def render(width: int, height: int) -> Pixels:
        import numpy
        from PIL import Image

        across = shown.x + (numpy.arange(width) + 0.5) * shown.width / width
        down = shown.y + (numpy.arange(height) + 0.5) * shown.height / height
        x, y = numpy.meshgrid(across - over.x - over.width / 2, down - over.y - over.height / 2)
        if angle is None:
            along = numpy.hypot(x / over.width, y / over.height) * math.sqrt(2)
        else:
            right, below = math.sin(math.radians(angle)), -math.cos(math.radians(angle))
            along = 0.5 + (x * right + y * below) / (
                abs(right) * over.width + abs(below) * over.height
            )
        places = numpy.linspace(0, 1, len(colors))
        alphas = [float(color is not None) for color in colors]
        solid = [
            (place, bytes.fromhex(c[1:])) for place, c in zip(places, colors, strict=True) if c
        ]
        channels = [
            numpy.interp(along, [place for place, _ in solid], [rgb[n] for _, rgb in solid])
            for n in range(3)
        ]
        levels = numpy.dstack([*channels, 255 * numpy.interp(along, places, alphas)])
        return Image.fromarray(levels.round().astype("uint8"))

    return Art("a gradient", repr((colors, angle, shown, over)), _PIXELS, _PIXELS, render)
