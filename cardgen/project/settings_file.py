"""cardgen.toml: the printer's settings, and those of workbooks and decks."""

import tomllib
from dataclasses import dataclass, fields
from enum import StrEnum
from pathlib import Path
from typing import Any, NamedTuple

from cardgen.decks.settings import (
    SKIP_SHEETS,
    TITLE,
    DeckSetting,
    Given,
    GivenDeck,
    Source,
    setting_called,
)
from cardgen.files import display_path, typed_text
from cardgen.names import listed, normalised, suggestion
from cardgen.press.printer import PAPER_CHOICES, RANGES, Printer, paper_called
from cardgen.problems import Place, ProblemError
from cardgen.sheets.cells import Cell, text_cell

FILE = "cardgen.toml"
VERSION = 1
LINKS, DECKS, WORKBOOKS, USE = "links", "decks", "workbooks", "use"
_NAMES = {normalised(field.name): field.name for field in fields(Printer)}
_PRINTERS_FIRST = "move the printer's settings above the first line in square brackets"


class WorkbookTable(NamedTuple):
    """What cardgen.toml says about one workbook."""

    name: str
    place: Place
    decks: list[GivenDeck]
    skip_sheets: Given | None
    title: str


@dataclass(frozen=True)
class ProjectSettings:
    printer: Printer
    decks: list[GivenDeck]
    """Each is for every deck of its name."""
    workbooks: list[WorkbookTable]


def is_settings_file(path: Path) -> bool:
    # Notepad adds .txt, and Windows then hides it.
    return path.name.lower().removesuffix(".txt") == FILE


def settings_path(root: Path) -> Path:
    if (root / FILE).exists():
        return root / FILE
    return next(filter(is_settings_file, sorted(root.iterdir())), root / FILE)


def read_settings(root: Path) -> ProjectSettings:
    file = _SettingsFile(root)
    file.used()
    decks = file.decks(file.entries, "", Source.EVERY_WORKBOOK)
    return ProjectSettings(file.printer(), decks, file.workbooks())


def read_links(root: Path) -> dict[str, tuple[str, list[str]]]:
    """Returns each linked workbook's address, and the hashes of its last downloads."""
    file = _SettingsFile(root)
    try:
        links = file.entries.get(LINKS, {}).items()
        return {name: (str(each["address"]), [*each.get("sha256", ())]) for name, each in links}
    except (AttributeError, KeyError, TypeError) as error:
        hint = 'write [links."cards.xlsx"], and under it address = "https://..."'
        raise ProblemError("this link can't be understood", file.place("address"), hint) from error


def read_used(root: Path) -> list[str]:
    """Returns the names of the workbooks that lie in the project's folder itself."""
    return _SettingsFile(root).used()


class _SettingsFile:
    def __init__(self, root: Path) -> None:
        path = settings_path(root)
        self.name = display_path(path)
        try:
            text = typed_text(path) if path.exists() else ""
            self.entries: dict[str, Any] = tomllib.loads(text)
        except (OSError, ValueError) as error:
            hint = 'save it as UTF-8, with lines such as paper = "a4" and margin = 6.4'
            if "twice" in str(error) or "overwrite" in str(error):
                hint = "keep one such heading, with each setting of both once under it"
            raise ProblemError(f"{FILE} can't be read: {error}", Place(self.name), hint) from error
        self.keys = [
            normalised(line.split("=")[0].partition(" #")[0]) for line in text.splitlines()
        ]

    def place(self, key: str, after: int = 0) -> Place:
        """Returns the first line with this key or heading, or with a heading under it."""
        wanted = normalised(key)
        later = list(enumerate(self.keys[after:], after + 1))
        same = (number for number, each in later if each == wanted)
        under = (n for n, each in later if key[0] == "[" and each.startswith(wanted[:-1]))
        return Place(self.name, line=next(same, None) or next(under, after or 1))

    def tables(self, entries: dict[str, Any], group: str, within: str) -> dict[str, Any]:
        """Returns the tables in a group, such as each deck's under [decks]."""
        found: dict[str, Any] = {}
        for name, tables in entries.items():
            if normalised(name) != group:
                continue
            if not isinstance(tables, dict) or not all(
                isinstance(t, dict) for t in tables.values()
            ):
                thing = group.removesuffix("s")
                place = self.place(f"[{within}{name}]" if isinstance(tables, dict) else name)
                hint = f'put [{within}{group}."My {thing}"] above them'
                raise ProblemError(f"these settings name no {thing}", place, hint)
            found |= tables
        return found

    def used(self) -> list[str]:
        names = self.entries.get(USE, [])
        if not isinstance(names, list) or any(Path(str(each)).name != each for each in names):
            hint = f'name files in this folder, as in {USE} = ["cards.xlsx"]'
            raise ProblemError("this is not a list of workbooks", self.place(USE), hint)
        return names

    def workbooks(self) -> list[WorkbookTable]:
        found = []
        for name, entries in self.tables(self.entries, WORKBOOKS, "").items():
            within, skip_sheets = f'{WORKBOOKS}."{name}".', None
            start = self.place(f"[{within}]")
            for key in (key for key in entries if normalised(key) not in (DECKS, TITLE)):
                place = self.place(key, start.line)
                if normalised(key) != normalised(SKIP_SHEETS):
                    hint = f'put a deck\'s settings under [{within}decks."My deck"]'
                    hint = _PRINTERS_FIRST if normalised(key) in _NAMES else hint
                    raise ProblemError(f'a workbook has no setting "{key}"', place, hint)
                skip_sheets = _given(entries[key], place, Source.ONE_WORKBOOK)
            decks = self.decks(entries, within, Source.ONE_WORKBOOK)
            title = next((str(v) for key, v in entries.items() if normalised(key) == TITLE), "")
            found.append(WorkbookTable(name, start, decks, skip_sheets, title.strip()))
        return found

    def decks(self, entries: dict[str, Any], within: str, source: Source) -> list[GivenDeck]:
        decks = []
        for deck, given in self.tables(entries, DECKS, within).items():
            start, values = self.place(f"[{within}{DECKS}.{deck}]"), {}
            for name, value in given.items():
                place = self.place(name, start.line)
                if (setting := setting_called(name)) is None:
                    hint = suggestion(name, (each.key for each in DeckSetting))
                    hint = _PRINTERS_FIRST if normalised(name) in _NAMES else hint
                    raise ProblemError(f'a deck has no setting "{name}"', place, hint)
                values[setting] = _given(value, place, source)
            decks.append(GivenDeck(deck, start, source, values))
        return decks

    def printer(self) -> Printer:
        groups = (DECKS, WORKBOOKS, LINKS, USE)
        entries = {
            name: each for name, each in self.entries.items() if normalised(name) not in groups
        }
        if isinstance(entries.get("printer"), dict):
            entries |= entries.pop("printer")
        settings = {}
        for name, value in entries.items():
            place = self.place(f"[{name}]" if isinstance(value, dict) else name)
            if normalised(name) == "version":
                if value not in (VERSION, str(VERSION)):
                    message = f"this cardgen reads version {VERSION} of {FILE}"
                    raise ProblemError(message, place, "install a newer cardgen")
            elif setting := _NAMES.get(normalised(name)):
                settings[setting] = printer_value(setting, value, place)
            else:
                choices = groups if isinstance(value, dict) else _NAMES.values()
                raise ProblemError(
                    f'there is no setting "{name}"', place, suggestion(name, choices)
                )
        return Printer(**settings)


def _given(value: object, place: Place, source: Source) -> Given:
    items = tuple(map(str, value)) if isinstance(value, list) else ()
    text = ", ".join(items) if isinstance(value, list) else str(value)
    return Given(Cell(place, 1, 1, text, text), source, items)


def printer_value(setting: str, value: object, place: Place) -> Any:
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
            value = "" if value is None else value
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
