"""A rulebook as a deck, and the cards that it may show."""

import re
from dataclasses import dataclass
from pathlib import Path

from cardgen.decks.facts import GameFacts
from cardgen.decks.model import Deck, GameData
from cardgen.decks.rulebook_file import text_of
from cardgen.files import display_path
from cardgen.names import quoted
from cardgen.printing.rulebook.blocks import PicturedCard, Rulebook
from cardgen.problems import Place, ProblemError, has_errors


@dataclass
class RulebookDeck(Deck):
    rulebook: Rulebook | None = None


def rulebook_of(deck: Deck) -> Rulebook | None:
    return deck.rulebook if isinstance(deck, RulebookDeck) else None


def game_rulebook(game: GameData) -> Rulebook | None:
    return next(filter(None, map(rulebook_of, game.decks.values())), None)


def pictured_card(typed: str, facts: GameFacts) -> PicturedCard:
    """`typed` is a card's name or ID, perhaps with the side that is to be shown."""
    name = re.sub(r"\s*[|,]\s*(back|front)$", "", typed.strip(), flags=re.I)
    first, *others = facts.cards_called(name)
    # The decks of a pool have the very same card.
    same = {first.deck.name, *(each.name for each in first.deck.settings.pool)}
    if other := next((each for each in others if each.deck.name not in same), None):
        message = f"{first.deck.name} and {other.deck.name} both have a card {quoted(name)}"
        raise ProblemError(message, hint=f"write [[{first.deck.name}: {name}]]")
    if has_errors(first.deck.problems):
        message = f"{name} can't be shown while its deck has errors"
        raise ProblemError(message, hint=f"mend {first.deck.name} first", cause="its deck")
    return PicturedCard(*first, name != typed.strip() and typed.lower().strip().endswith("back"))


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
