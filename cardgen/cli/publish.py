import re
from dataclasses import replace
from pathlib import Path
from typing import Annotated

import typer

from cardgen.cli import options, readings, terminal
from cardgen.files import display_path
from cardgen.names import listed, quoted
from cardgen.problems import UsageError, merge_problems

_ADDRESS = re.compile(
    r"((?P<scheme>https?)://)?"
    r"(?P<host>((?P<here>localhost|127\.0\.0\.1)|[\w-]+(\.[\w-]+)+)(:\d+)?)(?P<path>/[^\s?#]*)?",
    re.I,
)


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
        if address and len(paths) > 1:
            names = listed((path.stem for path in paths), "or")
            raise UsageError("an address is for one game", hint=f"name it: {names}")
        reading = replace(reading, address=_whole(address) if address else "")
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


def _whole(typed: str) -> str:
    parts = _ADDRESS.fullmatch(typed.strip())
    if not parts or ((parts["scheme"] or "").lower() == "http" and not parts["here"]):
        message = f"{quoted(typed)} is not an HTTPS address, which a phone's camera needs"
        raise UsageError(message, hint="write --address https://NAME.github.io/my-game/")
    folder = re.sub(r"[^/]*\.html?$", "", parts["path"] or "").rstrip("/")
    return f"{(parts['scheme'] or 'https').lower()}://{parts['host'].lower()}{folder}/"
