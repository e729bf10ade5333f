"""Icons by name: the project's own pictures first, then Material Design Icons."""

from pathlib import Path

from cardgen.layout.assets.art import Art
from cardgen.layout.assets.folder import LayoutFolder
from cardgen.layout.assets.font import bundled_face, font_of
from cardgen.layout.assets.pictures import load_art
from cardgen.layout.shapes import Color, Frame, Glyphs, Picture, Shape
from cardgen.names import nearest, normalised, quoted
from cardgen.problems import ProblemError
from cardgen.resources import ICON_FONT, icon_character, icon_characters

_ASCENT = 0.875
Icon = str | Art
"""A character of the icon font, or a picture."""


class Icons:
    def __init__(self, folder: LayoutFolder) -> None:
        self._folder = folder
        self._own = {Path(name).stem: name for name in folder.names("icons/*")}
        self._own_by_key = {normalised(stem): name for stem, name in self._own.items()}
        self.lent: dict[str, Art] = {}
        """Pictures from elsewhere that stand in a line of text, by their digests."""

    def own(self, name: str) -> str | None:
        """The project's picture for this icon."""
        return self._own_by_key.get(normalised(name))

    def has(self, name: str) -> bool:
        return bool(name in self.lent or self.own(name) or icon_character(name))

    def find(self, name: str) -> Icon:
        if name in self.lent:
            return self.lent[name]
        if own := self.own(name):
            return load_art(self._folder, own)
        if character := icon_character(name):
            return character
        near = nearest(name, [*self._own, *icon_characters()])
        raise ProblemError(
            f"there is no icon {quoted(name)}",
            hint=(f'did you mean "{near}"? ' if near else "")
            + "Use a Material Design Icons name, or put a picture of that name in layouts/icons/",
            value=name,
        )


def icon_shape(icon: Icon, x: float, y: float, size: float, color: Color) -> Shape:
    """The icon scaled into the square at x, y."""
    if isinstance(icon, str):
        font = font_of(bundled_face(ICON_FONT))
        shaped = (font.shape(icon),)
        return Glyphs(x, y + _ASCENT * size, icon, font, size, color, width=size, shaped=shaped)
    return Picture(fitted(icon, Frame(x, y, size, size)), icon)


def fitted(art: Art, frame: Frame, cover: bool = False) -> Frame:
    """Where a picture lies, centred and in proportion, to fit inside the frame or to cover it."""
    scale = (max if cover else min)(frame.width / art.width, frame.height / art.height)
    width, height = art.width * scale, art.height * scale
    return Frame(
        frame.x + (frame.width - width) / 2, frame.y + (frame.height - height) / 2, width, height
    )
