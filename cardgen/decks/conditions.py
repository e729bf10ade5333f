"""A condition that a designer types in one cell, about a table's rows or about one of them."""

from collections.abc import Mapping, Sequence
from functools import cached_property
from typing import Any

from jinja2 import Undefined

from cardgen.names import nearest, quoted, suggestion
from cardgen.problems import NOWHERE, Problem, ProblemError, warning
from cardgen.sandbox.blanks import telling_blanks
from cardgen.sandbox.environment import MOST_STEPS, FormulaSandbox, Sandbox
from cardgen.sandbox.figures import Figures
from cardgen.sandbox.formula import EXAMPLE, PLAIN_FUNCTIONS, Formula, as_typed, compiled
from cardgen.sandbox.sought_texts import Use
from cardgen.sandbox.values import NotANumberError, RowView
from cardgen.sheets.cells import Cell
from cardgen.sheets.table import Row, Table

_STEPS_PER_CARD = 500


def formula_in(cell: Cell) -> str:
    if cell.is_blank:
        raise ProblemError("this rule can't be worked out: it is blank", cell.place, "fill it in")
    if cell.formula or not isinstance(cell.require_value().value, str):
        hint = f"type it without a leading =; {EXAMPLE}"
        raise ProblemError("this rule can't be worked out: it is not text", cell.place, hint)
    return as_typed(cell.text)


def absent_text_warning(table: Table, heading: str, text: str, cell: Cell) -> Problem:
    column = table.column(heading)
    hint = suggestion(text, table.texts(column))
    if text[0] in "<>":
        hint = f"write it without quotes, as in {heading} {text}"
    return warning(f"no card's {column.name} is {quoted(text)}", cell.place, hint)


def blank_cell_warnings(
    formula: Formula, rows: Sequence[Row], cell: Cell, sandbox: Sandbox
) -> list[Problem]:
    """Returns a warning if it matters whether a condition takes a blank for 0 or passes it over."""
    first = next(telling_blanks(formula, rows, sandbox), None)
    return [blank_cell_warning(*first, cell)] if first else []


def blank_cell_warning(column: str, row: Row, is_counted: bool, cell: Cell) -> Problem:
    card = next((each.text for each in row if isinstance(each.value, str)), "")
    how = "takes that for 0, and counts it" if is_counted else "passes it over"
    message = f"{quoted(card) if row.number else 'a card'} has no {column}, so this {how}"
    name = column.replace(" ", "_")
    hint = f'to take a blank for 0, write ({name} or 0); to pass it over, add: and {name} != ""'
    return warning(message, cell.place, hint)


class Condition:
    def __init__(
        self, cell: Cell, table: Table, cards: Sequence[Row], settings: Mapping[str, Any]
    ) -> None:
        """`cards` has a row for each copy, and is what its functions count."""
        self.cell, self.source = cell, formula_in(cell)
        self._table, self._sandbox = table, FormulaSandbox()
        self.read: list[Cell] = []
        """The cells that it read when it was last tried."""
        self.figures = Figures(cards, self.read, self._sandbox.spend)
        functions = PLAIN_FUNCTIONS | self.figures.functions()
        try:
            self._formula = compiled(self.source, self._sandbox, functions)
        except ProblemError as error:
            raise self._mistake(str(error), error.problem.hint) from None
        self._names = {"settings": settings, "cards": self.figures.cards, **functions}
        self.columns = self._formula.columns(table)
        named = {name for part in self._formula.with_parts() for name in part.names}
        self.is_about_each_card = bool(self.columns) or "card" in named
        for name in sorted(n for n in named - {"card", *self._names} if not table.knows(n)):
            raise self._mistake(
                f"the {table.origin.sheet} sheet has no column {quoted(name)}",
                "put text in quotes. For a column, "
                + suggestion(name, (column.name.replace(" ", "_") for column in table.columns)),
            )
        self._on_blanks = blank_cell_warnings(self._formula, table.rows, cell, self._sandbox)
        self._sandbox.steps_left = MOST_STEPS + _STEPS_PER_CARD * len(cards)

    def warnings(self) -> list[Problem]:
        """Returns those that have come up so far."""
        table = self._table
        # A rule may well bar a value that no card has, so only a likely typo is named.
        typos = [
            (heading, text)
            for heading, text, use, _ in self._formula.absent_texts(table)
            if use is Use.COMPARED and nearest(text, table.texts(table.column(heading)), 0.65)
        ]
        absent = dict.fromkeys([*self.figures.unknown, *typos])
        return [
            *self._on_blanks,
            *(absent_text_warning(table, *each, self.cell) for each in absent),
        ]

    def holds(self) -> bool:
        return self._value(self._names)

    def holds_for(self, row: Row) -> bool:
        self.read.clear()
        try:
            view = RowView(row, self.read)
            values = {column: view[column] for column in self.columns}
            return self._value({**self._names, **values, "card": view})
        except ProblemError as error:
            if error.problem.place != self.cell.place:
                raise
            hint = f"{error.problem.hint}; it was tried on row {row.number}"
            raise ProblemError(str(error), self.cell.place, hint) from None

    def _mistake(self, cause: str, hint: str) -> ProblemError:
        return ProblemError(f"this rule can't be worked out: {cause}", self.cell.place, hint)

    def _value(self, names: dict[str, Any]) -> bool:
        try:
            result = self._formula.value(names)
            if isinstance(result, Undefined):
                str(result)
        except NotANumberError as error:
            # Text in a column of numbers is that cell's fault, and elsewhere the rule's.
            if error.cell.column not in self._columns_with_numbers:
                raise self._mistake("it mixes text and numbers", EXAMPLE) from None
            raise ProblemError(f"a rule {error}", error.cell.place, error.problem.hint) from None
        except ProblemError as error:
            if error.problem.place != NOWHERE:
                raise
            raise self._mistake(str(error), error.problem.hint) from None
        except TypeError:
            if stray := "card" in names and names["card"].stray_text():
                raise ProblemError(
                    f"a rule {stray}", stray.cell.place, stray.problem.hint
                ) from None
            raise self._mistake("it mixes text and numbers", EXAMPLE) from None
        # A designer's expression can fail in any way that Python can.
        except Exception as error:
            raise self._mistake(str(error), EXAMPLE) from None
        if not isinstance(result, bool):
            raise self._mistake(
                "its answer is not yes or no",
                'each part needs a comparison, as in: Cost > 0, or: Faction in ["Red", "Green"]',
            )
        return result

    @cached_property
    def _columns_with_numbers(self) -> set[int]:
        return {cell.column for row in self._table.rows for cell in row if cell.number is not None}
