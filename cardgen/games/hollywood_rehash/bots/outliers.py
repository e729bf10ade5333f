"""Which cards and genres stand out, by enough to matter and by more than chance."""

import statistics
from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from cardgen.balance.report import BalanceReport, Chart, Finding, ReportSection, Statistic
from cardgen.balance.statistics import Tally, z_for
from cardgen.balance.trials import Fault, rate_of
from cardgen.decks.model import Card, GameData
from cardgen.games.hollywood_rehash.bots.edits import card_edits, genre_edit
from cardgen.games.hollywood_rehash.bots.simulation import DraftSimulation
from cardgen.names import counted
from cardgen.problems import Place

ODDS = 7.0
"""A card stands out when its odds of being picked differ from its peers' by this factor."""
_SURELY = 3.0
"""And when they differ by this one at the least, however the luck fell."""
WIN_POINTS = 0.10
GENRE_POINTS = 1.5
_FALSE_ALARMS = 0.01
_MOST_NAMED = 3


class _Judged(NamedTuple):
    card: Card
    deck: str
    picked: Statistic
    effect: Statistic
    usual: float
    is_in_doubt: bool


def _odds(rate: float) -> float:
    return rate / max(1e-9, 1 - rate)


def _judge(cards: Sequence[Card], deck: str, tally: Tally, fair: float, z: float) -> list[_Judged]:
    names = [f"{deck}/{card.identity}" for card in cards]
    seen = [rate.value for name in names if (rate := tally.rate(("picked", name))).cases]
    usual = statistics.median(seen) if seen else 0.0
    # Where nearly every card is picked, or nearly none, odds would make much of very little.
    bar = _odds(min(0.9, max(0.1, usual)))
    judged = []
    for card, name in zip(cards, names, strict=True):
        picked, won = tally.rate(("picked", name), z), tally.rate(("won", name), z)
        odds, least, most = (_odds(rate) / bar for rate in picked[:3])
        verdict = None
        if odds > ODDS and least > _SURELY and picked.low > usual:
            verdict = "strong"
        elif odds < 1 / ODDS and most < 1 / _SURELY and picked.high < usual:
            verdict = "weak"
        elif won.shifted(-fair).is_beyond(WIN_POINTS):
            verdict = "strong" if won.value > fair else "weak"
        effect = Statistic(card.name, tally.rate(("won", name)).shifted(-fair), "change")
        label = f"{card.name} ({card.id})" if deck == "twists" and card.id else card.name
        judged.append(
            _Judged(
                card,
                deck,
                Statistic(label, tally.rate(("picked", name)), "rate", verdict),
                effect,
                usual,
                not verdict
                and (
                    least < 1 / ODDS / _SURELY
                    or most > ODDS * _SURELY
                    or not 1 / ODDS < odds < ODDS
                ),
            )
        )
    return sorted(judged, key=lambda each: -each.picked.estimate.value)


def _cells(game: GameData, each: _Judged) -> Place:
    row = each.card.row
    assert row
    columns = {"talent": list(game.variables["genres"]), "scripts": ["Genre 1", "Genre 2"]}.get(
        each.deck, ["Genre"]
    )
    cells = sorted((row[name] for name in columns), key=lambda cell: cell.column)
    span = dict.fromkeys((cells[0].address, cells[-1].address))
    return Place(row.table.origin.file, row.table.origin.sheet, (":".join(span),))


def _genre_score(genre: str, tally: Tally) -> Statistic:
    return Statistic("", tally.mean(("genre score", genre)), "number")


def add_cards(
    report: BalanceReport, game: GameData, tally: Tally, table: DraftSimulation, games: int
) -> list[Fault]:
    players, faults = len(table.skills), []
    designs = {
        deck: list({c.identity: c for c in game.decks[deck].cards}.values())
        for deck in ("talent", "scripts", "twists")
    }
    roles = dict.fromkeys(card.play["role"] for card in designs["talent"])
    groups = {
        f"{role} cards": ("talent", [c for c in designs["talent"] if c.play["role"] == role])
        for role in roles
    }
    groups |= {"Scripts": ("scripts", designs["scripts"]), "Twists": ("twists", designs["twists"])}
    z = z_for(2 * sum(map(len, designs.values())), _FALSE_ALARMS)
    judged = {
        title: _judge(cards, deck, tally, 1 / players, z) for title, (deck, cards) in groups.items()
    }
    everything = [each for group in judged.values() for each in group]
    for verdict, step in (("strong", -1), ("weak", 1)):
        named = [each for each in everything if each.picked.verdict == verdict]
        named.sort(key=lambda each: -abs(each.picked.estimate.value - each.usual))
        for each in named[:_MOST_NAMED]:
            text = (
                f"{each.picked.label} is too {verdict}: picked {each.picked} of the times that it "
                f"could be, against {each.usual:.0%} for its kind."
            )
            design, place = f"{each.deck}/{each.card.identity}", _cells(game, each)
            edits = (
                [*card_edits(table, design, step, place, [*game.variables["genres"]])]
                if each.deck == "talent"
                else []
            )
            measure = partial(rate_of, ("picked", design))
            faults.append(Fault(text, place, measure, each.usual, edits, games))
        if named[_MOST_NAMED:]:
            report.findings.append(
                Finding(
                    f"{counted(len(named) - _MOST_NAMED, 'more card is', 'more cards are')} too "
                    f"{verdict}; see the tables."
                )
            )
    if doubtful := sum(each.is_in_doubt for each in everything):
        cards = counted(doubtful, "card stands", "cards stand")
        report.findings.append(Finding(f"These games are too few to tell whether {cards} out."))
    elif not any(each.picked.verdict for each in everything):
        report.findings.append(
            Finding("No card stands out from its kind by enough to need changing.")
        )
    for title, is_talent in (("Talent", True), ("Scripts and twists", False)):
        shown = {
            name: group
            for name, group in judged.items()
            if (groups[name][0] == "talent") == is_talent
        }
        taken = "drafted once it was in the pool" if is_talent else "played once it was dealt"
        words = (
            f"How often each was {taken}, and how far its owner's win rate was from a fair share. "
            f"A card is marked only when its odds of being picked differ {ODDS:g} times over from "
            f"its kind's, or it surely moves the win rate by {100 * WIN_POINTS:g} in 100."
        )
        charts = [
            Chart(
                f"{name}: pick rate",
                [each.picked for each in group],
                group[0].usual,
                "the middle card",
            )
            for name, group in shown.items()
        ]
        rows = [
            (each.picked.label, name, each.picked, each.effect)
            for name, group in shown.items()
            for each in group
        ]
        report.sections.append(
            ReportSection(
                title, words, [*charts], ("Card", "Kind", "Pick rate", "Effect on winning"), [*rows]
            )
        )
    report.details |= {
        f"{e.deck}/{e.card.identity}": e.picked._replace(
            label=f"{e.picked.label}, pick rate", verdict=None
        )
        for e in everything
    }
    report.json["cards"] = [
        {
            "name": each.card.name,
            "id": each.card.id,
            "deck": each.deck,
            "card": f"{each.deck}/{each.card.identity}",
            **each.picked.as_json("pick_rate"),
            **each.effect.as_json("win_effect"),
            "verdict": each.picked.verdict,
        }
        for each in everything
    ]
    return faults


def add_genres(
    report: BalanceReport, game: GameData, tally: Tally, bots: DraftSimulation, games: int
) -> list[Fault]:
    players, faults = len(bots.skills), []
    genres, table = list(game.variables["genres"]), game.decks["talent"].table
    assert table
    usual, z = tally.mean("score").value, z_for(len(genres), _FALSE_ALARMS)
    rows = []
    for genre in sorted(genres, key=lambda genre: -tally.mean(("genre score", genre)).value):
        gap = tally.mean(("genre score", genre), z).shifted(-usual)
        verdict = (
            ("strong" if gap.value > 0 else "weak")
            if gap.is_beyond(GENRE_POINTS) and gap.cases >= 30
            else None
        )
        score = Statistic(genre, tally.mean(("genre score", genre)), "number", verdict)
        played, season = (
            Statistic(genre, tally.rate((what, genre))) for what in ("genre played", "genre season")
        )
        rows.append((genre, score, played, season))
        report.details[f"genre/{genre}"] = score._replace(
            label=f"{genre}, film score", verdict=None
        )
        if verdict:
            text = (
                f"{genre} is {'overfed' if verdict == 'strong' else 'starved'}: its films score "
                f"{score}, against {usual:.1f} for all."
            )
            edit = genre_edit(bots, genre, -1 if verdict == "strong" else 1, table.span(genre))
            faults.append(
                Fault(text, edit.place, partial(_genre_score, genre), usual, [edit], games)
            )
    words = (
        f"A genre is marked when its films surely score {GENRE_POINTS:g} points more or less than "
        "the average film."
    )
    charts = [
        Chart("Average film score", [row[1] for row in rows], usual, "the average film"),
        Chart("Played when dealt", [row[2] for row in rows]),
        Chart("Films that took their season", [row[3] for row in rows], 1 / players),
    ]
    report.sections.append(
        ReportSection(
            "Genres",
            words,
            [*charts],
            ("Genre", "Film score", "Played when dealt", "Took its season"),
            [*rows],
        )
    )
    report.json["genres"] = [
        {
            "name": genre,
            **score.as_json("score"),
            **played.as_json("pick_rate"),
            **season.as_json("season_rate"),
            "verdict": score.verdict,
        }
        for genre, score, played, season in rows
    ]
    return faults
