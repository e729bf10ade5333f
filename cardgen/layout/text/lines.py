"""Breaking words into lines, and finding the size at which they fit.

Widths are in ems of the text's own size, so words are measured once for every size tried.
"""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from msgspec import Struct, field
from msgspec.structs import replace

from cardgen.layout.assets.font import Font, Shaped
from cardgen.layout.assets.icons import Icon
from cardgen.layout.shapes import Color
from cardgen.sheets.cells import Cell

ICON_EMS = 1.15
RULE_EMS = 0.7
_SLACK = 1e-6


class Pip(NamedTuple):
    """A number or a letter in a circle."""

    label: Shaped
    font: Font
    fill: Color


class Lettering(Struct, frozen=True):
    scale: float
    color: Color
    spacing: float = 0
    rise: float = 0
    """How far its baseline is raised, in its own ems."""
    rules: tuple[float, ...] = ()
    """The height above the baseline of each line under or through it, in ems."""


class Fragment(Struct, frozen=True):
    """Letters in one font, colour and direction; or, without a font, an icon or a pip."""

    content: Shaped | Icon | Pip
    font: Font | None
    width: float
    lettering: Lettering
    level: int = 0


class Word(Struct):
    """What lies between two places where a line may break."""

    fragments: list[Fragment] = field(default_factory=list)
    width: float = 0
    scale: float = 0
    space: Fragment | None = None
    hyphen: Fragment | None = None
    """Printed only if the line breaks here."""
    ends_line: bool = False
    is_rtl: bool = False
    """Whether the paragraph that it is in runs right to left."""
    line_height: float = 0
    """The least line height that its script needs."""

    def __str__(self) -> str:
        return "".join(f.content.text for f in self.fragments if isinstance(f.content, Shaped))


class Paragraph(Struct):
    words: Sequence[Word]
    align: str
    scale: float = 1
    gap: float = 0
    """Millimetres above it."""
    bullet: Word | None = None
    indent: float = 0
    keep: bool = False
    """Whether it stays with the next paragraph when text runs on, as a heading does."""
    rule: Color | None = None
    """The colour of a line between it and the paragraph above, if it has one."""

    def space_above(self, size: float) -> float:
        return self.gap + RULE_EMS * size if self.rule else self.gap


class Line(Struct, frozen=True):
    paragraph: Paragraph
    start: int
    end: int
    width: float
    scale: float
    line_height: float

    @property
    def words(self) -> Sequence[Word]:
        return self.paragraph.words[self.start : self.end]


class StyledText(Struct):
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
        words = (word for paragraph in self.paragraphs for word in paragraph.words)
        return "".join(f"{w}{' ' if w.space or w.ends_line else ''}" for w in words).rstrip()


def _wrap(paragraph: Paragraph, ems: float) -> Iterator[Line]:
    words = paragraph.words
    start = 0
    while start < len(words):
        end = start
        width = paragraph.indent
        space = scale = height = 0.0
        while end < len(words):
            word = words[end]
            wider = width + space + word.width
            if end > start and wider + (word.hyphen.width if word.hyphen else 0) > ems + _SLACK:
                break
            width = wider
            space = word.space.width if word.space else 0.0
            end += 1
            if word.scale > scale:
                scale = word.scale
            if word.line_height > height:
                height = word.line_height
            if word.ends_line:
                break
        hyphen = words[end - 1].hyphen
        width += hyphen.width if hyphen else 0
        yield Line(paragraph, start, end, width, scale or paragraph.scale, height)
        start = end


class TextLines(Struct, frozen=True):
    """Lines at one size, in millimetres to the em."""

    lines: list[Line]
    size: float
    line_height: float

    def bottoms(self) -> list[float]:
        """Returns how far the foot of each line is below the top of the text, in millimetres."""
        size, usual = self.size, self.line_height
        bottom = 0.0
        bottoms: list[float] = []
        for line in self.lines:
            if bottoms and not line.start:
                bottom += line.paragraph.space_above(size)
            height = line.line_height if bottoms and line.line_height > usual else usual
            bottom += line.scale * size * height
            bottoms.append(bottom)
        return bottoms

    @property
    def height(self) -> float:
        return max(self.bottoms()) if self.lines else 0

    @property
    def width(self) -> float:
        return max([line.width for line in self.lines]) * self.size if self.lines else 0

    def fits(self, width: float, height: float) -> bool:
        return self.width <= width + 1e-4 and self.height <= height + 1e-4

    def cut_to(self, height: float) -> "TextLines":
        """The lines that fit, without a heading left behind at the foot."""
        count = sum(bottom <= height + 1e-4 for bottom in self.bottoms())
        while 1 < count < len(self.lines) and self.lines[count - 1].paragraph.keep:
            count -= 1
        return replace(self, lines=self.lines[:count])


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
        block = replace(block, lines=lines)
