"""For each line of text on a face: what lies behind it, and what gets in its way."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import islice
from typing import NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from cardgen.layout.legibility import coverage
from cardgen.layout.legibility.coverage import MIXED, NO_BOUNDS, Bounds, at, color_of, overlap
from cardgen.layout.legibility.paths import Held, on_path
from cardgen.layout.shapes import (
    CAP_HEIGHT,
    Color,
    Drawing,
    Frame,
    Glyphs,
    Halo,
    Placed,
    Shape,
    VectorPath,
)

_HEIGHTS = (0.5, 0.15, 0.85)
"""Where each letter is tried, as shares of a capital's height. Its middle comes first."""
_MOST_NEIGHBOURS = 100
_FEWEST_CELLS, _MOST_CELLS = 4, 40
_MOST_CROSSINGS = 12
_WATERMARK = 0.5
"""Letters under this opacity are not there to be read."""
Path = tuple[int, ...]
"""A shape's index in each drawing, from the outermost."""


class TextRun(Struct, frozen=True):
    """A run of letters, as it lies in some drawing."""

    bounds: Bounds
    turn: complex
    shift: complex
    path: Path
    glyphs: Glyphs
    grounds: tuple[Color | None, ...] = (None,)
    """The colour behind each letter, or one for them all. None is bare paper."""
    crossings: tuple["Crossing", ...] = ()
    is_covered: bool = False
    is_clipped: bool = False

    def points(self, heights: tuple[float, ...] = _HEIGHTS) -> list[complex]:
        glyphs = self.glyphs
        middles = [x + width / 2 for x, width, each in glyphs.clusters() if each.text.strip()]
        rows = [glyphs.baseline - height * CAP_HEIGHT * glyphs.size for height in heights]
        return [complex(x, y) * self.turn + self.shift for y in rows for x in middles]

    def holds(self, point: complex) -> bool:
        return overlap(own_bounds(self.glyphs), at((point - self.shift) / self.turn))


class Crossing(NamedTuple):
    """Other letters that are printed in the same place."""

    glyphs: Glyphs
    offset: complex
    """From this run's start to the other's."""
    is_askew: bool


class _Item(Struct, frozen=True):
    bounds: Bounds
    shape: Shape | None
    runs: list[TextRun]
    words: Bounds
    """Those of its runs alone."""


def own_bounds(glyphs: Glyphs) -> Bounds:
    x, baseline = glyphs.x, glyphs.baseline
    return x, baseline - CAP_HEIGHT * glyphs.size, x + glyphs.width, baseline


@lru_cache(maxsize=1024)
def survey(drawing: Drawing, with_icons: bool = False, in_full_ink: bool = False) -> list[TextRun]:
    """From the inside out, so that a drawing which many cards share is surveyed once."""
    items: list[_Item] = []
    worded: list[_Item] = []
    for item in _items(drawing, with_icons, in_full_ink):
        left, top, right, bottom = item.bounds
        below = [
            other
            for other in (items if item.runs else worded)
            if (b := other.bounds)[3] >= top and b[2] >= left and b[1] <= bottom and b[0] <= right
            if overlap(item.words, b) or overlap(other.words, item.bounds)
        ]
        for other in islice(reversed(below), _MOST_NEIGHBOURS):
            _meet(item, other, in_full_ink)
        items.append(item)
        if item.runs:
            worded.append(item)
    return [run for item in worded for run in item.runs]


def _items(drawing: Drawing, with_icons: bool, in_full_ink: bool) -> Iterator[_Item]:
    """The shapes in the order of painting, with the lines of one text as one."""
    lines: list[TextRun] = []
    for index, shape in enumerate(drawing.shapes):
        own: list[TextRun] = []
        if type(shape) is Halo:
            continue
        if type(shape) is Glyphs:
            if (shape.source or with_icons) and not shape.text.isspace():
                own = [TextRun(own_bounds(shape), 1, 0, (index,), shape)]
            if lines and shape.source is not lines[0].glyphs.source:
                yield _item(None, NO_BOUNDS, lines)
                lines = []
            if shape.source and not coverage.is_symbol(shape):
                lines += own
                continue
        elif lines:
            yield _item(None, NO_BOUNDS, lines)
            lines = []
        if type(shape) is Placed and _only_holds_others(shape):
            # Many cards share a grid's cells, although few share the whole grid.
            for number, cell in enumerate(shape.drawing.shapes):
                item = _cell_item(cell, shape.frame, (index, number), with_icons, in_full_ink)
                yield _Item(item.bounds, item.shape, item.runs.copy(), item.words)
        elif type(shape) is Placed:
            item = _placed_item(shape, (index,), with_icons, in_full_ink)
            yield _Item(item.bounds, shape, item.runs.copy(), item.words)
        else:
            yield _item(shape, coverage.bounds_of(shape), own)
    if lines:
        yield _item(None, NO_BOUNDS, lines)


def _only_holds_others(placed: Placed) -> bool:
    if placed.turn or placed.clip is not None or placed.mask or placed.opacity < 1:
        return False
    kinds = list(map(type, placed.drawing.shapes))
    return _FEWEST_CELLS <= len(kinds) <= _MOST_CELLS and kinds.count(Placed) == len(kinds)


@lru_cache(maxsize=1024)
def _cell_item(cell: Placed, grid: Frame, path: Path, with_icons: bool, in_full_ink: bool) -> _Item:
    frame = cell.frame._replace(x=grid.x + cell.frame.x, y=grid.y + cell.frame.y)
    return _placed_item(cell._replace(frame=frame), path, with_icons, in_full_ink)


@lru_cache(maxsize=1024)
def _placed_item(placed: Placed, path: Path, with_icons: bool, in_full_ink: bool) -> _Item:
    runs = _placed(survey(placed.drawing, with_icons, in_full_ink), placed, path)
    return _item(placed, coverage.bounds_of(placed), runs)


def _item(shape: Shape | None, paint: Bounds, runs: list[TextRun]) -> _Item:
    if not runs:
        return _Item(paint, shape, runs, NO_BOUNDS)
    words = coverage.around([each.bounds for each in runs])
    bounds = words if paint is NO_BOUNDS else coverage.around([paint, words])
    return _Item(bounds, shape, runs, words)


def _placed(inside: list[TextRun], placed: Placed, path: Path) -> list[TextRun]:
    if not inside or placed.opacity < _WATERMARK:
        return []
    if placed.clip is not None:
        inside = [_clipped(each, placed, placed.clip) for each in inside]
    turn, shift = coverage.transform_of(placed)
    return [
        replace(
            each,
            bounds=coverage.moved(each.bounds, turn, shift),
            turn=each.turn * turn,
            shift=each.shift * turn + shift,
            path=(*path, *each.path),
        )
        for each in inside
    ]


def _clipped(run: TextRun, placed: Placed, radius: float) -> TextRun:
    frame = placed.frame._replace(x=0, y=0)
    if type(placed.mask) is VectorPath:
        is_whole = all(on_path(placed.mask, at(point)) is Held.ALL for point in run.points())
        return run if is_whole else replace(run, is_clipped=True)
    if coverage.is_within(frame, radius, run.bounds) or all(
        coverage.is_within(frame, radius, at(point)) for point in run.points()
    ):
        return run
    return replace(run, is_clipped=True)


def _meet(upper: _Item, lower: _Item, in_full_ink: bool) -> None:
    for index, run in enumerate(upper.runs):
        if not overlap(run.bounds, lower.bounds):
            continue
        if lower.shape and None in run.grounds:
            upper.runs[index] = _grounded(run, lower.shape, in_full_ink)
        for number, other in enumerate(lower.runs):
            if overlap(run.bounds, other.bounds) and _cross(run, other):
                upper.runs[index] = _crossed(upper.runs[index], other)
                lower.runs[number] = _crossed(other, run)
    if upper.shape:
        paint = coverage.bounds_of(upper.shape)
        for number, other in enumerate(lower.runs):
            if (
                not other.is_covered
                and overlap(other.bounds, paint)
                and _covers(upper.shape, other)
            ):
                lower.runs[number] = replace(other, is_covered=True)


def _grounded(run: TextRun, shape: Shape, in_full_ink: bool) -> TextRun:
    color, known = color_of(shape, run.bounds, in_full_ink), run.grounds
    if color is None:
        return run
    if color != MIXED:
        return replace(run, grounds=tuple(ground or color for ground in known))
    points = run.points(_HEIGHTS[:1])
    known *= len(points) // len(known)
    pairs = zip(known, points, strict=True)
    return replace(
        run,
        grounds=tuple(ground or color_of(shape, at(point), in_full_ink) for ground, point in pairs),
    )


def _covers(shape: Shape, run: TextRun) -> bool:
    color = color_of(shape, run.bounds, is_solid=True)
    if color != MIXED:
        return color is not None
    # An icon in a line of text may brush the line above.
    is_icon = type(shape) is Glyphs or (type(shape) is VectorPath and shape.icon)
    points = run.points(_HEIGHTS[:1] if is_icon else _HEIGHTS)
    return any(color_of(shape, at(point), is_solid=True) for point in points)


def _cross(one: TextRun, other: TextRun) -> bool:
    if coverage.is_symbol(one.glyphs) or coverage.is_symbol(other.glyphs):
        return False
    if min(len(one.crossings), len(other.crossings)) >= _MOST_CROSSINGS:
        return False
    return any(map(other.holds, one.points())) or any(map(one.holds, other.points()))


def _crossed(own: TextRun, other: TextRun) -> TextRun:
    start, other_start = (
        complex(each.glyphs.x, each.glyphs.baseline) * each.turn + each.shift
        for each in (own, other)
    )
    is_askew = abs((other.turn / own.turn) ** 4 - 1) > 0.1
    crossing = Crossing(other.glyphs, other_start - start, is_askew)
    return replace(own, crossings=(*own.crossings, crossing)[:_MOST_CROSSINGS])
