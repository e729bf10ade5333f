"""The rows of a workbook that are hidden, by themselves or with their sheet."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from typing import NamedTuple

from cardgen.decks.model import Deck
from cardgen.decks.plain.rows import name_cell
from cardgen.problems import ProblemError
from cardgen.sheets.cells import Cell
from cardgen.sheets.table import Table
from cardgen.sheets.table_finder import any_table
from cardgen.sheets.workbook import Workbook


class HiddenRow(NamedTuple):
    name: Cell
    cells: list[Cell]
    is_of_a_deck: bool
    """Whether its sheet is one that prints today."""
    may_be_headings: bool


def hidden_rows(workbook: Workbook, decks: Sequence[Deck]) -> Iterator[HiddenRow]:
    printing = [deck.table for deck in decks if deck.table]
    for table in (*printing, *_other_tables(workbook, printing)):
        sheet = table.sheet
        for number, row in sheet.grid.items():
            if sheet.is_hidden or number in sheet.hidden_rows:
                name, is_above = name_cell(table, row), number <= table.header_row
                yield HiddenRow(name, list(row.values()), table in printing, is_above)


def names_in_sheets(workbook: Workbook, decks: Sequence[Deck]) -> set[str]:
    """Returns the name of every row, whether or not it is hidden or prints."""
    printing = [deck.table for deck in decks if deck.table]
    return {
        name_cell(table, row).text
        for table in (*printing, *_other_tables(workbook, printing))
        for number, row in table.sheet.grid.items()
        if number > table.header_row
    }


def _other_tables(workbook: Workbook, printing: Sequence[Table]) -> Iterator[Table]:
    taken = {table.origin.sheet for table in printing}
    for name in (each for each in workbook.sheets if each not in taken):
        # A sheet that is empty, or can't be read, has no cards.
        with suppress(ProblemError):
            yield any_table(workbook.sheet(name))
