"""The columns that a designer has named for a role, in place of a guess."""

from collections.abc import Sequence

from cardgen.decks.specs import StatedRole
from cardgen.names import normalised, quoted, suggestion
from cardgen.problems import NOWHERE, ProblemError
from cardgen.sheets.table import Column, Table

_SEVERAL = ("back", "skip", "show")


def headings_in(stated: StatedRole, table: Table) -> list[str]:
    """Commas part them, unless a heading has its own."""
    if stated.heading in table or stated.role not in _SEVERAL:
        return [stated.heading]
    return [part.strip() for part in stated.heading.replace(";", ",").split(",") if part.strip()]


def stated_columns(table: Table, roles: Sequence[StatedRole]) -> dict[str, list[Column]]:
    """An empty list stands for "none". What is stated later wins."""
    found: dict[str, list[Column]] = {}
    for stated in roles:
        for heading in headings_in(stated, table):
            if normalised(heading) == "none":
                found[stated.role] = []
            elif heading in table:
                column = table.column(heading)
                if stated.role != "color":
                    for role in found.keys() - {"color"}:
                        if column in found[role] and {role, stated.role} != {"copies", "show"}:
                            found[role].remove(column)
                earlier = found.get(stated.role, []) if stated.role in _SEVERAL else []
                found[stated.role] = [*earlier, column]
            elif stated.place != NOWHERE:
                raise ProblemError(
                    f"the {table.origin.sheet} sheet has no column {quoted(heading)}",
                    stated.place,
                    suggestion(heading, (column.name for column in table.columns)),
                )
    return found
