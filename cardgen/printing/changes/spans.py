"""A line of changes as the spans that a printed page and a web page both take."""

from collections.abc import Iterator

from cardgen.layout.assets.icons import Icons
from cardgen.layout.text.markup import PIP, SYMBOL
from cardgen.printing.changes.marking import Line, Mark
from cardgen.printing.rulebook.blocks import Span, Spans

_TAGS = {
    Mark.PLAIN: (),
    Mark.NAME: ("b",),
    Mark.VALUE: ("b",),
    Mark.REMOVED: ("del",),
    Mark.ADDED: ("ins",),
}


def spans_of(line: Line, icons: Icons | None) -> Spans:
    """Without `icons`, words in braces stay as they are, as on a deck that has no markup."""

    def parts(text: str, tags: tuple[str, ...]) -> Iterator[Span]:
        for number, part in enumerate(SYMBOL.split(text) if icons else [text]):
            # No line can be drawn through an icon, so one that went is spelt out.
            is_drawn = icons and "del" not in tags and (PIP.fullmatch(part) or icons.has(part))
            if number % 2:
                yield Span(part, tags, "icon") if is_drawn else Span(f"{{{part}}}", tags)
            elif part:
                yield Span(part, tags)

    return tuple(span for text, mark in line for span in parts(text, _TAGS[mark]))
