"""A deck for Tabletop Simulator: sheets of faces, and the saved object that uses them."""

import json
import math
from collections.abc import Sequence
from itertools import groupby
from pathlib import Path
from typing import Any

from PIL import Image

from cardgen.layout.piece import Piece
from cardgen.layout.shapes import Face
from cardgen.press.png_export import Export
from cardgen.press.presets import DOTS_PER_MM
from cardgen.press.raster import pictures, png_bytes

_MOST_COLUMNS, _MOST_ROWS, _MOST_PIXELS = 10, 7, 4096
_PER_SHEET = _MOST_COLUMNS * _MOST_ROWS - 1  # the last slot is what a hidden card shows
_HIDDEN = "#3a3745"
_Json = dict[str, Any]


def tabletop_files(
    cards: Sequence[tuple[str, Piece]], title: str, folder: Path, saved_as: str
) -> Export:
    objects: list[_Json] = []
    sheets = 0
    for _, run in groupby(cards, lambda card: card[1].outline):
        pile = [(name, _design(piece), piece) for name, piece in run]
        designs = list({design: piece for _, design, piece in pile}.items())
        card_ids: dict[tuple[str, str], int] = {}
        custom: dict[str, _Json] = {}
        for start in range(0, len(designs), _PER_SHEET):
            sheets += 1
            batch = designs[start : start + _PER_SHEET]
            card_ids |= {design: 100 * sheets + slot for slot, (design, _) in enumerate(batch)}
            custom[str(sheets)], files = _sheet([piece for _, piece in batch], sheets, folder)
            yield from files
        contained = [_card(name, card_ids[design], custom) for name, design, _ in pile]
        if len(contained) == 1:
            whole = {**contained[0], "Name": "CardCustom"}
        else:
            ids = [card["CardID"] for card in contained]
            whole = {
                "Name": "DeckCustom",
                "Nickname": title,
                "DeckIDs": ids,
                "CustomDeck": custom,
                "ContainedObjects": contained,
            }
        objects.append({**whole, "Transform": _transform(4.0 * len(objects))})
    yield saved_as, json.dumps({"SaveName": title, "ObjectStates": objects}, indent=1).encode()


def _design(piece: Piece) -> tuple[str, str]:
    return piece.front.digest, piece.back.digest if piece.back else ""


def _transform(x: float = 0.0) -> _Json:
    place = {"posX": x, "posY": 1.0, "posZ": 0.0, "rotX": 0.0, "rotY": 180.0, "rotZ": 0.0}
    return place | dict.fromkeys(("scaleX", "scaleY", "scaleZ"), 1.0)


def _card(name: str, card_id: int, custom: dict[str, _Json]) -> _Json:
    sheet = str(card_id // 100)
    return {
        "Name": "Card",
        "Nickname": name,
        "CardID": card_id,
        "CustomDeck": {sheet: custom[sheet]},
        "Transform": _transform(),
    }


def _sheet(cards: list[Piece], number: int, folder: Path) -> tuple[_Json, list[tuple[str, bytes]]]:
    slots = len(cards) + 1
    columns = min(_MOST_COLUMNS, max(2, math.ceil(math.sqrt(slots * 1.4))))
    rows = max(2, math.ceil(slots / columns))
    backs = [piece.back for piece in cards]
    is_telling = any(back and back.is_particular for back in backs)
    is_unique = is_telling or len({_design(piece)[1] for piece in cards}) > 1
    grid, first = (columns, rows), cards[0].front
    pictured = {
        f"sheet-{number}-fronts.png": _pasted([piece.front for piece in cards], grid, first),
        f"sheet-{number}-backs.png": _pasted(backs, grid, first)
        if is_unique
        else _pasted(backs[:1], (1, 1), first),
    }
    front, back = (str((folder / name).absolute()) for name in pictured)
    entry = {
        "FaceURL": front,
        "BackURL": back,
        "NumWidth": columns,
        "NumHeight": rows,
        "UniqueBack": is_unique,
        # A card hidden in a hand must not show a back that carries its values.
        "BackIsHidden": not is_unique,
    }
    return entry, [(name, png_bytes(picture)) for name, picture in pictured.items()]


def _pasted(faces: Sequence[Face | None], grid: tuple[int, int], like: Face) -> Image.Image:
    columns, rows = grid
    dots = min(DOTS_PER_MM, _MOST_PIXELS / columns / like.width, _MOST_PIXELS / rows / like.height)
    width, height = int(like.width * dots), int(like.height * dots)
    sheet = Image.new("RGB", (columns * width, rows * height), _HIDDEN)
    filled = {slot: face for slot, face in enumerate(faces) if face}
    for slot, picture in zip(
        filled, pictures(list(filled.values()), (width, height), dots), strict=True
    ):
        sheet.paste(picture, (slot % columns * width, slot // columns * height))
    return sheet
