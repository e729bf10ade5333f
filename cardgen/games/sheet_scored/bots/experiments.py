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
from cardgen.balance.trials import Fault, rate_of, tried
from cardgen.decks.model import GameData
from cardgen.games.sheet_scored.bots.edits import card_edits, line_edit
from cardgen.games.sheet_scored.bots.simulation import (
    GUESSES,
    LEAST_CHOICE,
    DraftSimulation,
)
from cardgen.games.sheet_scored.scorer import SETTING, held, scorer_of
from cardgen.names import counted
from cardgen.play.printing import design_of
from cardgen.problems import ProblemError
from cardgen.sheets.table import Row

DOMINANT, DEAD = 0.8, 0.03
"""Pick rates."""
DECIDING_CARD, DECIDING_LINE = 0.25, 0.8
"""How far above a fair share of wins, as a part of the way to winning every game."""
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
            message, game.setting_place("hand_size"), "lower Hand Size, or have fewer players"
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
    faults = [*_add_cards(report, table, rows, game.own_sheets["Scoring"].rows, tally, games)]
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
    report: BalanceReport,
    table: DraftSimulation,
    rows: dict[str, Row],
    lines: list[Row],
    tally: Tally,
    games: int,
) -> Iterator[Fault]:
    names = {design_of(card.piece): card.name for card in table.cards}
    z, usual = z_for(len(names)), tally.rate("picked").value
    judged, doubtful, deciding = [], 0, set()
    fair, bar = 1 / table.players, _bar(DECIDING_CARD, table)
    for design in sorted(names, key=lambda design: -tally.rate(("picked", design)).value):
        sure = tally.rate(("picked", design), z)
        verdict = "dominant" if sure.low > DOMINANT else "dead" if sure.high < DEAD else None
        if tally.rate(("won", design), z).low > bar:
            verdict = "dominant"
            deciding.add(design)
        doubtful += not verdict and (sure.high > DOMINANT or sure.low < DEAD)
        won = tally.rate(("won", design)).shifted(-1 / table.players)
        picked = Statistic(names[design], tally.rate(("picked", design)), "rate", verdict)
        judged.append((design, picked, Statistic(names[design], won, "change")))
        report.details[design] = picked._replace(label=f"{picked.label}, pick rate", verdict=None)
    words = (
        f"How often each was taken from a pack with {LEAST_CHOICE} or more different cards. It is "
        f"dominant if that is surely above {DOMINANT:.0%}, or if its holder surely wins over "
        f"{bar:.0%} of games. It is dead if it is surely taken under {DEAD:.0%} of the time."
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
        named = sorted(named[::order], key=lambda each: each[0] not in deciding)
        for number, (design, picked) in enumerate(named):
            text = f"{picked.label} is {verdict}: it is picked {picked} of the time, against "
            text += f"{usual:.0%} for the average card."
            measure, ideal = partial(rate_of, ("picked", design)), usual
            if design in deciding:
                measure, ideal = partial(rate_of, ("won", design)), fair
                text = f"{picked.label} is dominant: its holder wins {measure(tally)} of games, "
                text += f"for a fair {fair:.0%}."
            edits = card_edits(table, design, rows, lines if verdict == "dominant" else [])
            place = edits[0].place if edits else rows[design].place
            yield Fault(text, place, measure, ideal, edits * (number < _MOST_TRIED), games)
    if doubtful:
        text = (
            f"These games are too few to tell whether {counted(doubtful, 'card is', 'cards are')}"
        )
        report.findings.append(Finding(f"{text} dominant or dead. Run more games."))
    elif not any(picked.verdict for _, picked, _ in judged):
        report.findings.append(Finding("No card is dominant or dead, so none needs changing."))


def _bar(part: float, table: DraftSimulation) -> float:
    fair = 1 / table.players
    return fair + part * (1 - fair)


def _add_lines(
    report: BalanceReport, game: GameData, table: DraftSimulation, tally: Tally, games: int
) -> list[Fault]:
    sheet, faults, rows = scorer_of(table.scoring).sheet, [], []
    z, report.json["lines"] = z_for(len(sheet.lines)), []
    for n, (line, row) in enumerate(zip(sheet.lines, game.own_sheets["Scoring"].rows, strict=True)):
        is_deciding = tally.rate(("led", n), z).low > _bar(DECIDING_LINE, table)
        is_large = tally.rate(("share", n), z).low > DOMINANT_SHARE
        is_dominant = len(sheet.lines) > 2 and (is_large or is_deciding)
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
        measure, ideal = partial(rate_of, ("share", n)), 1 / len(sheet.lines)
        cause = f"it gives {share} of all points"
        if not is_dominant:
            cause = f"it scores in {scored.text} of hands"
        elif not is_large:
            measure, ideal = partial(rate_of, ("led", n)), 1 / table.players
            cause = f"whoever does best on it wins {measure(tally)} of games"
        if verdict:
            text = f"The line {line.name} is {verdict}: {cause}."
            edits = [line_edit(table, n, row)] * is_dominant
            faults.append(Fault(text, row["Points"].place, measure, ideal, edits, games))
    words = (
        f"Of three or more, a line is dominant if it surely gives over {DOMINANT_SHARE:.0%} of the "
        f"points, or whoever does best on it surely wins over {_bar(DECIDING_LINE, table):.0%} of "
        f"games. It is dead if it surely scores in under {DEAD_LINE:.0%} of hands."
    )
    header = ("Line", "Average points", "Hands in which it scores", "Share of points")
    chart = Chart("Average points", [row[1] for row in rows])
    report.sections.insert(0, ReportSection("Scoring lines", words, [chart], header, [*rows]))
    if not faults and all(tally.rate(("scored", n), z).low > DEAD_LINE for n in range(len(rows))):
        report.findings.append(Finding("No line is dominant or dead, so none needs changing."))
    elif not faults:
        report.findings.append(Finding("These games are too few to tell whether a line is dead."))
    return faults
