"""The Checks sheet: the designer's own rules, each an expression over a card or a deck."""

from collections.abc import Callable, Mapping, Sequence
from functools import cached_property
from typing import Any

from jinja2 import Undefined

from cardgen.decks.model import Deck, GameData
from cardgen.decks.settings import DeckSettings
from cardgen.decks.validator import CellValidator
from cardgen.names import listed, nearest, normalised, quoted, suggestion
from cardgen.problems import NOWHERE, Kind, Place, Problem, ProblemError, errors, warning
from cardgen.sandbox.blanks import telling_blanks
from cardgen.sandbox.environment import MOST_STEPS, FormulaSandbox, Sandbox
from cardgen.sandbox.figures import Figures
from cardgen.sandbox.formula import EXAMPLE, PLAIN_FUNCTIONS, Formula, as_typed, compiled
from cardgen.sandbox.values import NotANumberError, RowView
from cardgen.sheets.cells import Cell, column_letters, place_of
from cardgen.sheets.table import Row, Table

HAND = "hand"
"""As a rule's deck, it makes that a rule of play."""
_STEPS_PER_CARD = 500


def formula_in(cell: Cell) -> str:
    if cell.is_blank:
        raise ProblemError("this rule can't be worked out: it is blank", cell.place, "fill it in")
    if cell.formula or not isinstance(cell.require_value().value, str):
        hint = f"type it without a leading =; {EXAMPLE}"
        raise ProblemError("this rule can't be worked out: it is not text", cell.place, hint)
    return as_typed(cell.text)


def unknown_value_warnings(
    unknown: Mapping[tuple[str, str], list[str]], cell: Cell
) -> list[Problem]:
    problems = []
    for (column, value), texts in unknown.items():
        near = nearest(value, texts, 0.5)
        hint = f'did you mean "{near}"?' if near else suggestion(value, texts)
        hint = f"write it without quotes, as in {column} {value}" if value[0] in "<>" else hint
        problems.append(warning(f"no card's {column} is {quoted(value)}", cell.place, hint))
    return problems


def blank_cell_warnings(
    formula: Formula, rows: Sequence[Row], cell: Cell, sandbox: Sandbox
) -> list[Problem]:
    """Returns a warning if it matters whether a condition takes a blank for 0 or passes it over."""
    for column, row, is_counted in telling_blanks(formula, rows, sandbox):
        card = next((each.text for each in row if isinstance(each.value, str)), "")
        how = "takes that for 0, and counts it" if is_counted else "passes it over"
        message = f"{quoted(card) if row.number else 'a card'} has no {column}, so this {how}"
        name = column.replace(" ", "_")
        hint = f'to take a blank for 0, write ({name} or 0); to pass it over, add: and {name} != ""'
        return [warning(message, cell.place, hint)]
    return []


def apply_checks(
    checks: Table, game: GameData, decks_called: Callable[[str], Sequence[DeckSettings]]
) -> None:
    sandbox = FormulaSandbox()
    for row in checks.rows:
        named = decks_called(row["Deck"].text)
        if not named and not (
            normalised(row["Deck"].text) == HAND and "Scoring" in game.own_sheets
        ):
            CellValidator(game.problems).choice(row["Deck"], "this rule's deck", game.deck_names)
        for deck in (game.decks[spec.name] for spec in named if spec.name in game.decks):
            with CellValidator(deck.problems).collecting_errors():
                _Rule(row, deck, sandbox, game.settings).apply()


class _Rule:
    def __init__(
        self, row: Row, deck: Deck, sandbox: FormulaSandbox, settings: dict[str, Any]
    ) -> None:
        self.deck, self.sandbox, self.settings = deck, sandbox, settings
        self.read: list[Cell] = []
        self.cell, validator = row["Rule"], CellValidator(deck.problems)
        self.source = formula_in(self.cell)
        self.message = row["Message"].require_value().text or f"breaks the rule {self.source}"
        severity = row["Severity"]
        chosen = severity.is_blank or validator.choice(severity, "Severity", ("error", "warning"))
        self.is_warning = chosen == "warning"

    def mistake(self, cause: str, hint: str) -> ProblemError:
        return ProblemError(f"this rule can't be worked out: {cause}", self.cell.place, hint)

    def apply(self) -> None:
        table, cards = self.deck.table, self.deck.cards
        if table is None:
            if not self.deck.problems:
                raise self.mistake(f"{self.deck.name} has no sheet", "name a deck of cards")
            return
        figures = Figures([card.row for card in cards if card.row], self.read, self.sandbox.spend)
        functions = PLAIN_FUNCTIONS | figures.functions()
        try:
            expression = compiled(self.source, self.sandbox, functions)
        except ProblemError as error:
            raise self.mistake(str(error), error.problem.hint) from None
        whole = {"settings": self.settings, "cards": figures.cards, **functions}
        columns = set(expression.columns(table))
        named = {name for part in expression.with_parts() for name in part.names}
        for name in sorted(n for n in named - {"card", *whole} if not table.knows(n)):
            raise self.mistake(
                f"the {table.origin.sheet} sheet has no column {quoted(name)}",
                "put text in quotes. For a column, "
                + suggestion(name, (column.name.replace(" ", "_") for column in table.columns)),
            )
        self.deck.problems += blank_cell_warnings(expression, table.rows, self.cell, self.sandbox)
        self.sandbox.steps_left = MOST_STEPS + _STEPS_PER_CARD * len(cards)
        if not columns and "card" not in named:
            if not self.holds(expression, whole):
                place = _spans(self.read + figures.read) or table.origin
                self.fail(self.message, place, figures.findings)
            self.note_unknown(figures.unknown | expression.near_misses(table))
            return
        faulty = {
            cell
            for problem in errors(self.deck.problems)
            if problem.place.sheet == table.origin.sheet and problem.kind is not Kind.BROKEN_CHECK
            for cell in problem.place.cells
        }
        for row, card in {card.row: card for card in cards if card.row}.items():
            if faulty.isdisjoint(row[name].address for name in columns):
                self.try_on(row, card.name, sorted(columns), expression, whole)
        self.note_unknown(figures.unknown | expression.near_misses(table))

    def note_unknown(self, unknown: Mapping[tuple[str, str], list[str]]) -> None:
        self.deck.problems += unknown_value_warnings(unknown, self.cell)

    def try_on(
        self,
        row: Row,
        name: str,
        columns: list[str],
        expression: Formula,
        whole: dict[str, Any],
    ) -> None:
        self.read.clear()
        try:
            view = RowView(row, self.read)
            values = {column: view[column] for column in columns}
            if not self.holds(expression, {**whole, **values, "card": view}):
                own = sorted((c for c in self.read if c.row == row.number), key=lambda c: c.column)
                found = [f"{column} is {str(value) or 'blank'}" for column, value in values.items()]
                message = f"{name}: {self.message}" if name else self.message
                self.fail(message, place_of(own) if own else row.place, found)
        except ProblemError as error:
            if error.problem.place == self.cell.place:
                hint = f"{error.problem.hint}; it was tried on row {row.number}"
                raise ProblemError(str(error), self.cell.place, hint) from None
            self.deck.problems.append(error.problem)

    def holds(self, expression: Formula, names: dict[str, Any]) -> bool:
        try:
            result = expression.value(names)
            if isinstance(result, Undefined):
                str(result)
        except NotANumberError as error:
            # Text in a column of numbers is that cell's fault, and elsewhere the rule's.
            if error.cell.column not in self.columns_with_numbers:
                raise self.mistake("it mixes text and numbers", EXAMPLE) from None
            raise ProblemError(f"a rule {error}", error.cell.place, error.problem.hint) from None
        except ProblemError as error:
            if error.problem.place != NOWHERE:
                raise
            raise self.mistake(str(error), error.problem.hint) from None
        except TypeError:
            if stray := "card" in names and names["card"].stray_text():
                raise ProblemError(
                    f"a rule {stray}", stray.cell.place, stray.problem.hint
                ) from None
            raise self.mistake("it mixes text and numbers", EXAMPLE) from None
        # A designer's expression can fail in any way that Python can.
        except Exception as error:
            raise self.mistake(str(error), EXAMPLE) from None
        if not isinstance(result, bool):
            raise self.mistake(
                "its answer is not yes or no",
                'each part needs a comparison, as in: Cost > 0, or: Faction in ["Red", "Green"]',
            )
        return result

    @cached_property
    def columns_with_numbers(self) -> set[int]:
        rows = self.deck.table.rows if self.deck.table else []
        return {cell.column for row in rows for cell in row if cell.number is not None}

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
