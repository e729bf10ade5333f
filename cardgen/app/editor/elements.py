"""The XML of what the editor adds to a card."""

from collections.abc import Mapping
from typing import NamedTuple

from cardgen.layout.editing.attributes import Values, written
from cardgen.layout.editing.geometry import AXES, anchors, spelt
from cardgen.layout.editing.logic import Rule, as_text
from cardgen.layout.shapes import Frame

_MIDDLE = {"align": "center", "valign": "middle"}
_TEXT: Mapping[str, Values] = {
    "title": {"size": "14", "weight": "bold", **_MIDDLE, "line-height": "1"},
    "number": {"size": "16", "weight": "bold", **_MIDDLE, "line-height": "1"},
    "label": {"size": "9", "weight": "semibold", **_MIDDLE},
    "body": {"size": "10", "valign": "middle"},
}
_SIZES = {
    "title": (46, 9),
    "number": (10, 9),
    "label": (32, 6),
    "body": (51, 22),
    "picture": (53, 34),
    "icon": (10, 10),
    "pips": (24, 5),
    "panel": (36, 16),
    "circle": (12, 12),
    "code": (22.2, 22.2),
    "card icon": (24, 24),
    "ornament": (50, 25),
}
_SAFE, _ID_HEIGHT, _LEAST_SCALE = 3.0, 3.2, 0.7


class Content(NamedTuple):
    column: str | None
    color: Rule | str | None
    words: str = ""
    is_number: bool = False
    """Whether it gives the card's number in its deck."""
    picture: str = ""
    enlargement: float = 1


def enlargement(kind: str, scale: float) -> float:
    """On a tiny piece a layout is scaled down so far that the usual text could not be read."""
    return max(1, _LEAST_SCALE / scale) if kind in _TEXT else 1


def size_of(kind: str, room: Frame, scale: float, larger: float) -> tuple[float, float]:
    """Returns it in the layout's own millimetres."""
    width, height = (side * larger for side in _SIZES[kind])
    if kind == "code":
        return width / scale, (height + _ID_HEIGHT) / scale
    return min(width, max(4, room.width - 2 * _SAFE)), min(height, max(4, room.height / 2))


def place_at(point: tuple[float, float], size: tuple[float, float], room: Frame) -> Values:
    """Returns x, y, width and height, with the middle as near the point as the card allows."""
    corner = []
    for axis in (0, 1):
        spare = room[axis + 2] - size[axis]
        wanted = point[axis] - room[axis] - size[axis] / 2
        if abs(wanted - spare / 2) < 2:  # nearly centred
            corner.append(spare / 2)
        else:
            margin = min(_SAFE, max(0, spare / 2))
            rounded = round(wanted * 2) / 2
            corner.append(max(margin, min(rounded, spare - margin)))
    return dict(zip(("x", "y", "width", "height"), map(spelt, (*corner, *size)), strict=True))


def anchored(place: Values, room: Frame) -> Values:
    """Returns the place from the nearest edges, so that it suits a card of any size."""
    values: dict[str, str] = {}
    for axis, names in enumerate(AXES):
        start, length = (float(str(place[name])) for name in names[:2])
        lengths = dict(zip(names, (start, length, room[axis + 2] - start - length), strict=True))
        values |= {n: spelt(lengths[n]) for n in anchors(axis, start, length, room[axis + 2])}
    return values


def leaf(kind: str, asked: Content, place: Values) -> str:
    column, color = asked.column, asked.color
    if kind == "picture":
        source = {"field": column} if column else {"src": asked.picture}
        fit = {"fit": "cover", "placeholder": "yes"} if column else {}
        return f"<image{written('image', {**source, **place, **fit})}/>"
    if kind in ("icon", "pips"):
        count = {"kind": "column", "column": column} if kind == "pips" and column else None
        name = (
            {"field": column}
            if kind == "icon" and column
            else {"name": "circle" if count else "star"}
        )
        return f"<icon{written('icon', {**name, 'count': count, **place, 'color': color})}/>"
    if kind == "card icon":
        own = {"kind": "card-icon", "otherwise": ""}
        return f"<icon{written('icon', {'name': own, **place, 'color': color})}/>"
    if kind == "ornament":
        return f"<box{written('box', {**place, 'shape': asked.picture, 'fill': color or 'ink'})}/>"
    if kind in ("panel", "circle"):
        tag, more = ("box", {"radius": "2"}) if kind == "panel" else ("circle", {})
        return f"<{tag}{written(tag, {**place, 'fill': 'cream', 'stroke': 'ink', **more})}/>"
    size = spelt(round(float(str(_TEXT[kind]["size"])) * asked.enlargement))
    values = {"field": column, **place, **_TEXT[kind], "size": size, "color": color}
    start = f"<text{written('text', values)}"
    if column:
        return f"{start}/>"
    words = "{{ number }}/{{ count }}" if asked.is_number else as_text(asked.words)
    return f"{start}>{words}</text>"


def in_a_space(kind: str, column: str) -> str:
    """Returns the XML of an element for a board's space, whose room it shares with the others."""
    if kind in _TEXT:
        return f"<text{written('text', {'label': column, 'field': column, 'size': '8'})}/>"
    return leaf(kind, Content(column, None), {})


def code(place: Values) -> str:
    """Returns a code, under the ID that players type when it won't scan. It is never scaled."""
    width, height = _SIZES["code"]
    whole = {**place, "width": f"{width:g}mm", "height": f"{height + _ID_HEIGHT:g}mm"}
    words = '<text size="6.5" color="black" align="center" valign="bottom">{{ label }}</text>'
    above = f'<box y="0" height="{_ID_HEIGHT:g}mm" fill="white">{words}</box>'
    below = f'<qr bottom="0" height="{height:g}mm"/>'
    return f'<box label="Code"{written("box", whole)}>{above}{below}</box>'


def element(kind: str, asked: Content, place: Values) -> str:
    """Text comes in a box, so that it can be given a background."""
    if kind not in _TEXT:
        return leaf(kind, asked, place)
    return f"<box{written('box', place)}>{leaf(kind, asked, {})}</box>"
