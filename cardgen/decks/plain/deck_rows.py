"""Which of a table's rows are this deck's, and how many copies it has of each."""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from cardgen.decks.conditions import Condition
from cardgen.decks.copies import USUAL_HEADINGS
from cardgen.decks.memory import DeckMemory
from cardgen.decks.pools import quantity_heading
from cardgen.decks.settings import DeckSetting, DeckSettings
from cardgen.names import normalised, quoted
from cardgen.problems import Problem, ProblemError, warning
from cardgen.sheets import contents
from cardgen.sheets.cells import Cell
from cardgen.sheets.table import Column, Row, Table

OTHER_DECKS = "another deck's copies"
_TICKS = ("x", "✓", "✔", "✅", "☑", "y", "yes", "true")
_NONE = ("", "-", "–", "—", "n", "no", "false", "☐")


class Chosen(NamedTuple):
    rows: set[Row]
    headings: Sequence[str] = ()
    """Those of the columns that its Only If reads."""


def others_quantities(table: Table, settings: DeckSettings) -> dict[Column, str]:
    """Returns the columns that count the other decks of its pool, each with why it is left off."""
    own, headings = quantity_heading(settings), list(map(quantity_heading, settings.pool))
    if own and not all(headings):
        headings += USUAL_HEADINGS
    columns = (table.column(heading) for heading in headings if heading and heading in table)
    is_shared = not own and any(map(_is_usual, headings))
    return {each: OTHER_DECKS for each in columns if not (is_shared and _is_usual(each.name))}


def _is_usual(heading: str) -> bool:
    return normalised(heading) in map(normalised, USUAL_HEADINGS)


def has_own_quantities(settings: DeckSettings, memory: DeckMemory) -> bool:
    """Returns whether its column of quantities is its alone. There, a blank is none."""
    own = normalised(quantity_heading(settings))
    others = {normalised(quantity_heading(each)) for each in settings.pool} - {own}
    if memory.has_own_quantities and own and not _is_usual(own):
        return True
    return bool(own and others) and (any(others) or not _is_usual(own))


def own_copies(cell: Cell) -> int | None:
    """Reads a cell of a deck's own column, which may be ticked. Returns None for a number."""
    typed = cell.fault or cell.text.strip().casefold()
    return 1 if typed in _TICKS else 0 if typed in _NONE and cell.number is None else None


def chosen_rows(
    table: Table, settings: DeckSettings, values: Mapping[str, Any], problems: list[Problem]
) -> Chosen:
    """Returns the rows that meet its Only If. `values` are the game's settings."""
    if DeckSetting.ONLY_IF not in settings.given:
        return Chosen(set(table.rows))
    condition = Condition(settings.given[DeckSetting.ONLY_IF].cell, table, table.rows, values)
    if not condition.is_about_each_card:
        hint = 'compare a column with a value, as in: Faction == "Red"'
        raise ProblemError("Only If names no column", condition.cell.place, hint)
    rows = {row for row in table.rows if condition.holds_for(row)}
    problems += condition.warnings()
    return Chosen(rows, condition.columns)


def doubts_on_taking_all(table: Table, settings: DeckSettings) -> list[Problem]:
    """One deck of a pool may have been left without its column of quantities."""
    is_choosing = settings.given.keys() & {DeckSetting.QUANTITY_COLUMN, DeckSetting.ONLY_IF}
    if is_choosing or not settings.pool or settings.name not in table:
        return []
    column = table.column(settings.name)
    message = f"{settings.name} takes every row, although a column is headed {column.name}"
    fixes = settings.fixes("Those are its quantities", {DeckSetting.QUANTITY_COLUMN: column.name})
    return [warning(message, table.heading(column).place, fixes=fixes)]


def doubts_on_blanks(
    table: Table, settings: DeckSettings, column: Column | None, rows: set[Row]
) -> list[Problem]:
    """A deck that has lost the others of its pool would print their cards once each."""
    if not (column and quantity_heading(settings)) or _is_usual(column.name):
        return []
    blank = [row for row in rows if row.at(column).is_blank]
    filled = [row for row in rows if not row.at(column).is_blank]
    for other in table.columns if len(blank) > 1 else ():
        is_counted = all(contents.times(row.at(other)) for row in blank)
        if is_counted and 2 * sum(row.at(other).is_blank for row in filled) > len(filled):
            message = (
                f"rows with nothing under {quoted(column.name)} print once each in "
                f"{settings.name}, although they may be only for {quoted(other.name)}"
            )
            test = "".join(settings.entries(DeckSetting.ONLY_IF))
            test = f"({test}) and " * bool(test) + f'card["{column.name}"] != ""'
            fixes = settings.fixes("Leave them out", {DeckSetting.ONLY_IF: test})
            hint = "if they are meant, type 1 in those cells"
            return [warning(message, table.heading(column).place, hint, fixes=fixes)]
    return []
