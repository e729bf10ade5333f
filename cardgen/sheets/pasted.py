"""Pictures that were pasted into or over cells. Such a cell holds a made-up file name."""

import hashlib
from collections.abc import Mapping

from cardgen.sheets import contents, headings
from cardgen.sheets.cells import Cell
from cardgen.sheets.sheet import Sheet


def picture_cell(sheet: Sheet, row: int, column: int, data: bytes) -> Cell:
    name = f"pasted-{hashlib.sha256(data).hexdigest()[:12]}.png"
    sheet.pictures[name] = data
    return Cell(sheet.origin, row, column, name, name)


def place_pictures(sheet: Sheet, over: Mapping[tuple[int, int], bytes]) -> None:
    """Of those that float over cells, only ones in a column for pictures count. A logo does not."""
    by_column: dict[int, dict[int, bytes]] = {}
    for (row, column), data in over.items():
        if row in sheet.grid:
            by_column.setdefault(column, {})[row] = data
    for column, pictures in by_column.items():
        cells = [each[column] for each in sheet.grid.values() if column in each]
        words = [cell for cell in cells if not contents.is_picture_file(cell)]
        above = [cell for cell in words if cell.row < max(pictures)][:3]
        named = [cell for cell in above if headings.mentions(cell.text, "art", "back", "icon")]
        is_bare = len(words) == len(above) == 1 or (
            not words and 2 * len(pictures) >= len(sheet.grid)
        )
        header = max((cell.row for cell in named[:1] or above[:1]), default=0)
        for row, data in pictures.items():
            if row > header and (named or is_bare):
                cell = picture_cell(sheet, row, column, data)
                sheet.grid[row] = dict(sorted({**sheet.grid[row], column: cell}.items()))
            else:
                sheet.other_pictures.append(Cell(sheet.origin, row, column))
