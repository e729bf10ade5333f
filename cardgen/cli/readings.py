"""Showing what cardgen took each plain sheet to mean."""

import textwrap
from collections.abc import Iterable, Mapping
from itertools import groupby
from pathlib import Path

from cardgen.cli import terminal
from cardgen.decks.model import GameData, SheetReading
from cardgen.names import counted, short_list

_WIDTH = 96


def as_json(games: Mapping[Path, GameData]) -> dict[str, object]:
    return {
        "readings": [
            {
                "workbook": path.stem,
                "deck": reading.deck,
                "name": reading.name,
                "copies": reading.copies,
                "art": reading.art,
                "back": next(iter(reading.back), None),
                "color": reading.color,
                "left_off": list(reading.left_off),
                "skipped_rows": list(reading.skipped_rows),
                "notes": reading.notes,
            }
            for path, game in games.items()
            for deck in game.decks.values()
            if (reading := deck.reading)
        ],
        "skipped_sheets": [
            {"workbook": path.stem, "sheet": sheet, "reason": reason}
            for path, game in games.items()
            for sheet, reason in game.skipped_sheets.items()
        ],
    }


def show(games: Mapping[Path, GameData]) -> None:
    readings = False
    for path, game in games.items():
        for deck in game.decks.values():
            if deck.reading:
                readings = True
                title = path.name if deck.name == path.stem else f"{path.name}, {deck.name}"
                terminal.say(f"{title}: {counted(len(deck.cards), 'card')}")
                for line in _lines(deck.reading):
                    _say(line, "  ")
        if game.skipped_sheets:
            _say(f"{path.name}, skipped sheets: {_by_reason(game.skipped_sheets)}", "")
            _say('To print one, add --deck "Its name"; it needs a header row and a card.', "  ")
    if readings:
        terminal.say(
            "To read a column otherwise, add --column ROLE=HEADING. The roles are in --help.\n"
        )


def _say(line: str, indent: str) -> None:
    terminal.say(textwrap.fill(line, _WIDTH, initial_indent=indent, subsequent_indent="    "))


def _lines(reading: SheetReading) -> Iterable[str]:
    roles = {
        "name": reading.name,
        "copies": reading.copies,
        "art": reading.art,
        "back": short_list(reading.back),
        **({"colour": reading.color} if reading.color else {}),
    }
    yield "; ".join(f"{role}: {heading or 'none'}" for role, heading in roles.items())
    if reading.left_off:
        yield f"left off: {_by_reason(reading.left_off)}"
    if reading.skipped_rows:
        yield f"skipped rows: {_by_reason(_as_ranges(reading.skipped_rows))}"
    yield from reading.notes


def _as_ranges(rows: Mapping[int, str]) -> dict[str, str]:
    ranges = {}
    for (_, reason), run in groupby(enumerate(rows), lambda at: (at[1] - at[0], rows[at[1]])):
        first, *rest = (row for _, row in run)
        ranges[f"{first}-{rest[-1]}" if rest else str(first)] = reason
    return ranges


def _by_reason(reasons: Mapping[str, str]) -> str:
    return "; ".join(
        f"{short_list((item for item in reasons if reasons[item] == reason), 12)} ({reason})"
        for reason in dict.fromkeys(reasons.values())
    )
