"""Who wins: season against season, with every step of each tie-break."""

from collections.abc import Sequence
from itertools import product, zip_longest
from typing import NamedTuple

from cardgen.games.hollywood_rehash.rules.cards import SEASONS
from cardgen.games.hollywood_rehash.rules.film import Film
from cardgen.games.hollywood_rehash.rules.moves import Draw, OutOfCards, TieBreak, Toss
from cardgen.names import listed

Studios = Sequence[Sequence[Film]]
_ORDINALS = ("best", "second-best", "third-best", "fourth-best", "fifth-best", "sixth-best")
_FALL = len(SEASONS) - 1


class Contest(NamedTuple):
    """A season, or the comparison of totals."""

    title: str
    leaders: tuple[int, ...]
    steps: tuple[str, ...]
    settled_by: str
    """score, cards, draw, no draw, no cards, or waiting."""

    @property
    def winner(self) -> int | None:
        return self.leaders[0] if len(self.leaders) == 1 else None


class Waiting(NamedTuple):
    """A tie that needs a toss, or a card from `drawer`."""

    title: str
    season: int
    players: tuple[int, ...]
    drawer: int | None


class Outcome(NamedTuple):
    contests: tuple[Contest, ...]
    winners: tuple[int, ...] = ()
    reason: str = ""
    waiting: Waiting | None = None


def judge(names: Sequence[str], studios: Studios, tie_breaks: Sequence[TieBreak]) -> Outcome:
    draws = _Draws(names, studios, tie_breaks)
    seasons = [
        _compare(season.title(), names, [[studio[n]] for studio in studios])
        for n, season in enumerate(SEASONS)
    ]
    for n, season in enumerate(seasons):
        if season.winner is not None:
            continue
        if _can_change_winner(n, seasons, names, studios):
            seasons[n] = draws.settle(season, n)
        else:
            step = "This tie can't change the winner, so nobody draws."
            seasons[n] = season._replace(steps=(*season.steps, step), settled_by="no draw")
        if draws.waiting:
            return Outcome(tuple(seasons), waiting=draws.waiting)
    takers = [season.winner for season in seasons]
    if (winner := _with_two(takers)) is not None:
        taken = listed(SEASONS[n] for n, taker in enumerate(takers) if taker == winner)
        return Outcome(tuple(seasons), (winner,), f"{names[winner]} took {taken}.")
    if len(names) == 2:
        return Outcome(tuple(seasons), (0, 1), "Nobody took two seasons, so the win is shared.")
    totals = _compare("Totals", names, studios)
    if totals.winner is None:
        totals = draws.settle(totals, _FALL)
    if draws.waiting:
        return Outcome((*seasons, totals), waiting=draws.waiting)
    ending = {
        "score": f"{names[totals.leaders[0]]} has the highest total.",
        "no cards": "the totals are tied and the cards ran out, so the win is shared.",
    }.get(totals.settled_by, f"{names[totals.leaders[0]]} won the tie for the highest total.")
    return Outcome((*seasons, totals), totals.leaders, f"Nobody took two seasons, and {ending}")


def _with_two(takers: Sequence[int | None]) -> int | None:
    return next((p for p in takers if p is not None and takers.count(p) >= 2), None)


def _top(players: Sequence[int], figures: Sequence[int]) -> tuple[int, ...]:
    best = max(figures)
    return tuple(p for p, figure in zip(players, figures, strict=True) if figure == best)


def _compare(title: str, names: Sequence[str], films: Studios) -> Contest:
    """The highest score; among the tied, the best talent card, then the second best, and so on."""
    scores = [sum(film.total for film in own) for own in films]
    leaders = _top(range(len(names)), scores)
    if len(leaders) == 1:
        return Contest(title, leaders, (), "score")
    steps = [f"{listed(names[p] for p in leaders)} tie on {max(scores)}."]
    cards = [sorted((t for film in own for t in film.card_totals), reverse=True) for own in films]
    longest = max(len(cards[p]) for p in leaders)
    for rank, totals in zip(range(longest), zip_longest(*cards, fillvalue=0), strict=False):
        place = _ORDINALS[rank] if rank < len(_ORDINALS) else f"{rank + 1}th-best"
        shown = ", ".join(f"{names[p]} {totals[p]}" for p in leaders)
        steps.append(f"{place.capitalize()} talent card: {shown}.")
        leaders = _top(leaders, [totals[p] for p in leaders])
        if len(leaders) == 1:
            return Contest(title, leaders, tuple(steps), "cards")
    return Contest(title, leaders, tuple(steps), "waiting")


def _can_change_winner(
    index: int, seasons: list[Contest], names: Sequence[str], studios: Studios
) -> bool:
    otherwise = (0, 1) if len(names) == 2 else _compare("Totals", names, studios).leaders

    def winners(takers: Sequence[int | None]) -> tuple[int, ...]:
        winner = _with_two(takers)
        return otherwise if winner is None else (winner,)

    earlier = [season.winner for season in seasons[:index]]
    later = [
        s.leaders if s.winner is not None else (*s.leaders, None) for s in seasons[index + 1 :]
    ]
    return any(
        len({winners([*earlier, taker, *rest]) for taker in (*seasons[index].leaders, None)}) > 1
        for rest in product(*later)
    )


class _Draws:
    """Spends the tosses and extra cards so far on the ties, in order."""

    def __init__(self, names: Sequence[str], studios: Studios, moves: Sequence[TieBreak]) -> None:
        self._names, self._studios, self._moves = names, studios, iter(moves)
        self._ran_out = False
        self.waiting: Waiting | None = None

    def settle(self, tie: Contest, season: int) -> Contest:
        steps, leaders = list(tie.steps), tie.leaders
        toss = self._next(Waiting(tie.title, season, leaders, None))
        if isinstance(toss, Toss):
            steps.append(f"{self._names[toss.first]} wins the toss and draws first.")
            leaders = tuple(sorted(leaders, key=lambda p: (p - toss.first) % len(self._names)))
        while len(leaders) > 1:
            points = []
            for player in leaders:
                draw = self._next(Waiting(tie.title, season, leaders, player))
                if not isinstance(draw, Draw):
                    steps += ["The cards ran out."] * self._ran_out
                    how = "no cards" if self._ran_out else "waiting"
                    return Contest(tie.title, tuple(sorted(leaders)), tuple(steps), how)
                points.append(sum(self._studios[player][season].points(draw.card)))
                steps.append(f"{self._names[player]} draws {draw.card.name}.")
            # Values are shown together, so that the last to draw knows no more than the first.
            scored = zip(leaders, points, strict=True)
            steps.append(
                "Extra cards: " + ", ".join(f"{self._names[p]} {n}" for p, n in scored) + "."
            )
            leaders = _top(leaders, points)
        return Contest(tie.title, leaders, tuple(steps), "draw")

    def _next(self, wanted: Waiting) -> TieBreak | None:
        if self._ran_out or self.waiting:
            return None
        move = next(self._moves, None)
        self._ran_out = isinstance(move, OutOfCards)
        self.waiting = None if move is not None else wanted
        return move
