"""Where in its layout file each box is written, and which of it Jinja works out."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import NamedTuple

import jinja2

from cardgen.problems import Place

OPENING_TAG = re.compile(r"<[A-Za-z][\w-]*")
_JINJA = "\0"
_TAG = re.compile(rf"""({OPENING_TAG.pattern}|</[\w-]+)(?:"[^"<]*"|'[^'<]*'|[^<>])*>?""")
_ATTRIBUTE = re.compile(r"""([\w-]+)\s*=\s*(?:"([^"]*)"|'([^']*)')""")
Span = tuple[int, int]
"""From one character of the file up to another."""


@dataclass
class WrittenTag:
    span: Span
    """Of the whole element."""
    attributes: dict[str, Span]
    """Of each value, inside its quotes."""
    computed: set[str]
    """The attributes that Jinja has a hand in."""
    columns: set[str] = field(default_factory=set)
    """Those that Jinja reads for its attributes and its own words."""


class LayoutFile:
    def __init__(self, name: str, text: str, lexer: jinja2.Environment) -> None:
        self.name, self.text, self._lexer = name, text, lexer

    @cached_property
    def tags(self) -> list[WrittenTag]:
        """In the order of their opening. A build needs them only to explain a problem."""
        masked, reads = _scan(self.text, self._lexer.lex(self.text))
        tags: list[WrittenTag] = []
        unclosed: list[tuple[str, WrittenTag]] = []
        for match in _TAG.finditer(masked):
            name = match[1].lstrip("</")
            if not match[1].startswith("</"):
                tags.append(_opening(match))
                unclosed += [] if match[0].endswith("/>") else [(name, tags[-1])]
            elif opened := [n for n, (other, _) in enumerate(unclosed) if other == name]:
                _, tag = unclosed.pop(opened[-1])
                tag.span = tag.span[0], match.end()
        for at, columns in reads.items():
            for tag in [each for each in tags if each.span[0] <= at < each.span[1]][-1:]:
                tag.columns |= columns
        return tags


class Source(NamedTuple):
    """One opening tag in a layout file."""

    file: LayoutFile
    number: int
    line: int

    @property
    def place(self) -> Place:
        return Place(self.file.name, line=self.line)

    @property
    def tag(self) -> WrittenTag:
        return self.file.tags[self.number]


def _opening(match: re.Match[str]) -> WrittenTag:
    attributes, computed = {}, set()
    for each in _ATTRIBUTE.finditer(match.string, *match.span()):
        start, end = attributes[each[1]] = each.span(2 if each[2] is not None else 3)
        between = _ATTRIBUTE.sub("", match.string[match.start() : each.start()])
        if _JINJA in match.string[start:end] or _JINJA in between:
            computed.add(each[1])
    return WrittenTag(match.span(), attributes, computed)


def _scan(text: str, tokens: Iterable[tuple[int, str, str]]) -> tuple[str, dict[int, set[str]]]:
    """The text with its Jinja blanked out, and the columns behind each {{ }} by where it is."""
    masked, at, words = [], 0, list[str]()
    reads: dict[int, set[str]] = {}
    variables: dict[str, set[str]] = {}
    for _, kind, value in tokens:
        start = text.index(value, at)  # a {%- leaves out the spaces before it
        masked += [text[at:start], value if kind == "data" else _JINJA * len(value)]
        at = start + len(value)
        if kind in ("name", "string", "operator"):
            words.append(value)
        elif kind in ("variable_end", "block_end"):
            if kind == "variable_end":
                reads[start] = _columns_in(words, variables)
            elif words[:1] == ["set"] and words[2:3] == ["="]:
                variables[words[1]] = _columns_in(words[3:], variables)
            words = []
    return "".join(masked), reads


def _columns_in(words: list[str], variables: Mapping[str, set[str]]) -> set[str]:
    columns: set[str] = set()
    for word, mark, name in zip(words, [*words[1:], ""], [*words[2:], "", ""], strict=False):
        if word == "card" and (mark == "." or (mark == "[" and name[0] in "\"'")):
            columns.add(name.strip("\"'"))
        columns |= variables.get(word, set())
    return columns
