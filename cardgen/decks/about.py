"""What a game's site says of it: a sentence, the players and the time, from the Game sheet."""

import datetime as dt
import re
from collections.abc import Mapping
from typing import NamedTuple

from cardgen.decks.validator import CellValidator
from cardgen.play.game import AnyGame
from cardgen.problems import warning
from cardgen.sheets.cells import Cell

_ABOUT = ("about",)
_PLAYERS = ("players", "playercount", "numberofplayers")
_TIME = ("time", "playtime", "playingtime", "minutes", "duration")
SETTINGS = (*_ABOUT, *_PLAYERS, *_TIME)
_RANGE = re.compile(r"([0-9]{1,3})(?:\s*(?:-|–|to|or)\s*([0-9]{1,3}))?")


class About(NamedTuple):
    words: str = ""
    players: str = ""
    """Such as "2 to 4 players"."""
    time: str = ""
    counts: range | None = None
    """The numbers of players, if they are a plain range."""


def about_the_game(
    cells: Mapping[str, tuple[Cell, Cell]], rules: AnyGame | None, validator: CellValidator
) -> About:
    def typed(names: tuple[str, ...]) -> str:
        label, cell = next((cells[name] for name in names if name in cells), (None, None))
        if not (label and cell) or cell.fault:
            return ""
        if isinstance(cell.value, dt.date):
            message = f"the spreadsheet has turned {label.text} into a date, so no site gives it"
            validator.problems.append(warning(message, cell.place, 'type it as in "2 to 4"'))
            return ""
        return " ".join(cell.text.split())

    usual = rules.players if rules else None
    seats = rules.fewer_players.seats_are if rules and rules.fewer_players else "players"
    players = typed(_PLAYERS) or (f"{usual[0]} to {usual[-1]}" if usual else "")
    found = _RANGE.fullmatch(players.removesuffix(seats).strip())
    counts = range(int(found[1]), int(found[2] or found[1]) + 1) if found else None
    counts = counts if counts and counts.start else None
    time = typed(_TIME) or (rules.time if rules else "")
    return About(typed(_ABOUT), _with_unit(players, seats), _with_unit(time, "minutes"), counts)


def _with_unit(text: str, unit: str) -> str:
    if text == "1":
        return f"1 {unit.removesuffix('s')}"
    return f"{text} {unit}" if _RANGE.fullmatch(text.removesuffix("+")) else text
