import textwrap
from pathlib import Path
from typing import Annotated

import typer

from cardgen.balance.plan import Plan
from cardgen.cli import options, terminal
from cardgen.files import shown, write_whole
from cardgen.problems import Place, ProblemError, UsageError, distinct, has_errors

_USUAL = Plan()


def simulate(
    workbook: Annotated[
        Path | None,
        typer.Argument(metavar="[WORKBOOK]", help="Default: the first that bots can play."),
    ] = None,
    games: Annotated[
        int, typer.Option(min=1, max=10_000_000, metavar="N", help="Games to play.")
    ] = _USUAL.games,
    players: Annotated[
        int | None, typer.Option(min=2, max=6, metavar="N", help="Default: 4 players, or 2 teams.")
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
    rates: Annotated[
        str, typer.Option(metavar="A,B,C,D,E", help="A quiz team's success at each Take.")
    ] = ",".join(map(str, _USUAL.rates)),
    steal_rate: Annotated[
        float, typer.Option(min=0, max=1, metavar="RATE", help="Its success at a steal.")
    ] = _USUAL.steal_rate,
    jobs: Annotated[
        int | None, typer.Option(min=1, metavar="N", help="Cores to use. Default: all.")
    ] = None,
    out: options.Out = None,
    as_json: options.Json = False,
) -> None:
    """Have bots play the workbook, and write a report on its balance."""
    from cardgen.balance import lab
    from cardgen.balance.running import Runner
    from cardgen.balance.study import compare
    from cardgen.project.folder import Project

    with terminal.reporting(as_json):
        project = Project(Path.cwd())
        plan = Plan(games, players, side_games, _rates(rates), steal_rate)
        this = lab.playable(
            project.workbooks([workbook] if workbook else ()), project.deck_options()
        )
        other = (
            lab.playable(project.workbooks([against]), project.deck_options()) if against else None
        )
        problems = distinct(p for each in (this, other) if each for p in each.game.all_problems)
        if has_errors(problems):
            terminal.stop(problems, as_json)
        if other and other.game.rules != this.game.rules:
            raise ProblemError(
                "these two workbooks are different games",
                Place(shown(other.path)),
                "compare versions of one game",
            )
        runner = Runner(seed, jobs, terminal.progress)
        study = lab.study(this.game, plan, runner)
        if other:
            same_table = plan._replace(players=study.json["players"])
            compare(study, lab.study(other.game, same_table, runner), shown(other.path))
        from cardgen.balance.report import report_html

        path = (out or project.output) / this.path.stem / "balance.html"
        write_whole(path, report_html(study))
    if as_json:
        terminal.show_json(
            {**study.as_json(), "report": shown(path), "problems": [p.as_json() for p in problems]}
        )
        return
    terminal.show_problems(problems)
    terminal.say(
        textwrap.fill(f"{study.title}: {study.method} Ranges are 95% intervals.", 96) + "\n"
    )
    for number, (text, place) in enumerate(study.findings, 1):
        terminal.say(textwrap.fill(f"{number}. {text}", 96, subsequent_indent="   "))
        if place.file:
            terminal.say(f"   --> {place}")
    terminal.say(f"\nWrote {shown(path)}")


def _rates(text: str) -> tuple[float, ...]:
    try:
        rates = tuple(
            float(rate.strip()[:-1]) / 100 if "%" in rate else float(rate)
            for rate in text.split(",")
        )
    except ValueError:
        rates = ()
    if len(rates) != len(_USUAL.rates) or not all(0 <= rate <= 1 for rate in rates):
        raise UsageError(
            "--rates takes five numbers from 0 to 1", hint="write --rates 0.8,0.6,0.6,0.55,0.45"
        )
    return rates
