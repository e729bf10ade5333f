"""The one classifier of rows. It says what each is, why, and whether that is beyond doubt.

It looks only at the table's own columns. A row in doubt is still a card, with a warning.
"""

import re
import statistics
from collections.abc import Collection, Iterator, Sequence

from cardgen.sheets import contents, headings, second_tables
from cardgen.sheets.cells import Cell
from cardgen.sheets.remark_rows import judge_remarks
from cardgen.sheets.row_verdicts import Line, RowKind, Verdict
from cardgen.sheets.table import Column, Row, Table
from cardgen.sheets.total_rows import judge_subtotals, judge_totals
from cardgen.sheets.usual_row import UsualRow

_DIVIDER = re.compile(r"[-=—_*]{3}(.*[-=—_*]{3}|[-=—_*]*)|```\w*")


def _is_filled_down(cell: Cell) -> bool:
    """Returns whether a formula gave this number, as when one is dragged down past the cards."""
    return bool(cell.formula) and cell.number is not None


def judge_rows(table: Table, columns: Collection[int], may_hold_others: bool) -> dict[int, Verdict]:
    """Returns a verdict on each row that may not be a card, by its number.

    `columns` are the table's own. With `may_hold_others`, a second table may start below it.
    """
    own = {number for number in columns if not _numbers_the_rows(table, number)} or set(columns)
    lines = [
        Line(row.number, cells)
        for row in table.rows
        if (cells := [cell for cell in row if cell.column in own])
    ]
    verdicts = dict(_repeats_and_dividers(table, lines, own))
    if may_hold_others and table.header_row:
        verdicts |= _other_tables(table, lines, verdicts)
    lines = [each for each in lines if each.number not in verdicts]
    if lines:
        usual = UsualRow(table, lines)
        verdicts |= judge_remarks(usual)
        verdicts |= judge_subtotals(usual)
        verdicts |= judge_totals(usual, verdicts)
    return dict(sorted(verdicts.items()))


def judge_nameless_rows(
    table: Table, name: Column | None, content: Collection[int], telling: Collection[int]
) -> dict[int, Verdict]:
    """Returns verdicts on the rows that have no name, once the columns' roles are known.

    `content` are the columns that make a card, and `telling` those that could stand for its name.
    """

    def typed(row: Row) -> list[Cell]:
        return [cell for cell in row if cell.column in content and not _is_filled_down(cell)]

    number = name.number if name else 0
    named = [len(typed(row)) for row in table.rows if number in row.cells]
    usual = statistics.median(named) if named else 0
    verdicts = {}
    for row in (row for row in table.rows if number not in row.cells):
        cell = row.at(name) if name else next(iter(row))
        if not typed(row):
            verdicts[row.number] = Verdict(RowKind.EMPTY, "it is only numbered", True, cell)
        elif named and not any(column in row.cells for column in telling):
            is_waiting = 2 * len(typed(row)) <= usual
            verdicts[row.number] = Verdict(RowKind.NAMELESS, "it has no name", is_waiting, cell)
    return verdicts


def _numbers_the_rows(table: Table, number: int) -> bool:
    """Returns whether the column with this number only counts the rows: 1, 2, 3 and so on."""
    column = next(each for each in table.columns if each.number == number)
    if column.is_named and column.name != "#" and not headings.mentions(column.name, "number"):
        return False
    cells = table.filled(column)
    different = {cell.value for cell in cells if type(cell.value) is int}
    return contents.is_numbering(cells) or len(different) > max(20, 0.8 * len(cells))


def _repeats_and_dividers(
    table: Table, lines: Sequence[Line], own: Collection[int]
) -> Iterator[tuple[int, Verdict]]:
    header = [c for n, c in table.sheet.grid.get(table.header_row, {}).items() if n in own]
    for line in lines:
        if header and second_tables.repeats(header, line.cells):
            yield line.number, line.verdict(RowKind.HEADER, "it repeats the headings")
        elif all(_DIVIDER.fullmatch(cell.text) for cell in line.cells):
            yield line.number, line.verdict(RowKind.DIVIDER, "it is only a line")


def _other_tables(
    table: Table, lines: Sequence[Line], known: dict[int, Verdict]
) -> dict[int, Verdict]:
    """Returns verdicts on the rows of any other table below the first.

    Such a table runs until the first table's header comes again.
    """
    grid, header = table.sheet.grid, table.header_row
    above: list[list[Cell]] = []
    verdicts = {}
    for line in lines:
        if line.number in known:
            if known[line.number].kind is RowKind.HEADER and header != table.header_row:
                header, above = table.header_row, []
            continue
        if second_tables.starts_a_table(grid, header, above, line.number, line.cells):
            verdicts[line.number] = line.verdict(RowKind.OTHER_HEADER, "it has other headings")
            header, above = line.number, []
            continue
        if header != table.header_row:
            verdicts[line.number] = line.verdict(RowKind.OTHER_TABLE, "it is under other headings")
        elif second_tables.may_start_a_table(grid, above, line.number, line.cells):
            reason = "it has words where the cards have numbers"
            verdicts[line.number] = line.verdict(RowKind.OTHER_HEADER, reason, False)
        if len(line.cells) > 1:
            above.append(line.cells)
    return verdicts
