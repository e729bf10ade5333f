"""What a player believes about the stars. Bots read this, and never a card's back."""

import random
import statistics
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from cardgen.games.hollywood_rehash.rules.cards import BEST_VALUE, DIRECTOR, Talent
from cardgen.names import normalised

CASUAL_ERROR = 1.0
"""The standard deviation of a casual player's error on each value."""
_PICKED_SHARE = 0.3
"""A drafter can expect cards from about this top share of the deck."""
_CHOSEN_FOR_IT = 0.7
"""How far above its average a card is likely to be, in a hidden genre that it was picked for."""


class Expectation(NamedTuple):
    """How the deck suits one film."""

    points: Mapping[str, float]
    """By piece."""
    director: float
    actor: float
    """What a later pick can be expected to add."""


class Knowledge:
    def __init__(self, talent: Sequence[Talent], error: float, rng: random.Random) -> None:
        self.error = error
        self._pieces = [card.piece for card in talent]
        self._directors = [card.role == DIRECTOR for card in talent]
        self._columns = {
            genre: [
                min(BEST_VALUE, max(1, card.values[genre] + rng.gauss(0, error))) for card in talent
            ]
            for genre in sorted(talent[0].values)
        }
        self._unknown = [
            min(BEST_VALUE, statistics.fmean(values) + _CHOSEN_FOR_IT * (max(values) > min(values)))
            for values in zip(*self._columns.values(), strict=True)
        ]
        self._outlooks: dict[tuple[str, ...], Expectation] = {}

    def outlook(self, genres: tuple[str, ...]) -> Expectation:
        """For a film of which these genres are known."""
        outlook = self._outlooks.get(genres)
        if outlook is None:
            columns = [self._columns[normalised(genre)] for genre in genres] + [self._unknown] * (
                3 - len(genres)
            )
            points = [a + b + c for a, b, c in zip(*columns, strict=True)]
            director, actor = (
                _expected(
                    [
                        p
                        for p, is_director in zip(points, self._directors, strict=True)
                        if is_director is wanted
                    ]
                )
                for wanted in (True, False)
            )
            outlook = self._outlooks[genres] = Expectation(
                dict(zip(self._pieces, points, strict=True)), director, actor
            )
        return outlook


def _expected(points: list[float]) -> float:
    best = sorted(points, reverse=True)[: max(1, round(len(points) * _PICKED_SHARE))]
    return sum(best) / len(best)
