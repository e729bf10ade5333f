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
from cardgen.names import listed
from cardgen.play.codec import MoveCodec
from cardgen.play.illegal import IllegalError, require
from cardgen.play.printing import design_of
from cardgen.play.rules import Rules, Setup
from cardgen.problems import ProblemError

PLAYERS = range(1, 9)
MOST_IN_A_HAND = 200
Cards = tuple[HeldCard, ...]


class Add(NamedTuple):
    card: HeldCard


class TakeOut(NamedTuple):
    piece: str
    is_identified: bool = False
    """Whether it was typed, and now makes way for the copy that a photo shows."""


class Doubt(NamedTuple):
    """Something in a photo could not be read, or was not added."""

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


def hands_of(state: State) -> dict[str, Cards]:
    """Returns this round's hands that are whole, by their players."""
    return dict(zip(state.players, state.shown, strict=False))


def why_not_free(card: HeldCard, hands: Mapping[str, Cards]) -> str:
    """Returns why this card can't join these hands, or nothing. The one called "" is its own."""
    design = design_of(card.piece)
    alike = [
        (each, f"{player}’s hand" if player else "this hand")
        for player, hand in hands.items()
        for each in hand
        if design_of(each.piece) == design
    ]
    for other, place in alike:
        if other.piece == card.piece:
            return f"{card.name} ({card.label}) is already in {place}"
    copies = max(each.copies for each in (card, *(other for other, _ in alike)))
    if not copies or len(alike) < copies:
        return ""
    places = listed(dict.fromkeys(place for _, place in alike))
    every = f"All {copies} copies of {card.name} are" if copies > 1 else f"The only {card.name} is"
    return f"{every} already in {places}"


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
            reason = why_not_free(card, {**hands_of(state), "": state.hand})
            require(not reason, reason)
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
    rounds = (*state.rounds, Round(state.shown, state.scorer.scores(hands_of(state))))
    return state._replace(rounds=rounds, shown=(), is_over=len(rounds) == state.settings["rounds"])


_TYPES = {"card": HeldCard, "add": Add, "take out": TakeOut, "doubt": Doubt, "done": Done}
RULES = Rules(start, apply, MoveCodec({**_TYPES, "stop": Stop}))
