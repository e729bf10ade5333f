"""Finding a row that Skip Rows names by a name that it no longer has."""

from collections import Counter
from collections.abc import Iterable, Sequence

from cardgen.decks.memory import SeenTable
from cardgen.decks.renames import ALIKE
from cardgen.names import normalised
from cardgen.sheets.table import Row

_WEIGHTIEST_CELL = 10
"""Long text says more than a small number, up to so many letters."""


def renamed_row(name: str, rows: Iterable[Row], seen: SeenTable) -> Row | None:
    """Returns the row that has most of the cells that the named one had, and is no other card."""
    was_named = (row.cells for row in seen.rows if _has(row.cells, name))
    if not (before := seen.skipped.get(name) or next(was_named, None)):
        return None
    wanted = Counter(text for text in before if text and normalised(text) != normalised(name))
    others = {_first_words(row.cells) for row in seen.rows}

    def share(row: Row) -> float:
        return _weight(wanted & Counter(cell.text for cell in row)) / (_weight(wanted) or 1)

    fresh = (row for row in rows if _first_words(cell.text for cell in row) not in others)
    best = max(fresh, key=share, default=None)
    return best if best and share(best) > ALIKE else None


def _has(cells: Sequence[str], name: str) -> bool:
    return any(normalised(text) == normalised(name) for text in cells)


def _first_words(cells: Iterable[str]) -> str:
    return next((text for text in cells if any(map(str.isalpha, text))), "")


def _weight(texts: Counter[str]) -> int:
    return sum(min(len(text), _WEIGHTIEST_CELL) * times for text, times in texts.items())
