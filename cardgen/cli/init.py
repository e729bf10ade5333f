from collections.abc import Sequence
from pathlib import Path

import click

from cardgen import designs
from cardgen.cli import options, terminal
from cardgen.files import display_path
from cardgen.names import listed
from cardgen.problems import UsageError


@click.command()
@click.argument("folder", type=options.PATH, help="Where the project goes.")
@click.option("--from", "sheet", metavar="SHEET", help="Your own spreadsheet, or a link to one.")
@click.option("--design", metavar="NAME", help=f"{listed(designs.DESIGNS, 'or')}. Default: plain.")
@click.option("--palette", metavar="NAME", help="One of the design's palettes. Default: its first.")
@click.option("--icons", is_flag=True, help="Suggest an icon for each card that has no art.")
@click.option("--game", metavar="NAME", help="The bundled game to copy, such as lantern-bridge.")
@options.deck
@options.column
def init(
    folder: Path,
    sheet: str | None,
    design: str | None,
    palette: str | None,
    icons: bool,
    game: str | None,
    deck: Sequence[str],
    column: Sequence[str],
) -> None:
    """Start a project of your own. It overwrites nothing."""
    from cardgen.designs.palettes import palette_called
    from cardgen.project import linked_sheets, scaffold
    from cardgen.project.options import roles

    with terminal.reporting():
        if (sheet and game) or ((deck or column or design or palette or icons) and not sheet):
            raise UsageError(
                "these options don't go together",
                hint="use --game alone. The other options go with --from",
            )
        design = designs.design_called(design)
        look = scaffold.Look(design, palette_called(design, palette), icons)
        chosen = deck, roles(column), look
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
