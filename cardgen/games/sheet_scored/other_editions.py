"""Cards of another edition than the scoring, with words that it does not know.

When Fruit is renamed Produce, an old apple scores as printed, which is nothing.
"""

from collections.abc import Iterator
from contextlib import suppress

from cardgen.games.sheet_scored.scorer import SETTING, Scorer, held, scorer_of
from cardgen.names import normalised, quoted, short_list
from cardgen.play.card_index import CardIndex
from cardgen.play.printing import CodedCard, Printing
from cardgen.problems import ProblemError
from cardgen.sandbox.sought_texts import Sought
from cardgen.sandbox.values import folded
from cardgen.sheets.table import Row


def unknown_to_the_scoring(index: CardIndex, codes: set[str]) -> str:
    """Names each such word with its card, or returns nothing."""
    scorer = scorer_of(index.settings()[SETTING])
    its_own = [card for deck in scorer.sheet.decks for card in index.in_play(deck)]
    others = [index.by_code(code) for code in sorted(codes - {card.code for card in its_own})]
    if not others:
        return ""
    known = {folded(text) for card in its_own for text in _words_read_on(card, scorer)}
    known |= {folded(card.name) for card in its_own}
    known |= {folded(each.text) for each in _sought_by(scorer)}
    prints = [(each, {card.code for card in each.coded_cards()}) for each in index.record.prints]
    # The cards of one print agree with each other, whatever their words.
    are_mixed = not any(codes <= its_codes for _, its_codes in prints)
    unknown = []
    for card in others:
        printing = next((each for each, its_codes in prints if card.code in its_codes), None)
        words = list(_sought_when_printed(card, printing, are_mixed)) if printing else []
        if are_mixed:
            words += _words_read_on(card, scorer)
        lost = dict.fromkeys(text for text in words if folded(text) not in known)
        unknown += [f"{quoted(text)} on {card.name} ({card.label})" for text in lost]
    if not unknown:
        return ""
    return f"the scoring is of another edition, and does not know {short_list(unknown)}"


def _words_read_on(card: CodedCard, scorer: Scorer) -> Iterator[str]:
    """Leaves out its name, which matters only where a line looks for it."""
    read = {normalised(word) for line in scorer.lines for word in line.formula.words()}
    read |= {normalised(line.for_each) for line in scorer.sheet.lines}
    # A card that these rules can't score is refused when it is scored.
    with suppress(ProblemError):
        row = scorer.row(held(card))
        for column in (each for each in row.table.columns if normalised(each.name) in read):
            value = row.at(column).value
            if isinstance(value, str) and value != card.name:
                yield value


def _sought_when_printed(card: CodedCard, printing: Printing, by_cards_too: bool) -> Iterator[str]:
    """Yields its words that the lines of its own print looked for, or that its other cards did."""
    # That print may have had no scoring, or none for this card.
    with suppress(ProblemError):
        scorer = scorer_of(printing.settings.get(SETTING, ""))
        row = scorer.row(held(card))
        yield from (each.text for each in _sought_by(scorer) if each.is_in([row]))
        if by_cards_too:
            yield from _asked_for(row, printing, scorer)


def _asked_for(row: Row, printing: Printing, scorer: Scorer) -> Iterator[str]:
    """Yields each word of the row that another card asks for, as in Name == card.Needs."""
    rows = [scorer.row(held(card)) for card in printing.coded_cards()]
    for pointer in (each for line in scorer.lines for each in line.pointers()):
        if pointer.column in scorer.table and pointer.sought_in in scorer.table:
            text = row[pointer.sought_in].text
            if text and any(folded(each[pointer.column].text) == folded(text) for each in rows):
                yield text


def _sought_by(scorer: Scorer) -> list[Sought]:
    return [sought for line in scorer.lines for sought in line.formula.sought_texts()]
