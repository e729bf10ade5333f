"""Scoring that looks for what no card has, as after a type is renamed on the cards alone."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from itertools import islice

from cardgen.decks.conditions import absent_text_warning
from cardgen.decks.model import Deck
from cardgen.games.sheet_scored.switched_off import SwitchedOffSheets
from cardgen.games.sheet_scored.unplayed_columns import not_a_play_column
from cardgen.names import listed, normalised, quoted
from cardgen.problems import Problem, ProblemError, warning
from cardgen.sandbox.environment import MOST_STEPS
from cardgen.sandbox.formula import PLAIN_FUNCTIONS, Part
from cardgen.sandbox.hands import HandFormula
from cardgen.sandbox.sought_texts import Pointer
from cardgen.sandbox.values import RowView, folded
from cardgen.sheets.cells import Cell, place_of
from cardgen.sheets.table import Row, Table

_MOST_NAMED = 10


def dead_line_problems(
    line: HandFormula,
    cell: Cell,
    played: Table,
    decks: Sequence[Deck],
    switched_off: SwitchedOffSheets,
) -> Iterator[Problem]:
    """`cell` holds the formula, and `played` has a row for each card, as scoring sees it."""
    formula = line.formula
    unprinted = [row for deck in decks for row in _unprinted_rows(deck)]
    names = set(map(folded, (*(deck.name for deck in decks), *switched_off.names)))
    for absent in formula.absent_texts(played):
        found = absent_text_warning(played, absent.column, absent.text, cell)
        is_an_empty_deck = normalised(absent.column) == "deck" and folded(absent.text) in names
        if unplayed := next((deck for deck in decks if absent.is_in(deck.rows)), None):
            yield not_a_play_column(unplayed, absent)
        elif is_an_empty_deck or absent.is_in(unprinted) or switched_off.have(absent):
            yield replace(found, hint=f"only cards that do not print have that; {found.hint}")
        else:
            hint = f"if such cards are still to come, add one with 0 copies. If not, {found.hint}"
            yield replace(found, severity="error", hint=hint)
    typed = {folded(each.text) for each in formula.sought_texts()}
    for pointer in line.pointers():
        if pointer.column in played and pointer.sought_in in played:
            yield from _pointing_at_nothing(pointer, typed, played, decks)
    yield from _never_alike(line, cell, played)


def _never_alike(line: HandFormula, cell: Cell, played: Table) -> Iterator[Problem]:
    """In count(Kind == Wants), both are the counted card's, and `card.` was probably forgotten."""
    conditions = (each for part in line.formula.with_parts() for each in part.conditions)
    for condition in conditions if line.is_per_card else ():
        columns = condition.columns_compared_together(played)
        if not (columns and condition.is_about_one_card):
            continue
        test = Part(condition, PLAIN_FUNCTIONS)
        line.sandbox.steps_left = MOST_STEPS
        # Whatever else is wrong is reported when the line is tried.
        with suppress(ProblemError, ArithmeticError, TypeError, ValueError):
            filled = (row for row in played.rows if not all(row[each].is_blank for each in columns))
            if not any(test.holds_for(RowView(row, []), played) for row in filled):
                message = f"this compares each card's own {listed(columns)}, and counts no card"
                hint = "put card. before the column that belongs to the card being scored"
                yield warning(message, cell.place, hint)


def _unprinted_rows(deck: Deck) -> list[Row]:
    """Returns those of the cards that have no copies, or that were left out by name."""
    assert deck.table
    named = deck.reading.skipped_by_name.values() if deck.reading else ()
    grid = deck.table.sheet.grid
    left_out = (Row(deck.table, number, grid[number]) for rows in named for number in rows)
    return [*deck.unprinted_rows, *left_out]


def _pointing_at_nothing(
    pointer: Pointer, typed: set[object], played: Table, decks: Sequence[Deck]
) -> Iterator[Problem]:
    """Such a cell may be meant to match nothing, so it only warns. `typed` are in the formula."""
    known = typed | {folded(each.text) for each in played.filled(played.column(pointer.sought_in))}
    rows = (row for deck in decks for row in deck.rows if pointer.column in row.table)
    lost: dict[str, list[Cell]] = {}
    for cell in (row[pointer.column] for row in dict.fromkeys(rows)):
        text = cell.original or cell.text
        is_a_word = isinstance(cell.value, str) and any(map(str.isalpha, text))
        if is_a_word and folded(text) not in known:
            lost.setdefault(text, []).append(cell)
    for text, cells in islice(lost.items(), _MOST_NAMED):
        found = absent_text_warning(played, pointer.sought_in, text, cells[0])
        message = f"{found.message}, which scoring looks for under {quoted(pointer.column)}"
        place = place_of(each for each in cells if each.origin == cells[0].origin)
        yield replace(found, message=message, place=place)
