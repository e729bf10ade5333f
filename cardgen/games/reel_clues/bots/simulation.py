"""Equally able teams, who succeed by stated rates, playing whole games through the rules."""

import random
from typing import NamedTuple

from cardgen.balance.statistics import Tally
from cardgen.games.reel_clues.rules import moves
from cardgen.games.reel_clues.rules.play import apply
from cardgen.games.reel_clues.rules.state import (
    CLUES,
    DIE,
    GET_A_CLUE,
    LIGHTNING,
    LIGHTNING_ANSWERS,
    PERFORMANCE,
    TAKE_CHIPS,
    TAKES,
    State,
    Step,
)
from cardgen.problems import ProblemError

HANDLING_SECONDS, TRADE_SECONDS = 35, 15
SECOND_CHANCES = 0.15
CLUE_WEIGHTS = (1, 2, 3, 4, 4)
"""How right answers to Take 1 are spread over its clues."""
_MOST_ROUNDS = 3000


class QuizSimulation(NamedTuple):
    start: State
    rates: tuple[float, ...]
    steal_rate: float

    def play(self, seed: int, games: range) -> Tally:
        tally = Tally()
        for number in games:
            self._play(random.Random(f"{seed} {number}"), tally)
            tally.end_game()
        return tally

    def _play(self, rng: random.Random, tally: Tally) -> None:
        state, clock, bought = self.start, 0.0, [0] * len(self.start.teams)
        while state.step is not Step.OVER:
            move, clock = self._next(state, clock, rng)
            state = apply(state, move)
            if isinstance(move, moves.Trade):
                bought[move.team] += 1
            if len(state.history) > _MOST_ROUNDS:
                raise ProblemError(
                    "at these success rates a game hardly ever ends", hint="raise --rates"
                )
        assert state.winner is not None
        rounds = [each for each in state.history if each.result != "given up"]
        earned = [
            count * state.settings.chips_per_card + team.chips
            for count, team in zip(bought, state.teams, strict=True)
        ]
        for seat in range(len(state.teams)):
            tally.add(("seat", seat), state.winner == (rounds[0].team + seat) % len(state.teams))
        tally.spread[round(clock / 300) * 5] += 1
        tally.add("turns", len(rounds))
        tally.add("minutes", clock / 60)
        tally.add("clue cards", state.clues_drawn)
        tally.add("clues ran out", state.clues_drawn > state.clue_count)
        tally.add("deck ran out", state.reshuffles > 0)
        tally.add("winner bought", bought[state.winner])
        tally.add("upset", earned[state.winner] < max(earned))

    def _next(self, state: State, clock: float, rng: random.Random) -> tuple[moves.Move, float]:
        if state.step in (Step.ROLL_OFF, Step.ROLL):
            if state.trader is not None:
                return moves.Trade(state.trader, rng.choice(state.deck)), clock + TRADE_SECONDS
            return moves.Roll(rng.choice(DIE)), clock
        if state.step is Step.CHOOSE:
            return moves.Choose(max(TAKES, key=self._likely_chips)), clock
        assert state.round
        take = state.round.take
        if state.step is Step.READY:
            if (
                take == PERFORMANCE
                and not state.round.second_chance
                and rng.random() < SECOND_CHANCES
            ):
                return moves.SecondChance(), clock
            return moves.StartTimer(clock + HANDLING_SECONDS), clock + HANDLING_SECONDS
        if take == LIGHTNING:
            right = sum(rng.random() < self.rates[take - 1] for _ in range(LIGHTNING_ANSWERS))
            return moves.Answer(state.deadline, right), state.deadline
        if rng.random() >= (self.steal_rate if state.step is Step.STEAL else self.rates[take - 1]):
            return moves.Miss(state.deadline), state.deadline
        at = rng.uniform(clock, state.deadline)
        return moves.Answer(
            at, rng.choices(range(1, CLUES + 1), CLUE_WEIGHTS)[0] if take == GET_A_CLUE else 0
        ), at

    def _likely_chips(self, take: int) -> float:
        by_clue = sum(weight * (CLUES - n) for n, weight in enumerate(CLUE_WEIGHTS)) / sum(
            CLUE_WEIGHTS
        )
        return self.rates[take - 1] * {GET_A_CLUE: by_clue, LIGHTNING: LIGHTNING_ANSWERS}.get(
            take, TAKE_CHIPS
        )
