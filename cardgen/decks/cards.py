"""Turning a table's rows into cards: who each one is, how many copies, and their codes."""

import unicodedata
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import accumulate, count, islice
from typing import NamedTuple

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
    copies: int | None = None
    """If that is settled, whatever its cell of quantities says."""


class Codes(NamedTuple):
    """What a deck's codes hash, besides each card."""

    rules: str
    deck: str


class EarlierCopies(NamedTuple):
    """The numbers that each row's copies had, so that no new row takes them."""

    columns: Sequence[Column]
    played: Sequence[int]
    """The indexes of the Play Columns among those."""
    rows: dict[str, list[tuple[tuple[str, ...], list[int]]]]
    """By identity: each row's cells in those columns, and its numbers."""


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
    codes: Codes | None,
    quantity: Column | None,
    id_column: Column | None,
    validator: CellValidator,
    earlier: EarlierCopies | None = None,
) -> list[Card]:
    """Returns a card for each copy."""
    if id_column:
        validator.unique((entry.row.at(id_column) for entry in entries), "ID", form=str.casefold)
    copies = [
        _copies(entry.row, quantity, validator) if entry.copies is None else entry.copies
        for entry in entries
    ]
    if sum(copies) > MOST_CARDS:
        raise ProblemError(
            f"this deck has {sum(copies):,} cards, and the limit is {MOST_CARDS:,}",
            entries[copies.index(max(copies))].row.at(quantity).place
            if quantity
            else entries[0].row.table.origin,
            "lower the quantities, or split the deck",
        )
    ids = [
        validator.text(entry.row.at(id_column), "the ID", required=False) if id_column else ""
        for entry in entries
    ]
    identities = [_identity(card_id, entry) for card_id, entry in zip(ids, entries, strict=True)]
    numbered = _copy_numbers(entries, identities, copies, earlier or EarlierCopies((), (), {}))
    numbers = accumulate(min(each, 1) for each in copies)
    return [
        Card(
            identity,
            entry.name,
            card_id,
            entry.row,
            entry.play,
            copy,
            card_code(*codes, identity, copy, entry.play) if codes else "",
            entry.variables,
            number,
        )
        for entry, card_id, identity, own, number in zip(
            entries, ids, identities, numbered, numbers, strict=True
        )
        for copy in own
    ]


def _copies(row: Row, quantity: Column | None, validator: CellValidator) -> int:
    if quantity is None or (cell := row.at(quantity)).is_blank:
        return 1
    copies = times(cell)
    if copies is None or copies > MOST_CARDS:
        copies = validator.whole(cell, "the number of copies", 0, MOST_CARDS)
    return 1 if copies is None else copies


def _content(row: Row) -> list[tuple[str, str]]:
    table = row.table
    filled = (column for column in table.columns if row.at(column).text and not column.is_beside)
    return sorted((normalised(table.first_heading(each)), row.at(each).text) for each in filled)


def _identity(card_id: str, entry: CardRow) -> str:
    """Enters the card's code, so its spelling is fixed for as long as CG1 is."""
    if known_as := card_id or entry.name:
        return unicodedata.normalize("NFC", known_as).casefold()
    return short_hash(canonical(_content(entry.row)), 16)


def _copy_numbers(
    entries: Sequence[CardRow], identities: list[str], copies: list[int], earlier: EarlierCopies
) -> list[list[int]]:
    """Rows that share a name keep the numbers that they had, and new rows take free ones."""
    sharing: dict[str, list[int]] = {}
    for index, identity in enumerate(identities):
        sharing.setdefault(identity, []).append(index)
    numbers: list[list[int]] = [[] for _ in entries]
    for identity, indexes in sharing.items():
        if indexes[1:]:  # Their order must not be the sheet's, which sorting changes.
            indexes.sort(key=lambda n: (canonical(entries[n].play), _content(entries[n].row)))
        rows = {index: entries[index].row for index in indexes if copies[index]}
        for index, own in _earlier_numbers(rows, earlier.rows.get(identity, ()), earlier).items():
            numbers[index] = own[: copies[index]]
        taken = {number for index in indexes for number in numbers[index]}
        free = (number for number in count(1) if number not in taken)
        for index in indexes:
            numbers[index] += islice(free, copies[index] - len(numbers[index]))
    return numbers


def _earlier_numbers(
    rows: Mapping[int, Row],
    old: Sequence[tuple[tuple[str, ...], list[int]]],
    earlier: EarlierCopies,
) -> dict[int, list[int]]:
    """Pairs today's rows with the old: by all their cells, then by their play, then in turn."""
    if not old:
        return {}
    if len(rows) == 1 == len(old):
        return dict.fromkeys(rows, old[0][1])
    cells = {n: [row.at(column).text for column in earlier.columns] for n, row in rows.items()}
    found: dict[int, list[int]] = {}
    for compared in (range(len(earlier.columns)), earlier.played, ()):
        waiting: dict[tuple[str, ...], list[tuple[tuple[str, ...], list[int]]]] = {}
        for each in sorted(old, key=lambda each: each[1], reverse=True):
            waiting.setdefault(tuple(each[0][n] for n in compared), []).append(each)
        for index in (index for index in rows if index not in found):
            if alike := waiting.get(tuple(cells[index][n] for n in compared)):
                found[index] = alike.pop()[1]
        old = [each for alike in waiting.values() for each in alike]
    return found
