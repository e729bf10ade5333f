"""Adding, removing, copying and reordering elements. Each gives the text, and a place in it."""

from cardgen.layout.editing.attributes import computed_error
from cardgen.layout.editing.document import Document, Patch
from cardgen.layout.template.source import Span
from cardgen.problems import ProblemError

HOLDERS = ("card", "box", "row", "column", "grid", "circle")
Edited = tuple[str, int]
"""The new text, and where in it the element now begins."""


def _own_extent(document: Document, number: int) -> Span:
    """Of an element that can be lifted out without breaking what is round it."""
    tag = document.tag(number)
    start, end = document.extent(number)
    if tag.name == "card":
        raise ProblemError("that is the card itself", hint="select something on it")
    if tag.parent is None or document.scope_at(start) != document.scope_at(end):
        raise computed_error("where it goes", document.line_at(start))
    return start, end


def _removal(document: Document, span: Span) -> Patch:
    """With its line, if it has that to itself."""
    start, end = span
    is_last = not document.text[end:].split("\n", 1)[0].strip()
    return Patch(start - len(document.line_start(start) or "") * is_last, end, "")


def removed(document: Document, number: int) -> str:
    return document.patched(_removal(document, _own_extent(document, number)))


def source_of(document: Document, number: int) -> str:
    return document.text[slice(*_own_extent(document, number))]


def _beside(document: Document, sibling: int, xml: str, is_after: bool) -> tuple[Patch, int]:
    start, end = _own_extent(document, sibling)
    gap = document.line_start(start) or ""
    if is_after:
        return Patch(end, end, gap + xml), end + len(gap)
    return Patch(start, start, xml + gap), start


def duplicated(document: Document, number: int) -> Edited:
    patch, at = _beside(document, number, source_of(document, number), True)
    return document.patched(patch), at


def replaced(document: Document, number: int, xml: str) -> Edited:
    _own_extent(document, number)
    start, end = document.tags[number].span
    return document.patched(Patch(start, end, xml)), start


def reordered(document: Document, number: int, sibling: int, is_after: bool) -> Edited:
    span, other = _own_extent(document, number), _own_extent(document, sibling)
    if number == sibling:
        return document.text, span[0]
    is_apart = document.tags[number].parent != document.tags[sibling].parent
    if is_apart or document.scope_at(span[0]) != document.scope_at(other[0]):
        message = "those two are not in the same group, loop or condition"
        raise ProblemError(message, hint="move it among its own neighbours, or use the source")
    removal = _removal(document, span)
    patch, at = _beside(document, sibling, source_of(document, number), is_after)
    return document.patched(removal, patch), at - (removal.end - removal.start) * (span < other)


def inserted(document: Document, parent: int, xml: str, before: int | None = None) -> Edited:
    """Last in its parent, and so on top; or under one of the children."""
    tag, text = document.tag(parent), document.text
    if tag.name not in HOLDERS:
        raise ProblemError(f"a <{tag.name}> can't hold that", hint="put it on the card")
    own = document.scope_at(tag.opening[1])
    if before is not None and document.scope_at(_own_extent(document, before)[0]) == own:
        patch, at = _beside(document, before, xml, False)
        return document.patched(patch), at
    outer = document.line_start(document.extent(parent)[0]) or document.newline
    last = [document.line_start(document.extent(child)[0]) for child in document.children(parent)]
    gap = next(filter(None, last), outer + "  ")
    if tag.content is None:
        at = tag.opening[1] - 2
        patch = Patch(at, at + 2, f">{gap}{xml}{outer}</{tag.name}>")
        return document.patched(patch), at
    at = len(text[: tag.content[1]].rstrip())
    closing = outer * ("\n" not in text[at : tag.content[1]])
    return document.patched(Patch(at, at, gap + xml + closing)), at
