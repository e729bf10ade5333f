"""`cardgen score` for any hand."""

from cardgen.games.sheet_scored.scorer import SETTING, HeldCard, Score, held, scorer_of
from cardgen.names import counted, listed
from cardgen.play.scoring import CardsToScore, HandScore, ScoreResult, ScoreTable
from cardgen.problems import Problem, ProblemError, has_errors, warning


def score(table: CardsToScore) -> ScoreResult:
    scorer = scorer_of(table.index.settings()[SETTING])
    hands = [list(map(held, each.cards)) for each in (table, *table.rivals)]
    problems, pieces = [], [card.piece for hand in hands for card in hand]
    twice = {c.name: None for hand in hands for c in hand if pieces.count(c.piece) > 1}
    if twice:
        hint = "each copy can be in only one hand, and a reprint is the same copy"
        problems.append(Problem(f"the same card is here twice: {listed(twice)}", hint=hint))
    for number, hand in enumerate(hands, 1):
        whose = f"hand {number}: " * (len(hands) > 1)
        problems += [
            Problem(
                whose + rule.message,
                hint=f"the rule is {rule.rule}; the hand has {counted(len(hand), 'card')}",
                severity="warning" if rule.is_warning else "error",
            )
            for rule in scorer.broken(hand)
        ]
        problems += [] if hand else [Problem(f"{whose}there are no cards to score")]
    if has_errors(problems):
        return ScoreResult([], problems)
    if scorer.compares_players and len(hands) == 1:
        hint = "give every player's cards, with vs between the hands"
        problems.append(warning("with no other hand, this one wins every majority", hint=hint))
    scores = scorer.scores(_numbered(hands))
    problems += _newer_scoring(table, hands, scores)
    return ScoreResult(list(map(_shown, hands, scores)), problems)


def _numbered(hands: list[list[HeldCard]]) -> dict[str, list[HeldCard]]:
    return {f"hand {number}": hand for number, hand in enumerate(hands, 1)}


def _newer_scoring(
    table: CardsToScore, hands: list[list[HeldCard]], scores: list[Score]
) -> list[Problem]:
    """Returns a warning if these very cards were also printed with a scoring that differs."""
    codes = {card.code for each in (table, *table.rivals) for card in each.cards}
    for printing in table.index.earlier_prints(codes):
        try:
            earlier = scorer_of(printing.settings.get(SETTING, "")).scores(_numbered(hands))
        except ProblemError:  # That print had no scoring, or none for these cards.
            continue
        if [each.total for each in earlier] != [each.total for each in scores]:
            totals = listed(each.total for each in earlier)
            message = (
                "the scoring is newer than these cards: by the scoring of edition "
                f"{printing.edition}, which they were printed in, they score {totals}"
            )
            return [warning(message, hint="to play by that, give its PDF with --cards")]
    return []


def _shown(hand: list[HeldCard], score: Score) -> HandScore:
    lines = [
        {"line": line, "points": points, "working": f"{working} {text}".strip()}
        for line, points, working, text in score.lines
    ]
    rows = [(line.line, line.points) for line in score.lines]
    names = [card.name for card in hand]
    return HandScore(
        {
            "cards": names,
            "lines": lines,
            "total": score.total,
        },
        [
            f"{counted(len(hand), 'card')}: {', '.join(names)}",
            ScoreTable([("Line", "Points"), *rows, ("Total", score.total)]),
            *(f"  {line['line']}: {line['working']}" for line in lines),
            "",
        ],
    )
