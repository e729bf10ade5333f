"""Which column says how many of each card to print."""

from cardgen.names import listed, normalised, quoted
from cardgen.problems import Problem, ProblemError, warning
from cardgen.sheets import contents, headings
from cardgen.sheets.cells import place_of
from cardgen.sheets.table import Column, Table

USUAL_HEADINGS = (
    *("Qty", "Quantity", "Count", "Copies", "Duplication"),
    *("Card Quantity", "Card Qty", "Card Count", "Number of Copies", "Number of Cards"),
    *("# Copies", "# of Copies", "No. of Copies"),
)
"""These mean copies whatever their cells hold, so that a mistake there is an error."""
_MOST_LIKELY = 30


def usual_column(table: Table, free: list[Column]) -> Column | None:
    found = [table.column(name) for name in USUAL_HEADINGS if name in table]
    found = [column for column in found if column in free]
    if len(found) > 1 and normalised(found[0].name) != "qty":
        raise ProblemError(
            f"{listed(quoted(column.name) for column in found)} could each be the number of copies",
            place_of(table.heading(column) for column in found),
            f'rename the right one "Qty", or add --column copies={_typed(found[0])}',
        )
    return found[0] if found else None


def guessed_column(table: Table, free: list[Column], problems: list[Problem]) -> Column | None:
    if usual := usual_column(table, free):
        problems += _hidden_rival(table, usual, free)
        return usual
    counts = [column for column in free if _holds_counts(table, column)]
    sure = [c for c in counts if headings.says(c.name, "copies")] or [
        c for c in counts if headings.misspells(c.name, "copies")
    ]
    if len(sure) == 1:
        return sure[0]
    counts = [c for c in counts if not contents.is_numbering(table.filled(c))]
    likely = sure or [c for c in counts if _is_likely(table, c)]
    if likely and not likely[0].is_named and {c.text for c in table.filled(likely[0])} == {"1"}:
        return likely[0]
    if likely:
        other = f"copies={_typed(likely[1])}" if len(likely) > 1 else "copies=none"
        problems.append(
            warning(
                f"took {quoted(likely[0].name)} for the number of copies",
                table.heading(likely[0]).place,
                f'if it is, head it "Qty" or add --column copies={_typed(likely[0])}; '
                f"if not, add --column {other}",
            )
        )
        return likely[0]
    for column in counts:
        if _is_possible(table, column):
            problems.append(
                warning(
                    f"{quoted(column.name)} may be the number of copies, but each card prints once",
                    table.heading(column).place,
                    f'if it is, head it "Qty" or add --column copies={_typed(column)}; '
                    "if not, add --column copies=none",
                )
            )
            break
    return None


def _hidden_rival(table: Table, taken: Column, free: list[Column]) -> list[Problem]:
    hidden = table.sheet.hidden_columns
    seen = [c for c in free if c.number not in hidden and headings.says(c.name, "copies")]
    return [
        warning(
            f"took the hidden {quoted(taken.name)} for the number of copies, not {quoted(c.name)}",
            table.heading(taken).place,
            f"add --column copies={_typed(taken)} or --column copies={_typed(c)}",
        )
        for c in seen[:1]
        if taken.number in hidden
    ]


def _typed(column: Column) -> str:
    return column.name if column.name.isalnum() else f'"{column.name}"'


def _holds_counts(table: Table, column: Column) -> bool:
    cells = table.filled(column)
    return contents.share(cells, lambda cell: contents.times(cell) is not None) >= 0.5


def _leads_unheaded(table: Table, column: Column) -> bool:
    """As nanDECK and CardMaker sheets have their counts."""
    return bool(table.header_row) and not column.is_named and column == table.columns[0]


def _is_likely(table: Table, column: Column) -> bool:
    counts = [contents.times(cell) for cell in table.filled(column)]
    is_small = all(count is not None and count <= _MOST_LIKELY for count in counts)
    is_rare = 2 * len(counts) < len(table.rows) or 2 * counts.count(0) > len(counts)
    is_a_position = normalised(column.name) == "x" and "y" in table
    is_headed = (
        _leads_unheaded(table, column)
        or headings.is_exactly(column.name, "amount")
        or headings.misspells(column.name, "amount")
    )
    return is_headed and is_small and not is_rare and not is_a_position


def _is_possible(table: Table, column: Column) -> bool:
    counts = [contents.times(cell) or 0 for cell in table.filled(column)]
    if (
        set(counts) == {1}
        or max(counts) > 4 * _MOST_LIKELY
        or normalised(column.name) in ("id", "x")
    ):
        return False
    return (
        _leads_unheaded(table, column)
        or headings.says(column.name, "amount", "number")
        or headings.mentions(column.name, "copies")
        or headings.is_exactly(column.name, "perhaps-copies")
    )
