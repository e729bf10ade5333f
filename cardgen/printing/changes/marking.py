"""Lines whose changed text is marked word by word."""

import re
from collections.abc import Sequence
from difflib import SequenceMatcher
from enum import StrEnum
from typing import NamedTuple

# In scripts that have no spaces, each letter counts as a word.
_WORD = re.compile(r"\s*(?:\{[\w -]+\}|(?:[^\W\u0e00-\u0eff\u2e80-\ud7ff]|['’](?=\w))+|\S)")

_CONTEXT = 12
"""So many unchanged words are kept on each side of a change."""
_MOST_COMPARED = 1500


class Mark(StrEnum):
    PLAIN = ""
    NAME = "name"
    REMOVED = "removed"
    ADDED = "added"
    VALUE = "value"
    """A short value that takes another's place."""


class Phrase(NamedTuple):
    text: str
    mark: Mark = Mark.PLAIN


Line = list[Phrase]


def marked_paragraphs(old: str, new: str) -> list[Line]:
    """Returns a line for each paragraph that differs."""
    before, after = old.split("\n"), new.split("\n")
    lines: list[Line] = []
    for kind, start, end, new_start, new_end in SequenceMatcher(None, before, after).get_opcodes():
        went, came = before[start:end], after[new_start:new_end]
        if kind != "equal" and len(went) == len(came):
            lines += map(marked, went, came)
        elif kind != "equal":
            lines.append(marked(" ".join(went), " ".join(came)))
    return lines


def one_line(text: str) -> str:
    return " ".join(text.split())


def marked(old: str, new: str) -> Line:
    """Returns the new text, with the words that went and came."""
    before, after = (_WORD.findall(one_line(text)) for text in (old, new))
    line: Line = []
    steps = _steps([word.strip() for word in before], [word.strip() for word in after])
    for number, (kind, start, end, new_start, new_end) in enumerate(steps):
        if kind == "equal":
            kept = _shortened(after[new_start:new_end], number == 0, number == len(steps) - 1)
            # The first word of a text has no space before it.
            line.append(Phrase(" " + kept if number and not new_start else kept))
            continue
        went, came = "".join(before[start:end]), "".join(after[new_start:new_end])
        for words, mark in ((went, Mark.REMOVED), (came, Mark.ADDED)):
            if words:
                has_space = words[0] == " " or (mark is Mark.ADDED and bool(went))
                line += [Phrase(" ")] * has_space + [Phrase(words.strip(), mark)]
    return line


def _steps(old: list[str], new: list[str]) -> list[tuple[str, int, int, int, int]]:
    """Comparing takes the square of the length, so only a text's changed middle is compared."""
    shorter = min(len(old), len(new))
    head = next((n for n in range(shorter) if old[n] != new[n]), shorter)
    tail = next((n for n in range(shorter - head) if old[~n] != new[~n]), shorter - head)
    before, after = old[head : len(old) - tail], new[head : len(new) - tail]
    middle: Sequence[tuple[str, int, int, int, int]] = [("replace", 0, len(before), 0, len(after))]
    if max(len(before), len(after)) <= _MOST_COMPARED:
        matcher = SequenceMatcher(None, before, after, autojunk=False)
        # A rewritten text is easier to read whole than in scraps.
        middle = matcher.get_opcodes() if matcher.ratio() >= 0.4 else middle
    steps = [
        ("equal", 0, head, 0, head),
        *((kind, a + head, b + head, c + head, d + head) for kind, a, b, c, d in middle),
        ("equal", len(old) - tail, len(old), len(new) - tail, len(new)),
    ]
    return [step for step in steps if step[1] < step[2] or step[3] < step[4]]


def _shortened(words: Sequence[str], is_first: bool, is_last: bool) -> str:
    head, tail = 0 if is_first else _CONTEXT, 0 if is_last else _CONTEXT
    if len(words) <= head + tail + _CONTEXT:
        return "".join(words)
    return ("".join(words[:head]) + " …" * bool(head) or "…") + "".join(words[len(words) - tail :])


def as_text(line: Line) -> str:
    """Returns the line for a terminal, with each change in brackets."""
    phrases, text = list(line), ""
    while phrases:
        words, mark = phrases.pop(0)
        is_replaced = phrases[1:] and phrases[0].text == " " and phrases[1].mark is Mark.ADDED
        if mark is Mark.REMOVED and is_replaced:
            text += f"[{words} → {phrases[1].text}]"
            del phrases[:2]
        else:
            text += f"[{mark}: {words}]" if mark in (Mark.REMOVED, Mark.ADDED) else words
    return text
