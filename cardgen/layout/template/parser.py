"""A template's XML as typed boxes. Nothing after this looks at XML."""

import re
import secrets
from collections.abc import Iterable, Mapping
from functools import lru_cache
from typing import Any, NamedTuple

from lxml import etree

from cardgen.layout.template.source import Source
from cardgen.layout.template.tree import (
    Box,
    CodeBox,
    Container,
    IconBox,
    ImageBox,
    Inline,
    PaintNames,
    ParagraphBox,
    PathBox,
    Placement,
    StyleChanges,
    TextBox,
)
from cardgen.layout.template.vocabulary import (
    BLOCKS,
    INLINE,
    NOTES,
    PAINT,
    PLACE,
    STYLE,
    read_attributes,
)
from cardgen.names import quoted, suggestion
from cardgen.problems import NOWHERE, Place, ProblemError

MARK = "_"
"""The attribute in which each tag carries the number of its Source through Jinja."""
_MARKED = f' {MARK}="([0-9]+)"'
_DECLARATION = re.compile(r"\s*<\?xml[^>]*>")
_DEEPEST = 30
_MOST_KEPT = 50_000
_TYPES: dict[str, type[Box]] = {
    **dict.fromkeys(("card", "box", "row", "column", "grid", "circle"), Container),
    **dict.fromkeys(("polygon", "line"), PathBox),
    "text": TextBox,
    "icon": IconBox,
    "image": ImageBox,
    "qr": CodeBox,
    "p": ParagraphBox,
}
_FIELD_NAMES = {
    "continue": "continues",
    "columns": "column_count",
    "rows": "row_count",
    "beside-code": "is_beside_code",
}
_Pairs = tuple[tuple[str, str], ...]


class BadElement(NamedTuple):
    """An element that was left out of the tree."""

    error: ProblemError
    source: Source | None


class _Opening(NamedTuple):
    """An opening tag as it came out of Jinja, with the boxes that have been made of it."""

    source: Source | None
    kind: type[Box]
    fields: dict[str, Any]
    boxes: dict[tuple[Box | str, ...], Box]
    """By their content."""


class BoxParser:
    def __init__(self, sources: Mapping[int, Source], is_caching: bool) -> None:
        self._sources = sources
        self._room = _MOST_KEPT if is_caching else 0
        self._xml = etree.XMLParser(
            resolve_entities=False, remove_comments=True, remove_pis=True, collect_ids=False
        )
        self._cards: dict[str, Box] = {}
        self._openings: dict[object, _Opening] = {}
        self._stand_in_tag, self._stood_for = f"_{secrets.token_hex(4)}", list[Box]()

    def card(self, xml: str, left_out: list[BadElement]) -> Container | None:
        root, before = self._cards.get(xml), len(left_out)
        if root is None:
            root = self._box(self._root(xml), None, left_out)
            if root and before == len(left_out):
                self._keep(self._cards, xml, root)
        return root if isinstance(root, Container) else None

    def stand_in(self, xml: str) -> str:
        """A short tag for XML that many cards repeat, so that it is parsed only once."""
        if "<?" in xml or "<!DOCTYPE" in xml:
            return xml
        try:
            element = etree.fromstring(str(xml), self._xml)
        except (etree.XMLSyntaxError, ValueError):  # words, or several elements
            return xml
        left_out: list[BadElement] = []
        box = self._box(element, None, left_out) if element.get(MARK) else None
        if left_out or not isinstance(box, Container) or box.tag == "card":
            return xml
        self._stood_for.append(box)
        return f'<{self._stand_in_tag} n="{len(self._stood_for) - 1}"/>'

    def _root(self, xml: str) -> Any:
        if declaration := _DECLARATION.match(xml):
            xml = xml[declaration.end() :]
        try:
            root = etree.fromstring(xml.encode(errors="surrogatepass"), self._xml)
        except etree.XMLSyntaxError as error:
            cause = re.sub(r",? (line|column) \d+", "", error.msg)
            raise ProblemError(
                f"the layout is not well-formed XML: {cause}",
                self._place(_mark_before(xml, error)),
                "close every tag, put attributes in straight quotes, and write & as &amp; and < "
                "as &lt;",
            ) from None
        if root.tag != "card" or "<!DOCTYPE" in xml:
            raise ProblemError(
                "a layout must be one <card> element",
                self._place(root.get(MARK)),
                'put it all between <card version="1"> and </card>',
            )
        return root

    def _place(self, mark: str | None) -> Place:
        return self._sources[int(mark)].place if mark else NOWHERE

    def _box(self, element: Any, around: Source | None, left_out: list[BadElement]) -> Box | None:
        if (tag := element.tag) == self._stand_in_tag:
            return self._stood_for[int(element.get("n"))]
        pairs = element.items()
        opening = self._openings.get(key := (tag, *pairs))
        marked = opening.source if opening else self._source(pairs)
        source = marked or around
        try:
            if opening is None:
                attributes = tuple(pairs[1:] if marked else pairs)
                opening = _Opening(source, *_typed(tag, attributes), {})
                if marked:  # Any other takes its source from what is around it.
                    self._keep(self._openings, key, opening)
            content = self._content(element, opening.kind, source, left_out)
            if (box := opening.boxes.get(content)) is None:
                box = _checked(
                    opening.kind(source=source, content=content, **opening.fields), left_out
                )
                if not left_out:
                    self._keep(opening.boxes, content, box)
            return box
        except ProblemError as error:
            left_out.append(BadElement(error, source))
            return None

    def _source(self, pairs: list[tuple[str, str]]) -> Source | None:
        """Returns None for a tag that Jinja made, which has no mark."""
        return self._sources[int(pairs[0][1])] if pairs and pairs[0][0] == MARK else None

    def _keep(self, kept: dict[Any, Any], key: object, value: object) -> None:
        if self._room > 0:
            kept[key] = value
            self._room -= 1

    def _content(
        self, element: Any, kind: type[Box], source: Source | None, left_out: list[BadElement]
    ) -> tuple[Box | str, ...]:
        if not len(element) and (not (text := element.text) or kind is not Container):
            return (text,) if text else ()
        if len(element) and kind in (ImageBox, IconBox, PathBox, CodeBox):
            raise ProblemError(f"<{element.tag}> can't hold anything", hint="end it with />")
        parts = [element.text]
        for child in element:
            parts += (self._box(child, source, left_out), child.tail)
        if kind is not Container:
            return tuple(filter(None, parts))
        for loose in parts[::2]:
            if loose and not loose.isspace():
                raise ProblemError(
                    f"{quoted(loose)} stands outside any <text>", hint="put it in <text>...</text>"
                )
        return tuple(filter(None, parts[1::2]))


@lru_cache(maxsize=8192)
def _typed(tag: str, pairs: _Pairs) -> tuple[type[Box], dict[str, Any]]:
    """The type of box, and its fields apart from its source and content."""
    kind, given = _TYPES.get(tag, Inline), read_attributes(tag, pairs)

    def taken(names: Iterable[str]) -> dict[str, Any]:
        return {name.replace("-", "_"): given.pop(name) for name in names if name in given}

    place, style, paint = taken(PLACE), taken(STYLE), taken(PAINT)
    if place.get("width") == "auto":
        place |= {"width": None, "is_as_wide_as_its_text": True}
    if kind is PathBox:
        if "points" not in given:
            raise ProblemError("this needs points=", hint='add points="0,0 10,5"')
        given["paint"] = PaintNames(**{"stroke": "ink" if tag == "line" else "none", **paint})
    elif paint.keys() & {"fill", "stroke"}:
        given["paint"] = PaintNames(**paint)
    if kind in (IconBox, ImageBox):
        name = "name" if kind is IconBox else "src"
        if not given.keys() & {name, "field"}:
            raise ProblemError(f"this needs {name}= or field=", hint=f'add {name}="..."')
        given["name"] = given.pop(name, "").strip()
    elif tag == "field":
        given["field"] = given.pop("name", "")
    given.pop("version", None)
    usual = {
        "tag": tag,
        "written": tuple(pair for pair in pairs if pair[0] not in NOTES),
        "place": Placement(**place),
        "style": StyleChanges(style),
    }
    named = {_FIELD_NAMES.get(n, n.replace("-", "_")): value for n, value in given.items()}
    return kind, usual | named


def _checked(box: Box, left_out: list[BadElement]) -> Box:
    """Without the children that can't go in it."""
    for child in box.content:
        if isinstance(child, Box) and (error := _misfit(child, box)):
            left_out.append(BadElement(error, child.source))
            box.content = tuple(each for each in box.content if each is not child)
    box.holds_words = isinstance(box, (TextBox, CodeBox))
    if isinstance(box, Container):
        box.holds_words = any(child.holds_words for child in box.content)
        box.depth = 1 + max((child.depth for child in box.content), default=0)
    return box


def _misfit(child: Box, parent: Box) -> ProblemError | None:
    if not isinstance(parent, Container):
        if child.tag in INLINE:
            return None
        message = f"<{child.tag}> can't go inside <text>"
        return ProblemError(message, hint=suggestion(child.tag, INLINE))
    if child.tag not in BLOCKS:
        return ProblemError(f"<{child.tag}> can't go here", hint="put it inside a <text>")
    if child.bleed and parent.tag != "card":
        return ProblemError("bleed works only directly inside <card>", hint="move this there")
    if child.depth > _DEEPEST:
        return ProblemError(f"this holds elements more than {_DEEPEST} deep", hint="nest less")
    return None


def _mark_before(xml: str, error: Any) -> str | None:
    """For an XML error: the unclosed tag's mark, else that of the last tag before it."""
    lines = xml.split("\n")
    if unclosed := re.search(r"(?:mismatch:|in tag) (\S+) line (\d+)", error.msg):
        line = "".join(lines[int(unclosed[2]) - 1 : int(unclosed[2])])
        marks = re.findall(f"<{re.escape(unclosed[1])}{_MARKED}", line)
    else:
        number, column = error.position
        marks = re.findall(_MARKED, "".join(lines[: number - 1]) + lines[number - 1][: column + 20])
    return str(marks[-1]) if marks else None
