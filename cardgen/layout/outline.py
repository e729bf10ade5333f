"""A piece's edge: where it is cut, how far its bleed reaches, and what lies safely inside."""

import math
from functools import lru_cache
from typing import NamedTuple

from cardgen.layout.shapes import Face, Frame, Paint, Polyline, Rectangle
from cardgen.play.game import Cut

_ROOT_3 = math.sqrt(3)
_TEXT_MARGIN, _TEXT_MARGIN_SHARE = 2.0, 0.05
_TRIES = 24
_LEAST_KEPT = 0.2


class Outline(NamedTuple):
    """A hexagon that is wider than it is high has a flat top."""

    width: float
    height: float
    cut: Cut = Cut.RECTANGLE
    is_sheet: bool = False
    """A page that is used whole, and so has no cut."""

    @property
    def is_shaped(self) -> bool:
        return self.cut in (Cut.ROUND, Cut.HEX)

    def grown(self, bleed: float) -> Frame:
        """What it covers with this bleed. A hexagon's corners reach further than its sides."""
        across = down = bleed
        if self.cut is Cut.HEX:
            across, down = (bleed * side / min(self[:2]) for side in self[:2])
        return Frame(-across, -down, self.width + 2 * across, self.height + 2 * down)

    def edge(self, bleed: float, paint: Paint) -> Rectangle | Polyline:
        x, y, width, height = frame = self.grown(bleed)
        if self.cut is not Cut.HEX:
            return Rectangle(frame, width / 2 * (self.cut is Cut.ROUND), paint)
        shares = ((0.25, 0), (0.75, 0), (1, 0.5), (0.75, 1), (0.25, 1), (0, 0.5))
        corners = (share if width > height else share[::-1] for share in shares)
        return Polyline(tuple((x + a * width, y + b * height) for a, b in corners), True, paint)

    def holds(self, x: float, y: float, margin: float = 0) -> bool:
        return abs(x - self.width / 2) <= self._reach(abs(y - self.height / 2), margin) + 0.01

    def _reach(self, down: float, margin: float) -> float:
        """Half its width, this far from its middle. Negative above and below it."""
        *_, width, height = self.grown(-margin)
        if down > height / 2 + 0.01:
            return -1
        if self.cut is Cut.ROUND:
            return math.sqrt(max(0, width**2 / 4 - down**2))
        if self.cut is not Cut.HEX:
            return width / 2
        if width > height:
            return width / 2 - down / _ROOT_3
        return min(width / 2, (height / 2 - down) * _ROOT_3)


def outline_of(face: Face) -> Outline:
    return Outline(face.width, face.height, face.cut)


@lru_cache(maxsize=1024)
def room_for_text(outline: Outline, frame: Frame) -> Frame:
    """The largest upright part of the frame that is clear of the edge; all of it, if little is."""
    margin = min(_TEXT_MARGIN, _TEXT_MARGIN_SHARE * min(outline[:2]))
    x, y, parts = outline.width / 2, outline.height / 2, []
    far = min(y - margin, max(abs(frame.y - y), abs(frame.y + frame.height - y)))
    for step in range(1, _TRIES + 1):
        down = far * step / _TRIES
        across = outline._reach(down, margin)
        left, top = max(frame.x, x - across), max(frame.y, y - down)
        right, bottom = (
            min(frame.x + frame.width, x + across),
            min(frame.y + frame.height, y + down),
        )
        parts.append(Frame(left, top, max(0, right - left), max(0, bottom - top)))
    best = max(parts, key=lambda part: part.width * part.height)
    is_enough = best.width * best.height >= _LEAST_KEPT * frame.width * frame.height
    return best if is_enough else frame
