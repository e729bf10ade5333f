"""What lies behind each icon that is a picture or an outline. A font's icons are among the text."""

from functools import lru_cache
from typing import NamedTuple

from cardgen.layout.assets.art import Art
from cardgen.layout.legibility.coverage import at, bounds_of, color_of, overlap, transform_of
from cardgen.layout.shapes import Color, Drawing, Glyphs, Picture, Placed, Shape, VectorPath

_TRIED = ((0.5, 0.5), (0.25, 0.3), (0.75, 0.7))
"""Where an icon's ground is looked at, as shares of its width and height."""
_FAINTEST = 0.5
"""An icon under this opacity is not there to be seen."""


class PlacedIcon(NamedTuple):
    name: str
    colors: tuple[Color, ...]
    path: tuple[int, ...]
    """Its index in each drawing, from the outermost."""
    points: tuple[complex, ...]
    grounds: tuple[Color | None, ...]
    """The colour at each of those points. None is bare paper."""
    is_picture: bool


@lru_cache(maxsize=2048)
def icons_in(drawing: Drawing, in_full_ink: bool = False) -> list[PlacedIcon]:
    found = []
    for index, shape in enumerate(drawing.shapes):
        if type(shape) is Glyphs or (
            type(shape) is Placed and not icons_in(shape.drawing, in_full_ink)
        ):
            continue
        for icon in _own(shape, in_full_ink):
            below = drawing.shapes[:index]
            grounds = tuple(
                ground or _ground(below, point, in_full_ink)
                for ground, point in zip(icon.grounds, icon.points, strict=True)
            )
            found.append(icon._replace(path=(index, *icon.path), grounds=grounds))
    return found


def _own(shape: Shape, in_full_ink: bool) -> list[PlacedIcon]:
    if type(shape) is Placed:
        inside = icons_in(shape.drawing, in_full_ink) if shape.opacity >= _FAINTEST else []
        turn, shift = transform_of(shape) if inside else (1, 0)
        return [i._replace(points=tuple(p * turn + shift for p in i.points)) for i in inside]
    if type(shape) is Picture and shape.is_icon:
        name, colors = shape.art.name, _colors_of(shape.art)
    elif type(shape) is VectorPath and shape.icon and shape.paint.fill:
        name, colors = shape.icon.name, (shape.paint.fill,)
    else:
        return []
    x, y, width, height = shape.frame
    points = tuple(complex(x + across * width, y + down * height) for across, down in _TRIED)
    return [PlacedIcon(name, colors, (), points, (None,) * len(points), type(shape) is Picture)]


def _ground(below: list[Shape], point: complex, in_full_ink: bool) -> Color | None:
    spot = at(point)
    near = (shape for shape in reversed(below) if overlap(bounds_of(shape), spot))
    return next(filter(None, (color_of(shape, spot, in_full_ink) for shape in near)), None)


@lru_cache(maxsize=1024)
def _colors_of(art: Art) -> tuple[Color, ...]:
    """Returns the lightest and the darkest of its colours."""
    counted = art.thumbnail.getcolors(art.thumbnail.width * art.thumbnail.height)
    seen = [color[:3] for _, color in counted if color[3] > 128]
    ends = (min(seen, key=sum), max(seen, key=sum)) if seen else ()
    return tuple(f"#{bytes(color).hex()}" for color in ends)
