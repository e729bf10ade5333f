"""Emphasis, line breaks and {icons} typed into a cell. What is ill-formed stays text."""

import re
from collections import Counter
from collections.abc import Iterable

from cardgen.layout.template.vocabulary import EMPHASES
from cardgen.sheets.cells import PLAIN, Emphasis, Run

SYMBOL = re.compile(r"(?<!\{)\{([\w][\w -]*)\}(?!\})")
PIP = re.compile("[0-9]{1,3}|[A-Z]")
_BREAK = re.compile(r"<br ?/?>|(?<![:\\])\\n", re.I)
_TAGS = {**EMPHASES, "strong": EMPHASES["b"], "em": EMPHASES["i"]}
_STARS = {"*": EMPHASES["i"], "**": EMPHASES["b"], "***": Emphasis(bold=True, italic=True)}
_MARK = re.compile(rf"<(/?)({'|'.join(_TAGS)})>|(?<![*\\])\*{{1,3}}(?!\*)", re.I)
_SPACED_LETTER = re.compile(r"[0-9A-Za-z\u00c0-\u052f]")


def parse(text: str) -> list[Run]:
    text = _BREAK.sub("\n", text)
    marks, runs, at, depths = _paired(text), list[Run](), 0, Counter[Emphasis]()
    for (start, end), (emphasis, change) in sorted(marks.items()):
        runs.append(Run(text[at:start], _together(+depths)))
        depths[emphasis] += change
        at = end
    runs.append(Run(text[at:]))
    return [run._replace(text=run.text.replace("\\*", "*")) for run in runs if run.text]


def _together(emphases: Iterable[Emphasis]) -> Emphasis:
    return Emphasis._make(max(each, key=abs) for each in zip(PLAIN, *emphases, strict=True))


def _paired(text: str) -> dict[tuple[int, int], tuple[Emphasis, int]]:
    """Where each mark that has its partner is, with 1 if it opens and -1 if it closes."""
    waiting: dict[str, list[tuple[int, int]]] = {}
    marks: dict[tuple[int, int], tuple[Emphasis, int]] = {}
    for mark in _MARK.finditer(text):
        name = (mark[2] or mark[0]).lower()
        opens, closes = (not mark[1], bool(mark[1])) if mark[2] else _sides(mark)
        if closes and waiting.get(name):
            emphasis = _TAGS.get(name) or _STARS[name]
            marks |= {waiting[name].pop(): (emphasis, 1), mark.span(): (emphasis, -1)}
        elif opens:
            waiting.setdefault(name, []).append(mark.span())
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
    return any(sign in text for sign in "*<\\") and bool(_BREAK.search(text) or _paired(text))
