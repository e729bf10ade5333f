"""For each line of text on a face: what lies behind it, and what gets in its way."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import accumulate, islice
from typing import NamedTuple

from cardgen.layout import painted
from cardgen.layout.painted import MIXED, NOWHERE, Bounds, at, color_of, overlap
from cardgen.layout.shapes import CAP_HEIGHT, Color, Drawing, Glyphs, Placed, Shape

_HEIGHTS = (0.5, 0.15, 0.85)
"""Where each letter is tried, as shares of a capital's height. Its middle comes first."""
_MOST_NEIGHBOURS = 100
_MOST_CROSSINGS = 12


class Lettering(NamedTuple):
    """A run of letters, as it lies in some drawing."""

    bounds: Bounds
    turn: complex
    shift: complex
    path: tuple[int, ...]
    """Its index in each drawing, from the outermost."""
    glyphs: Glyphs
    grounds: tuple[Color | None, ...] = (None,)
    """The colour behind each letter, or one for them all. None is bare paper."""
    crossings: tuple["Crossing", ...] = ()
    is_covered: bool = False
    is_clipped: bool = False

    def points(self, heights: tuple[float, ...] = _HEIGHTS) -> list[complex]:
        glyphs = self.glyphs
        widths = [glyphs.font.width(c) * glyphs.size + glyphs.spacing for c in glyphs.text]
        ends = zip(glyphs.text, widths, accumulate(widths), strict=True)
        middles = [glyphs.x + end - width / 2 for letter, width, end in ends if letter.strip()]
        rows = [glyphs.baseline - height * CAP_HEIGHT * glyphs.size for height in heights]
        return [complex(x, y) * self.turn + self.shift for y in rows for x in middles]

    def holds(self, point: complex) -> bool:
        return overlap(_own_bounds(self.glyphs), at((point - self.shift) / self.turn))


class Crossing(NamedTuple):
    """Other letters that are printed in the same place."""

    glyphs: Glyphs
    offset: complex
    """From this run's start to the other's."""
    is_askew: bool


class _Item(NamedTuple):
    bounds: Bounds
    shape: Shape | None
    letterings: list[Lettering]


def _own_bounds(glyphs: Glyphs) -> Bounds:
    x, baseline = glyphs.x, glyphs.baseline
    return x, baseline - CAP_HEIGHT * glyphs.size, x + glyphs.width, baseline


@lru_cache(maxsize=1024)
def survey(
    drawing: Drawing, with_icons: bool = False, in_full_ink: bool = False
) -> list[Lettering]:
    """From the inside out, so that a drawing which many cards share is surveyed once."""
    items: list[_Item] = []
    worded: list[_Item] = []
    for item in _items(drawing, with_icons, in_full_ink):
        left, top, right, bottom = item.bounds
        below = [
            other
            for other in (items if item.letterings else worded)
            if (b := other.bounds)[3] >= top and b[2] >= left and b[1] <= bottom and b[0] <= right
        ]
        for other in islice(reversed(below), _MOST_NEIGHBOURS):
            _meet(item, other, in_full_ink)
        items.append(item)
        if item.letterings:
            worded.append(item)
    return [lettering for item in worded for lettering in item.letterings]


def _items(drawing: Drawing, with_icons: bool, in_full_ink: bool) -> Iterator[_Item]:
    """The shapes in the order of painting, with the lines of one text as one."""
    lines: list[Lettering] = []
    for index, shape in enumerate(drawing.shapes):
        own: list[Lettering] = []
        if type(shape) is Glyphs:
            if (shape.source or with_icons) and not shape.text.isspace():
                own = [Lettering(_own_bounds(shape), 1, 0, (index,), shape)]
            if lines and shape.source is not lines[0].glyphs.source:
                yield _item(None, NOWHERE, lines)
                lines = []
            if shape.source and not painted.is_symbol(shape):
                lines += own
                continue
        elif lines:
            yield _item(None, NOWHERE, lines)
            lines = []
        if type(shape) is Placed:
            own = _placed(survey(shape.drawing, with_icons, in_full_ink), shape, index)
        yield _item(shape, painted.bounds_of(shape), own)
    if lines:
        yield _item(None, NOWHERE, lines)


def _item(shape: Shape | None, paint: Bounds, letterings: list[Lettering]) -> _Item:
    bounds = painted.around([paint, *[each.bounds for each in letterings]]) if letterings else paint
    return _Item(bounds, shape, letterings)


def _placed(inside: list[Lettering], placed: Placed, index: int) -> list[Lettering]:
    if not inside:
        return []
    if placed.clip is not None:
        inside = [_clipped(each, placed, placed.clip) for each in inside]
    turn, shift = painted.transform_of(placed)
    return [
        Lettering(
            painted.moved(each.bounds, turn, shift),
            each.turn * turn,
            each.shift * turn + shift,
            (index, *each.path),
            *each[4:],
        )
        for each in inside
    ]


def _clipped(lettering: Lettering, placed: Placed, radius: float) -> Lettering:
    frame = placed.frame._replace(x=0, y=0)
    if painted.is_within(frame, radius, lettering.bounds) or all(
        painted.is_within(frame, radius, at(point)) for point in lettering.points()
    ):
        return lettering
    return lettering._replace(is_clipped=True)


def _meet(upper: _Item, lower: _Item, in_full_ink: bool) -> None:
    for index, lettering in enumerate(upper.letterings):
        if not overlap(lettering.bounds, lower.bounds):
            continue
        if lower.shape and None in lettering.grounds:
            upper.letterings[index] = _grounded(lettering, lower.shape, in_full_ink)
        for number, other in enumerate(lower.letterings):
            if overlap(lettering.bounds, other.bounds) and _cross(lettering, other):
                upper.letterings[index] = _crossed(upper.letterings[index], other)
                lower.letterings[number] = _crossed(other, lettering)
    if upper.shape:
        paint = painted.bounds_of(upper.shape)
        for number, other in enumerate(lower.letterings):
            if (
                not other.is_covered
                and overlap(other.bounds, paint)
                and _covers(upper.shape, other)
            ):
                lower.letterings[number] = other._replace(is_covered=True)


def _grounded(lettering: Lettering, shape: Shape, in_full_ink: bool) -> Lettering:
    color, known = color_of(shape, lettering.bounds, in_full_ink), lettering.grounds
    if color is None:
        return lettering
    if color != MIXED:
        return lettering._replace(grounds=tuple(ground or color for ground in known))
    points = lettering.points(_HEIGHTS[:1])
    known *= len(points) // len(known)
    pairs = zip(known, points, strict=True)
    return lettering._replace(
        grounds=tuple(ground or color_of(shape, at(point), in_full_ink) for ground, point in pairs)
    )


def _covers(shape: Shape, lettering: Lettering) -> bool:
    color = color_of(shape, lettering.bounds)
    if color != MIXED:
        return color is not None
    # An icon in a line of text may brush the line above.
    points = lettering.points(_HEIGHTS[:1] if type(shape) is Glyphs else _HEIGHTS)
    return any(color_of(shape, at(point)) for point in points)


def _cross(one: Lettering, other: Lettering) -> bool:
    if painted.is_symbol(one.glyphs) or painted.is_symbol(other.glyphs):
        return False
    if min(len(one.crossings), len(other.crossings)) >= _MOST_CROSSINGS:
        return False
    return any(map(other.holds, one.points())) or any(map(one.holds, other.points()))


def _crossed(own: Lettering, other: Lettering) -> Lettering:
    start, other_start = (
        complex(each.glyphs.x, each.glyphs.baseline) * each.turn + each.shift
        for each in (own, other)
    )
    is_askew = abs((other.turn / own.turn) ** 4 - 1) > 0.1
    crossing = Crossing(other.glyphs, other_start - start, is_askew)
    return own._replace(crossings=(*own.crossings, crossing)[:_MOST_CROSSINGS])
