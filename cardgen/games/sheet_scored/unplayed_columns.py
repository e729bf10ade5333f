"""Columns that scoring reads on one deck and misses on another, as after a card changes decks."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from functools import partial
from typing import NamedTuple

from cardgen.decks.model import Deck
from cardgen.decks.settings import DeckSetting
from cardgen.names import normalised, quoted
from cardgen.problems import Problem, ProblemError
from cardgen.sandbox.hands import Hand, HandFormula
from cardgen.sandbox.sought_texts import Sought
from cardgen.sheets.cells import Cell
from cardgen.sheets.table import Column, Row

_MOST_VALUES, _MOST_HANDS = 20, 40


class TriedFormula(NamedTuple):
    formula: HandFormula
    is_rule: bool
    words: set[str]
    """Those that could be headings, normalised."""


def unplayed_columns(
    deck: Deck, played: Mapping[Row, Row], formulas: Sequence[TriedFormula], hands: Sequence[Hand]
) -> Iterator[Problem]:
    """`played` has each row of the deck's cards as scoring sees it."""
    assert deck.table
    for column in (each for each in deck.table.columns if each not in deck.play_columns):
        readers = [each for each in formulas if normalised(column.name) in each.words]
        if not readers or column.is_beside:
            continue
        rows = {row.at(column).text: row for row in played if not row.at(column).is_blank}
        for row in list(rows.values())[:_MOST_VALUES]:
            if _would_count(played[row], column, row.at(column), readers, hands):
                yield _not_played(deck, column, row.at(column))
                break


def _would_count(
    card: Row, column: Column, cell: Cell, formulas: Sequence[TriedFormula], hands: Sequence[Hand]
) -> bool:
    """Returns whether some hand would come out otherwise, if the card's code held this cell."""
    if column.name not in card.table or not card[column.name].is_blank:
        return False
    fuller = Row(card.table, 0, {**card.cells, card.table.column(column.name).number: cell})
    for others in ([], *hands[-_MOST_HANDS:]):
        for formula, is_rule, _ in formulas:
            outcome = formula.holds if is_rule else partial(formula.total, rivals=[others])
            # What can't be worked out is reported once the column is played.
            with suppress(ProblemError):
                if outcome([card, *others]) != outcome([fuller, *others]):
                    return True
    return False


def not_a_play_column(deck: Deck, sought: Sought) -> Problem:
    """A formula looks for a text that only this deck has, in a column that it does not play."""
    assert deck.table
    column = deck.table.column(sought.column)
    row = next(row for row in deck.rows if sought.matches(row))
    return _not_played(deck, column, row.at(column))


def _not_played(deck: Deck, column: Column, cell: Cell) -> Problem:
    fixes = deck.settings.adding("Score it", DeckSetting.PLAY_COLUMNS, [column.name])
    return Problem(
        f"scoring reads {column.name}, but would pass over {quoted(cell.text)} on this card",
        cell.place,
        f"add {column.name} to the Play Columns of {deck.name}; or, if it is not meant to "
        "score there, give it another heading",
        fixes=tuple(fixes),
    )
