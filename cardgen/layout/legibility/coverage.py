"""Which colour a shape puts on a given part of the card."""

import cmath
import math
from functools import lru_cache
from itertools import pairwise
from typing import Any

from cardgen.layout.assets.font import Cluster, Font
from cardgen.layout.legibility.paths import Held, on_path
from cardgen.layout.shapes import (
    Color,
    Drawing,
    Frame,
    Glyphs,
    Halo,
    LeftOut,
    Picture,
    Placed,
    Polyline,
    QrCode,
    Rectangle,
    Shape,
    VectorPath,
)

Bounds = tuple[float, float, float, float]
"""Left, top, right and bottom. A point is bounds of no size."""
Transform = tuple[complex, complex]
"""What to multiply a point by, and then what to add to it."""
MIXED = "mixed"
"""In place of a colour, where there may be several. It is never the answer for a point."""
NO_BOUNDS: Bounds = (math.inf, math.inf, -math.inf, -math.inf)
_THINNEST = 0.8
"""A line under so many millimetres neither hides text nor lies behind it."""
_MASK_PIXELS = 48


def overlap(a: Bounds, b: Bounds) -> bool:
    return a[1] <= b[3] and b[1] <= a[3] and a[0] <= b[2] and b[0] <= a[2]


def around(many: list[Bounds]) -> Bounds:
    if len(many) < 2:
        return many[0] if many else NO_BOUNDS
    lefts, tops, rights, bottoms = zip(*many, strict=True)
    return min(lefts), min(tops), max(rights), max(bottoms)


def at(point: complex) -> Bounds:
    return point.real, point.imag, point.real, point.imag


def transform_of(placed: Placed) -> Transform:
    x, y, width, height = placed.frame
    if not placed.turn:
        return 1, complex(x, y)
    turn, centre = cmath.rect(1, math.radians(placed.turn)), complex(width, height) / 2
    return turn, complex(x, y) + centre - turn * centre


def moved(bounds: Bounds, turn: complex, shift: complex) -> Bounds:
    left, top, right, bottom = bounds
    if turn == 1:
        x, y = shift.real, shift.imag
        return left + x, top + y, right + x, bottom + y
    if bounds == NO_BOUNDS:
        return bounds
    return around([at(complex(x, y) * turn + shift) for x in (left, right) for y in (top, bottom)])


def is_symbol(glyphs: Glyphs) -> bool:
    """An icon or a sign, on which a number may be set."""
    return len(glyphs.text) == 1 and not glyphs.text.isalnum() and bool(glyphs.shaped[0].clusters)


def bounds_of(shape: Shape) -> Bounds:
    """Of all that it paints, apart from words."""
    if type(shape) is Placed:
        return _placed_bounds(shape)
    if type(shape) is Glyphs:
        x, y, size = shape.x, shape.baseline, shape.size
        return (x, y - size, x + 1.3 * size, y + 0.3 * size) if is_symbol(shape) else NO_BOUNDS
    if type(shape) is Halo:
        return NO_BOUNDS
    if type(shape) is LeftOut:
        return bounds_of(shape.shape)
    if type(shape) is VectorPath and (shape.tile or not shape.paint.fill):
        return NO_BOUNDS
    edge = shape.paint.line / 2 if isinstance(shape, (Rectangle, Polyline)) else 0
    if type(shape) is Polyline:
        left, top, right, bottom = around([(x, y, x, y) for x, y in shape.points])
        return left - edge, top - edge, right + edge, bottom + edge
    assert isinstance(shape, (Rectangle, VectorPath, Picture, QrCode))
    x, y, width, height = shape.frame
    return x - edge, y - edge, x + width + edge, y + height + edge


@lru_cache(maxsize=2048)
def _parts(drawing: Drawing) -> list[tuple[Bounds, Shape]]:
    """The topmost first."""
    found = [(bounds_of(shape), shape) for shape in reversed(drawing.shapes)]
    return [part for part in found if part[0] is not NO_BOUNDS]


@lru_cache(maxsize=2048)
def _placed_bounds(placed: Placed) -> Bounds:
    inside = around([bounds for bounds, _ in _parts(placed.drawing)])
    if placed.clip is not None and inside != NO_BOUNDS:
        inside = (0, 0, placed.frame.width, placed.frame.height)
    return moved(inside, *transform_of(placed))


def is_within(frame: Frame, radius: float, bounds: Bounds) -> bool:
    left, top, right, bottom = bounds
    # How far its nearest corner is from the frame's sides.
    across = min(left - frame.x, frame.x + frame.width - right)
    down = min(top - frame.y, frame.y + frame.height - bottom)
    radius = min(radius, frame.width / 2, frame.height / 2)
    if across >= radius or down >= radius:
        return across >= 0 and down >= 0
    return math.hypot(radius - across, radius - down) <= radius


def color_of(
    shape: Shape, bounds: Bounds, in_full_ink: bool = False, is_solid: bool = False
) -> Color | None:
    """None where what is below shows through: at all if `is_solid`, else mostly."""
    is_point = bounds[0] == bounds[2] and bounds[1] == bounds[3]
    if type(shape) is Placed:
        if shape.opacity < (0.8 if is_solid else 0.35):
            return None
        turn, shift = transform_of(shape)
        inside, (_, _, width, height) = moved(bounds, 1 / turn, -shift / turn), shape.frame
        if shape.clip is not None and not is_within(Frame(0, 0, width, height), shape.clip, inside):
            return None if is_point else MIXED
        if type(shape.mask) is VectorPath and (held := on_path(shape.mask, inside)) is not Held.ALL:
            return MIXED if held is Held.PART else None
        for part, each in _parts(shape.drawing):
            if overlap(part, inside) and (color := color_of(each, inside, in_full_ink, is_solid)):
                return color
        return None
    if type(shape) is LeftOut:
        return color_of(shape.shape, bounds) if in_full_ink else None
    if type(shape) is Rectangle:
        return _in_rectangle(shape, bounds, is_point)
    if type(shape) is VectorPath:
        held = Held.NONE if shape.tile or not shape.paint.fill else on_path(shape, bounds)
        return {Held.ALL: shape.paint.fill, Held.PART: MIXED, Held.NONE: None}[held]
    if not is_point:
        return MIXED
    x, y = bounds[:2]
    if type(shape) is Polyline:
        return _on_polyline(shape, complex(x, y))
    if type(shape) is Glyphs:
        is_on = _is_on_symbol(shape, (x - shape.x) / shape.size, (y - shape.baseline) / shape.size)
        return shape.color if is_on else None
    assert isinstance(shape, Picture | QrCode)
    if not is_within(shape.frame, 0, bounds):
        return None
    if isinstance(shape, QrCode):
        return "#000000"
    left, top, width, height = shape.frame
    return shape.art.color_at((x - left) / width, (y - top) / height, is_solid)


def _in_rectangle(shape: Rectangle, bounds: Bounds, is_point: bool) -> Color | None:
    (x, y, width, height), radius, paint = shape
    edge = paint.line / 2 if paint.stroke and paint.line >= _THINNEST else 0
    if not (edge or paint.fill):
        return None
    inner = Frame(x + edge, y + edge, width - 2 * edge, height - 2 * edge)
    if is_within(inner, max(0, radius - edge), bounds):
        return paint.fill
    if not is_point:
        return MIXED
    outer = Frame(x - edge, y - edge, width + 2 * edge, height + 2 * edge)
    return paint.stroke if edge and is_within(outer, radius and radius + edge, bounds) else None


def _on_polyline(path: Polyline, point: complex) -> Color | None:
    corners = [complex(*corner) - point for corner in path.points]
    sides = list(pairwise(corners + corners[: path.closed]))
    if path.paint.stroke and path.paint.line >= _THINNEST:
        for start, end in sides:
            along = min(1, max(0, (-start / (end - start)).real)) if start != end else 0
            if abs(start + along * (end - start)) <= path.paint.line / 2:
                return path.paint.stroke
    if not path.paint.fill or 0 in corners:
        return path.paint.fill
    turned = sum(cmath.phase(end / start) for start, end in sides)
    return path.paint.fill if abs(turned) > math.pi else None


def _is_on_symbol(glyphs: Glyphs, across: float, down: float) -> bool:
    mask = _mask(glyphs.font, glyphs.shaped[0].clusters[0])
    x, y = int(across * _MASK_PIXELS), int((down + 1) * _MASK_PIXELS)
    return bool(0 <= x < mask.width and 0 <= y < mask.height and mask.getpixel((x, y)))


@lru_cache(maxsize=512)
def _mask(font: Font, symbol: Cluster) -> Any:
    """Coarse: it takes a curve for the lines between its points."""
    from PIL import Image, ImageChops, ImageDraw

    mask, scale = Image.new("1", (2 * _MASK_PIXELS, 2 * _MASK_PIXELS)), _MASK_PIXELS / font.units
    corners: list[tuple[float, float]] = []
    for call, points in font.outline(symbol):
        corners += [(x * scale, _MASK_PIXELS - y * scale) for x, y in points]
        if call == "closePath" and len(corners) > 2:
            contour = Image.new("1", mask.size)
            ImageDraw.Draw(contour).polygon(corners, 1)
            mask, corners = ImageChops.logical_xor(mask, contour), []
    return mask
