"""cardgen.toml: the printer's settings, which flags override."""

import tomllib
from collections.abc import Mapping
from dataclasses import fields, replace
from enum import StrEnum
from pathlib import Path
from typing import Any

from cardgen.files import shown
from cardgen.names import key, listed, suggestion
from cardgen.press.printer import RANGES, Printer
from cardgen.problems import Place, ProblemError
from cardgen.sheets.cells import text_cell

FILE = "cardgen.toml"
VERSION = 1
_NAMES = {key(field.name): field.name for field in fields(Printer)}


def is_printer_file(path: Path) -> bool:
    # Notepad adds .txt, and Windows then hides it.
    return path.name.lower().removesuffix(".txt") == FILE


def read_printer(root: Path, flags: Mapping[str, Any]) -> Printer:
    spellings = filter(is_printer_file, sorted(root.iterdir()))
    path = root / FILE if (root / FILE).exists() else next(spellings, root / FILE)
    try:
        text = path.read_text("utf-8-sig") if path.exists() else ""
        entries = tomllib.loads(text)
    except (OSError, ValueError) as error:
        hint = 'save it as UTF-8, with lines such as paper = "a4" and margin = 6.4'
        raise ProblemError(f"{FILE} can't be read: {error}", Place(shown(path)), hint) from error
    if isinstance(entries.get("printer"), dict):
        entries |= entries.pop("printer")
    settings = {}
    for name, value in entries.items():
        lines = (
            n for n, line in enumerate(text.splitlines(), 1) if key(line.split("=")[0]) == key(name)
        )
        place = Place(shown(path), line=next(lines, 0))
        if key(name) == "version":
            if value != VERSION:
                raise ProblemError(
                    f"this cardgen reads version {VERSION} of {FILE}",
                    place,
                    "install a newer cardgen",
                )
        elif setting := _NAMES.get(key(name)):
            settings[setting] = _value(setting, value, place)
        else:
            raise ProblemError(
                f'there is no setting "{name}"', place, suggestion(name, _NAMES.values())
            )
    return replace(Printer(**settings), **{n: v for n, v in flags.items() if v is not None})


def _value(setting: str, value: object, place: Place) -> Any:
    default = getattr(Printer, setting)
    if isinstance(default, StrEnum):
        choices = {key(choice): choice for choice in type(default)}
        if key(str(value)) in choices:
            return choices[key(str(value))]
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
