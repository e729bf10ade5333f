"""Bots that pick at random, to see what going first is worth."""

from random import Random
from typing import NamedTuple

from cardgen.balance.bots import SimulationOptions
from cardgen.balance.report import BalanceReport, Finding, Statistic
from cardgen.balance.runner import Experiment, Runner
from cardgen.balance.statistics import Tally
from cardgen.decks.model import GameData
from orchard.rules import Pick, State, apply


class RandomPicks(NamedTuple):
    start: State
    deck: list[Pick]

    def play(self, seed: int, games: range) -> Tally:
        tally = Tally()
        for number in games:
            state, pile = self.start, Random(f"{seed} {number}").sample(self.deck, len(self.deck))
            while pile and state.winner is None:
                state = apply(state, pile.pop())
            tally.add("first wins", state.winner == 0)
            tally.end_game()
        return tally


def simulate(game: GameData, options: SimulationOptions, runner: Runner) -> BalanceReport:
    start = State(("bot",) * (options.players or 2), game.settings["target"])
    deck = [Pick(card.code, card.play["points"]) for card in game.decks["fruit"].cards]
    [tally] = runner.run({"main": Experiment(RandomPicks(start, deck), options.games)}).values()
    first = Statistic("Games that the first player won", tally.rate("first wins"))
    report = BalanceReport(game.title, f"{options.games:,} games of random picks.")
    report.add_figures("Going first", "", {"first_wins": first})
    report.findings.append(Finding(f"The first player wins {first}."))
    return report
