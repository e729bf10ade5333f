"""The shapes of an <image>: its picture, or a placeholder for one that is not there yet."""

from collections.abc import Sequence
from pathlib import PureWindowsPath

from cardgen.layout.assets.art import Art, load_art
from cardgen.layout.assets.folder import LayoutFolder
from cardgen.layout.assets.icons import fitted, icon_shape
from cardgen.layout.boxes import frames
from cardgen.layout.card_context import CardContext
from cardgen.layout.shapes import Drawing, Frame, Picture, Placed, Shape
from cardgen.layout.template.tree import ImageBox
from cardgen.problems import Kind, ProblemError, warning
from cardgen.sheets.cells import Cell

COARSEST_DPI = 120
_MM_PER_INCH = 25.4
_PLACEHOLDER_ICON = 16.0


def image_shapes(
    box: ImageBox, name: str, frame: Frame, context: CardContext, cells: Sequence[Cell]
) -> list[Shape]:
    radius, place = box.radius, context.place(box.source, cells)
    try:
        art = art_of(box, name, context.assets.folder)
    except ProblemError as error:
        if not box.placeholder:
            raise
        hint = error.problem.hint
        is_missing = error.problem.kind is Kind.MISSING_PICTURE
        cause = "no picture" if is_missing else f"bad picture: {hint}"
        context.problems.append(warning(f"{error}, so a placeholder prints", place, hint, cause))
        return _placeholder(frame, radius, context)
    own = Frame(0.0, 0.0, frame.width, frame.height)
    picture = Picture(fitted(art, own, cover=box.fit == "cover"), art)
    if (dots := _dots_per_inch(art, picture.frame)) < COARSEST_DPI:
        message = (
            f"{art.path.name} has only {dots:.0f} dots to the inch here, and will look blurred"
        )
        needed = picture.frame.width * 300 / _MM_PER_INCH
        hint = f"use a picture about {needed:,.0f} pixels wide"
        context.problems.append(warning(message, place, hint, "coarse picture"))
    return [Placed(frame, Drawing([picture]), clip=radius)]


def art_of(box: ImageBox, name: str, folder: LayoutFolder) -> Art:
    """With a placeholder, a path on the designer's own computer is looked for by its last part."""
    path = PureWindowsPath(name)
    is_elsewhere = box.placeholder and (path.anchor or ".." in path.parts)
    return load_art(folder, path.name if is_elsewhere else name)


def _dots_per_inch(art: Art, frame: Frame) -> float:
    is_exact = art.vector is not None or art.is_one_color
    return float("inf") if is_exact else art.width * _MM_PER_INCH / frame.width


def _placeholder(frame: Frame, radius: float, context: CardContext) -> list[Shape]:
    palette, square = context.assets.palette, frames.square(frame)
    side = min(square.width * 0.6, _PLACEHOLDER_ICON)
    x, y = frame.x + (frame.width - side) / 2, frame.y + (frame.height - side) / 2
    icon = context.assets.icons.find("image-outline")
    return [
        *palette.rectangle(frame, radius, "grey 8%", "faint", 0.25, 1.2),
        icon_shape(icon, x, y, side, palette.ink("faint") or "#cccccc"),
    ]
