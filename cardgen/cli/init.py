from pathlib import Path
from typing import Annotated

import typer

from cardgen.cli import options, terminal
from cardgen.files import display_path
from cardgen.problems import UsageError


def init(
    folder: Annotated[Path, typer.Argument(metavar="FOLDER", help="Where the project goes.")],
    sheet: Annotated[
        str | None,
        typer.Option("--from", metavar="SHEET", help="Your own spreadsheet, or a link to one."),
    ] = None,
    design: Annotated[
        str | None,
        typer.Option(
            metavar="NAME",
            help="plain (the default), creature, full-art, words, quiz or playing-card.",
        ),
    ] = None,
    game: Annotated[
        str | None,
        typer.Option(metavar="NAME", help="The bundled game to copy. Default: the first."),
    ] = None,
    deck: options.Decks = None,
    column: options.Columns = None,
) -> None:
    """Start a project of your own. It overwrites nothing."""
    from cardgen import designs
    from cardgen.project import linked_sheets, scaffold
    from cardgen.project.options import roles

    with terminal.reporting():
        if (sheet and game) or ((deck or column or design) and not sheet):
            raise UsageError(
                "these options don't go together",
                hint="use --game, or --from with any --deck, --column or --design",
            )
        chosen = deck or (), roles(column), designs.design_called(design)
        if sheet and linked_sheets.is_link(sheet):
            files = linked_sheets.project_files(
                sheet, lambda path: scaffold.from_sheet(path, *chosen)
            )
        else:
            files = (
                scaffold.from_sheet(Path(sheet), *chosen) if sheet else scaffold.bundled_game(game)
            )
        written, kept = scaffold.start(folder, files)
    for path in written:
        terminal.say(f"Wrote {display_path(path)}")
    for path in kept:
        terminal.say(f"Left {display_path(path)} as it was")
    terminal.say(f"\nNext, go into {folder}, run `cardgen preview`, and choose Edit layout.")
