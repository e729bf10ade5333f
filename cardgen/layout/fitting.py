"""Fitting text into its frame: it wraps, shrinks, runs on, or is an error. It is never cut."""

from collections.abc import Iterable
from dataclasses import dataclass

from cardgen.layout import typeset
from cardgen.layout.markup import read_passage
from cardgen.layout.repeats import Element
from cardgen.layout.shapes import MM_PER_POINT, Frame, Shape, TextSource
from cardgen.layout.sources import Sources
from cardgen.layout.style import Style
from cardgen.layout.typeset import Passage, Setting
from cardgen.layout.vocabulary import MARK, Attributes
from cardgen.names import quoted
from cardgen.problems import Problem


@dataclass(slots=True)
class Text:
    element: Element
    passage: Passage
    style: Style
    flow: str | None

    @property
    def floor(self) -> float:
        return min(self.style.size, self.style.min_size / self.passage.smallest)

    def set_at(self, points: float, width: float) -> Setting:
        size = points * MM_PER_POINT
        return Setting(self.passage.wrap(width / size), size, self.style.line_height)

    def largest(self, width: float, height: float, scale: float = 1) -> Setting:
        """The largest setting that fits, else the smallest allowed."""
        for points in typeset.sizes(self.style.size * scale, self.floor):
            if (setting := self.set_at(points, width)).fits(width, height):
                break
        return setting


class Fitter:
    """Sets the texts of one card, and carries what runs on from frame to frame."""

    def __init__(self, sources: Sources) -> None:
        self._sources = sources
        self.running_on: dict[str, Text] = {}

    def read(self, element: Element, attributes: Attributes, style: Style) -> Text:
        style = style.changed_by(attributes)
        self._sources.reads += "flow" in attributes or "continue" in attributes
        if "continue" in attributes:
            waiting = self.running_on.pop(attributes["continue"], None)
            passage = waiting.passage if waiting else Passage([], [])
        else:
            passage = read_passage(element, attributes, style, self._sources)
        return Text(element, passage, style, attributes.get("flow"))

    def fit(self, text: Text, frame: Frame) -> Iterable[Shape]:
        setting = text.largest(frame.width, frame.height)
        if setting.fits(frame.width, frame.height):
            if text.style.align == "center":
                setting = typeset.balanced(text.passage, setting)
        elif text.flow and setting.width <= frame.width:
            if earlier := self.running_on.get(text.flow):
                self._too_long(earlier)
            setting = setting.cut_to(frame.height)
            rest = text.passage.after(setting.lines[-1] if setting.lines else None)
            self.running_on[text.flow] = Text(text.element, rest, text.style, text.flow)
        else:
            self._too_long(text, too_wide=setting.width > frame.width)
            return ()
        mark = text.element.get(MARK, "")
        source = TextSource(mark, tuple(text.passage.cells), text.style.overlap)
        return typeset.draw(setting, frame, text.style.valign, source)

    def finish(self) -> None:
        for text in self.running_on.values():
            self._too_long(text)

    def _too_long(self, text: Text, too_wide: bool = False) -> None:
        words = str(text.passage.widest_word if too_wide else text.passage)
        cells = sorted(text.passage.cells, key=lambda cell: -len(cell.text))
        if too_wide:
            cells = [cell for cell in cells if words.casefold() in cell.text.casefold()] or cells
        cells = [cell for cell in cells if 2 * len(cell.text) >= len(cells[0].text)]
        cells = cells or self._sources.origin(str(text.passage))
        fault = "has a word too wide for its space" if too_wide else "is too long for its space"
        layout = self._sources.place(text.element)
        self._sources.problems.append(
            Problem(
                f"{quoted(cells[0].text if cells else words)} {fault}, "
                f"even at {text.floor * text.passage.smallest:.3g} pt",
                self._sources.place(text.element, cells),
                f"shorten it, or {self._sources.more_room(layout, cells)}",
            )
        )


def natural_heights(texts: list[tuple[Text, float]], room: float) -> list[float]:
    """Heights for texts of these widths in one column, shrunk together until they share it."""
    for scale in typeset.sizes(1, min(text.floor / text.style.size for text, _ in texts)):
        heights = [text.largest(width, float("inf"), scale).height for text, width in texts]
        if sum(heights) <= room:
            return [height + 1e-4 for height in heights]
    tallest = heights.index(max(heights))
    heights[tallest] = max(0.0, room - sum(heights) + heights[tallest])
    return [height * min(1.0, room / (sum(heights) or 1)) for height in heights]
