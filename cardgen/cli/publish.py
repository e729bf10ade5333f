from dataclasses import replace
from pathlib import Path
from typing import Annotated

import typer

from cardgen.cli import options, readings, terminal
from cardgen.files import display_path
from cardgen.problems import merge_problems


def publish(
    workbooks: options.Workbooks = None,
    address: Annotated[
        str | None,
        typer.Option(metavar="URL", help="Where the site will be. The kit then has a code for it."),
    ] = None,
    column: options.Columns = None,
    language: options.Language = None,
    markup: options.Markup = None,
    draft: options.Draft = False,
    out: options.Out = None,
    as_json: options.Json = False,
) -> None:
    """Write a web site with the kit, the rules and a referee for phones."""
    from cardgen.project.folder import Project
    from cardgen.publish import site

    with terminal.reporting(as_json):
        project, reading = Project(Path.cwd()), options.reading(column, language, markup, draft)
        paths = project.workbooks(workbooks or ())
        options.one_game(address, paths)
        reading = replace(reading, address=options.site_address(address))
        report = site.publish(project, paths, out or project.output, reading, terminal.progress)
    problems, folders = merge_problems(report.problems), list(map(display_path, report.sites))
    if as_json:
        shown = [problem.as_json() for problem in problems]
        terminal.show_json(
            {
                "sites": folders,
                **readings.as_json(report.games),
                "problems": shown,
                "notes": report.notes,
            }
        )
    else:
        readings.show(report.games)
        terminal.show_problems(problems)
        for note in report.notes:
            terminal.note(note)
        for folder in folders:
            terminal.say(f"Wrote {folder}")
        if folders:
            where = reading.address or "any HTTPS host, such as GitHub Pages"
            terminal.say(f"Put all that is in that folder at {where}.")
    terminal.finish(problems)
