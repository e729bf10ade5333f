"""The functions with which a designer's rule asks about a deck or a hand. Copies count."""

from collections import Counter
from collections.abc import Callable, Sequence
from functools import cached_property
from typing import Any

from cardgen.problems import ProblemError
from cardgen.sandbox.formula import Part
from cardgen.sandbox.values import NO_FIGURE, Blank, NotANumberError, RowView, folded
from cardgen.sandbox.working import Asked
from cardgen.sheets.cells import Cell
from cardgen.sheets.table import Row


class Figures:
    blanks_match = True
    of_no_cards: object = 0
    """The average, the lowest and the highest of no numbers."""

    def __init__(self, rows: Sequence[Row], read: list[Cell], spend: Callable[[int], None]) -> None:
        self.read: list[Cell] = []
        self.findings: list[str] = []
        self.on_asked: Callable[[Asked], None] | None = None
        self.unknown: list[tuple[str, str]] = []
        """Each column and text that a filter asked for in vain."""
        self.cards = [RowView(row, read) for row in rows]
        self._views = [RowView(row, self.read) for row in rows]
        self._rows = list(dict.fromkeys(rows))
        self._all_rows, self._spend = rows, spend
        self._groups: dict[tuple[str, ...], dict[tuple[object, ...], list[RowView]]] = {}
        self._answers: dict[object, object] = {}

    @cached_property
    def _row_of(self) -> dict[int, Row]:
        return dict(zip(map(id, self._views), self._all_rows, strict=True))

    def functions(self) -> dict[str, Callable[..., Any]]:
        """Each takes filters, as in count(Role="Director") or count(Cost < 3)."""
        figures: dict[str, Callable[..., object]] = {
            "count": lambda cards: len(cards),
            "total": lambda cards, *columns: sum(sum(self._numbers(cards, c)) for c in columns),
            "values": lambda cards, *columns: list(_tally(cards, columns).elements()),
            "run": lambda cards, column: _longest_run(self._numbers(cards, column)),
            "sets": lambda cards, column, size: _sets(_tally(cards, (column,)), size),
            "average": lambda cards, column: self._figure(_mean, cards, column),
            "lowest": lambda cards, column: self._figure(min, cards, column),
            "highest": lambda cards, column: self._figure(max, cards, column),
            "kinds": lambda cards, *columns: len(_tally(cards, columns)),
            "fewest": lambda cards, *columns: self._extreme(min, cards, columns),
            "most": lambda cards, *columns: self._extreme(max, cards, columns),
        }
        return {name: self._remembering(name, figure) for name, figure in figures.items()}

    def _remembering(self, name: str, figure: Callable[..., object]) -> Callable[..., object]:
        def ask(*given: Any, **filters: object) -> object:
            tests = [each for each in given if isinstance(each, Part)]
            listed = (e if isinstance(e, list) else [e] for e in given if not isinstance(e, Part))
            columns = tuple(column for each in listed for column in each)
            alike = tuple((n, folded(v)) for n, v in filters.items())
            question = (name, columns, alike, *(test.formula for test in tests))
            is_fixed = all(test.formula.is_about_one_card for test in tests)
            if question not in self._answers or not is_fixed:
                _check_columns(name, columns, len(given) > len(tests))
                cards = self._matching(filters)
                self._spend(len(cards) * (1 + len(tests)))
                for test in tests:
                    cards = [card for card in cards if test.holds_for(card, self._rows[0].table)]
                self._answers[question] = figure(cards, *columns)
                if self.on_asked:
                    rows = [self._row_of[id(card)] for card in cards]
                    answer = self._answers[question]
                    self.on_asked(Asked(name, columns, filters, bool(tests), rows, answer))
                if name not in ("fewest", "most", "values") and is_fixed:
                    self.findings.append(f"the {name} is {self._answers[question] or 0:g}")
            return self._answers[question]

        return ask

    def _matching(self, filters: dict[str, object]) -> list[RowView]:
        columns = tuple(filters)
        if columns not in self._groups:
            groups = self._groups[columns] = {}
            for card in self._views:
                groups.setdefault(tuple(folded(card[name]) for name in columns), []).append(card)
        for column, value in filters.items():
            if type(value) is str and (column, value) not in self.unknown:
                self._note_if_unknown(column, value)
        if not self.blanks_match and any(isinstance(each, Blank) for each in filters.values()):
            return []
        wanted = (self._as_typed(column, value) for column, value in filters.items())
        return self._groups[columns].get(tuple(wanted), [])

    def _as_typed(self, column: str, value: object) -> object:
        """A number in quotes finds the cells that show it."""
        if type(value) is str and any(map(str.isdigit, value)):
            self._spend(len(self._rows) // 10)
            for cell in (row[column] for row in self._rows):
                if cell.number is not None and cell.text == value.strip():
                    return cell.number
        return folded(value)

    def _note_if_unknown(self, column: str, value: str) -> None:
        self._spend(len(self._rows) // 10)
        texts = dict.fromkeys(row[column].text for row in self._rows)
        if value and texts and folded(value) not in map(folded, texts):
            self.unknown.append((column, value))

    def _numbers(self, cards: list[RowView], column: str) -> list[float]:
        numbers = []
        for card in cards:
            if isinstance(value := card[column], int | float):
                numbers.append(value + 0)
            elif not isinstance(value, Blank):
                raise NotANumberError(self.read[-1])
        return numbers

    def _figure(
        self, figure: Callable[[list[float]], float], cards: list[RowView], column: str
    ) -> object:
        numbers = self._numbers(cards, column)
        return figure(numbers) if numbers else self.of_no_cards

    def _extreme(
        self, pick: Callable[..., Any], cards: list[RowView], columns: tuple[str, ...]
    ) -> int:
        value, count = pick(_tally(cards, columns).items(), key=lambda p: p[1], default=("none", 0))
        self.findings.append(f"{value} has {count}")
        return int(count)


class HandFigures(Figures):
    """Cards that have no suit are not of one suit."""

    blanks_match = False


class OpenHandFigures(HandFigures):
    """For points and odds, where a hand with no red card has no lowest red card."""

    of_no_cards = NO_FIGURE


def _check_columns(name: str, columns: tuple[object, ...], is_given: bool) -> None:
    named = columns[:-1] if name == "sets" else columns
    if is_given == (name == "count") or not all(isinstance(column, str) for column in named):
        needs = "takes only filters" if name == "count" else "needs a column's name, in quotes"
        raise ProblemError(f"{name} {needs}", hint='write total("Cost"), or count(Faction="Red")')


def _longest_run(numbers: list[float]) -> int:
    lengths: dict[float, int] = {}
    for number in sorted(numbers):
        lengths[number] = lengths.get(number - 1, 0) + 1
    return max(lengths.values(), default=0)


def _sets(counts: Counter[object], size: int) -> int:
    """How many groups of so many different values can be made, with no card in two."""
    most = counts.total() // size
    return max(n for n in range(most + 1) if sum(min(c, n) for c in counts.values()) >= n * size)


def _tally(cards: list[RowView], columns: tuple[str, ...]) -> Counter[object]:
    values = (card[column] for card in cards for column in columns)
    spellings: dict[object, object] = {}
    filled = (value for value in values if not isinstance(value, Blank))
    return Counter(spellings.setdefault(folded(value), value) for value in filled)


def _mean(numbers: list[float]) -> float:
    return sum(numbers) / len(numbers)
