"""A layout's text, with where its elements and Jinja statements are."""

import re
from bisect import bisect_right
from functools import cached_property, lru_cache
from typing import NamedTuple

import jinja2

from cardgen.layout.template.source import LayoutFile, Span, WrittenTag, located_tokens
from cardgen.problems import ProblemError

_LEXER = jinja2.Environment()
_OPENING = re.compile(r"(if|for|macro|call|filter|with|block|autoescape)\b|set\s+[\w, ]+(\||$)")


class Statement(NamedTuple):
    start: int
    end: int
    words: str


class Patch(NamedTuple):
    start: int
    end: int
    text: str


class Document:
    """Elements go by their numbers, in the order of their opening tags."""

    def __init__(self, text: str) -> None:
        self.text, self.newline = text, "\r\n" if "\r\n" in text else "\n"
        # Jinja would drop each \r, and every place after it would be out by one.
        self._lexed = text.replace("\r", " ")
        try:
            self.tags = LayoutFile("", self._lexed, _LEXER).tags
        except jinja2.TemplateSyntaxError as error:
            message = f"the layout has a mistake on line {error.lineno}"
            raise ProblemError(message, hint="mend it in the source first") from None

    def tag(self, number: int) -> WrittenTag:
        if not 0 <= number < len(self.tags) or self.tags[number].is_commented_out:
            raise ProblemError("that is no longer in the layout", hint="select it again")
        return self.tags[number]

    def line_at(self, at: int) -> int:
        return self.text.count("\n", 0, at) + 1

    def attribute(self, number: int, name: str) -> str | None:
        span = self.tags[number].attributes.get(name)
        return self.text[slice(*span)] if span else None

    def children(self, number: int) -> list[int]:
        return self._children.get(number, [])

    @cached_property
    def _children(self) -> dict[int | None, list[int]]:
        children: dict[int | None, list[int]] = {}
        for number, tag in enumerate(self.tags):
            if not tag.is_commented_out:
                children.setdefault(tag.parent, []).append(number)
        return children

    @cached_property
    def statements(self) -> list[Statement]:
        found, start, inside = [], 0, 0
        for at, kind, value in located_tokens(self._lexed, _LEXER):
            if kind == "block_begin":
                start, inside = at, at + len(value)
            elif kind == "block_end":
                found.append(
                    Statement(start, at + len(value.rstrip()), self._lexed[inside:at].strip())
                )
        return found

    @cached_property
    def _scopes(self) -> list[tuple[int, ...]]:
        """Returns, for each statement, the numbers of the statements that are open after it."""
        scopes = []
        scope: tuple[int, ...] = ()
        for number, (_, _, words) in enumerate(self.statements):
            if re.match(r"end[a-z]+\b|else\b|elif\b", words):
                scope = scope[:-1]
            if _OPENING.match(words) or re.match(r"else\b|elif\b", words):
                scope = (*scope, number)
            scopes.append(scope)
        return scopes

    def scope_at(self, at: int) -> tuple[int, ...]:
        """The loops, conditions and macros that this place is in."""
        before = bisect_right(self.statements, at, key=lambda statement: statement.end)
        return self._scopes[before - 1] if before else ()

    def condition(self, number: int) -> tuple[Statement, Statement] | None:
        """The if and endif that hold this element and nothing else."""
        start, end = self.tags[number].span
        before, after = (
            bisect_right(self.statements, at, key=lambda statement: statement.end)
            for at in (start, end)
        )
        if not before or after == len(self.statements):
            return None
        opening, closing = self.statements[before - 1], self.statements[after]
        is_alone = not (self.text[opening.end : start] + self.text[end : closing.start]).strip()
        is_if = re.match(r"if\b", opening.words) and closing.words == "endif"
        is_whole = self.scope_at(start) == self.scope_at(end)
        return (opening, closing) if is_alone and is_if and is_whole else None

    def extent(self, number: int) -> Span:
        """Returns the element's span, including an if and endif that hold only this element."""
        condition = self.condition(number)
        return (condition[0].start, condition[1].end) if condition else self.tags[number].span

    def line_start(self, at: int) -> str | None:
        """The line break and indent before this place, if nothing else is on its line."""
        start = self.text.rfind("\n", 0, at)
        if self.text[start - 1 : start] == "\r":
            start -= 1
        return self.text[start:at] if start >= 0 and not self.text[start:at].strip() else None

    def patched(self, *patches: Patch) -> str:
        text = self.text
        for start, end, new in sorted(patches, reverse=True):
            text = text[:start] + new + text[end:]
        return text

    def number_at(self, at: int) -> int | None:
        """Of the first element from this place on."""
        later = (n for n, t in enumerate(self.tags) if t.span[0] >= at and not t.is_commented_out)
        return next(later, None)


@lru_cache(maxsize=32)
def document_of(text: str) -> Document:
    """The editor shows the same few layouts for card after card."""
    return Document(text)
