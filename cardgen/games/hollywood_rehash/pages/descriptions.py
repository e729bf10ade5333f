"""Moves in words, and where the cards that they played are."""

from collections.abc import Sequence

from cardgen.games.hollywood_rehash.rules import moves
from cardgen.games.hollywood_rehash.rules.cards import SEASONS
from cardgen.games.hollywood_rehash.rules.state import State


def describe(state: State, move: moves.Move) -> str:
    names, waiting = state.players, state.outcome and state.outcome.waiting
    tie = f" for {waiting.title.lower()}" if waiting else ""

    def film(player: int, season: int) -> str:
        return f"{names[player]}’s {SEASONS[season]} film"

    match move:
        case moves.LayFaceUp(player, season, script):
            return f"{script.name} lay face up as {film(player, season)}"
        case moves.Begin(first):
            return f"{names[first]} began the draft"
        case moves.Deal(card):
            return f"{card.name} joined the pool"
        case moves.PileEmpty(role):
            return f"The {role.lower()} pile ran out"
        case moves.ForgetPool():
            return "The pool was no longer tracked"
        case moves.Pick(player, card, season):
            return f"{names[player]} picked {card.name} for {SEASONS[season]}"
        case moves.Leak(twist):
            return f"The twist of {film(*state.latest)} was {twist.name}"
        case moves.Announce(script, _):
            return f"The script of {film(*state.latest)} was {script.name}"
        case moves.PlaceEvent(_, event, target, season):
            return f"{event.name} fell on {film(target, season)}"
        case moves.DiscardEvent(player):
            return f"{names[player]} discarded an event"
        case moves.Show(player, _):
            return f"{names[player]}’s studio was confirmed"
        case moves.Reveal():
            return "The envelope was opened"
        case moves.Toss(first):
            return f"{names[first]} won the toss{tie}"
        case moves.Draw(player, card):
            return f"{names[player]} drew {card.name}{tie}"
        case moves.OutOfCards():
            return "The cards ran out"
    return ""


def superseded(played: Sequence[moves.Move]) -> set[int]:
    """Returns the confirmations of studios that were changed, or confirmed again, afterwards."""
    changed, found = set[int](), set[int]()
    for number, move in reversed(list(enumerate(played))):
        if isinstance(move, moves.Show | moves.LayOut | moves.Withdraw):
            found |= {number} if move.player in changed else set()
            changed.add(move.player)
    return found


def places(state: State) -> dict[str, str]:
    return dict.fromkeys(state.used, "and has been set aside") | {
        card.piece: f"in {name}’s {season} film"
        for name, studio in zip(state.players, state.studios, strict=True)
        for season, film in zip(SEASONS, studio, strict=True)
        for card in film.cards
    }
