"""What a simulation is asked for."""

from typing import NamedTuple


class Plan(NamedTuple):
    games: int = 10_000
    players: int | None = None
    side_games: int | None = None
    """For each table that the main games don't cover."""
    rates: tuple[float, ...] = (0.8, 0.6, 0.6, 0.55, 0.45)
    """A quiz team's success at each Take. These are guesses, not measurements."""
    steal_rate: float = 0.3
