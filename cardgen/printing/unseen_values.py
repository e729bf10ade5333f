"""Values that would score, and that a layout reads without showing which one a card has."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace

from cardgen.decks.languages import translations
from cardgen.decks.model import Card, Deck
from cardgen.decks.play_columns import play_key
from cardgen.decks.roles import Role, Roles
from cardgen.names import quoted
from cardgen.printing.drafts import Draft
from cardgen.problems import Problem
from cardgen.sheets.table import Column

_MOST_TRIED = 30
LookOf = Callable[[Draft, Card], str]
"""Returns the look that a card would have in this draft's place."""


def unseen_values(deck: Deck, drafts: Sequence[Draft], look_of: LookOf) -> Iterator[Problem]:
    """A layout may only ask whether a cell is filled, so that a 7 and a 9 print alike."""
    roles = deck.reading.roles if deck.reading else Roles()
    # What these do to a card is settled before its layout runs.
    apart = [*roles.all(Role.NAME, Role.ID, Role.ICON, Role.LAYOUT)]
    if any(draft.reads and "card_color" in draft.reads.variables for draft in drafts):
        apart += roles.all(Role.COLOR)
    for column in (each for each in deck.play_columns if each not in apart):
        samples = _one_for_each_value(drafts, column)[:_MOST_TRIED]
        if pair := _two_that_look_alike(samples, column, look_of):
            yield _problem(*pair, column)


def _two_that_look_alike(
    samples: Sequence[Draft], column: Column, look_of: LookOf
) -> tuple[Card, Card] | None:
    """Tries every value on the first card, and then a suspect on a card that really has it."""
    by_look: dict[str, Draft] = {}
    for sample in samples:
        look = look_of(samples[0], _with_value_of(samples[0].card, sample.card, column))
        earlier = by_look.setdefault(look, sample)
        if earlier is sample:
            continue
        changed = _with_value_of(earlier.card, sample.card, column)
        if look_of(earlier, earlier.card) == look_of(earlier, changed):
            return earlier.card, sample.card
    return None


def _one_for_each_value(drafts: Sequence[Draft], column: Column) -> list[Draft]:
    """Leaves out the cards that print this cell as it stands, or are finished pictures."""
    found: dict[object, Draft] = {}
    for draft in drafts:
        row, reads = draft.card.row, draft.reads
        if not (row and reads) or reads.is_a_picture or column.number in reads.bound:
            continue
        if value := draft.card.play.get(play_key(row.table, column)):
            found.setdefault(value.casefold() if isinstance(value, str) else value, draft)
    return list(found.values())


def _with_value_of(card: Card, other: Card, column: Column) -> Card:
    assert card.row and other.row
    key = play_key(card.row.table, column)
    translated = (c for c, (first, _) in translations(card.row.table).items() if first == column)
    cells = card.row.cells | {each.number: other.row.at(each) for each in (column, *translated)}
    play = {**card.play, key: other.play[key]}
    return replace(card, row=replace(card.row, cells=cells), play=play)


def _problem(card: Card, other: Card, column: Column) -> Problem:
    assert card.row and other.row
    cell = card.row.at(column)
    return Problem(
        f"{card.name or 'a card'} would score {quoted(cell.text)} for its {column.name}, "
        f"but would look the same with {quoted(other.row.at(column).text)}",
        cell.place,
        "put that column on the card, or take it out of Play Columns",
    )
