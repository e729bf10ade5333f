"""Finding a row that Skip Rows names by a name that it no longer has."""

from collections import Counter
from collections.abc import Iterable, Sequence

from cardgen.decks.memory import SeenTable
from cardgen.decks.renames import ALIKE
from cardgen.names import normalised
from cardgen.sheets.table import Row

_WEIGHTIEST_CELL = 10
"""Long text says more than a small number, up to so many letters."""
Texts = Counter[str]
"""A row's cells, in any order, since its columns may have moved."""


def renamed_row(name: str, rows: Iterable[Row], seen: SeenTable) -> Row | None:
    """Returns the row that has most of the cells that the named one had, and is no other card."""
    was_named = (row.cells for row in seen.rows if _has(row.cells, name))
    if not (before := seen.skipped.get(name) or next(was_named, None)):
        return None
    wanted = _texts(text for text in before if normalised(text) != normalised(name))
    today = {row: _texts(cell.text for cell in row) for row in rows}
    others = [_texts(row.cells) for row in seen.rows if row.cells is not before]

    unchanged = set(map(_key, others)) & set(map(_key, today.values()))
    marks = _words_of_one_row(others) - set(before)
    fresh = (
        row for row, own in today.items() if _key(own) not in unchanged and marks.isdisjoint(own)
    )
    best = max(fresh, key=lambda row: _weight(wanted & today[row]), default=None)
    if not best or (shared := _weight(wanted & today[best])) <= ALIKE * _weight(wanted):
        return None
    # To take a renamed card for the skipped row would drop it from the deck without a word.
    changed = (each for each in others if _key(each) not in unchanged)
    return None if any(_weight(each & today[best]) >= shared for each in changed) else best


def _has(cells: Sequence[str], name: str) -> bool:
    return any(normalised(text) == normalised(name) for text in cells)


def _texts(cells: Iterable[str]) -> Texts:
    return Counter(filter(None, cells))


def _key(texts: Texts) -> frozenset[tuple[str, int]]:
    return frozenset(texts.items())


def _words_of_one_row(rows: Iterable[Texts]) -> set[str]:
    """Returns the cells, such as names, by which a card is known wherever its columns are."""
    counts = Counter(text for row in rows for text in row)
    return {text for text, count in counts.items() if count == 1 and any(map(str.isalpha, text))}


def _weight(texts: Texts) -> int:
    return sum(min(len(text), _WEIGHTIEST_CELL) * times for text, times in texts.items())
