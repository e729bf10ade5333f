"""The Scoring sheet and the hand's rules: read, tried on sample hands, and printed."""

import random
from collections.abc import Collection, Iterator, Sequence
from contextlib import suppress
from itertools import islice

from cardgen.decks.checks_sheet import HAND
from cardgen.decks.conditions import blank_cell_warning, blank_cell_warnings, formula_in
from cardgen.decks.deck_list import IN_SKIP_SHEETS, NOT_PRINTED
from cardgen.decks.model import Card, CardGroup, Deck
from cardgen.decks.play_columns import play_key
from cardgen.decks.validator import CellValidator
from cardgen.decks.workbook_reader import WorkbookReader, sheet_named
from cardgen.games.sheet_scored.dead_lines import dead_line_problems
from cardgen.games.sheet_scored.scorer import (
    NAME,
    SETTING,
    HandRule,
    Line,
    Renames,
    ScoringSheet,
)
from cardgen.games.sheet_scored.unplayed_columns import TriedFormula, left_behind, unplayed_columns
from cardgen.names import listed, normalised, short_list
from cardgen.play.game import WHOLE_PAGE, Deal
from cardgen.problems import Problem, ProblemError, has_errors, warning
from cardgen.sandbox.hands import DivisionByZeroError, Hand, HandFormula
from cardgen.sandbox.values import folded
from cardgen.sheets.cells import Cell
from cardgen.sheets.table import Row

MOST_LINES, _LINES_TO_A_PAGE = 40, 12
_SAMPLES, _LARGEST_SAMPLE, _MOST_ALONE = 60, 14, 300


def read(reader: WorkbookReader) -> None:
    game, sheet = reader.game, reader.game.own_sheets.get("Scoring")
    if sheet is None:
        return
    decks = [deck for deck in game.decks.values() if deck.play_columns]
    aid = reader.new_deck("scoring", "How to score", "Keep it whole.")
    if not decks:
        if not has_errors(game.all_problems):
            hint = "on a Decks sheet, list the columns that scoring reads under Play Columns"
            game.problems.append(Problem("no deck has Play Columns to score", sheet.origin, hint))
        return
    # The bots draft hands of that size, and so does an online table.
    game.passes_hands = "handsize" in game.setting_cells
    if game.passes_hands:
        max(decks, key=lambda deck: len(deck.cards)).deal = Deal(game.settings["hand_size"], True)
    if not 0 < len(sheet.rows) <= MOST_LINES:
        message = f"the scoring must have from 1 to {MOST_LINES} lines"
        game.problems.append(Problem(message, sheet.origin, "give each way to score a row"))
        return
    columns = {deck.key: [column.name for column in deck.play_columns] for deck in decks}
    renames = {deck.key: own for deck in decks if (own := _renames(deck))}
    scoring = ScoringSheet(columns, (), (), renames)
    trial, validator = _Trial(reader, decks, scoring), CellValidator(game.problems)
    validator.unique((row["Line"] for row in sheet.rows), "line")
    checks = game.own_sheets.get("Checks")
    of_hands = [r for r in (checks.rows if checks else ()) if normalised(r["Deck"].text) == HAND]
    rules, lines = [], []
    for row in () if HAND in (normalised(deck.name) for deck in decks) else of_hands:
        with validator.collecting_errors():
            rules.append(trial.rule(row, validator))
    for row in sheet.rows:
        with validator.collecting_errors():
            lines.append(trial.line(row, validator))
    game.problems += trial.missed_columns()
    game.settings[SETTING] = scoring._replace(lines=lines, rules=rules).stored
    spec = reader.specs[aid.name]
    variables = {
        "lines": [line._asdict() for line in lines],
        "rules": [rule.message for rule in rules],
        "renamed": _renamed_since(trial.printed_words, decks),
    }
    game.cells += [cell for row in sheet.rows for cell in row]
    starts = range(0, max(1, len(lines)), _LINES_TO_A_PAGE)
    pages = [
        Card(
            f"scoring {number}",
            f"How to score, page {number}",
            play=game.settings,
            variables={"start": start, "end": start + _LINES_TO_A_PAGE},
        )
        for number, start in enumerate(starts, 1)
    ]
    pad = Card("score pad", "Score pad")
    aid.parts += [
        CardGroup([page], spec.front, spec.back, spec.size, variables, True) for page in pages
    ]
    aid.parts.append(CardGroup([pad], f"{NAME}/score-pad.xml", None, WHOLE_PAGE, variables, True))


def _renames(deck: Deck) -> Renames | None:
    assert deck.table
    keys = {
        heading: play_key(deck.table, column)
        for column in deck.play_columns
        for heading in (column.name, *deck.former_headings.get(column, ()))
        if column in deck.former_headings and deck.table.column(heading) == column
    }
    return Renames(deck.name, keys) if keys or deck.name != deck.key else None


def _renamed_since(words: Collection[str], decks: Sequence[Deck]) -> list[tuple[str, str, str]]:
    """Returns each former heading among these normalised words, with today's.

    The third is the decks that have renamed it, unless all that had it did so alike.
    """
    renaming: dict[tuple[str, str], list[str]] = {}
    for deck in decks:
        for column in deck.play_columns:
            for old in deck.former_headings.get(column, ()):
                is_used = normalised(old) in words and normalised(old) != normalised(column.name)
                if is_used and deck.table and deck.table.column(old) == column:
                    renaming.setdefault((old, column.name), []).append(deck.name)
    found = []
    for (old, new), names in renaming.items():
        having = [deck.name for deck in decks if deck.table and old in deck.table]
        found.append((old, new, "" if having == names else listed(names)))
    return found


def _switched_off(reader: WorkbookReader) -> dict[str, set[object]]:
    """Returns the folded texts of each sheet that is set not to print, by its name."""
    texts: dict[str, set[object]] = {}
    for name, reason in reader.game.skipped_sheets.items():
        if reason in (NOT_PRINTED, IN_SKIP_SHEETS):
            texts[name] = set()
            with suppress(ProblemError):
                rows = sheet_named(reader.workbook, name).grid.values()
                texts[name] = {folded(cell.text) for row in rows for cell in row.values()}
    return texts


class _Trial:
    def __init__(
        self, reader: WorkbookReader, decks: Sequence[Deck], scoring: ScoringSheet
    ) -> None:
        self._game, self._table = reader.game, scoring.table()
        self._switched_off = _switched_off(reader)
        self._rules: list[HandFormula] = []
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
        self._rules += [formula] * (chosen != "warning")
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
        return all(rule.holds(hand) for rule in self._rules)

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
        for sheet, texts in self._switched_off.items():
            if name not in self._table and folded(name.replace("_", " ")) in texts:
                return f"it is on {sheet}, which is set not to print. Print that, or take this out"
        return ""
