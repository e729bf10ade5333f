"""Finding the squares at a code's corners. One is enough to give away a code that glare has cut."""

import math
from itertools import product

import numpy as np
from PIL import Image

from cardgen.play.detected_code import Point

_MODULES, _DOTS = 21, 3
"""Across a code; and pixels to a module at the scale of the search."""
_MARGIN = 6 * _DOTS
_CONTRAST, _LEAST_PAPER = 0.72, 5
_SIZES = (0.8, 0.87, 0.94, 1, 1.07, 1.14)
"""In a tilted photo, codes differ from the usual one by these."""
_CENTRE = ((0, 0), (3, 0), (-3, 0), (0, 3), (0, -3))
_EDGES = [(1, 0.5), (1, -0.5), (-1, 0.5), (-1, -0.5), (0.5, 1), (-0.5, 1), (0.5, -1), (-0.5, -1)]


def _ring(modules: float, degrees: int) -> list[tuple[int, int]]:
    cos, sin = (modules * _DOTS * f(math.radians(degrees)) for f in (math.cos, math.sin))
    return [(round(x * cos - y * sin), round(x * sin + y * cos)) for x, y in _EDGES]


def corner_marks(grey: Image.Image, side: float) -> list[Point]:
    """A dark middle, a light ring and a dark ring, at any angle. Each is found several times."""
    scale = _MODULES * _DOTS / side
    width, height = (max(3 * _MARGIN, round(length * scale)) for length in grey.size)
    levels = np.asarray(grey.resize((width, height), Image.Resampling.BILINEAR, reducing_gap=2))

    def shifted(x: int, y: int) -> "np.ndarray[tuple[int, ...], np.dtype[np.uint8]]":
        return levels[_MARGIN + y : height - _MARGIN + y, _MARGIN + x : width - _MARGIN + x]

    middle = np.max([shifted(*at) for at in _CENTRE], axis=0)
    ring = np.max([shifted(*at) for at in _ring(2, 0)], axis=0)
    rows, columns = np.nonzero(middle < ring * np.float32(_CONTRAST))
    middle, places = middle[rows, columns], (rows + _MARGIN) * width + columns + _MARGIN
    flat, found = levels.ravel(), set[int]()
    for size, degrees in product(_SIZES, range(0, 90, 15)):
        left, darkest, palest = places, middle, np.full(len(places), 255, np.uint8)
        for light, dark in zip(_ring(2 * size, degrees), _ring(3 * size, degrees), strict=True):
            palest = np.minimum(palest, flat[left + (light[1] * width + light[0])])
            darkest = np.maximum(darkest, flat[left + (dark[1] * width + dark[0])])
            fits = darkest < palest * np.float32(_CONTRAST)
            left, darkest, palest = left[fits], darkest[fits], palest[fits]
        # A pale O on a dark ground has those rings too, but no paper round them.
        around = [flat[left + (y * width + x)] for x, y in _ring(4 * size, degrees)]
        is_paper = darkest < np.array(around) * np.float32(_CONTRAST)
        found.update(left[is_paper.sum(axis=0) >= _LEAST_PAPER].tolist())
    return [(at % width / scale, at // width / scale) for at in sorted(found)]
