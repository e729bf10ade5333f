"""The columns that a designer has named for a role, in place of a guess."""

import re
from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace

from cardgen.decks.roles import SHARED_ROLES, Role
from cardgen.decks.settings import ROLE_SETTINGS, DeckSettings, Source, StatedRole
from cardgen.names import normalised, quoted, suggestion
from cardgen.problems import Kind, Problem, ProblemError, warning
from cardgen.sheets.table import Column, Table

_SEVERAL = (Role.BACK, Role.SKIP, Role.SHOW)
_MOST_COMMAS = 8
Stated = dict[Role, list[Column]]
"""An empty list stands for "none"."""


def split_list(entries: Iterable[str], is_known: Callable[[str], bool]) -> list[str]:
    """Returns the names in these entries. Commas part them, except within a known name."""
    names = []
    for entry in entries:
        if is_known(entry):
            names.append(entry)
            continue
        parts = re.split("([,;])", entry)
        while parts:
            lengths = range(min(len(parts), 2 * _MOST_COMMAS + 1), 0, -2)
            length = next((n for n in lengths if is_known("".join(parts[:n]).strip())), 1)
            names.append("".join(parts[:length]).strip())
            del parts[: length + 1]
    return list(filter(None, names))


def headings_in(entries: Iterable[str], table: Table) -> list[str]:
    def is_heading(text: str) -> bool:
        # "Cost, gold" must not be taken for the column "Cost gold" while Cost is one too.
        has_comma = "," in text or ";" in text
        first = re.split("[,;]", text)[0]
        if text not in table:
            return False
        return not (has_comma and first in table) or bool(
            re.search("[,;]", table.column(text).name)
        )

    return split_list(entries, is_heading)


def stated_headings(stated: StatedRole, table: Table) -> Sequence[str]:
    return headings_in(stated.headings, table) if stated.role in _SEVERAL else stated.headings


def stated_columns(
    table: Table, settings: DeckSettings, outside: Iterable[str], problems: list[Problem]
) -> Stated:
    """Returns the columns of each role that is stated. What is stated later wins.

    `outside` are the texts past the deck's Cells, among which a skipped column may be.
    """
    found: Stated = {}
    past_the_cells = set(map(normalised, outside))
    for stated in settings.roles:
        for heading in stated_headings(stated, table):
            if heading in table:
                _give(stated.role, table.column(heading), found)
            elif normalised(heading) == "none":
                found[stated.role] = []
            elif stated.role is Role.SKIP and normalised(heading) in past_the_cells:
                continue
            # A flag is meant only for the decks that have its heading.
            elif stated.source is not Source.FLAG:
                problems.append(_missing(heading, stated, table, settings))
    return found


def _give(role: Role, column: Column, found: Stated) -> None:
    holders = {other for other, columns in found.items() if column in columns} - {*SHARED_ROLES}
    # A column with a role of its own prints already, except for the copies.
    if role is Role.SHOW and holders - {Role.COPIES, Role.SKIP}:
        return
    for other in holders if role not in SHARED_ROLES else ():
        if {role, other} != {Role.COPIES, Role.SHOW}:
            found[other].remove(column)
    earlier = found.get(role, []) if role in _SEVERAL else []
    found[role] = [*earlier, column]


def _missing(heading: str, stated: StatedRole, table: Table, settings: DeckSettings) -> Problem:
    """A column that was only to be skipped or shown can go without stopping its deck."""
    setting = ROLE_SETTINGS[stated.role]
    message = f"the {table.origin.sheet} sheet has no column {quoted(heading)}"
    hint = suggestion(heading, (column.name for column in table.columns))
    rest = tuple(each for each in stated_headings(stated, table) if each != heading)
    fixes = settings.fixes(f"Take {heading} out of {setting}", {setting: rest or None})
    if stated.role not in (Role.SKIP, Role.SHOW):
        raise ProblemError(message, stated.place, hint, fixes=fixes)
    if stated.role is Role.SHOW:
        return warning(message, stated.place, hint, fixes=fixes)
    hint = f"if it has a new heading, it may be printing now; {hint}"
    return replace(
        warning(message, stated.place, hint, fixes=fixes), kind=Kind.LOST_WHAT_WAS_SKIPPED
    )
