"""How large a workbook may be."""

from cardgen.problems import Place, ProblemError

MOST_BYTES = 50_000_000
MOST_UNPACKED_BYTES = 200_000_000
MOST_CARDS = 50_000
MOST_COLUMNS = 500
MOST_ODS_CELLS = 5_000_000
_ROOM_FOR_NOTES = 1000


def check_rows(filled: int, origin: Place) -> None:
    if filled > MOST_CARDS + _ROOM_FOR_NOTES:
        raise ProblemError(
            f"this sheet has more rows than the limit of {MOST_CARDS:,} cards in a deck",
            origin,
            "split it into several sheets",
        )
