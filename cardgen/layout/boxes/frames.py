"""Where the children of a box, a row, a column or a grid lie. Pure geometry."""

import math
from collections.abc import Sequence
from functools import lru_cache

from cardgen.layout.shapes import MOST_BLEED, Frame
from cardgen.layout.template.tree import Box, Container, Length, Placement, Share
from cardgen.problems import ProblemError

USUAL_COLUMNS = 2
_TOLERANCE = 0.01
_LEADS = {"start": 0, "center": 0.5, "end": 1}
_FINEST_LINE_OF_PIPS = 2.0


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
    at = 0.0 if shares else spare * _LEADS[stack.justify]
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
    children: tuple[Placement, ...],
    columns: int,
    least_rows: int,
    gap: float,
    justify: str,
    room: Frame,
) -> list[Frame]:
    """`justify` places a last row that is not full."""
    rows = max(least_rows, math.ceil(len(children) / columns))
    across, down = (room.width + gap) / columns, (room.height + gap) / rows
    full_rows, lead = len(children) // columns, -len(children) % columns * _LEADS[justify]
    places = []
    for number, child in enumerate(children):
        row, column = divmod(number, columns)
        x = room.x + (column + (lead if row == full_rows else 0)) * across
        places.append(within(child, Frame(x, room.y + row * down, across - gap, down - gap)))
    return places


def height_of_rows(box: Box) -> float | None:
    """Returns the height of a grid that gives its rows', which goes by how many it has."""
    if not isinstance(box, Container) or box.row_height is None:
        return None
    rows = math.ceil(len(box.content) / (box.column_count or USUAL_COLUMNS))
    return rows and rows * (box.row_height + box.gap) - box.gap + 2 * (box.padding or (0,))[0]


def pips(count: int, room: Frame, align: str) -> list[Frame]:
    """Squares in a line along the room's longer side; or in several, if one would be too fine."""
    if room.height > room.width:
        turned = pips(count, Frame(room.y, room.x, room.height, room.width), "left")
        return [Frame(each.y, each.x, each.width, each.height) for each in turned]

    def side_in(lines: int) -> float:
        return min(room.height / lines, room.width / math.ceil(count / lines))

    lines = 1 if side_in(1) >= _FINEST_LINE_OF_PIPS else max(range(1, count + 1), key=side_in)
    side, in_a_line = side_in(lines), math.ceil(count / lines)
    x = room.x + (room.width - in_a_line * side) * {"center": 0.5, "right": 1}.get(align, 0)
    y = room.y + (room.height - lines * side) / 2
    return [
        Frame(x + n % in_a_line * side, y + n // in_a_line * side, side, side) for n in range(count)
    ]
