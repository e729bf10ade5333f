"""A layout on a card of another size than it was drawn for.

All is scaled alike in both directions, so nothing skews. The room that is left over in one of them
goes to whatever is placed from both edges, or grows.
"""

from functools import lru_cache
from typing import Any, TypeVar

from msgspec.structs import replace

from cardgen.layout.template.tree import Box, Container, ImageBox, PathBox, Placement

_LENGTHS = ("x", "y", "right", "bottom", "width", "height")
_Box = TypeVar("_Box", bound=Box)


def scale_for(drawn_for: tuple[float, float], width: float, height: float) -> float:
    """Returns the largest scale at which all that was drawn still fits."""
    return max(0.001, int(min(width / drawn_for[0], height / drawn_for[1]) * 10_000) / 10_000)


@lru_cache(maxsize=4096)
def with_scaled_content(holder: Container, scale: float) -> Container:
    """Returns the holder, in its own place, with all that is in it scaled."""
    return replace(_scaled(replace(holder, drawn_for=None), scale), place=holder.place)


def _scaled(box: _Box, scale: float) -> _Box:
    changes: dict[str, Any] = {"place": _scaled_place(box.place, scale)}
    if isinstance(box, Container) and box.drawn_for:  # It scales what it holds by itself.
        return replace(box, **changes)
    if isinstance(box, Container | PathBox) and (paint := box.paint):
        changes["paint"] = paint._replace(line=paint.line * scale, dash=paint.dash * scale)
    if isinstance(box, Container | ImageBox):
        changes["radius"] = box.radius * scale
    if isinstance(box, PathBox):
        changes["points"] = tuple((x * scale, y * scale) for x, y in box.points)
    if isinstance(box, Container):
        changes["gap"] = box.gap * scale
        changes["row_height"] = box.row_height and box.row_height * scale
        changes["drop_shadow"] = box.drop_shadow * scale
        changes["padding"] = box.padding and (box.padding[0] * scale, box.padding[1] * scale)
        changes["content"] = tuple(_scaled_child(child, scale) for child in box.content)
    return replace(box, **changes)


_scaled_child = lru_cache(maxsize=50_000)(_scaled)


@lru_cache(maxsize=4096)
def _scaled_place(place: Placement, scale: float) -> Placement:
    lengths = {name: getattr(place, name) for name in _LENGTHS}
    scaled: dict[str, Any] = {n: each * scale for n, each in lengths.items() if type(each) is float}
    return replace(place, **scaled)
