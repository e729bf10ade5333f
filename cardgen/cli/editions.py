from pathlib import Path

from cardgen.cli import options, terminal


def editions(as_json: options.Json = False) -> None:
    """List what this project has built, and when."""
    from cardgen.project.folder import Folder
    from cardgen.project.workbooks import Workbooks
    from cardgen.record.records import local_time

    with terminal.reporting(as_json):
        built = Workbooks(Folder(Path.cwd())).editions()
    if as_json:
        terminal.show_json({"editions": [edition._asdict() for edition in built]})
    elif not built:
        terminal.say("Nothing has been built here yet. Run `cardgen build`.")
    else:
        rows = [
            (
                f"{each.edition} (exported)" if each.is_export else each.edition,
                each.workbook,
                each.deck,
                local_time(each.first_built),
                local_time(each.last_built),
                each.cards,
            )
            for each in built
        ]
        terminal.show_table(
            [("Edition", "Workbook", "Deck", "First built", "Last built", "Cards"), *rows], left=5
        )
