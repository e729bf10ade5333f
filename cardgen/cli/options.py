"""Arguments that several commands share."""

import math
from pathlib import Path
from typing import Annotated, Any

import typer

from cardgen.press.printer import RANGES, Sides


def _finite(value: float | None) -> float | None:
    if value is not None and math.isnan(value):
        raise typer.BadParameter("give a number")
    return value


def millimetres(setting: str, help: str) -> Any:
    least, most = RANGES[setting]
    return typer.Option(min=least, max=most, metavar="MM", help=help, callback=_finite)


Language = Annotated[
    str | None, typer.Option(metavar="CODE", help='With de, print "Name (de)" in place of "Name".')
]
Markup = Annotated[
    bool | None,
    typer.Option("--markup/--no-markup", help="Obey **bold**, <i>, {icon} and the like in cells."),
]
Draft = Annotated[
    bool, typer.Option("--draft", help="Print placeholders for art that is not there yet.")
]
Workbooks = Annotated[
    list[Path] | None,
    typer.Argument(metavar="[WORKBOOK]...", help="Spreadsheets. Default: all in spreadsheets/."),
]
Decks = Annotated[
    list[str] | None, typer.Option("--deck", metavar="NAME", help="Only this deck. Repeatable.")
]
Columns = Annotated[
    list[str] | None,
    typer.Option(
        "--column",
        metavar="ROLE=HEADING",
        help="Say what a column is: name, copies, art, face, icon, back, color, layout, skip or "
        "show. Repeatable.",
    ),
]
Json = Annotated[bool, typer.Option("--json", help="Write one JSON object, and nothing else.")]
CardFiles = Annotated[
    list[Path] | None,
    typer.Option(
        "--cards", metavar="FILE.pdf", help="A cardgen PDF of the cards in play. Repeatable."
    ),
]
EditionName = Annotated[
    str | None, typer.Option("--as", metavar="NAME", help="Name this edition, such as v0.3.")
]
EditionNote = Annotated[
    str | None, typer.Option(metavar="TEXT", help="Your own lines on this edition, for players.")
]
Out = Annotated[Path | None, typer.Option(metavar="FOLDER", help="Write here, not in output/.")]
Port = Annotated[
    int | None, typer.Option(min=0, max=65535, metavar="N", help="The port to listen on.")
]
Browser = Annotated[bool, typer.Option("--open/--no-open", help="Open it in the browser.")]
PaperOption = Annotated[
    str | None,
    typer.Option(
        metavar="NAME", help="letter (the default), a4, a3, a5, legal, tabloid, or such as 330x480."
    ),
]
Players = Annotated[
    int | None,
    typer.Option(min=1, max=999, metavar="N", help="Only the cards that so many players need."),
]
SidesOption = Annotated[
    Sides | None,
    typer.Option(case_sensitive=False, help="How backs are printed. Default: long-edge."),
]
Margin = Annotated[
    float | None, millimetres("margin", "What the printer can't reach. Default: 6.4.")
]
PhoneHost = Annotated[
    str | None,
    typer.Option(metavar="ADDRESS", help="Phones join the referee at this address only."),
]
