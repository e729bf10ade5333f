"""Play Columns that have been renamed, while codes and formulas may keep the old headings."""

from collections.abc import Collection, Iterator, Sequence

from cardgen.decks.model import Deck
from cardgen.decks.play_columns import play_key
from cardgen.games.sheet_scored.scorer import Renames
from cardgen.names import listed, normalised
from cardgen.problems import Problem, warning
from cardgen.sheets.table import Column


def _old_headings(deck: Deck) -> Iterator[tuple[str, Column]]:
    """Yields each former heading of a Play Column, with that column."""
    for column in deck.play_columns:
        yield from ((old, column) for old in deck.former_headings.get(column, ()))


def _leads_to(heading: str, column: Column, deck: Deck) -> bool:
    """Another column may have taken an old heading since."""
    return deck.table is not None and deck.table.column(heading) == column


def renames_of(deck: Deck) -> Renames | None:
    assert deck.table
    keys = {
        heading: play_key(deck.table, column)
        for old, column in _old_headings(deck)
        for heading in (column.name, old)
        if _leads_to(heading, column, deck)
    }
    return Renames(deck.name, keys) if keys or deck.name != deck.key else None


def renamed_since(words: Collection[str], decks: Sequence[Deck]) -> list[tuple[str, str, str]]:
    """Returns each former heading among these normalised words, with today's.

    The third is the decks that have renamed it, unless all that had it did so alike.
    """
    renaming: dict[tuple[str, str], list[str]] = {}
    for deck in decks:
        for old, column in _old_headings(deck):
            is_used = normalised(old) in words and normalised(old) != normalised(column.name)
            if is_used and _leads_to(old, column, deck):
                renaming.setdefault((old, column.name), []).append(deck.name)
    found = []
    for (old, new), names in renaming.items():
        having = [deck.name for deck in decks if deck.table and old in deck.table]
        found.append((old, new, "" if having == names else listed(names)))
    return found


def left_behind(decks: Sequence[Deck], words: set[str]) -> Iterator[Problem]:
    """Yields a warning for each column that no longer scores, since its twin was renamed."""
    renamed = {
        normalised(old): (deck, column)
        for deck in decks
        for old, column in _old_headings(deck)
        if normalised(column.name) in words and normalised(old) not in words
    }
    for deck in decks:
        for column in deck.play_columns:
            if deck.table and (found := renamed.get(normalised(column.name))):
                other, twin = found
                if other is not deck and twin.name not in deck.table:
                    yield warning(
                        f"{column.name} scores nothing here, since {other.name} and the scoring "
                        f"now call it {twin.name}",
                        deck.table.heading(column).place,
                        f"call it {twin.name} here too; or take it out of the Play Columns",
                    )
