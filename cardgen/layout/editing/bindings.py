"""Pointing all that a layout takes from one column at another, or taking it off the card."""

import html
import json
import re
from collections.abc import Sequence

from cardgen.layout.editing import attributes, logic, structure, words
from cardgen.layout.editing.document import Document, Patch, document_of
from cardgen.layout.editing.logic import Rule, as_text
from cardgen.layout.template.vocabulary import BLOCKS
from cardgen.names import normalised
from cardgen.problems import ProblemError

_IN_JINJA = re.compile(r"""\bcard(?:\.(\w+)|\[\s*(?:"([^"]*)"|'([^']*)')\s*\])""")
_IN_XML = re.compile(r"""(\sfield=|<field\s+name=)(?:"([^"]*)"|'([^']*)')""")
_JINJA = re.compile(r"\{\{.*?\}\}|\{%.*?%\}", re.S)


def rebound(layout: str, old: str, new: str) -> str:
    """Returns the layout with the new column, and its heading, in each place of the old."""

    def is_old(*spellings: str | None) -> bool:
        return normalised(html.unescape("".join(filter(None, spellings)))) == normalised(old)

    def in_jinja(found: re.Match[str]) -> str:
        return logic.cell(new) if is_old(*found.groups()) else found[0]

    def in_xml(found: re.Match[str]) -> str:
        return f'{found[1]}"{as_text(new, True)}"' if is_old(found[2], found[3]) else found[0]

    def in_heading(found: re.Match[str]) -> str:
        return logic.heading(new) if is_old(json.loads(found[1])) else found[0]

    layout = _with_typed_labels(document_of(layout), old, logic.heading(new))
    layout = _JINJA.sub(lambda jinja: _IN_JINJA.sub(in_jinja, jinja[0]), layout)
    return logic.HEADING.sub(in_heading, _IN_XML.sub(in_xml, layout))


def _with_typed_labels(document: Document, column: str, label: str) -> str:
    """Returns the layout with this label in each element that says only the column's heading."""
    contents = (tag.content for tag in document.tags if tag.content and not tag.is_commented_out)
    return document.patched(
        *(
            Patch(*span, label)
            for span in contents
            if _is_same(html.unescape(document.text[slice(*span)]), column)
        )
    )


def _is_same(one: str, other: str) -> bool:
    return one.casefold().split() == other.casefold().split()


def unbound(layout: str, column: str, columns: Sequence[str]) -> str:
    """Returns the layout as it prints with this column blank. What Jinja computes stays."""
    # The last element goes first, so that the numbers of the others hold.
    document = document_of(layout)
    for number in reversed(range(len(document.tags))):
        try:
            text = _element_without(document, number, column, columns)
        except ProblemError:  # The editor goes on showing this line as a problem.
            continue
        document = document if text == document.text else document_of(text)
    color = attributes.card_color_of(document)
    if color and _names(color[1], column):
        usual = {"kind": "fixed", "value": color[1].get("otherwise", "blue")}
        return attributes.with_card_color(document, usual)
    return document.text


def _names(rule: Rule | None, column: str) -> bool:
    return rule is not None and normalised(rule.get("column", "")) == normalised(column)


def _is_met_by_a_blank(condition: Rule) -> bool:
    is_of_nothing = not condition.get("value")
    answers = {"blank": True, "is": is_of_nothing, "is not": not is_of_nothing}
    return answers.get(condition["test"], False)


def _element_without(document: Document, number: int, column: str, columns: Sequence[str]) -> str:
    tag, condition = document.tag(number), attributes.condition_of(document, number)
    if tag.name not in (*BLOCKS, "card"):
        return document.text
    if condition and _names(condition, column):
        if not _is_met_by_a_blank(condition):
            return structure.removed(document, number)
        document = document_of(attributes.with_condition(document, number, None))
    rules = {name: attributes.value_of(document, number, name) or {} for name in tag.attributes}
    bound = {name: rule for name, rule in rules.items() if _names(rule, column)}
    is_its_field = normalised(rules.get("field", {}).get("value", "")) == normalised(column)
    is_nameless = any(not bound[name].get("otherwise") for name in bound.keys() & {"name", "src"})
    if is_its_field or is_nameless or "count" in bound:
        return structure.removed(document, number)
    if bound:
        usual = {name: rule.get("otherwise") or None for name, rule in bound.items()}
        document = document_of(attributes.with_attributes(document, number, usual))
    if tag.name == "text" and (typed := attributes.words_of(document, number, columns)):
        rest = words.without_column(typed, column, [*columns, column])
        if rest != typed:
            return attributes.with_words(document, number, rest, columns)
    return document.text
