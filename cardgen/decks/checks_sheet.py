"""The Checks sheet: the designer's own rules, each an expression over a card or a deck."""

from collections.abc import Callable, Sequence
from typing import Any

from cardgen.decks.conditions import Condition, formula_in
from cardgen.decks.model import Deck, GameData
from cardgen.decks.settings import DeckSettings
from cardgen.decks.validator import CellValidator
from cardgen.names import listed, normalised
from cardgen.problems import Kind, Place, Problem, ProblemError, errors
from cardgen.sandbox.values import RowView
from cardgen.sheets.cells import Cell, column_letters, place_of
from cardgen.sheets.table import Row, Table

_MOST_RULES = 500
HAND = "hand"
"""As a rule's deck, it makes that a rule of play."""


def apply_checks(
    checks: Table, game: GameData, decks_called: Callable[[str], Sequence[DeckSettings]]
) -> None:
    if len(checks.rows) > _MOST_RULES:
        message = f"there are {len(checks.rows):,} rules, and the limit is {_MOST_RULES}"
        game.problems.append(Problem(message, checks.origin, "join some of them with and"))
        return
    for row in checks.rows:
        named = decks_called(row["Deck"].text)
        if not named and not (
            normalised(row["Deck"].text) == HAND and "Scoring" in game.own_sheets
        ):
            CellValidator(game.problems).choice(row["Deck"], "this rule's deck", game.deck_names)
        for deck in (game.decks[spec.name] for spec in named if spec.name in game.decks):
            with CellValidator(deck.problems).collecting_errors():
                _Rule(row, deck).apply(game.settings)


class _Rule:
    def __init__(self, row: Row, deck: Deck) -> None:
        self.deck, self.cell = deck, row["Rule"]
        self.source = formula_in(self.cell)
        self.message = row["Message"].require_value().text or f"breaks the rule {self.source}"
        severity, validator = row["Severity"], CellValidator(deck.problems)
        chosen = severity.is_blank or validator.choice(severity, "Severity", ("error", "warning"))
        self.is_warning = chosen == "warning"

    def apply(self, settings: dict[str, Any]) -> None:
        deck, table = self.deck, self.deck.table
        if table is None:
            if not deck.problems:
                message = f"this rule can't be worked out: {deck.name} has no sheet"
                raise ProblemError(message, self.cell.place, "name a deck of cards")
            return
        # A deck that an error has stopped has no cards to count.
        if not deck.parts:
            return
        condition = Condition(self.cell, table, deck.rows, settings)
        if condition.is_about_each_card:
            self.try_on_cards(condition, table)
        elif not condition.holds():
            place = _spans(condition.read + condition.figures.read) or table.origin
            message = f"{deck.name}: {self.message}" if deck.settings.pool else self.message
            self.fail(message, place, condition.figures.findings)
        deck.problems += condition.warnings()

    def try_on_cards(self, condition: Condition, table: Table) -> None:
        faulty = {
            cell
            for problem in errors(self.deck.problems)
            if problem.place.sheet == table.origin.sheet and problem.kind is not Kind.BROKEN_CHECK
            for cell in problem.place.cells
        }
        for row, card in {card.row: card for card in self.deck.cards if card.row}.items():
            if faulty.isdisjoint(row[name].address for name in condition.columns):
                self.try_on(row, card.name, condition)

    def try_on(self, row: Row, name: str, condition: Condition) -> None:
        try:
            if condition.holds_for(row):
                return
        except ProblemError as error:
            if error.problem.place == self.cell.place:
                raise
            self.deck.problems.append(error.problem)
            return
        own = sorted((c for c in condition.read if c.row == row.number), key=lambda c: c.column)
        view = RowView(row, [])
        found = [f"{column} is {str(view[column]) or 'blank'}" for column in condition.columns]
        message = f"{name}: {self.message}" if name else self.message
        self.fail(message, place_of(own) if own else row.place, found)

    def fail(self, message: str, place: Place, found: list[str]) -> None:
        hint = f"the rule in {self.cell.origin.sheet}!{self.cell.address} is {self.source}"
        hint += f", and {listed(found[:6])}" if found else ""
        self.deck.problems.append(
            Problem(
                message,
                place,
                hint,
                "warning" if self.is_warning else "error",
                kind=Kind.BROKEN_CHECK,
            )
        )


def _spans(cells: list[Cell]) -> Place | None:
    """Whole columns as ranges, such as C2:C40."""
    rows: dict[int, list[int]] = {}
    for cell in cells:
        if cell.column:
            rows.setdefault(cell.column, []).append(cell.row)
    spans = (
        ":".join(f"{column_letters(column)}{row}" for row in sorted({min(used), max(used)}))
        for column, used in sorted(rows.items())
    )
    return Place(cells[0].origin.file, cells[0].origin.sheet, tuple(spans)) if rows else None
