"""Pictures that were pasted into or over cells. Such a cell holds a made-up file name."""

import hashlib
from collections.abc import Sequence
from typing import NamedTuple

from cardgen.problems import warning
from cardgen.sheets import contents, headings
from cardgen.sheets.cells import Cell
from cardgen.sheets.sheet import Sheet


class Floating(NamedTuple):
    row: int
    column: int
    data: bytes
    is_altered: bool
    """Cropped, turned or flipped."""


def under_middle(first: int, start: float, end: float, size: float) -> int:
    """The row or column for a picture that starts so far into the first, which has this size."""
    # One that is much larger than its cell was pasted there, and never made to fit.
    return first + ((start + min(end, start + size)) / 2 > size)


def picture_cell(sheet: Sheet, row: int, column: int, data: bytes) -> Cell:
    name = f"pasted-{hashlib.sha256(data).hexdigest()[:12]}.png"
    sheet.pictures[name] = data
    return Cell(sheet.origin, row, column, name, name)


def place_pictures(sheet: Sheet, over: Sequence[Floating]) -> None:
    """Of those that float over cells, only ones in a column for pictures count. A logo does not."""
    by_column: dict[int, dict[int, list[Floating]]] = {}
    for each in over:
        if each.row in sheet.grid:
            by_column.setdefault(each.column, {}).setdefault(each.row, []).append(each)
    for column, pictures in by_column.items():
        cells = [each[column] for each in sheet.grid.values() if column in each]
        words = [cell for cell in cells if not contents.is_picture_file(cell)]
        above = [cell for cell in words if cell.row < max(pictures)][:3]
        named = [cell for cell in above if headings.mentions(cell.text, "art", "back", "icon")]
        is_bare = len(words) == len(above) == 1 or (
            not words and 2 * len(pictures) >= len(sheet.grid)
        )
        header = max((cell.row for cell in named[:1] or above[:1]), default=0)
        for row, (*beneath, top) in pictures.items():
            if row > header and (named or is_bare):
                cell = picture_cell(sheet, row, column, top.data)
                if beneath:
                    message = "several pictures lie over this cell, and only the top one prints"
                    sheet.problems.append(warning(message, cell.place, "move the others", "piled"))
                if top.is_altered:
                    message = "this picture is cropped or turned, but prints whole and upright"
                    hint = "change it in a picture editor, and paste it again"
                    sheet.problems.append(warning(message, cell.place, hint, "altered picture"))
                sheet.grid[row] = dict(sorted({**sheet.grid[row], column: cell}.items()))
            else:
                sheet.other_pictures.append(Cell(sheet.origin, row, column))
