"""Where the spaces of a board lie: along a track, or on a square or hex grid. Pure geometry."""

import math
from collections.abc import Iterator, Sequence
from itertools import count, pairwise
from typing import NamedTuple

from cardgen.layout.boxes import frames
from cardgen.layout.shapes import Frame, Paint, Polyline, Shape
from cardgen.layout.template.tree import Container

HEX, TRACK = "hex", "track"
_HEX_HEIGHT, _HEX_ROW = 2 / math.sqrt(3), math.sqrt(3) / 2
_TRACK_GAP, _PATH_WIDTH = 0.14, 0.26
"""As shares of a space."""
_RAGGED = 0.8
"""A grid with a short last row is chosen only if its spaces are this much larger for it."""
_Cell = tuple[int, int]
"""A row and a column."""


class _Extent(NamedTuple):
    """In steps from one space to the next."""

    corners: list[tuple[float, float]]
    width: float
    height: float

    def step_in(self, room: Frame, gap: float) -> float:
        return min((room.width + gap) / self.width, (room.height + gap) / self.height)


def space_frames(grid: Container, room: Frame) -> list[Frame]:
    """Returns a frame for each child. Together they are as large as fits, and in the middle."""
    if not grid.content:
        return []
    extent = _extent(_cells(grid, room), grid.cells)
    step = extent.step_in(room, 0)
    gap = min(grid.gap, step / 2) or (step * _TRACK_GAP if grid.cells == TRACK else 0)
    tallness = _HEX_HEIGHT if grid.cells == HEX else 1
    left = room.x + (room.width - extent.width * step + gap) / 2
    top = room.y + (room.height - extent.height * step + gap * tallness) / 2
    size = round(step - gap, 4), round((step - gap) * tallness, 4)
    return [
        frames.within(child.place, Frame(left + x * step, top + y * step, *size))
        for child, (x, y) in zip(grid.content, extent.corners, strict=True)
    ]


def path_through(places: Sequence[Frame], color: str | None) -> list[Shape]:
    """It goes only from edge to edge, since a space may have no fill to hide it."""
    links: list[Shape] = []
    for one, other in pairwise(places if color else ()):
        start, end = (complex(f.x + f.width / 2, f.y + f.height / 2) for f in (one, other))
        if way := end - start:
            inside = way / abs(way) * one.width / 2
            ends = tuple((each.real, each.imag) for each in (start + inside, end - inside))
            links.append(Polyline(ends, False, Paint(None, color, one.width * _PATH_WIDTH)))
    return links


def _cells(grid: Container, room: Frame) -> list[_Cell]:
    given = [child.place.at for child in grid.content]
    taken = set(filter(None, given))
    columns = grid.column_count or max((column for _, column in taken), default=0)
    if taken or columns:
        free = (cell for cell in _in_order(max(1, columns), grid.cells) if cell not in taken)
        return [cell or next(free) for cell in given]
    if grid.cells == HEX and (hexagon := _hexagon(len(given))):
        return hexagon

    def first(columns: int) -> list[_Cell]:
        return [cell for cell, _ in zip(_in_order(columns, grid.cells), given, strict=False)]

    def merit(columns: int) -> float:
        rows = math.ceil(len(given) / columns)
        corners = [(1, 1), (min(2, rows), columns), (rows, 1)]
        is_ragged = len(given) % columns and grid.cells != TRACK
        return _extent(corners, grid.cells).step_in(room, 0) * (_RAGGED if is_ragged else 1)

    return first(max(range(len(given), 0, -1), key=merit))


def _in_order(columns: int, kind: str) -> Iterator[_Cell]:
    """A track turns at the end of each row, and comes back along the next."""
    for row in count(1):
        is_back = kind == TRACK and row % 2 == 0
        for column in range(columns, 0, -1) if is_back else range(1, columns + 1):
            yield row, column


def _hexagon(spaces: int) -> list[_Cell]:
    """Returns rings round one space, if that takes just so many: 7, 19, 37 and so on."""
    rings = round((math.sqrt(12 * spaces - 3) - 3) / 6)
    if 3 * rings * (rings + 1) + 1 != spaces:
        return []
    cells = []
    for row in range(-rings, rings + 1):
        length = 2 * rings + 1 - abs(row)
        # The middle row is even, and so shifted; the odd ones start half a space sooner.
        first = (abs(row) + 1) // 2
        cells += [(row, first + step) for step in range(length)]
    return cells


def _extent(cells: Sequence[_Cell], kind: str) -> _Extent:
    """Hexagons have a point on top, and each even row lies half a space to the right."""
    shift, pitch, tallness = (0.5, _HEX_ROW, _HEX_HEIGHT) if kind == HEX else (0, 1, 1)
    corners = [(column + shift * (row % 2 == 0), row * pitch) for row, column in cells]
    left, top = min(x for x, _ in corners), min(y for _, y in corners)
    corners = [(x - left, y - top) for x, y in corners]
    return _Extent(corners, max(x for x, _ in corners) + 1, max(y for _, y in corners) + tallness)
