"""The shapes of an <image>: its picture, or a placeholder for one that is not there yet."""

from collections.abc import Sequence
from pathlib import PureWindowsPath

from cardgen.layout import frames
from cardgen.layout.art import Art, MissingPictureError, load_art
from cardgen.layout.icons import fitted, icon_shape
from cardgen.layout.repeats import Element
from cardgen.layout.shapes import Drawing, Frame, Picture, Placed, Shape
from cardgen.layout.sources import Sources
from cardgen.layout.vocabulary import Attributes
from cardgen.problems import ProblemError, warning
from cardgen.sheets.cells import Cell

COARSEST_DPI = 120
_MM_PER_INCH = 25.4
_PLACEHOLDER_ICON = 16.0


def image_shapes(
    name: str,
    attributes: Attributes,
    frame: Frame,
    sources: Sources,
    element: Element,
    cells: Sequence[Cell],
) -> list[Shape]:
    radius, place = attributes.get("radius", 0.0), sources.place(element, cells)
    has_placeholder = attributes.get("placeholder", False)
    try:
        art = load_art(sources.supplies.folder, _inside(name) if has_placeholder else name)
    except ProblemError as error:
        if not has_placeholder:
            raise
        hint = error.problem.hint
        cause = "no picture" if isinstance(error, MissingPictureError) else f"bad picture: {hint}"
        sources.problems.append(warning(f"{error}, so a placeholder prints", place, hint, cause))
        return _placeholder(frame, radius, sources)
    own = Frame(0.0, 0.0, frame.width, frame.height)
    picture = Picture(fitted(art, own, cover=attributes.get("fit") == "cover"), art)
    if (dots := _dots_per_inch(art, picture.frame)) < COARSEST_DPI:
        message = (
            f"{art.path.name} has only {dots:.0f} dots to the inch here, and will look blurred"
        )
        needed = picture.frame.width * 300 / _MM_PER_INCH
        hint = f"use a picture about {needed:,.0f} pixels wide"
        sources.problems.append(warning(message, place, hint, "coarse picture"))
    return [Placed(frame, Drawing([picture]), clip=radius)]


def _inside(name: str) -> str:
    """A path on the designer's own computer is looked for here by its last part."""
    path = PureWindowsPath(name)
    return path.name if path.anchor or ".." in path.parts else name


def _dots_per_inch(art: Art, frame: Frame) -> float:
    is_exact = art.vector is not None or art.is_one_color
    return float("inf") if is_exact else art.width * _MM_PER_INCH / frame.width


def _placeholder(frame: Frame, radius: float, sources: Sources) -> list[Shape]:
    palette, square = sources.supplies.palette, frames.square(frame)
    side = min(square.width * 0.6, _PLACEHOLDER_ICON)
    x, y = frame.x + (frame.width - side) / 2, frame.y + (frame.height - side) / 2
    icon = sources.supplies.icons.find("image-outline")
    return [
        *palette.rectangle(frame, radius, "grey 8%", "faint", 0.25, 1.2),
        icon_shape(icon, x, y, side, palette.ink("faint") or "#cccccc"),
    ]
