from datetime import datetime
from pathlib import Path

from cardgen.cli import options, terminal


def editions(as_json: options.Json = False) -> None:
    """List what this project has built, and when."""
    from cardgen.project.folder import Project

    with terminal.reporting(as_json):
        built = Project(Path.cwd()).records.editions()
    if as_json:
        terminal.show_json({"editions": [edition._asdict() for edition in built]})
    elif not built:
        terminal.say("Nothing has been built here yet. Run `cardgen build`.")
    else:
        rows = [
            (
                each.edition,
                each.workbook,
                each.deck,
                _local(each.first_built),
                _local(each.last_built),
                each.cards,
            )
            for each in built
        ]
        terminal.show_table(
            [("Edition", "Workbook", "Deck", "First built", "Last built", "Cards"), *rows], left=5
        )


def _local(moment: str) -> str:
    return datetime.fromisoformat(moment).astimezone().strftime("%Y-%m-%d %H:%M")
