"""What a game provides so that bots can play it."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, NamedTuple

from cardgen.play.options import GivenOptions, Option

if TYPE_CHECKING:
    from cardgen.balance.report import BalanceReport
    from cardgen.balance.runner import Runner
    from cardgen.decks.model import GameData


@dataclass(frozen=True)
class SimulationOptions:
    games: int
    players: int | None = None
    side_games: int | None = None
    """For each table that the main games don't cover."""
    game_options: GivenOptions = field(default_factory=dict)
    tries_edits: bool = True


class Bots(NamedTuple):
    simulate: Callable[[GameData, SimulationOptions, Runner], BalanceReport]
    players: range
    options: Sequence[Option[object]] = ()
    seats_are: str = "players"
    usual_games: int = 10_000

    def report(self, game: GameData, options: SimulationOptions, runner: Runner) -> BalanceReport:
        """With what every game's JSON starts with."""
        report = self.simulate(game, options, runner)
        report.json = {
            "rules": game.rules,
            "games": options.games,
            "seed": runner.seed,
        } | report.json
        return report
