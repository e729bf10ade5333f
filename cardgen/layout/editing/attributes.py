"""Setting an element's attributes, its words and its condition, and the card's colour."""

import re
from collections.abc import Mapping, Sequence

from cardgen.layout.editing import logic, words
from cardgen.layout.editing.document import Document, Patch, Statement, document_of
from cardgen.layout.editing.logic import CARD_COLOR, Rule
from cardgen.layout.template.vocabulary import ELEMENTS, read_attributes
from cardgen.names import matching
from cardgen.problems import ProblemError

Values = Mapping[str, Rule | str | None]
"""A string is a fixed value, and None takes the attribute away."""
_SET_COLOR = re.compile(rf"set\s+{CARD_COLOR}\s*=\s*(.*)", re.S)
_SETS_COLOR = re.compile(rf"\bset\b[\w\s,]*\b{CARD_COLOR}\b[\w\s,]*=")


def computed_error(what: str, line: int) -> ProblemError:
    return ProblemError(f"{what} is computed", hint=f"change it in the source, on line {line}")


def value_of(document: Document, number: int, name: str) -> Rule | None:
    source, tag = document.attribute(number, name), document.tags[number]
    if source is None:
        return None
    is_optional = document.scope_at(tag.attributes[name][0]) != document.scope_at(tag.span[0])
    return {"kind": "computed", "source": source} if is_optional else logic.read_attribute(source)


def written(tag: str, values: Values) -> str:
    """As they stand in a new element, each after a space."""
    return "".join(
        f' {name}="{_source(tag, name, value)}"'
        for name, value in values.items()
        if value is not None
    )


def _source(tag: str, name: str, value: Rule | str) -> str:
    rule: Rule = {"kind": "fixed", "value": value} if isinstance(value, str) else value
    tried = [rule["value"]] if rule["kind"] == "fixed" else [*rule.get("values", {}).values()]
    if name not in ELEMENTS[tag]:
        tried = [""]
    for each in [*tried, *[rule.get("otherwise")] * ("otherwise" in rule)]:
        read_attributes(tag, [(name, str(each))])
    return logic.attribute_source(rule)


def attribute_patches(document: Document, number: int, values: Values) -> list[Patch]:
    tag, text, patches = document.tag(number), document.text, []
    for name, value in values.items():
        if (old := value_of(document, number, name)) is None:
            continue
        start, end = tag.attributes[name]
        if old["kind"] == "computed":
            raise computed_error(f"its {name}", document.line_at(start))
        if value is None:
            name_at = text.rindex(name, tag.span[0], start)
            patches.append(Patch(len(text[:name_at].rstrip()), end + 1, ""))
        else:
            patches.append(Patch(start, end, _source(tag.name, name, value)))
    new = written(tag.name, {n: value for n, value in values.items() if n not in tag.attributes})
    at = len(text[: tag.opening[1]].removesuffix(">").removesuffix("/").rstrip())
    # After -%}, Jinja would swallow the space before a new attribute.
    at = tag.span[0] + 1 + len(tag.name) if text[at - 1] == "}" else at
    return [*patches, Patch(at, at, new)]


def with_attributes(document: Document, number: int, values: Values) -> str:
    text = document.patched(*attribute_patches(document, number, values))
    is_used = any(
        not isinstance(v, str) and v and v["kind"] == "card-color" for v in values.values()
    )
    if is_used and not _SETS_COLOR.search(text):
        return with_card_color(document_of(text), {"kind": "fixed", "value": "blue"})
    return text


def words_of(document: Document, number: int, columns: Sequence[str]) -> str | None:
    """None if they are computed."""
    content, field = document.tags[number].content, value_of(document, number, "field")
    source = document.text[slice(*content)] if content else ""
    typed = words.read_content(source, words.columns_in(source, columns))
    if field is None or typed is None:
        return typed
    if field["kind"] != "fixed" or typed:
        return None
    return words.typed_column(next(iter(matching(field["value"], columns)), field["value"]))


def with_words(document: Document, number: int, typed: str, columns: Sequence[str]) -> str:
    tag = document.tag(number)
    if tag.name != "text" or words_of(document, number, columns) is None:
        raise computed_error("its text", document.line_at(tag.span[0]))
    columns = words.columns_in(document.text[slice(*tag.span)], columns)
    column = words.sole_column(typed, columns)
    document = document_of(with_attributes(document, number, {"field": column}))
    tag = document.tags[number]
    indent = document.line_start(document.extent(number)[0]) or ""
    content = "" if column else words.content_source(typed, columns, indent)
    if tag.content:
        return document.patched(Patch(*tag.content, content))
    end = tag.opening[1]
    return document.patched(Patch(end - 2, end, f">{content}</text>")) if content else document.text


def condition_of(document: Document, number: int) -> Rule | None:
    condition = document.condition(number)
    return logic.read_condition(condition[0].words[2:].strip()) if condition else None


def with_condition(document: Document, number: int, rule: Rule | None) -> str:
    (start, end), old = document.tag(number).span, document.condition(number)
    if document.tags[number].name == "card" or document.scope_at(start) != document.scope_at(end):
        raise computed_error("whether it shows", document.line_at(start))
    opening = f"{{% if {logic.condition_source(rule)} %}}" if rule else ""
    if old is None:
        return document.patched(
            Patch(start, start, opening), Patch(end, end, "{% endif %}" * bool(rule))
        )
    if (condition_of(document, number) or {}).get("kind") == "computed":
        raise computed_error("whether it shows", document.line_at(old[0].start))
    if rule:
        return document.patched(Patch(old[0].start, old[0].end, opening))
    return document.patched(Patch(old[0].start, start, ""), Patch(end, old[1].end, ""))


def with_labels_following(document: Document, number: int, old: str, new: str) -> str:
    """For an element that now prints another column: its stat's heading and condition follow."""
    parent = document.tags[number].parent
    holders = [number]
    while (above := document.tags[holders[-1]].parent) is not None:
        holders.append(above)
    for holder in holders:
        rule = condition_of(document, holder)
        if not (rule and rule.get("test") == "filled" and matching(rule["column"], [old])):
            continue
        for label in document.children(parent) if parent is not None and holder != number else ():
            content = document.tags[label].content
            labels = [logic.as_text(old), logic.heading(old)]
            if content and matching(document.text[slice(*content)], labels):
                document = document_of(document.patched(Patch(*content, logic.heading(new))))
        return with_condition(document, holder, {**rule, "column": new})
    return document.text


def card_color_of(document: Document) -> tuple[Statement, Rule] | None:
    for statement in reversed(document.statements):
        if found := _SET_COLOR.fullmatch(statement.words):
            return statement, logic.read_expression(found[1])
        if _SETS_COLOR.match(statement.words):
            return statement, {"kind": "computed", "source": statement.words}
    return None


def with_card_color(document: Document, rule: Rule) -> str:
    old, source = card_color_of(document), logic.expression(rule)
    if old is None:
        at = int(document.text.startswith("\ufeff"))
        return document.patched(
            Patch(at, at, f"{{% set {CARD_COLOR} = {source} %}}{document.newline}")
        )
    (start, end, statement), _ = old
    if not _SET_COLOR.fullmatch(statement):
        raise computed_error("the card's colour", document.line_at(start))
    at = document.text.index("=", start) + 1
    end = len(document.text[:end].removesuffix("%}").rstrip("-+").rstrip())
    return document.patched(Patch(at, end, f" {source}"))
