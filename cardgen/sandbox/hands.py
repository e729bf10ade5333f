"""A formula that is asked of hands of cards: a scoring line, a rule of play, or a question."""

import math
from collections.abc import Callable, Hashable, Iterator, Sequence
from contextlib import suppress
from functools import partial
from itertools import islice
from typing import Any

from jinja2 import Undefined

from cardgen.names import normalised, quoted, suggestion
from cardgen.problems import ProblemError
from cardgen.sandbox.environment import MOST_STEPS, FormulaSandbox
from cardgen.sandbox.figures import HandFigures, OpenHandFigures
from cardgen.sandbox.formula import (
    COMPARISONS,
    FIGURES,
    FIGURES_OF_HANDS,
    PLAIN_FUNCTIONS,
    Names,
    Part,
    compiled,
)
from cardgen.sandbox.sought_texts import Pointer
from cardgen.sandbox.values import NO_FIGURE, Blank, Missing, NotANumberError, RowView, folded
from cardgen.sandbox.working import Asked, Standing
from cardgen.sheets.table import Row, Table

Hand = Sequence[Row]
Steps = list[Asked | Standing]
EACH_CARD = "card"
ARITHMETIC = 2
"""A saved game keeps the version that it began with, and so keeps its result.

In version 1, fractions compared as they are stored, a sole winner's prize was rounded down, and
the lowest of no cards was 0.
"""
_FUNCTIONS = (*PLAIN_FUNCTIONS, *FIGURES, *FIGURES_OF_HANDS, *COMPARISONS)
_MOST_REMEMBERED = 200_000
_MOST_BLANKS_TRIED = 300


class DivisionByZeroError(ProblemError):
    """Which may be no fault, in a hand that is illegal anyway."""


class HandFormula:
    """Its errors have no place: the caller knows the cell."""

    def __init__(
        self,
        text: str,
        table: Table,
        for_each: str = "",
        arithmetic: int = ARITHMETIC,
        is_rule: bool = False,
    ) -> None:
        """A hand's rule must not fail for want of cards to apply to, so it takes those for 0."""
        self._is_first = arithmetic == 1
        self._figures = HandFigures if is_rule or self._is_first else OpenHandFigures
        self.sandbox, self._table = FormulaSandbox(not self._is_first), table
        self.formula = compiled(text, self.sandbox, _FUNCTIONS)
        self.is_per_card = normalised(for_each) in (EACH_CARD, "cards")
        self._column = table.column(for_each).name if for_each and not self.is_per_card else ""
        self._columns = self.formula.columns(table)
        self._compares = self.formula.compares_players
        self._check_names()
        self._kinds: dict[Hashable, int] = {}
        self._kind_of: dict[Row, int] = {}
        self._answers: dict[Hashable, Any] = {}

    def _check_names(self) -> None:
        known = {"hand", *["card"] * self.is_per_card, *["each"] * bool(self._column)}
        for part in self.formula.with_parts():
            for name in sorted(part.names - known - set(part.columns(self._table))):
                columns = (column.name.replace(" ", "_") for column in self._table.columns)
                hint = f"put text in quotes. For a column, {suggestion(name, columns)}"
                raise ProblemError(f"there is no column {quoted(name)}", hint=hint)
        for name in () if self.is_per_card else self._columns:
            if self._table.column(name).name != self._column:
                hint = f'ask about the whole hand, as in total("{name}"), or set For Each to card'
                raise ProblemError(f"{name} belongs to one card, and this is about many", hint=hint)

    def kind_of(self, card: Row) -> int:
        """The same for cards that it can't tell apart."""
        if card not in self._kind_of:
            own = folded(card[self._column].value) if self._column else None
            view = own, self._guarded(partial(self.formula.view_of, card))
            self._kind_of[card] = self._kinds.setdefault(view, len(self._kinds))
        return self._kind_of[card]

    def holds(self, hand: Hand) -> bool:
        return bool(self._remembered(hand, (), lambda: self._answer(hand)))

    def total(self, hand: Hand, rivals: Sequence[Hand] = ()) -> float:
        def add_up() -> float:
            return tidy(sum(points for _, points in self.points(hand, rivals)))

        total: float = self._remembered(hand, rivals if self._compares else (), add_up)
        return total

    def points(self, hand: Hand, rivals: Sequence[Hand] = ()) -> list[tuple[object, float]]:
        """For each card, or each value, or once for None."""
        return [(key, _as_points(self._value(hand, key, rivals))) for key in self._keys(hand)]

    def working(self, hand: Hand, rivals: Sequence[Hand]) -> Iterator[tuple[Any, float, Steps]]:
        """Yields what `points` gives, each with the steps that led to it."""
        for key in self._keys(hand):
            steps: Steps = []
            yield key, _as_points(self._value(hand, key, rivals, steps)), steps

    def _keys(self, hand: Hand) -> Sequence[Any]:
        if self._column:
            values = (RowView(card, [])[self._column] for card in hand)
            return list({folded(v): v for v in values if not isinstance(v, Blank)}.values())
        return hand if self.is_per_card else [None]

    def pointers(self) -> list[Pointer]:
        return self.formula.pointers(self._column)

    def blanks_taken_for_zero(self) -> Iterator[tuple[str, Row]]:
        """Yields each blank of a card's own that meets a condition, as it would not in `count`."""
        cards = self._table.rows if self.is_per_card else ()
        blanks = ((name, card) for name in self._columns for card in cards if card[name].is_blank)
        for column, card in islice(blanks, _MOST_BLANKS_TRIED):
            self.sandbox.steps_left = MOST_STEPS
            # Whatever else is wrong is reported when the line is tried.
            with suppress(ProblemError):
                names = self._names([card], card)
                as_zero, passed_over = (
                    _as_points(self._guarded(partial(self.formula.value, {**names, **blank})))
                    for blank in ({}, {column: Missing()})
                )
                if as_zero != passed_over:
                    yield self._table.column(column).name, card

    def _remembered(self, hand: Hand, rivals: Sequence[Hand], work: Callable[[], Any]) -> Any:
        own, *others = (tuple(sorted(map(self.kind_of, each))) for each in (hand, *rivals))
        key = own, *sorted(others)
        if key not in self._answers:
            if len(self._answers) > _MOST_REMEMBERED:
                self._answers.clear()
            self._answers[key] = work()
        return self._answers[key]

    def _answer(self, hand: Hand) -> bool:
        answer = self._value(hand, None, ())
        if not isinstance(answer, bool):
            hint = "it needs a comparison, as in: count(Cost <= 2) >= 2"
            raise ProblemError("its answer is not yes or no", hint=hint)
        return answer

    def _value(
        self, hand: Hand, key: Any, rivals: Sequence[Hand], steps: Steps | None = None
    ) -> Any:
        self.sandbox.steps_left = MOST_STEPS
        names = self._names(hand, key, steps)

        def standing(
            measure: Part, prizes: Sequence[float] | None = None
        ) -> tuple[float, int, int]:
            hands = (names, *(self._names(each, key) for each in rivals))
            mine, *theirs = (self._ranked(measure.formula.value(each)) for each in hands)
            place = 1 + sum(each > mine for each in theirs)
            if steps is not None:
                tied = [number for number, each in enumerate(theirs) if each == mine]
                steps.append(Standing(place, tied, prizes, prizes is None or mine > 0))
            return mine, place, 1 + theirs.count(mine)

        def majority(measure: Part, *prizes: float) -> float:
            mine, place, tied = standing(measure, prizes)
            if not mine > 0 or place > len(prizes):
                return 0
            is_shared = tied > 1 or self._is_first
            return prizes[place - 1] // tied if is_shared else prizes[place - 1]

        comparisons = {
            "place": lambda measure: standing(measure)[1],
            "tied": lambda measure: standing(measure)[2],
            "majority": majority,
        }
        return self._guarded(lambda: self.formula.value({**names, **comparisons}))

    def _ranked(self, measure: Any) -> Any:
        """A hand that has nothing to measure comes last."""
        return -math.inf if measure is NO_FIGURE else self.sandbox.settled(measure)

    def _names(self, hand: Hand, key: Any, steps: Steps | None = None) -> Names:
        whole, own = self._figures(hand, [], self.sandbox.spend), dict[str, object]()
        part = whole
        if self.is_per_card:
            part = self._figures([key], [], self.sandbox.spend)
            own = {"card": part.cards[0], **{name: part.cards[0][name] for name in self._columns}}
        elif self._column:
            alike = [card for card in hand if key == RowView(card, [])[self._column]]
            part = self._figures(alike, [], self.sandbox.spend)
            own = {"each": key, **dict.fromkeys(self._columns, key)}
        if steps is not None:
            whole.on_asked = part.on_asked = steps.append
        functions = part.functions()
        of_hand = functions if part is whole else whole.functions()
        return {**PLAIN_FUNCTIONS, **functions, "hand": of_hand, **own}

    def _guarded(self, work: Callable[[], Any]) -> Any:
        try:
            result = work()
            if isinstance(result, Undefined) and type(result) is not Undefined:
                str(result)
        except NotANumberError as error:
            column = next(c.name for c in self._table.columns if c.number == error.cell.column)
            message = f"it needs a number, and a card's {column} is {quoted(error.cell.text)}"
            without = f"{column.replace(' ', '_')} != {quoted(error.cell.text)}"
            hint = f"change that card, or count only the others with the condition {without}"
            raise ProblemError(message, hint=hint) from None
        except ProblemError:
            raise
        except ZeroDivisionError:
            hint = "guard it, as in: 12 / count() if count() else 0"
            raise DivisionByZeroError("it divides by 0", hint=hint) from None
        except TypeError:
            hint = "check what each function takes, and keep text out of sums"
            raise ProblemError(
                "it mixes text and numbers, or misuses a function", hint=hint
            ) from None
        # A designer's expression can fail in any way that Python can.
        except Exception as error:
            raise ProblemError(str(error), hint='write it like: 2 * count(Suit="Red")') from None
        return result


def tidy(points: float) -> float:
    rounded = round(points + 0, 6)
    return int(rounded) if rounded == int(rounded) else rounded


def _as_points(value: object) -> float:
    if isinstance(value, Blank | Undefined):
        return 0
    if isinstance(value, bool) or not isinstance(value, int | float) or not math.isfinite(value):
        hint = "for a bonus, write: 5 if count() >= 3 else 0"
        raise ProblemError(f"it gives {quoted(str(value))}, which is not a number", hint=hint)
    return tidy(value)
