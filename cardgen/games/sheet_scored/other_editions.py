"""Cards of another edition than the scoring, with words that it does not know.

When Fruit is renamed Produce, an old apple scores as printed, which is nothing.
"""

from collections.abc import Iterator
from contextlib import suppress

from cardgen.games.sheet_scored.scorer import SETTING, Scorer, held, scorer_of
from cardgen.names import normalised, quoted, short_list
from cardgen.play.card_index import CardIndex
from cardgen.play.printing import CodedCard
from cardgen.problems import ProblemError
from cardgen.sandbox.sought_texts import Sought
from cardgen.sandbox.values import folded


def unknown_to_the_scoring(index: CardIndex, codes: set[str]) -> str:
    """Names each such word with its card, or returns nothing."""
    scorer = scorer_of(index.settings()[SETTING])
    its_own = [card for deck in scorer.sheet.decks for card in index.in_play(deck)]
    others = [index.by_code(code) for code in sorted(codes - {card.code for card in its_own})]
    if not others:
        return ""
    known = {folded(text) for card in its_own for text in _words_read_on(card, scorer)}
    known |= {folded(each.text) for each in _sought_by(scorer)}
    unknown = {
        f"{quoted(text)} on {card.name} ({card.label})": None
        for card in others
        for text in (*_words_read_on(card, scorer), *_sought_when_printed(card, index))
        if folded(text) not in known
    }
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


def _sought_when_printed(card: CodedCard, index: CardIndex) -> Iterator[str]:
    for printing in index.record.prints:
        if any(each.code == card.code for each in printing.coded_cards()):
            # That print may have had no scoring, or none for this card.
            with suppress(ProblemError):
                scorer = scorer_of(printing.settings.get(SETTING, ""))
                row = scorer.row(held(card))
                yield from (each.text for each in _sought_by(scorer) if each.is_in([row]))
            return


def _sought_by(scorer: Scorer) -> list[Sought]:
    return [sought for line in scorer.lines for sought in line.formula.sought_texts()]
