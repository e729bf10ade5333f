from typing import Any

import click

from cardgen.cli import options, terminal
from cardgen.files import display_path


@click.command()
@options.paper
@options.sides
@options.margin
@options.out
@options.as_json
def calibrate(as_json: bool, **keywords: Any) -> None:
    """Write a sheet that measures a printer's scale and drift."""
    from cardgen import Project

    with terminal.reporting(as_json):
        path = Project().calibrate(**keywords)
    if as_json:
        terminal.show_json({"files": [{"path": display_path(path)}], "problems": []})
    else:
        terminal.say(
            f"Wrote {display_path(path)}. Print it on both sides, and follow the steps on it."
        )
