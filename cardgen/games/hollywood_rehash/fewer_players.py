"""The cards that a table of fewer than six needs."""

import math
from collections.abc import Iterator

from cardgen.decks.model import Card, GameData
from cardgen.decks.players import Share, Traits
from cardgen.games.hollywood_rehash.rules.cards import (
    BEST_VALUE,
    DIRECTOR,
    ROLES,
    SEASONS,
    Settings,
)
from cardgen.games.hollywood_rehash.rules.state import CAST_IN_ALL

_SPARE_ACTORS = 3


def shares(game: GameData, players: int) -> Iterator[Share]:
    """Enough to keep the pool full to the last pick, and to deal other hands another time."""
    settings, decks, films = Settings(**game.settings), game.decks, players * len(SEASONS)
    piles = {role: [c for c in decks["talent"].cards if c.play["role"] == role] for role in ROLES}
    yield Share("talent", piles.pop(DIRECTOR), films + settings.pool_size, _talent)
    each = math.ceil(players * CAST_IN_ALL / 2) + settings.pool_size + _SPARE_ACTORS
    scarcer = min(each, *map(len, piles.values()))
    for pile in piles.values():
        yield Share("talent", pile, 2 * each - scarcer, _talent)
    hands = players * (settings.hand_size + 1)
    yield Share(
        "scripts", decks["scripts"].cards, hands, lambda c: dict.fromkeys(c.play["genres"], 1)
    )
    yield Share("twists", decks["twists"].cards, hands, lambda card: {card.play["genre"]: 1})
    yield Share("events", decks["events"].cards, math.ceil(1.5 * films), _event)
    aids = decks["rules"].cards
    yield Share("rules", [card for card in aids if card.identity == "blank script"], films)
    yield Share("rules", [card for card in aids if "season" in card.variables], films)


def _talent(card: Card) -> Traits:
    values = card.play["values"]
    stars = {(genre, BEST_VALUE): 1.5 * (value == BEST_VALUE) for genre, value in values.items()}
    return {**values, **stars, "all": sum(values.values()) / 2}


def _event(card: Card) -> Traits:
    return {card.play["points"]: 1, "points": card.play["points"]}
