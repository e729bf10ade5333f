"""Trying each scoring line and each rule of a hand on single cards and on random hands."""

import random
from collections.abc import Iterator, Sequence
from itertools import islice

from cardgen.decks.conditions import blank_cell_warning, blank_cell_warnings, formula_in
from cardgen.decks.model import Deck
from cardgen.decks.validator import CellValidator
from cardgen.decks.workbook_reader import WorkbookReader
from cardgen.games.sheet_scored.dead_lines import dead_line_problems
from cardgen.games.sheet_scored.renamed_columns import left_behind
from cardgen.games.sheet_scored.scorer import (
    HandRule,
    Line,
    ScoringSheet,
)
from cardgen.games.sheet_scored.switched_off import SwitchedOffSheets
from cardgen.games.sheet_scored.unplayed_columns import TriedFormula, unplayed_columns
from cardgen.names import listed, normalised, short_list
from cardgen.problems import Problem, ProblemError, has_errors, warning
from cardgen.sandbox.hands import DivisionByZeroError, Hand, HandFormula
from cardgen.sheets.cells import Cell
from cardgen.sheets.table import Row

_SAMPLES = 60
_LARGEST_SAMPLE = 14
_MOST_ALONE = 300


class Trial:
    def __init__(
        self, reader: WorkbookReader, decks: Sequence[Deck], scoring: ScoringSheet
    ) -> None:
        self._game, self._table = reader.game, scoring.table()
        self._switched_off = SwitchedOffSheets(reader)
        self._binding_rules: list[HandFormula] = []
        """Those that make a hand illegal, and do not only warn."""
        self._tried: list[TriedFormula] = []
        self._names: dict[Row, str] = {}
        self._played: dict[str, dict[Row, Row]] = {deck.name: {} for deck in decks}
        """For each deck, the rows of its sheet as scoring sees them."""
        for deck in decks:
            for card in deck.cards:
                played = scoring.row(self._table, deck.key, card.play)
                self._names[played] = card.name or card.label
                if card.row:
                    self._played[deck.name][card.row] = played
        self._table.rows = cards = list(self._names)
        self._decks = decks
        rng, sizes = random.Random(1), range(1, min(len(cards), _LARGEST_SAMPLE) + 1)
        self._hands: list[Hand] = [[c] for c in rng.sample(cards, min(len(cards), _MOST_ALONE))]
        self._hands += [rng.sample(cards, rng.choice(sizes)) for _ in range(_SAMPLES * bool(cards))]

    @property
    def printed_words(self) -> set[str]:
        """Those of the lines' formulas, normalised."""
        return {word for each in self._tried if not each.is_rule for word in each.words}

    def missed_columns(self) -> Iterator[Problem]:
        for deck in self._decks:
            yield from unplayed_columns(deck, self._played[deck.name], self._tried, self._hands)
        yield from left_behind(self._decks, {word for each in self._tried for word in each.words})

    def rule(self, row: Row, validator: CellValidator) -> HandRule:
        text, severity = formula_in(row["Rule"]), row["Severity"]
        formula = self._compiled(row["Rule"], text, "", is_rule=True)
        for hand in self._hands:
            try:
                formula.holds(hand)
            except ProblemError as error:
                raise self._mistake(row["Rule"], error, hand) from None
        chosen = severity.is_blank or validator.choice(severity, "Severity", ("error", "warning"))
        if chosen != "warning":
            self._binding_rules.append(formula)
        message = row["Message"].require_value().text or f"A hand must have {text}"
        return HandRule(text, message, chosen == "warning")

    def line(self, row: Row, validator: CellValidator) -> Line:
        cell, for_each = row["Points"], validator.text(row["For Each"], "For Each", False)
        text = formula_in(cell) if cell.number is None else str(cell.number)
        if (
            for_each
            and normalised(for_each) not in ("card", "cards")
            and for_each not in self._table
        ):
            names = ["card", *(column.name for column in self._table.columns)]
            hint = self._not_in_play(for_each) or f"leave it blank, or use {listed(names, 'or')}"
            raise ProblemError(f'"{for_each}" is not a play column', row["For Each"].place, hint)
        formula = self._compiled(cell, text, for_each)
        for number, hand in enumerate(self._hands):
            try:
                formula.total(hand, [self._hands[number - 1]])
            except ProblemError as error:
                if not isinstance(error, DivisionByZeroError) or self._is_legal(hand):
                    raise self._mistake(cell, error, hand) from None
        counts = (c for c in formula.formula.calls if getattr(c.node, "name", "") == "count")
        if formula.is_per_card and any(call.args or call.kwargs for call in counts):
            hint = "to look at the other cards, write hand.count(...); else test the column itself"
            self._game.problems.append(warning("count sees only one card here", cell.place, hint))
        words = validator.text(row["Text"], "the text", required=False)
        return Line(validator.text(row["Line"], "the line's name"), for_each, text, words)

    def _is_legal(self, hand: Hand) -> bool:
        return all(rule.holds(hand) for rule in self._binding_rules)

    def _compiled(self, cell: Cell, text: str, for_each: str, is_rule: bool = False) -> HandFormula:
        try:
            formula = HandFormula(text, self._table, for_each, is_rule=is_rule)
        except ProblemError as error:
            raise self._mistake(cell, error) from None
        words = set(map(normalised, (for_each, *formula.formula.words())))
        self._tried.append(TriedFormula(formula, is_rule, words))
        # A deck that has an error may lack the cards that are sought.
        if not any(has_errors(deck.problems) for deck in self._game.decks.values()):
            self._game.problems += dead_line_problems(
                formula, cell, self._table, self._decks, self._switched_off
            )
        cards = self._table.rows
        self._game.problems += blank_cell_warnings(formula.formula, cards, cell, formula.sandbox)
        for column, card in islice(formula.blanks_taken_for_zero(), 1):
            self._game.problems.append(blank_cell_warning(column, card, True, cell))
        return formula

    def _mistake(self, cell: Cell, error: ProblemError, hand: Hand = ()) -> ProblemError:
        names = str(error).split('"')[1::2]
        hint = next(filter(None, map(self._not_in_play, names)), error.problem.hint)
        hint += f"; it was tried on {short_list(map(self._names.get, hand))}" if hand else ""
        return ProblemError(f"this can't be worked out: {error}", cell.place, hint)

    def _not_in_play(self, name: str) -> str:
        for deck in self._game.decks.values():
            if deck.table and name in deck.table and name not in self._table:
                return f"add {deck.table.column(name).name} to the Play Columns of {deck.name}"
        if name not in self._table and (sheet := self._switched_off.sheet_with_heading(name)):
            return f"it is on {sheet}, which is set not to print. Print that, or take this out"
        return ""
