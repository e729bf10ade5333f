"""Finding the table in a sheet as people keep it: under a title, with gaps and totals."""

import string
from collections.abc import Mapping, Sequence
from itertools import islice

from cardgen.names import nearest, normalised, quoted
from cardgen.problems import Place, Problem, ProblemError, warning
from cardgen.sheets import header, headings, second_tables
from cardgen.sheets.row_verdicts import RowKind
from cardgen.sheets.rows import judge_rows
from cardgen.sheets.sheet import Sheet
from cardgen.sheets.table import Column, Row, Table

_NEVER_ENTRIES = (RowKind.HEADER, RowKind.DIVIDER, RowKind.TOTALS, RowKind.FIGURE)


def known_table(sheet: Sheet, required: Sequence[str], optional: Sequence[str] = ()) -> Table:
    """The table with these columns. One that is missing is a problem, and reads as blank."""
    grid, origin = sheet.grid, sheet.origin
    wanted = {normalised(name) for name in (*required, *optional)}
    early = list(islice(sorted(grid), header.HEADER_WITHIN))
    matches = {n: len(wanted & {normalised(cell.text) for cell in grid[n].values()}) for n in early}
    if not any(matches.values()):
        raise ProblemError(
            f"the {origin.sheet} sheet has no header row",
            Place(origin.file, origin.sheet, ("A1",)),
            f"put these in the first row: {', '.join(required)}",
        )
    row = max(early, key=matches.__getitem__)
    columns = [Column(header.one_line(cell), n) for n, cell in sorted(grid[row].items())]
    table = Table(sheet, row, columns, problems=list(sheet.problems))
    spare = [column.name for column in columns if normalised(column.name) not in wanted]
    table.problems += [_missing(table, name, spare) for name in required if name not in table]
    table.allow((*required, *optional))
    used = {column.number for column in columns if normalised(column.name) in wanted}
    _add_rows(table, used)
    verdicts = judge_rows(table, used, may_hold_others=False) if table.rows else {}
    skipped = {}
    for number, verdict in verdicts.items():
        if verdict.is_sure and verdict.kind in _NEVER_ENTRIES:
            skipped[number] = str(verdict.kind)
            message = f"skipped row {number}: it is {verdict.kind}"
            place = Row(table, number, grid[number]).place
            table.problems.append(warning(message, place, "nothing to do, unless it is a card"))
    table.skip(skipped)
    return table


def any_table(
    sheet: Sheet,
    has_header: bool | None = None,
    is_whole: bool = False,
    may_have_side_table: bool = True,
) -> Table:
    """Returns the table of any sheet, with every row below its header still in it.

    With `is_whole`, the table is all of this sheet, and starts in its first row.
    """
    grid, origin = sheet.grid, sheet.origin
    if not grid:
        raise ProblemError(
            f"the {origin.sheet} sheet is empty", origin, "add a header row, then a row per card"
        )
    first = min(grid) if has_header is False else header.header_row(sheet, is_whole)
    if has_header is None:
        has_header = not header.is_a_card(grid, first)
        if not has_header:
            # With no header to mark the start, only a lone title is above the table.
            first = min(number for number in grid if number == first or len(grid[number]) > 1)
    row = first if has_header else 0
    is_split = has_header and header.has_subheadings(grid, row)
    if is_split:
        row += 1
    may_have_side_table = may_have_side_table and has_header and not is_whole
    beside = second_tables.columns_beside(grid, row) if may_have_side_table else set()
    columns = header.named_columns(grid, row, beside, is_split)
    table = Table(sheet, row, columns, problems=list(sheet.problems))
    table.skipped = {number: "above the table" for number in sorted(grid) if number < first}
    _add_rows(table, {column.number for column in columns} - beside)
    return table


def misspelt_headings(
    table: Table, optional: Sequence[str], also_called: Mapping[str, str]
) -> list[Problem]:
    """Warnings for headings that were probably meant as optional columns, and are not read."""
    absent, found = [name for name in optional if name not in table], []
    for column in table.columns:
        meant = also_called.get(normalised(column.name)) or nearest(column.name, absent, 0.85)
        if meant in absent:
            message = f"the column {quoted(column.name)} is not used"
            found.append(warning(message, table.heading(column).place, f'rename it "{meant}"'))
    return found


def _missing(table: Table, name: str, spare: list[str]) -> Problem:
    message = f"the {table.origin.sheet} sheet has no {quoted(name)} column"
    if near := nearest(name, spare):
        column = next(column for column in table.columns if column.name == near)
        return Problem(message, table.heading(column).place, f'rename "{near}" to "{name}"')
    free = Column(name, max(column.number for column in table.columns) + 1)
    return Problem(message, table.heading(free).place, f'add a column headed "{name}"')


def header_may_be_a_card(table: Table) -> bool:
    cells = table.sheet.grid[table.header_row].values()
    names = [cell.text.rstrip(string.digits) for cell in cells]
    if any(map(headings.is_known, names)) or any(cell.is_bold for cell in cells):
        return False
    if {"q", "a"} <= set(map(normalised, names)):
        return False
    return not header.heads_values(table.sheet.grid, table.header_row)


def _add_rows(table: Table, columns: set[int]) -> None:
    """Adds each row below the header that has a cell in these columns."""
    for number, cells in sorted(table.sheet.grid.items()):
        is_below = number > table.header_row and number not in table.skipped
        if is_below and not columns.isdisjoint(cells):
            table.rows.append(Row(table, number, cells))
