"""Arguments that several commands share."""

import math
import re
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from cardgen.names import listed, quoted, suggestion
from cardgen.press.printer import PAPER_CHOICES, RANGES, Paper, Sides, paper_called
from cardgen.problems import UsageError

if TYPE_CHECKING:
    from cardgen.decks.specs import StatedRole
    from cardgen.decks.workbook import DeckOptions


_ADDRESS = re.compile(
    r"((?P<scheme>https?)://)?"
    r"(?P<host>((?P<here>localhost|127\.0\.0\.1)|[\w-]+(\.[\w-]+)+)(:\d+)?)(?P<path>/[^\s?#]*)?",
    re.I,
)


def site_address(typed: str | None) -> str:
    if not typed:
        return ""
    parts = _ADDRESS.fullmatch(typed.strip())
    if not parts or ((parts["scheme"] or "").lower() == "http" and not parts["here"]):
        message = f"{quoted(typed)} is not an HTTPS address, which a phone's camera needs"
        raise UsageError(message, hint="write --address https://NAME.github.io/my-game/")
    folder = re.sub(r"[^/]*\.html?$", "", parts["path"] or "").rstrip("/")
    return f"{(parts['scheme'] or 'https').lower()}://{parts['host'].lower()}{folder}/"


def one_game(address: str | None, workbooks: list[Path]) -> None:
    if address and len(workbooks) > 1:
        names = listed((path.stem for path in workbooks), "or")
        raise UsageError("an address is for one game", hint=f"name it: {names}")


def paper(typed: str | None) -> Paper | None:
    if typed is not None and paper_called(typed) is None:
        raise UsageError(f"there is no paper {quoted(typed)}", hint=f"use {PAPER_CHOICES}")
    return paper_called(typed) if typed else None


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
