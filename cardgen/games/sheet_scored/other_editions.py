"""Cards of another edition than the scoring, with words that it does not know.

When Fruit is renamed Produce, an old apple scores as printed, which is nothing.
"""

from collections.abc import Iterator
from contextlib import suppress

from cardgen.games.sheet_scored.scorer import SETTING, Scorer, held, scorer_of
from cardgen.names import quoted, short_list
from cardgen.play.card_index import CardIndex
from cardgen.play.printing import CodedCard, Printing
from cardgen.problems import ProblemError


def unknown_to_the_scoring(index: CardIndex, codes: set[str]) -> str:
    """Names each such word with its card, or returns nothing."""
    scorer = scorer_of(index.settings()[SETTING])
    its_own = [card for deck in scorer.sheet.decks for card in index.in_play(deck)]
    others = [index.by_code(code) for code in sorted(codes - {card.code for card in its_own})]
    if not others:
        return ""
    texts = [text for card in its_own for text in (card.name, *_texts_read_on(card, scorer))]
    known = {text.casefold() for text in (*texts, *scorer.sought_texts)}
    prints = [(each, {card.code for card in each.coded_cards()}) for each in index.record.prints]
    # The cards of one print agree with each other, whatever their words.
    are_mixed = not any(codes <= its_codes for _, its_codes in prints)
    unknown = []
    for card in others:
        printing = next((each for each, its_codes in prints if card.code in its_codes), None)
        words = list(_sought_when_printed(card, printing, are_mixed)) if printing else []
        if are_mixed:
            words += _texts_read_on(card, scorer)
        lost = dict.fromkeys(text for text in words if text.casefold() not in known)
        unknown += [f"{quoted(text)} on {card.name} ({card.label})" for text in lost]
    if not unknown:
        return ""
    return f"the scoring is of another edition, and does not know {short_list(unknown)}"


def _texts_read_on(card: CodedCard, scorer: Scorer) -> list[str]:
    """Leaves out its name, which matters only where it is looked for."""
    # A card that these rules can't score is refused when it is scored.
    with suppress(ProblemError):
        return [text for text in scorer.texts_read_on(held(card)) if text != card.name]
    return []


def _sought_when_printed(card: CodedCard, printing: Printing, by_cards_too: bool) -> Iterator[str]:
    """Yields its texts that the lines of its own print looked for, or that its other cards did."""
    # That print may have had no scoring, or none for this card.
    with suppress(ProblemError):
        scorer = scorer_of(printing.settings.get(SETTING, ""))
        yield from scorer.sought_on(held(card))
        if by_cards_too:
            yield from scorer.asked_for_on(held(card), list(map(held, printing.coded_cards())))
