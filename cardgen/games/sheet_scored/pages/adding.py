"""The cards that a tap, a photo or the camera brings."""

from collections.abc import Mapping, Sequence

from cardgen.games.sheet_scored.scorer import HeldCard, held
from cardgen.play.card_index import CardIndex
from cardgen.play.illegal import require
from cardgen.referee.request import Request


def new_cards(
    request: Request, index: CardIndex, places: Mapping[str, str], in_play: Sequence[HeldCard]
) -> list[HeldCard]:
    """A typed name means any copy that is free. In a picture, those in play are passed over."""
    cards = [index.by_code(code) for code in request.texts("new" if "live" in request else "code")]
    if "sightings" not in request:
        alike = (
            other
            for card in cards
            for other in index.known.values()
            if (other.deck, other.identity, other.play) == (card.deck, card.identity, card.play)
        )
        free = [card for card in (*cards, *alike) if card.piece not in places][:1]
    else:
        versions = {card.piece: card for card in cards}
        for card in (*map(held, cards), *(each for each in in_play if each.piece in versions)):
            both = f"{card.label} and {versions[card.piece].label}"
            message = f"{both} are two versions of one card, {card.name}; take one away"
            require(card == held(versions[card.piece]), message)
        free = [card for card in versions.values() if card.piece not in places]
    require(cards, "Choose the card first")
    require(free, f"{cards[0].name} ({cards[0].label}) is already {places.get(cards[0].piece)}")
    return list(map(held, free))
