"""The Checks sheet: the designer's own rules, each an expression over a card or a deck."""

from collections.abc import Callable, Mapping
from functools import cached_property
from typing import Any

from jinja2 import TemplateSyntaxError, Undefined, nodes
from jinja2.parser import Parser

from cardgen.decks.check_functions import DeckFigures
from cardgen.decks.model import Deck, GameData
from cardgen.decks.specs import DeckSpec, specs_called
from cardgen.decks.validator import CellValidator
from cardgen.names import listed, nearest, quoted, suggestion
from cardgen.problems import NOWHERE, Kind, Place, Problem, ProblemError, errors, warning
from cardgen.sandbox.environment import MOST_STEPS, Sandbox
from cardgen.sandbox.values import NotANumberError, RowView, folded
from cardgen.sheets.cells import Cell, column_letters, place_of
from cardgen.sheets.table import Row, Table

_AS_TYPED = str.maketrans({"“": '"', "”": '"', "≤": "<=", "≥": ">=", "≠": "!=", "−": "-", "×": "*"})
_PLAIN_FUNCTIONS: dict[str, Callable[..., Any]] = {"len": lambda text: len(str(text)), "abs": abs}
_STEPS_PER_CARD = 500
_EXAMPLE = 'a rule reads like: Cost <= Attack + Defence, or: fewest("Faction") >= 10'


def apply_checks(checks: Table, game: GameData, specs: Mapping[str, DeckSpec]) -> None:
    sandbox = Sandbox()
    for row in checks.rows:
        named = specs_called(row["Deck"].text, specs)
        if not named:
            CellValidator(game.problems).choice(row["Deck"], "this rule's deck", list(specs))
        for deck in (game.decks[spec.name] for spec in named if spec.name in game.decks):
            with CellValidator(deck.problems).collecting_errors():
                _Rule(row, deck, sandbox, game.settings).apply()


class _Rule:
    def __init__(self, row: Row, deck: Deck, sandbox: Sandbox, settings: dict[str, Any]) -> None:
        self.deck, self.sandbox, self.settings = deck, sandbox, settings
        self.read: list[Cell] = []
        self.cell, validator = row["Rule"], CellValidator(deck.problems)
        if self.cell.formula or not isinstance(self.cell.require_value().value, str):
            raise self.mistake("it is not text", f"type it without a leading =; {_EXAMPLE}")
        self.source = self.cell.text.translate(_AS_TYPED).replace("<>", "!=")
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
        figures = DeckFigures(cards, self.read, self.sandbox.spend)
        functions = _PLAIN_FUNCTIONS | figures.functions()
        expression, names = self.compile(functions)
        whole = {"settings": self.settings, "cards": figures.cards, **functions}
        columns = {name for name in names if table.knows(name) and name not in ("card", "cards")}
        for name in sorted(names - columns - {"card", *whole}):
            raise self.mistake(
                f"the {table.origin.sheet} sheet has no column {quoted(name)}",
                "put text in quotes. For a column, "
                + suggestion(name, (column.name.replace(" ", "_") for column in table.columns)),
            )
        self.sandbox.steps_left = MOST_STEPS + _STEPS_PER_CARD * len(cards)
        if not columns and "card" not in names:
            if not self.holds(expression, whole):
                place = _spans(self.read + figures.read) or table.origin
                self.fail(self.message, place, figures.findings)
            self.note_unknown(figures.unknown)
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
        self.note_unknown(figures.unknown | self.near_misses(table))

    def near_misses(self, table: Table) -> dict[tuple[str, str], list[str]]:
        """Text that the rule compares a column with, and that is nearly one of its values."""
        found = {}
        for compared in self.tree.find_all(nodes.Compare):
            if isinstance(compared.expr, nodes.Name) and compared.expr.name in table:
                column = table.column(compared.expr.name)
                texts = list(dict.fromkeys(cell.text for cell in table.filled(column)))
                # A list of what is allowed may well hold more than the deck uses.
                typed = [o.expr for o in compared.ops if o.op in ("eq", "ne")]
                barred = (o.expr for o in compared.ops if o.op == "notin")
                typed += [each for items in barred for each in items.find_all(nodes.Const)]
                for value in (each.value for each in typed if isinstance(each, nodes.Const)):
                    is_absent = isinstance(value, str) and folded(value) not in map(folded, texts)
                    if is_absent and nearest(value, texts, 0.65):
                        found[column.name, value] = texts
        return found

    def note_unknown(self, unknown: Mapping[tuple[str, str], list[str]]) -> None:
        for (column, value), texts in unknown.items():
            near = nearest(value, texts, 0.5)
            hint = f'did you mean "{near}"?' if near else suggestion(value, texts)
            message = f"no card's {column} is {quoted(value)}"
            self.deck.problems.append(warning(message, self.cell.place, hint))

    def try_on(
        self,
        row: Row,
        name: str,
        columns: list[str],
        expression: Callable[..., Any],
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

    def compile(self, functions: Mapping[str, object]) -> tuple[Callable[..., Any], set[str]]:
        """The expression, and the names in it other than the functions that it calls."""
        try:
            expression = self.sandbox.compile_expression(self.source, undefined_to_none=False)
            self.tree = tree = nodes.Output(
                [Parser(self.sandbox, self.source, state="variable").parse_expression()]
            )
        except (TemplateSyntaxError, RecursionError, SyntaxError, ValueError):
            hint = f"compare with ==, join with lower-case and, or; {_EXAMPLE}"
            raise self.mistake("it is not written as a rule", hint) from None
        called = [c.node for c in tree.find_all(nodes.Call) if isinstance(c.node, nodes.Name)]
        for function in called:
            if function.name not in functions:
                hint = suggestion(function.name, functions)
                raise self.mistake(f"there is no function {function.name}", hint)
        uncalled = [n for n in tree.find_all(nodes.Name) if not any(n is call for call in called)]
        return expression, {name.name for name in uncalled}

    def holds(self, expression: Callable[..., Any], names: dict[str, Any]) -> bool:
        try:
            result = expression(**names)
            if isinstance(result, Undefined):
                str(result)
        except NotANumberError as error:
            # Text in a column of numbers is that cell's fault, and elsewhere the rule's.
            if error.cell.column not in self.columns_with_numbers:
                raise self.mistake("it mixes text and numbers", _EXAMPLE) from None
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
            raise self.mistake("it mixes text and numbers", _EXAMPLE) from None
        # A designer's expression can fail in any way that Python can.
        except Exception as error:
            raise self.mistake(str(error), _EXAMPLE) from None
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
