"""Fitting text into its frame: it wraps, shrinks, runs on, or is an error. It is never cut."""

from collections.abc import Iterable

from msgspec import Struct

from cardgen.layout.card_context import CardContext
from cardgen.layout.shapes import MM_PER_POINT, Frame, Shape, TextSource
from cardgen.layout.template.source import Source
from cardgen.layout.template.tree import TextBox
from cardgen.layout.text.glyphs import draw, halos
from cardgen.layout.text.lines import StyledText, TextLines, balanced, sizes
from cardgen.layout.text.reader import read_styled_text
from cardgen.layout.text.style import Style
from cardgen.names import quoted
from cardgen.problems import Problem

_MOST_OVERFLOW = 100
_SHADOW_SHIFT = 0.06


class TextBlock(Struct):
    source: Source | None
    styled: StyledText
    style: Style
    flow: str | None

    @property
    def floor(self) -> float:
        """Returns the least size in points at which its smallest letters still meet min-size."""
        return min(self.style.size, self.style.min_size / self.styled.smallest)

    def set_at(self, points: float, width: float) -> TextLines:
        size = points * MM_PER_POINT
        return TextLines(self.styled.wrap(width / size), size, self.style.line_height)

    def largest(self, width: float, height: float, scale: float = 1) -> tuple[TextLines, bool]:
        """The largest setting that fits, else the smallest allowed; and whether it fits."""
        for points in sizes(self.style.size * scale, self.floor):
            if (lines := self.set_at(points, width)).fits(width, height):
                return lines, True
        return lines, False


class TextFitter:
    """Sets the texts of one card, and carries what runs on from frame to frame."""

    def __init__(self, context: CardContext) -> None:
        self._context = context
        self.running_on: dict[str, TextBlock] = {}

    def read(self, box: TextBox, style: Style) -> TextBlock:
        style = style.changed_by(box.style)
        if box.flow is not None or box.continues is not None:
            # Text that runs on depends on other boxes, so no other card may share this drawing.
            self._context.reads += 1
        if box.continues is not None:
            waiting = self.running_on.pop(box.continues, None)
            styled = waiting.styled if waiting else StyledText([], [])
        else:
            styled = read_styled_text(box, style, self._context)
        return TextBlock(box.source, styled, style, box.flow)

    def fit(self, text: TextBlock, frame: Frame) -> Iterable[Shape]:
        lines, does_fit = text.largest(frame.width, frame.height)
        if does_fit:
            if text.style.align == "center":
                lines = balanced(text.styled, lines)
        elif text.flow and lines.width <= frame.width:
            if earlier := self.running_on.get(text.flow):
                self._too_long(earlier)
            lines = lines.cut_to(frame.height)
            rest = text.styled.after(lines.lines[-1] if lines.lines else None)
            self.running_on[text.flow] = TextBlock(text.source, rest, text.style, text.flow)
        else:
            self._too_long(text, too_wide=lines.width > frame.width)
            if not self._context.shows_faults:
                return ()
            # It starts at the top and runs over, so that the designer sees how much is too much.
            source = TextSource(text.source, (), True, ())
            return draw(lines.cut_to(frame.height + _MOST_OVERFLOW), frame, "top", source)
        style = text.style
        outline, shadow = self._context.assets.halo_colors(style.color, style.outline, style.shadow)
        colors = tuple(filter(None, (outline, shadow)))
        source = TextSource(text.source, tuple(text.styled.cells), style.overlap, colors)
        letters = draw(lines, frame, style.valign, source)
        outline_width = style.outline_width / 100 if outline else 0
        shapes: list[Shape] = []
        if shadow:
            shapes += halos(letters, shadow, outline_width, _SHADOW_SHIFT)
        if outline:
            shapes += halos(letters, outline, outline_width)
        shapes += letters
        return shapes

    def finish(self) -> None:
        for text in self.running_on.values():
            self._too_long(text)

    def _too_long(self, text: TextBlock, too_wide: bool = False) -> None:
        words = str(text.styled.widest_word if too_wide else text.styled)
        cells = sorted(text.styled.cells, key=lambda cell: -len(cell.text))
        if too_wide:
            cells = [cell for cell in cells if words.casefold() in cell.text.casefold()] or cells
        cells = [cell for cell in cells if 2 * len(cell.text) >= len(cells[0].text)]
        cells = cells or self._context.origin(str(text.styled))
        fault = "has a word too wide for its space" if too_wide else "is too long for its space"
        layout, row = self._context.place(text.source), self._context.row
        # A label may lack room only because this card's value has taken it.
        is_label = row and cells and cells[0].row == row.table.header_row
        beside = f" or the value beside it in row {row.number}" if row and is_label else ""
        self._context.problems.append(
            Problem(
                f"{quoted(cells[0].text if cells else words)} {fault}, "
                f"even at {text.floor * text.styled.smallest:.3g} pt",
                self._context.place(text.source, cells),
                f"shorten it{beside}, or {self._context.more_room(layout, cells)}",
            )
        )


def natural_heights(texts: list[tuple[TextBlock, float]], room: float) -> list[float]:
    """Heights for texts of these widths in one column, shrunk together until they share it."""
    for scale in sizes(1, min(text.floor / text.style.size for text, _ in texts)):
        heights = [text.largest(width, float("inf"), scale)[0].height for text, width in texts]
        if sum(heights) <= room:
            return [height + 1e-4 for height in heights]
    tallest = heights.index(max(heights))
    heights[tallest] = max(0.0, room - sum(heights) + heights[tallest])
    return [height * min(1.0, room / (sum(heights) or 1)) for height in heights]
