"""Showing what cardgen took each plain sheet to mean."""

import textwrap
from collections.abc import Iterable, Mapping, Sequence
from itertools import groupby
from typing import TYPE_CHECKING

from cardgen.cli import terminal
from cardgen.decks.roles import Role
from cardgen.names import by_reason, counted, listed, short_list

if TYPE_CHECKING:
    from cardgen.decks.model import Deck, SheetReading
    from cardgen.printing.proofs import GameProof

_WIDTH = 96
_RARER_ROLES = (Role.FACE, Role.ICON, Role.LAYOUT)


def as_json(games: Sequence["GameProof"]) -> dict[str, object]:
    roles = (Role.NAME, Role.COPIES, Role.ART, Role.BACK, Role.COLOR, *_RARER_ROLES)
    return {
        "readings": [
            {
                "workbook": game.path.stem,
                "deck": reading.deck,
                **{str(role): reading.roles.heading(role) for role in roles},
                "printed": reading.printed,
                "left_off": list(reading.left_off),
                "skipped_rows": list(reading.skipped_rows),
                "notes": reading.notes,
            }
            for game in games
            for deck in game.decks
            if (reading := deck.reading)
        ],
        "skipped_sheets": [
            {"workbook": game.path.stem, "sheet": sheet, "reason": reason}
            for game in games
            for sheet, reason in game.game.skipped_sheets.items()
        ],
    }


def show(games: Sequence["GameProof"]) -> None:
    for game in games:
        path = game.path
        for deck in game.decks:
            if reading := deck.reading:
                title = path.name if reading.deck == path.stem else f"{path.name}, {reading.deck}"
                terminal.say(f"{title}: {_size(deck.deck)}")
                for line in _lines(reading):
                    _say(line, "  ")
        if skipped := game.game.skipped_sheets:
            _say(f"{path.name}, skipped sheets: {by_reason(skipped)}", "")
            _say('To print one, add --deck "Its name"; it needs a header row and a card.', "  ")
    if any(deck.reading for game in games for deck in game.decks):
        terminal.say(
            "To read a column otherwise, add --column ROLE=HEADING. The roles are in --help.\n"
        )


def _size(deck: "Deck") -> str:
    spaces = deck.cards[0].spaces if deck.cards else ()
    thing = "card" if deck.thing == "piece" else deck.thing
    return counted(len(deck.cards), thing) + f" of {counted(len(spaces), 'space')}" * bool(spaces)


def _say(line: str, indent: str) -> None:
    terminal.say(textwrap.fill(line, _WIDTH, initial_indent=indent, subsequent_indent="    "))


def _lines(reading: "SheetReading") -> Iterable[str]:
    roles = {
        str(role): short_list(reading.roles.headings(role))
        for role in (Role.NAME, Role.COPIES, Role.ART, Role.BACK)
    }
    if color := reading.roles.heading(Role.COLOR):
        roles["colour"] = color
    roles |= {str(role): name for role in _RARER_ROLES for name in reading.roles.headings(role)}
    yield "; ".join(f"{role}: {heading or 'none'}" for role, heading in roles.items())
    if reading.printed:
        yield f"prints: {listed(reading.printed)}"
    if reading.left_off:
        yield f"left off: {by_reason(reading.left_off)}"
    if reading.skipped_rows:
        yield f"skipped rows: {by_reason(_as_ranges(reading.skipped_rows))}"
    yield from reading.notes


def _as_ranges(rows: Mapping[int, str]) -> dict[str, str]:
    ranges = {}
    for (_, reason), run in groupby(enumerate(rows), lambda at: (at[1] - at[0], rows[at[1]])):
        first, *rest = (row for _, row in run)
        ranges[f"{first}-{rest[-1]}" if rest else str(first)] = reason
    return ranges
