"""A deck's settings: its sheet, layouts and size, and the roles of its columns."""

import math
import re
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from cardgen.decks.validator import CellValidator
from cardgen.lengths import millimetres_in
from cardgen.names import listed, matching, normalised, quoted, spelling
from cardgen.play.game import POKER, Cut, OnTable, Size
from cardgen.problems import NOWHERE, Place, warning
from cardgen.sheets.cells import Cell

SIZES: dict[str, Size] = {
    "poker": POKER,
    "bridge": Size(57.0, 89.0),
    "mini": Size(41.0, 63.0),
    "mini euro": Size(44.0, 68.0),
    "tarot": Size(70.0, 120.0),
    "square": Size(63.0, 63.0),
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
SETTINGS = (
    "Sheet",
    "Front",
    "Back",
    "Size",
    "Markup",
    "Face Down",
    "Print",
    PLAY_COLUMNS,
    *ROLE_SETTINGS.values(),
)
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
_SHAPE = re.compile(r"(?P<round>round|circle|circular|disc|ø)|(?P<hex>hex(?:agon(?:al)?)?)|square")
_TURN = re.compile(r"[\s,(]*\b(sideways|landscape|upright|portrait|pointy)\b\)?")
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
    on_table: OnTable | None = None
    is_printed: bool = True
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
    is_down = (
        validator.yes_or_no(settings["Face Down"], "Face Down") if "Face Down" in text else None
    )
    return replace(
        spec,
        on_table=None if is_down is None else OnTable.FACE_DOWN if is_down else OnTable.FACE_UP,
        sheet=text.get("Sheet") or spec.sheet,
        front=front or spec.front,
        back=None if normalised(back) == "none" else back or spec.back,
        size=size_in(settings["Size"], spec.size, validator) if text.get("Size") else spec.size,
        roles=tuple(
            StatedRole(role, text[setting], settings[setting].place)
            for role, setting in ROLE_SETTINGS.items()
            if text.get(setting)
        ),
        markup=validator.yes_or_no(settings["Markup"], "Markup") if "Markup" in text else None,
        is_printed="Print" not in text
        or validator.yes_or_no(settings["Print"], "Print") is not False,
        settings=settings,
        is_listed=is_listed,
    )


def size_in(cell: Cell, default: Size, validator: CellValidator) -> Size:
    text = " ".join(cell.text.lower().split())
    turn, words = _TURN.search(text), _TURN.sub("", text).strip(" ,")
    named = {normalised(name): size for name, size in SIZES.items()}
    size = named.get(normalised(words)) or _typed_size(words) if words else default
    if size is None or min(size[:2]) < _SMALLEST or max(size[:2]) > _LARGEST:
        validator.error(
            cell,
            f"{quoted(cell.text)} is not a card size",
            f"use {listed(SIZES, 'or')}; or millimetres from {_SMALLEST} to {_LARGEST}, as in "
            '"50 x 75", "round 25" or "hex 50"; or inches, with "in", as in '
            '"2.5 x 3.5 in". Add "sideways" to '
            "turn it",
        )
        return default
    if turn:
        short, long = sorted(size[:2])
        is_wide = turn[1] in ("sideways", "landscape")
        return Size(long, short, size.cut) if is_wide else Size(short, long, size.cut)
    return size


def _typed_size(words: str) -> Size | None:
    shape = _SHAPE.search(words)
    lengths = millimetres_in(_SHAPE.sub("", words, 1).strip(" ,:"))
    if len(lengths) != (1 if shape else 2):
        return None
    across = lengths[0]
    if shape and shape["hex"]:
        return Size(round(across * 2 / math.sqrt(3), 4), across, Cut.HEX)
    return Size(across, lengths[-1], Cut.ROUND if shape and shape["round"] else Cut.RECTANGLE)
