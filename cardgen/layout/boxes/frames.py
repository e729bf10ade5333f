"""Where the children of a box, a row, a column or a grid lie. Pure geometry."""

import math
from collections.abc import Sequence
from functools import lru_cache

from cardgen.layout.shapes import MOST_BLEED, Frame
from cardgen.layout.template.tree import Container, Length, Placement, Share
from cardgen.problems import ProblemError

_TOLERANCE = 0.01


def millimetres(length: Length, whole: float) -> float | None:
    return length.fraction * whole if isinstance(length, Share) else length


def _span(lengths: tuple[Length, Length, Length], whole: float) -> tuple[float, float]:
    before, size, after = (millimetres(length, whole) for length in lengths)
    if size is None:
        return before or 0.0, max(0.0, whole - (before or 0) - (after or 0))
    if before is None:
        before = (whole - size) / 2 if after is None else whole - after - size
    return before, size


@lru_cache(maxsize=4096)
def within(place: Placement, room: Frame) -> Frame:
    """A child fills its room, apart from the offsets and sizes that it gives."""
    x, width = _span((place.x, place.width, place.right), room.width)
    y, height = _span((place.y, place.height, place.bottom), room.height)
    return Frame(round(room.x + x, 4), round(room.y + y, 4), round(width, 4), round(height, 4))


def inset(frame: Frame, vertical: float, horizontal: float) -> Frame:
    width, height = frame.width - 2 * horizontal, frame.height - 2 * vertical
    return Frame(frame.x + horizontal, frame.y + vertical, max(0.0, width), max(0.0, height))


def square(frame: Frame) -> Frame:
    side = min(frame.width, frame.height)
    return inset(frame, (frame.height - side) / 2, (frame.width - side) / 2)


@lru_cache(maxsize=4096)
def contains(outer: Frame, inner: Frame) -> bool:
    return (
        inner.x >= outer.x - _TOLERANCE
        and inner.y >= outer.y - _TOLERANCE
        and inner.x + inner.width <= outer.x + outer.width + _TOLERANCE
        and inner.y + inner.height <= outer.y + outer.height + _TOLERANCE
    )


def turned(frame: Frame, degrees: float) -> Frame:
    """The upright frame that just holds this one when it is turned."""
    sine, cosine = abs(math.sin(math.radians(degrees))), abs(math.cos(math.radians(degrees)))
    width = frame.width * cosine + frame.height * sine
    height = frame.width * sine + frame.height * cosine
    return inset(frame, (frame.height - height) / 2, (frame.width - width) / 2)


def bled(frame: Frame, card: Frame) -> Frame:
    """The frame grown past each edge of the card that it touches."""
    left = MOST_BLEED * (frame.x <= card.x + _TOLERANCE)
    top = MOST_BLEED * (frame.y <= card.y + _TOLERANCE)
    right = MOST_BLEED * (frame.x + frame.width >= card.x + card.width - _TOLERANCE)
    bottom = MOST_BLEED * (frame.y + frame.height >= card.y + card.height - _TOLERANCE)
    width, height = frame.width + left + right, frame.height + top + bottom
    return Frame(frame.x - left, frame.y - top, width, height)


def stacked(
    children: Sequence[Placement],
    sizes: Sequence[float | None],
    stack: Container,
    room: Frame,
    across: bool,
) -> list[Frame]:
    """One after another. Children without a size share what the others leave."""
    whole, gap = room.width if across else room.height, stack.gap
    spare = whole - gap * (len(children) - 1) - sum(size or 0 for size in sizes)
    if spare < -_TOLERANCE:
        raise ProblemError(
            f"what is inside needs {whole - spare:.1f} mm, and there are {whole:.1f} mm",
            hint="make the children smaller, or this larger",
        )
    shares = sum(c.grow or 1 for c, s in zip(children, sizes, strict=True) if s is None)
    lead = {"start": 0, "center": 0.5, "end": 1}[stack.justify]
    at = 0.0 if shares else spare * lead
    frames = []
    for child, fixed in zip(children, sizes, strict=True):
        size = round(max(0.0, spare) * (child.grow or 1) / shares if fixed is None else fixed, 4)
        frame = within(child, room)
        if across:
            frames.append(Frame(round(room.x + at, 4), frame.y, size, frame.height))
        else:
            frames.append(Frame(frame.x, round(room.y + at, 4), frame.width, size))
        at += size + gap
    return frames


@lru_cache(maxsize=1024)
def gridded(
    children: tuple[Placement, ...], columns: int, least_rows: int, gap: float, room: Frame
) -> list[Frame]:
    rows = max(least_rows, math.ceil(len(children) / columns))
    across, down = (room.width + gap) / columns, (room.height + gap) / rows
    cells = (
        Frame(room.x + n % columns * across, room.y + n // columns * down, across - gap, down - gap)
        for n in range(len(children))
    )
    return [within(child, cell) for child, cell in zip(children, cells, strict=True)]


def pips(count: int, room: Frame, align: str) -> list[Frame]:
    """Squares in a line along the room's longer side, as large as will fit."""
    if room.height > room.width:
        side = min(room.width, room.height / count)
        return [
            Frame(room.x + (room.width - side) / 2, room.y + n * side, side, side)
            for n in range(count)
        ]
    side = min(room.height, room.width / count)
    x = room.x + (room.width - count * side) * {"center": 0.5, "right": 1}.get(align, 0)
    return [
        Frame(x + n * side, room.y + (room.height - side) / 2, side, side) for n in range(count)
    ]
