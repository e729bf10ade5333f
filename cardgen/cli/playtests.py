from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING

import click

from cardgen.cli import options, terminal
from cardgen.files import display_path, write_whole
from cardgen.problems import ProblemError, has_errors

if TYPE_CHECKING:
    from cardgen.decks.model import GameData


@click.command()
@click.argument(
    "files", nargs=-1, type=options.PATH, metavar="[FILE]...", help="What playtesters sent."
)
@click.option(
    "--workbook", type=options.PATH, metavar="FILE", help="The cards, if not in spreadsheets/."
)
@options.count(
    "--games", 0, 10**6, default=250, show_default=True, help="Bots' games, to compare with."
)
@options.out
@options.as_json
def playtests(
    files: Sequence[Path], workbook: Path | None, games: int, out: Path | None, as_json: bool
) -> None:
    """Take in playtesters' files, and report their games and notes."""
    from cardgen.balance.report_html import report_html
    from cardgen.playtests import inbox, report
    from cardgen.project.folder import Folder
    from cardgen.project.playtesting import playtested_editions

    with terminal.reporting(as_json):
        folder, figures = Folder(Path.cwd()), dict[int, dict[str, float | None]]()
        problems = inbox.take_in(folder.data_folder, files)
        usual = dict.fromkeys((*folder.designers_workbooks(), *folder.own_workbooks()))
        paths = folder.workbooks([workbook]) if workbook else list(usual)

        def bots(book: "GameData") -> dict[str, float | None]:
            if id(book) not in figures:
                figures[id(book)] = _win_effects(book, games)
            return figures[id(book)]

        editions = playtested_editions(folder, paths, bots, problems)
        path = (out or folder.output) / "playtests.html"
        if editions:
            write_whole(path, report_html(report.playtest_report(editions)))
    if as_json:
        terminal.show_json(
            {
                "editions": [each.as_json() for each in editions],
                "report": display_path(path) if editions else None,
                "problems": [problem.as_json() for problem in problems],
            }
        )
    else:
        terminal.show_problems(problems)
        for edition in editions:
            terminal.say(report.heading(edition))
            for name, words in report.facts(edition):
                terminal.say(f"  {name}{':' * (name[-1] != '?')} {words}")
            for about, words, where in map(report.note_row, edition.notes):
                terminal.say(
                    f"  {about}: {' '.join(words.split())}" + f"\n    --> {where}" * bool(where)
                )
        nothing = "There are no playtests yet. Players send them from Notes, on your site."
        terminal.say(f"Wrote {display_path(path)}" if editions else nothing)
    terminal.finish(problems)


def _win_effects(book: "GameData", games: int) -> dict[str, float | None]:
    from cardgen.balance.bots import SimulationOptions
    from cardgen.balance.playable import bots_for
    from cardgen.balance.runner import Runner

    if not games or not (bots := bots_for(book)) or has_errors(book.all_problems):
        return {}
    wanted = SimulationOptions(games, side_games=0, tries_edits=False)
    try:
        cards = bots.simulate(book, wanted, Runner(1, None, terminal.progress)).json.get(
            "cards", ()
        )
    except ProblemError as error:
        terminal.note(f"the bots could not play {book.title}: {error}")
        return {}
    return {card["card"]: card["win_effect"] for card in cards if "card" in card}
