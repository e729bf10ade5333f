"""A deck's differences as lines for people to read, with changed text marked word by word."""

import re
from collections.abc import Iterator, Sequence
from difflib import SequenceMatcher
from enum import StrEnum
from typing import NamedTuple

from cardgen.names import counted, listed
from cardgen.play.game import Secret
from cardgen.printing.changes.differences import CardChange, CellChange, DeckDifferences

# In scripts that have no spaces, each letter counts as a word.
_WORD = re.compile(r"\s*(?:\{[\w -]+\}|(?:[^\W\u0e00-\u0eff\u2e80-\ud7ff]|['’](?=\w))+|\S)")
_LONGEST_VALUE, _LONGEST_NAME = 20, 40
_CONTEXT = 12
"""So many unchanged words are kept on each side of a change."""
_MOST_COMPARED = 1500
_LACKS_VALUES = (
    "More may differ: an earlier cardgen printed these, and kept no record of their cells."
)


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


def lines_of(deck: DeckDifferences) -> list[Line]:
    renamed = [Phrase(f"This deck was called {deck.old_title}.")]
    return [renamed] * (deck.old_title != deck.title) + _lines_on_cards(deck)


def _lines_on_cards(deck: DeckDifferences) -> list[Line]:
    if deck.secret is Secret.YES:
        counts = {"new": deck.new, "changed": deck.changed, "gone": deck.gone}
        copies = {kind: sum(max(each.copies) for each in own) for kind, own in counts.items()}
        words = listed(f"{count} {kind}" for kind, count in copies.items() if count)
        return [[Phrase(f"Its cards are secret: {words}.")]] if words else []
    lines = [
        [Phrase(f"{kind}: ", Mark.NAME), Phrase("; ".join(map(_with_copies, cards)))]
        for kind, cards in (("New", deck.new), ("Gone", deck.gone))
        if cards
    ]
    lines += [[Phrase(f"The heading {a} is now "), Phrase(b, Mark.VALUE)] for a, b in deck.headings]
    lines += [[Phrase(f"The cards no longer show {listed(deck.left_off)}.")]] * bool(deck.left_off)
    lines += [
        [Phrase(f"The keyword {word}: ", Mark.NAME), *marked(old, new)]
        for word, old, new in deck.reminders
    ]
    restyled = []
    for change in deck.changed:
        # The sections say what has changed in the words of a page of rules.
        if deck.has_sections and change.has_untold_change:
            restyled += [] if deck.sections else [change.name]
        elif details := list(_details(change, deck)):
            lines.append(_card_line(change, details))
        else:
            restyled.append(change.title)
    lines += (line for section in deck.sections for line in _section_lines(section))
    if deck.has_sections and restyled and not lines:
        lines.append([Phrase("Its words are the same, but a picture in it, or its look, is new.")])
    elif restyled:
        is_all = len(restyled) > 3 and len(restyled) + len(lines) >= deck.size
        others = "the other cards" if lines else "every card"
        kind = "Changed" if deck.lacks_values else "Only looks different"
        kind = "Reprinted, with the same cells" if deck.reminders else kind
        lines.append(
            [Phrase(f"{kind}: ", Mark.NAME), Phrase(others if is_all else "; ".join(restyled))]
        )
    return lines + [[Phrase(_LACKS_VALUES)]] * deck.lacks_values


def _with_copies(change: CardChange) -> str:
    name, count = change.title, max(change.copies)
    return f"{name} x{count}" if count > 1 else name


def _section_lines(section: CellChange) -> list[Line]:
    heading = Phrase(f"{section.column}: ", Mark.NAME)
    if not (section.old and section.new):
        return [[heading, Phrase("a new section" if section.new else "this section is gone")]]
    return [[heading, *line] for line in marked_paragraphs(section.old, section.new)]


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


def _card_line(change: CardChange, details: Sequence[Line]) -> Line:
    is_its_text = len(change.name) > _LONGEST_NAME and change.name != change.old_name
    line = [] if is_its_text else [Phrase(f"{change.title}: ", Mark.NAME)]
    for number, detail in enumerate(details):
        line += [Phrase("; ")] * bool(number) + detail
    return line


def _details(change: CardChange, deck: DeckDifferences) -> Iterator[Line]:
    names = (change.old_name, change.name)
    if change.name != change.old_name:
        is_long = len(change.name) > _LONGEST_NAME
        yield marked(*names) if is_long else [Phrase(f"renamed from {change.old_name}")]
    for cell in change.cells:
        if (_one_line(cell.old), _one_line(cell.new)) != names:
            yield _cell_line(cell)
    if change.has_untold_change:
        yield [Phrase("its back has changed" if deck.secret is Secret.BACKS else "has changed")]
    if change.has_new_picture:
        yield [Phrase("a new picture")]
    before, after = change.copies
    if before != after:
        yield [Phrase(f"{before} → "), Phrase(counted(after, "copy", "copies"), Mark.VALUE)]


def _cell_line(cell: CellChange) -> Line:
    old, new = _one_line(cell.old), _one_line(cell.new)
    if max(len(old), len(new)) <= _LONGEST_VALUE and max(old.count(" "), new.count(" ")) < 2:
        return [Phrase(f"{cell.column} {old or 'blank'} → "), Phrase(new or "blank", Mark.VALUE)]
    return [Phrase(f"{cell.column}: "), *marked(old, new)]


def _one_line(text: str) -> str:
    return " ".join(text.split())


def marked(old: str, new: str) -> Line:
    """Returns the new text, with the words that went and came."""
    before, after = (_WORD.findall(_one_line(text)) for text in (old, new))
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
