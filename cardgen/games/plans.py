"""The Decks sheet: which sheet, layouts and size each deck has."""

import re
from dataclasses import dataclass, replace

from cardgen.games.fields import Fields
from cardgen.games.model import POKER, Size
from cardgen.names import key, listed, quoted
from cardgen.sheets.cells import Cell
from cardgen.sheets.table import Row

SIZES: dict[str, Size] = {
    "poker": POKER,
    "bridge": (57.0, 89.0),
    "mini": (41.0, 63.0),
    "mini euro": (44.0, 68.0),
    "tarot": (70.0, 120.0),
    "square": (63.0, 63.0),
}
COLUMNS = ("Deck",), ("Sheet", "Front", "Back", "Size", "Quantity Column")
_SIDE = r"([0-9]{1,6}(?:[.,][0-9]+)?)\s*(?:mm)?"
_MILLIMETRES = re.compile(rf"{_SIDE}\s*(?:x|×|\*|by)\s*{_SIDE}")
_TURN = re.compile(r"[\s,(]*\b(sideways|landscape|upright|portrait)\b\)?")
_SMALLEST, _LARGEST = 10, 2000


@dataclass(frozen=True)
class Plan:
    name: str
    sheet: str = ""
    front: str = "plain/front.xml"
    back: str | None = "plain/back.xml"
    size: Size = POKER
    quantity: str = ""
    row: Row | None = None
    """The row of the Decks sheet that made or changed this plan."""


def read_plan(row: Row, built_in: Plan | None, fields: Fields) -> Plan:
    name = fields.text(row["Deck"], "the deck's name")
    sheet, front, back, quantity = (
        fields.text(row[column], column, required=False)
        for column in ("Sheet", "Front", "Back", "Quantity Column")
    )
    plan = built_in or Plan(name, name, back=None if front else Plan.back)
    return replace(
        plan,
        sheet=sheet or plan.sheet,
        front=front or plan.front,
        back=None if key(back) == "none" else back or plan.back,
        size=_size(row["Size"], plan.size, fields),
        quantity=quantity,
        row=row,
    )


def _size(cell: Cell, default: Size, fields: Fields) -> Size:
    text = fields.text(cell, "Size", required=False).lower()
    turn, words = _TURN.search(text), _TURN.sub("", text).strip(" ,")
    size = {key(name): size for name, size in SIZES.items()}.get(key(words)) if words else default
    if typed := _MILLIMETRES.fullmatch(words):
        size = float(typed[1].replace(",", ".")), float(typed[2].replace(",", "."))
    if size is None or min(size) < _SMALLEST or max(size) > _LARGEST:
        fields.error(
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
