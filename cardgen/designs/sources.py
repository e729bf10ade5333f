"""The texts that the designs are made of, and the ways of putting them together."""

import re
import textwrap
from collections.abc import Mapping
from functools import cache
from pathlib import Path

from cardgen.layout.editing.document import document_of

THEME = 'theme="theme.toml"'
_SET = re.compile(r"\{% set (\w+) = (.*) %\}")
_PART = re.compile(r"( *)<!-- ([a-z -]+) goes here -->")


@cache
def source(design: str, name: str) -> str:
    return (Path(__file__).parent / design / f"{name}.xml").read_text("utf-8")


def in_slot(layout: str, slot: str) -> list[str]:
    """Returns the text of each element that has this slot."""
    document = document_of(layout)
    numbers = (n for n in range(len(document.tags)) if document.attribute(n, "slot") == slot)
    return [layout[slice(*document.tags[number].span)] for number in numbers]


def with_variables(layout: str, variables: Mapping[str, str]) -> str:
    """Returns the layout, with this Jinja for each of these variables that it sets."""

    def setting(old: re.Match[str]) -> str:
        return f"{{% set {old[1]} = {variables[old[1]]} %}}" if old[1] in variables else old[0]

    return _SET.sub(setting, layout)


def with_parts(layout: str, parts: dict[str, str]) -> str:
    """Returns the layout, with each part in place of the comment that asks for it."""

    def part(comment: re.Match[str]) -> str:
        return textwrap.indent(parts[comment[2].removeprefix("the ")].strip(), comment[1])

    return _PART.sub(part, layout)
