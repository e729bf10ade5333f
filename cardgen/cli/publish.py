import re
from dataclasses import replace
from pathlib import Path
from typing import Annotated

import typer

from cardgen.cli import options, terminal
from cardgen.files import display_path
from cardgen.names import listed, quoted
from cardgen.problems import UsageError, merge_problems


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
        terminal.show_json({"sites": folders, "problems": shown, "notes": report.notes})
    else:
        terminal.show_problems(problems)
        for note in report.notes:
            terminal.note(note)
        for folder in folders:
            terminal.say(f"Wrote {folder}")
        if folders:
            where = reading.address or "any HTTPS host, such as GitHub Pages"
            terminal.say(f"Put all that is in that folder at {where}.")
    terminal.finish(problems)


def _whole(address: str) -> str:
    address = address.strip() if "://" in address else f"https://{address.strip()}"
    if not re.fullmatch(
        r"(https://[^\s/?#]+|http://(localhost|127\.0\.0\.1)(:\d+)?)(/[^\s?#]*)?", address
    ):
        message = f"{quoted(address)} is not an HTTPS address, which a phone's camera needs"
        raise UsageError(message, hint="write --address https://NAME.github.io/my-game/")
    return address.removesuffix("index.html").rstrip("/") + "/"
