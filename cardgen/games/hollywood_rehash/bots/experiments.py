"""The trials that a Hollywood Rehash workbook is put through, and what they show."""

from collections.abc import Hashable, Iterator, Mapping, Sequence
from functools import partial
from typing import Any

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
from cardgen.games.hollywood_rehash.bots import outliers
from cardgen.games.hollywood_rehash.bots.edits import event_edits, setting_edit
from cardgen.games.hollywood_rehash.bots.knowledge import CASUAL_ERROR
from cardgen.games.hollywood_rehash.bots.simulation import (
    CASUAL,
    EXPERT,
    RANDOM,
    Decks,
    DraftSimulation,
)
from cardgen.games.hollywood_rehash.rules.cards import (
    EVENT_ORDERS,
    PLAYERS,
    SEASONS,
    Settings,
    played_card,
)
from cardgen.games.hollywood_rehash.workbook import most_players
from cardgen.problems import NOWHERE, ProblemError

_ORDERS = ("fixed", "rotate")
_MATCHES = ((EXPERT, RANDOM), (EXPERT, CASUAL), (CASUAL, RANDOM))
_MAIN = "main"
_SEAT_POINTS, _FACE_UP_POINTS, _EVENT_SHARE = 0.02, 0.05, 1 / 3
_TRIAL_GAMES, _GAMES_FOR_SEAT_TRIALS = 250, 10_000
_LIMITS = (
    "People know some stars well and others not at all. The expert knows every value, and the "
    "casual bot is "
    f"wrong about all of them alike, by {CASUAL_ERROR:g} point or so.",
    "The bots look one pick ahead. They don't bluff, read a rival's picks for a hidden script, "
    "gang up or bear grudges.",
    "They turn scripts face up by a coin, so the report shows what that is worth on average, not "
    "when it is best.",
    "Their taste in films is a little random noise, and they can't tell whether any of this is "
    "fun.",
)
Tallies = Mapping[Hashable, Tally]


def simulate(game: GameData, options: SimulationOptions, runner: Runner) -> BalanceReport:
    settings, most = Settings(**game.settings), most_players(game)
    players = options.players or max(PLAYERS[0], min(4, most))
    if players > most:
        raise ProblemError(
            f"these decks are too small for {players} players",
            hint="`cardgen check` says what to add",
            page_hint="the problems under Cards say what to add",
        )
    decks = _decks(game)
    side = max(1, options.games // 25) if options.side_games is None else options.side_games
    table = DraftSimulation(decks, settings, (EXPERT,) * players, True)
    trials: dict[Hashable, Experiment] = {_MAIN: Experiment(table, options.games)}
    for count in range(PLAYERS[0], most + 1) if side else ():
        for order in _ORDERS:
            if (count, order) != (players, settings.draft_order):
                trials[count, order] = Experiment(
                    DraftSimulation(decks, settings._replace(draft_order=order), (EXPERT,) * count),
                    side,
                )
    if side:
        trials |= {
            match: Experiment(DraftSimulation(decks, settings, match), side) for match in _MATCHES
        }
        trials[CASUAL] = Experiment(
            DraftSimulation(decks, settings, (CASUAL,) * players, True), side
        )
    tallies = runner.run(trials)
    main = tallies[players, settings.draft_order] = tallies[_MAIN]
    method = f"{options.games:,} games between {players} expert bots, on seed {runner.seed}"
    report = BalanceReport(
        game.title,
        method + (f", and {side:,} at each other table." if side else "."),
        limits=_LIMITS,
    )
    report.json["players"] = players
    few = min(options.games, _TRIAL_GAMES) * options.tries_edits
    more = min(options.games, 4 * few) * bool(side)
    # Fewer games could not show that an edit evens the seats out.
    many = options.games // 2 * bool(more and options.games >= _GAMES_FOR_SEAT_TRIALS)
    faults = [
        *outliers.add_cards(report, game, main, table, few),
        *outliers.add_genres(report, game, main, table, few),
        *_add_seats(report, game, tallies, table, many),
        *_add_events(report, game, tallies, table, more),
        *_add_scores(report, game, tallies, table, few),
    ]
    report.findings[:0] = tried(faults, main, runner)
    if side:
        _add_skill(report, tallies)
    return report


def _decks(game: GameData) -> Decks:
    def cards(deck: str) -> Any:
        found = (
            played_card(deck, c.identity, c.copy, c.id, c.play) for c in game.decks[deck].cards
        )
        return tuple(sorted(found, key=lambda card: card.piece))

    genres = tuple(sorted(game.variables["genres"]))
    return Decks(cards("talent"), cards("scripts"), cards("twists"), cards("events"), genres)


def _seats(tally: Tally, count: int) -> list[Statistic]:
    return [Statistic(f"Seat {seat + 1}", tally.rate(("seat", seat))) for seat in range(count)]


def _change(name: Hashable, tally: Tally) -> Statistic:
    return Statistic("", tally.mean(name), "change")


def _seat_gap(players: int, tally: Tally) -> Statistic:
    rates = [tally.rate(("seat", seat)).value for seat in range(players)]
    best, *_, worst = sorted(range(players), key=lambda seat: -rates[seat])
    return _change(("lead", best, worst), tally)


def _add_seats(
    report: BalanceReport, game: GameData, tallies: Tallies, table: DraftSimulation, games: int
) -> Iterator[Fault]:
    players, settings = len(table.skills), table.settings
    tables = {
        (n, order): _seats(tallies[n, order], n)
        for n in PLAYERS
        for order in _ORDERS
        if (n, order) in tallies
    }
    charts = [
        Chart(
            f"{count} players",
            [
                seat._replace(label=f"{seat.label}, {order}")
                for (n, order), seats in tables.items()
                if n == count
                for seat in seats
            ],
            1 / count,
        )
        for count in dict.fromkeys(count for count, _ in tables)
    ]
    widest = max(count for count, _ in tables)
    rows: list[Sequence[str | Statistic]] = [
        (f"{count} players, {order}", *seats, *[""] * (widest - count))
        for (count, order), seats in tables.items()
    ]
    words = "Each seat's share of the wins. Seat 1 picks first."
    report.sections.append(
        ReportSection(
            "Seats", words, [*charts], ("", *(f"Seat {n + 1}" for n in range(widest))), [*rows]
        )
    )
    seats = tables[players, settings.draft_order]
    report.figures |= {
        f"seat_{n}": seat._replace(label=f"{seat.label} wins") for n, seat in enumerate(seats, 1)
    }
    report.json["seats"] = [seat.as_json("win_rate") for seat in seats]
    report.json["tables"] = [
        {"players": count, "order": order, "seats": [seat.as_json("win_rate") for seat in each]}
        for (count, order), each in tables.items()
    ]
    rates = sorted(tallies[_MAIN].rate(("seat", n), z_for(players**2)) for n in range(players))
    if rates[-1].minus(rates[0]).is_beyond(_SEAT_POINTS):
        worst, *_, best = sorted(seats, key=lambda seat: seat.estimate.value)
        text = (
            f"The seats are not even: {best.label.lower()} wins {best.text}, and "
            f"{worst.label.lower()} wins {worst.text}, "
            f"a gap of {_seat_gap(players, tallies[_MAIN])}."
        )
        bare = table._replace(watches_cards=False)
        edits = [
            setting_edit(game, bare, name, value)
            for name, values in (("event_order", EVENT_ORDERS), ("draft_order", _ORDERS))
            for value in values
            if value != game.settings[name]
        ]
        yield Fault(text, NOWHERE, partial(_seat_gap, players), 0, edits, games)


def _add_events(
    report: BalanceReport, game: GameData, tallies: Tallies, bots: DraftSimulation, games: int
) -> Iterator[Fault]:
    main, table, players = tallies[_MAIN], game.decks["events"].table, len(bots.skills)
    gain = Statistic("Change in wins for each script face up", main.mean("face-up gain"), "change")
    decided = Statistic("Games in which events changed the winner", main.rate("events decide"))
    figures = {"face_up_gain": gain, "events_decide": decided}
    if CASUAL in tallies:
        figures["face_up_gain_casual"] = Statistic(
            "That change for each script, among casual players",
            tallies[CASUAL].mean("face-up gain"),
            "change",
        )
    by_count = [
        Statistic(f"{n} face up", main.rate(("face up", n))) for n in range(len(SEASONS) + 1)
    ]
    order = game.settings["draft_order"]
    by_table = [
        Statistic(f"{n} players", tallies[n, order].mean("face-up gain"), "change")
        for n in PLAYERS
        if (n, order) in tallies
    ]
    report.add_figures(
        "Face-up scripts and events",
        "Each bot turns each script up on the toss of a coin, so the difference in wins is "
        "caused by that choice.",
        figures,
        Chart("Wins, by scripts laid face up", by_count, 1 / players),
        Chart("Change in wins for each one", by_table, 0, "no change"),
    )
    place = table.span("Points") if table and table.rows else game.setting_place("rules")
    if gain.estimate.is_beyond(_FACE_UP_POINTS):
        verdict = "pays" if gain.estimate.value > 0 else "is a mistake"
        text = (
            f"Laying a script face up {verdict}: each changes its owner's chance to win by {gain}."
        )
        edits = [*event_edits(bots, gain.estimate.value < 0, place)]
        yield Fault(text, place, partial(_change, "face-up gain"), 0, edits, games)
    if decided.estimate.low > _EVENT_SHARE:
        text = f"Events, not the draft, decide {decided} of games."
        edits = [*event_edits(bots, False, place)]
        yield Fault(text, place, partial(rate_of, "events decide"), 0, edits, games)


def _add_scores(
    report: BalanceReport, game: GameData, tallies: Tallies, table: DraftSimulation, games: int
) -> Iterator[Fault]:
    settings = table.settings
    main, casual = tallies[_MAIN], {}
    nominated = Statistic("Films nominated", main.rate("nominated"))
    if CASUAL in tallies:
        rate = tallies[CASUAL].rate("nominated")
        casual["nominated_casual"] = Statistic("Films nominated, among casual players", rate)
    bar = None if settings.free_cast_size else (settings.nomination_above + 0.5, "nominated")
    report.add_figures(
        "Scores and ties",
        "Scores include events. The rates of tie-breaks are shares of all games.",
        {
            "film_score": Statistic("Average film score", main.mean("score"), "number"),
            "nominated": nominated,
            **casual,
            "tie_by_cards": Statistic(
                "Tied scores, so talent cards were compared", main.rate("by cards")
            ),
            "tie_by_draw": Statistic(
                "Still tied, so there was a toss and a draw", main.rate("by draw")
            ),
            "cards_ran_out": Statistic("The cards ran out in a draw", main.rate("ran out")),
            "won_on_totals": Statistic(
                "Nobody took two seasons, so totals decided", main.rate("by totals")
            ),
            "shared_win": Statistic("The win was shared", main.rate("shared")),
        },
        Histogram("Film scores", dict(sorted(main.spread.items())), bar),
    )
    report.json["film_scores"] = dict(sorted(main.spread.items()))
    if nominated.estimate.high < 0.01 or any(each.estimate.low > 0.5 for each in casual.values()):
        text = f"Experts get {nominated} of films nominated, so the honour means little."
        middle = sorted(main.spread.elements())[main.spread.total() // 2]
        edit = setting_edit(game, table, "nomination_above", middle)
        yield Fault(text, edit.place, partial(rate_of, "nominated"), 0.5, [edit], games)


def _add_skill(report: BalanceReport, tallies: Tallies) -> None:
    figures = {
        f"{better}_beats_{worse}": Statistic(
            f"{better.title()} beats {worse}", tallies[better, worse].rate(("skill", better))
        )
        for better, worse in _MATCHES
    }
    words = (
        "Two-player games, with the first pick taken in turns. At 50%, knowing the stars would "
        "count for nothing."
    )
    report.add_figures(
        "How much skill matters",
        words,
        figures,
        Chart("Wins", list(figures.values()), 0.5, "an even match"),
    )
    edge = figures[f"{EXPERT}_beats_{RANDOM}"]
    if edge.estimate.high < 0.7:
        report.findings.append(
            Finding(
                f"Skill counts for little: an expert beats random picks in only {edge} of games."
            )
        )
    elif edge.estimate.low > 0.7:
        casual = figures[f"{EXPERT}_beats_{CASUAL}"]
        report.findings.append(
            Finding(
                f"Knowing the stars pays: an expert beats a casual player in {casual} of games, "
                f"and random picks in {edge}."
            )
        )
