"""What a heading says, by the words in headings.toml."""

import difflib
import tomllib
from functools import cache, lru_cache
from pathlib import Path
from typing import Any

from cardgen.names import normalised, words_in

_LONGEST = 60
_MOST_FILLERS = 3
_LIKENESS = 0.84


@cache
def _entries() -> dict[str, Any]:
    return tomllib.loads(Path(__file__).with_suffix(".toml").read_text("utf-8"))


def _keys(entry: str) -> frozenset[str]:
    return frozenset(normalised(word) for word in entry.split(","))


@cache
def words_for(meaning: str) -> frozenset[str]:
    return _keys(_entries()[meaning])


@cache
def color_words() -> dict[str, str]:
    return {word: color for color, entry in _entries()["colors"].items() for word in _keys(entry)}


def _is_only_fillers(text: str, most: int = _MOST_FILLERS) -> bool:
    fillers = words_for("filler")
    ends = (n for n in range(1, len(text) + 1) if most and text[:n] in fillers)
    return not text or any(_is_only_fillers(text[end:], most - 1) for end in ends)


@lru_cache(maxsize=4096)
def _cores(heading: str) -> frozenset[str]:
    """Returns what is left of a heading without fillers at its ends, in each way that it can be."""
    text = normalised(heading).lstrip("@")
    if len(text) > _LONGEST:
        return frozenset()
    starts = [n for n in range(len(text)) if _is_only_fillers(text[:n])]
    ends = [n for n in range(len(text) + 1) if _is_only_fillers(text[n:])]
    cores = {text[start:end] for start in starts for end in ends}
    # Two Latin letters among fillers are chance: "Deadin" is not "ad".
    return frozenset(core for core in cores if core == text or len(core) > 2 or not core.isascii())


def is_exactly(heading: str, *meanings: str) -> bool:
    return any(normalised(heading).lstrip("@") in words_for(meaning) for meaning in meanings)


def says(heading: str, *meanings: str) -> bool:
    """Whether it is one of those words, perhaps among fillers, as "Kartenanzahl" is."""
    return any(_cores(heading) & words_for(meaning) for meaning in meanings)


def misspells(heading: str, meaning: str) -> bool:
    text = normalised(heading)
    if len(text) > _LONGEST or is_known(heading):
        return False
    alike = [word for word in words_for(meaning) if word[0] == text[:1] and len(word) > 2]
    is_shuffled = any(sorted(word) == sorted(text) for word in alike)
    long = [word for word in alike if len(word) > 4]
    return is_shuffled or bool(difflib.get_close_matches(text, long, 1, _LIKENESS))


def mentions(heading: str, *meanings: str) -> bool:
    """Whether any of its words is one of those, as in "Front Template"."""
    words = {word for word in words_in(heading[:_LONGEST]) if len(word) > 2 or not word.isascii()}
    return says(heading, *meanings) or any(words & words_for(meaning) for meaning in meanings)


def is_usual(heading: str) -> bool:
    """Whether it would hardly be anything but a heading."""
    return normalised(heading) == "id" or says(heading, "name", "copies", "text")


def is_known(heading: str) -> bool:
    others = ("card", "amount", "number", "art", "back", "answer", "faction", "type", "value")
    if len(normalised(heading)) < 2:
        return False
    return is_usual(heading) or says(heading, *others, "machine") or mentions(heading, "name")
