"""A game's scoring, as it is stored with a print, and at work on hands."""

import json
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from functools import lru_cache
from threading import Lock
from typing import Any, NamedTuple

from cardgen.names import listed, normalised
from cardgen.play.printing import CodedCard, Play
from cardgen.problems import NOWHERE, Place, ProblemError
from cardgen.sandbox.hands import Hand, HandFormula, tidy
from cardgen.sheets.cells import Cell
from cardgen.sheets.sheet import Sheet
from cardgen.sheets.table import Column, Row, Table

NAME, SETTING, FORMAT = "sheet-scored", "scoring_sheet", 1


class HeldCard(NamedTuple):
    piece: str
    label: str
    name: str
    deck: str
    play: Play


def held(card: CodedCard) -> HeldCard:
    return HeldCard(card.piece, card.label, card.name or card.deck, card.deck, card.play)


class Line(NamedTuple):
    name: str
    for_each: str
    points: str
    text: str


class HandRule(NamedTuple):
    rule: str
    message: str
    is_warning: bool


class ScoringSheet(NamedTuple):
    decks: Mapping[str, Sequence[str]]
    """Each deck's play columns."""
    lines: Sequence[Line]
    rules: Sequence[HandRule]

    @property
    def stored(self) -> str:
        return json.dumps({"format": FORMAT, **self._asdict()})


class LineScore(NamedTuple):
    line: str
    points: float
    parts: list[tuple[str, float]]


class Score(NamedTuple):
    lines: list[LineScore]
    total: float


def win_shares(totals: Sequence[float], lowest_wins: bool) -> list[float]:
    """Players who tie split the win."""
    best = (min if lowest_wins else max)(totals)
    return [(total == best) / totals.count(best) for total in totals]


def table_of(decks: Mapping[str, Sequence[str]]) -> Table:
    """Every deck's play columns, and Deck. A card is blank in another deck's."""
    headings = {normalised(name): name for each in (["Deck"], *decks.values()) for name in each}
    columns = [Column(name, number) for number, name in enumerate(headings.values(), 1)]
    return Table(Sheet(Place("", "Scoring")), 1, columns)


def row_of(table: Table, deck: str, play: Play) -> Row:
    values, cells = {"deck": deck, **play}, {}
    for column in table.columns:
        if (value := values.get(normalised(column.name), "")) != "":
            cells[column.number] = Cell(NOWHERE, 0, column.number, value, str(value))
    return Row(table, 0, cells)


class Scorer:
    def __init__(self, sheet: ScoringSheet) -> None:
        self.sheet, self.table, self._lock = sheet, table_of(sheet.decks), Lock()
        self.lines = [HandFormula(line.points, self.table, line.for_each) for line in sheet.lines]
        self.rules = [HandFormula(rule.rule, self.table) for rule in sheet.rules]
        self._rows: dict[str, Row] = {}

    @property
    def compares_players(self) -> bool:
        return any(line.formula.compares_players for line in self.lines)

    def row(self, card: HeldCard) -> Row:
        if (key := repr(card)) not in self._rows:
            columns = self.sheet.decks.get(card.deck)
            lacking = [name for name in columns or () if normalised(name) not in card.play]
            if columns is None or lacking:
                cause = (
                    f"was printed without {listed(lacking)}" if lacking else "is of another deck"
                )
                hint = "reprint it, or give the kit that it came with: --cards kit.pdf"
                message = f"{card.name} ({card.label}) {cause}, so these rules can't score it"
                raise ProblemError(message, hint=hint)
            self._rows[key] = row_of(self.table, card.deck, card.play)
        return self._rows[key]

    def broken(self, cards: Sequence[HeldCard]) -> list[HandRule]:
        hand, found = list(map(self.row, cards)), []
        for rule, formula in zip(self.sheet.rules, self.rules, strict=True):
            with self._working_out(f"the rule {rule.rule}"):
                found += [] if formula.holds(hand) else [rule]
        return found

    def scores(self, hands: Sequence[Sequence[HeldCard]]) -> list[Score]:
        rows = [list(map(self.row, hand)) for hand in hands]
        names = {self.row(card): card.name for hand in hands for card in hand}
        return [self._score(own, rows[:n] + rows[n + 1 :], names) for n, own in enumerate(rows)]

    def _score(self, hand: Hand, rivals: Sequence[Hand], names: Mapping[Any, str]) -> Score:
        lines = []
        for line, formula in zip(self.sheet.lines, self.lines, strict=True):
            with self._working_out(f"the line {line.name}"):
                found = formula.points(hand, rivals)
            parts = [(names.get(k) or str(k), p) for k, p in found if p and k is not None]
            lines.append(LineScore(line.name, tidy(sum(points for _, points in found)), parts))
        return Score(lines, tidy(sum(line.points for line in lines)))

    @contextmanager
    def _working_out(self, what: str) -> Iterator[None]:
        try:
            with self._lock:  # a formula's budget is not to be shared between requests
                yield
        except ProblemError as error:
            message = f"{what} can't be worked out for this hand: {error}"
            raise ProblemError(message, hint=error.problem.hint) from None


@lru_cache(maxsize=16)
def scorer_of(stored: str) -> Scorer:
    if not stored:
        hint = "add a Scoring sheet with the columns Line, For Each and Points, and build again"
        raise ProblemError("this game has no scoring", hint=hint)
    try:
        data = json.loads(stored)
        if data["format"] > FORMAT:
            raise ProblemError("this scoring is from a newer cardgen", hint="install a newer one")
        lines, rules = map(Line._make, data["lines"]), map(HandRule._make, data["rules"])
        return Scorer(ScoringSheet(data["decks"], list(lines), list(rules)))
    except (ValueError, KeyError, TypeError, AttributeError):
        raise ProblemError("this game's scoring is damaged", hint="build it again") from None
