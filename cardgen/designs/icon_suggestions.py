"""An icon from game-icons.net for a card, by the words of its name and its text."""

import math
import tomllib
import zlib
from collections import Counter
from collections.abc import Iterable, Sequence
from functools import cache
from pathlib import Path

from cardgen import game_icons
from cardgen.decks.card_icons import VARIABLE
from cardgen.decks.model import Card, Deck
from cardgen.decks.roles import Role
from cardgen.names import words_in

_LAST_OF_NAME, _IN_NAME, _IN_TYPE, _IN_TEXT = 12.0, 8.0, 2.0, 1.0
"""What a word counts for. A name's last word is usually what the card is."""
_ALIKE, _IN_A_COMPOUND = 0.85, 0.6
_REPEATED = 0.7
"""What is left of an icon's score for each other card that has it."""
_MOST_WORDS = 60
_ENDINGS = (("ies", "y"), ("ves", "f"), ("ing", ""), ("es", ""), ("ed", ""), ("s", ""), ("er", ""))


@cache
def _vocabulary() -> dict[str, dict[str, str]]:
    return tomllib.loads(Path(__file__).with_suffix(".toml").read_text("utf-8"))


@cache
def _icons_by_word() -> dict[str, list[str]]:
    index: dict[str, list[str]] = {}
    for name in game_icons.paths():
        for word in dict.fromkeys(name.split("-")):
            index.setdefault(word, []).append(name)
    return index


@cache
def _alike() -> dict[str, str]:
    """Returns the icon that stands for each word that no icon is well named for."""
    entries = _vocabulary()["alike"].items()
    return {word: icon for icon, words in entries for word in words.split()}


@cache
def _empty_words() -> frozenset[str]:
    return frozenset(_vocabulary()["words"]["empty"].split())


def cards_without_pictures(deck: Deck) -> list[Card]:
    """Returns one of each card that has neither art nor an icon."""
    pictures = deck.reading.roles.all(Role.ART, Role.FACE, Role.ICON) if deck.reading else []
    cards = {
        card.identity: card
        for card in deck.cards
        if card.row and all(card.row.at(column).is_blank for column in pictures)
        if not card.variables.get(VARIABLE)
    }
    return list(cards.values())


def suggested_icons(deck: Deck) -> list[tuple[Card, str]]:
    """Returns an icon for each card that has no picture. They differ where they can."""
    used = Counter(map(game_icons.name_in, deck.chosen_icons.values()))
    suggestions = []
    for card in cards_without_pictures(deck):
        [icon, *_] = icons_for(card, deck, used)
        used[icon] += 1
        suggestions.append((card, game_icons.PREFIX + icon))
    return suggestions


def icons_for(card: Card, deck: Deck, used: Counter[str] | None = None) -> list[str]:
    """Returns icons for a card, the best first. Some come last that would suit any card."""
    used = used or Counter()
    scores = _scores(_weighted_words(card, deck))
    ranked = sorted(scores, key=lambda name: (-scores[name] * _REPEATED ** used[name], name))
    spare = _vocabulary()["words"]["spare icons"].split()
    start = zlib.crc32(card.identity.encode(errors="replace")) % len(spare)
    return [*ranked, *sorted([*spare[start:], *spare[:start]], key=used.__getitem__)]


def icons_matching(typed: str) -> list[str]:
    """Returns the icons for a search: those with all of its words, and then others like them."""
    words = words_in(typed)
    found = [name for name in game_icons.paths() if all(word in name for word in words)]
    found.sort(key=lambda name: (not set(words) <= set(name.split("-")), len(name), name))
    scores = _scores(dict.fromkeys(words, 1.0))
    return list(dict.fromkeys([*found, *sorted(scores, key=lambda name: (-scores[name], name))]))


def _weighted_words(card: Card, deck: Deck) -> dict[str, float]:
    def words_of(texts: Iterable[str]) -> list[str]:
        found = (word for text in texts for word in words_in(text))
        return [word for word in found if len(word) > 1 and word not in _empty_words()]

    def cells(*roles: Role) -> list[str]:
        columns = deck.reading.roles.all(*roles) if deck.reading else []
        return [card.row.at(column).text for column in columns if card.row]

    weights = dict.fromkeys(words_of(cells(Role.TEXT))[:_MOST_WORDS], _IN_TEXT)
    weights |= dict.fromkeys(words_of(cells(Role.KIND)), _IN_TYPE)
    weights |= dict.fromkeys(words_of([card.name]), _IN_NAME)
    # In "Sword of Dawn" it is the word before "of".
    return weights | dict.fromkeys(words_of([card.name.split(" of ")[0]])[-1:], _LAST_OF_NAME)


def _scores(weights: dict[str, float]) -> dict[str, float]:
    """An icon scores for each of its words that the card has, and less if it has others too."""
    index = _icons_by_word()
    points: dict[str, dict[str, float]] = {}
    for word, weight in weights.items():
        for form, share in _forms(word, is_in_name=weight >= _IN_NAME):
            if icon := _alike().get(form):
                points.setdefault(icon, {})[word] = weight * share * _ALIKE * 1.4
            for name in index.get(form, ()):
                is_subject = name.endswith(form) or name in (f"{form}-head", f"{form}-face")
                rarity = 1 - math.log(len(index[form])) / 20
                own = weight * share * rarity * (1 if is_subject else 0.7)
                own *= 1.5 if name == form else 1.3 if name == f"{form}-head" else 1
                matched = points.setdefault(name, {})
                matched[word] = max(matched.get(word, 0), own / _unmatched(name, weights))
    return {name: sum(each.values()) for name, each in points.items()}


def _unmatched(name: str, weights: dict[str, float]) -> float:
    return 1 + 0.15 * sum(word not in weights for word in name.split("-")[:-1])


def _forms(word: str, is_in_name: bool) -> Sequence[tuple[str, float]]:
    """Returns the word, or its stem, or the words that it is made of, each with its worth."""

    def is_known(form: str) -> bool:
        return len(form) > 2 and (form in _icons_by_word() or form in _alike())

    stems = [word.removesuffix(end) + new for end, new in _ENDINGS if word.endswith(end)]
    stems += [f"{stem}e" for stem in stems]
    if found := [(form, 1.0 if form == word else 0.9) for form in (word, *stems) if is_known(form)]:
        return found
    halves = ((word[:n], word[n:]) for n in range(3, len(word) - 2)) if is_in_name else ()
    return [(half, _IN_A_COMPOUND) for pair in halves if all(map(is_known, pair)) for half in pair]
