"""A text's content as a designer types it, with columns in brackets: **[Cost heading]** [Cost].

Each line is a paragraph, and | parts it. A part with one column goes when that cell is blank.
A line of three dashes is a rule. [Cost heading] prints that column's heading, whatever it becomes.
"""

import html
import json
import re
from collections.abc import Mapping, Sequence

from cardgen.layout.editing.logic import HEADING, as_text, cell, heading
from cardgen.layout.text import markup
from cardgen.names import matching

VARIABLES = {
    "card number": "number",
    "card count": "count",
    "deck": "deck",
    "game title": "title",
    "code ID": "label",
}
RULE = "---"
OF_HEADING = " heading"
_FIRST_STAND_IN = 0x100000
_STAND_IN = re.compile("[\U00100000-\U0010fffd]")
_BETWEEN = "&#160;&#160; "
_CONDITION = re.compile(r'\{% if card\["(?:[^"\\]|\\.)*"\] \| string %\}|\{% endif %\}')
_FIELD = re.compile(r'<field name="([^"]*)"\s*/>')
_OWN_FIELD = re.compile(r'<text[^<>]* field="([^"{]*)"')
_BRACKETED = re.compile(r"(?<![\\\[])\[([^\[\]\n|*]{1,80})\](?!\])")
_STARS = {"b": "**", "i": "*"}


def typed_column(name: str) -> str:
    return f"[{name}]"


def typed_heading(column: str) -> str:
    return typed_column(column + OF_HEADING)


def sole_column(words: str, columns: Sequence[str]) -> str | None:
    return next((name for name in columns if words.strip() == typed_column(name)), None)


def _names(columns: Sequence[str]) -> list[str]:
    """Returns all that can be typed in brackets, with the longest first."""
    headings = (column + OF_HEADING for column in columns)
    return sorted({*columns, *headings, *VARIABLES}, key=len, reverse=True)


def _named(columns: Sequence[str]) -> str:
    """Returns a pattern for any of those names in its brackets, in any letter case."""
    return rf"\[((?ai:{'|'.join(map(re.escape, _names(columns)))}))\]"


def columns_in(source: str, columns: Sequence[str]) -> list[str]:
    """With those that it prints and the sheet has lost, so that they can be typed over."""
    printed = [html.unescape(each) for each in _FIELD.findall(source) + _OWN_FIELD.findall(source)]
    printed += map(json.loads, HEADING.findall(source))
    return [*columns, *(name for name in printed if not matching(name, columns))]


def strays_in(words: str, columns: Sequence[str]) -> list[str]:
    """Returns the names in brackets that are no column's. [[Imp]], \\[x] and [2] are none."""
    names = (each for each in _BRACKETED.findall(words) if any(map(str.isalpha, each)))
    return [name for name in names if not re.fullmatch(_named(columns), typed_column(name))]


def with_headings(words: str, headings: Mapping[str, str]) -> str:
    """Returns the words, with each of these columns called by the heading that it has now."""

    names = {old + OF_HEADING: new + OF_HEADING for old, new in headings.items()} | {**headings}

    def renamed(typed: re.Match[str]) -> str:
        known = matching(typed[1], names)
        return typed_column(names[known[0]]) if known else typed[0]

    return re.sub(rf"(?<!\\){_named(list(headings))}", renamed, words)


def without_column(words: str, column: str, columns: Sequence[str]) -> str:
    """Returns the words without this column. A part that has no other column goes whole."""
    named = re.compile(rf"(?<!\\){_named(columns)}")
    own = (column, column + OF_HEADING)

    def part(text: str) -> str:
        is_own = [bool(matching(name, own)) for name in named.findall(text)]
        if is_own and all(is_own):
            return ""
        marked = named.sub(lambda typed: "\0" if matching(typed[1], own) else typed[0], text)
        return _closed_up(marked)

    def line(text: str) -> str:
        parts = (part(each.strip()) for each in re.split(r"(?<!\\)\|", text))
        return " | ".join(filter(None, parts))

    return "\n".join(filter(None, map(line, words.split("\n"))))


def _closed_up(words: str) -> str:
    """Takes out each \\0, with the emphasis and the brackets round it, and one separator."""
    words = re.sub(r"(\*{1,3})\0\1", "\0", words)
    words = re.sub(r"\0[\s\0]*\0|\(\s*\0[\s\0]*\)", "\0", words)
    return re.sub(r"^\0\s*[·,;/]?\s*|\s*[·,;/]?\s*\0", "", words)


def content_source(words: str, columns: Sequence[str], indent: str = "") -> str:
    """`indent` is the line break and spaces before the <text>."""
    names = _names(columns)

    def stand_in(typed: re.Match[str]) -> str:
        name = typed[1] if typed[1] in names else matching(typed[1], names)[0]
        return chr(_FIRST_STAND_IN + names.index(name))

    words = re.sub(rf"(?<!\\){_named(columns)}", stand_in, _STAND_IN.sub("", words))

    def name_of(stand_in: str) -> str:
        return names[ord(stand_in) - _FIRST_STAND_IN]

    def printed(stand_in: re.Match[str]) -> str:
        name = name_of(stand_in[0])
        if name in columns:
            return f'<field name="{as_text(name, True)}"/>'
        if name in VARIABLES:
            return f"{{{{ {VARIABLES[name]} }}}}"
        return heading(name.removesuffix(OF_HEADING))

    def part(text: str, after: str) -> str:
        xml = ""
        for run in markup.parse(text):
            plain = as_text(re.sub(r"\\([\[|])", r"\1", run.text))
            own = _STAND_IN.sub(printed, re.sub(rf"\{{(?={_STAND_IN.pattern})", "&#123;", plain))
            own = own.replace(markup.RULE, "<hr/>")
            own = f'<span color="{as_text(run.color, True)}">{own}</span>' if run.color else own
            own = f"<i>{own}</i>" if run.emphasis.italic else own
            xml += f"<b>{own}</b>" if run.emphasis.bold else own
        typed = [name_of(each) for each in _STAND_IN.findall(text)]
        used = [name for name in typed if name in columns]
        has_label = any(name not in columns and name not in VARIABLES for name in typed)
        if len(used) == 1 and (has_label or _STAND_IN.sub("", text).strip("* ")):
            return f"{{% if {cell(used[0])} | string %}}{xml}{after}{{% endif %}}"
        return xml + after

    def line(text: str) -> str:
        *most, last = (each.strip() for each in re.split(r"(?<!\\)\|", text))
        return "".join([*(part(each, _BETWEEN) for each in most), part(last, "")])

    lines = [line(text) for text in words.strip().split("\n") if text.strip()]
    if len(lines) < 2:
        return "".join(lines)
    inner = indent and indent + "  "
    paragraphs = ("<hr/>" if xml == RULE else f'<p gap="1.2">{xml}</p>' for xml in lines)
    return "".join(inner + each for each in paragraphs) + indent


def read_content(source: str, columns: Sequence[str]) -> str | None:
    """None unless typing it again would give this very content."""

    def bracketed(name: str, ending: str = "") -> str:
        return f"\0{as_text(next(iter(matching(name, columns)), name))}{ending}\1"

    words = _CONDITION.sub("", source).replace(_BETWEEN, "\2")
    words = _FIELD.sub(lambda found: bracketed(html.unescape(found[1])), words)
    words = HEADING.sub(lambda found: bracketed(json.loads(found[1]), OF_HEADING), words)
    for name, variable in VARIABLES.items():
        words = words.replace(f"{{{{ {variable} }}}}", f"\0{name}\1")
    if re.search(r"\{[{%#]", words):
        return None
    words = re.sub(r"[ \t\r\n]+", " ", words)
    words = re.sub(
        rf"\x00[^\x01]*\x01|([*|]|(?={_named(list(map(as_text, columns)))})\[)", _escaped, words
    )
    words = re.sub(r' ?<p gap="1\.2">| ?</p> ?', "\n", words)
    words = re.sub(" ?<hr/> ?", f"\n{RULE}\n", words)
    for tag, stars in _STARS.items():
        words = re.sub(f"</?{tag}>", stars, words)
    words = re.sub('<span color="([^"<]*)">', r"&lt;font color=\1>", words)
    words = words.replace("</span>", "&lt;/font>")
    if "<" in words:
        return None
    words = words.translate({0: "[", 1: "]", 2: " | "})
    words = "\n".join(filter(None, map(str.strip, html.unescape(words).split("\n"))))
    return words if _same(content_source(words, columns), source) else None


def _escaped(found: re.Match[str]) -> str:
    return f"\\{found[1]}" if found[1] else found[0]


def _same(one: str, other: str) -> bool:
    first, second = ("".join(html.unescape(each).split()).casefold() for each in (one, other))
    return first == second
