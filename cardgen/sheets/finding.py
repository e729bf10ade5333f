"""Finding the table in a sheet as people keep it: under a title, with gaps and totals."""

import math
import re
from collections import Counter
from collections.abc import Mapping, Sequence
from itertools import islice

from cardgen.names import key, nearest, quoted
from cardgen.problems import Place, Problem, ProblemError, warning
from cardgen.sheets.cells import Cell, Grid, column_letters
from cardgen.sheets.limits import MOST_COLUMNS
from cardgen.sheets.table import Column, Row, Table

_HEADER_WITHIN = 50
_USUAL_HEADINGS = {"id", "name", "cardname", "title", "qty", "quantity", "copies", "text"}
_DIVIDER = re.compile(r"[-=—_]{3}(.*[-=—_]{3}|[-=—_]*)")
_TOTAL_LABEL = re.compile(r"(grand|sub)?(totals?|sum)(cards)?|average|avg|mean")
_TOTAL_FORMULA = re.compile(r"(SUM|SUBTOTAL|COUNTA?|AVERAGE)\((\d+,)?\$?[A-Z]+\$?\d+:", re.I)


def known_table(
    grid: Grid, origin: Place, required: Sequence[str], optional: Sequence[str] = ()
) -> Table:
    """The table with these columns. One that is missing is a problem, and reads as blank."""
    wanted = {key(name) for name in (*required, *optional)}
    early = list(islice(sorted(grid), _HEADER_WITHIN))
    matches = {n: len(wanted & {key(cell.text) for cell in grid[n].values()}) for n in early}
    if not any(matches.values()):
        raise ProblemError(
            f"the {origin.sheet} sheet has no header row",
            Place(origin.file, origin.sheet, ("A1",)),
            f"put these in the first row: {', '.join(required)}",
        )
    header = max(early, key=matches.__getitem__)
    columns = [Column(_one_line(cell), n) for n, cell in sorted(grid[header].items())]
    table = Table(origin, header, columns)
    spare = [column.name for column in columns if key(column.name) not in wanted]
    table.problems += [_missing(table, name, spare) for name in required if name not in table]
    table.allow((*required, *optional))
    used = {column.number for column in columns if key(column.name) in wanted}
    _add_rows(table, grid, used)
    return table


def any_table(grid: Grid, origin: Place) -> Table:
    """The table in a sheet that has never heard of cardgen."""
    if not grid:
        raise ProblemError(
            f"the {origin.sheet} sheet is empty", origin, "add a header row, then a row per card"
        )
    header = _header_row(grid)
    above = [number for number in sorted(grid) if number < header]
    groups = grid[above[-1]] if above and above[-1] == header - 1 else {}
    numbers = sorted({n for row, cells in grid.items() if row >= header for n in cells})
    if len(numbers) > MOST_COLUMNS:
        message = f"this sheet uses {len(numbers):,} columns, and the limit is {MOST_COLUMNS}"
        raise ProblemError(message, origin, "put each card in a row, not in a column")
    table = Table(origin, header, _columns(grid[header], groups, numbers))
    first = list(grid[header].values())
    if len(numbers) == 1 and key(first[0].text) not in _USUAL_HEADINGS:
        message = f"took {quoted(first[0].text)} for the column's heading, not for a card"
        table.problems.append(
            warning(message, first[0].place, "if it is a card, add a row above it that says Name")
        )
    for number in above:
        _skip(Row(table, number, grid[number]), f"it lies above the header in row {header}")
    _add_rows(table, grid, set(numbers))
    return table


def lookalikes(
    table: Table, optional: Sequence[str], also_called: Mapping[str, str]
) -> list[Problem]:
    """Warnings for headings that were probably meant as optional columns, and are not read."""
    absent, found = [name for name in optional if name not in table], []
    for column in table.columns:
        meant = also_called.get(key(column.name)) or nearest(column.name, absent, 0.85)
        if meant in absent:
            message = f"the column {quoted(column.name)} is not used"
            found.append(warning(message, table.heading(column).place, f'rename it "{meant}"'))
    return found


def _one_line(cell: Cell) -> str:
    return " ".join(cell.text.split())


def _missing(table: Table, name: str, spare: list[str]) -> Problem:
    message = f"the {table.origin.sheet} sheet has no {quoted(name)} column"
    if near := nearest(name, spare):
        column = next(column for column in table.columns if column.name == near)
        return Problem(message, table.heading(column).place, f'rename "{near}" to "{name}"')
    free = Column(name, max(column.number for column in table.columns) + 1)
    return Problem(message, table.heading(free).place, f'add a column headed "{name}"')


def _header_row(grid: Grid) -> int:
    """The first row of words that is about as wide as the table."""
    early = list(islice(sorted(grid), _HEADER_WITHIN))
    widest = max(len(grid[number]) for number in early)

    def is_usual(number: int) -> bool:
        return any(key(cell.text) in _USUAL_HEADINGS for cell in grid[number].values())

    def is_wide(number: int) -> bool:
        words = sum(isinstance(cell.value, str) for cell in grid[number].values())
        return len(grid[number]) >= 0.6 * widest and 2 * words >= len(grid[number])

    wide = next((number for number in early if is_wide(number)), early[0])
    usual = next((number for number in early if is_usual(number)), wide)
    if usual < wide:
        return usual if len(grid[usual]) > 2 or usual == wide - 1 else wide
    under_a_title = len(grid[usual]) > len(grid[wide]) or usual - 1 not in grid or widest == 1
    return usual if under_a_title and early.index(usual) <= 5 else wide


def _columns(header: dict[int, Cell], groups: dict[int, Cell], numbers: list[int]) -> list[Column]:
    """Headings that repeat are told apart by the group heading above them, else by number."""
    repeats = Counter(key(cell.text) for cell in header.values())
    taken: Counter[str] = Counter()
    columns, group = [], ""
    for number in numbers:
        group = _one_line(groups[number]) if number in groups else group
        name = _one_line(header[number]) if number in header else ""
        if not name:
            columns.append(Column(f"Column {column_letters(number)}", number, is_named=False))
            continue
        if repeats[key(name)] > 1 and len(groups) > 1:
            name = f"{group} {name}".strip()
        taken[name] += 1
        columns.append(Column(name if taken[name] == 1 else f"{name} {taken[name]}", number))
    return columns


def _add_rows(table: Table, grid: Grid, used: set[int]) -> None:
    header = {n: key(cell.text) for n, cell in grid[table.header_row].items() if n in used}
    for number in sorted(grid):
        row = Row(table, number, grid[number])
        cells = [cell for n, cell in row.cells.items() if n in used]
        if number <= table.header_row or not cells:
            continue
        if len(cells) == len(header) and all(header.get(c.column) == key(c.text) for c in cells):
            _skip(row, "it repeats the header")
        elif len(cells) == 1 and _DIVIDER.fullmatch(cells[0].text):
            _skip(row, "it is a divider, not a card")
        elif _is_totals(cells, table.rows):
            _skip(row, "it holds totals, not a card")
        else:
            table.rows.append(row)


def _is_totals(cells: list[Cell], cards: list[Row]) -> bool:
    words = [cell for cell in cells if cell.number is None and not cell.formula]
    figures = [cell for cell in cells if cell.number is not None or cell.formula]
    if len(words) > 1 or not figures or not cards:
        return False
    if words:
        return bool(_TOTAL_LABEL.fullmatch(key(words[0].text)))
    # Without a label, the row must lack the words that every card above has.
    if not any(isinstance(cell.value, str) for cell in cards[-1]):
        return False
    if any(isinstance(cell.value, str) for cell in figures):
        return False
    return any(_TOTAL_FORMULA.search(cell.formula) for cell in figures) or (
        len(cards) > 1 and all(_is_sum(cell, cards) for cell in figures)
    )


def _is_sum(cell: Cell, cards: list[Row]) -> bool:
    above = (row.cells[cell.column].number or 0 for row in cards if cell.column in row.cells)
    return math.isclose(sum(above), cell.number or 0)


def _skip(row: Row, reason: str) -> None:
    hint = "nothing to do, unless that row is a card"
    row.table.problems.append(warning(f"skipped row {row.number}: {reason}", row.place, hint))
