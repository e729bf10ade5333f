"""A theme: the colours and fonts that a deck's layouts share, so that each is changed once."""

import tomllib
from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path

from cardgen.files import cannot_read, display_path, typed_text
from cardgen.layout.assets.folder import LayoutFolder
from cardgen.names import quoted, suggestion
from cardgen.problems import NOWHERE, Place, ProblemError
from cardgen.resources import USUAL_FAMILY

VERSION = 1
_KEYS = ("version", "design", "palette", "fonts", "colors")


@dataclass(frozen=True)
class Theme:
    colors: Mapping[str, object] = field(default_factory=dict)
    """As in colors.toml."""
    fonts: Mapping[str, str] = field(default_factory=dict)
    """The family that each name, such as title, stands for."""
    design: str = ""
    """The one that it came from, whose other palettes the editor offers."""
    palette: str = ""
    place: Place = NOWHERE

    def family(self, font: str) -> str:
        return self.fonts.get(font.strip().lower(), font) if self.fonts else font


def read_theme(folder: LayoutFolder, name: str) -> Theme:
    path = folder.find(name)
    if path is None:
        hint = "put that file back; or choose its design again, under Design in the app"
        raise ProblemError(f"there is no theme {quoted(name)} in layouts/", hint=hint)
    try:
        return _theme_in(path)
    except OSError as error:
        raise cannot_read(path, error) from error


def _theme_in(path: Path) -> Theme:
    place = Place(display_path(path))
    hint = 'it has a [fonts] table with lines such as title = "Cinzel", and a [colors] table'
    try:
        entries = tomllib.loads(typed_text(path))
    except ValueError as error:
        raise ProblemError(f"this theme can't be read: {error}", place, hint) from error
    if str(entries.get("version", VERSION)) != str(VERSION):
        raise ProblemError("this theme is from a newer cardgen", place, "install a newer cardgen")
    for key in entries.keys() - _KEYS:
        raise ProblemError(f"a theme has no {quoted(key)}", place, suggestion(key, _KEYS))
    colors, fonts = entries.get("colors", {}), entries.get("fonts", {})
    if not (isinstance(colors, dict) and isinstance(fonts, dict)):
        raise ProblemError("this theme's fonts and colors must be tables", place, hint)
    families = {name.lower(): str(family) or USUAL_FAMILY for name, family in fonts.items()}
    design, palette = (str(entries.get(key, "")) for key in ("design", "palette"))
    return Theme(colors, families, design, palette, place)
