"""Which codes lie in a row together, however the photo was held."""

import math
import statistics
from collections.abc import Callable, Sequence
from itertools import pairwise

from cardgen.play.detected_code import DetectedCode

_CLEARER_BY = 1.5
_CLOSEST_ROWS = 1.5
"""In code widths."""


def rows_of(
    codes: Sequence[DetectedCode], count: int, is_possible: Callable[[list[int]], bool]
) -> list[list[int]] | None:
    """The codes' indexes in `count` rows, from the top as the cards face. None when in doubt.

    Rows count only if the gaps between them are clearly wider than any within them, and if no
    other direction gives other rows that are possible too.
    """
    side = statistics.median(code.side for code in codes)
    down = [sum(code.axes[1][n] for code in codes) for n in (0, 1)]
    found: dict[frozenset[frozenset[int]], list[list[int]]] = {}
    for degrees in range(180):
        dx, dy = math.cos(math.radians(degrees)), math.sin(math.radians(degrees))
        if dx * down[0] + dy * down[1] < 0:
            dx, dy = -dx, -dy
        along = [code.centre[0] * dx + code.centre[1] * dy for code in codes]
        order = sorted(range(len(codes)), key=along.__getitem__)
        gaps = sorted(
            ((along[b] - along[a], n + 1) for n, (a, b) in enumerate(pairwise(order))), reverse=True
        )
        between, within = gaps[: count - 1], gaps[count - 1 :]
        if not within or between[-1][0] < max(_CLOSEST_ROWS * side, _CLEARER_BY * within[0][0]):
            continue
        cuts = [0, *sorted(place for _, place in between), len(order)]
        rows = [order[start:end] for start, end in pairwise(cuts)]
        if all(is_possible(row) for row in rows):
            found.setdefault(frozenset(map(frozenset, rows)), rows)
    return next(iter(found.values())) if len(found) == 1 else None
