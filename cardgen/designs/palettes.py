"""A design's palettes, and the theme file that gives a project one of them."""

import tomllib
from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import Any

import tomlkit

from cardgen.layout.assets.font import bundled_face
from cardgen.layout.assets.fonts import is_in_an_alphabet
from cardgen.layout.assets.themes import VERSION
from cardgen.names import matching, quoted, suggestion
from cardgen.problems import UsageError
from cardgen.resources import FAMILIES, USUAL_FAMILY, family_files

Colors = dict[str, Any]
_INTRODUCTION = "The fonts and colours that this design's layouts share. Change them here, once."
_ORIGIN = "These two only tell the editor where the colours came from. Choose a palette there."


@cache
def _source(design: str) -> dict[str, Any]:
    path = Path(__file__).parent / design / "theme.toml"
    return tomllib.loads(path.read_text("utf-8")) if path.exists() else {}


def palettes_of(design: str) -> dict[str, Colors]:
    """Returns each palette's colours by its name. The first is the usual one."""
    source = _source(design)
    return {
        name: {each: _with_normal(usual, own.get(each)) for each, usual in source["colors"].items()}
        for name, own in source.get("palettes", {}).items()
    }


def _with_normal(entry: Any, normal: str | None) -> Any:
    """A colour keeps its form for low ink."""
    if normal is None:
        return entry
    return {**entry, "normal": normal} if isinstance(entry, Mapping) else normal


def palette_called(design: str, name: str | None) -> str:
    """Returns the usual one if there is no name. That is nothing for a design without a theme."""
    palettes = list(palettes_of(design))
    for found in matching(name, palettes) if name else palettes or [""]:
        return found
    message = f"the design {design} has no palette {quoted(name or '')}"
    raise UsageError(message, hint=suggestion(name or "", palettes))


def theme_text(design: str, palette: str, words: str) -> str:
    """A font gives way to the usual one if it lacks any of the letters in `words`."""
    letters = {each for each in {*words, *words.upper()} if is_in_an_alphabet(each)}
    document = tomlkit.document()
    document.add(tomlkit.comment(_INTRODUCTION))
    document["version"] = VERSION
    document.add(tomlkit.comment(_ORIGIN))
    document.update({"design": design, "palette": palette})
    document["fonts"] = {
        name: family if _has_all(family, letters) else USUAL_FAMILY
        for name, family in _source(design)["fonts"].items()
    }
    document["colors"] = tomlkit.table()
    return with_colors(tomlkit.dumps(document), palettes_of(design)[palette], palette)


def _has_all(family: str, letters: set[str]) -> bool:
    files = family_files(family) if family in FAMILIES else []
    return all(bundled_face(path).has(letter) for path in files for letter in letters)


def with_colors(theme: str, colors: Colors, palette: str | None = None) -> str:
    """Returns a theme file with these colours changed, and all else as it was."""
    document = tomlkit.parse(theme)
    table = document.setdefault("colors", tomlkit.table())
    for name, value in colors.items():
        value = _with_normal(table.get(name), value) if isinstance(value, str) else value
        if isinstance(value, Mapping):
            (inline := tomlkit.inline_table()).update(value)
            value = inline
        table[name] = value
    if palette is not None:
        document["palette"] = palette
    return tomlkit.dumps(document)


def with_font(theme: str, name: str, family: str) -> str:
    document = tomlkit.parse(theme)
    document.setdefault("fonts", tomlkit.table())[name] = family or USUAL_FAMILY
    return tomlkit.dumps(document)
