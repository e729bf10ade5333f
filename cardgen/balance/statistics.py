"""Counting over many games, and how sure the counts make us."""

import math
from collections import Counter
from collections.abc import Hashable
from statistics import NormalDist
from typing import NamedTuple


def z_for(comparisons: int = 1, chance: float = 0.05) -> float:
    """Wide enough that all of so many intervals hold together, but for this chance."""
    return NormalDist().inv_cdf(1 - chance / 2 / max(1, comparisons))


Z95 = z_for()


class Estimate(NamedTuple):
    value: float
    low: float
    high: float
    cases: float

    def minus(self, other: "Estimate") -> "Estimate":
        """Newcombe's interval. It takes the two as independent."""
        value = self.value - other.value
        below = math.hypot(self.value - self.low, other.high - other.value)
        above = math.hypot(self.high - self.value, other.value - other.low)
        return Estimate(value, value - below, value + above, min(self.cases, other.cases))

    def widened(self, comparisons: int) -> "Estimate":
        """As one of so many intervals that must all hold."""
        (value, low, high, cases), wider = self, z_for(comparisons) / Z95
        return Estimate(value, value - (value - low) * wider, value + (high - value) * wider, cases)

    def shifted(self, by: float) -> "Estimate":
        return Estimate(self.value + by, self.low + by, self.high + by, self.cases)

    def is_beyond(self, margin: float) -> bool:
        return self.cases > 0 and (self.low > margin or self.high < -margin)


class Tally:
    """Sums of what each game saw. A game is the unit of chance: its scores are not independent."""

    def __init__(self) -> None:
        self._sums: dict[Hashable, list[float]] = {}
        self._game: dict[Hashable, tuple[float, int]] = {}
        self.spread: Counter[int] = Counter()

    def add(self, name: Hashable, value: float) -> None:
        so_far = self._game.get(name)
        self._game[name] = (so_far[0] + value, so_far[1] + 1) if so_far else (value, 1)

    def end_game(self) -> None:
        for name, (x, n) in self._game.items():
            sums = self._sums.get(name) or self._sums.setdefault(name, [0.0] * 6)
            sums[0] += 1
            sums[1] += x
            sums[2] += n
            sums[3] += x * x
            sums[4] += x * n
            sums[5] += n * n
        self._game.clear()

    def merge(self, other: "Tally") -> None:
        for name, sums in other._sums.items():
            mine = self._sums.get(name, [0.0] * 6)
            self._sums[name] = [a + b for a, b in zip(mine, sums, strict=True)]
        self.spread += other.spread

    def _moments(self, name: Hashable) -> tuple[float, float, float, float]:
        """Games, cases, the mean, and the variance of that mean."""
        games, x, n, xx, xn, nn = self._sums.get(name, [0.0] * 6)
        if games < 2:
            return games, n, x / n if n else 0.0, math.inf
        mean = x / n
        return (
            games,
            n,
            mean,
            max(0.0, xx - 2 * mean * xn + mean * mean * nn) * games / (games - 1) / n**2,
        )

    def mean(self, name: Hashable, z: float = Z95) -> Estimate:
        _, cases, mean, variance = self._moments(name)
        reach = z * math.sqrt(variance)
        return Estimate(mean, mean - reach, mean + reach, cases)

    def rate(self, name: Hashable, z: float = Z95) -> Estimate:
        """Wilson's interval, on as many independent cases as the games are worth."""
        games, cases, p, variance = self._moments(name)
        if not cases:
            return Estimate(0.0, 0.0, 1.0, 0)
        n = min(cases, max(games, p * (1 - p) / variance)) if variance else games
        middle = (p + z * z / (2 * n)) / (1 + z * z / n)
        reach = z * math.sqrt(max(0.0, p * (1 - p)) / n + z * z / (4 * n * n)) / (1 + z * z / n)
        return Estimate(
            p, max(0.0, min(p, middle - reach)), min(1.0, max(p, middle + reach)), cases
        )
