"""Signs that a plain sheet is not laid out as one card to a row, one value to a column."""

import re
from collections.abc import Collection

from cardgen.decks.plain.role_finder import NO_HEADING
from cardgen.decks.roles import Role, Roles
from cardgen.decks.settings import DeckSetting, DeckSettings
from cardgen.names import quoted
from cardgen.problems import Problem, warning
from cardgen.sheets import contents, headings
from cardgen.sheets.cells import place_of
from cardgen.sheets.row_verdicts import RowKind
from cardgen.sheets.table import Column, Table

_MISTYPED_NUMBER = re.compile(r"[^\W\d_]{3,}|(?=.*\d)(?=.*[oOlI])[\doOlI]+")


def table_warnings(
    table: Table, roles: Roles, shown: Collection[Column], settings: DeckSettings
) -> list[Problem]:
    """`shown` are the columns that the designer has asked to print as they are."""
    if sideways := _sideways(table):
        return sideways
    return [
        *_strays(table, roles),
        *_merged(table, roles),
        *(_shifted(table, roles) or _words_among_numbers(table, roles, shown, settings)),
        *_pictures(table),
    ]


def _strays(table: Table, roles: Roles) -> list[Problem]:
    columns = (column for column, reason in roles.reasons.items() if reason == NO_HEADING)
    rows = [row for number, row in table.sheet.grid.items() if number > table.header_row]
    cells = [row[each.number] for each in columns for row in rows if each.number in row]
    cells = [
        cell
        for cell in cells
        if table.skipped.get(cell.row) in (None, RowKind.EMPTY, RowKind.NAMELESS)
    ]
    if not cells:
        return []
    first, *rest = cells = sorted(cells, key=lambda cell: (cell.row, cell.column))
    message = f"row {first.row} has {quoted(first.text)} under no heading, so it is left off"
    message += f" (and {len(rest):,} more like it)" if rest else ""
    hint = "give its column a heading. In a CSV file, text with a comma goes in quotes"
    return [warning(message, place_of(cells), hint)]


def _words_among_numbers(
    table: Table, roles: Roles, shown: Collection[Column], settings: DeckSettings
) -> list[Problem]:
    """A sign such as X or * is often meant, and so is a word that several cards have."""
    merged = {merge.top for merge in table.sheet.merges if merge.right > merge.left}
    problems = []
    for column in (each for each in roles.all(Role.STAT, Role.MINOR_STAT) if each not in shown):
        cells = table.filled(column)
        words = [c for c in cells if isinstance(c.value, str) and c.row not in merged]
        odd = [cell for cell in words if _MISTYPED_NUMBER.fullmatch(cell.text)]
        if odd and 3 * len(words) <= len(cells) and len({c.text for c in odd}) == len(odd):
            message = f"{quoted(odd[0].text)} is under {column.name}, among numbers"
            message += f" (and {len(odd) - 1:,} more like it)" if odd[1:] else ""
            fixes = settings.adding("It is meant", DeckSetting.SHOW_COLUMNS, [column.name])
            problems.append(warning(message, place_of(odd), "type it in digits", fixes=fixes))
    return problems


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
    printed = {c.number: c for c in table.columns if c.is_named and c not in roles.reasons}
    for top, left, bottom, right in table.sheet.merges:
        if top not in rows or left not in printed or not (cell := rows[top].cells.get(left)):
            continue
        if printed[left] == roles.one(Role.NAME) and top + 1 in rows and bottom > top:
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
    if not (texts := roles.all(Role.TEXT)):
        return []
    text, found = texts[-1], []
    merged = {merge.top for merge in table.sheet.merges if merge.right > merge.left}
    for row in table.rows:
        *_, last = row
        if last.column < text.number and sum(map(str.isalpha, last.text.split())) > 2:
            column = next(each for each in table.columns if each.number == last.column)
            is_merged = row.number in merged
            if (
                column != roles.one(Role.NAME)
                and table.is_mostly_numbers(last.column)
                and not is_merged
            ):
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
