"""A rulebook's blocks as measured strips, each of which goes whole on one page."""

import math
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from markupsafe import escape

from cardgen.layout.engine import LayoutEngine
from cardgen.layout.shapes import Placed
from cardgen.layout.text.fitter import TextBlock
from cardgen.layout.text.style import Style
from cardgen.names import quoted
from cardgen.printing.rulebook.blocks import Block, Span, Spans
from cardgen.printing.rulebook.figures import Figures, Shown, scaled
from cardgen.problems import Problem, ProblemError, warning

WIDTH = 164.0
_HEADINGS = {1: (1.9, 8.0), 2: (1.45, 7.0), 3: (1.15, 5.0)}
"""Their sizes, against the text's, and the space above them."""
_GAP, _INDENT, _MOST_INDENTS, _PADDING = 2.6, 5.0, 8, 1.6
_FIGURE_GAP, _TALLEST_FIGURE = 4.0, 110.0
_MOST_LETTERS, _MOST_LINES = 1200, 15
"""In a strip. A longer paragraph is parted, at the end of a sentence if it has one."""
_BREAKS = (re.compile("\n"), re.compile(r"[.!?]\s+|[。！？]"), re.compile(r"\s"))
_MARKS = {
    "del": '<span color="red"><s>{}</s></span>',
    "ins": '<span color="green"><b><u>{}</u></b></span>',
}
_WORD = re.compile(r"\S{45}(?=\S)")


@dataclass(frozen=True)
class Strip:
    line: int
    height: float
    xml: str
    gap: float = _GAP
    """Above it, except at the top of a page."""
    keeps_with_next: bool = False
    heading: "Strip | None" = None
    """Of its table, to repeat on a new page."""
    figures: tuple[Placed, ...] = ()
    look: str = ""
    """Of what it shows besides its XML."""


class Strips:
    def __init__(self, engine: LayoutEngine, style: Style, figures: Figures) -> None:
        self._engine, self._style, self._figures = engine, style, figures
        self.warnings: list[Problem] = []

    def of(self, block: Block) -> Iterator[Strip]:
        if block.kind == "table":
            yield from self._table(block)
        elif block.kind == "figures":
            yield from self._rows_of_figures(block)
        elif block.kind == "line":
            yield Strip(block.line, 3, f'<line points="0,1.5 {WIDTH},1.5" stroke="faint"/>')
        else:
            for number, spans in enumerate(_parted(block.spans)):
                strip = self._words(replace(block, spans=spans, bullet=block.bullet * (not number)))
                yield replace(strip, gap=0) if number else strip

    def _words(self, block: Block) -> Strip:
        left = _INDENT * min(_MOST_INDENTS, max(0, block.depth - bool(block.bullet)))
        style, gap = "", _GAP / 2 if block.bullet else _GAP
        if block.kind == "heading":
            scale, gap = _HEADINGS.get(block.level, (1, 4))
            style = f'size="{self._style.size * scale:g}" weight="extrabold" color="night"'
        elif block.kind == "code":
            style = 'keywords="no"'
        words = self._xml(block.spans, block.kind == "code")
        words = f'<p bullet="{block.bullet}">{words}</p>' if block.bullet else words
        padding = 2.5 if block.is_quoted or block.kind == "code" else 0
        text = f"<text {style}>{words}</text>"
        height = self._height(self._read(text), WIDTH - left - 2 * padding) + 2 * padding
        panel = f'fill="cream" stroke="faint" radius="1.5" padding="{padding}"' * bool(padding)
        xml = f'<box x="{left}" {panel}>{text}</box>'
        return Strip(block.line, height, xml, gap, block.kind == "heading")

    def _xml(self, spans: Spans, is_code: bool = False) -> str:
        parts = []
        for text, tags, kind, link in spans:
            if kind == "picture":
                art = self._figures.art(text)
                self._engine.icons.lent[art.digest] = art
                xml = f'<icon name="{art.digest}"/>'
            elif kind == "icon":
                xml = f'<span markup="yes">{{{escape(text)}}}</span>'
            else:
                text = text.expandtabs(4).replace("  ", "\u00a0 ") if is_code else text
                text = _WORD.sub("\\g<0>\u200b", text) if text.isascii() else text
                xml = str(escape(text)).replace("\n", "<br/>")
            for tag in tags:
                xml = _MARKS[tag].format(xml) if tag in _MARKS else f"<{tag}>{xml}</{tag}>"
            parts.append(f'<span color="blue">{xml}</span>' if link else xml)
        return "".join(parts)

    def _read(self, xml: str) -> TextBlock:
        text, warnings = self._engine.text(xml, self._style)
        self.warnings += warnings
        return text

    @staticmethod
    def _height(text: TextBlock, width: float) -> float:
        lines, _ = text.largest(width, math.inf)
        if lines.width > width + 1e-4:
            message = f"{quoted(str(text.styled.widest_word))} is too wide for its space"
            raise ProblemError(message, hint="break it up, or give the table fewer columns")
        return math.ceil(lines.height * 100 + 0.5) / 100

    def _table(self, block: Block) -> Iterator[Strip]:
        size = f'size="{self._style.size * 0.92:g}" valign="middle"'
        texts = [
            [
                f'<text {size} align="{align}" weight="{"regular" if number else "bold"}">'
                f"{self._xml(cell)}</text>"
                for cell, align in zip(row, block.aligns, strict=True)
            ]
            for number, row in enumerate(block.rows)
        ]
        read = [list(map(self._read, row)) for row in texts]
        widths, heading = _widths(list(zip(*read, strict=True))), None
        for number, (row, measured) in enumerate(zip(texts, read, strict=True)):
            if not (number or any(block.rows[0])):
                continue
            inner = (width - 2 * _PADDING for width in widths)
            height = max(4.0, *map(self._height, measured, inner)) + 2 * _PADDING
            cells = "".join(
                f'<box width="{width}" padding="{_PADDING}">{text}</box>'
                for width, text in zip(widths, row, strict=True)
            )
            fill, total = "none" if number else "night 10%", sum(widths)
            xml = f'<row x="0" width="{total:.2f}" fill="{fill}">{cells}</row>'
            xml += f'<line points="0,{height} {total:.2f},{height}" stroke="faint"/>'
            is_first = number == (not any(block.rows[0]))
            strip = Strip(block.line + number + bool(number), height, xml, 3.5 * is_first)
            yield replace(strip, keeps_with_next=not number and len(texts) > 1, heading=heading)
            heading = heading if number else strip

    def _rows_of_figures(self, block: Block) -> Iterator[Strip]:
        row: list[tuple[Shown, float, str]] = []
        for figure in block.figures:
            if isinstance(figure.shows, str):
                art = self._figures.art(figure.shows)
                self.warnings += [warning(f"{art.name} {f}", hint=cure) for f, cure in art.cautions]
            shown = self._figures.shown(figure.shows)
            widest = (WIDTH - _FIGURE_GAP) / 2 if len(block.figures) > 1 else WIDTH
            scale = min(shown.scale, widest / shown.face.width, _TALLEST_FIGURE / shown.face.height)
            row.append((shown, scale, figure.caption))
            if sum(_room(*each) + _FIGURE_GAP for each in row) > WIDTH + _FIGURE_GAP + 0.01:
                yield self._figure_row(block.line, row[:-1])
                del row[:-1]
        yield self._figure_row(block.line, row)

    def _figure_row(self, line: int, row: Sequence[tuple[Shown, float, str]]) -> Strip:
        x = (WIDTH + _FIGURE_GAP - sum(_room(*each) + _FIGURE_GAP for each in row)) / 2
        height = foot = max(shown.face.height * scale for shown, scale, _ in row)
        placed, xml = [], ""
        for shown, scale, caption in row:
            face, room = shown.face, _room(shown, scale, caption)
            left, top = x + (room - face.width * scale) / 2, foot - face.height * scale
            placed.append(scaled(face, left, top, scale))
            if caption:
                style = f'size="{self._style.size * 0.85:g}" italic="yes" color="muted"'
                text = f'<text {style} align="center">{self._xml((Span(caption),))}</text>'
                height = max(height, foot + 1.5 + self._height(self._read(text), room - 0.02))
                place = f'x="{max(0, x):.3f}" y="{foot + 1.49:.3f}" width="{room - 0.01:.3f}"'
                xml += f"<box {place}>{text}</box>"
            x += room + _FIGURE_GAP
        look = " ".join(shown.look for shown, _, _ in row)
        return Strip(line, height + 1, xml, 4, figures=tuple(placed), look=look)


def _room(shown: Shown, scale: float, caption: str) -> float:
    return max(shown.face.width * scale, min(70, 1.8 * len(caption)))


def _widths(columns: Sequence[Sequence[TextBlock]]) -> list[float]:
    """Each has room for its widest word. The rest goes to those that would wrap."""

    def widest(ems: float) -> list[float]:
        return [
            max(text.set_at(text.style.size, ems).width for text in column) + 2 * _PADDING + 0.1
            for column in columns
        ]

    least, most = widest(0), widest(1e6)
    if sum(most) <= WIDTH:
        widths = [width + min(8, (WIDTH - sum(most)) / len(most)) for width in most]
    elif sum(least) >= WIDTH:
        widths = [width * WIDTH / sum(least) for width in least]
    else:
        wants = [math.sqrt(b - a) for a, b in zip(least, most, strict=True)]
        widths = [
            a + (WIDTH - sum(least)) * w / sum(wants) for a, w in zip(least, wants, strict=True)
        ]
    return [math.floor(width * 100) / 100 for width in widths]


def _parted(spans: Spans) -> Iterator[Spans]:
    part, room = list[Span](), _MOST_LETTERS
    line = _MOST_LETTERS // _MOST_LINES
    for span in spans:
        text, start = span.text, 0
        while span.kind == "words":
            ahead = text[start : start + max(room, line) + 1]
            lines = ahead.split("\n")
            ahead = "\n".join(lines[: max(1, room // line)]) + "\n" * (
                len(lines) > max(1, room // line)
            )
            if start + len(ahead) >= len(text) and room > 0:
                break
            ends = ([found.end() for found in each.finditer(ahead)] for each in _BREAKS)
            end = start + next(filter(None, ends), [len(ahead)])[-1]
            yield (*part, span._replace(text=text[start:end].removesuffix("\n")))
            part, room, start = [], _MOST_LETTERS, end
        part.append(span._replace(text=text[start:]))
        room -= len(text) - start + line * text.count("\n", start) if span.kind == "words" else 2
    if any(span.text for span in part):
        yield tuple(part)
