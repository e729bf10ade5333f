"""Changing a deck's settings from the page."""

from collections.abc import Mapping
from typing import Any

from cardgen.app.project_files import Change, ProjectFiles, contents
from cardgen.decks.model import Deck
from cardgen.decks.specs import ROLE_SETTINGS
from cardgen.press.printer import Printer
from cardgen.problems import ProblemError
from cardgen.project.settings_file import read_printer
from cardgen.project.settings_writer import settings_text, with_deck_settings, with_printer_settings

_SWITCHES, _LISTS = ("print", "markup"), ("skip", "show")


def corrected_settings(deck: Deck | None, asked: Mapping[str, Any]) -> dict[str, object]:
    """For a correction to how a sheet was read."""
    if switches := {name.title(): bool(asked[name]) for name in _SWITCHES if name in asked}:
        return {**switches}
    column, role = str(asked["column"]), asked["role"]
    if role not in _LISTS:
        return {ROLE_SETTINGS[role]: column}
    settings: dict[str, object] = {}
    for each in _LISTS:
        cell = deck.settings.get(ROLE_SETTINGS[each]) if deck else None
        names = [name.strip() for name in cell.text.split(",")] if cell else []
        kept = [name for name in names if name != column] + [column] * (each == role)
        settings |= {ROLE_SETTINGS[each]: kept or None} if kept != names else {}
    return settings


def deck_settings_change(
    files: ProjectFiles, name: str, deck: Deck | None, settings: Mapping[str, object]
) -> Change:
    """The Decks sheet wins over cardgen.toml, and cardgen never writes to a workbook."""
    for setting in settings:
        if deck and (cell := deck.settings.get(setting)) and not cell.place.line:
            message = f"{setting} is set on the Decks sheet"
            raise ProblemError(message, cell.place, "change it there, or clear that cell")
    before = contents(files.settings)
    return Change(
        before, with_deck_settings(settings_text(files.settings.parent), name, settings).encode()
    )


def remember_printer(files: ProjectFiles, chosen: Printer) -> None:
    """Its paper and sides, which are the same next time."""
    root, before = files.settings.parent, contents(files.settings)
    usual = read_printer(root, {})
    if (usual.paper, usual.sides) != (chosen.paper, chosen.sides):
        settings = {"paper": chosen.paper.name.lower(), "sides": str(chosen.sides)}
        text = with_printer_settings(settings_text(root), settings)
        files.write({files.settings: Change(before, text.encode())})
