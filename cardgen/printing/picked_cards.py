"""Picking cards for a partial print by their names or IDs. No other card then matters."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from pathlib import Path

from cardgen.decks.model import Card, Deck, GameData
from cardgen.names import matching, quoted, suggestion
from cardgen.problems import Problem, ProblemError


def picked_games(only: Sequence[str], games: Mapping[Path, GameData]) -> dict[Path, GameData]:
    """The games with just these cards. Commas part names, unless a card's own name has them."""
    cards = [card for game in games.values() for deck in game.decks.values() for card in deck.cards]
    picked: set[int] = set()
    by_row: dict[str, list[Card]] = {}
    for deck in (deck for game in games.values() for deck in game.decks.values()):
        for card in deck.cards:
            by_row.setdefault(pick_of(deck, card), []).append(card)
    for text in only:
        for name in [text] if text in by_row or _called(text, cards) else text.split(","):
            if not (found := _called(name, cards) or by_row.get(name)):
                hint = suggestion(name, {card.name for card in cards})
                raise ProblemError(f"there is no card {quoted(name)} in these decks", hint=hint)
            picked.update(map(id, found))
    narrowed = {}
    for path, game in games.items():
        decks = {name: _with_only(picked, deck) for name, deck in game.decks.items()}
        if decks := {name: deck for name, deck in decks.items() if deck.cards}:
            narrowed[path] = replace(game, decks=decks)
    return narrowed


def pick_of(deck: Deck, card: Card) -> str:
    """Returns what picks this card alone, even if it has no name or shares one: Spells!12."""
    return f"{deck.name}!{card.row.number if card.row else card.name}"


def _called(name: str, cards: Sequence[Card]) -> list[Card]:
    typed = name.strip().casefold()
    by_id = [card for card in cards if typed in (card.id.casefold(), card.label.casefold())]
    return [*matching(name, cards, lambda card: card.name), *by_id] if typed else []


def _with_only(picked: set[int], deck: Deck) -> Deck:
    parts = [replace(p, cards=[card for card in p.cards if id(card) in picked]) for p in deck.parts]
    rows = {card.row.number for part in parts for card in part.cards if card.row}

    def matters(problem: Problem) -> bool:
        if not deck.table or not rows or problem.place.sheet != deck.table.origin.sheet:
            return True
        return not problem.place.rows.isdisjoint({*rows, deck.table.header_row})

    return replace(
        deck,
        parts=[part for part in parts if part.cards],
        problems=list(filter(matters, deck.problems)),
    )
