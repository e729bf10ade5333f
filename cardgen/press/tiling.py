"""Cutting a piece that is larger than the paper into overlapping tiles."""

import math
from typing import NamedTuple

from cardgen.layout.shapes import Frame
from cardgen.sheets.cells import column_letters

OVERLAP = 10.0


class Tile(NamedTuple):
    name: str
    window: Frame
    """The part of the piece that it shows."""
    right: str = ""
    """The tile that is laid over its right edge."""
    below: str = ""


def tiles(width: float, height: float, most_width: float, most_height: float) -> tuple[Tile, ...]:
    (columns, across), (rows, down) = _split(width, most_width), _split(height, most_height)

    def name(column: int, row: int) -> str:
        return f"{column_letters(column + 1)}{row + 1}" if column < columns and row < rows else ""

    return tuple(
        Tile(
            name(column, row),
            Frame(column * (across - OVERLAP), row * (down - OVERLAP), across, down),
            name(column + 1, row),
            name(column, row + 1),
        )
        for row in range(rows)
        for column in range(columns)
    )


def _split(length: float, most: float) -> tuple[int, float]:
    count = max(1, math.ceil((length - OVERLAP) / (most - OVERLAP) - 1e-9))
    return count, (length + (count - 1) * OVERLAP) / count
