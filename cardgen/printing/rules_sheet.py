"""The words of a printed rules sheet, as headings, paragraphs and tables for a small screen."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import groupby
from typing import NamedTuple

from markupsafe import Markup, escape

from cardgen.decks.model import Card, CardGroup, Deck, GameData
from cardgen.decks.workbook import rules_to_play
from cardgen.layout.engine import LayoutEngine
from cardgen.layout.template.tree import Box, Container, IconBox, ParagraphBox, TextBox
from cardgen.names import normalised
from cardgen.printing.piece_specs import card_boxes, piece_spec
from cardgen.printing.rulebook.blocks import Section, grouped_into_sections
from cardgen.problems import NOWHERE, Place
from cardgen.resources import icon_character

_HEADING_POINTS, _LONGEST_HEADING, _FEWEST_ROWS = 14, 45, 3
_TAGS = ("b", "i", "u", "s", "sup", "sub")
_ICON = re.compile('<span class="icon"[^>]*>[^<]*</span>')


class Block(NamedTuple):
    kind: str
    """heading, paragraph or table."""
    html: Markup
    bullet: str = ""
    rows: Sequence[Sequence[Markup]] = ()
    place: Place = NOWHERE
    is_small: bool = False


def rules_sheets(game: GameData) -> tuple[Deck, list[tuple[CardGroup, Card]]] | None:
    """Returns the deck that has the rules, and the sheets of it that they are on."""
    rules = rules_to_play(game)
    wanted = rules.rules_deck if rules else "rules"
    deck = next((d for d in game.decks.values() if normalised(d.name) == wanted and d.cards), None)
    if not (deck and deck.parts[0].is_sheet):
        return None
    parts = [part for part in deck.parts if part.front == deck.parts[0].front]
    return deck, [(part, card) for part in parts for card in part.cards]


def rules_blocks(game: GameData, engine: LayoutEngine) -> list[Block]:
    deck, sheets = rules_sheets(game) or (None, [])
    blocks: list[Block] = []
    for part, card in sheets:
        assert deck
        spec = piece_spec(game, deck, part, "", engine)
        spec = replace(spec, variables={**spec.variables, "is_web_page": True, "address": ""})
        boxes = card_boxes(card, spec, engine)
        for face in (boxes.front, *boxes.backs[:1]):
            blocks += _of_a_face(face.root, game.title) if face.root else []
    return blocks


def sections_in(blocks: Sequence[Block]) -> list[Section]:
    def words(block: Block) -> str:
        html = " ".join((block.html, *(cell for row in block.rows for cell in row)))
        return Markup(_ICON.sub("", html)).striptags()

    return grouped_into_sections([(b.kind == "heading", words(b), b.place) for b in blocks])


def _of_a_face(root: Container, title: str) -> Iterator[Block]:
    """Without its masthead, and without the short labels that are pinned to its foot."""
    for number, part in enumerate(root.content):
        blocks = list(_blocks(part))
        if part.place.y is None and part.place.bottom is not None:
            yield from (block for block in blocks if block.kind != "heading")
        elif number or not (blocks and blocks[0].html.startswith(escape(title))):
            yield from blocks


def _blocks(box: Box) -> Iterator[Block]:
    if isinstance(box, TextBox):
        yield from _paragraphs(box)
    elif isinstance(box, Container):
        inside = [block for child in box.content for block in _blocks(child)]
        are_labels = bool(inside) and all(block.kind == "heading" for block in inside)
        rows = [
            child for child in box.content if isinstance(child, Container) and child.tag == "row"
        ]
        if are_labels and box.tag == "column" and len(rows) >= _FEWEST_ROWS:
            cells = [[_joined(_blocks(cell), " ") for cell in row.content] for row in rows]
            inside = [Block("table", Markup(), rows=cells, place=inside[0].place)]
        elif are_labels and box.tag == "row":
            inside = [inside[0]._replace(html=_joined(inside, " · "))]
        yield from inside


def _joined(blocks: Iterable[Block], between: str) -> Markup:
    return Markup(between).join(block.html for block in blocks)


def _paragraphs(text: TextBox) -> Iterator[Block]:
    place = text.source.place if text.source else NOWHERE
    for is_own, parts in groupby(text.content, lambda part: isinstance(part, ParagraphBox)):
        if not is_own and (html := _tidy(parts)):
            is_short = len(html.striptags()) <= _LONGEST_HEADING
            yield Block("heading" if is_short else "paragraph", html, place=place)
        for part in parts if is_own else ():
            assert isinstance(part, ParagraphBox)
            is_heading = part.keep or part.style.fields.get("size", 0) >= _HEADING_POINTS
            kind = "heading" if is_heading else "paragraph"
            is_small = part.style.fields.get("color") == "muted"
            yield Block(kind, _tidy(part.content), part.bullet, (), place, is_small)


def _tidy(parts: Iterable[Box | str]) -> Markup:
    return Markup(re.sub("[ \t\n\u2028]+", " ", "".join(map(_html, parts))).strip())


def _html(part: Box | str) -> str:
    if isinstance(part, str):
        return str(escape(part))
    if isinstance(part, IconBox):
        return f'<span class="icon" aria-hidden="true">{icon_character(part.name) or ""}</span>'
    inside = "".join(map(_html, part.content))
    return f"<{part.tag}>{inside}</{part.tag}>" if part.tag in _TAGS else inside or " "
