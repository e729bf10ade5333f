from collections.abc import Sequence
from dataclasses import asdict
from pathlib import Path
from typing import Any

import click

from cardgen.cli import options, readings, terminal
from cardgen.files import display_path


@click.command()
@options.workbooks
@click.option("--address", metavar="URL", help="Where the site will be, or none. It is remembered.")
@options.edition_name
@options.edition_note
@options.reading
@options.out
@options.as_json
def publish(workbooks: Sequence[Path], as_json: bool, **keywords: Any) -> None:
    """Write a web site for playtesters: the kit, the cards, the changes, and notes."""
    from cardgen import Project

    with terminal.reporting(as_json):
        result = Project().publish(workbooks, **keywords, progress=terminal.progress)
    problems, folders = result.problems, list(map(display_path, result.sites))
    if as_json:
        shown = [problem.as_json() for problem in problems]
        terminal.show_json(
            {
                "sites": folders,
                "editions": list(map(asdict, result.editions)),
                **readings.as_json(result.games),
                "problems": shown,
                "notes": result.notes,
            }
        )
    else:
        readings.show(result.games)
        terminal.show_problems(problems)
        for words in result.notes:
            terminal.note(words)
        for folder in folders:
            terminal.say(f"Wrote {folder}")
        if folders:
            where = result.games[0].game.address or "any HTTPS host, such as GitHub Pages"
            terminal.say(f"Put all that is in that folder at {where}.")
    terminal.finish(problems)
