"""Which column says how many of each card to print."""

from cardgen.decks.settings import DeckSetting, DeckSettings
from cardgen.names import listed, normalised, quoted
from cardgen.problems import Fix, Problem, ProblemError, warning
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
    found = [column for column in dict.fromkeys(found) if column in free]
    if len(found) > 1 and normalised(found[0].name) != "qty":
        raise ProblemError(
            f"{listed(quoted(column.name) for column in found)} could each be the number of copies",
            place_of(table.heading(column) for column in found),
            f'rename the right one "Qty", or add --column copies={_typed(found[0])}',
            page_hint='rename the right one "Qty", or choose Copies above it under Sheet',
        )
    return found[0] if found else None


def guessed_column(table: Table, free: list[Column]) -> Column | None:
    if usual := usual_column(table, free):
        return usual
    return next(iter(_well_headed(table, free) or _likely(table, free)), None)


def doubts(
    table: Table, taken: Column | None, others: list[Column], settings: DeckSettings
) -> list[Problem]:
    """Returns the one warning that a guess at the copies calls for, if any."""

    def fix(column: Column | None) -> list[Fix]:
        label = f"Count by {column.name}" if column else "Print each card once"
        values = {DeckSetting.QUANTITY_COLUMN: column.name if column else "none"}
        return settings.fixes(label, values, f"--column copies={_typed(column)}")

    if taken is None:
        counts = (each for each in others if _holds_counts(table, each))
        for column in (each for each in counts if _is_possible(table, each)):
            message = (
                f"{quoted(column.name)} may be the number of copies, but each card prints once"
            )
            place = table.heading(column).place
            return [warning(message, place, 'if it is, head it "Qty"', "", fix(column) + fix(None))]
        return []
    hidden, place = table.sheet.hidden_columns, table.heading(taken).place
    rivals = _well_headed(table, others)
    if taken.number in hidden and (seen := [each for each in rivals if each.number not in hidden]):
        one, other = quoted(taken.name), quoted(seen[0].name)
        message = f"took the hidden {one} for the number of copies, not {other}"
        return [warning(message, place, fixes=fix(taken) + fix(seen[0]))]
    is_usual = normalised(taken.name) in map(normalised, USUAL_HEADINGS)
    is_all_ones = not taken.is_named and {cell.text for cell in table.filled(taken)} == {"1"}
    if is_usual or is_all_ones or _well_headed(table, [taken, *others]) == [taken]:
        return []
    rival = next(iter(rivals or _likely(table, others)), None)
    message = f"took {quoted(taken.name)} for the number of copies"
    return [warning(message, place, 'if it is, head it "Qty"', "", fix(taken) + fix(rival))]


def _well_headed(table: Table, columns: list[Column]) -> list[Column]:
    counts = [column for column in columns if _holds_counts(table, column)]
    return [column for column in counts if headings.says(column.name, "copies")] or [
        column for column in counts if headings.misspells(column.name, "copies")
    ]


def _likely(table: Table, columns: list[Column]) -> list[Column]:
    counts = (column for column in columns if _holds_counts(table, column))
    return [
        c for c in counts if not contents.is_numbering(table.filled(c)) and _is_likely(table, c)
    ]


def _typed(column: Column | None) -> str:
    if column is None:
        return "none"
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
        or contents.is_numbering(table.filled(column))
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
