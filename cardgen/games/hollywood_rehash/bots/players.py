"""The players. Each is given the table's state and its own hand, and nothing else."""

import math
import random
from collections.abc import Mapping, Sequence
from itertools import combinations
from operator import attrgetter
from typing import NamedTuple, Protocol

from cardgen.games.hollywood_rehash.bots.knowledge import Expectation, Knowledge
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


class _View(NamedTuple):
    """A film as one player sees it."""

    score: float
    """What it is likely to come to."""
    needs_director: bool
    actors: int
    """That it still needs."""
    genres: int
    """How many of them are known."""
    outlook: Expectation
    film: Film


_SCORE, _NEEDS_DIRECTOR, _ACTORS = map(attrgetter, ("score", "needs_director", "actors"))
PublicViews = dict[tuple[int, bool], _View]
"""Of rivals' films, by their id. Players with the same knowledge see those alike."""


def _points_and_usual(outlook: Expectation, is_director: bool) -> tuple[Mapping[str, float], float]:
    return outlook.points, (outlook.director if is_director else outlook.actor) - 1


class InformedBot:
    """Plays for two seasons: a point counts where a season is close and could decide the game.

    It is an expert or a casual player by the knowledge that it is given.
    """

    def __init__(
        self,
        seat: int,
        settings: Settings,
        rng: random.Random,
        knowledge: Knowledge,
        public: PublicViews | None = None,
    ) -> None:
        self._seat, self._settings, self._rng, self._knowledge = seat, settings, rng, knowledge
        self._genres: list[tuple[str, ...]] = []
        self._casts = [USUAL_CAST] * len(SEASONS)
        self._public = {} if public is None else public
        self._own: list[_View | None] = [None] * len(SEASONS)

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

    def _view(self, state: State, player: int, season: int) -> _View:
        film, is_mine = state.studios[player][season], player == self._seat
        genres = self._genres[season] if is_mine else film.genres
        points, director, actor = outlook = self._knowledge.outlook(genres)
        needs_director, cast = not film.has_director, self._casts[season] if is_mine else USUAL_CAST
        actors = 0 if state.is_drafted else max(0, cast - len(film.talent) + (not needs_director))
        score = sum([points[card.piece] for card in film.talent])
        if self._settings.score_as_finished and state.shows_talent_total(player, season):
            score = sum(film.card_totals)
        score = score + director * needs_director + actor * actors
        score += sum([event.points for event in film.events]) if film.events else 0
        return _View(score, needs_director, actors, len(genres), outlook, film)

    def _mine(self, state: State) -> list[_View]:
        views, is_drafted = [], state.is_drafted
        for season, film in enumerate(state.studios[self._seat]):
            view = self._own[season]
            if view is None or view.film is not film or (is_drafted and view.actors):
                view = self._own[season] = self._view(state, self._seat, season)
            views.append(view)
        return views

    def _rivals(self, state: State) -> list[list[_View]]:
        known, is_drafted = self._public, state.is_drafted
        return [
            [
                known.get(key := (id(film), is_drafted))
                or known.setdefault(key, self._view(state, player, season))
                for season, film in enumerate(studio)
            ]
            for player, studio in enumerate(state.studios)
            if player != self._seat
        ]

    def pick(self, state: State) -> tuple[Talent, int]:
        mine, rivals = self._mine(state), self._rivals(state)
        threats = [max(season, key=_SCORE) for season in zip(*rivals, strict=True)]
        weights = self._weights(mine, threats, len(rivals))
        best: tuple[float, Talent, int] | None = None
        for is_director in (True, False):
            needs = _NEEDS_DIRECTOR if is_director else _ACTORS
            seasons = [season for season in _SEASONS if needs(mine[season])]
            pool = state.pool or () if seasons else ()
            if not (cards := [card for card in pool if (card.role == DIRECTOR) is is_director]):
                continue
            pieces, denied = [card.piece for card in cards], [0.0] * len(cards)
            for threat, weight in zip(threats, weights, strict=True):
                if needs(threat) and threat.genres:
                    # Only what the rival is known to want can be denied them.
                    share = weight * _BLOCKING * threat.genres / 3
                    points, usual = _points_and_usual(threat.outlook, is_director)
                    denied = [
                        gain if (gain := (points[piece] - usual) * share) > most else most
                        for piece, most in zip(pieces, denied, strict=True)
                    ]
            for season in seasons:
                points, usual = _points_and_usual(mine[season].outlook, is_director)
                weight = weights[season]
                for card, piece, extra in zip(cards, pieces, denied, strict=True):
                    worth = (points[piece] - usual) * weight + extra
                    if best is None or worth > best[0]:
                        best = worth, card, season
        assert best, "the decks were checked to be large enough"
        return best[1], best[2]

    def _weights(self, mine: list[_View], threats: list[_View], rivals: int) -> list[float]:
        """What a point is worth in each season."""
        doubts, chances, least = [], [], 2 + 4 * self._knowledge.error
        for a, b in zip(mine, threats, strict=True):
            doubts.append(
                math.sqrt(least + a.needs_director + a.actors + b.needs_director + b.actors)
            )
            chances.append(_chance(a.score - b.score, doubts[-1]))
        weights = []
        for n in _SEASONS:
            p, q, r = chances[n], chances[n - 1], chances[n - 2]
            # With three or more, totals often decide, so every point is worth something.
            floor = 0.012 if rivals > 1 else 0.002
            weights.append(p * (1 - p) * (q + r - 2 * q * r) / doubts[n] + floor)
        return weights

    def place(self, state: State, event: Event) -> tuple[int, int]:
        scores = [list(map(_SCORE, studio)) for studio in self._rivals(state)]
        scores.insert(self._seat, list(map(_SCORE, self._mine(state))))
        doubt = 1 + 3 * self._knowledge.error

        def prospect(target: tuple[int, int]) -> float:
            after, (player, season) = scores.copy(), target
            after[player] = after[player].copy()
            after[player][season] += event.points
            mine = after.pop(self._seat)
            leads = zip(mine, map(max, zip(*after, strict=True)), strict=True)
            seasons = _two_of(*[_chance(own - best, doubt) for own, best in leads])
            totals = _chance(sum(mine) - max(map(sum, after)), 1.7 * doubt) if after[1:] else 0
            return seasons + 0.5 * totals

        return max(_targets(state, self._seat, event), key=prospect)

    def draw(self, actors: Sequence[Talent], film: Film) -> Talent:
        points = self._knowledge.outlook(film.genres).points
        return max(actors, key=lambda card: points[card.piece])
