"""Codes that can't be scanned, for what is drawn over them."""

from functools import lru_cache
from typing import NamedTuple

from cardgen.codes import is_cardgen_code
from cardgen.layout.legibility import coverage
from cardgen.layout.legibility.coverage import Bounds, at, color_of, overlap
from cardgen.layout.legibility.overlaps import TextRun, survey
from cardgen.layout.shapes import Drawing, Glyphs, Picture, Placed, QrCode, Shape, VectorPath
from cardgen.names import quoted

_MODULES, _FINDER = 21, 7
"""Along a code's side, and along each of the squares in its corners."""
_MOST_HIDDEN = 25
"""Error correction makes up for a small emblem in the middle."""


class _Code(NamedTuple):
    bounds: Bounds
    cover: Shape | None = None


def over_a_code(drawing: Drawing) -> str:
    """Returns in words what is drawn over one of its codes, or nothing."""
    for bounds, cover in _codes(drawing):
        if cover:
            return _in_words(cover)
        near = [run for run in survey(drawing, False, False) if overlap(run.bounds, bounds)]
        for run in near:
            if _lies_on(run, bounds):
                return quoted(run.glyphs.text)
    return ""


def _in_words(cover: Shape) -> str:
    shapes = list(cover.drawing.all_shapes()) if type(cover) is Placed else [cover]
    if len(shapes) > 1:
        return "a box"
    shape = shapes[0]
    if type(shape) is Picture:
        return "an icon" if shape.is_icon else "a picture"
    if type(shape) is Glyphs:
        return quoted(shape.text) if shape.source else "an icon"
    return "an icon" if type(shape) is VectorPath and shape.icon else "a shape"


@lru_cache(maxsize=1024)
def _codes(drawing: Drawing) -> list[_Code]:
    found: list[_Code] = []
    for shape in drawing.shapes:
        for index, code in enumerate(found):
            if _hides(shape, code.bounds):
                found[index] = code._replace(cover=shape)
        if type(shape) is QrCode and is_cardgen_code(shape.text):
            found.append(_Code(coverage.bounds_of(shape)))
        elif type(shape) is Placed:
            for bounds, cover in _codes(shape.drawing):
                found.append(_Code(coverage.moved(bounds, *coverage.transform_of(shape)), cover))
    return found


def _hides(shape: Shape, code: Bounds) -> bool:
    paint = coverage.bounds_of(shape)
    return overlap(paint, code) and bool(color_of(shape, code)) and _spoils(shape, paint, code)


@lru_cache(maxsize=256)
def _spoils(shape: Shape, paint: Bounds, code: Bounds) -> bool:
    left, top, right, _ = code
    module = (right - left) / _MODULES
    hidden = 0
    for across in range(_MODULES):
        for down in range(_MODULES):
            point = at(complex(left + (across + 0.5) * module, top + (down + 0.5) * module))
            if overlap(paint, point) and color_of(shape, point, is_solid=True):
                hidden += 1
                if hidden > _MOST_HIDDEN or (_is_near_an_edge(across) and _is_near_an_edge(down)):
                    return True
    return False


def _is_near_an_edge(module: int) -> bool:
    return not _FINDER <= module < _MODULES - _FINDER


def _lies_on(run: TextRun, code: Bounds) -> bool:
    return not run.is_covered and sum(overlap(at(point), code) for point in run.points((0.5,))) > 1
