"""cardgen.toml: the printer's settings, which flags override, and those of decks."""

import tomllib
from collections.abc import Mapping
from dataclasses import fields, replace
from enum import StrEnum
from pathlib import Path
from typing import Any

from cardgen.decks.specs import ALSO_CALLED, SETTINGS, DeckSettings
from cardgen.files import display_path
from cardgen.names import listed, normalised, suggestion
from cardgen.press.printer import PAPER_CHOICES, RANGES, Printer, paper_called
from cardgen.problems import Place, ProblemError
from cardgen.sheets.cells import Cell, text_cell

FILE = "cardgen.toml"
VERSION = 1
LINKS = "links"
_NAMES = {normalised(field.name): field.name for field in fields(Printer)}
_DECK_SETTINGS = ALSO_CALLED | {normalised(setting): setting for setting in SETTINGS}


def is_settings_file(path: Path) -> bool:
    # Notepad adds .txt, and Windows then hides it.
    return path.name.lower().removesuffix(".txt") == FILE


def settings_path(root: Path) -> Path:
    if (root / FILE).exists():
        return root / FILE
    return next(filter(is_settings_file, sorted(root.iterdir())), root / FILE)


def _load(root: Path) -> tuple[Path, list[str], dict[str, Any]]:
    path = settings_path(root)
    try:
        text = path.read_text("utf-8-sig") if path.exists() else ""
        return path, text.splitlines(), tomllib.loads(text)
    except (OSError, ValueError) as error:
        hint = 'save it as UTF-8, with lines such as paper = "a4" and margin = 6.4'
        raise ProblemError(
            f"{FILE} can't be read: {error}", Place(display_path(path)), hint
        ) from error


def _line_of(name: str, lines: list[str], after: int = 0) -> int:
    found = (
        n for n, line in enumerate(lines, 1) if normalised(line.split("=")[0]) == normalised(name)
    )
    return next((number for number in found if number > after), after)


def read_decks(root: Path) -> list[DeckSettings]:
    """Each [decks."NAME"], as the cells that its row of a Decks sheet would have."""
    path, lines, entries = _load(root)
    decks: list[DeckSettings] = []
    for group, tables in ((n, value) for n, value in entries.items() if normalised(n) == "decks"):
        if not isinstance(tables, dict) or not all(isinstance(t, dict) for t in tables.values()):
            place = Place(
                display_path(path), line=_line_of(group, lines) or _line_of(f"[{group}]", lines)
            )
            raise ProblemError(
                "these settings name no deck", place, 'put [decks."My deck"] above them'
            )
        for deck, given in tables.items():
            start = _line_of(f"[{group}.{deck}]", lines) or 1
            settings = {"Deck": Cell(Place(display_path(path), line=start), 1, 1, deck, deck)}
            for name, value in given.items():
                place = Place(display_path(path), line=_line_of(name, lines, start))
                if (setting := _DECK_SETTINGS.get(normalised(name))) is None:
                    names = ["_".join(each.lower().split()) for each in SETTINGS]
                    hint = suggestion(name, names)
                    if normalised(name) in _NAMES:
                        hint = "move the printer's settings above the first [decks] line"
                    raise ProblemError(f'a deck has no setting "{name}"', place, hint)
                if text := ", ".join(map(str, value)) if isinstance(value, list) else str(value):
                    settings[setting] = Cell(place, 1, 1, text, text)
            decks.append(settings)
    return decks


def read_links(root: Path) -> dict[str, tuple[str, list[str]]]:
    """By workbook: its address, and the hashes of its last downloads."""
    path, lines, entries = _load(root)
    try:
        links = entries.get(LINKS, {}).items()
        return {name: (str(each["address"]), [*each.get("sha256", ())]) for name, each in links}
    except (AttributeError, KeyError, TypeError) as error:
        place = Place(display_path(path), line=_line_of("address", lines) or 1)
        hint = 'write [links."cards.xlsx"], and under it address = "https://..."'
        raise ProblemError("this link can't be understood", place, hint) from error


def read_printer(root: Path, flags: Mapping[str, Any]) -> Printer:
    path, lines, entries = _load(root)
    entries = {
        name: value for name, value in entries.items() if normalised(name) not in ("decks", LINKS)
    }
    if isinstance(entries.get("printer"), dict):
        entries |= entries.pop("printer")
    settings = {}
    for name, value in entries.items():
        place = Place(display_path(path), line=_line_of(name, lines))
        if normalised(name) == "version":
            if value not in (VERSION, str(VERSION)):
                raise ProblemError(
                    f"this cardgen reads version {VERSION} of {FILE}",
                    place,
                    "install a newer cardgen",
                )
        elif setting := _NAMES.get(normalised(name)):
            settings[setting] = _value(setting, value, place)
        else:
            raise ProblemError(
                f'there is no setting "{name}"', place, suggestion(name, _NAMES.values())
            )
    return replace(Printer(**settings), **{n: v for n, v in flags.items() if v is not None})


def _value(setting: str, value: object, place: Place) -> Any:
    default = getattr(Printer, setting)
    if setting == "paper":
        if paper := paper_called(str(value)):
            return paper
        wanted = PAPER_CHOICES
    elif isinstance(default, StrEnum):
        choices = {normalised(choice): choice for choice in type(default)}
        if normalised(str(value)) in choices:
            return choices[normalised(str(value))]
        wanted = listed((f'"{choice}"' for choice in choices.values()), "or")
    elif setting in RANGES:
        least, most = RANGES[setting]
        if isinstance(value, str):
            value = text_cell(place, 0, 0, value.removesuffix("mm")).value
        if (
            isinstance(value, int | float)
            and not isinstance(value, bool)
            and least <= value <= most
        ):
            return float(value)
        wanted = f"millimetres from {least} to {most}"
    elif isinstance(value, bool):
        return value
    else:
        wanted = "true or false, without quotes"
    raise ProblemError(f"{setting} can't be {value!r}", place, f"use {wanted}")
