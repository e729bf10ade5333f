"""Rounds in which each player shows a hand, and the sheet scores them."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from cardgen.games.sheet_scored.scorer import (
    SETTING,
    HeldCard,
    Score,
    Scorer,
    scorer_of,
    win_shares,
)
from cardgen.play.codec import MoveCodec
from cardgen.play.illegal import IllegalError, require
from cardgen.play.rules import Rules, Setup
from cardgen.problems import ProblemError

PLAYERS = range(1, 9)
MOST_IN_A_HAND = 200
Cards = tuple[HeldCard, ...]


class Add(NamedTuple):
    card: HeldCard


class TakeOut(NamedTuple):
    piece: str


class Doubt(NamedTuple):
    """Something in a photo could not be read."""

    words: str


class Done(NamedTuple):
    """The hand is whole."""


class Stop(NamedTuple):
    """No more rounds."""


Move = Add | TakeOut | Doubt | Done | Stop


class Round(NamedTuple):
    hands: tuple[Cards, ...]
    scores: list[Score]


class State(NamedTuple):
    players: tuple[str, ...]
    settings: Mapping[str, Any]
    arithmetic: int
    rounds: tuple[Round, ...] = ()
    shown: tuple[Cards, ...] = ()
    """This round's hands that are whole."""
    hand: Cards = ()
    doubts: tuple[str, ...] = ()
    is_over: bool = False

    @property
    def scorer(self) -> Scorer:
        return scorer_of(self.settings[SETTING], self.arithmetic)

    @property
    def totals(self) -> list[float]:
        seats = range(len(self.players))
        return [round(sum(each.scores[seat].total for each in self.rounds), 6) for seat in seats]

    @property
    def winners(self) -> list[int]:
        shares = win_shares(self.totals, self.settings["lowest_wins"])
        return [seat for seat, share in enumerate(shares) if share and self.is_over]


def places(state: State) -> dict[str, str]:
    hands = zip(state.players, (*state.shown, state.hand), strict=False)
    return {card.piece: f"in {name}’s hand" for name, hand in hands for card in hand}


def start(setup: Setup) -> State:
    players = tuple(setup["players"])
    require(len(players) in PLAYERS, f"Name from {PLAYERS[0]} to {PLAYERS[-1]} players")
    require(len({name.casefold() for name in players}) == len(players), "Two names are the same")
    arithmetic = setup.get("arithmetic", 1)
    scorer_of(setup["settings"][SETTING], arithmetic)
    return State(players, setup["settings"], arithmetic)


def apply(state: State, move: Move) -> State:
    require(not state.is_over, "The game is over")
    try:
        return _apply(state, move)
    except ProblemError as error:
        raise IllegalError(str(error)) from None


def _apply(state: State, move: Move) -> State:
    match move:
        case Add(card):
            place = places(state).get(card.piece)
            require(not place, f"{card.name} ({card.label}) is already {place}")
            require(len(state.hand) < MOST_IN_A_HAND, f"A hand may have {MOST_IN_A_HAND} cards")
            state.scorer.row(card)
            return state._replace(hand=(*state.hand, card))
        case TakeOut(piece):
            return state._replace(hand=tuple(card for card in state.hand if card.piece != piece))
        case Doubt(words):
            return state._replace(doubts=tuple(dict.fromkeys((*state.doubts, words))))
        case Stop():
            require(state.rounds and not (state.shown or state.hand), "Finish this round first")
            return state._replace(is_over=True)
    for rule in state.scorer.broken(state.hand):
        require(rule.is_warning, rule.message)
    state = state._replace(shown=(*state.shown, state.hand), hand=(), doubts=())
    if len(state.shown) < len(state.players):
        return state
    rounds = (*state.rounds, Round(state.shown, state.scorer.scores(state.shown)))
    return state._replace(rounds=rounds, shown=(), is_over=len(rounds) == state.settings["rounds"])


_TYPES = {"card": HeldCard, "add": Add, "take out": TakeOut, "doubt": Doubt, "done": Done}
RULES = Rules(start, apply, MoveCodec({**_TYPES, "stop": Stop}))
