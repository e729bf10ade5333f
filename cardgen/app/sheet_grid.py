"""A sheet as a grid, with how one deck reads it."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from cardgen.app.state import ShownDeck
from cardgen.decks.roles import Role
from cardgen.problems import Problem
from cardgen.sheets.cells import column_letters
from cardgen.sheets.sheet import Sheet

ROWS_AT_ONCE, _MOST_COLUMNS, _LONGEST_CELL = 150, 60, 120
ROLES = {
    Role.SHOW: "Prints",
    Role.SKIP: "Left off",
    Role.NAME: "Name",
    Role.COPIES: "Copies",
    Role.ART: "Art",
    Role.ICON: "Icon",
    Role.BACK: "On the back",
    Role.FACE: "Whole card",
}


class GridColumn(NamedTuple):
    letters: str
    heading: str = ""
    """Empty outside the table."""
    role: Role | None = None
    why: str = ""


class GridCell(NamedTuple):
    address: str
    text: str
    look: str
    problem: str


class GridRow(NamedTuple):
    number: int
    cells: list[GridCell]
    words: str
    is_printed: bool | None
    """None for a row that is not one of the table's."""


class SheetGrid(NamedTuple):
    columns: list[GridColumn]
    rows: list[GridRow]
    first: int
    length: int


def grid_of(
    sheet: Sheet, shown: ShownDeck | None, problems: Sequence[Problem], first: int
) -> SheetGrid:
    """`first` counts the rows that have something in them."""
    numbers = sorted({column for row in sheet.grid.values() for column in row})[:_MOST_COLUMNS]
    table, reading = (shown.deck.table, shown.reading) if shown else (None, None)
    own = {each.number for each in table.columns if not each.is_beside} if table else set()
    copies = Counter(row.number for row in shown.deck.rows) if shown else Counter[int]()
    spare = {row.number for row in shown.deck.spare_rows} if shown else set()
    skipped = reading.skipped_rows if reading else {}
    marked = {
        address: part
        for each in reversed(problems)
        for part in each.parts or [each]
        if part.place.sheet == sheet.origin.sheet
        for address in part.place.cells
    }
    rows = []
    for number in sorted(sheet.grid)[first : first + ROWS_AT_ONCE]:
        is_header = bool(table and number == table.header_row)
        look = "heading" if is_header else "card" if number in copies else "left-out"
        cells = []
        for column in numbers:
            cell, address = sheet.grid[number].get(column), f"{column_letters(column)}{number}"
            text = (cell.text or cell.fault) if cell else ""
            text = text if len(text) <= _LONGEST_CELL else f"{text[:_LONGEST_CELL]}…"
            problem = marked.get(address)
            looks = look if column in own else "left-out" if table else ""
            looks += f" {problem.severity}" if problem else ""
            cells.append(GridCell(address, text, looks, problem.message if problem else ""))
        words = (
            "headings" if is_header else skipped.get(number, "not in this deck" * (number in spare))
        )
        words = f"×{copies[number]}" if copies[number] > 1 else words
        is_printed = True if number in copies else False if number in skipped else None
        is_in_table = reading and table and number > table.header_row
        rows.append(GridRow(number, cells, words, is_printed if is_in_table else None))
    return SheetGrid([_column(number, shown) for number in numbers], rows, first, len(sheet.grid))


def _column(number: int, shown: ShownDeck | None) -> GridColumn:
    letters = column_letters(number)
    table, reading = (shown.deck.table, shown.reading) if shown else (None, None)
    column = next((c for c in table.columns if c.number == number), None) if table else None
    if not (column and reading):
        return GridColumn(letters)
    why = reading.left_off.get(column.name, "")
    own = (role for role in ROLES if role not in (Role.SHOW, Role.SKIP))
    role = next((each for each in own if column in reading.roles.all(each)), None)
    return GridColumn(letters, column.name, role or (Role.SKIP if why else Role.SHOW), why)
