"""A panel of text that makes way for a code, and grows for the cards that have much to say."""

import math
from collections.abc import Callable, Sequence
from typing import NamedTuple

from cardgen.layout.boxes import frames
from cardgen.layout.shapes import Frame
from cardgen.layout.template.tree import Box, CodeBox, Container, TextBox
from cardgen.layout.text.fitter import TextBlock
from cardgen.layout.text.style import Style

_NARROWEST_BESIDE_A_CODE = 22.0
_COMFORTABLE_POINTS = 8.0
_STEP = 2.0
"""A panel grows by so many millimetres at a time, so that most cards' are alike."""
_ONE_LINE = 3.0
_TALL = 1000.0
ReadText = Callable[[TextBox, Style], TextBlock | None]


class _Found(NamedTuple):
    box: TextBox
    frame: Frame
    style: Style
    code_height: float


def places_in(holder: Container, room: Frame) -> list[Frame]:
    """Returns where the children of a box lie."""
    places = [frames.within(child.place, room) for child in holder.content]
    pairs = list(zip(holder.content, places, strict=True))
    code = next((place for child, place in pairs if isinstance(child, CodeBox)), None)
    if code is None:
        return places
    return [
        _clear_of(code, place) if isinstance(child, TextBox) and child.is_beside_code else place
        for child, place in pairs
    ]


def _clear_of(code: Frame, text: Frame) -> Frame:
    """Text lies to the left of a code, or above it where that would leave it too narrow."""
    if code.x - text.x >= _NARROWEST_BESIDE_A_CODE:
        return text._replace(width=min(text.width, code.x - text.x - 0.6))
    return text._replace(height=max(0.0, min(text.height, code.y - text.y - 0.3)))


def grown_heights(
    column: Container, sizes: Sequence[float | None], room: Frame, style: Style, read: ReadText
) -> list[float | None]:
    """Returns the heights of a column's children, with more for any that may grow and needs to."""
    heights = list(sizes)
    for index, child in enumerate(column.content):
        most = child.place.max_grow
        if most is None or heights[index] is not None:
            continue
        spare = room.height - column.gap * (len(heights) - 1) - sum(filter(None, heights))
        growing = zip(column.content, heights, strict=True)
        own = child.place.grow or 1
        others = sum(each.place.grow or 1 for each, height in growing if height is None) - own
        usual, largest = (spare * share / (share + others) for share in (own, max(own, most)))
        for_text, for_code = _needs(child, frames.within(child.place, room).width, style, read)
        steps = math.ceil(max(0.0, for_text - usual) / _STEP)
        height = max(min(usual + steps * _STEP, largest), min(for_code, spare))
        if height > usual:
            heights[index] = math.floor(height * 1000) / 1000
    return heights


def _needs(panel: Box, width: float, style: Style, read: ReadText) -> tuple[float, float]:
    """Returns the height at which its text is easy to read, and the least that its code allows."""
    found = _text_in(panel, Frame(0, 0, width, _TALL), style)
    text = found and read(found.box, found.style)
    if not (found and text):
        return 0, 0
    around = _TALL - found.frame.height
    comfortable = _COMFORTABLE_POINTS * min(1.0, found.style.scale) ** 0.5
    points = max(text.floor, min(text.style.size, comfortable))
    for_text = around + text.set_at(points, found.frame.width).height + 0.01
    is_above_code = around > found.code_height
    for_code = around + (_ONE_LINE if is_above_code else found.code_height + 0.01)
    return for_text, for_code if found.code_height else 0


def _text_in(box: Box, frame: Frame, style: Style) -> _Found | None:
    """Finds the text that may run on, in a box or in the boxes inside that."""
    if not isinstance(box, Container) or box.tag != "box":
        return None
    room = frames.inset(frame, *box.padding) if box.padding else frame
    style = style.changed_by(box.style)
    pairs = list(zip(box.content, places_in(box, room), strict=True))
    code = max((place.height for each, place in pairs if isinstance(each, CodeBox)), default=0.0)
    for child, place in pairs:
        if isinstance(child, TextBox) and child.flow:
            return _Found(child, place, style, code)
        if child.holds_words and (found := _text_in(child, place, style)):
            return found
    return None
