"""The fonts for an SVG's text: the project's, the computer's, and stand-ins for the rest."""

import re
from collections.abc import Iterable
from functools import cache
from pathlib import Path
from typing import Any

from cardgen.layout.assets.font import bundled_face
from cardgen.layout.assets.font_files import FontFace
from cardgen.layout.assets.svg_source import SVG
from cardgen.layout.assets.system_fonts import computers_families
from cardgen.resources import BOLD, REGULAR, dejavu_file, family_files, fira_file, package_file

SERIF, SANS, MONOSPACE = "Crimson Pro", "Noto Sans", "Roboto Mono"
"""Crimson is about as wide as Times, which a browser falls back on."""
_FAMILY = re.compile(r"font-family\s*:\s*([^;}]+)")
_EVERYWHERE = re.compile(
    r"(sans-?)?(serif)?|monospace|cursive|fantasy|system-ui|inherit"
    r"|(arial|helvetica|verdana|times|georgia|courier).*"
)
_IS_SANS = re.compile("sans|arial|helvetica|verdana|system-ui", re.I)


def stand_in_files() -> list[str]:
    usual = [fira_file(weight, slant) for weight in (REGULAR, BOLD) for slant in (False, True)]
    others = [*family_files(SERIF), *family_files(MONOSPACE), dejavu_file()]
    noto = package_file("manimgx_fonts", "").glob("*.ttf")
    return list(map(str, (*usual, *others, *noto)))


@cache
def _installed() -> set[str]:
    bundled = (bundled_face(Path(file)) for file in stand_in_files())
    faces = (*bundled, *(face for family in computers_families("") for face in family))
    return {name.casefold() for face in faces for name in face.families}


def add_stand_ins(root: Any, own: Iterable[FontFace]) -> list[str]:
    """Ends each list of families with a like one. Returns those that the text will lack."""
    known = _installed() | {name.casefold() for face in own for name in face.families}
    lacking: dict[str, None] = {}

    def completed(families: str, is_used: bool) -> str:
        first = families.partition(",")[0].strip(" '\"")
        if is_used and first.casefold() not in known and not _EVERYWHERE.fullmatch(first.lower()):
            lacking[first] = None
        return f"{families}, sans-serif" if _IS_SANS.search(families) else families

    def in_css(css: str, is_used: bool) -> str:
        return _FAMILY.sub(lambda found: f"font-family:{completed(found[1], is_used)}", css)

    for element in root.iter(f"{SVG}*"):
        is_used = bool("".join(element.itertext()).strip())
        if families := element.get("font-family"):
            element.set("font-family", completed(families, is_used))
        if style := element.get("style"):
            element.set("style", in_css(style, is_used))
        if element.tag == f"{SVG}style":
            element.text = in_css(element.text or "", True)
    return list(lacking)
