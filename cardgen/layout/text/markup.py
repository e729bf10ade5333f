"""Emphasis, colours, line breaks, rules and {icons} in a cell. What is ill-formed stays text."""

import re
from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple

from cardgen.layout.template.vocabulary import EMPHASES
from cardgen.references import has_reference
from cardgen.sheets.cells import PLAIN, Emphasis

SYMBOL = re.compile(r"(?<!\{)\{((?:(?i:game|shape):)?\w[\w /-]*)\}(?!\})")
PIP = re.compile("[0-9]{1,3}|[A-Z]")
RULE = "\ufdd0"
"""Stands in parsed text for a rule between paragraphs. Unicode keeps it free for such uses."""
_BREAK = re.compile(r"<br ?/?>|(?<![:\\])\\n", re.I)
_RULE = re.compile("(?:[\n\u2028] ?)?<hr ?/?>(?: ?[\n\u2028])?|[\n\u2028] ?-{3,} ?[\n\u2028]", re.I)
_TAGS = {**EMPHASES, "strong": EMPHASES["b"], "em": EMPHASES["i"]}
_STARS = {"*": EMPHASES["i"], "**": EMPHASES["b"], "***": Emphasis(bold=True, italic=True)}
_QUOTE = "[\"'“”‘’]?"
_GAP = r"\s{0,9}+"
_COLOR = (
    rf"<(?P<opened>font|span|(?=color)){_GAP}"
    rf"(?:colou?r|foreground|fgcolor|style{_GAP}={_GAP}{_QUOTE}color){_GAP}[=:]{_GAP}"
    rf"{_QUOTE}(?P<color>#?\w[\w %-]{{0,40}}?){_GAP};?{_QUOTE}{_GAP}>"
    r"|</(?P<closed>font|span|color)>"
)
_MARK = re.compile(
    rf"<(?P<slash>/?)(?P<tag>{'|'.join(_TAGS)})>|(?<![*\\])\*{{1,3}}(?!\*)|{_COLOR}", re.I
)
_OTHER_TAG = re.compile(r"<([a-z]+)(?:[ =][^<>]{0,200})?>(?=.{0,2000}?</\1>)", re.I | re.S)
_SPACED_LETTER = re.compile(r"[0-9A-Za-z\u00c0-\u052f]")
_Span = tuple[int, int]


class Marked(NamedTuple):
    text: str
    emphasis: Emphasis = PLAIN
    color: str = ""


class _Mark(NamedTuple):
    style: Emphasis | str
    """An emphasis, or a colour's name."""
    opens: bool


def parse(text: str) -> list[Marked]:
    text = _RULE.sub(RULE, _BREAK.sub("\n", text.replace(RULE, "")))
    parts: list[Marked] = []
    depths: Counter[Emphasis] = Counter()
    colors = [""]
    at = 0
    for (start, end), (style, opens) in sorted(_paired(text).items()):
        parts.append(Marked(text[at:start], _together(+depths), colors[-1]))
        if not isinstance(style, str):
            depths[style] += 1 if opens else -1
        elif opens:
            colors.append(style)
        else:
            colors.pop()
        at = end
    parts.append(Marked(text[at:]))
    return [part._replace(text=part.text.replace("\\*", "*")) for part in parts if part.text]


def plain_text(text: str) -> str:
    """Returns the words that this markup prints."""
    return "".join(part.text for part in parse(text)).replace(RULE, "\n")


def _together(emphases: Iterable[Emphasis]) -> Emphasis:
    return Emphasis._make(max(each, key=abs) for each in zip(PLAIN, *emphases, strict=True))


def _paired(text: str) -> dict[_Span, _Mark]:
    """Returns each mark that has its partner, by where it is."""
    waiting: dict[str, list[tuple[_Span, Emphasis | str]]] = {}
    marks: dict[_Span, _Mark] = {}
    for mark in _MARK.finditer(text):
        if mark["color"] or mark["closed"]:
            name = (mark["opened"] or mark["closed"] or "color").lower()
            opens, closes = bool(mark["color"]), bool(mark["closed"])
        elif mark["tag"]:
            name, opens, closes = mark["tag"].lower(), not mark["slash"], bool(mark["slash"])
        else:
            name, (opens, closes) = mark[0], _sides(mark)
        if closes and waiting.get(name):
            start, style = waiting[name].pop()
            marks |= {start: _Mark(style, True), mark.span(): _Mark(style, False)}
        elif opens:
            style = mark["color"] or _TAGS.get(name) or _STARS[name]
            waiting.setdefault(name, []).append((mark.span(), style))
    return marks


def _sides(stars: re.Match[str]) -> tuple[bool, bool]:
    """Whether they can open, and whether they can close. M*A*S*H, 2*3 and */* are text."""
    text, (start, end) = stars.string, stars.span()
    before, after = text[start - 1 : start] or " ", text[end : end + 1] or " "
    is_double = len(stars[0]) > 1 and not (before.isdigit() and after.isdigit())
    return (
        not (after.isspace() or after == "/") and (is_double or not _SPACED_LETTER.match(before)),
        not (before.isspace() or before == "/") and (is_double or not _SPACED_LETTER.match(after)),
    )


def has_markup(text: str) -> bool:
    """Apart from {icons}."""
    if has_reference(text):
        return True
    has_sign = any(sign in text for sign in "*<\\")
    return has_sign and bool(_BREAK.search(text) or _paired(text) or "<hr" in text.lower())


def colors_and_rules(text: str) -> list[str]:
    """Returns the colours that its markup names, and `RULE` for each of its rules."""
    parts = parse(text) if "<" in text or "---" in text else []
    rules = sum(part.text.count(RULE) for part in parts)
    return [*(part.color for part in parts if part.color), *RULE * rules]


def unknown_tag(text: str) -> str:
    """Returns a tag that is opened and closed in this text, although it means nothing here."""
    found = _OTHER_TAG.search(text) if "</" in text else None
    return found[0] if found else ""
