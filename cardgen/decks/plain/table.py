"""Finding a plain deck's table, where its settings say or where it was before."""

import sys
from collections.abc import Collection, Sequence
from itertools import islice

from cardgen.decks.memory import DeckMemory, Placement
from cardgen.decks.plain.moved_cells import followed, is_gone
from cardgen.decks.settings import DeckSetting, DeckSettings
from cardgen.names import normalised, quoted, short_list
from cardgen.problems import Problem, ProblemError, warning
from cardgen.sheets import contents, headings
from cardgen.sheets.cells import Cell, place_of
from cardgen.sheets.header import HEADER_WITHIN
from cardgen.sheets.ranges import CellRange, cropped
from cardgen.sheets.sheet import Sheet
from cardgen.sheets.table import Table
from cardgen.sheets.table_finder import any_table, header_may_be_a_card

OUTSIDE = "outside its Cells"


def cells_now(sheet: Sheet, settings: DeckSettings, memory: DeckMemory) -> CellRange | None:
    return followed(sheet, settings.cells, _placement(memory)) if settings.cells else None


def _placement(memory: DeckMemory) -> Placement | None:
    return memory.seen.placement if memory.seen else None


def find_table(
    sheet: Sheet,
    cells: CellRange | None,
    settings: DeckSettings,
    memory: DeckMemory,
    is_shared: bool,
) -> Table:
    """`is_shared` says that other decks have tables on this sheet."""
    part = cropped(sheet, cells) if cells else sheet
    if cells and (not part.grid or is_gone(sheet, cells, _placement(memory))):
        message = f"the {sheet.origin.sheet} sheet has no table in {cells}"
        fixes = settings.fixes("Leave this deck out", {DeckSetting.PRINT: False})
        if not is_shared:
            fixes += settings.fixes("Read the whole sheet", {DeckSetting.CELLS: None})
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


def header_doubts(table: Table, settings: DeckSettings) -> list[Problem]:
    if settings.has_header is False and table.rows:
        return _late_header(table, settings)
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


def _late_header(table: Table, settings: DeckSettings) -> list[Problem]:
    """Returns a warning if headings were typed above a table that was said to have none."""
    row = next((row for row in table.rows if len(row.cells) > 1), table.rows[0])
    first, *_ = cells = list(row)
    is_named = normalised(first.text) in map(normalised, settings.entries(DeckSetting.SHOW_ROWS))
    if is_named or 2 * sum(headings.is_known(cell.text) for cell in cells) <= len(cells):
        return []
    fixes = settings.fixes(f"Row {row.number} has the headings", {DeckSetting.HEADER: True})
    fixes += settings.adding("It is a card", DeckSetting.SHOW_ROWS, [first.text])
    message = f"row {row.number} looks like headings, but prints as a card"
    return [warning(message, first.place, fixes=fixes)]


def refuse_cards_above(
    sheet: Sheet,
    table: Table,
    settings: DeckSettings,
    memory: DeckMemory,
    neighbours: Sequence[CellRange],
) -> None:
    """Raises an error if cards that last printed now lie above the headings, as after a sort."""
    above = [row for number, row in sheet.grid.items() if number < table.header_row]
    if not above or not memory.seen:
        return
    today = {cell.text for row in table.rows for cell in row}
    gone = [texts for row in memory.seen.rows if (texts := set(filter(None, row.cells))) - today]
    by_text = {text: texts for texts in gone for text in texts - today}
    skipped = set(map(normalised, settings.entries(DeckSetting.SKIP_ROWS)))
    found = []
    for row in above:
        cells = [cell for cell in row.values() if not any(n.holds(cell) for n in neighbours)]
        texts = {cell.text for cell in cells}
        own = (c for c in cells if c.text in by_text and len(by_text[c.text]) > 1)
        cell = next((c for c in own if by_text[c.text] <= texts), None)
        if cell and skipped.isdisjoint(map(normalised, texts)):
            found.append(cell)
    if found:
        names = [cell.text for cell in found]
        raise ProblemError(
            f"cards now lie above the headings in row {table.header_row}: {short_list(names)}",
            place_of(found),
            "move the headings back above them; a sort may have taken them along",
            fixes=settings.adding("Leave them out", DeckSetting.SKIP_ROWS, names),
        )


def range_of(cells: Sequence[Cell]) -> CellRange:
    rows, columns = [cell.row for cell in cells], [cell.column for cell in cells]
    return CellRange(min(rows), min(columns), max(rows), max(columns))


def own_cells(table: Table, start: int = 0, end: int = sys.maxsize) -> list[Cell]:
    """Returns the cells in the table's own columns, from its header or `start` up to `end`."""
    own = {column.number for column in table.columns if not column.is_beside}
    rows = (row for n, row in table.sheet.grid.items() if (start or table.header_row) <= n < end)
    return [cell for row in rows for number, cell in row.items() if number in own]
