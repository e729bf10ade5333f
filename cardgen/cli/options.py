"""Arguments that several commands share. Each has the name of its keyword in `Project`."""

import math
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import Any, TypeVar

import click

from cardgen.press.printer import RANGES, Sides

Command = TypeVar("Command", bound=Callable[..., Any])
PATH = click.Path(path_type=Path, readable=False)
"""What is wrong with a file is said by whatever reads it, with a hint."""


def one_of(choices: Iterable[str]) -> "click.Choice[str]":
    return click.Choice(list(map(str, choices)), case_sensitive=False)


def _a_number(_context: click.Context, _option: click.Parameter, value: float | None) -> object:
    if value is not None and math.isnan(value):
        raise click.BadParameter("give a number")
    return value


def millimetres(setting: str, help: str) -> Callable[[Command], Command]:
    flag, allowed = f"--{setting.replace('_', '-')}", click.FloatRange(*RANGES[setting])
    return click.option(flag, type=allowed, metavar="MM", help=help, callback=_a_number)


def count(flag: str, least: int, most: int | None, **more: Any) -> Callable[[Command], Command]:
    return click.option(flag, type=click.IntRange(least, most), metavar="N", **more)


workbooks = click.argument(
    "workbooks",
    nargs=-1,
    type=PATH,
    metavar="[WORKBOOK]...",
    help="Spreadsheets. Default: all in spreadsheets/.",
)
deck = click.option("--deck", multiple=True, metavar="NAME", help="Only this deck. Repeatable.")
column = click.option(
    "--column",
    multiple=True,
    metavar="ROLE=HEADING",
    help="Say what a column is: name, copies, art, face, icon, back, color, layout, skip or show. "
    "Repeatable.",
)
_language = click.option(
    "--language", metavar="CODE", help='With de, print "Name (de)" in place of "Name".'
)
_markup = click.option(
    "--markup/--no-markup", default=None, help="Obey **bold**, <i>, {icon} and the like in cells."
)
_draft = click.option(
    "--draft", is_flag=True, help="Print placeholders for art that is not there yet."
)


def reading(command: Command) -> Command:
    """Adds the options that say how a workbook is read."""
    return column(_language(_markup(_draft(command))))


as_json = click.option(
    "--json", "as_json", is_flag=True, help="Write one JSON object, and nothing else."
)
card_files = click.option(
    "--cards",
    multiple=True,
    type=PATH,
    metavar="FILE.pdf",
    help="A cardgen PDF of the cards in play. Repeatable.",
)
edition_name = click.option("--as", "as_", metavar="NAME", help="Name this edition, such as v0.3.")
edition_note = click.option(
    "--note", metavar="TEXT", help="Your own lines on this edition, for players."
)
out = click.option("--out", type=PATH, metavar="FOLDER", help="Write here, not in output/.")
port = count("--port", 0, 65535, help="The port to listen on.")
browser = click.option(
    "--open/--no-open", "browser", default=True, show_default=True, help="Open it in the browser."
)
paper = click.option(
    "--paper",
    metavar="NAME",
    help="letter (the default), a4, a3, a5, legal, tabloid, or such as 330x480.",
)
sides = click.option(
    "--sides", type=one_of(Sides), help="How backs are printed. Default: long-edge."
)
margin = millimetres("margin", "What the printer can't reach. Default: 6.4.")
phone_host = click.option(
    "--host", metavar="ADDRESS", help="Phones join the referee at this address only."
)
