"""Moving and resizing an element, through whichever of its attributes already place it."""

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
_UNSEEN = 0.005


def spelt(number: float) -> str:
    return f"{round(number, 2) + 0.0:g}"


def moved(document: Document, number: int, old: Frame, new: Frame, room: Frame, stack: str) -> str:
    """The frames are measured from the corner of its parent. `stack` is that parent's tag."""
    tag = document.tag(number)
    if tag.name in ("polygon", "line"):
        return with_attributes(document, number, {"points": _points(document, number, old, new)})
    values: dict[str, str | None] = {}
    for axis, (before, size, after) in enumerate(AXES):
        whole = room[axis + 2]
        was, now = (
            {
                before: (at := f[axis] - room[axis]),
                size: f[axis + 2],
                after: whole - at - f[axis + 2],
            }
            for f in (old, new)
        )
        given = [name for name in (before, size, after) if name in tag.attributes][:2]
        is_centred = abs(now[before] - now[after]) < _UNSEEN
        if axis in STACKS.get(stack, ()):
            used = [size]
        elif (given == [size] and is_centred) or (
            given in ([before], [after])
            and abs(now[after if before in given else before]) < _UNSEEN
        ):
            used = given
        else:
            used = given if len(given) == 2 else [after if given == [after] else before, size]
        if all(
            abs(was[name] - now[name]) < _UNSEEN for name in ([size] if used == [size] else was)
        ):
            continue
        for name in used:
            source = document.attribute(number, name)
            if source is None or abs(was[name] - now[name]) >= _UNSEEN:
                is_share = whole and source and source.strip().endswith("%")
                values[name] = (
                    f"{spelt(now[name] / whole * 100)}%" if is_share else spelt(now[name])
                )
    return with_attributes(document, number, values)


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


def freed(document: Document, number: int, places: Sequence[Frame]) -> str:
    """A row, column or grid as a box, with its children where they are now."""
    tag, children = document.tag(number), document.children(number)
    scopes = {document.scope_at(document.tags[child].span[0]) for child in children}
    if len(children) != len(places) or scopes - {document.scope_at(tag.span[0])} or not tag.content:
        raise ProblemError(
            "what it holds differs from card to card, so it has to place those things itself",
            hint=f"change it in the source, on line {document.line_at(tag.span[0])}",
        )
    own = dict.fromkeys(("gap", "justify", "columns", "rows"))
    patches = attribute_patches(document, number, own)
    for at in (tag.span[0] + 1, tag.content[1] + 2):
        patches.append(Patch(at, at + len(tag.name), "box"))
    for child, place in zip(children, places, strict=True):
        values = dict(zip(("x", "y", "width", "height"), map(spelt, place), strict=True))
        gone = dict.fromkeys(("right", "bottom", "grow"))
        patches += attribute_patches(document, child, {**values, **gone})
    return document.patched(*patches)


def scaled(document: Document, across: float, down: float) -> str:
    """For a card of another size. Codes keep theirs, and no text gets too small to read."""
    least, patches = min(across, down), []
    scales = {
        name: scale for names, scale in zip(AXES, (across, down), strict=True) for name in names
    }
    scales |= dict.fromkeys(("size", "padding", "radius", "gap"), least)
    for tag in document.tags:
        if tag.is_commented_out or tag.name == "qr":
            continue
        for name, (start, end) in tag.attributes.items():
            source, scale = document.text[start:end], scales.get(name, 1)
            if name == "points" and tag.name in BLOCKS and "{" not in source:
                pairs = zip(
                    _NUMBER.findall(source)[::2], _NUMBER.findall(source)[1::2], strict=False
                )
                points = (f"{spelt(float(x) * across)},{spelt(float(y) * down)}" for x, y in pairs)
                patches.append(Patch(start, end, " ".join(points)))
            elif scale != 1 and re.fullmatch(r"[-0-9. ]+", source) and tag.name != "p":
                numbers = [float(each) for each in _NUMBER.findall(source)]
                floor = min(LEGIBLE_POINTS, *numbers) if name == "size" else -1e9
                patches.append(
                    Patch(start, end, " ".join(spelt(max(floor, n * scale)) for n in numbers))
                )
    return document.patched(*patches)
