"""Another table on the same sheet, whose values must not be taken for the cards'."""

from collections.abc import Sequence
from itertools import pairwise

from cardgen.names import normalised
from cardgen.sheets import contents, headings
from cardgen.sheets.cells import Cell, Grid
from cardgen.sheets.header import heads_values
from cardgen.sheets.totals import sums_own_column

_LONGEST_HEADING = 30
_COMPARED_ROWS = 20
Cells = Sequence[Cell]


def columns_beside(grid: Grid, header: int) -> set[int]:
    """Returns the columns past an empty one, if they are another table's."""
    used = sorted({n for row, cells in grid.items() if row >= header for n in cells})
    for last, first in pairwise(used):
        if first > last + 1:
            right = {n for n in used if n >= first}
            if _are_two_tables(grid, header, set(used) - right, right):
                return right
    return set()


def _are_two_tables(grid: Grid, header: int, left: set[int], right: set[int]) -> bool:
    own, other = ([c for n, c in grid[header].items() if n in side] for side in (left, right))
    if not own or len(right) < 2:
        return False
    cards, rows = (
        [row for row, cells in grid.items() if row > header and side & cells.keys()]
        for side in (left, right)
    )
    if any(_has_total([c for n, c in grid[row].items() if n in right]) for row in rows):
        return True
    if len(own) < 2:
        return False
    has_groups = len(grid.get(header - 1, ())) > 1
    own_names, other_names = ({normalised(cell.text) for cell in side} for side in (own, other))
    if own_names & other_names and not has_groups:
        return True
    if all(any(headings.says(cell.text, "name") for cell in side) for side in (own, other)):
        return True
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


def _has_total(cells: Cells) -> bool:
    """Returns whether these cells have a label of their own for a sum."""
    return any(
        isinstance(label.value, str)
        and (figure.number is not None or figure.formula)
        and (sums_own_column(figure) or headings.says(label.text, "total"))
        for label, figure in pairwise(cells)
    )


def repeats(header: Cells, cells: Cells) -> bool:
    """Returns whether these cells have every heading of this header, each in its column."""
    if len(cells) < len(header):
        return False
    texts = {cell.column: cell.text for cell in cells}
    return all(normalised(texts.get(c.column, "")) == normalised(c.text) for c in header)


def starts_a_table(grid: Grid, header: int, above: Sequence[Cells], row: int, cells: Cells) -> bool:
    """Returns whether this row, below the cards so far, is the header of something else."""
    if len(cells) < 2 or not above or row + 1 not in grid:
        return False
    if not all(isinstance(c.value, str) and len(c.text) <= _LONGEST_HEADING for c in cells):
        return False
    if sum(repeats([grid[header][c.column]], [c]) for c in cells if c.column in grid[header]) > 1:
        return True
    previous = grid.get(row - 1, {})
    is_apart = not any(cell.column in previous for cell in cells) or len(previous) == 1
    over: dict[int, list[Cell]] = {cell.column: [] for cell in cells}
    for cell in (cell for each in above[-_COMPARED_ROWS:] for cell in each):
        over.get(cell.column, []).append(cell)
    misfits = [
        cell
        for cell in cells
        if contents.share(over[cell.column], contents.is_number) > 0.8
        and sum(map(str.isalpha, cell.text)) > 1
    ]
    if not (is_apart or misfits):
        return False
    fresh = [c for c in cells if all(c.text != other.text for other in over[c.column])]
    known = sum(headings.is_known(cell.text) for cell in fresh)
    if not is_apart:
        return known > 1 or (known > 0 and any(headings.is_known(cell.text) for cell in misfits))
    is_styled = all(cell.is_bold for cell in cells) and not all(c.is_bold for c in above[-1])
    is_narrower = len(cells) < len(above[-1]) and grid[row + 1].keys() == over.keys()
    if not (misfits or is_styled) and any(cell.text.count(" ") > 1 for cell in cells):
        return False
    signs = known + len(misfits) + is_styled + is_narrower
    # Words over numbers are the misfits again, unless a known heading backs them up.
    if heads_values(grid, row) and (known or not misfits):
        signs += 1
    return signs > 1 or any(headings.says(cell.text, "name") for cell in fresh)


def may_start_a_table(grid: Grid, above: Sequence[Cells], row: int, cells: Cells) -> bool:
    """Returns whether words follow an empty row, with numbers above and below one of them."""
    if row - 1 in grid or len(cells) < 2 or not above or not all(map(contents.is_words, cells)):
        return False
    around = [*above[-3:], list(grid.get(row + 1, {}).values())]
    numbers = [{cell.column for cell in each if contents.is_number(cell)} for each in around]
    return any(
        sum(map(str.isalpha, cell.text)) > 1 and all(cell.column in each for each in numbers)
        for cell in cells
    )
