"""The players. Each is given the table's state and its own hand, and nothing else."""

import math
import random
from collections.abc import Sequence
from itertools import combinations
from typing import Protocol

from cardgen.games.hollywood_rehash.bots.knowledge import Knowledge
from cardgen.games.hollywood_rehash.rules.cards import (
    DIRECTOR,
    SEASONS,
    USUAL_CAST,
    Event,
    Script,
    Settings,
    Talent,
    Twist,
    named_film,
)
from cardgen.games.hollywood_rehash.rules.film import Film, can_pair
from cardgen.games.hollywood_rehash.rules.state import State, can_post

Pair = tuple[Script, Twist]
_SEASONS = range(len(SEASONS))
_BLOCKING = 0.8
"""What a point denied to one rival is worth, against a point gained. They can pick another card."""
TASTE = 0.7
"""In points of score. Without it, the slightest edge would get a script played every time."""
_FREE_CASTS = ((4, 3, 2), (4, 3, 2), (3, 3, 3), (5, 2, 2))


class Bot(Protocol):
    def pair(
        self, scripts: Sequence[Script], twists: Sequence[Twist], genres: Sequence[str]
    ) -> list[Pair]: ...
    def pick(self, state: State) -> tuple[Talent, int]: ...
    def place(self, state: State, event: Event) -> tuple[int, int]: ...
    def draw(self, actors: Sequence[Talent], film: Film) -> Talent: ...


def _first_three(pairs: Sequence[Pair], chosen: tuple[Pair, ...] = ()) -> list[Pair]:
    """The earliest three of these pairs that share no card."""
    if len(chosen) == len(SEASONS):
        return list(chosen)
    for index, (script, twist) in enumerate(pairs):
        is_free = all(twist is not t and (script is not s or not s.piece) for s, t in chosen)
        if is_free and (found := _first_three(pairs[index + 1 :], (*chosen, (script, twist)))):
            return found
    return []


def _targets(state: State, seat: int, event: Event) -> list[tuple[int, int]]:
    players = [p for p in range(len(state.players)) if (p == seat) == (event.points > 0)]
    return [(player, season) for player in players for season in _SEASONS]


class RandomBot:
    def __init__(self, seat: int, settings: Settings, rng: random.Random) -> None:
        self._seat, self._settings, self._rng = seat, settings, rng

    def pair(
        self, scripts: Sequence[Script], twists: Sequence[Twist], genres: Sequence[str]
    ) -> list[Pair]:
        pairs = [(s, t) for s in scripts for t in twists if can_pair(s, t, self._settings)]
        self._rng.shuffle(pairs)
        return _first_three(pairs)

    def pick(self, state: State) -> tuple[Talent, int]:
        studio, pool = state.studios[self._seat], state.pool or ()
        room = {
            (role, n): can_post(studio, n, role, self._settings)
            for role in {c.role for c in pool}
            for n in _SEASONS
        }
        return self._rng.choice(
            [(card, n) for card in pool for n in _SEASONS if room[card.role, n]]
        )

    def place(self, state: State, event: Event) -> tuple[int, int]:
        return self._rng.choice(_targets(state, self._seat, event))

    def draw(self, actors: Sequence[Talent], film: Film) -> Talent:
        return self._rng.choice(actors)


def _chance(lead: float, doubt: float) -> float:
    return 0.5 + 0.5 * math.tanh(0.85 * lead / doubt)


def _two_of(a: float, b: float, c: float) -> float:
    return a * b + a * c + b * c - 2 * a * b * c


class InformedBot:
    """Plays for two seasons: a point counts where a season is close and could decide the game.

    It is an expert or a casual player by the knowledge that it is given.
    """

    def __init__(
        self, seat: int, settings: Settings, rng: random.Random, knowledge: Knowledge
    ) -> None:
        self._seat, self._settings, self._rng, self._knowledge = seat, settings, rng, knowledge
        self._genres: list[tuple[str, ...]] = []
        self._casts = [USUAL_CAST] * len(SEASONS)
        self._views: dict[tuple[int, int], tuple[Film, float, bool, int, tuple[str, ...]]] = {}

    def pair(
        self, scripts: Sequence[Script], twists: Sequence[Twist], genres: Sequence[str]
    ) -> list[Pair]:
        if self._settings.name_your_own_films:
            # Nobody can think of a film for every pair of genres on the spot.
            pairs = list(combinations(genres, 2))
            scripts = [
                *scripts,
                *(named_film("Named", *two) for two in self._rng.sample(pairs, min(5, len(pairs)))),
            ]

        liking = {
            name: self._rng.gauss(0, TASTE)
            for name in (*(s.name for s in scripts), *(t.name for t in twists))
        }

        def promise(pair: Pair) -> float:
            outlook = self._knowledge.outlook((*pair[0].genres, pair[1].name))
            taste = liking[pair[0].name] + liking[pair[1].name]
            return outlook.director + USUAL_CAST * outlook.actor + taste

        legal = [(s, t) for s in scripts for t in twists if can_pair(s, t, self._settings)]
        best = _first_three(sorted(legal, key=promise, reverse=True))
        casts = self._rng.choice(_FREE_CASTS) if self._settings.free_cast_size else self._casts
        order = self._rng.sample(_SEASONS, len(SEASONS))
        self._casts = [casts[n] for n in order]
        self._genres = [(*best[n][0].genres, best[n][1].name) for n in order]
        return [best[n] for n in order]

    def _view(
        self, state: State, player: int, season: int
    ) -> tuple[Film, float, bool, int, tuple[str, ...]]:
        """The film, its likely score, the director and actors that it needs, and its genres."""
        film = state.studios[player][season]
        view = self._views.get((player, season))
        if view is None or view[0] is not film:
            is_mine = player == self._seat
            genres = self._genres[season] if is_mine else film.genres
            points, director, actor = self._knowledge.outlook(genres)
            needs_director = not film.has_director
            cast = self._casts[season] if is_mine else USUAL_CAST
            actors = (
                0 if state.is_drafted else max(0, cast - len(film.talent) + (not needs_director))
            )
            so_far = sum([points[card.piece] for card in film.talent])
            if self._settings.score_as_finished and state.shows_talent_total(player, season):
                so_far = sum(film.card_totals)
            score = (
                so_far
                + director * needs_director
                + actor * actors
                + sum(e.points for e in film.events)
            )
            view = self._views[player, season] = (film, score, needs_director, actors, genres)
        return view

    def pick(self, state: State) -> tuple[Talent, int]:
        rivals = [p for p in range(len(state.players)) if p != self._seat]
        mine = [self._view(state, self._seat, n) for n in _SEASONS]
        threats = [
            max([self._view(state, p, n) for p in rivals], key=lambda view: view[1])
            for n in _SEASONS
        ]
        doubts = [
            math.sqrt(2 + 4 * self._knowledge.error + a[2] + a[3] + b[2] + b[3])
            for a, b in zip(mine, threats, strict=True)
        ]
        chances = [
            _chance(a[1] - b[1], doubt) for a, b, doubt in zip(mine, threats, doubts, strict=True)
        ]
        weights = []
        for n in _SEASONS:
            p, q, r = chances[n], chances[n - 1], chances[n - 2]
            # With three or more, totals often decide, so every point is worth something.
            weights.append(
                p * (1 - p) * (q + r - 2 * q * r) / doubts[n] + (0.012 if rivals[1:] else 0.002)
            )
        best: tuple[float, Talent, int] | None = None
        for is_director in (True, False):
            cards = [card for card in state.pool or () if (card.role == DIRECTOR) is is_director]
            need = 2 if is_director else 3
            if not cards or not any(view[need] for view in mine):
                continue
            denied = [0.0] * len(cards)
            for threat, weight in zip(threats, weights, strict=True):
                if threat[need] and threat[4]:
                    # Only what the rival is known to want can be denied them.
                    share = weight * _BLOCKING * len(threat[4]) / 3
                    gains = self._gains(cards, threat[4], is_director, share)
                    denied = [a if a > b else b for a, b in zip(denied, gains, strict=True)]
            for n in _SEASONS:
                if mine[n][need]:
                    gains = self._gains(cards, mine[n][4], is_director, weights[n])
                    worth = [a + b for a, b in zip(gains, denied, strict=True)]
                    if best is None or max(worth) > best[0]:
                        best = (max(worth), cards[worth.index(max(worth))], n)
        assert best, "the decks were checked to be large enough"
        return best[1], best[2]

    def _gains(
        self, cards: list[Talent], genres: tuple[str, ...], is_director: bool, weight: float
    ) -> list[float]:
        points, director, actor = self._knowledge.outlook(genres)
        usual = (director if is_director else actor) - 1
        return [(points[card.piece] - usual) * weight for card in cards]

    def place(self, state: State, event: Event) -> tuple[int, int]:
        scores = [[self._view(state, p, n)[1] for n in _SEASONS] for p in range(len(state.players))]
        doubt = 1 + 3 * self._knowledge.error

        def prospect(target: tuple[int, int]) -> float:
            after = [list(own) for own in scores]
            after[target[0]][target[1]] += event.points
            mine = after.pop(self._seat)
            seasons = _two_of(
                *(_chance(mine[n] - max(own[n] for own in after), doubt) for n in _SEASONS)
            )
            totals = _chance(sum(mine) - max(map(sum, after)), 1.7 * doubt) if after[1:] else 0
            return seasons + 0.5 * totals

        return max(_targets(state, self._seat, event), key=prospect)

    def draw(self, actors: Sequence[Talent], film: Film) -> Talent:
        points = self._knowledge.outlook(film.genres).points
        return max(actors, key=lambda card: points[card.piece])
