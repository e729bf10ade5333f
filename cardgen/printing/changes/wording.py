"""A deck's differences as lines for people to read."""

from collections.abc import Iterator, Sequence

from cardgen.names import counted, listed
from cardgen.play.game import Secret
from cardgen.printing.changes.differences import CardChange, CellChange, DeckDifferences
from cardgen.printing.changes.marking import Line, Mark, Phrase, marked, marked_paragraphs, one_line

_LONGEST_VALUE, _LONGEST_NAME = 20, 40
_LACKS_VALUES = (
    "More may differ: an earlier cardgen printed these, and kept no record of their cells."
)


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
        kind = "Reprinted" if deck.left_off else kind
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
        if (one_line(cell.old), one_line(cell.new)) != names:
            yield _cell_line(cell)
    if change.has_untold_change:
        yield [Phrase("its back has changed" if deck.secret is Secret.BACKS else "has changed")]
    if change.has_new_picture:
        yield [Phrase("a new picture")]
    before, after = change.copies
    if before != after:
        yield [Phrase(f"{before} → "), Phrase(counted(after, "copy", "copies"), Mark.VALUE)]


def _cell_line(cell: CellChange) -> Line:
    old, new = one_line(cell.old), one_line(cell.new)
    if max(len(old), len(new)) <= _LONGEST_VALUE and max(old.count(" "), new.count(" ")) < 2:
        return [Phrase(f"{cell.column} {old or 'blank'} → "), Phrase(new or "blank", Mark.VALUE)]
    return [Phrase(f"{cell.column}: "), *marked(old, new)]
