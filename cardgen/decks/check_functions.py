"""The functions with which a designer's rule asks about a whole deck. Copies count."""

from collections import Counter
from collections.abc import Callable
from typing import Any

from cardgen.decks.model import Card
from cardgen.problems import ProblemError
from cardgen.sandbox.values import Blank, NotANumberError, RowView, folded
from cardgen.sheets.cells import Cell


class DeckFigures:
    def __init__(self, cards: list[Card], read: list[Cell], spend: Callable[[int], None]) -> None:
        self.read: list[Cell] = []
        self.findings: list[str] = []
        self.unknown: dict[tuple[str, str], list[str]] = {}
        """Each column and text that a filter asked for in vain, with the texts that are there."""
        self.cards = [RowView(card.row, read) for card in cards if card.row]
        self._views = [RowView(card.row, self.read) for card in cards if card.row]
        self._rows = list(dict.fromkeys(card.row for card in cards if card.row))
        self._spend = spend
        self._groups: dict[tuple[str, ...], dict[tuple[object, ...], list[RowView]]] = {}
        self._answers: dict[object, object] = {}

    def functions(self) -> dict[str, Callable[..., Any]]:
        """Each takes filters by column, as in count(Role="Director")."""
        figures: dict[str, Callable[..., object]] = {
            "count": lambda cards: len(cards),
            "total": lambda cards, column: sum(self._numbers(cards, column)),
            "average": lambda cards, column: _mean(self._numbers(cards, column)),
            "lowest": lambda cards, column: min(self._numbers(cards, column), default=0),
            "highest": lambda cards, column: max(self._numbers(cards, column), default=0),
            "kinds": lambda cards, *columns: len(_tally(cards, columns)),
            "fewest": lambda cards, *columns: self._extreme(min, cards, columns),
            "most": lambda cards, *columns: self._extreme(max, cards, columns),
        }
        return {name: self._remembering(name, figure) for name, figure in figures.items()}

    def _remembering(self, name: str, figure: Callable[..., object]) -> Callable[..., object]:
        def ask(*columns: str, **filters: object) -> object:
            question = (name, columns, tuple((n, folded(v)) for n, v in filters.items()))
            if question not in self._answers:
                if {type(column) for column in columns} != ({str} if name != "count" else set()):
                    raise ProblemError(
                        f"{name} needs a column's name, in quotes"
                        if name != "count"
                        else "count takes only filters",
                        hint='write total("Cost"), or count(Faction="Red")',
                    )
                cards = self._matching(filters)
                self._spend(len(cards))
                self._answers[question] = figure(cards, *columns)
                if name not in ("fewest", "most"):
                    self.findings.append(f"the {name} is {self._answers[question]:g}")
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
            self.unknown[column, value] = [text for text in texts if text]

    def _numbers(self, cards: list[RowView], column: str) -> list[float]:
        numbers = []
        for card in cards:
            if isinstance(value := card[column], int | float):
                numbers.append(value + 0)
            elif not isinstance(value, Blank):
                raise NotANumberError(self.read[-1])
        return numbers

    def _extreme(
        self, pick: Callable[..., Any], cards: list[RowView], columns: tuple[str, ...]
    ) -> int:
        value, count = pick(_tally(cards, columns).items(), key=lambda p: p[1], default=("none", 0))
        self.findings.append(f"{value} has {count}")
        return int(count)


def _tally(cards: list[RowView], columns: tuple[str, ...]) -> Counter[object]:
    values = (card[column] for card in cards for column in columns)
    spellings: dict[object, object] = {}
    filled = (value for value in values if not isinstance(value, Blank))
    return Counter(spellings.setdefault(folded(value), value) for value in filled)


def _mean(numbers: list[float]) -> float:
    return sum(numbers) / len(numbers) if numbers else 0
