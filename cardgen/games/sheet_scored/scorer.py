"""A game's scoring, as it is stored with a print, and at work on hands."""

import json
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from functools import cached_property, lru_cache
from threading import Lock
from typing import Any, NamedTuple

from cardgen.names import listed, normalised
from cardgen.play.printing import CodedCard, Play
from cardgen.problems import NOWHERE, Place, ProblemError
from cardgen.sandbox.hands import ARITHMETIC as ARITHMETIC
from cardgen.sandbox.hands import Hand, HandFormula, tidy
from cardgen.sandbox.working import in_words
from cardgen.sheets.cells import Cell
from cardgen.sheets.sheet import Sheet
from cardgen.sheets.table import Column, Row, Table

NAME, SETTING, FORMAT = "sheet-scored", "scoring_sheet", 2


class HeldCard(NamedTuple):
    piece: str
    label: str
    name: str
    deck: str
    play: Play
    copies: int = 0
    """For a card that was typed, how many there are. It is any one of them."""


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


class Renames(NamedTuple):
    """How today's names lead to those in a deck's codes."""

    name: str
    keys: Mapping[str, str]
    """The key in `play` of each heading that a Play Column has or has had, where they differ."""


class ScoringSheet(NamedTuple):
    decks: Mapping[str, Sequence[str]]
    """Each deck's play columns, by the deck's name in its codes."""
    lines: Sequence[Line]
    rules: Sequence[HandRule]
    renames: Mapping[str, Renames]

    @property
    def stored(self) -> str:
        """Format 2 adds the renames. Without any, the text is as it always was."""
        if self.renames:
            return json.dumps({"format": FORMAT, **self._asdict()})
        return json.dumps(
            {"format": 1, "decks": self.decks, "lines": self.lines, "rules": self.rules}
        )

    def keys_of(self, deck: str) -> dict[str, str]:
        """Returns the key in `play` of each heading that a formula may use for this deck."""
        renamed = self.renames[deck].keys if deck in self.renames else {}
        return {name: normalised(name) for name in self.decks[deck]} | dict(renamed)

    def table(self) -> Table:
        """Returns every deck's play columns, and Deck. A card is blank in another deck's."""
        names = ["Deck", *(name for deck in self.decks for name in self.keys_of(deck))]
        headings = {normalised(name): name for name in names}
        columns = [Column(name, number) for number, name in enumerate(headings.values(), 1)]
        return Table(Sheet(Place("", "Scoring")), 1, columns, description="a card's code")

    def row(self, table: Table, deck: str, play: Play) -> Row:
        values = {"deck": self.renames[deck].name if deck in self.renames else deck}
        values |= {normalised(name): play[key] for name, key in self.keys_of(deck).items()}
        cells = {}
        for column in table.columns:
            if (value := values.get(normalised(column.name), "")) != "":
                cells[column.number] = Cell(NOWHERE, 0, column.number, value, str(value))
        return Row(table, 0, cells)


class LineScore(NamedTuple):
    line: str
    points: float
    working: str
    text: str


class Score(NamedTuple):
    lines: list[LineScore]
    total: float


def win_shares(totals: Sequence[float], lowest_wins: bool) -> list[float]:
    """Players who tie split the win."""
    best = (min if lowest_wins else max)(totals)
    return [(total == best) / totals.count(best) for total in totals]


class Scorer:
    def __init__(self, sheet: ScoringSheet, arithmetic: int) -> None:
        self.sheet, self.table, self._lock = sheet, sheet.table(), Lock()
        self.lines = [
            HandFormula(line.points, self.table, line.for_each, arithmetic) for line in sheet.lines
        ]
        self.rules = [
            HandFormula(rule.rule, self.table, "", arithmetic, is_rule=True) for rule in sheet.rules
        ]
        self._rows: dict[str, Row] = {}

    @property
    def compares_players(self) -> bool:
        return any(line.formula.compares_players for line in self.lines)

    def row(self, card: HeldCard) -> Row:
        if (key := repr(card)) not in self._rows:
            columns = self.sheet.decks.get(card.deck)
            keys = self.sheet.keys_of(card.deck) if columns else {}
            lacking = [name for name in columns or () if keys[name] not in card.play]
            if columns is None or lacking:
                cause, cure = f"is of {card.deck}, a deck that is not in play", "leave it out"
                if lacking:
                    cause, cure = f"was printed without {listed(lacking)}", "reprint it"
                hint = f"{cure}, or give the kit that it came with: --cards kit.pdf"
                message = f"{card.name} ({card.label}) {cause}, so these rules can't score it"
                raise ProblemError(message, hint=hint)
            self._rows[key] = self.sheet.row(self.table, card.deck, card.play)
        return self._rows[key]

    @cached_property
    def sought_texts(self) -> list[str]:
        """Those that its lines look for, as in count(Kind="Fish")."""
        return [each.text for line in self.lines for each in line.formula.sought_texts()]

    def sought_on(self, card: HeldCard) -> list[str]:
        sought = (each for line in self.lines for each in line.formula.sought_texts())
        return [each.text for each in sought if each.is_in([self.row(card)])]

    def asked_for_on(self, card: HeldCard, others: Sequence[HeldCard]) -> Iterator[str]:
        """Yields each of its texts that one of the others asks for, as in Name == card.Needs."""
        for asking, answering in (each for line in self.lines for each in line.pointers()):
            if asking in self.table and answering in self.table:
                asked = {self.row(other)[asking].text.casefold() for other in others}
                text = self.row(card)[answering].text
                if text and text.casefold() in asked:
                    yield text

    def texts_read_on(self, card: HeldCard) -> list[str]:
        values = (self.row(card).at(column).value for column in self._columns_read)
        return [value for value in values if isinstance(value, str)]

    @cached_property
    def _columns_read(self) -> list[Column]:
        words = {normalised(word) for line in self.lines for word in line.formula.words()}
        words |= {normalised(line.for_each) for line in self.sheet.lines}
        return [column for column in self.table.columns if normalised(column.name) in words]

    def broken(self, cards: Sequence[HeldCard]) -> list[HandRule]:
        hand, found = list(map(self.row, cards)), []
        for rule, formula in zip(self.sheet.rules, self.rules, strict=True):
            with self._working_out(f"the rule {rule.rule}"):
                found += [] if formula.holds(hand) else [rule]
        return found

    def scores(self, hands: Mapping[str, Sequence[HeldCard]]) -> list[Score]:
        """`hands` are by what each is called in the working."""
        rows = {player: list(map(self.row, hand)) for player, hand in hands.items()}
        names = {self.row(card): card.name for hand in hands.values() for card in hand}
        return [
            self._score(own, {other: rows[other] for other in rows if other != player}, names)
            for player, own in rows.items()
        ]

    def _score(self, hand: Hand, rivals: Mapping[str, Hand], names: Mapping[Any, str]) -> Score:
        lines = []
        for line, formula in zip(self.sheet.lines, self.lines, strict=True):
            with self._working_out(f"the line {line.name}"):
                found = list(formula.working(hand, list(rivals.values())))
            parts = []
            for key, points, steps in found:
                words = in_words(steps, points, names, list(rivals))
                if key is None:
                    parts.append(words)
                elif points or not formula.is_per_card:
                    label = names[key] if formula.is_per_card else f"{line.for_each} {key}"
                    parts.append(f"{label}{', ' if ': ' in words else ': '}{words}")
            working = "; ".join(parts) or "No card scores"
            points = tidy(sum(points for _, points, _ in found))
            lines.append(
                LineScore(line.name, points, f"{working[0].upper()}{working[1:]}.", line.text)
            )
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
def scorer_of(stored: str, arithmetic: int = ARITHMETIC) -> Scorer:
    if not stored:
        hint = "add a Scoring sheet with the columns Line, For Each and Points, and build again"
        raise ProblemError("this game has no scoring", hint=hint)
    try:
        data = json.loads(stored)
        if data["format"] > FORMAT or arithmetic > ARITHMETIC:
            raise ProblemError("this scoring is from a newer cardgen", hint="install a newer one")
        lines, rules = map(Line._make, data["lines"]), map(HandRule._make, data["rules"])
        renames = {deck: Renames._make(each) for deck, each in data.get("renames", {}).items()}
        return Scorer(ScoringSheet(data["decks"], list(lines), list(rules), renames), arithmetic)
    except (ValueError, KeyError, TypeError, AttributeError):
        raise ProblemError("this game's scoring is damaged", hint="build it again") from None
