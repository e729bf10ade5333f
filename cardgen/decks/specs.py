"""A deck's settings: its sheet, layouts and size, and the roles of its columns."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from cardgen.decks.validator import CellValidator
from cardgen.names import listed, matching, normalised, quoted, spelling
from cardgen.play.game import POKER, Size
from cardgen.problems import NOWHERE, Place, warning
from cardgen.sheets.cells import Cell

SIZES: dict[str, Size] = {
    "poker": POKER,
    "bridge": (57.0, 89.0),
    "mini": (41.0, 63.0),
    "mini euro": (44.0, 68.0),
    "tarot": (70.0, 120.0),
    "square": (63.0, 63.0),
}
ROLE_SETTINGS = {
    "name": "Name Column",
    "copies": "Quantity Column",
    "art": "Art Column",
    "back": "Back Column",
    "color": "Color Column",
    "skip": "Skip Columns",
    "show": "Show Columns",
}
PLAY_COLUMNS = "Play Columns"
SETTINGS = ("Sheet", "Front", "Back", "Size", "Markup", PLAY_COLUMNS, *ROLE_SETTINGS.values())
ALSO_CALLED = {
    "layout": "Front",
    "template": "Front",
    "cardsize": "Size",
    "frontlayout": "Front",
    "backlayout": "Back",
    "quantity": "Quantity Column",
    "qty": "Quantity Column",
    "qtycolumn": "Quantity Column",
    "countcolumn": "Quantity Column",
    "titlecolumn": "Name Column",
    "imagecolumn": "Art Column",
    "copiescolumn": "Quantity Column",
    "colourcolumn": "Color Column",
    "sheetname": "Sheet",
    **{role: setting for role, setting in ROLE_SETTINGS.items() if role != "back"},
}
DeckSettings = Mapping[str, Cell]
"""One deck's name, under "Deck", and the settings that are not blank."""
_SIDE = r"([0-9]{1,6}(?:[.,][0-9]+)?)\s*(?:mm)?"
_MILLIMETRES = re.compile(rf"{_SIDE}\s*(?:x|×|\*|by)\s*{_SIDE}")
_TURN = re.compile(r"[\s,(]*\b(sideways|landscape|upright|portrait)\b\)?")
_SMALLEST, _LARGEST = 10, 2000


class StatedRole(NamedTuple):
    role: str
    heading: str
    place: Place = NOWHERE
    """Nowhere for --column, which is meant only for the decks that have that heading."""


@dataclass(frozen=True)
class DeckSpec:
    name: str
    sheet: str = ""
    front: str = "plain/front.xml"
    back: str | None = "plain/back.xml"
    size: Size = POKER
    roles: tuple[StatedRole, ...] = ()
    settings: DeckSettings = field(default_factory=dict)
    markup: bool | None = None
    is_listed: bool = False
    """Whether the Decks sheet has it."""

    def place_of(self, *settings: str) -> Place | None:
        """Of the first of these that is given."""
        return next((self.settings[name].place for name in settings if name in self.settings), None)


def specs_called(name: str, specs: Mapping[str, DeckSpec]) -> list[DeckSpec]:
    """The deck of this name, or else those that are on the sheet of this name."""
    named = matching(name, specs.values(), lambda spec: spec.name)
    return named or matching(name, (p for p in specs.values() if p.sheet), lambda spec: spec.sheet)


def combined(
    in_sheet: DeckSettings, in_file: DeckSettings, validator: CellValidator
) -> DeckSettings:
    """The Decks sheet wins over cardgen.toml."""
    for name in SETTINGS:
        own, other = in_sheet.get(name), in_file.get(name)
        if own and other and spelling(own.text) != spelling(other.text):
            message = f"{name} is {quoted(other.text)} here, and {quoted(own.text)} in {own.place}"
            validator.problems.append(
                warning(message, other.place, "the sheet wins; delete one of them")
            )
    return {**in_file, **in_sheet}


def read_spec(
    settings: DeckSettings, usual: DeckSpec | None, is_listed: bool, validator: CellValidator
) -> DeckSpec:
    text = {name: validator.text(cell, name) for name, cell in settings.items()}
    name, front, back = text["Deck"], text.get("Front"), text.get("Back", "")
    spec = usual or DeckSpec(name, name)
    if front and spec.back == DeckSpec.back:
        spec = replace(spec, back=None)
    return replace(
        spec,
        sheet=text.get("Sheet") or spec.sheet,
        front=front or spec.front,
        back=None if normalised(back) == "none" else back or spec.back,
        size=_size(settings["Size"], spec.size, validator) if text.get("Size") else spec.size,
        roles=tuple(
            StatedRole(role, text[setting], settings[setting].place)
            for role, setting in ROLE_SETTINGS.items()
            if text.get(setting)
        ),
        markup=validator.yes_or_no(settings["Markup"], "Markup") if "Markup" in text else None,
        settings=settings,
        is_listed=is_listed,
    )


def _size(cell: Cell, default: Size, validator: CellValidator) -> Size:
    text = " ".join(cell.text.lower().split())
    turn, words = _TURN.search(text), _TURN.sub("", text).strip(" ,")
    size = (
        {normalised(name): size for name, size in SIZES.items()}.get(normalised(words))
        if words
        else default
    )
    if typed := _MILLIMETRES.fullmatch(words):
        size = float(typed[1].replace(",", ".")), float(typed[2].replace(",", "."))
    if size is None or min(size) < _SMALLEST or max(size) > _LARGEST:
        validator.error(
            cell,
            f"{quoted(cell.text)} is not a card size",
            f"use {listed(SIZES, 'or')}; or millimetres from {_SMALLEST} to {_LARGEST}, as in "
            '"50 x 75". Add "sideways" to turn it',
        )
        return default
    if turn:
        short, long = sorted(size)
        return (long, short) if turn[1] in ("sideways", "landscape") else (short, long)
    return size
