"""Telling a player that the Scoring sheet has changed since their cards were printed."""

from collections.abc import Mapping, Sequence

from cardgen.games.sheet_scored.other_editions import unknown_to_the_scoring
from cardgen.games.sheet_scored.scorer import SETTING, HeldCard, Score, scorer_of
from cardgen.names import listed
from cardgen.play.card_index import CardIndex
from cardgen.problems import ProblemError


def by_earlier_scoring(
    index: CardIndex,
    codes: set[str],
    hands: Mapping[str, Sequence[HeldCard]],
    scores: Sequence[Score],
) -> str:
    """Says so if these cards were printed for a scoring that treats them otherwise."""
    return _other_totals(index, codes, hands, scores) or unknown_to_the_scoring(index, codes)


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
