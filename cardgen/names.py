"""Matching and listing names the way people type and say them."""

import difflib
import re
import unicodedata
from collections.abc import Callable, Iterable, Mapping
from functools import lru_cache
from typing import TypeVar

Item = TypeVar("Item")
_PUNCTUATION = r"\s_\-‐‑–—.,:;!?'’‘\"“”()*\u200b\ufeff"
_FILLER = re.compile(rf"[{_PUNCTUATION}\u0300-\u036f]+")
_SILENT = re.compile(rf"(?![-.,:]\d)[{_PUNCTUATION}]")
_LEADING_ZEROS = re.compile(r"(?<!\d)0+(?=\d)")
_WORD = re.compile(r"[^\W\d_]+|\d+|[#№]")


@lru_cache(maxsize=4096)
def normalised(name: str) -> str:
    """What is left of a name without its case, spacing, accents and punctuation."""
    folded = unicodedata.normalize("NFKD", name).casefold()
    return _FILLER.sub("", folded) or folded.strip()


@lru_cache(maxsize=4096)
def spelling(name: str) -> str:
    """Two names are the same if this is. It keeps Bàn from Bán, and 1.1 from 11."""
    folded = unicodedata.normalize("NFC", name).casefold()
    return _SILENT.sub("", folded) or folded.strip()


def matching(typed: str, items: Iterable[Item], name_of: Callable[[Item], str] = str) -> list[Item]:
    """The items that somebody who typed this meant: those whose names come closest to it."""
    found = [item for item in items if normalised(name_of(item)) == normalised(typed)]
    for stricter in (spelling, str.casefold):
        found = [i for i in found if stricter(name_of(i)) == stricter(typed.strip())] or found
    return found


def words_in(name: str) -> list[str]:
    """The key of each word, where capitals part words too, as in CardName."""
    parted = re.sub(r"(?<=[a-z])(?=[A-Z])", " ", unicodedata.normalize("NFC", name))
    return [normalised(word) for word in _WORD.findall(parted)]


def nearest(name: str, choices: Iterable[str], likeness: float = 0.7) -> str | None:
    def key(text: str) -> str:
        return _LEADING_ZEROS.sub("", normalised(text))

    by_key = {key(choice): choice for choice in reversed(list(choices))}
    close = difflib.get_close_matches(key(name)[:100], by_key, n=1, cutoff=likeness)
    return by_key[close[0]] if close else None


def suggestion(name: str, choices: Iterable[str]) -> str:
    """A hint for a name that is not among the choices."""
    choices = list(choices)
    if near := nearest(name, choices, 0.65):
        return f'did you mean "{near}"?'
    if not choices:
        return "there are none to choose from"
    return f"use {listed(choices, 'or')}" if len(choices) <= 48 else "check the spelling"


def listed(items: Iterable[object], word: str = "and") -> str:
    *most, last = [str(item) for item in items] or [""]
    return f"{', '.join(most)} {word} {last}" if most else last


def counted(count: int, thing: str, things: str = "") -> str:
    return f"{count:,} {thing if count == 1 else things or thing + 's'}"


def quoted(text: str) -> str:
    line = " ".join(text.split())
    return f'"{line}"' if len(line) <= 48 else f'"{line[:45]}..."'


def short_list(items: Iterable[object], most: int = 6) -> str:
    """A list that stays short, however many there are."""
    items = list(items)
    return listed(items if len(items) <= most + 1 else [*items[:most], f"{len(items) - most} more"])


def by_reason(reasons: Mapping[str, str]) -> str:
    return "; ".join(
        f"{short_list((item for item in reasons if reasons[item] == reason), 12)} ({reason})"
        for reason in dict.fromkeys(reasons.values())
    )
