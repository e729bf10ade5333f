"""The dealer: shuffles, keeps the secrets, and runs whole games through the rules."""

import random
from collections import defaultdict
from collections.abc import Sequence
from itertools import permutations
from typing import NamedTuple

from cardgen.balance.statistics import Tally
from cardgen.games.hollywood_rehash.bots.knowledge import CASUAL_ERROR, Knowledge
from cardgen.games.hollywood_rehash.bots.players import (
    Bot,
    InformedBot,
    Pair,
    PublicViews,
    RandomBot,
)
from cardgen.games.hollywood_rehash.rules import moves
from cardgen.games.hollywood_rehash.rules.cards import (
    DIRECTOR,
    ROLES,
    Event,
    PlayedCard,
    Script,
    Settings,
    Talent,
    Twist,
)
from cardgen.games.hollywood_rehash.rules.ending import judge
from cardgen.games.hollywood_rehash.rules.film import can_form_films
from cardgen.games.hollywood_rehash.rules.play import apply
from cardgen.games.hollywood_rehash.rules.state import State, Step, new_game
from cardgen.play.printing import design_of
from cardgen.problems import ProblemError

EXPERT, CASUAL, RANDOM = "expert", "casual", "random"
_CASUAL_MINDS = 6
_MOST_REDEALS = 500


class Decks(NamedTuple):
    talent: tuple[Talent, ...]
    scripts: tuple[Script, ...]
    twists: tuple[Twist, ...]
    events: tuple[Event, ...]
    genres: tuple[str, ...]


class DraftSimulation(NamedTuple):
    decks: Decks
    settings: Settings
    skills: tuple[str, ...]
    """Who plays. They change seats from game to game, and seat 0 picks first."""
    watches_cards: bool = False

    def play(self, seed: int, games: range) -> Tally:
        tally, rng = Tally(), random.Random(f"{seed} minds {games.start}")
        minds = {
            EXPERT: [Knowledge(self.decks.talent, 0, rng)],
            CASUAL: [
                Knowledge(self.decks.talent, CASUAL_ERROR, rng)
                for _ in range(_CASUAL_MINDS * (CASUAL in self.skills))
            ],
        }
        for number in games:
            rng = random.Random(f"{seed} {number}")
            skills = [
                self.skills[(seat + number) % len(self.skills)] for seat in range(len(self.skills))
            ]
            bots: list[Bot] = []
            views: defaultdict[Knowledge, PublicViews] = defaultdict(dict)
            for seat, skill in enumerate(skills):
                if skill == RANDOM:
                    bots.append(RandomBot(seat, self.settings, rng))
                else:
                    mind = rng.choice(minds[skill])
                    bots.append(InformedBot(seat, self.settings, rng, mind, views[mind]))
            game = Dealer(self.decks, self.settings, bots, rng)
            _count(game.play(), game, skills, self.watches_cards, tally)
            tally.end_game()
        return tally


class Dealer:
    def __init__(
        self, decks: Decks, settings: Settings, bots: Sequence[Bot], rng: random.Random
    ) -> None:
        self._settings, self._bots, self._rng = settings, bots, rng
        self.hands = self._hands(decks)
        talent = rng.sample(decks.talent, len(decks.talent))
        self._piles = {role: [card for card in talent if card.role == role] for role in ROLES}
        self._events = rng.sample(decks.events, len(decks.events))
        self._pairs: list[list[Pair]] = [
            bot.pair(*hand, decks.genres) for bot, hand in zip(bots, self.hands, strict=True)
        ]
        self.offered: list[Talent] = []

    def _hands(self, decks: Decks) -> list[tuple[list[Script], list[Twist]]]:
        size, hands = self._settings.hand_size, []
        for _ in range(_MOST_REDEALS):
            scripts = self._rng.sample(decks.scripts, size * len(self._bots))
            twists = self._rng.sample(decks.twists, size * len(self._bots))
            hands = [
                (scripts[n : n + size], twists[n : n + size]) for n in range(0, len(scripts), size)
            ]
            if all(can_form_films(*hand, self._settings) for hand in hands):
                return hands
        raise ProblemError(
            "these scripts and twists can hardly ever be paired into three films for everyone",
            hint="add twists of other genres",
        )

    def play(self) -> State:
        state = new_game(
            self._settings, [f"Seat {n + 1}" for n in range(len(self._bots))], track_pool=True
        )
        for player, pairs in enumerate(self._pairs):
            for season, (script, _) in enumerate(pairs):
                # By a coin, so that comparing the two choices is a fair trial.
                if self._rng.random() < 0.5:
                    state = apply(state, moves.LayFaceUp(player, season, script))
        state = apply(state, moves.Begin(0))
        while state.step is not Step.OVER:
            state = apply(state, self._next(state))
        return state

    def _next(self, state: State) -> moves.Move:
        step = state.step
        if step is Step.DEAL:
            role = state.gaps()[0]
            if not self._piles[role]:
                return moves.PileEmpty(role)
            card = self._piles[role].pop()
            if not state.is_drafted:
                self.offered.append(card)
            return moves.Deal(card)
        if step is Step.PICK:
            player = state.picker
            return moves.Pick(player, *self._bots[player].pick(state))
        if step in (Step.LEAK, Step.ANNOUNCE):
            script, twist = self._pairs[state.latest[0]][state.latest[1]]
            return moves.Leak(twist) if step is Step.LEAK else moves.Announce(script)
        if step is Step.EVENT:
            player = state.event_turns[0]
            if not self._events:
                return moves.DiscardEvent(player)
            event = self._events.pop()
            return moves.PlaceEvent(player, event, *self._bots[player].place(state, event))
        assert state.outcome and state.outcome.waiting
        _, season, tied, drawer = state.outcome.waiting
        if drawer is None:
            return moves.Toss(self._rng.choice(tied))
        actors = [card for card in state.pool or () if card.role != DIRECTOR]
        if not actors:
            return moves.OutOfCards()
        return moves.Draw(drawer, self._bots[drawer].draw(actors, state.studios[drawer][season]))


def _count(
    state: State, deal: Dealer, skills: list[str], watches_cards: bool, tally: Tally
) -> None:
    assert state.outcome
    contests, winners = state.outcome.contests, state.outcome.winners
    shares = [(seat in winners) / len(winners) for seat in range(len(skills))]
    for seat, (share, studio) in enumerate(zip(shares, state.studios, strict=True)):
        face_up = sum(film.is_face_up for film in studio)
        tally.add(("seat", seat), share)
        tally.add(("skill", skills[seat]), share)
        tally.add(("face up", face_up), share)
        # Averaged over fair coins, this is the gain in wins from turning up one more script.
        tally.add("face-up gain", (share - 1 / len(shares)) * (face_up - 1.5) / 0.75)
    for best, worst in permutations(range(len(shares)), 2):
        tally.add(("lead", best, worst), shares[best] - shares[worst])
    if not watches_cards:
        return
    _count_cards(state, deal, shares, tally)
    ways = [contest.settled_by for contest in contests]
    tally.add("by cards", any(way != "score" for way in ways))
    tally.add("by draw", bool(state.tie_breaks))
    tally.add("ran out", "no cards" in ways)
    tally.add("by totals", len(contests) > 3)
    tally.add("shared", len(winners) > 1)
    bare = [[film._replace(events=()) for film in studio] for studio in state.studios]
    without = judge(state.players, bare, ())
    tally.add("events decide", bool(without.winners) and without.winners != winners)


def _count_cards(state: State, deal: Dealer, shares: list[float], tally: Tally) -> None:
    assert state.outcome
    played: dict[str, float] = {}
    for seat, studio in enumerate(state.studios):
        for season, film in enumerate(studio):
            played |= {card.piece: shares[seat] for card in film.cards}
            total = film.total
            tally.spread[total] += 1
            tally.add("score", total)
            tally.add("nominated", film.is_nominated(state.settings))
            for genre in set(film.genres):
                tally.add(("genre score", genre), total)
                tally.add(("genre season", genre), state.outcome.contests[season].winner == seat)
    dealt: list[Script | Twist] = [card for scripts, _ in deal.hands for card in scripts]
    dealt += [card for _, twists in deal.hands for card in twists]
    offered: list[PlayedCard] = [*deal.offered, *dealt]
    for card in offered:
        share, design = played.get(card.piece), design_of(card.piece)
        tally.add(("picked", design), share is not None)
        if share is not None:
            tally.add(("won", design), share)
    for card in dealt:
        for genre in card.genres if isinstance(card, Script) else (card.name,):
            tally.add(("genre played", genre), card.piece in played)
