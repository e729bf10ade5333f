"""Whether a part of the card lies inside a path, judged on a coarse picture of the path."""

from enum import Enum, auto

from cardgen.layout.assets.masks import MASK_SIDE, mask_of
from cardgen.layout.shapes import VectorPath


class Held(Enum):
    NONE = auto()
    PART = auto()
    ALL = auto()


def on_path(path: VectorPath, bounds: tuple[float, float, float, float]) -> Held:
    """`bounds` are left, top, right and bottom. A point is never held in part."""
    x, y, width, height = path.frame
    if not (width and height):
        return Held.NONE
    left, right = (int((edge - x) / width * MASK_SIDE // 1) for edge in bounds[::2])
    top, bottom = (int((edge - y) / height * MASK_SIDE // 1) for edge in bounds[1::2])
    if right < 0 or bottom < 0 or left >= MASK_SIDE or top >= MASK_SIDE:
        return Held.NONE
    part = mask_of(path.contours)[max(0, top) : bottom + 1, max(0, left) : right + 1]
    if not part.any():
        return Held.NONE
    is_within = min(left, top) >= 0 and max(right, bottom) < MASK_SIDE
    return Held.ALL if is_within and part.all() else Held.PART
