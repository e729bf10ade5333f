"""Finding cardgen's own sheets. One of the same name with other columns is the designer's."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from itertools import islice

from cardgen.decks.validator import CellValidator
from cardgen.names import listed, nearest, normalised
from cardgen.problems import Problem, ProblemError, warning
from cardgen.sheets import headings
from cardgen.sheets.cells import place_of
from cardgen.sheets.header import HEADER_WITHIN
from cardgen.sheets.sheet import Sheet
from cardgen.sheets.table import Table
from cardgen.sheets.table_finder import known_table, misspelt_headings
from cardgen.sheets.workbook import Workbook


def reserved_sheet(
    workbook: Workbook,
    name: str,
    required: Sequence[str],
    optional: Sequence[str],
    validator: CellValidator,
    also_called: Mapping[str, str] | None = None,
    is_strict: bool = False,
) -> Table | None:
    """A strict one is a deck unless it has all that is required, and either its first optional
    column or none of its own."""
    found = workbook.find(name) or _in_the_singular(workbook, name)
    if found and is_strict and not _has_only(workbook.sheet(found), required, optional):
        validator.problems += _nearly(workbook.sheet(found), name, required, optional[:1])
        return None
    if found is None or not _is_own(workbook.sheet(found), required, optional, workbook):
        return None
    table = known_table(workbook.sheet(found), required, optional)
    validator.problems += table.problems + misspelt_headings(table, optional, also_called or {})
    for heading in (*required, *optional):
        table.column(heading)
    return table


def _has_only(sheet: Sheet, required: Sequence[str], optional: Sequence[str]) -> bool:
    for row in islice(sheet.grid.values(), HEADER_WITHIN):
        texts = [c.text for c in row.values() if not headings.says(c.text, "private")]
        own = (text for text in texts if not headings.is_exactly(text, "notes"))
        meant = {nearest(text, (*required, *optional), 0.8) for text in own}
        if meant >= set(required):
            return None not in meant or meant >= {*required, *optional[:1]}
    return False


def _nearly(
    sheet: Sheet, name: str, required: Sequence[str], optional: Sequence[str]
) -> list[Problem]:
    usual = (*required, *optional)
    for row in islice(sheet.grid.values(), HEADER_WITHIN):
        meant = {nearest(cell.text, usual, 0.8) for cell in row.values()} - {None}
        if len(meant) > 1:
            lacking = listed(each for each in usual if each not in meant)
            message = f"this is not read as the {name} sheet, since it has no column {lacking}"
            return [
                warning(message, place_of(row.values()), f"head it {listed(usual)}; or rename it")
            ]
    return []


def _in_the_singular(workbook: Workbook, name: str) -> str | None:
    """A sheet called Deck is usually cards, unless it has the columns Deck and Sheet."""
    found = workbook.find(name.removesuffix("s"))
    if found and name == "Decks":
        with suppress(ProblemError):  # its deck reports why it can't be read
            rows = islice(workbook.sheet(found).grid.values(), HEADER_WITHIN)
            if any({"deck", "sheet"} <= {normalised(c.text) for c in r.values()} for r in rows):
                return found
        return None
    return found


def _is_own(
    sheet: Sheet, required: Sequence[str], optional: Sequence[str], workbook: Workbook
) -> bool:
    """A misspelt heading must be an error, or the sheet would print as cards and do nothing."""
    sheets = {normalised(name) for name in workbook.sheets} - {normalised(sheet.origin.sheet)}
    for number, row in islice(sheet.grid.items(), HEADER_WITHIN):
        meant = {nearest(cell.text, (*required, *optional), 0.8) for cell in row.values()} - {None}
        if len(meant) > 1 and not meant.isdisjoint(required):
            return True
        if "Deck" in required and meant & {"Deck", "Sheet"}:
            below = (c for n, cells in sheet.grid.items() if n > number for c in cells.values())
            is_a_list = all(len(cells) == 1 for cells in sheet.grid.values())
            if is_a_list or any(normalised(cell.text) in sheets for cell in below):
                return True
    return False
