"""Signs that a plain sheet is not laid out as one card to a row, one value to a column."""

from cardgen.decks.plain.roles import Roles
from cardgen.names import quoted
from cardgen.problems import Problem, warning
from cardgen.sheets import contents, headings
from cardgen.sheets.cells import place_of
from cardgen.sheets.table import Table


def table_warnings(table: Table, roles: Roles) -> list[Problem]:
    return [*_sideways(table), *_merged(table, roles), *_shifted(table, roles), *_pictures(table)]


def _sideways(table: Table) -> list[Problem]:
    first, *others = table.columns
    labels = table.filled(first)
    if len(labels) > 40 or any(headings.is_known(column.name) for column in others):
        return []
    if sum(headings.is_known(cell.text) for cell in labels) < max(2, 0.6 * len(labels)):
        return []
    message = "this sheet seems to have a card in each column, but each row prints as a card"
    hint = "copy the table, and paste it with Transpose into a new sheet"
    return [warning(message, place_of(labels), hint)]


def _merged(table: Table, roles: Roles) -> list[Problem]:
    rows, found = {row.number: row for row in table.rows}, []
    printed = {c.number: c for c in table.columns if c.is_named and c not in roles.left_off}
    for top, left, bottom, right in table.sheet.merges:
        if top not in rows or left not in printed or not (cell := rows[top].cells.get(left)):
            continue
        if printed[left] == roles.name and top + 1 in rows and bottom > top:
            message = f"{quoted(cell.text)} is merged over several rows, and each prints as a card"
            hint = "for one card, put all of its text in one row; for several, unmerge the name"
            found.append(warning(message, cell.place, hint, "merged name"))
        elif any(left < number <= right for number in printed) and contents.is_words(cell):
            message = f"{quoted(cell.text)} is merged across columns, and prints as the first"
            hint = f"if it is not the {printed[left].name}, unmerge it and move it to its column"
            found.append(warning(message, cell.place, hint, "merged across"))
    return found


def _shifted(table: Table, roles: Roles) -> list[Problem]:
    """A row that stops short, with its text where the other cards have a number."""
    if not roles.body:
        return []
    text, found = roles.body[-1], []
    merged = {merge.top for merge in table.sheet.merges if merge.right > merge.left}
    for row in table.rows:
        *_, last = row
        if last.column < text.number and sum(map(str.isalpha, last.text.split())) > 2:
            column = next(each for each in table.columns if each.number == last.column)
            is_merged = row.number in merged
            if column != roles.name and table.is_mostly_numbers(last.column) and not is_merged:
                message = f"{quoted(last.text)} is under {column.name}, among numbers"
                hint = f"move it to {text.name}. In a CSV file, an empty cell still needs its comma"
                found.append(warning(message, last.place, hint, "shifted"))
    return found


def _pictures(table: Table) -> list[Problem]:
    rows, last = {row.number for row in table.rows}, table.columns[-1].number
    cells = [c for c in table.sheet.other_pictures if c.row in rows and c.column <= last]
    hint = 'to print it, move it to a column of its own, headed "Art"'
    return (
        [warning("a picture lies over this cell, and is left off", place_of(cells), hint)]
        if cells
        else []
    )
