"""Which cards and lines are dominant or dead, and which edits help."""

from collections.abc import Iterator
from functools import partial

from cardgen.balance.bots import SimulationOptions
from cardgen.balance.report import (
    BalanceReport,
    Chart,
    Finding,
    Histogram,
    ReportSection,
    Statistic,
)
from cardgen.balance.runner import Experiment, Runner
from cardgen.balance.statistics import Tally, z_for
from cardgen.balance.trials import Edit, Fault, rate_of, tried
from cardgen.decks.model import GameData
from cardgen.games.sheet_scored.bots.simulation import (
    GUESSES,
    LEAST_CHOICE,
    DraftSimulation,
)
from cardgen.games.sheet_scored.scorer import SETTING, held, scorer_of
from cardgen.names import counted
from cardgen.play.printing import design_of
from cardgen.problems import ProblemError
from cardgen.sheets.cells import place_of
from cardgen.sheets.table import Row

DOMINANT, DEAD = 0.8, 0.03
"""Pick rates."""
DOMINANT_SHARE, DEAD_LINE = 0.6, 0.02
_MOST_TRIED, _TRIAL_GAMES = 2, 250
_LIMITS = (
    "They play one draft: take a card, and pass the rest. If your game hands out cards in another "
    "way, read this as what each card is worth, and no more.",
    f"A bot judges a card by {GUESSES} guesses at how the hands will be filled. It does not "
    "remember packs, or take a card to deny it to a rival.",
    "They see only the Scoring sheet and the hand's rules, never a card's text.",
)


def simulate(game: GameData, options: SimulationOptions, runner: Runner) -> BalanceReport:
    coded = [card for deck in game.decks.values() for card in deck.coded_cards(game.rules)]
    rows = {
        f"{deck.key}/{card.identity}": card.row
        for deck in game.decks.values()
        for card in deck.cards
        if card.code and card.row
    }
    size = game.settings["hand_size"]
    players = options.players or max(2, min(4, len(coded) // size))
    if "handsize" not in game.setting_cells:
        size = max(1, min(size, len(coded) // players))
    if size * players > len(coded):
        message = f"{counted(len(coded), 'card')} are too few for {players} hands of {size}"
        raise ProblemError(
            message, game.setting_place("hand_size"), "lower Hand Size, or --players"
        )
    cards = tuple(sorted(map(held, coded), key=lambda card: card.piece))
    table = DraftSimulation(
        game.settings[SETTING], cards, players, size, game.settings["lowest_wins"]
    )
    [tally] = runner.run({"main": Experiment(table, options.games)}).values()
    method = f"{options.games:,} drafts of {counted(size, 'card')} between {players} bots, "
    method += f"on seed {runner.seed}."
    report = BalanceReport(game.title, method, limits=_LIMITS)
    report.json["players"] = players
    games = min(options.games, _TRIAL_GAMES) * options.tries_edits
    faults = [*_add_cards(report, table, rows, tally, games)]
    faults += _add_lines(report, game, table, tally, games)
    report.findings[:0] = tried(faults, tally, runner)
    illegal = Statistic("Hands that broke a rule", tally.rate("illegal"))
    figures = {
        "score": Statistic("Average score", tally.mean("score"), "number"),
        "illegal": illegal,
    }
    report.add_figures(
        "Scores", "Of one hand.", figures, Histogram("Scores", dict(sorted(tally.spread.items())))
    )
    if illegal.estimate.value > 0.2:
        text = f"{illegal.text} of the bots' hands broke a rule, so read all this with care."
        report.findings.insert(0, Finding(f"{text} They take {size} cards: see Hand Size."))
    return report


def _add_cards(
    report: BalanceReport, table: DraftSimulation, rows: dict[str, Row], tally: Tally, games: int
) -> Iterator[Fault]:
    names = {design_of(card.piece): card.name for card in table.cards}
    z, usual = z_for(len(names)), tally.rate("picked").value
    judged, doubtful = [], 0
    for design in sorted(names, key=lambda design: -tally.rate(("picked", design)).value):
        sure = tally.rate(("picked", design), z)
        verdict = "dominant" if sure.low > DOMINANT else "dead" if sure.high < DEAD else None
        doubtful += not verdict and (sure.high > DOMINANT or sure.low < DEAD)
        won = tally.rate(("won", design)).shifted(-1 / table.players)
        picked = Statistic(names[design], tally.rate(("picked", design)), "rate", verdict)
        judged.append((design, picked, Statistic(names[design], won, "change")))
        report.details[design] = picked._replace(label=f"{picked.label}, pick rate", verdict=None)
    words = (
        f"How often each was taken from a pack with {LEAST_CHOICE} or more different cards. It is "
        f"dominant if that is surely above {DOMINANT:.0%}, and dead if surely below {DEAD:.0%}."
    )
    chart = Chart("Pick rate", [picked for _, picked, _ in judged], usual, "the average")
    shown = [(picked.label, picked, won) for _, picked, won in judged]
    report.sections.append(
        ReportSection("Cards", words, [chart], ("Card", "Pick rate", "Effect on winning"), [*shown])
    )
    report.json["cards"] = [
        {
            "name": picked.label,
            "deck": design.partition("/")[0],
            "card": design,
            **picked.as_json("pick_rate"),
            **won.as_json("win_effect"),
            "verdict": picked.verdict,
        }
        for design, picked, won in judged
    ]
    for verdict, order in (("dominant", 1), ("dead", -1)):
        named = [(design, picked) for design, picked, _ in judged if picked.verdict == verdict]
        for number, (design, picked) in enumerate(named[::order]):
            text = f"{picked.label} is {verdict}: it is picked {picked} of the time, against "
            text += f"{usual:.0%} for the average card."
            edits = [*_card_edits(table, design, rows)] if number < _MOST_TRIED else []
            measure = partial(rate_of, ("picked", design))
            yield Fault(text, rows[design].place, measure, usual, edits, games)
    if doubtful:
        text = (
            f"These games are too few to tell whether {counted(doubtful, 'card is', 'cards are')}"
        )
        report.findings.append(Finding(f"{text} dominant or dead. Raise --games."))
    elif not any(picked.verdict for _, picked, _ in judged):
        report.findings.append(Finding("No card is dominant or dead, so none needs changing."))


def _card_edits(table: DraftSimulation, design: str, rows: dict[str, Row]) -> Iterator[Edit]:
    """One of its numbers, moved to the middle of its column, or one either way."""
    card, row = next(c for c in table.cards if design_of(c.piece) == design), rows[design]
    scorer, edits = scorer_of(table.scoring), []
    for column in scorer.sheet.decks[card.deck]:
        if (old := row[column].number) is not None:
            cells = (each[column] for each in rows.values() if each.table is row.table)
            numbers = sorted(cell.number for cell in cells if cell.number is not None)
            middle = numbers[len(numbers) // 2]
            wanted = [middle] if abs(old - middle) > 1 else [old + 1, old - 1]
            edits += [(column, new) for new in wanted if new >= min(0, numbers[0])]
    for column, new in edits[:3]:
        play = {**card.play, scorer.sheet.keys_of(card.deck)[column]: new}
        cards = tuple(
            c._replace(play=play) if design_of(c.piece) == design else c for c in table.cards
        )
        yield Edit(
            f"set its {column} to {new:g}", place_of([row[column]]), table._replace(cards=cards)
        )


def _add_lines(
    report: BalanceReport, game: GameData, table: DraftSimulation, tally: Tally, games: int
) -> list[Fault]:
    sheet, faults, rows = scorer_of(table.scoring).sheet, [], []
    z, report.json["lines"] = z_for(len(sheet.lines)), []
    for n, (line, row) in enumerate(zip(sheet.lines, game.own_sheets["Scoring"].rows, strict=True)):
        is_dominant = len(sheet.lines) > 2 and tally.rate(("share", n), z).low > DOMINANT_SHARE
        is_dead = tally.rate(("scored", n), z).high < DEAD_LINE
        verdict = "dominant" if is_dominant else "dead" if is_dead else None
        points = Statistic(line.name, tally.mean(("line", n)), "number", verdict)
        scored, share = rate_of(("scored", n), tally), rate_of(("share", n), tally)
        rows.append((line.name, points, scored, share))
        report.json["lines"].append(
            {
                "line": line.name,
                **points.as_json("points"),
                **scored.as_json("rate"),
                "verdict": verdict,
            }
        )
        place, edits = row["Points"].place, []
        for halved in [f"({line.points}) // 2"] * is_dominant:
            lines = [each._replace(points=halved) if each is line else each for each in sheet.lines]
            edited = table._replace(scoring=sheet._replace(lines=lines).stored)
            edits.append(Edit(f"halve it, as {halved}", place, edited))
        if verdict:
            cause = (
                f"gives {share} of all points"
                if is_dominant
                else f"scores in {scored.text} of hands"
            )
            text, measure = (
                f"The line {line.name} is {verdict}: it {cause}.",
                partial(rate_of, ("share", n)),
            )
            faults.append(Fault(text, place, measure, 1 / len(sheet.lines), edits, games))
    words = (
        f"Of three or more, a line is dominant if it surely gives over {DOMINANT_SHARE:.0%} of the "
        f"points. It is dead if it surely scores in under {DEAD_LINE:.0%} of hands."
    )
    header = ("Line", "Average points", "Hands in which it scores", "Share of points")
    chart = Chart("Average points", [row[1] for row in rows])
    report.sections.insert(0, ReportSection("Scoring lines", words, [chart], header, [*rows]))
    if not faults and all(tally.rate(("scored", n), z).low > DEAD_LINE for n in range(len(rows))):
        report.findings.append(Finding("No line is dominant or dead, so none needs changing."))
    elif not faults:
        report.findings.append(Finding("These games are too few to tell whether a line is dead."))
    return faults
