"""The chances that the Odds sheet asks for."""

import math
import random
from collections.abc import Iterator, Sequence
from itertools import islice
from typing import NamedTuple

from cardgen.balance.report import BalanceReport, ReportSection, Statistic
from cardgen.balance.statistics import Estimate, Tally
from cardgen.decks.odds_sheet import Question
from cardgen.problems import ProblemError
from cardgen.sheets.table import Row

MOST_KINDS_OF_HAND = 30_000
SAMPLES = 20_000
_MOST_KINDS = 200


class Answer(NamedTuple):
    question: Question
    chance: Estimate
    is_exact: bool

    def __str__(self) -> str:
        chance = self.chance.value
        shown = (
            f"{chance:.2%}"
            if chance in (0, 1) or 1e-4 < chance < 0.9999
            else f"{100 * chance:.6g}%"
        )
        return f"{shown}, exactly" if self.is_exact else str(Statistic("", self.chance))


def answer(question: Question, seed: int) -> Answer:
    """Cards that the question can't tell apart are one kind, so few hands need to be tried."""
    formula, kinds = question.formula, dict[int, list[Row]]()
    try:
        for card in question.cards:
            kinds.setdefault(formula.kind_of(card), []).append(card)
        if len(kinds) <= _MOST_KINDS:
            hands = list(islice(_hands([*kinds.values()], question.draw), MOST_KINDS_OF_HAND + 1))
            if len(hands) <= MOST_KINDS_OF_HAND:
                ways = sum(ways for hand, ways in hands if formula.holds(hand))
                chance = ways / math.comb(len(question.cards), question.draw)
                return Answer(question, Estimate(chance, chance, chance, 1), True)
        tally, rng = Tally(), random.Random(seed)
        for _ in range(SAMPLES):
            tally.add("yes", formula.holds(rng.sample(question.cards, question.draw)))
            tally.end_game()
    except ProblemError as error:
        raise error.at(question.place) from None
    return Answer(question, tally.rate("yes"), False)


def _hands(kinds: Sequence[list[Row]], size: int) -> Iterator[tuple[list[Row], int]]:
    """Each mix of kinds, with the number of ways to draw it."""
    if not size:
        yield [], 1
        return
    first, rest = kinds[0], kinds[1:]
    for taken in range(max(0, size - sum(map(len, rest))), min(size, len(first)) + 1):
        for hand, ways in _hands(rest, size - taken):
            yield first[:taken] + hand, ways * math.comb(len(first), taken)


def add_odds(report: BalanceReport, answers: Sequence[Answer]) -> None:
    rows = [(a.question.text, f"{a.question.draw} of {a.question.deck}", str(a)) for a in answers]
    words = f"For a draw from the shuffled deck. What is not exact is from {SAMPLES:,} draws."
    if rows:
        header = ("Question", "Draw", "Chance")
        report.sections.insert(0, ReportSection("Odds", words, [], header, [*rows]))
    report.json["odds"] = [
        {
            "question": each.question.text,
            "deck": each.question.deck,
            "draw": each.question.draw,
            "chance": each.chance.value,
            "chance_interval": None if each.is_exact else each.chance[1:3],
        }
        for each in answers
    ]
