"""Arguments that several commands share."""

import math
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from cardgen.names import suggestion
from cardgen.press.printer import RANGES, Paper, Sides
from cardgen.problems import UsageError

if TYPE_CHECKING:
    from cardgen.decks.specs import StatedRole
    from cardgen.decks.workbook import DeckOptions


def _finite(value: float | None) -> float | None:
    if value is not None and math.isnan(value):
        raise typer.BadParameter("give a number")
    return value


def millimetres(setting: str, help: str) -> Any:
    least, most = RANGES[setting]
    return typer.Option(min=least, max=most, metavar="MM", help=help, callback=_finite)


def roles(columns: list[str] | None) -> list["StatedRole"]:
    from cardgen.decks.specs import ROLE_SETTINGS, StatedRole

    stated = []
    for text in columns or ():
        role, equals, heading = (part.strip() for part in text.partition("="))
        role = role.lower().replace("colour", "color")
        if not equals or not heading:
            raise UsageError(
                f"--column {text} names no heading", hint='write --column name="Card title"'
            )
        if role not in ROLE_SETTINGS:
            raise UsageError(f'a column has no role "{role}"', hint=suggestion(role, ROLE_SETTINGS))
        stated.append(StatedRole(role, heading))
    return stated


def reading(
    columns: list[str] | None, language: str | None, markup: bool | None, is_draft: bool
) -> "DeckOptions":
    from cardgen.decks.languages import language_code
    from cardgen.decks.workbook import DeckOptions

    code = language_code(language) if language else ""
    if language and not code:
        raise UsageError(
            f'"{language}" is not a language\'s code', hint="use one such as de or pt-BR"
        )
    return DeckOptions((), roles(columns), code, markup, is_draft)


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
        help="Say what a column is: name, copies, art, back, color, skip or show. Repeatable.",
    ),
]
Json = Annotated[bool, typer.Option("--json", help="Write one JSON object, and nothing else.")]
CardFiles = Annotated[
    list[Path] | None,
    typer.Option(
        "--cards", metavar="FILE.pdf", help="A cardgen PDF of the cards in play. Repeatable."
    ),
]
Out = Annotated[Path | None, typer.Option(metavar="FOLDER", help="Write here, not in output/.")]
Port = Annotated[
    int | None, typer.Option(min=0, max=65535, metavar="N", help="The port to listen on.")
]
Browser = Annotated[bool, typer.Option("--open/--no-open", help="Open it in the browser.")]
PaperOption = Annotated[Paper | None, typer.Option(case_sensitive=False, help="Default: letter.")]
SidesOption = Annotated[
    Sides | None,
    typer.Option(case_sensitive=False, help="How backs are printed. Default: long-edge."),
]
Margin = Annotated[
    float | None, millimetres("margin", "What the printer can't reach. Default: 6.4.")
]
