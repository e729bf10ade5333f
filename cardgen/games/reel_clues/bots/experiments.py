"""What simulated evenings show about a Reel Clues workbook."""

from cardgen.balance.bots import SimulationOptions
from cardgen.balance.report import BalanceReport, Chart, Finding, Histogram, Statistic
from cardgen.balance.runner import Experiment, Runner
from cardgen.decks.model import GameData
from cardgen.games.reel_clues.bots.options import RATES, STEAL_RATE, USUAL_RATES, USUAL_STEAL_RATE
from cardgen.games.reel_clues.bots.simulation import (
    HANDLING_SECONDS,
    SECOND_CHANCES,
    TRADE_SECONDS,
    QuizSimulation,
)
from cardgen.games.reel_clues.rules.state import TAKE_NAMES, Settings, Team, new_game
from cardgen.names import listed
from cardgen.problems import NOWHERE

_LIMITS = (
    "The success rates are assumptions, not measurements. The referee's export has each Take's "
    "real rate: put those into --rates.",
    "Every team is equally able, and every card of a Take equally hard, so this can't judge a "
    "single clue.",
    f"Minutes assume {HANDLING_SECONDS} seconds between rounds, {TRADE_SECONDS} for a trade, and "
    "a right answer at any moment of the timer. Laughter is extra.",
    "Teams trade as soon as they can, never foul, and take the second chance "
    f"{SECOND_CHANCES:.0%} of the time.",
)


def simulate(game: GameData, options: SimulationOptions, runner: Runner) -> BalanceReport:
    count, movie_cards = options.players or 2, game.decks["make-a-movie"]
    success, given = (
        RATES.value(options.game_options) or USUAL_RATES,
        STEAL_RATE.value(options.game_options),
    )
    steal_rate = USUAL_STEAL_RATE if given is None else given
    start = new_game(
        Settings(**game.settings),
        [Team(f"Team {n + 1}") for n in range(count)],
        game.decks["board"].cards[0].play["spaces"],
        sorted(card.play["kind"] for card in movie_cards.cards),
        len(game.decks["clues"].cards),
    )
    [tally] = runner.run(
        {"main": Experiment(QuizSimulation(start, success, steal_rate), options.games)}
    ).values()
    rates = listed(
        f"{rate:.0%} at {name}" for rate, name in zip(success, TAKE_NAMES.values(), strict=True)
    )
    method = (
        f"{options.games:,} games between {count} teams, on seed {runner.seed}. They succeed "
        f"{rates} (at Take 2, for each answer), and steal {steal_rate:.0%} of the time."
    )
    report = BalanceReport(game.title, method, limits=_LIMITS)

    turns, minutes, cards, bought = (
        Statistic(label, tally.mean(name), "number")
        for name, label in (
            ("turns", "Turns in a game"),
            ("minutes", "Minutes in a game"),
            ("clue cards", "Clue cards used"),
            ("winner bought", "Cards that the winner bought"),
        )
    )
    reused = Statistic("Games that used a clue card twice", tally.rate("clues ran out"))
    report.add_figures(
        "Length",
        f"The deck has {start.clue_count} clue cards.",
        {"turns": turns, "minutes": minutes, "clue_cards": cards, "clues_ran_out": reused},
        Histogram("Minutes, to the nearest five", dict(sorted(tally.spread.items()))),
    )
    seats = [
        Statistic(f"Team {n + 1} in turn order", tally.rate(("seat", n))) for n in range(count)
    ]
    edge = Statistic("The first team's edge", seats[0].estimate.shifted(-1 / count), "change")
    report.add_figures(
        "Going first",
        "Each team's share of the wins.",
        {"first_edge": edge},
        Chart("Wins", seats, 1 / count),
    )
    upset = Statistic(
        "Games won by a team that earned fewer chips than a rival", tally.rate("upset")
    )
    ran_out = Statistic("Games in which the deck ran out", tally.rate("deck ran out"))
    words = "Without this deck's luck, the team that earned most chips would win, with five cards."
    report.add_figures(
        "The Make a Movie deck",
        words,
        {"upsets": upset, "winner_bought": bought, "deck_ran_out": ran_out},
    )

    kinds = movie_cards.table.span("Kind") if movie_cards.table else NOWHERE
    report.findings += [
        Finding(
            f"On average, a game takes {minutes.estimate.value:.0f} minutes "
            f"and {turns.estimate.value:.0f} turns."
        ),
        Finding(f"It uses about {cards.estimate.value:.0f} of the {start.clue_count} clue cards."),
        Finding(
            f"In {upset} of games the Make a Movie deck hands the win to a team that earned fewer "
            f"chips. The winner buys {bought.text} cards on average, to get its five.",
            kinds,
        ),
    ]
    if edge.estimate.is_beyond(0.02):
        report.findings.append(Finding(f"Going first matters: that team wins {seats[0]} of games."))
    if ran_out.estimate.low > 0.05:
        report.findings.append(
            Finding(f"The Make a Movie deck runs out in {ran_out} of games.", kinds)
        )
    report.json["players"] = count
    report.json |= {
        "seats": [seat.as_json("win_rate") for seat in seats],
        "cards": [],
        "rates": success,
    }
    return report
