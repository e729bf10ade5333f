from pathlib import Path
from typing import Annotated

import typer

from cardgen.cli import options, terminal
from cardgen.files import display_path
from cardgen.problems import UsageError


def init(
    folder: Annotated[Path, typer.Argument(metavar="FOLDER", help="Where the project goes.")],
    sheet: Annotated[
        Path | None,
        typer.Option("--from", metavar="SHEET", help="Start from your own spreadsheet."),
    ] = None,
    game: Annotated[
        str | None,
        typer.Option(metavar="NAME", help="The bundled game to copy. Default: the first."),
    ] = None,
    deck: options.Decks = None,
    column: options.Columns = None,
) -> None:
    """Start a project of your own. It overwrites nothing."""
    from cardgen.project import scaffold

    with terminal.reporting():
        if (sheet and game) or ((deck or column) and not sheet):
            raise UsageError(
                "these options don't go together",
                hint="use --game, or --from with any --deck or --column",
            )
        files = (
            scaffold.from_sheet(sheet, deck or (), options.roles(column))
            if sheet
            else scaffold.bundled_game(game)
        )
        written, kept = scaffold.start(folder, files)
    for path in written:
        terminal.say(f"Wrote {display_path(path)}")
    for path in kept:
        terminal.say(f"Left {display_path(path)} as it was")
    terminal.say(f"\nNext, go into {folder}, run `cardgen preview`, and edit the files there.")
