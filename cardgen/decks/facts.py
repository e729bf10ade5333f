"""What a rulebook or a cell can ask of its game: its settings' values, and its cards."""

from collections.abc import Callable
from functools import cached_property
from typing import NamedTuple

from cardgen.decks.model import Card, CardGroup, Deck, GameData
from cardgen.names import matching, normalised, quoted, suggestion
from cardgen.play.settings import setting_name, setting_text
from cardgen.problems import ProblemError

_MOST_SUGGESTED = 20
"""Looking for a likely name is slow, and a column of wrong ones needs only a few hints."""


class FoundCard(NamedTuple):
    deck: Deck
    part: CardGroup
    card: Card


def _name_of(found: FoundCard) -> str:
    return found.card.name or found.card.id


class GameFacts:
    """`whole` gives the game with all its decks. It is called only if a card is asked for."""

    def __init__(self, game: GameData, whole: Callable[[], GameData]) -> None:
        self._game, self._whole = game, whole
        self._hints: dict[str, str] = {}

    def value(self, name: str) -> str:
        cells = self._game.setting_cells
        known = {setting_name(n): setting_text(value) for n, value in self._game.settings.items()}
        for found in matching(name, known):
            return known[found]
        if normalised(name) == "title":
            return self._game.title
        if normalised(name) not in cells:
            names = ["Title", *known, *(label.text for label, _ in cells.values())]
            message = f"the Game sheet has no setting {quoted(name)}"
            raise ProblemError(message, hint=suggestion(name, dict.fromkeys(names)))
        cell = cells[normalised(name)][1].require_value()
        if not cell.text:
            raise ProblemError(f"{name} is to be printed, and is blank", cell.place, "fill it in")
        return cell.text

    def card_name(self, typed: str) -> str:
        return self.new_name(typed) or _name_of(self.cards_called(typed)[0])

    def new_name(self, typed: str) -> str:
        """Returns what the card that had this name seems to be called now, if none has it today."""
        key = normalised(typed)
        renamed = None if key in self._cards else self._renamed_cards.get(key)
        return _name_of(renamed) if renamed else ""

    def card_names(self) -> set[str]:
        return {each.card.name for found in self._cards.values() for each in found} - {""}

    def cards_called(self, typed: str) -> list[FoundCard]:
        """Returns those that have this name or ID."""
        alike = self._cards.get(normalised(typed), [])
        if found := matching(typed, alike, lambda each: each.card.name) or alike:
            return found
        if new := self.new_name(typed):
            self._hints[typed] = f"it seems to be called {quoted(new)} now"
        if typed not in self._hints and len(self._hints) < _MOST_SUGGESTED:
            self._hints[typed] = suggestion(typed, sorted(self.card_names()))
        hint = self._hints.get(typed, "check the spelling")
        raise ProblemError(f"there is no card {quoted(typed)}", hint=hint)

    @cached_property
    def _all(self) -> list[FoundCard]:
        decks = self._whole().decks.values()
        return [FoundCard(d, part, card) for d in decks for part in d.parts for card in part.cards]

    @cached_property
    def _cards(self) -> dict[str, list[FoundCard]]:
        cards: dict[str, list[FoundCard]] = {}
        for found in self._all:
            deck, _, card = found
            first = (cell.original for cell in card.row or () if cell.text == card.name)
            called = [card.name, *filter(None, first)]  # It is known in either language.
            names = (*called, card.id, *(f"{deck.name}: {each}" for each in called))
            for name in dict.fromkeys(filter(None, map(normalised, names))):
                cards.setdefault(name, []).append(found)
        return cards

    @cached_property
    def _renamed_cards(self) -> dict[str, FoundCard]:
        today = {(found.deck.name, found.card.identity): found for found in self._all}
        decks = {found.deck.name: found.deck for found in self._all}
        return {
            normalised(name): today[deck.name, new]
            for deck in decks.values()
            for old, new in deck.renamed_cards.items()
            for name in (old, f"{deck.name}: {old}")
            if (deck.name, new) in today
        }
