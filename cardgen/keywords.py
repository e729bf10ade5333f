"""Words that print in their own way wherever they stand."""

import re
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from functools import cached_property
from typing import NamedTuple

from cardgen.problems import Place

# In scripts that have no spaces, a word may start or end anywhere.
_LETTER = r"[^\W\u0e00-\u0eff\u1000-\u109f\u1780-\u17ff\u2e80-\ud7ff\uf900-\ufaff]"
_SPACES = " \u00a0"
_PLURALS = ("", "s", "es")
_TOKEN = re.compile(f"{_LETTER}+|[{_SPACES}]+|.", re.S)


class Keyword(NamedTuple):
    word: str
    styles: frozenset[str] = frozenset()
    """Of bold, italic, underline and upper."""
    color: str = ""
    icon: str = ""
    reminder: str = ""

    @property
    def is_token(self) -> bool:
        """Such as [coin] or :gold:, which is never meant to be read."""
        return not self.word[0].isalnum()


_Phrases = dict[str, dict[int, dict[tuple[str, ...], Keyword | None]]]
"""By their first word, then their length with the longest first. None is a card's name."""


class Keywords:
    """Finds them by their first word, so the time does not grow with their number."""

    def __init__(self, keywords: Sequence[Keyword], places: Mapping[str, Place]) -> None:
        self.places = places
        """Of each word's row."""
        self._keywords = [(keyword.word, keyword) for keyword in keywords]
        self._card_names: Callable[[], Iterable[str]] = tuple

    def keep_whole(self, card_names: Callable[[], Iterable[str]]) -> None:
        """A keyword is then no keyword inside one of these, as Stone is none in Stone Wheel."""
        self._card_names = card_names

    def __eq__(self, other: object) -> bool:
        """Equal ones treat all text alike, so the next build can use this one's work."""
        return isinstance(other, Keywords) and self._contents == other._contents

    def __hash__(self) -> int:
        return len(self._contents)

    @cached_property
    def _contents(self) -> tuple[object, ...]:
        return (*self._keywords, *self.places.items(), *self._names)

    @property
    def reminders(self) -> list[str]:
        return [keyword.reminder for _, keyword in self._keywords]

    @cached_property
    def _phrases(self) -> _Phrases:
        return _indexed([*self._keywords, *((name, None) for name in self._names)])

    @cached_property
    def _names(self) -> list[str]:
        """The forms of each card's name that has a keyword in it."""
        alone = _indexed(self._keywords)
        holding = [name for name in self._card_names() if _holds_a_word(name, alone)]
        # Caches keep this object, and must not keep its whole game with it.
        self._card_names = tuple
        return [name + end for name in holding for end in _PLURALS]

    @cached_property
    def _names_alone(self) -> _Phrases:
        own = {word.casefold() for word, _ in self._keywords}
        return _indexed((name, Keyword(name)) for name in self._names if name.casefold() not in own)

    def names_within(self, text: str) -> list[str]:
        """Returns the cards' names that keep a keyword in this text from being one."""
        parts = _split(text, self._names_alone) if self._names else ()
        return [words for words, name in parts if name]

    def split(self, text: str) -> Iterator[tuple[str, Keyword | None]]:
        """Yields the text in parts, each with the keyword that it is, if any."""
        return _split(text, self._phrases)

    def within(self, text: str) -> list[Keyword]:
        return [keyword for _, keyword in self.split(text) if keyword]


def _tokens(text: str) -> list[str]:
    return _TOKEN.findall(text)


def _folded(token: str) -> str:
    return " " if token[0] in _SPACES else token.casefold()


def _indexed(phrases: Iterable[tuple[str, Keyword | None]]) -> _Phrases:
    index: _Phrases = {}
    folded = [(tuple(map(_folded, _tokens(words))), keyword) for words, keyword in phrases]
    for tokens, keyword in sorted(folded, key=lambda each: -len(each[0])):
        index.setdefault(tokens[0], {}).setdefault(len(tokens), {}).setdefault(tokens, keyword)
    return index


def _holds_a_word(name: str, keywords: _Phrases) -> bool:
    """A token such as [coin] is meant as an icon, even in a name."""
    found = [keyword for _, keyword in _split(name, keywords) if keyword]
    return bool(found) and not any(keyword.is_token for keyword in found)


def _split(text: str, phrases: _Phrases) -> Iterator[tuple[str, Keyword | None]]:
    tokens = _tokens(text)
    folded = tuple(map(_folded, tokens))
    plain_from = free_from = 0
    for start, first in enumerate(folded):
        if start < free_from or first not in phrases:
            continue
        for length, known in phrases[first].items():
            if (phrase := folded[start : start + length]) in known:
                free_from = start + length
                if known[phrase]:
                    yield "".join(tokens[plain_from:start]), None
                    yield "".join(tokens[start:free_from]), known[phrase]
                    plain_from = free_from
                break
    yield "".join(tokens[plain_from:]), None
