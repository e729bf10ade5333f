"""The cards that a tap, a photo or the camera brings."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from cardgen.games.sheet_scored.rules import Cards, why_not_free
from cardgen.games.sheet_scored.scorer import HeldCard, held
from cardgen.play.card_index import CardIndex
from cardgen.play.illegal import IllegalError, require
from cardgen.play.printing import CodedCard, design_of
from cardgen.referee.request import Request


class Added(NamedTuple):
    cards: list[HeldCard]
    identified: list[HeldCard]
    """The hand's typed cards that turn out to be among those."""
    notes: list[str]
    """On each card that was read, and did not make the hand larger."""


def typed_card(card: CodedCard, index: CardIndex, number: int) -> HeldCard:
    piece = f"{design_of(card.piece)}/typed {number}"
    return held(card)._replace(piece=piece, copies=index.copies_of(card))


def new_cards(
    request: Request, index: CardIndex, hand: Cards, others: Mapping[str, Cards], number: int
) -> Added:
    """`others` are the round's other hands, by their players. `number` is new for each request."""
    codes = dict.fromkeys(request.texts("new" if "live" in request else "code"))
    cards = [index.by_code(code) for code in codes]
    require(cards, "Choose the card first")
    if "sightings" in request:
        return _seen(list(map(held, cards)), hand, others)
    card = typed_card(cards[0], index, number)
    if reason := why_not_free(card, {**others, "": hand}):
        raise IllegalError(reason)
    return Added([card], [], [])


def _seen(cards: Sequence[HeldCard], hand: Cards, others: Mapping[str, Cards]) -> Added:
    versions = {card.piece: card for card in cards}
    for card in (*cards, *(each for each in hand if each.piece in versions)):
        both = f"{card.label} and {versions[card.piece].label}"
        message = f"{both} are two versions of one card, {card.name}; take one away"
        require(card == versions[card.piece], message)
    added = Added([], [], [])
    for card in (each for each in versions.values() if each not in hand):
        typed = next((each for each in hand if _could_be(each, card)), None)
        rest = tuple(each for each in hand if each is not typed)
        if reason := why_not_free(card, {**others, "": rest}):
            added.notes.append(f"{reason}, so it was not added.")
            continue
        hand = (*rest, card)
        added.cards.append(card)
        if typed:
            added.identified.append(typed)
            added.notes.append(f"{card.name} was typed before, and counts once.")
    require(added.cards, " ".join(added.notes) or f"{cards[0].name} is already in this hand")
    return added


def _could_be(typed: HeldCard, seen: HeldCard) -> bool:
    return bool(typed.copies) and design_of(typed.piece) == design_of(seen.piece)
