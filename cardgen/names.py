"""Matching and listing names the way people type and say them."""

import difflib
import re
import unicodedata
from collections.abc import Iterable
from functools import lru_cache

_FILLER = re.compile(r"[\s_\-‐‑–—.,:;!?'’‘\"“”()*\u200b\ufeff\u0300-\u036f]+")


@lru_cache(maxsize=4096)
def key(name: str) -> str:
    """What is left of a name without its case, spacing, accents and punctuation."""
    folded = unicodedata.normalize("NFKD", name).casefold()
    return _FILLER.sub("", folded) or folded.strip()


def nearest(name: str, choices: Iterable[str], likeness: float = 0.7) -> str | None:
    by_key = {key(choice): choice for choice in choices}
    close = difflib.get_close_matches(key(name)[:100], by_key, n=1, cutoff=likeness)
    return by_key[close[0]] if close else None


def suggestion(name: str, choices: Iterable[str]) -> str:
    """A hint for a name that is not among the choices."""
    choices = list(choices)
    if near := nearest(name, choices):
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
