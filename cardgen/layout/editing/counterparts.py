"""Finding an element again in a layout that began as a copy of its own."""

from difflib import SequenceMatcher

from cardgen.layout.editing.document import Document

_ALIKE = 0.45
_MOST_CHILDREN = 200


def counterpart(own: Document, number: int, other: Document) -> int | None:
    """Returns the number of the same element in the other layout, however either was edited."""
    parent = own.tags[number].parent
    if parent is None:
        roots = [n for n, tag in enumerate(other.tags) if tag.name == "card"]
        return roots[0] if roots and own.tags[number].name == "card" else None
    if (others_parent := counterpart(own, parent, other)) is None:
        return None
    mine, theirs = own.children(parent), other.children(others_parent)
    if max(len(mine), len(theirs)) > _MOST_CHILDREN:
        return None
    return _pairs(own, mine, other, theirs).get(number)


def _pairs(own: Document, mine: list[int], other: Document, theirs: list[int]) -> dict[int, int]:
    """Pairs the most alike first. Of several that are the same, each takes the nearest."""
    others = {number: _traits(other, number) for number in theirs}
    scored = []
    for place, number in enumerate(mine):
        traits = _traits(own, number)
        for others_place, candidate in enumerate(theirs):
            if _may_be_one(own, number, other, candidate):
                likeness = SequenceMatcher(None, traits, others[candidate], False).ratio()
                is_named = "label" in own.tags[number].attributes
                scored.append((-likeness - is_named, abs(place - others_place), number, candidate))
    pairs: dict[int, int] = {}
    for score, _, number, candidate in sorted(scored):
        if -score > _ALIKE and number not in pairs and candidate not in pairs.values():
            pairs[number] = candidate
    return pairs


def _may_be_one(own: Document, number: int, other: Document, candidate: int) -> bool:
    """Two that print different columns are never the same thing."""
    if own.attribute(number, "label") != other.attribute(candidate, "label"):
        return False
    if "label" in own.tags[number].attributes:
        return True
    mine, theirs = _fields(own, number), _fields(other, candidate)
    is_apart = mine and theirs and mine.isdisjoint(theirs)
    return own.tags[number].name == other.tags[candidate].name and not is_apart


def _fields(document: Document, number: int) -> set[str]:
    name = "name" if document.tags[number].name == "field" else "field"
    own = {field} if (field := document.attribute(number, name)) else set()
    return own.union(*(_fields(document, child) for child in document.children(number)))


def _traits(document: Document, number: int) -> list[str]:
    tag = document.tags[number]
    attributes = [f"{name}={document.attribute(number, name)}" for name in sorted(tag.attributes)]
    # What it prints says more of it than where it lies, which is what designers change.
    sources = [*sorted(_fields(document, number)), document.attribute(number, "src") or ""]
    words = document.text[slice(*tag.content)] if tag.content and tag.name == "text" else ""
    return [tag.name, *attributes, *[each for each in (*sources, words) if each] * 6]
