"""A rulebook as both the printed pages and the web page take it."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import pairwise
from pathlib import Path
from typing import TYPE_CHECKING, Literal, NamedTuple

from cardgen.files import display_path, fingerprint
from cardgen.problems import Place

if TYPE_CHECKING:
    from cardgen.decks.model import Card, CardGroup, Deck

INTRODUCTION = "Introduction"
"""What the words before the first heading are called."""


class Span(NamedTuple):
    text: str
    tags: tuple[str, ...] = ()
    """Of b, i, u, s, sup and sub; and del and ins, for words that have changed."""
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


class Section(NamedTuple):
    """A heading of the rules, and the words under it."""

    heading: str
    """No two sections have the same."""
    words: str
    place: Place
    blocks: range
    """Which of the rules' blocks it has."""

    @property
    def mark(self) -> str:
        return mark_of(self.words)


def mark_of(words: str) -> str:
    """A note carries its section's, so that its designer can be told if the words have changed."""
    return fingerprint(words.encode(errors="surrogatepass"))


def sections_of(book: Rulebook) -> list[Section]:
    return grouped_into_sections(
        [(block.kind == "heading", _words(block), book.place(block.line)) for block in book.blocks]
    )


def grouped_into_sections(blocks: Sequence[tuple[bool, str, Place]]) -> list[Section]:
    """Takes each block's words and place, after whether it is a heading."""
    starts = [number for number, (is_heading, *_) in enumerate(blocks) if is_heading or not number]
    sections, times = [], Counter[str]()
    for start, end in pairwise([*starts, len(blocks)]):
        is_heading, first, place = blocks[start]
        heading = " ".join(first.split()) if is_heading else INTRODUCTION
        times[heading] += 1
        heading += f" ({times[heading]})" * (times[heading] > 1)
        words = "\n".join(text for _, text, _ in blocks[start + is_heading : end] if text)
        sections.append(Section(heading, words, place, range(start, end)))
    return sections


def _words(block: Block) -> str:
    def spelt(spans: Spans) -> str:
        shown = (span for span in spans if span.kind != "picture")
        return "".join(f"{{{span.text}}}" if span.kind == "icon" else span.text for span in shown)

    rows = (" | ".join(map(spelt, row)) for row in block.rows)
    captions = (figure.caption or "(a picture)" for figure in block.figures)
    return "\n".join(filter(None, (spelt(block.spans), *rows, *captions)))
