"""A small piece leaves its name off, and must then differ from the others in some other way."""

import string
from collections.abc import Iterable

from cardgen.decks.model import Card
from cardgen.layout.piece import Piece
from cardgen.names import normalised
from cardgen.press.table_contents import design_of
from cardgen.problems import Problem, warning


def look_alikes(pieces: Iterable[tuple[Card, Piece]]) -> list[Problem]:
    """Returns a warning for the first two that have different names and look the same."""
    firsts: dict[object, Card] = {}
    for card, piece in pieces:
        first = firsts.setdefault(design_of(piece), card)
        if card.row and card.name and first.name and _stem(card.name) != _stem(first.name):
            message = f"{first.name} and {card.name} look the same, with no room for their names"
            hint = "give them different icons or colours, or a larger Size"
            return [warning(message, card.row.place, hint)]
    return []


def _stem(name: str) -> str:
    """Sword 1 and Sword 2 are meant to look alike."""
    return normalised(name).rstrip(string.digits)
