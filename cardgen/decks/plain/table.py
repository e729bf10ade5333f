"""Finding a plain deck's table, where its settings say or where it was before."""

import sys
from collections.abc import Collection, Sequence
from itertools import islice, zip_longest

from cardgen.decks.memory import DeckMemory, unused_name
from cardgen.decks.plain.moved_cells import followed
from cardgen.decks.settings import DeckSetting, DeckSettings
from cardgen.names import normalised, quoted
from cardgen.problems import Fix, Problem, ProblemError, SettingChange, warning
from cardgen.sheets import contents
from cardgen.sheets.cells import Cell
from cardgen.sheets.header import HEADER_WITHIN
from cardgen.sheets.ranges import CellRange, cropped
from cardgen.sheets.sheet import Sheet
from cardgen.sheets.table import Table
from cardgen.sheets.table_finder import any_table, header_may_be_a_card

OUTSIDE = "outside its Cells"


def cells_now(sheet: Sheet, settings: DeckSettings, memory: DeckMemory) -> CellRange | None:
    before = memory.seen.placement if memory.seen else None
    return followed(sheet, settings.cells, before) if settings.cells else None


def find_table(
    sheet: Sheet, cells: CellRange | None, settings: DeckSettings, memory: DeckMemory
) -> Table:
    part = cropped(sheet, cells) if cells else sheet
    if cells and not part.grid:
        message = f"the {sheet.origin.sheet} sheet has nothing in {cells}"
        fixes = settings.fixes("Read the whole sheet", {DeckSetting.CELLS: None})
        place = settings.place_of(DeckSetting.CELLS) or sheet.origin
        raise ProblemError(message, place, "give the cells where the table is now", fixes=fixes)
    has_header = settings.has_header
    if has_header is None and DeckSetting.FRONT in settings.given:
        has_header = True
    is_whole = cells is not None
    table = any_table(part, has_header, is_whole)
    if has_header is not False:
        table = _as_before(table, memory, has_header is None, is_whole)
    if cells:
        table.skipped |= {n: OUTSIDE for n in sheet.grid if not cells.top <= n <= cells.bottom}
    return table


def _as_before(table: Table, memory: DeckMemory, may_lack_header: bool, is_whole: bool) -> Table:
    """Returns the table with the header and the columns that it had, if they are still there."""
    sheet, seen = table.sheet, memory.seen
    if seen and not seen.has_header:
        cards = {text for row in seen.rows for text in row.cells}
        first = sheet.grid[table.header_row or min(sheet.grid)].values()
        is_a_card = contents.share(list(first), lambda cell: cell.text in cards) > 0.5
        return any_table(sheet, False, is_whole) if is_a_card and may_lack_header else table
    known = {normalised(heading) for heading in (*memory.columns, *memory.other_columns)}

    def share_known(texts: Collection[str]) -> float:
        return len(known & set(map(normalised, texts))) / (len(known) or 1)

    own = [column.name for column in table.columns if not column.is_beside]
    beside = [column.name for column in table.columns if column.is_beside]
    if share_known(own) < share_known([*own, *beside]):
        return any_table(sheet, True, is_whole, may_have_side_table=False)
    for number, row in islice(sheet.grid.items(), HEADER_WITHIN) if share_known(own) < 0.5 else ():
        if share_known([cell.text for cell in row.values()]) > 0.5:
            found = any_table(cropped(sheet, CellRange(number, 1, sys.maxsize, sys.maxsize)), True)
            found.skipped |= {n: "above the table" for n in sheet.grid if n < number}
            return found
    return table


def table_doubts(table: Table, settings: DeckSettings) -> list[Problem]:
    """Returns the warnings on where the table starts and how wide it is."""
    return [*_header_doubts(table, settings), *_side_table(table, settings)]


def _header_doubts(table: Table, settings: DeckSettings) -> list[Problem]:
    if settings.has_header is not None or DeckSetting.FRONT in settings.given:
        return []
    number = table.header_row or table.rows[0].number
    first = next(iter(table.sheet.grid[number].values()))
    fixes = [
        *settings.fixes(f"Row {number} is a card", {DeckSetting.HEADER: False}),
        *settings.fixes(f"Row {number} has the headings", {DeckSetting.HEADER: True}),
    ]
    if not table.header_row:
        message = (
            f"this sheet has no header row, so row {number} is a card and values have no labels"
        )
        hint = "add a row above it, such as Name, Cost, Text"
        return [warning(message, first.place, hint, fixes=fixes)]
    is_named = any(heading in table for role in settings.roles for heading in role.headings)
    if is_named or DeckSetting.PLAY_COLUMNS in settings.given or not header_may_be_a_card(table):
        return []
    message = f"took row {number}, with {quoted(first.text)}, for the header"
    return [warning(message, first.place, fixes=fixes)]


def range_of(cells: Sequence[Cell]) -> CellRange:
    rows, columns = [cell.row for cell in cells], [cell.column for cell in cells]
    return CellRange(min(rows), min(columns), max(rows), max(columns))


def own_cells(table: Table, start: int = 0, end: int = sys.maxsize) -> list[Cell]:
    """Returns the cells in the table's own columns, from its header or `start` up to `end`."""
    own = {column.number for column in table.columns if not column.is_beside}
    rows = (row for n, row in table.sheet.grid.items() if (start or table.header_row) <= n < end)
    return [cell for row in rows for number, cell in row.items() if number in own]


def split_fixes(
    settings: DeckSettings, tables: Sequence[CellRange], titles: Sequence[str] = ()
) -> list[Fix]:
    """Returns the fixes that make a deck of each of these tables, or of the first alone.

    `titles` name the decks after the first, where they are not empty.
    """
    first, *others = tables
    alone = settings.fixes("Print only the first table", {DeckSetting.CELLS: str(first)})
    changes = [SettingChange(settings.name, DeckSetting.CELLS.key, str(first))]
    names = [settings.name]
    for cells, title in zip_longest(others, titles):
        name = unused_name(f"{settings.name} {title}" if title else settings.name, names)
        names.append(name)
        changes.append(SettingChange(name, DeckSetting.SHEET.key, settings.sheet))
        changes.append(SettingChange(name, DeckSetting.CELLS.key, str(cells)))
    label = "Print each table as a deck"
    return [Fix(label, settings.workbook, tuple(changes), has_table=settings.has_table), *alone]


def _side_table(table: Table, settings: DeckSettings) -> list[Problem]:
    numbers = {column.number for column in table.columns if column.is_beside}
    rows = (row for number, row in table.sheet.grid.items() if number >= table.header_row)
    beside = [cell for row in rows for number, cell in row.items() if number in numbers]
    if not beside:
        return []
    own = own_cells(table)
    whole = {DeckSetting.CELLS: str(range_of([*own, *beside]).without_end())}
    tables = [range_of(cells).without_end() for cells in (own, beside)]
    each, *alone = split_fixes(settings, tables)
    fixes = [*alone, each, *settings.fixes("It is all one table", whole)]
    message = "a second table lies beside the cards, and is left out"
    return [warning(message, beside[0].place, fixes=fixes)]
