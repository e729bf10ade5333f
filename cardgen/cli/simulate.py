import textwrap
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Annotated

import typer

from cardgen.cli import options, terminal
from cardgen.cli.game_options import given_options
from cardgen.files import display_path, write_whole
from cardgen.names import short_list
from cardgen.problems import Place, Problem, ProblemError, UsageError, has_errors, merge_problems


def simulate(
    context: typer.Context,
    workbook: Annotated[
        Path | None,
        typer.Argument(metavar="[WORKBOOK]", help="Default: the first that bots can play."),
    ] = None,
    games: Annotated[
        int | None,
        typer.Option(
            min=1, max=10_000_000, metavar="N", help="Default: as many as take some seconds."
        ),
    ] = None,
    players: Annotated[
        int | None, typer.Option(min=1, metavar="N", help="Players or teams. Default: as usual.")
    ] = None,
    seed: Annotated[
        int, typer.Option(metavar="N", help="The same seed gives the same numbers.")
    ] = 1,
    against: Annotated[
        Path | None,
        typer.Option(metavar="OTHER.xlsx", help="Another version, played on the same seeds."),
    ] = None,
    side_games: Annotated[
        int | None,
        typer.Option(
            min=0,
            max=10_000_000,
            metavar="N",
            help="Games at each other table size and skill. Default: 4% as many.",
        ),
    ] = None,
    jobs: Annotated[
        int | None, typer.Option(min=1, metavar="N", help="Cores to use. Default: all.")
    ] = None,
    out: options.Out = None,
    as_json: options.Json = False,
) -> None:
    """Report on a workbook's decks and odds, and have bots play it."""
    from cardgen.balance.bots import SimulationOptions
    from cardgen.balance.columns import add_columns
    from cardgen.balance.odds import add_odds, answer
    from cardgen.balance.playable import first_playable
    from cardgen.balance.report import BalanceReport, compare
    from cardgen.balance.runner import Runner
    from cardgen.decks.odds_sheet import read_questions
    from cardgen.project.folder import Folder
    from cardgen.project.workbooks import Workbooks

    with terminal.reporting(as_json):
        folder = Folder(Path.cwd())
        read = Workbooks(folder).game
        this = first_playable(folder.workbooks([workbook] if workbook else ()), read)
        other = first_playable(folder.workbooks([against]), read) if against else None
        problems = merge_problems(
            p for each in (this, other) if each for p in each.game.all_problems
        )
        questions = read_questions(this.game, unanswerable := list[Problem]())
        if has_errors(unanswerable):
            terminal.stop(unanswerable, as_json)
        if has_errors(problems):
            terminal.stop(problems, as_json)
        if other and not (this.bots and other.bots):
            raise UsageError("--against compares bots' games", hint="give both a Scoring sheet")
        if other and other.game.rules != this.game.rules:
            raise ProblemError(
                "these two workbooks are different games",
                Place(display_path(other.path)),
                "compare versions of one game",
            )
        if this.bots and players and players not in (allowed := this.bots.players):
            seats = " to ".join(map(str, dict.fromkeys((allowed[0], allowed[-1]))))
            message = f"{this.game.title} is for {seats} {this.bots.seats_are}"
            raise UsageError(message, hint="change --players")
        runner = Runner(seed, jobs, partial(terminal.progress, least=2))
        report = BalanceReport(
            this.game.title, "What is in its decks. With a Scoring sheet, bots would play it."
        )
        if this.bots:
            count = games or this.bots.usual_games
            wanted = SimulationOptions(count, players, side_games, given_options(context))
            report = this.bots.report(this.game, wanted, runner)
        if this.bots and other:
            same = replace(wanted, players=report.json.get("players", players), tries_edits=False)
            compare(report, this.bots.report(other.game, same, runner), display_path(other.path))
        answers = [answer(question, seed) for question in questions]
        add_odds(report, answers)
        add_columns(report, this.game)
        from cardgen.balance.report_html import report_html

        path = (out or folder.output) / this.path.stem / "balance.html"
        write_whole(path, report_html(report))
    if as_json:
        terminal.show_json(
            {
                **report.as_json(),
                "report": display_path(path),
                "problems": [p.as_json() for p in problems],
            }
        )
        return
    terminal.show_problems(problems)
    terminal.say(textwrap.fill(f"{report.title}: {report.method}", 96) + "\n")
    for column in () if this.bots else report.json["columns"]:
        counts = short_list((f"{value} × {n}" for value, n in column["counts"].items()), 12)
        terminal.say(f"{column['deck']}, {column['column']}: {counts}")
    for each in answers:
        terminal.say(
            f"In {each.question.draw} of {each.question.deck}, {each.question.text}: {each}"
        )
    if answers and report.findings:
        terminal.say()
    for number, (text, place, _) in enumerate(report.findings, 1):
        terminal.say(textwrap.fill(f"{number}. {text}", 96, subsequent_indent="   "))
        if place.file:
            terminal.say(f"   --> {place}")
    terminal.say(f"\nWrote {display_path(path)}")
