"""The words of a printed rules sheet, as headings and paragraphs for a small screen."""

import re
from collections.abc import Iterable, Iterator
from itertools import groupby
from typing import NamedTuple

from markupsafe import Markup, escape

from cardgen.layout.template.tree import Box, Container, IconBox, ParagraphBox, TextBox
from cardgen.resources import icon_character

_HEADING_POINTS, _LONGEST_HEADING = 14, 45
_TAGS = ("b", "i", "u", "s", "sup", "sub")


class Block(NamedTuple):
    kind: str
    """heading or paragraph."""
    html: Markup
    bullet: str = ""


def blocks_of(root: Container, title: str) -> list[Block]:
    """Without its masthead, and what is pinned to its foot: the pictures show those."""
    parts = (b for b in root.content if b.place.y is not None or b.place.bottom is None)
    found = [list(_blocks(part)) for part in parts]
    is_masthead = [bool(each) and each[0].html.startswith(escape(title)) for each in found]
    return [block for n, each in enumerate(found) if n or not is_masthead[0] for block in each]


def _blocks(box: Box) -> Iterator[Block]:
    if isinstance(box, TextBox):
        yield from _paragraphs(box)
    elif isinstance(box, Container):
        inside = [block for child in box.content for block in _blocks(child)]
        if box.tag == "row" and inside and all(block.kind == "heading" for block in inside):
            inside = [Block("heading", Markup(" · ").join(block.html for block in inside))]
        yield from inside


def _paragraphs(text: TextBox) -> Iterator[Block]:
    for is_own, parts in groupby(text.content, lambda part: isinstance(part, ParagraphBox)):
        if not is_own and (html := _tidy(parts)):
            is_short = len(html.striptags()) <= _LONGEST_HEADING
            yield Block("heading" if is_short else "paragraph", html)
        for part in parts if is_own else ():
            assert isinstance(part, ParagraphBox)
            is_heading = part.keep or part.style.fields.get("size", 0) >= _HEADING_POINTS
            yield Block("heading" if is_heading else "paragraph", _tidy(part.content), part.bullet)


def _tidy(parts: Iterable[Box | str]) -> Markup:
    return Markup(re.sub("[ \t\n\u2028]+", " ", "".join(map(_html, parts))).strip())


def _html(part: Box | str) -> str:
    if isinstance(part, str):
        return str(escape(part))
    if isinstance(part, IconBox):
        return f'<span class="icon" aria-hidden="true">{icon_character(part.name) or ""}</span>'
    inside = "".join(map(_html, part.content))
    return f"<{part.tag}>{inside}</{part.tag}>" if part.tag in _TAGS else inside or " "
