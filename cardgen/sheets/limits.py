"""How large a workbook may be."""

from cardgen.problems import Place, ProblemError

MOST_BYTES = 50_000_000
MOST_UNPACKED_BYTES = 200_000_000
MOST_CARDS = 50_000
MOST_SHEETS = 500
MOST_DECKS = 500
MOST_COLUMNS = 500
MOST_CELLS = 5_000_000
_ROOM_FOR_NOTES = 1000


def check_size(rows: int, cells: int, origin: Place) -> None:
    """Only what is filled counts."""
    if rows > MOST_CARDS + _ROOM_FOR_NOTES:
        cause = f"more rows than the limit of {MOST_CARDS:,} cards in a deck"
    elif cells > MOST_CELLS:
        cause = f"more than the limit of {MOST_CELLS:,} filled cells"
    else:
        return
    raise ProblemError(f"this sheet has {cause}", origin, "split it into several sheets")


def check_width(columns: int, row: int, origin: Place) -> None:
    if columns > MOST_COLUMNS:
        raise ProblemError(
            f"row {row} takes this sheet to {columns:,} columns, and the limit is {MOST_COLUMNS}",
            Place(origin.file, origin.sheet, (f"A{row}",)),
            "delete that row's stray cells, and put each card in a row, not in a column",
        )
