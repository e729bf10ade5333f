from pathlib import Path

import click

from cardgen.cli import terminal
from cardgen.files import display_path


@click.command()
def pull() -> None:
    """Download the project's linked sheets again."""
    from cardgen.project.linked_sheets import pull_all

    with terminal.reporting():
        pulled, problems = pull_all(Path.cwd())
    for path in pulled:
        terminal.say(f"Downloaded {display_path(path)}")
    terminal.show_problems(problems)
    terminal.finish(problems)
