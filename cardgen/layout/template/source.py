"""Where in its layout file each box is written, and which of it Jinja works out."""

import re
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

import jinja2

from cardgen.problems import Place

OPENING_TAG = re.compile(r"<[A-Za-z][\w-]*")
_JINJA = "\0"
_TAG = re.compile(rf"""({OPENING_TAG.pattern}|</[\w-]+)(?:"[^"<]*"|'[^'<]*'|[^<>])*>?""")
_ATTRIBUTE = re.compile(r"""([\w-]+)\s*=\s*(?:"([^"]*)"|'([^']*)')""")
_COMMENT = re.compile(r"<!--.*?-->", re.S)
Span = tuple[int, int]
"""From one character of the file up to another."""


@dataclass
class WrittenTag:
    name: str
    opening: Span
    span: Span
    """Of the whole element."""
    attributes: dict[str, Span]
    """Of each value, inside its quotes."""
    computed: set[str]
    """The attributes that Jinja has a hand in."""
    columns: set[str] = field(default_factory=set)
    """Those that Jinja reads for its attributes and its own words."""
    content: Span | None = None
    """None if it has no closing tag."""
    parent: int | None = None
    is_commented_out: bool = False


class LayoutFile:
    def __init__(
        self, name: str, text: str, lexer: jinja2.Environment, path: Path | None = None
    ) -> None:
        self.name, self.text, self._lexer, self.path = name, text, lexer, path

    @cached_property
    def tags(self) -> list[WrittenTag]:
        """In the order of their opening. A build needs them only to explain a problem."""
        masked, reads = _scan(self.text, located_tokens(self.text, self._lexer))
        comments = [comment.span() for comment in _COMMENT.finditer(masked)]
        tags: list[WrittenTag] = []
        unclosed: list[int] = []
        for match in _TAG.finditer(masked):
            is_comment = any(start < match.start() < end for start, end in comments)
            if not match[1].startswith("</"):
                tags.append(tag := _opening(match))
                tag.parent, tag.is_commented_out = unclosed[-1] if unclosed else None, is_comment
                unclosed += [] if is_comment or match[0].endswith("/>") else [len(tags) - 1]
            elif not is_comment and (
                opened := [n for n in unclosed if tags[n].name == match[1][2:]]
            ):
                unclosed.remove(opened[-1])
                tag = tags[opened[-1]]
                tag.span, tag.content = (tag.span[0], match.end()), (tag.opening[1], match.start())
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
    return WrittenTag(match[1][1:], match.span(), match.span(), attributes, computed)


def located_tokens(text: str, lexer: jinja2.Environment) -> Iterator[tuple[int, str, str]]:
    """Where each begins, its kind, and its text."""
    at = 0
    for _, kind, value in lexer.lex(text):
        start = text.index(value, at)  # a {%- leaves out the spaces before it
        yield start, kind, value
        at = start + len(value)


def _scan(text: str, tokens: Iterable[tuple[int, str, str]]) -> tuple[str, dict[int, set[str]]]:
    """The text with its Jinja blanked out, and the columns behind each {{ }} by where it is."""
    masked, at, words = [], 0, list[str]()
    reads: dict[int, set[str]] = {}
    variables: dict[str, set[str]] = {}
    for start, kind, value in tokens:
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
