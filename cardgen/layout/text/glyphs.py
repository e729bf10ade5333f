"""Lines as shapes: aligned, put in their order from left to right, and given their halos."""

import re
from collections.abc import Sequence
from itertools import accumulate

from cardgen.layout.assets.font import Shaped
from cardgen.layout.assets.icons import icon_shape
from cardgen.layout.shapes import (
    CAP_HEIGHT,
    Color,
    Frame,
    Glyphs,
    Halo,
    Paint,
    Polyline,
    Rectangle,
    Shape,
    TextSource,
)
from cardgen.layout.text.bidi import left_to_right, levels_of
from cardgen.layout.text.lines import (
    ICON_EMS,
    Fragment,
    Paragraph,
    Pip,
    StyledText,
    TextLines,
    Word,
)
from cardgen.layout.text.style import Style
from cardgen.layout.text.words import TextSpan, Typesetter

_BESIDE_A_DOT = re.compile("(?<= )(?=· )|(?<= · )")
_PIP_LETTERS = 0.86
_RULE_LINE = 0.15
_ACROSS, _DOWN = {"left": 0, "center": 0.5, "right": 1}, {"top": 0, "middle": 0.5, "bottom": 1}


def draw(block: TextLines, frame: Frame, valign: str, source: TextSource) -> list[Shape]:
    size, bottoms = block.size, block.bottoms()
    shapes: list[Shape] = []
    top = frame.y + (frame.height - max(bottoms, default=0)) * _DOWN[valign]
    for line, above, bottom in zip(block.lines, [0.0, *bottoms], bottoms, strict=False):
        paragraph, words = line.paragraph, line.words
        if paragraph.rule and above and not line.start:
            shapes.append(_rule(paragraph, frame, top + above + paragraph.space_above(size) / 2))
        baseline = top + bottom - line.scale * size * (block.line_height - CAP_HEIGHT) / 2
        spare, is_rtl, gap = frame.width - line.width * size, words[0].is_rtl, 0.0
        is_full = line.end < len(paragraph.words) and not words[-1].ends_line
        fragments, joints = _fragments(words)
        if paragraph.align == "justify" and is_full and joints:
            spare, gap = 0, spare / joints
        x = frame.x + spare * _ACROSS.get(paragraph.align, is_rtl)
        if paragraph.bullet and not line.start:
            left = x + (line.width - paragraph.bullet.width) * size + gap * joints if is_rtl else x
            shapes += _in_a_row(paragraph.bullet.fragments, left, baseline, size, 0, source)
        x += 0 if is_rtl else paragraph.indent * size
        shapes += _in_a_row(fragments, x, baseline, size, gap, source)
    return shapes


def _rule(paragraph: Paragraph, frame: Frame, y: float) -> Shape:
    """Among centred lines it is shorter."""
    inset = frame.width * 0.2 if paragraph.align == "center" else 0
    ends = (frame.x + inset, y), (frame.x + frame.width - inset, y)
    return Polyline(ends, False, Paint(None, paragraph.rule, _RULE_LINE))


def _fragments(words: Sequence[Word]) -> tuple[list[Fragment | None], int]:
    """From left to right, with None at each joint that justifying may widen."""
    if len(words) == 1 and len(words[0].fragments) == 1 and not words[0].hyphen:
        return [*words[0].fragments], 0
    has_spaces = any(word.space for word in words[:-1])
    fragments: list[Fragment | None] = []
    for word in words[:-1]:
        fragments += word.fragments
        if word.space:
            fragments += (word.space, None)
        elif not word.hyphen and (word.line_height or not has_spaces):
            fragments.append(None)
    fragments += words[-1].fragments
    if words[-1].hyphen:
        fragments.append(words[-1].hyphen)
    if any(fragment.level for fragment in fragments if fragment):
        own = [each.level if each else None for each in fragments]
        levels = accumulate(own, _or_as_before, initial=0)
        fragments = left_to_right(fragments, list(levels)[1:])
    return fragments, fragments.count(None)


def _or_as_before(before: int, level: int | None) -> int:
    return before if level is None else level


def _in_a_row(
    fragments: Sequence[Fragment | None],
    x: float,
    baseline: float,
    size: float,
    gap: float,
    source: TextSource,
) -> list[Shape]:
    shapes: list[Shape] = []
    run: list[Fragment] = []
    for fragment in (*(fragments if gap else filter(None, fragments)), None):
        if run and not (fragment and _are_alike(fragment, run[0])):
            shapes.append(letters := _letters(run, x, baseline, size, source))
            x, run = x + letters.width, []
        if fragment is None:
            x += gap
        elif fragment.font:
            run.append(fragment)
        else:
            shapes += _symbol(fragment, x, baseline, size)
            x += fragment.width * size
    return shapes


def _are_alike(one: Fragment, other: Fragment) -> bool:
    return one.font is other.font and one.lettering == other.lettering and one.level == other.level


def _letters(
    run: list[Fragment], x: float, baseline: float, size: float, source: TextSource
) -> Glyphs:
    font, lettering, level = run[0].font, run[0].lettering, run[0].level
    assert font
    shaped = tuple([each.content for each in run if type(each.content) is Shaped])
    em = round(lettering.scale * size, 3)
    return Glyphs(
        round(x, 3),
        round(baseline - lettering.rise * em, 3),
        "".join([part.text for part in shaped[:: -1 if level % 2 else 1]]),
        font,
        em,
        lettering.color,
        round(lettering.spacing * em, 3),
        lettering.rules,
        sum([fragment.width for fragment in run]) * size,
        source,
        shaped,
    )


def _symbol(fragment: Fragment, x: float, baseline: float, size: float) -> list[Shape]:
    content, em, color = fragment.content, fragment.lettering.scale * size, fragment.lettering.color
    side, middle = ICON_EMS * em, baseline - CAP_HEIGHT * em / 2
    if not isinstance(content, Pip):
        assert not isinstance(content, Shaped)
        return [icon_shape(content, x, middle - side / 2, side, color)]
    label, font, fill = content
    small = min(_PIP_LETTERS * em, 0.76 * side / label.width)
    left, foot = x + (side - label.width * small) / 2, middle + CAP_HEIGHT * small / 2
    circle = Frame(x + 0.04 * side, middle - 0.46 * side, 0.92 * side, 0.92 * side)
    return [
        Rectangle(circle, side / 2, Paint(fill)),
        Glyphs(
            left, foot, label.text, font, small, color, 0, (), label.width * small, None, (label,)
        ),
    ]


def halos(shapes: Sequence[Shape], color: Color, width: float, shift: float = 0) -> list[Shape]:
    """`width` and `shift` are shares of the letters' size."""
    letters = (shape for shape in shapes if type(shape) is Glyphs)
    return [Halo(each, color, 2 * width * each.size, shift * each.size) for each in letters]


def label_line(text: str, style: Style, typesetter: Typesetter, size: float) -> TextLines:
    """Words of cardgen's own, at so many millimetres to the em."""
    # A margin's note has parts that every page repeats, and each is set only once.
    text = " ".join(text.split())
    _, levels = levels_of(text)
    parts = [text] if levels else _BESIDE_A_DOT.split(text)
    words = [
        word for part in parts for word in typesetter.words((TextSpan(part, style),), style.size)
    ]
    return TextLines(StyledText([Paragraph(words, "left")], []).wrap(1e6), size, CAP_HEIGHT)


def unchecked(line: TextLines, x: float, baseline: float) -> list[Shape]:
    """Other things may be drawn over it."""
    frame = Frame(x, baseline - CAP_HEIGHT * line.size, line.width, 0)
    return draw(line, frame, "top", TextSource(None, (), True))
