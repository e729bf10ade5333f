"""Warnings on the tables that lie below or beside a deck's own, with the ways to part them."""

from collections.abc import Mapping, Sequence
from itertools import pairwise

from cardgen.decks.memory import unused_name
from cardgen.decks.plain.table import own_cells, range_of
from cardgen.decks.settings import DeckSetting, DeckSettings
from cardgen.names import short_list
from cardgen.problems import Fix, Problem, SettingChange, warning
from cardgen.sheets.cells import Cell, place_of
from cardgen.sheets.ranges import CellRange
from cardgen.sheets.row_verdicts import RowKind, Verdict
from cardgen.sheets.table import Table

_LONGEST_TITLE = 40
_Titled = tuple[str, CellRange]


def other_tables(
    table: Table, settings: DeckSettings, verdicts: Mapping[int, Verdict], taken: Sequence[str]
) -> list[Problem]:
    """Cells hide the rest of a sheet, so each fix that parts the tables deals with them all.

    `taken` are the names of the other decks on this sheet.
    """
    headers = [each for each in verdicts.values() if each.kind is RowKind.OTHER_HEADER]
    beside = _cells_beside(table)
    if not headers and not beside:
        return []
    tables = _stacked(table, [each.cell.row for each in headers])
    if beside:
        tables.append(("", range_of(beside).without_end()))
    each, *alone = _split_fixes(settings, tables, taken)
    # Cells with no end may hold another table below.
    both = range_of([*own_cells(table), *beside])
    whole = {DeckSetting.CELLS: str(both if headers else both.without_end())}
    joined = [] if headers and beside else settings.fixes("It is all one table", whole)
    problems = []
    if beside:
        message = "a second table lies beside the cards, and is left out"
        problems.append(warning(message, beside[0].place, fixes=[*alone, each, *joined]))
    if sure := [header.cell for header in headers if header.is_sure]:
        message = f"a second table starts in row {sure[0].row}, and is left out"
        if sure[1:]:
            rows = short_list(cell.row for cell in sure)
            message = f"other tables start in rows {rows}, and are left out"
        problems.append(warning(message, place_of(sure), fixes=[each, *alone, *joined]))
    if doubtful := [header.cell for header in headers if not header.is_sure]:
        message = f"row {doubtful[0].row} may be the header of a second table, but prints as a card"
        shown = settings.adding("It is a card", DeckSetting.SHOW_ROWS, (c.text for c in doubtful))
        problems.append(warning(message, place_of(doubtful), fixes=[each, *alone, *shown]))
    return problems


def _cells_beside(table: Table) -> list[Cell]:
    numbers = {column.number for column in table.columns if column.is_beside}
    rows = (row for number, row in table.sheet.grid.items() if number >= table.header_row)
    return [cell for row in rows for number, cell in row.items() if number in numbers]


def _stacked(table: Table, header_rows: Sequence[int]) -> list[_Titled]:
    """Returns the deck's own table, and those below it. The last has no end."""
    tables, title = [], ""
    for start, end in pairwise([table.header_row, *header_rows]):
        cells = own_cells(table, start, end)
        next_title = _title_at_the_end(cells, start)
        tables.append((title, range_of(cells[:-1] if next_title else cells)))
        title = next_title
    last = own_cells(table, header_rows[-1] if header_rows else 0)
    return [*tables, (title, range_of(last).without_end())]


def _title_at_the_end(cells: Sequence[Cell], start: int) -> str:
    """Returns the text of a lone last cell that stands apart from the table above it."""
    last, rows = cells[-1], [cell.row for cell in cells]
    is_apart = rows.count(last.row) == 1 and last.row - 1 not in rows and last.row > start
    return last.text.rstrip(":") if is_apart and len(last.text) <= _LONGEST_TITLE else ""


def _split_fixes(
    settings: DeckSettings, tables: Sequence[_Titled], taken: Sequence[str]
) -> list[Fix]:
    """Returns the fix that makes a deck of each table, and the one that prints the first alone."""
    (_, first), *others = tables
    alone = settings.fixes("Print only the first table", {DeckSetting.CELLS: str(first)})
    changes = [SettingChange(settings.name, DeckSetting.CELLS.key, str(first))]
    names = [settings.name, *taken]
    for title, cells in others:
        name = unused_name(f"{settings.name} {title}".strip(), names)
        names.append(name)
        changes.append(SettingChange(name, DeckSetting.SHEET.key, settings.sheet))
        changes.append(SettingChange(name, DeckSetting.CELLS.key, str(cells)))
    label = "Print each table as a deck"
    return [Fix(label, settings.workbook, tuple(changes), has_table=settings.has_table), *alone]
