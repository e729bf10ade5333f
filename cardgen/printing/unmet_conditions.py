"""A design's Show only if, where it asks for a value that no card has, as after a rename."""

from collections.abc import Iterable, Iterator
from pathlib import Path

from cardgen.files import display_path, typed_text
from cardgen.layout.editing.logic import sought_values
from cardgen.names import quoted, suggestion
from cardgen.problems import Place, Problem, ProblemError, warning
from cardgen.sandbox.values import value_of
from cardgen.sheets.cells import Cell
from cardgen.sheets.table import Table


def unmet_conditions(table: Table, layouts: Iterable[Path]) -> Iterator[Problem]:
    for path in layouts:
        for line, heading, value in sought_values(typed_text(path)):
            if not (value and table.knows(heading)):
                continue
            column = table.column(heading)
            cells = table.filled(column)
            if not any(_says(cell, value, table) for cell in cells):
                others = suggestion(value, dict.fromkeys(cell.text for cell in cells))
                yield warning(
                    f"no card's {column.name} is {quoted(value)}, which the design asks for",
                    Place(display_path(path), line=line),
                    f"change its Show only if, under Design in the app; {others}",
                )


def _says(cell: Cell, value: str, table: Table) -> bool:
    try:
        return value_of(cell, table) == value
    except ProblemError:
        return False
