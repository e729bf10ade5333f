import textwrap
from functools import partial
from pathlib import Path

import click

from cardgen.cli import options, terminal
from cardgen.cli.game_options import given_options, with_game_options
from cardgen.files import display_path
from cardgen.names import short_list

_MOST_GAMES = 10_000_000


@click.command(cls=with_game_options(lambda game: game.bots.options if game.bots else ()))
@click.argument(
    "workbook", required=False, type=options.PATH, help="Default: the first that bots can play."
)
@options.count("--games", 1, _MOST_GAMES, help="Default: as many as take some seconds.")
@options.count("--players", 1, None, help="Players or teams. Default: as usual.")
@click.option(
    "--seed",
    default=1,
    show_default=True,
    metavar="N",
    help="The same seed gives the same numbers.",
)
@click.option(
    "--against",
    type=options.PATH,
    metavar="OTHER.xlsx",
    help="Another version, played on the same seeds.",
)
@options.count(
    "--side-games",
    0,
    _MOST_GAMES,
    help="Games at each other table size and skill. Default: 4% as many.",
)
@options.count("--jobs", 1, None, help="Cores to use. Default: all.")
@options.out
@options.as_json
def simulate(
    workbook: Path | None,
    games: int | None,
    players: int | None,
    seed: int,
    against: Path | None,
    side_games: int | None,
    jobs: int | None,
    out: Path | None,
    as_json: bool,
) -> None:
    """Report on a workbook's decks and odds, and have bots play it."""
    from cardgen.balance.bots import SimulationOptions
    from cardgen.balance.runner import Runner
    from cardgen.project.balance import study
    from cardgen.project.folder import Folder

    with terminal.reporting(as_json):
        wanted = SimulationOptions(games or 0, players, side_games, given_options())
        runner = Runner(seed, jobs, partial(terminal.progress, least=2))
        found, problems = study(Folder(Path.cwd()), workbook, wanted, runner, against, out)
        if not found:
            terminal.stop(problems, as_json)
    report, path, answers, has_bots = found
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
    for column in () if has_bots else report.json["columns"]:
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
