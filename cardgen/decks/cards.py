"""Turning a table's rows into cards: who each one is, how many copies, and their codes."""

import unicodedata
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import accumulate

from cardgen.codes import canonical, card_code, short_hash
from cardgen.decks.model import Card
from cardgen.decks.validator import CellValidator
from cardgen.names import normalised
from cardgen.play.printing import Play
from cardgen.problems import Problem, ProblemError, warning
from cardgen.sheets.cells import place_of
from cardgen.sheets.contents import times
from cardgen.sheets.limits import MOST_CARDS
from cardgen.sheets.table import Column, Row


@dataclass(frozen=True, slots=True)
class CardRow:
    """One row, as its game has read it."""

    row: Row
    name: str
    play: Play = field(default_factory=dict)
    variables: Mapping[str, object] = field(default_factory=dict)


def struck_text(rows: Iterable[Row], columns: Iterable[Column]) -> list[Problem]:
    """A line through words often means that they were to go."""
    numbers = {column.number for column in columns}
    cells = [c for row in rows for c in row if c.runs and c.column in numbers and c.has_struck_text]
    hint = "delete what is struck out, if it is not meant for the card"
    return (
        [warning("struck-through text prints with its line", place_of(cells), hint)]
        if cells
        else []
    )


def make_cards(
    entries: Sequence[CardRow],
    deck: str,
    rules: str,
    quantity: Column | None,
    has_ids: bool,
    validator: CellValidator,
) -> list[Card]:
    """A card for each copy. With `rules`, each has a code."""
    if has_ids:
        validator.unique((entry.row["ID"] for entry in entries), "ID", form=str.casefold)
    copies = [_copies(entry.row, quantity, validator) for entry in entries]
    if sum(copies) > MOST_CARDS:
        raise ProblemError(
            f"this deck has {sum(copies):,} cards, and the limit is {MOST_CARDS:,}",
            entries[copies.index(max(copies))].row.at(quantity).place
            if quantity
            else entries[0].row.table.origin,
            "lower the quantities, or split the deck",
        )
    ids = [
        validator.text(e.row["ID"], "the ID", required=False) if has_ids else "" for e in entries
    ]
    identities = [_identity(card_id, entry) for card_id, entry in zip(ids, entries, strict=True)]
    first_copies = _first_copies(entries, identities, copies)
    numbers = accumulate(min(count, 1) for count in copies)
    return [
        Card(
            identity,
            entry.name,
            card_id,
            entry.row,
            entry.play,
            copy,
            card_code(rules, deck, identity, copy, entry.play) if rules else "",
            entry.variables,
            number,
        )
        for entry, card_id, identity, first, count, number in zip(
            entries, ids, identities, first_copies, copies, numbers, strict=True
        )
        for copy in range(first, first + count)
    ]


def _copies(row: Row, quantity: Column | None, validator: CellValidator) -> int:
    if quantity is None or (cell := row.at(quantity)).is_blank:
        return 1
    copies = times(cell)
    if copies is None or copies > MOST_CARDS:
        copies = validator.whole(cell, "the number of copies", 0, MOST_CARDS)
    return 1 if copies is None else copies


def _content(row: Row) -> list[tuple[str, str]]:
    return sorted((normalised(c.name), row.at(c).text) for c in row.table.columns if row.at(c).text)


def _identity(card_id: str, entry: CardRow) -> str:
    """Enters the card's code, so its spelling is fixed for as long as CG1 is."""
    if known_as := card_id or entry.name:
        return unicodedata.normalize("NFC", known_as).casefold()
    return short_hash(canonical(_content(entry.row)), 16)


def _first_copies(
    entries: Sequence[CardRow], identities: list[str], copies: list[int]
) -> list[int]:
    """Rows that share a name number their copies on from each other, in no order of the sheet's."""
    rows = Counter(identities)
    shared = [index for index, identity in enumerate(identities) if rows[identity] > 1]
    firsts, so_far = [1] * len(entries), Counter[str]()
    for index in sorted(
        shared, key=lambda n: (canonical(entries[n].play), _content(entries[n].row))
    ):
        firsts[index] += so_far[identities[index]]
        so_far[identities[index]] += copies[index]
    return firsts
