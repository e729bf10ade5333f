"""Another table on the same sheet, whose values must not be taken for the cards'."""

from itertools import pairwise

from cardgen.names import normalised
from cardgen.sheets import contents, headings
from cardgen.sheets.cells import Cell, Grid
from cardgen.sheets.header import heads_values
from cardgen.sheets.table import Row

_LONGEST_HEADING = 30


def columns_beside(grid: Grid, header: int) -> set[int]:
    """The columns past an empty one, if they have a header and rows of their own."""
    used = sorted({n for row, cells in grid.items() if row >= header for n in cells})
    for last, first in pairwise(used):
        if first > last + 1:
            left, right = ({n for n in used if (n < first) == side} for side in (True, False))
            if _are_two_tables(grid, header, left, right):
                return right
    return set()


def _are_two_tables(grid: Grid, header: int, left: set[int], right: set[int]) -> bool:
    own, other = ([c for n, c in grid[header].items() if n in side] for side in (left, right))
    if len(own) < 2 or len(right) < 2:
        return False
    has_groups = len(grid.get(header - 1, ())) > 1
    if not has_groups and {normalised(cell.text) for cell in own} & {
        normalised(cell.text) for cell in other
    }:
        return True
    if all(any(headings.says(cell.text, "name") for cell in side) for side in (own, other)):
        return True
    cards, rows = (
        [row for row, cells in grid.items() if row > header and side & cells.keys()]
        for side in (left, right)
    )
    if not other:
        return any(sum(n in right for n in grid[row]) > 1 for row in rows) and rows != cards
    labels = [grid[row].get(min(right)) for row in rows]
    is_unbroken = bool(rows) and rows == list(range(header + 1, rows[-1] + 1))
    if not is_unbroken or not all(label and contents.is_words(label) for label in labels):
        return False
    # A list of its own names each thing once, and seldom ends on the cards' last row.
    is_list = len({label.text for label in labels if label}) == len(labels)
    if rows != cards:
        return is_list
    is_subject = headings.says(other[0].text, "type", "faction", "value")
    counts = any(headings.says(cell.text, "copies", "amount", "total") for cell in other[1:])
    return is_list and is_subject and counts


def starts_a_table(row: Row, cells: list[Cell]) -> bool:
    """Whether these cells, below the cards so far, are the header of something else."""
    table, grid = row.table, row.table.sheet.grid
    if len(cells) < 2 or not table.rows or row.number + 1 not in grid:
        return False
    if not all(isinstance(c.value, str) and len(c.text) <= _LONGEST_HEADING for c in cells):
        return False
    header = grid[table.header_row]
    if (
        sum(
            c.column in header and normalised(c.text) == normalised(header[c.column].text)
            for c in cells
        )
        > 1
    ):
        return True
    previous = grid.get(row.number - 1, {})
    is_apart = not any(cell.column in previous for cell in cells) or len(previous) == 1
    above = {
        cell.column: [r.cells[cell.column] for r in table.rows[-20:] if cell.column in r.cells]
        for cell in cells
    }
    misfits = [
        cell
        for cell in cells
        if contents.share(above[cell.column], contents.is_number) > 0.8
        and sum(map(str.isalpha, cell.text)) > 1
    ]
    if not (is_apart or misfits):
        return False
    fresh = [c for c in cells if all(c.text != other.text for other in above[c.column])]
    known = sum(headings.is_known(cell.text) for cell in fresh)
    if not is_apart:
        return known > 1 or (known > 0 and any(headings.is_known(cell.text) for cell in misfits))
    is_styled = all(cell.is_bold for cell in cells) and not all(c.is_bold for c in table.rows[-1])
    is_narrower = len(cells) < len(table.rows[-1].cells) and (
        grid[row.number + 1].keys() == {cell.column for cell in cells}
    )
    if not (misfits or is_styled) and any(cell.text.count(" ") > 1 for cell in cells):
        return False
    signs = known + len(misfits) + is_styled + is_narrower + heads_values(grid, row.number)
    signs -= bool(misfits) and heads_values(grid, row.number) and not known  # one sign, seen twice
    return signs > 1 or any(headings.says(cell.text, "name") for cell in fresh)


def may_start_a_table(row: Row, cells: list[Cell]) -> bool:
    """Words alone below an empty row, one of them between numbers above and numbers below."""
    table, grid = row.table, row.table.sheet.grid
    if row.number - 1 in grid or len(cells) < 2 or not all(map(contents.is_words, cells)):
        return False
    around = [each.cells for each in table.rows[-3:]] + [grid.get(row.number + 1, {})]
    return len(around) > 1 and any(
        sum(map(str.isalpha, cell.text)) > 1
        and all(cell.column in each and contents.is_number(each[cell.column]) for each in around)
        for cell in cells
    )
