"""{{ A Game Setting }} and [[A Card]], as a rulebook and a cell with markup have them."""

import re
from contextlib import suppress
from typing import Protocol

from cardgen.problems import ProblemError

VALUE = re.compile(r"\{\{\s{0,20}+(?:settings\.)?([^{}\n]{1,80}?)\s{0,20}+\}\}")
CARD = re.compile(r"\[\[([^\[\]\n]{1,200})\]\]")
REFERENCE = re.compile(rf"(?<!\\)(?:{VALUE.pattern}|{CARD.pattern})")
"""A backslash before it keeps it as typed."""


class References(Protocol):
    """Each method raises `ProblemError` for a name that the game does not have."""

    def value(self, name: str) -> str: ...

    def card_name(self, typed: str) -> str: ...

    def new_name(self, typed: str) -> str: ...


def has_reference(text: str) -> bool:
    return ("{{" in text or "[[" in text) and bool(REFERENCE.search(text))


def meaning_of(reference: re.Match[str], references: References) -> str:
    setting, card = reference.groups()
    return references.value(setting) if setting else references.card_name(card)


def escaped(text: str) -> str:
    return REFERENCE.sub(r"\\\g<0>", text)


def unescaped(text: str) -> str:
    return text.replace("\\{{", "{{").replace("\\[[", "[[")


def with_references(text: str, references: References | None) -> str:
    """Returns the text with each value and card's name in its place. A wrong one stays as typed."""

    def meant(found: re.Match[str]) -> str:
        with suppress(ProblemError):
            return meaning_of(found, references) if references else found[0]
        return found[0]

    return REFERENCE.sub(meant, text) if has_reference(text) else text
