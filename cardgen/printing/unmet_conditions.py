"""A design that asks for a value which no card has, as it does after that value is renamed."""

from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from pathlib import Path

import jinja2

from cardgen.files import display_path, typed_text
from cardgen.names import quoted, suggestion
from cardgen.problems import Place, Problem, warning
from cardgen.sandbox.sought_texts import Sought, Use, in_layout
from cardgen.sheets.table import Row, Table


def unmet_conditions(
    table: Table, layouts: Iterable[Path], all_rows: Sequence[Row]
) -> Iterator[Problem]:
    """`all_rows` are those of every deck, since decks may share a design."""
    for path in layouts:
        sought = [each for each in _sought_in(typed_text(path)) if table.knows(each.column)]
        for each in sought:
            if each.is_in(table.rows) or each.is_in(all_rows):
                continue
            if each.use is not Use.KEY:
                yield _warning(each, table, path, "change its Show only if")
            elif _leaves_a_card_out(each, sought, table):
                yield _warning(each, table, path, "choose again what goes with each value")


@lru_cache(maxsize=64)
def _sought_in(layout: str) -> list[Sought]:
    try:
        return list(in_layout(jinja2.Environment().parse(layout)))
    except jinja2.TemplateSyntaxError:  # No card uses it, or that card would have said so.
        return []


def _leaves_a_card_out(key: Sought, sought: Sequence[Sought], table: Table) -> bool:
    """A list of colours by type may well have a type to spare, so long as it has all the cards'."""
    keys = [each for each in sought if (each.column, each.line) == (key.column, key.line)]
    by_value = {row[key.column].text: row for row in table.rows if not row[key.column].is_blank}
    return not all(any(each.matches(row) for each in keys) for row in by_value.values())


def _warning(sought: Sought, table: Table, path: Path, cure: str) -> Problem:
    column = table.column(sought.column)
    others = suggestion(sought.text, table.texts(column))
    return warning(
        f"no card's {column.name} is {quoted(sought.text)}, which the design asks for",
        Place(display_path(path), line=sought.line),
        f"{cure}, under Design in the app; {others}",
    )
