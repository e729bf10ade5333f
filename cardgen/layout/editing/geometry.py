"""Moving and resizing an element, through whichever of its attributes already place it."""

import math
import re
from collections.abc import Sequence

from cardgen.layout.editing.attributes import (
    attribute_patches,
    computed_error,
    value_of,
    with_attributes,
)
from cardgen.layout.editing.document import Document, Patch
from cardgen.layout.shapes import Frame
from cardgen.layout.template.vocabulary import BLOCKS
from cardgen.layout.text.style import LEGIBLE_POINTS
from cardgen.problems import ProblemError

AXES = (("x", "width", "right"), ("y", "height", "bottom"))
STACKS = {"row": (0,), "column": (1,), "grid": (0, 1)}
"""The axes along which each places its children itself."""
_NUMBER = re.compile(r"-?[0-9]*\.?[0-9]+")
_UNSEEN, _CENTRED = 0.005, 0.02
_SPANNING = 0.6
"""What takes up more than this share of the card grows with it."""


def spelt(number: float) -> str:
    return f"{round(number, 2) + 0.0:g}"


def _finely(number: float) -> str:
    """Returns it with enough places that it can be scaled back."""
    return spelt(number) if abs(number - round(number, 2)) < 0.0005 else f"{number:.4f}".rstrip("0")


def moved(
    document: Document, number: int, old: Frame, new: Frame, room: Frame, stack: str, scale: float
) -> str:
    """Returns the layout's text, with this element moved or resized from `old` to `new`.

    The frames are measured from the corner of its parent, as it prints at this scale.
    `stack` is that parent's tag.
    """
    tag = document.tag(number)
    if tag.name in ("polygon", "line"):
        old, new = (Frame(*(length / scale for length in frame)) for frame in (old, new))
        return with_attributes(document, number, {"points": _points(document, number, old, new)})
    values: dict[str, str | None] = {}
    for axis, (before, size, after) in enumerate(AXES):
        whole = room[axis + 2]
        was = _lengths(old, room, axis)
        now = _lengths(new, room, axis)
        given = [name for name in (before, size, after) if name in tag.attributes][:2]
        is_centred = abs(now[before] - now[after]) < _UNSEEN
        stays_centred = given == [size] and is_centred
        reaches_end = given == [before] and abs(now[after]) < _UNSEEN
        reaches_start = given == [after] and abs(now[before]) < _UNSEEN
        if axis in STACKS.get(stack, ()):
            used = [size]
        elif stays_centred or reaches_end or reaches_start:
            used = given
        elif is_scaled_itself(document) and size in given and _is_plain(document, number, given):
            used = anchors(axis, now[before], now[size], whole)
        elif len(given) == 2:
            used = given
        elif given == [after]:
            used = [after, size]
        else:
            used = [before, size]
        compared = [size] if used == [size] else [before, size, after]
        if all(abs(was[name] - now[name]) < _UNSEEN for name in compared):
            continue
        if axis not in STACKS.get(stack, ()):
            values |= dict.fromkeys(name for name in given if name not in used)
        for name in used:
            source = document.attribute(number, name)
            if source is None or abs(was[name] - now[name]) >= _UNSEEN:
                values[name] = _in_units_of(source or "", now[name], whole, scale)
    return with_attributes(document, number, values)


def _lengths(frame: Frame, room: Frame, axis: int) -> dict[str, float]:
    """Returns the frame's x, width and right in this room; or, on axis 1, y, height and bottom."""
    before, size, after = AXES[axis]
    start = frame[axis] - room[axis]
    length = frame[axis + 2]
    return {before: start, size: length, after: room[axis + 2] - start - length}


def anchors(axis: int, start: float, length: float, whole: float) -> list[str]:
    """Returns the attributes that keep an element in its place on a card of another shape."""
    before, size, after = AXES[axis]
    end = whole - start - length
    if length > _SPANNING * whole:
        return [before, after]
    if abs(start - end) < _CENTRED:
        return [size]
    return [before if start < end else after, size]


def _is_plain(document: Document, number: int, names: Sequence[str]) -> bool:
    """Returns whether these are plain numbers, and not shares, fixed lengths or sums."""
    return all(_NUMBER.fullmatch(document.attribute(number, name) or "") for name in names)


def _in_units_of(source: str, length: float, whole: float, scale: float) -> str:
    if whole and source.strip().endswith("%"):
        return f"{spelt(length / whole * 100)}%"
    return f"{spelt(length)}mm" if source.strip().endswith("mm") else spelt(length / scale)


def is_scaled_itself(document: Document) -> bool:
    """Returns whether this layout fits itself to a card of any size."""
    return any("drawn-for" in tag.attributes for tag in document.tags if tag.name == "card")


def _points(document: Document, number: int, old: Frame, new: Frame) -> str:
    value = value_of(document, number, "points")
    if not value or value["kind"] != "fixed":
        raise computed_error("its shape", document.line_at(document.tags[number].span[0]))
    numbers = [float(each) for each in _NUMBER.findall(value["value"])]
    axes = []
    for axis in (0, 1):
        own, scale = numbers[axis::2], new[axis + 2] / old[axis + 2] if old[axis + 2] else 1
        axes.append([min(own) + new[axis] - old[axis] + (n - min(own)) * scale for n in own])
    return " ".join(f"{spelt(x)},{spelt(y)}" for x, y in zip(*axes, strict=True))


def freed(document: Document, number: int, places: Sequence[Frame], room: Frame) -> str:
    """Returns the layout's text, with a row, column or grid turned into a box.

    Its children stay where they are now, and can then be moved freely.
    """
    tag, children = document.tag(number), document.children(number)
    scopes = {document.scope_at(document.tags[child].span[0]) for child in children}
    if len(children) != len(places) or scopes - {document.scope_at(tag.span[0])} or not tag.content:
        raise ProblemError(
            "what it holds differs from card to card, so it has to place those things itself",
            hint=f"change it in the source, on line {document.line_at(tag.span[0])}",
        )
    own = dict.fromkeys(("gap", "justify", "columns", "rows", "row-height"))
    patches = attribute_patches(document, number, own)
    for at in (tag.span[0] + 1, tag.content[1] + 2):
        patches.append(Patch(at, at + len(tag.name), "box"))
    for child, place in zip(children, places, strict=True):
        # In shares of the whole, they go on fitting a card of any size.
        unit = "%" if is_scaled_itself(document) else ""
        wholes = (room.width, room.height, room.width, room.height)
        lengths = (_in_units_of(unit, a, b, 1) for a, b in zip(place, wholes, strict=True))
        values = dict(zip(("x", "y", "width", "height"), lengths, strict=True))
        gone = dict.fromkeys(("right", "bottom", "grow", "max-grow"))
        patches += attribute_patches(document, child, {**values, **gone})
    return document.patched(*patches)


def scaled(document: Document, across: float, down: float) -> str:
    """Returns the layout's text, scaled for a card of another size.

    Codes keep their size, and no text gets too small to read.
    Text is scaled by the card's area, so that scaling there and back gives what was there.
    """
    mean, patches = math.sqrt(across * down), []
    scales = {
        name: scale for names, scale in zip(AXES, (across, down), strict=True) for name in names
    }
    scales |= dict.fromkeys(("size", "padding", "radius", "gap"), mean)
    for number, tag in enumerate(document.tags):
        if tag.is_commented_out or tag.name == "qr":
            continue
        unskewed = _unskewed(document, number, across, down)
        for name, (start, end) in tag.attributes.items():
            source, scale = document.text[start:end], scales.get(name, 1)
            if name in unskewed:
                patches.append(Patch(start, end, _finely(unskewed[name])))
            elif name == "points" and tag.name in BLOCKS and "{" not in source:
                pairs = zip(
                    _NUMBER.findall(source)[::2], _NUMBER.findall(source)[1::2], strict=False
                )
                points = (
                    f"{_finely(float(x) * across)},{_finely(float(y) * down)}" for x, y in pairs
                )
                patches.append(Patch(start, end, " ".join(points)))
            elif scale != 1 and re.fullmatch(r"[-0-9. ]+", source) and tag.name != "p":
                numbers = [float(each) for each in _NUMBER.findall(source)]
                floor = min(LEGIBLE_POINTS, *numbers) if name == "size" else -1e9
                patches.append(
                    Patch(start, end, " ".join(_finely(max(floor, n * scale)) for n in numbers))
                )
    return document.patched(*patches)


def _unskewed(document: Document, number: int, across: float, down: float) -> dict[str, float]:
    """Returns the place of a turned element, such as a diamond, with its shape and centre kept."""
    typed = [document.attribute(number, name) or "" for name in ("x", "y", "width", "height")]
    if "turn" not in document.tags[number].attributes or not all(map(_NUMBER.fullmatch, typed)):
        return {}
    x, y, width, height = map(float, typed)
    mean = math.sqrt(across * down)
    return {
        "x": (x + width / 2) * across - width * mean / 2,
        "y": (y + height / 2) * down - height * mean / 2,
        "width": width * mean,
        "height": height * mean,
    }
