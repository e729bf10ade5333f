import textwrap
from dataclasses import replace
from pathlib import Path
from typing import Annotated

import typer

from cardgen.cli import options, terminal
from cardgen.cli.game_options import given_options
from cardgen.files import display_path, write_whole
from cardgen.problems import Place, ProblemError, UsageError, has_errors, merge_problems


def simulate(
    context: typer.Context,
    workbook: Annotated[
        Path | None,
        typer.Argument(metavar="[WORKBOOK]", help="Default: the first that bots can play."),
    ] = None,
    games: Annotated[
        int, typer.Option(min=1, max=10_000_000, metavar="N", help="Games to play.")
    ] = 10_000,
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
            help="Games at each other table size and skill. Default: a tenth.",
        ),
    ] = None,
    jobs: Annotated[
        int | None, typer.Option(min=1, metavar="N", help="Cores to use. Default: all.")
    ] = None,
    out: options.Out = None,
    as_json: options.Json = False,
) -> None:
    """Have bots play the workbook, and write a report on its balance."""
    from cardgen.balance.bots import SimulationOptions
    from cardgen.balance.playable import first_playable
    from cardgen.balance.report import compare
    from cardgen.balance.runner import Runner
    from cardgen.project.folder import Project

    with terminal.reporting(as_json):
        project = Project(Path.cwd())
        wanted = SimulationOptions(games, players, side_games, given_options(context))
        this = first_playable(
            project.workbooks([workbook] if workbook else ()), project.deck_options()
        )
        other = (
            first_playable(project.workbooks([against]), project.deck_options())
            if against
            else None
        )
        problems = merge_problems(
            p for each in (this, other) if each for p in each.game.all_problems
        )
        if has_errors(problems) or not this.bots:
            terminal.stop(problems, as_json)
        if other and other.game.rules != this.game.rules:
            raise ProblemError(
                "these two workbooks are different games",
                Place(display_path(other.path)),
                "compare versions of one game",
            )
        if players and players not in (allowed := this.bots.players):
            seats = " to ".join(map(str, dict.fromkeys((allowed[0], allowed[-1]))))
            message = f"{this.game.title} is for {seats} {this.bots.seats_are}"
            raise UsageError(message, hint="change --players")
        runner = Runner(seed, jobs, terminal.progress)
        report = this.bots.simulate(this.game, wanted, runner)
        if other:
            same_table = replace(wanted, players=report.json.get("players", players))
            compare(
                report, this.bots.simulate(other.game, same_table, runner), display_path(other.path)
            )
        from cardgen.balance.report_html import report_html

        path = (out or project.output) / this.path.stem / "balance.html"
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
    terminal.say(
        textwrap.fill(f"{report.title}: {report.method} Ranges are 95% intervals.", 96) + "\n"
    )
    for number, (text, place) in enumerate(report.findings, 1):
        terminal.say(textwrap.fill(f"{number}. {text}", 96, subsequent_indent="   "))
        if place.file:
            terminal.say(f"   --> {place}")
    terminal.say(f"\nWrote {display_path(path)}")
