"""Icons by name: the project's own pictures, then Material Design Icons, then game-icons.net."""

from functools import cache, lru_cache
from pathlib import Path

from cardgen import game_icons
from cardgen.files import cannot_read, display_path
from cardgen.layout.assets.art import Art
from cardgen.layout.assets.contours import Contours, contours_of
from cardgen.layout.assets.folder import LayoutFolder
from cardgen.layout.assets.font import bundled_face, font_of
from cardgen.layout.assets.ornaments import Ornaments
from cardgen.layout.assets.pictures import load_art
from cardgen.layout.shapes import Color, DrawnIcon, Frame, Glyphs, Paint, Picture, Shape, VectorPath
from cardgen.names import nearest, normalised, quoted
from cardgen.problems import Place, ProblemError
from cardgen.resources import ICON_FONT, icon_character, icon_characters

SHAPE_PREFIX = "shape:"
_ASCENT = 0.875
Icon = str | Art | DrawnIcon
"""A character of the icon font, a picture, or an outline."""


class Icons:
    def __init__(self, folder: LayoutFolder, ornaments: Ornaments) -> None:
        self._folder, self._ornaments = folder, ornaments
        self._own = {Path(name).stem: name for name in folder.names("icons/*.*")}
        self._own_by_key = {normalised(stem): name for stem, name in self._own.items()}
        self._game_icons: dict[str, DrawnIcon] = {}
        self._failed_fetch: ProblemError | None = None
        # A misspelt icon may be on every card, and there are thousands of names to try.
        self._hint = cache(self._nearest_and_advice)
        self.lent: dict[str, Art] = {}
        """Pictures from elsewhere that stand in a line of text, by their digests."""

    @property
    def own_names(self) -> list[str]:
        return list(self._own)

    def own(self, name: str) -> str | None:
        """The project's picture for this icon."""
        return self._own_by_key.get(normalised(name))

    def has(self, name: str) -> bool:
        is_known = name in self.lent or self.own(name) or icon_character(name)
        return bool(is_known or game_icons.has(name))

    def find(self, name: str) -> Icon:
        if name in self.lent:
            return self.lent[name]
        if own := self.own(name):
            return load_art(self._folder, own)
        if character := icon_character(name):
            return character
        if name.startswith(SHAPE_PREFIX):
            return DrawnIcon(name, self._ornaments.find(name.removeprefix(SHAPE_PREFIX)).contours)
        if game_icons.has(name):
            return self._game_icon(game_icons.name_in(name))
        raise ProblemError(f"there is no icon {quoted(name)}", hint=self._hint(name), value=name)

    def digest(self, name: str) -> str:
        """Returns what tells this icon from another of its name. It downloads nothing."""
        if own := self.own(name):
            return load_art(self._folder, own).digest
        if name.startswith(SHAPE_PREFIX):
            return self._ornaments.find(name.removeprefix(SHAPE_PREFIX)).digest
        if icon_character(name) or not game_icons.has(name):
            return ""
        name = game_icons.name_in(name)
        if copy := self._folder.find(game_icons.copy_name(name)):
            return str(game_icons.checksum(_path_in(copy)))
        return str(game_icons.checksums()[game_icons.checksum(name)])

    def _game_icon(self, name: str) -> DrawnIcon:
        if name not in self._game_icons:
            copy = self._folder.find(game_icons.copy_name(name))
            self._game_icons[name] = _copied(name, copy) if copy else self._fetched(name)
        return self._game_icons[name]

    @property
    def has_failed_to_fetch(self) -> bool:
        return self._failed_fetch is not None

    def _fetched(self, name: str) -> DrawnIcon:
        """A download that failed is not tried again for each card."""
        if not self._failed_fetch:
            try:
                return _drawn(name, game_icons.paths()[name])
            except ProblemError as error:
                self._failed_fetch = error
        problem = self._failed_fetch.problem
        raise ProblemError(
            problem.message, hint=problem.hint, cause=problem.cause, kind=problem.kind
        )

    def _nearest_and_advice(self, name: str) -> str:
        is_marked = game_icons.is_marked(name)
        known = [] if is_marked else [*self._own, *icon_characters()]
        known += game_icons.paths() if game_icons.PACKAGE.kept.exists() else ()
        near = nearest(game_icons.name_in(name) if is_marked else name, known)
        return (f'did you mean "{game_icons.PREFIX * is_marked}{near}"? ' if near else "") + (
            "Use a name from game-icons.net or Material Design Icons, or put a picture of that "
            "name in layouts/icons/"
        )


def _path_in(copy: Path) -> str:
    try:
        return game_icons.path_in(copy.read_text("utf-8", errors="replace"))
    except OSError as error:
        raise cannot_read(copy, error) from error


def _copied(name: str, copy: Path) -> DrawnIcon:
    try:
        return _drawn(name, _path_in(copy))
    except ValueError as error:
        hint = "delete it to get it again. Icons of your own go in layouts/icons/"
        raise ProblemError(f"{copy.name} is damaged", Place(display_path(copy)), hint) from error


@lru_cache(maxsize=1024)
def _drawn(name: str, path: str) -> DrawnIcon:
    return DrawnIcon(name, contours_of(path, game_icons.SIDE, game_icons.SIDE), game_icons.CREDIT)


@lru_cache(maxsize=512)
def as_an_outline(character: str) -> DrawnIcon:
    """Returns an icon of the font as contours, in the square that its glyph has."""
    from fontTools.pens.svgPathPen import SVGPathPen

    font, pen = font_of(bundled_face(ICON_FONT)), SVGPathPen(None)
    for call, points in font.outline(font.shape(character).clusters[0]):
        getattr(pen, call)(*((x, _ASCENT * font.units - y) for x, y in points))
    return DrawnIcon(character, contours_of(pen.getCommands(), font.units, font.units))


def icon_shape(icon: Icon, x: float, y: float, size: float, color: Color) -> Shape:
    """The icon scaled into the square at x, y."""
    if isinstance(icon, str):
        font = font_of(bundled_face(ICON_FONT))
        shaped = (font.shape(icon),)
        return Glyphs(x, y + _ASCENT * size, icon, font, size, color, width=size, shaped=shaped)
    square = Frame(x, y, size, size)
    if isinstance(icon, Art):
        return Picture(fitted(icon, square), icon, is_icon=True)
    return VectorPath(fitted(icon.contours, square), icon.contours, Paint(color), icon=icon)


def fitted(art: Art | Contours, frame: Frame, cover: bool = False) -> Frame:
    """Where a picture lies, centred and in proportion, to fit inside the frame or to cover it."""
    scale = (max if cover else min)(frame.width / art.width, frame.height / art.height)
    width, height = art.width * scale, art.height * scale
    return Frame(
        frame.x + (frame.width - width) / 2, frame.y + (frame.height - height) / 2, width, height
    )
