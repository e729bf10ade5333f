"""A draft: everyone takes a card and passes the rest, until the packs are gone."""

import random
from collections.abc import Sequence
from typing import NamedTuple

from cardgen.balance.statistics import Tally
from cardgen.games.sheet_scored.scorer import HeldCard, Scorer, scorer_of, win_shares
from cardgen.play.printing import design_of
from cardgen.sandbox.hands import DivisionByZeroError, Hand
from cardgen.sheets.table import Row

GUESSES = 3
LEAST_CHOICE = 3
"""A pick from fewer different cards says little."""
_ILLEGAL = 1000


class DraftSimulation(NamedTuple):
    scoring: str
    cards: tuple[HeldCard, ...]
    players: int
    hand_size: int
    lowest_wins: bool

    def play(self, seed: int, games: range) -> Tally:
        scorer, tally = scorer_of(self.scoring), Tally()
        designs = {scorer.row(card): design_of(card.piece) for card in self.cards}
        for number in games:
            rng = random.Random(f"{seed} {number}")
            self._count(self._draft(scorer, designs, rng, tally), scorer, designs, tally)
            tally.end_game()
        return tally

    def _draft(
        self, scorer: Scorer, designs: dict[Row, str], rng: random.Random, tally: Tally
    ) -> list[list[Row]]:
        deck, size = list(designs), self.hand_size
        dealt = rng.sample(deck, size * self.players)
        packs = [dealt[start : start + size] for start in range(0, len(dealt), size)]
        hands: list[list[Row]] = [[] for _ in packs]
        for _ in range(size):
            taken = {card for hand in hands for card in hand}
            unseen = [card for card in deck if card not in taken]
            picks = [
                self._pick(scorer, designs, seat, hands, pack, unseen, rng)
                for seat, pack in enumerate(packs)
            ]
            for hand, pack, pick in zip(hands, packs, picks, strict=True):
                if len(offered := dict.fromkeys(map(designs.get, pack))) >= LEAST_CHOICE:
                    for design in offered:
                        tally.add(("picked", design), design == designs[pick])
                        tally.add("picked", design == designs[pick])
                pack.remove(pick)
                hand.append(pick)
            packs = packs[-1:] + packs[:-1]
        return hands

    def _pick(
        self,
        scorer: Scorer,
        designs: dict[Row, str],
        seat: int,
        hands: Sequence[list[Row]],
        pack: list[Row],
        unseen: list[Row],
        rng: random.Random,
    ) -> Row:
        """The card that does best, over a few guesses at how all the hands will be filled."""
        worth = dict.fromkeys({designs[card]: card for card in pack}.values(), 0.0)
        others, lacking = [c for c in unseen if c not in pack], self.hand_size - len(hands[seat])
        for _ in range(GUESSES if len(worth) > 1 else 0):
            pool = others if len(others) >= lacking * self.players else unseen
            drawn = rng.sample(pool, lacking * self.players)
            rivals = [hand + drawn[n :: self.players] for n, hand in enumerate(hands)]
            own = rivals.pop(seat)[:-1]
            for card in worth:
                worth[card] += self._worth(scorer, [*own, card], rivals)
        return max(worth, key=lambda card: (worth[card], rng.random()))

    def _worth(self, scorer: Scorer, hand: Hand, rivals: Sequence[Hand]) -> float:
        points = sum(line_points(scorer, hand, rivals))
        return (-points if self.lowest_wins else points) - _ILLEGAL * _broken(scorer, hand)

    def _count(
        self, hands: list[list[Row]], scorer: Scorer, designs: dict[Row, str], tally: Tally
    ) -> None:
        lines = [
            line_points(scorer, own, hands[:n] + hands[n + 1 :]) for n, own in enumerate(hands)
        ]
        totals = [sum(each) for each in lines]
        shares = win_shares(totals, self.lowest_wins)
        for number, own in enumerate(zip(*lines, strict=True)):
            best = (min if self.lowest_wins else max)(own)
            if own.count(best) == 1:
                tally.add(("led", number), shares[own.index(best)])
        for hand, points, total, share in zip(hands, lines, totals, shares, strict=True):
            tally.add("score", total)
            tally.add("illegal", bool(_broken(scorer, hand)))
            tally.spread[round(total)] += 1
            for card in hand:
                tally.add(("won", designs[card]), share)
            for number, each in enumerate(points):
                tally.add(("line", number), each)
                tally.add(("scored", number), each != 0)
                tally.add(("share", number), abs(each) / (sum(map(abs, points)) or 1))


def _broken(scorer: Scorer, hand: Hand) -> int:
    pairs = zip(scorer.sheet.rules, scorer.rules, strict=True)
    return sum(not (rule.is_warning or formula.holds(hand)) for rule, formula in pairs)


def line_points(scorer: Scorer, hand: Hand, rivals: Sequence[Hand]) -> list[float]:
    try:
        return [line.total(hand, rivals) for line in scorer.lines]
    except DivisionByZeroError:
        if not _broken(scorer, hand):
            raise
        return [0] * len(scorer.lines)
