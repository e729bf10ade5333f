"""A rulebook as both the printed pages and the web page take it."""

from __future__ import annotations

from dataclasses import dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING, Literal, NamedTuple

from cardgen.files import display_path
from cardgen.problems import Place

if TYPE_CHECKING:
    from cardgen.decks.model import Card, CardGroup, Deck


class Span(NamedTuple):
    text: str
    tags: tuple[str, ...] = ()
    """Of b, i, u, s, sup and sub."""
    kind: Literal["words", "icon", "picture"] = "words"
    """An icon or a picture has its name for its text."""
    link: str = ""


Spans = tuple[Span, ...]


class PicturedCard(NamedTuple):
    deck: Deck
    part: CardGroup
    card: Card
    is_back: bool


class Figure(NamedTuple):
    shows: str | PicturedCard
    """A picture's file, or a card."""
    caption: str = ""


@dataclass(frozen=True)
class Block:
    kind: Literal["heading", "paragraph", "code", "table", "figures", "line"]
    line: int
    spans: Spans = ()
    level: int = 0
    """Of a heading, from 1."""
    depth: int = 0
    """How many lists it is in."""
    bullet: str = ""
    is_quoted: bool = False
    rows: list[list[Spans]] = field(default_factory=list)
    """The first has the headings."""
    aligns: tuple[str, ...] = ()
    figures: tuple[Figure, ...] = ()


class Rulebook(NamedTuple):
    path: Path
    title: str
    blocks: list[Block]

    def place(self, line: int) -> Place:
        return Place(display_path(self.path), line=line)


def plain_text(spans: Spans) -> str:
    return "".join(span.text for span in spans if span.kind == "words")
