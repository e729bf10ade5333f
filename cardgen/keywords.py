"""Words that print in their own way wherever they stand."""

import re
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from cardgen.problems import Place

# In scripts that have no spaces, a word may start or end anywhere.
_LETTER = r"[^\W\u0e00-\u0eff\u1000-\u109f\u1780-\u17ff\u2e80-\ud7ff\uf900-\ufaff]"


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
    def __init__(self, keywords: Sequence[Keyword], places: Mapping[str, Place]) -> None:
        self.all = sorted(keywords, key=lambda keyword: -len(keyword.word))
        self.places = places
        """Of each word's row."""
        self._pattern = re.compile("|".join(f"({_spelt(k.word)})" for k in self.all), re.I)

    def split(self, text: str) -> Iterator[tuple[str, Keyword | None]]:
        at = 0
        for match in self._pattern.finditer(text):
            yield text[at : match.start()], None
            yield match[0], self.all[(match.lastindex or 1) - 1]
            at = match.end()
        yield text[at:], None

    def within(self, text: str) -> list[Keyword]:
        return [keyword for _, keyword in self.split(text) if keyword]


def _spelt(word: str) -> str:
    before = f"(?<!{_LETTER})" if re.match(_LETTER, word[0]) else ""
    after = f"(?!{_LETTER})" if re.match(_LETTER, word[-1]) else ""
    return before + r"[ \u00a0]+".join(map(re.escape, word.split())) + after
