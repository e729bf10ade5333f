"""Telling a player that the Scoring sheet has changed since their cards were printed."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress

from cardgen.games.sheet_scored.scorer import SETTING, HeldCard, Score, Scorer, held, scorer_of
from cardgen.names import listed, quoted, short_list
from cardgen.play.card_index import CardIndex
from cardgen.play.printing import CodedCard
from cardgen.problems import ProblemError
from cardgen.sandbox.sought_texts import Sought
from cardgen.sandbox.values import folded


def by_earlier_scoring(
    index: CardIndex,
    codes: set[str],
    hands: Mapping[str, Sequence[HeldCard]],
    scores: Sequence[Score],
) -> str:
    """Says so if these cards were printed for a scoring that treats them otherwise."""
    return _other_totals(index, codes, hands, scores) or _no_longer_counted(index, codes)


def _other_totals(
    index: CardIndex,
    codes: set[str],
    hands: Mapping[str, Sequence[HeldCard]],
    scores: Sequence[Score],
) -> str:
    for printing in index.earlier_prints(codes):
        try:
            earlier = scorer_of(printing.settings.get(SETTING, "")).scores(hands)
        except ProblemError:  # That print had no scoring, or none for these cards.
            continue
        if [each.total for each in earlier] != [each.total for each in scores]:
            totals = listed(each.total for each in earlier)
            return (
                "the scoring may be newer than these cards: by the scoring of edition "
                f"{printing.edition}, which had them all, they score {totals}"
            )
    return ""


def _no_longer_counted(index: CardIndex, codes: set[str]) -> str:
    """Names each old card that the scoring once looked for, as before its kind was renamed."""
    today = scorer_of(index.settings()[SETTING])
    still_sought = {folded(each.text) for each in _sought_by(today)}
    lost = [
        f"{quoted(sought.text)} on {card.name} ({card.label})"
        for card in map(index.by_code, sorted(codes - index.built.keys()))
        for sought in _once_sought_on(card, index)
        if folded(sought.text) not in still_sought
    ]
    if not lost:
        return ""
    named = short_list(dict.fromkeys(lost))
    return f"the scoring is newer than some of these cards, and no longer counts {named}"


def _once_sought_on(card: CodedCard, index: CardIndex) -> Iterator[Sought]:
    for printing in index.earlier_prints({card.code}):
        # That print may have had no scoring, or none for this card.
        with suppress(ProblemError):
            scorer = scorer_of(printing.settings.get(SETTING, ""))
            row = scorer.row(held(card))
            yield from (each for each in _sought_by(scorer) if each.is_in([row]))


def _sought_by(scorer: Scorer) -> list[Sought]:
    return [sought for line in scorer.lines for sought in line.formula.sought_texts()]
