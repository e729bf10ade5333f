"""Checking what a caller asks for, and turning it into typed options."""

import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from enum import StrEnum
from os import PathLike
from pathlib import Path
from typing import Any, TypedDict, TypeVar

from cardgen.decks.context import ReadingOptions
from cardgen.decks.languages import language_code
from cardgen.decks.roles import Role
from cardgen.decks.settings import ROLE_SETTINGS, StatedRole
from cardgen.names import listed, matching, quoted, suggestion
from cardgen.press.presets import Preset
from cardgen.press.printer import PAPER_CHOICES, Printer, paper_called
from cardgen.printing.options import SHOP_BLEED, Format
from cardgen.printing.print_options import PrintOptions, options_in
from cardgen.problems import NOWHERE, ProblemError, UsageError
from cardgen.project.settings_file import printer_value

Names = str | PathLike[str] | Iterable[str | PathLike[str]] | None
"""One name, or several."""
Columns = str | Iterable[str] | Mapping[str, str] | None
"""Such as "copies=Amount", several of those, or {"copies": "Amount"}."""
_Choice = TypeVar("_Choice", bound=StrEnum)
_MOST_PLAYERS = 999
_ADDRESS = re.compile(
    r"((?P<scheme>https?)://)?"
    r"(?P<host>((?P<here>localhost|127\.0\.0\.1)|[\w-]+(\.[\w-]+)+)(:\d+)?)(?P<path>/[^\s?#]*)?",
    re.I,
)


class ReadingKeywords(TypedDict, total=False):
    """The keywords that `check`, `build` and `publish` all take."""

    column: Columns
    language: str | None
    markup: bool | None
    draft: bool


def names(given: Names) -> list[str]:
    if isinstance(given, str | PathLike):
        return [str(given)]
    return [str(each) for each in given or ()]


def reading(
    column: Columns = None,
    language: str | None = None,
    markup: bool | None = None,
    draft: bool = False,
    address: str | None = None,
) -> ReadingOptions:
    code = language_code(language) if language else ""
    if language and not code:
        raise UsageError(
            f'"{language}" is not a language\'s code', hint="use one such as de or pt-BR"
        )
    return ReadingOptions(roles(column), code, markup, draft, _site_address(address))


def column_flags(columns: Columns) -> list[str]:
    if isinstance(columns, Mapping):
        return [f"{role}={heading}" for role, heading in columns.items()]
    return names(columns)


def print_options(
    column: Columns,
    language: str | None,
    markup: bool | None,
    draft: bool,
    address: str | None,
    players: int | None = None,
    **printer: object,
) -> PrintOptions:
    """Returns those that are given, checked and each in its usual spelling."""
    checked, flags = reading(column, language, markup, draft, address), printer_flags(**printer)
    return options_in(
        {
            **flags,
            "paper": flags["paper"].name if "paper" in flags else None,
            "sides": str(flags["sides"]) if "sides" in flags else None,
            "column": column_flags(column) or None,
            "language": checked.language or None,
            "markup": markup if markup is None else bool(markup),
            "draft": bool(draft) or None,
            "address": checked.address if address else None,
            "players": player_count(players),
        }
    )


def roles(columns: Columns) -> list[StatedRole]:
    stated = []
    for text in column_flags(columns):
        role, equals, heading = (part.strip() for part in text.partition("="))
        role = role.lower().replace("colour", "color")
        if not equals or not heading:
            hint = 'write --column name="Card title"'
            raise UsageError(f"--column {text} names no heading", hint=hint)
        if role not in ROLE_SETTINGS:
            raise UsageError(f'a column has no role "{role}"', hint=suggestion(role, ROLE_SETTINGS))
        stated.append(StatedRole(Role(role), (heading,)))
    return stated


def _site_address(typed: str | None) -> str:
    if not typed or typed.strip().lower() == "none":
        return ""
    parts = _ADDRESS.fullmatch(typed.strip())
    if not parts or ((parts["scheme"] or "").lower() == "http" and not parts["here"]):
        message = f"{quoted(typed)} is not an HTTPS address, which a phone's camera needs"
        raise UsageError(message, hint="type it like https://NAME.github.io/my-game/")
    folder = re.sub(r"[^/]*\.html?$", "", parts["path"] or "").rstrip("/")
    return f"{(parts['scheme'] or 'https').lower()}://{parts['host'].lower()}{folder}/"


def require_one_game(address: str | None, workbooks: Sequence[Path]) -> None:
    if address and len(workbooks) > 1:
        choices = listed((path.stem for path in workbooks), "or")
        raise UsageError("an address is for one game", hint=f"name it: {choices}")


def format_and_preset(format: str, preset: str | None) -> tuple[Format, Preset | None]:
    chosen = _choice(Format, format, "format")
    if preset and chosen not in (Format.PNG, Format.PAGES):
        raise UsageError("--preset is for a card printer", hint="add --format png, or pages")
    return chosen, _choice(Preset, preset, "preset") if preset else None


def _choice(kind: type[_Choice], typed: str, what: str) -> _Choice:
    for choice in matching(typed, kind):
        return choice
    raise UsageError(f"there is no {what} {quoted(typed)}", hint=suggestion(typed, kind))


def player_count(players: int | None) -> int | None:
    if players is not None and (type(players) is not int or not 1 <= players <= _MOST_PLAYERS):
        raise UsageError(f"players can't be {players!r}", hint=f"give 1 to {_MOST_PLAYERS}")
    return players


def printer_flags(**given: object) -> dict[str, Any]:
    """Returns the printer's settings that are given, checked as those in cardgen.toml are."""
    paper = given.get("paper")
    if paper is not None and paper_called(str(paper)) is None:
        raise UsageError(f"there is no paper {quoted(str(paper))}", hint=f"use {PAPER_CHOICES}")
    try:
        return {
            n: printer_value(n, value, NOWHERE) for n, value in given.items() if value is not None
        }
    except ProblemError as error:
        raise UsageError(str(error), hint=error.problem.hint) from None


def printer_for(usual: Printer, flags: Mapping[str, Any], format: Format = Format.PDF) -> Printer:
    """A print shop needs a bleed, so its pages have one unless the caller says otherwise."""
    if format is Format.PAGES and not usual.bleed:
        usual = replace(usual, bleed=SHOP_BLEED)
    return replace(usual, **flags)
