"""Finding the header in a sheet that has never heard of cardgen, and naming its columns."""

from collections import Counter
from itertools import islice

from cardgen.names import normalised
from cardgen.sheets import contents, headings
from cardgen.sheets.cells import Cell, Grid, column_letters
from cardgen.sheets.sheet import Sheet
from cardgen.sheets.table import Column

HEADER_WITHIN = 50
_LONGEST_GROUP = 16


def one_line(cell: Cell) -> str:
    return " ".join(cell.text.split())


def header_row(sheet: Sheet, is_first: bool = False) -> int:
    """Returns the number of the first row of words that is about as wide as the table.

    With `is_first`, it is the sheet's first row, unless that has only one cell.
    Where the headings are merged over two rows, it is the lower row.
    """
    grid = sheet.grid
    first = min(grid) if is_first and len(grid[min(grid)]) > 1 else _first_row_of_words(grid)
    tall = [merge.bottom for merge in sheet.merges if merge.top == first < merge.bottom]
    return min(tall) if tall and min(tall) in grid else first


def _first_row_of_words(grid: Grid) -> int:
    early = list(islice(sorted(grid), HEADER_WITHIN))
    widths = sorted(len(grid[number]) for number in early)
    # One row's stray cells say nothing of the table's width.
    widest = widths[-1]
    if len(widths) > 2 and widths[-2] > 1 and widest > 3 * widths[-2]:
        widest = widths[-2]

    def is_usual(number: int) -> bool:
        return any(headings.is_usual(cell.text) for cell in grid[number].values())

    def is_wide(number: int) -> bool:
        words = sum(isinstance(cell.value, str) for cell in grid[number].values())
        return len(grid[number]) >= 0.6 * widest and 2 * words >= len(grid[number])

    wide = next((number for number in early if is_wide(number)), early[0])
    usual = next((number for number in early if is_usual(number)), wide)
    if usual < wide:
        return usual if len(grid[usual]) > 2 or usual in (wide - 1, early[0]) else wide
    under_a_title = len(grid[usual]) > len(grid[wide]) or usual - 1 not in grid or widest == 1
    as_wide = [n for n in early if n < usual and len(grid[n]) >= len(grid[usual]) > 2]
    under_a_title = under_a_title and len(as_wide) < 2
    is_titled = widest == 1 or not is_usual(wide)
    return usual if under_a_title and is_titled and early.index(usual) <= 5 else wide


def below(grid: Grid, row: int, column: int) -> list[Cell]:
    rows = islice((number for number in grid if number > row), HEADER_WITHIN)
    return [grid[number][column] for number in rows if column in grid[number]]


def heads_values(grid: Grid, row: int) -> bool:
    """Whether a word here stands over numbers, links or file names, as only a heading does."""
    return any(
        contents.is_words(cell)
        and contents.share(below(grid, row, n), contents.is_words) < 0.3
        and below(grid, row, n)
        for n, cell in grid[row].items()
    )


def is_a_card(grid: Grid, row: int) -> bool:
    """Whether the row that stands where the header should is just like those below it."""
    cells = list(grid[row].values())
    if any(headings.is_usual(cell.text) for cell in cells) or heads_values(grid, row):
        return False
    if any(not contents.is_words(cell) for cell in cells):
        return True
    return not any(headings.is_known(cell.text) for cell in cells) and any(
        contents.is_sentence(cell)
        or any(other.text == cell.text for other in below(grid, row, cell.column))
        for cell in cells
    )


def has_subheadings(grid: Grid, row: int) -> bool:
    """Whether the next row heads the columns that this one leaves bare, as under a group."""
    header, under = grid[row], grid.get(row + 1, {})
    bare = [cell for n, cell in under.items() if n not in header and n > min(header)]
    return (
        bool(bare)
        and min(header) not in under
        and sum(n in header for n in under) <= len(bare)
        and all(contents.is_words(c) and not contents.is_sentence(c) for c in under.values())
        and all(below(grid, row + 1, cell.column) for cell in bare)
    )


def named_columns(grid: Grid, row: int, beside: set[int], is_split: bool) -> list[Column]:
    """Returns the table's columns, each with a name.

    Headings that repeat are told apart by the group heading above them, or else by a number.
    `beside` are the columns of a second table. With `is_split`, the header takes up two rows.
    """
    header = grid.get(row, {})
    groups = grid.get(row - 1, {})
    if is_split:
        header = groups | header
    numbers = sorted({n for each, cells in grid.items() if each >= row for n in cells} | {*header})
    # A title starts in the first column, and a row of groups further on.
    are_groups = bool(groups) and groups.get(numbers[0]) is header.get(numbers[0])
    are_groups = are_groups or (bool(groups) and numbers[0] not in groups)
    repeats = Counter(normalised(cell.text) for cell in header.values())
    taken: Counter[str] = Counter()
    columns, group = [], ""
    for number in numbers:
        if number in groups:
            group = "" if groups[number] is header.get(number) else one_line(groups[number])
        name = one_line(header[number]) if number in header else ""
        if not name:
            columns.append(
                Column(f"Column {column_letters(number)}", number, False, number in beside)
            )
            continue
        above = group if are_groups and len(group) <= _LONGEST_GROUP else ""
        if repeats[normalised(name)] > 1 and len(groups) > 1 and not beside:
            name, above = f"{group} {name}".strip(), ""
        taken[name] += 1
        if taken[name] > 1:
            # Another column may be headed Cost 2 already.
            while normalised(f"{name} {taken[name]}") in repeats:
                taken[name] += 1
            name = f"{name} {taken[name]}"
        columns.append(Column(name, number, True, number in beside, above))
    return columns
