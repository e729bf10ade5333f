"""The cards that fewer than four teams need."""

import math
from collections.abc import Iterator

from cardgen.decks.model import Card, GameData
from cardgen.decks.players import Share, Traits
from cardgen.games.reel_clues.rules.state import MOVIE, TEAMS

_CLUES_FOR_A_TEAM = 27


def shares(game: GameData, teams: int) -> Iterator[Share]:
    yield Share("clues", game.decks["clues"].cards, teams * _CLUES_FOR_A_TEAM, _category)
    for kind, needed in MOVIE.items():
        cards = [card for card in game.decks["make-a-movie"].cards if card.play["kind"] == kind]
        share = math.ceil(len(cards) * (teams + 1) / (TEAMS[-1] + 1))
        yield Share("make-a-movie", cards, max(share, teams * needed), lambda _: {})


def _category(card: Card) -> Traits:
    return {card.row["Category"].text: 1} if card.row else {}
