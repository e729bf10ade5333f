"""Words that print in their own way wherever they stand."""

import re
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from cardgen.problems import Place

# In scripts that have no spaces, a word may start or end anywhere.
_LETTER = r"[^\W\u0e00-\u0eff\u1000-\u109f\u1780-\u17ff\u2e80-\ud7ff\uf900-\ufaff]"
_SPACES = " \u00a0"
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


class Keywords:
    """Finds them by their first word, so the time does not grow with their number."""

    def __init__(self, keywords: Sequence[Keyword], places: Mapping[str, Place]) -> None:
        self.places = places
        """Of each word's row."""
        self._by_start: dict[str, dict[int, dict[tuple[str, ...], Keyword]]] = {}
        for keyword in sorted(keywords, key=lambda each: -len(_tokens(each.word))):
            tokens = tuple(map(_folded, _tokens(keyword.word)))
            by_length = self._by_start.setdefault(tokens[0], {})
            by_length.setdefault(len(tokens), {}).setdefault(tokens, keyword)

    def split(self, text: str) -> Iterator[tuple[str, Keyword | None]]:
        """Yields the text in parts, each with the keyword that it is, if any."""
        tokens = _tokens(text)
        folded = tuple(map(_folded, tokens))
        plain_from = 0
        for start, first in enumerate(folded):
            if start < plain_from or first not in self._by_start:
                continue
            for length, keywords in self._by_start[first].items():
                if keyword := keywords.get(folded[start : start + length]):
                    yield "".join(tokens[plain_from:start]), None
                    yield "".join(tokens[start : start + length]), keyword
                    plain_from = start + length
                    break
        yield "".join(tokens[plain_from:]), None

    def within(self, text: str) -> list[Keyword]:
        return [keyword for _, keyword in self.split(text) if keyword]


def _tokens(text: str) -> list[str]:
    return _TOKEN.findall(text)


def _folded(token: str) -> str:
    return " " if token[0] in _SPACES else token.casefold()
