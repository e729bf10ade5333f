"""Small pieces of different sizes on one sheet. Each size lies in a block, for straight cuts."""

from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple

from cardgen.layout.shapes import Frame

_GAP = 7.0
"""Between blocks, for the crop marks of both."""


class Grid(NamedTuple):
    cuts: list[Frame]
    """From the corner of what it covers."""
    turn: int
    width: float
    height: float

    @property
    def capacity(self) -> int:
        return len(self.cuts)


class Group(NamedTuple):
    pieces: Sequence[int]
    grids: Callable[[tuple[float, float]], Iterable[Grid]]
    """Gives the ways in which they can fill a room of this size, upright first."""


class Packed(NamedTuple):
    piece: int
    frame: Frame
    turn: int


def pack(groups: Sequence[Group], room: Frame) -> list[list[Packed]]:
    """Returns what goes on each sheet. One piece of any group must fit an empty room."""
    sheets: list[list[Packed]] = []
    spaces: list[tuple[list[Packed], Frame]] = []
    for group in sorted(groups, key=lambda group: -_grid(group, room).cuts[0].height):
        waiting = list(group.pieces)
        while waiting:
            fitting = [each for each in spaces if _grid(group, each[1]).capacity]
            if not fitting:
                sheets.append([])
                spaces.append((sheets[-1], room))
                continue
            whole = (each for each in fitting if _grid(group, each[1]).capacity >= len(waiting))
            chosen = next(whole, fitting[0])
            sheet, space = chosen
            packed, rest = _block(waiting, _grid(group, space), space)
            sheet += packed
            del waiting[: len(packed)]
            at = next(n for n, each in enumerate(spaces) if each is chosen)
            spaces[at : at + 1] = [(sheet, each) for each in rest if min(each[2:]) > 0]
    return sheets


def _grid(group: Group, space: Frame) -> Grid:
    grids = list(group.grids((space.width, space.height)))
    return next((grid for grid in grids if grid.capacity), grids[0])


def _block(pieces: Sequence[int], grid: Grid, space: Frame) -> tuple[list[Packed], list[Frame]]:
    """Returns as many as fit in the space's corner, and the spaces to their right and below."""
    cuts = grid.cuts[: len(pieces)]
    width = max(cut.x + cut.width for cut in cuts) + cuts[0].x
    height = max(cut.y + cut.height for cut in cuts) + cuts[0].y
    packed = [
        Packed(piece, cut._replace(x=space.x + cut.x, y=space.y + cut.y), grid.turn)
        for piece, cut in zip(pieces, cuts, strict=False)
    ]
    right = Frame(space.x + width + _GAP, space.y, space.width - width - _GAP, height)
    below = Frame(space.x, space.y + height + _GAP, space.width, space.height - height - _GAP)
    return packed, [right, below]
