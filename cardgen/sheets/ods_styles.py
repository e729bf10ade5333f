"""What an .ods file's styles say about emphasis, number formats and hidden sheets."""

import re
from typing import Any

from cardgen.sheets.cells import Emphasis


def namespace(name: str) -> str:
    return f"{{urn:oasis:names:tc:opendocument:xmlns:{name}:1.0}}"


_STYLE, _FO = namespace("style"), namespace("xsl-fo-compatible")
_NUMBER = namespace("datastyle")
_POINTS_IN = {"pt": 1, "in": 72, "cm": 72 / 2.54, "mm": 72 / 25.4}


def points(length: str) -> float:
    given = re.fullmatch(r"(-?[0-9]*\.?[0-9]+)(pt|in|cm|mm)", length)
    return float(given[1]) * _POINTS_IN[given[2]] if given else 0.0


def _has_line(given: dict[str, str], line: str) -> bool:
    return given.get(f"{_STYLE}text-{line}", "none") != "none"


class Styles:
    def __init__(self) -> None:
        self._own: dict[str, dict[str, str]] = {}
        self._general: set[str | None] = {None}
        self._emphases: dict[tuple[str | None, ...], Emphasis] = {}

    def add(self, styles: Any) -> None:
        for style in styles.iterchildren(f"{_STYLE}style"):
            parts = (style, *style.iterchildren(f"{_STYLE}*"))
            properties = {name: value for part in parts for name, value in part.items()}
            # LibreOffice states a line by its style, by its type, or by both.
            for line in (f"{_STYLE}text-underline", f"{_STYLE}text-line-through"):
                if stated := properties.get(f"{line}-style") or properties.get(f"{line}-type"):
                    properties[line] = stated
            self._own[style.get(f"{_STYLE}name")] = properties
        for number in styles.iterfind(f"{_NUMBER}number-style/{_NUMBER}number"):
            if f"{_NUMBER}decimal-places" not in number.attrib:
                self._general.add(number.getparent().get(f"{_STYLE}name"))

    def is_shown(self, sheet_style: str | None) -> bool:
        return self._properties(sheet_style).get(f"{namespace('table')}display") != "false"

    def size(self, name: str | None, which: str) -> float:
        return points(self._properties(name).get(f"{_STYLE}{which}", ""))

    def is_altered(self, picture_style: str | None) -> bool:
        given = self._properties(picture_style)
        is_cropped = re.search("[1-9]", given.get(f"{_FO}clip", ""))
        return bool(is_cropped) or given.get(f"{_STYLE}mirror", "none") != "none"

    def has_number_format(self, name: str | None) -> bool:
        return self._properties(name).get(f"{_STYLE}data-style-name") not in self._general

    def emphasis(self, names: tuple[str | None, ...]) -> Emphasis:
        """Of text in these styles, from its cell's to the innermost."""
        if names not in self._emphases:
            given = {k: v for name in names for k, v in self._properties(name).items()}
            weight = given.get(f"{_FO}font-weight", "")
            position = re.match(r"super|sub|-?[0-9]+", given.get(f"{_STYLE}text-position", ""))
            rise = int(position[0].replace("super", "1").replace("sub", "-1")) if position else 0
            self._emphases[names] = Emphasis(
                weight == "bold" or (weight.isdecimal() and int(weight) >= 600),
                given.get(f"{_FO}font-style", "normal") != "normal",
                _has_line(given, "underline"),
                _has_line(given, "line-through"),
                (rise > 0) - (rise < 0),
            )
        return self._emphases[names]

    def _properties(self, name: str | None) -> dict[str, str]:
        properties: dict[str, str] = {}
        seen = set()
        while name in self._own and name not in seen:
            seen.add(name)
            properties = self._own[name] | properties
            name = self._own[name].get(f"{_STYLE}parent-style-name")
        return properties
