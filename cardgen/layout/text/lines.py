"""Breaking words into lines, and finding the size at which they fit.

Widths are in ems of the text's own size, so words are measured once for every size tried.
"""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from cardgen.layout.assets.fonts import Font
from cardgen.layout.assets.icons import Icon, icon_shape
from cardgen.layout.shapes import CAP_HEIGHT, Color, Frame, Glyphs, Shape, TextSource
from cardgen.sheets.cells import Cell

ICON_EMS = 1.15
_SLACK = 1e-6


class Fragment(NamedTuple):
    """Letters in one font and colour, or an icon."""

    text: Icon
    font: Font | None
    width: float
    scale: float
    color: Color
    spacing: float
    rise: float = 0
    """Of its baseline, in its own ems."""
    rules: tuple[float, ...] = ()


@dataclass(slots=True)
class Word:
    fragments: list[Fragment] = field(default_factory=list)
    width: float = 0
    space: Fragment | None = None
    ends_line: bool = False

    def __str__(self) -> str:
        return "".join(
            fragment.text for fragment in self.fragments if isinstance(fragment.text, str)
        )


@dataclass(slots=True)
class Paragraph:
    words: list[Word]
    align: str
    scale: float = 1
    gap: float = 0
    """Millimetres above it."""
    bullet: Word | None = None
    indent: float = 0
    keep: bool = False


class Line(NamedTuple):
    paragraph: Paragraph
    start: int
    end: int
    width: float
    scale: float

    @property
    def words(self) -> list[Word]:
        return self.paragraph.words[self.start : self.end]


@dataclass(slots=True)
class StyledText:
    """Text that is ready to set, with the cells that it came from."""

    paragraphs: list[Paragraph]
    cells: list[Cell]
    smallest: float = 1
    """The scale of its smallest letters."""

    def wrap(self, ems: float) -> list[Line]:
        return [line for paragraph in self.paragraphs for line in _wrap(paragraph, ems)]

    def after(self, last: Line | None) -> "StyledText":
        """What is left when the lines up to this one are set."""
        if last is None:
            return self
        index = next(n for n, p in enumerate(self.paragraphs) if p is last.paragraph)
        rest = self.paragraphs[index + 1 :]
        if words := last.paragraph.words[last.end :]:
            rest.insert(0, replace(last.paragraph, words=words, bullet=None))
        return replace(self, paragraphs=rest)

    @property
    def widest_word(self) -> Word:
        words = (word for paragraph in self.paragraphs for word in paragraph.words)
        return max(words, key=lambda word: word.width)

    def __str__(self) -> str:
        return " ".join(str(word) for paragraph in self.paragraphs for word in paragraph.words)


def _wrap(paragraph: Paragraph, ems: float) -> Iterator[Line]:
    start, width, space, scale = 0, paragraph.indent, 0.0, 0.0
    for index, word in enumerate(paragraph.words):
        if index > start and width + space + word.width > ems + _SLACK:
            yield Line(paragraph, start, index, width, scale or paragraph.scale)
            start, width, space, scale = index, paragraph.indent, 0.0, 0.0
        width += space + word.width
        space = word.space.width if word.space else 0.0
        for fragment in word.fragments:
            scale = max(scale, fragment.scale)
        if word.ends_line:
            yield Line(paragraph, start, index + 1, width, scale or paragraph.scale)
            start, width, space, scale = index + 1, paragraph.indent, 0.0, 0.0
    if start < len(paragraph.words):
        yield Line(paragraph, start, len(paragraph.words), width, scale or paragraph.scale)


class TextLines(NamedTuple):
    """Lines at one size, in millimetres to the em."""

    lines: list[Line]
    size: float
    line_height: float

    def bottoms(self) -> Iterator[float]:
        bottom = 0.0
        for index, line in enumerate(self.lines):
            if index and not line.start:
                bottom += line.paragraph.gap
            bottom += line.scale * self.size * self.line_height
            yield bottom

    @property
    def height(self) -> float:
        return max(self.bottoms(), default=0)

    @property
    def width(self) -> float:
        return max((line.width for line in self.lines), default=0) * self.size

    def fits(self, width: float, height: float) -> bool:
        return self.width <= width + 1e-4 and self.height <= height + 1e-4

    def cut_to(self, height: float) -> "TextLines":
        """The lines that fit, without a heading left behind at the foot."""
        count = sum(bottom <= height + 1e-4 for bottom in self.bottoms())
        while 1 < count < len(self.lines) and self.lines[count - 1].paragraph.keep:
            count -= 1
        return self._replace(lines=self.lines[:count])


def sizes(largest: float, smallest: float) -> Iterator[float]:
    size = largest
    while size > smallest:
        yield size
        size *= 0.96
    yield smallest


def balanced(styled: StyledText, block: TextLines) -> TextLines:
    """The same number of lines, as even as they can be, so that no word hangs alone."""
    if not 1 < len(block.lines) <= 4 or len(styled.paragraphs) > 1:
        return block
    while True:
        ems = block.width / block.size - 0.05
        lines = styled.wrap(ems)
        if len(lines) != len(block.lines) or max(line.width for line in lines) > ems:
            return block
        block = block._replace(lines=lines)


def draw(block: TextLines, frame: Frame, valign: str, source: TextSource) -> Iterator[Shape]:
    size = block.size
    top = frame.y + (frame.height - block.height) * {"top": 0, "middle": 0.5, "bottom": 1}[valign]
    for line, bottom in zip(block.lines, block.bottoms(), strict=True):
        paragraph = line.paragraph
        baseline = top + bottom - line.scale * size * (block.line_height - CAP_HEIGHT) / 2
        spare = frame.width - line.width * size
        x = frame.x + spare * {"left": 0, "center": 0.5, "right": 1}[paragraph.align]
        if paragraph.bullet and not line.start:
            yield from _draw_words([paragraph.bullet], x, baseline, size, source)
        yield from _draw_words(line.words, x + paragraph.indent * size, baseline, size, source)


def _draw_words(
    words: list[Word], x: float, baseline: float, size: float, source: TextSource
) -> Iterator[Shape]:
    runs: list[tuple[float, Fragment, list[str]]] = []
    for word in words:
        spaced = word.space and word is not words[-1]
        for fragment in (*word.fragments, word.space) if spaced and word.space else word.fragments:
            if fragment.font is None or not isinstance(fragment.text, str):
                side = ICON_EMS * fragment.scale * size
                top = baseline - (side + CAP_HEIGHT * fragment.scale * size) / 2
                yield icon_shape(fragment.text, x, top, side, fragment.color)
                runs.append((x, fragment, []))
            elif runs and runs[-1][1].font is fragment.font and runs[-1][1][3:] == fragment[3:]:
                runs[-1][2].append(fragment.text)
            else:
                runs.append((x, fragment, [fragment.text]))
            x += fragment.width * size
    ends = [left for left, _, _ in runs[1:]] + [x]
    for (left, fragment, texts), end in zip(runs, ends, strict=False):
        if fragment.font:
            em = round(fragment.scale * size, 3)
            yield Glyphs(
                round(left, 3),
                round(baseline - fragment.rise * em, 3),
                "".join(texts),
                fragment.font,
                em,
                fragment.color,
                round(fragment.spacing * em, 3),
                fragment.rules,
                end - left,
                source,
            )
