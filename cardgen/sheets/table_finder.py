"""Finding the table in a sheet as people keep it: under a title, with gaps and totals."""

import re
import string
from collections.abc import Mapping, Sequence
from itertools import islice

from cardgen.names import nearest, normalised, quoted
from cardgen.problems import Place, Problem, ProblemError, warning
from cardgen.sheets import header, headings, second_tables
from cardgen.sheets.cells import Cell
from cardgen.sheets.sheet import Sheet
from cardgen.sheets.table import Column, Row, Table
from cardgen.sheets.totals import find_totals

SECOND_TABLE = "a second table"
_DIVIDER = re.compile(r"[-=—_*]{3}(.*[-=—_*]{3}|[-=—_*]*)|```\w*")
_OWN_SHEET = "move it to a sheet of its own"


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
    rows = _rows(table, used)
    others = _not_cards(rows, table, used)[0]
    for each, _ in rows:
        if what := others.get(each.number):
            message, hint = (
                f"skipped row {each.number}: it is {what}",
                "nothing to do, unless it is a card",
            )
            table.problems.append(warning(message, each.place, hint))
        else:
            table.rows.append(each)
    return table


def any_table(sheet: Sheet, has_header: bool = False) -> Table:
    """The table in a sheet that has never heard of cardgen."""
    grid, origin = sheet.grid, sheet.origin
    if not grid:
        raise ProblemError(
            f"the {origin.sheet} sheet is empty", origin, "add a header row, then a row per card"
        )
    first = header.header_row(sheet)
    row = 0 if not has_header and header.is_a_card(grid, first) else first
    is_split = bool(row) and header.has_subheadings(grid, row)
    row += is_split
    beside = second_tables.columns_beside(grid, row) if row else set()
    table = Table(
        sheet, row, header.named_columns(grid, row, beside, is_split), problems=list(sheet.problems)
    )
    table.skipped = {number: "above the table" for number in sorted(grid) if number < first}
    _add_cards(table, {column.number for column in table.columns} - beside)
    start = Row(table, first, grid[first])
    if not row:
        message = (
            f"this sheet has no header row, so row {first} is a card and values have no labels"
        )
        table.problems.append(
            warning(message, start.place, "add a row above it, such as Name, Cost, Text")
        )
    elif not has_header and _may_be_a_card(start):
        message = f"took row {row}, with {quoted(next(iter(start)).text)}, for the header"
        hint = "if it is a card, add a header row above it; if not, head one column Name"
        table.problems.append(warning(message, start.place, hint))
    if beside:
        corner = next(
            c for n in sorted(grid) if n >= row for c in grid[n].values() if c.column in beside
        )
        message = "a second table lies beside the cards, and is left out"
        hint = f"{_OWN_SHEET}; or, if it is part of the cards, delete the empty column before it"
        table.problems.append(warning(message, corner.place, hint))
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


def _may_be_a_card(row: Row) -> bool:
    names = [cell.text.rstrip(string.digits) for cell in row]
    is_header = any(map(headings.is_known, names)) or any(cell.is_bold for cell in row)
    is_header = is_header or {"q", "a"} <= set(map(normalised, names))
    return not is_header and not header.heads_values(row.table.sheet.grid, row.number)


def _rows(table: Table, used: set[int]) -> list[tuple[Row, list[Cell]]]:
    """Each row below the header, with its cells in these columns, if it has any."""
    rows = (Row(table, n, cells) for n, cells in sorted(table.sheet.grid.items()))
    below = (
        row for row in rows if row.number > table.header_row and row.number not in table.skipped
    )
    found = ((row, [cell for cell in row if cell.column in used]) for row in below)
    return [(row, cells) for row, cells in found if cells]


def _add_cards(table: Table, used: set[int]) -> None:
    is_elsewhere = False
    rows = _rows(table, used)
    others, doubtful = _not_cards(rows, table, used)
    for row, cells in rows:
        what = others.get(row.number, "")
        if row.number in doubtful and not is_elsewhere:
            message = f"skipped row {row.number}, with {quoted(cells[0].text)}, as totals"
            hint = "if it is a card, move it further up; if not, end its label with a colon"
            table.problems.append(warning(message, cells[0].place, hint, "totals"))
        if what:
            is_elsewhere = is_elsewhere and not _repeats_header(cells, table, used)
        elif not is_elsewhere and table.header_row and second_tables.starts_a_table(row, cells):
            is_elsewhere = True
            message = f"a second table starts in row {row.number}, and is left out"
            hint = f"{_OWN_SHEET}; or, if its rows are cards like those above, delete its header"
            table.problems.append(warning(message, cells[0].place, hint, SECOND_TABLE))
        elif not is_elsewhere and second_tables.may_start_a_table(row, cells):
            message = f"row {row.number} may be the header of a second table, but prints as a card"
            hint = f"if it is, {_OWN_SHEET}; if not, delete the empty row above it"
            table.problems.append(warning(message, cells[0].place, hint, "perhaps a table"))
        if what or is_elsewhere:
            table.skipped[row.number] = SECOND_TABLE if is_elsewhere else what
        else:
            table.rows.append(row)


def _repeats_header(cells: list[Cell], table: Table, used: set[int]) -> bool:
    own = table.sheet.grid.get(table.header_row, {})
    if cells[0].column in own and normalised(own[cells[0].column].text) != normalised(
        cells[0].text
    ):
        return False
    return bool(own) and {(n, normalised(cell.text)) for n, cell in own.items() if n in used} <= {
        (cell.column, normalised(cell.text)) for cell in cells
    }


def _not_cards(
    rows: list[tuple[Row, list[Cell]]], table: Table, used: set[int]
) -> tuple[dict[int, str], set[int]]:
    """What each row that is not a card is, and those of them that could be one after all."""
    found = {}
    for row, cells in rows:
        if _repeats_header(cells, table, used):
            found[row.number] = "the header again"
        elif all(_DIVIDER.fullmatch(cell.text) for cell in cells):
            found[row.number] = "a divider"
    totals = find_totals([cells for row, cells in rows if row.number not in found])
    doubtful = {number for number, is_sure in totals.items() if not is_sure}
    return found | dict.fromkeys(totals, "a row of totals"), doubtful
