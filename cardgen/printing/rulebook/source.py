"""A rulebook as a deck, and the numbers and cards that it may name."""

import re
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from cardgen.decks.model import Deck, GameData
from cardgen.decks.rulebook_file import text_of
from cardgen.files import display_path
from cardgen.names import matching, normalised, quoted, suggestion
from cardgen.play.settings import setting_name, setting_text
from cardgen.printing.rulebook.blocks import PicturedCard, Rulebook
from cardgen.problems import Place, ProblemError, has_errors


@dataclass
class RulebookDeck(Deck):
    rulebook: Rulebook | None = None


def rulebook_of(deck: Deck) -> Rulebook | None:
    return deck.rulebook if isinstance(deck, RulebookDeck) else None


def game_rulebook(game: GameData) -> Rulebook | None:
    return next(filter(None, map(rulebook_of, game.decks.values())), None)


class GameFacts:
    """What a rulebook can ask of its game."""

    def __init__(self, game: GameData) -> None:
        self._game, self._settings = game, game.setting_cells

    def value(self, name: str) -> str:
        known = {setting_name(n): setting_text(value) for n, value in self._game.settings.items()}
        for found in matching(name, known):
            return known[found]
        if normalised(name) == "title":
            return self._game.title
        if normalised(name) not in self._settings:
            names = ["Title", *known, *(label.text for label, _ in self._settings.values())]
            message = f"the Game sheet has no setting {quoted(name)}"
            raise ProblemError(message, hint=suggestion(name, dict.fromkeys(names)))
        cell = self._settings[normalised(name)][1].require_value()
        if not cell.text:
            raise ProblemError(
                f"the rulebook prints {name}, which is blank", cell.place, "fill it in"
            )
        return cell.text

    @cached_property
    def _cards(self) -> dict[str, list[PicturedCard]]:
        cards: dict[str, list[PicturedCard]] = {}
        for deck in self._game.decks.values():
            for part in deck.parts:
                for card in part.cards:
                    first = (cell.original for cell in card.row or () if cell.text == card.name)
                    called = [card.name, *filter(None, first)]  # in either language
                    names = (*called, card.id, *(f"{deck.name}: {each}" for each in called))
                    for name in dict.fromkeys(filter(None, map(normalised, names))):
                        cards.setdefault(name, []).append(PicturedCard(deck, part, card, False))
        return cards

    def card(self, typed: str) -> PicturedCard:
        name = re.sub(r"\s*[|,]\s*(back|front)$", "", typed.strip(), flags=re.I)
        alike = self._cards.get(normalised(name), [])
        found = matching(name, alike, lambda each: each.card.name) or alike
        if not found:
            names = {each[0].card.name for each in self._cards.values()}
            raise ProblemError(f"there is no card {quoted(name)}", hint=suggestion(name, names))
        first = found[0]
        if other := next((each for each in found if each.deck is not first.deck), None):
            message = f"{first.deck.name} and {other.deck.name} both have a card {quoted(name)}"
            raise ProblemError(message, hint=f"write [[{first.deck.name}: {name}]]")
        if has_errors(first.deck.problems):
            message = f"{name} can't be shown while its deck has errors"
            raise ProblemError(message, hint=f"mend {first.deck.name} first", cause="its deck")
        return first._replace(
            is_back=name != typed.strip() and typed.lower().strip().endswith("back")
        )


def rulebook_deck(name: str, path: Path, facts: GameFacts) -> Deck:
    from cardgen.printing.rulebook.markdown import read_blocks

    origin = Place(display_path(path))
    deck = RulebookDeck(name, "Rulebook", advice="Keep it whole", origin=origin)
    try:
        title, blocks = read_blocks(text_of(path), facts, display_path(path), deck.problems)
        deck.rulebook = Rulebook(path, title, blocks)
    except ProblemError as error:
        deck.problems.append(error.problem)
    return deck
