"""Icons by name: the project's own pictures first, then Material Design Icons."""

from functools import cache
from pathlib import Path

from fonticon_mdi7 import MDI7

from cardgen.layout.art import Art, load_art
from cardgen.layout.folder import LayoutFolder
from cardgen.layout.fonts import bundled_font
from cardgen.layout.shapes import Color, Frame, Glyphs, Picture, Shape
from cardgen.names import key, nearest, quoted
from cardgen.problems import ProblemError

ICON_FONT = Path(MDI7.__font_file__)
_ASCENT = 0.875
Icon = str | Art
"""A character of the icon font, or a picture."""


@cache
def _characters() -> dict[str, str]:
    icons = {name: value for name, value in vars(MDI7).items() if not name.startswith("__")}
    return {name.strip("_").replace("_", "-"): value[-1] for name, value in icons.items()}


def icon_character(name: str) -> str | None:
    return _characters().get("-".join(name.lower().replace("_", " ").split()))


class Icons:
    def __init__(self, folder: LayoutFolder) -> None:
        self._folder = folder
        self._own = {Path(name).stem: name for name in folder.names("icons/*")}
        self._own_by_key = {key(stem): name for stem, name in self._own.items()}

    def find(self, name: str) -> Icon:
        if own := self._own_by_key.get(key(name)):
            return load_art(self._folder, own)
        if character := icon_character(name):
            return character
        near = nearest(name, [*self._own, *_characters()])
        raise ProblemError(
            f"there is no icon {quoted(name)}",
            hint=(f'did you mean "{near}"? ' if near else "")
            + "Use a Material Design Icons name, or put a picture of that name in layouts/icons/",
        )


def icon_shape(icon: Icon, x: float, y: float, size: float, color: Color) -> Shape:
    """The icon scaled into the square at x, y."""
    if isinstance(icon, str):
        return Glyphs(x, y + _ASCENT * size, icon, bundled_font(ICON_FONT), size, color, width=size)
    return Picture(fitted(icon, Frame(x, y, size, size)), icon)


def fitted(art: Art, frame: Frame, cover: bool = False) -> Frame:
    """Where a picture lies, centred and in proportion, to fit inside the frame or to cover it."""
    scale = (max if cover else min)(frame.width / art.width, frame.height / art.height)
    width, height = art.width * scale, art.height * scale
    return Frame(
        frame.x + (frame.width - width) / 2, frame.y + (frame.height - height) / 2, width, height
    )
