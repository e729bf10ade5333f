"""A code as it lies in a photo."""

import math
from dataclasses import dataclass
from typing import NamedTuple

Point = tuple[float, float]


class CardEdges(NamedTuple):
    """Where a card's edges lie, in code widths from the centre of its code."""

    left: float
    top: float
    right: float
    bottom: float


class DetectedCode(NamedTuple):
    text: str
    """Empty for a code that was seen but could not be read."""
    corners: tuple[Point, ...]
    """The code's own top left, top right, bottom right and bottom left, in pixels."""

    @property
    def centre(self) -> Point:
        return sum(x for x, _ in self.corners) / 4, sum(y for _, y in self.corners) / 4

    @property
    def side(self) -> float:
        return sum(math.dist(self.corners[n - 1], self.corners[n]) for n in range(4)) / 4

    @property
    def axes(self) -> tuple[Point, Point]:
        """One width of the code along its top, and one down its side."""
        a, b, c, d = self.corners
        across = ((b[0] - a[0] + c[0] - d[0]) / 2, (b[1] - a[1] + c[1] - d[1]) / 2)
        return across, ((d[0] - a[0] + c[0] - b[0]) / 2, (d[1] - a[1] + c[1] - b[1]) / 2)

    def at(self, right: float, down: float) -> Point:
        """The point so many code widths from its centre, on the card."""
        (x, y), (across, side) = self.centre, self.axes
        return x + right * across[0] + down * side[0], y + right * across[1] + down * side[1]

    def is_near(self, point: Point) -> bool:
        return math.dist(self.centre, point) < 0.9 * self.side


@dataclass(frozen=True)
class Scan:
    codes: list[DetectedCode]
    """cardgen's own. Other people's codes are left out."""
    unread: list[DetectedCode]
    size: tuple[int, int]
