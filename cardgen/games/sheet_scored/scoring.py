"""`cardgen score` for any hand."""

from cardgen.games.sheet_scored.earlier_scoring import by_earlier_scoring
from cardgen.games.sheet_scored.scorer import SETTING, HeldCard, Score, held, scorer_of
from cardgen.names import counted, listed
from cardgen.play.scoring import CardsToScore, HandScore, ScoreResult, ScoreTable
from cardgen.problems import Problem, has_errors, warning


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
    codes = {card.code for each in (table, *table.rivals) for card in each.cards}
    if words := by_earlier_scoring(table.index, codes, _numbered(hands), scores):
        hint = "use the cards of one edition. If it is not the latest, give its PDF with --cards"
        problems.append(warning(words, hint=hint))
    return ScoreResult(list(map(_shown, hands, scores)), problems)


def _numbered(hands: list[list[HeldCard]]) -> dict[str, list[HeldCard]]:
    return {f"hand {number}": hand for number, hand in enumerate(hands, 1)}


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
