"""Finding the cards for which it matters what a condition makes of a blank cell.

A blank meets no condition, as in COUNTIF, but is 0 in a sum. In a condition with several columns,
either may not be what the designer meant.
"""

from collections.abc import Iterator, Sequence
from contextlib import suppress

from cardgen.problems import ProblemError
from cardgen.sandbox.environment import MOST_STEPS, Sandbox
from cardgen.sandbox.formula import PLAIN_FUNCTIONS, Formula
from cardgen.sandbox.values import Blank, Missing, RowView
from cardgen.sheets.table import Row


class _Unknown(float):
    """A blank that fails every comparison, through any sum."""

    __hash__ = float.__hash__

    def __bool__(self) -> bool:
        return False

    def __eq__(self, other: object) -> bool:
        return other == ""

    def __ne__(self, other: object) -> bool:
        return other != ""


def telling_blanks(
    formula: Formula, rows: Sequence[Row], sandbox: Sandbox
) -> Iterator[tuple[str, Row, bool]]:
    """Yields each such blank's column and row, and whether the card is counted as things are."""
    conditions = [each for part in formula.with_parts() for each in part.conditions]
    for condition in (each for each in conditions if rows and each.is_about_one_card):
        table = rows[0].table
        columns, mixed = condition.columns(table), condition.columns_compared_together(table)
        for row in rows:
            if blank := [name for name in mixed if row[name].is_blank]:
                sandbox.steps_left = MOST_STEPS
                # Whatever else is wrong with the card is reported when the formula is tried.
                with suppress(ProblemError, ArithmeticError, TypeError, ValueError):
                    values = {name: RowView(row, []).counted()[name] for name in columns}
                    now, as_zero, as_unknown = (
                        condition.value({**PLAIN_FUNCTIONS, **values, **dict.fromkeys(blank, each)})
                        for each in (Missing(), Blank(), _Unknown("nan"))
                    )
                    if not now == as_zero == as_unknown:
                        yield table.column(blank[0]).name, row, bool(now)
