"""A game for Tabletop Simulator: one saved object, with every piece at its true size.

Its unit is the inch. At scale 1, a card is 3.1 high, and a tile's shorter side is 2.
"""

import hashlib
import json
from collections.abc import Callable, Iterator, Sequence
from itertools import count
from typing import Any, NamedTuple

from cardgen.layout.outline import Outline
from cardgen.layout.piece import Piece
from cardgen.layout.shapes import credits_for
from cardgen.lengths import MM_PER_INCH
from cardgen.play.game import Cut, OnTable
from cardgen.press.tabletop_pictures import PER_SHEET, TabletopPictures

_CARD_HEIGHT, _TILE_SIDE = 3.1 * MM_PER_INCH, 2 * MM_PER_INCH
_NARROWEST_CARD, _LONGEST_CARD = 35, 160
_MOST_LOOSE = 4
_TABLE_WIDTH, _GAP, _BAG = 36.0, 0.8, 3.0
_ROUNDED_CARD, _HEX_CARD, _ROUND_CARD = 0, 3, 4
_SQUARE_TILE, _ROUND_TILE = 0, 2
_PAWNS = {
    "red": (1, (0.86, 0.1, 0.09)),
    "orange": (2, (0.96, 0.39, 0.11)),
    "green": (4, (0.19, 0.7, 0.17)),
    "blue": (5, (0.12, 0.53, 1.0)),
}
_Json = dict[str, Any]
_Named = tuple[str, Piece]


class Pile(NamedTuple):
    """Pieces of one outline that start together."""

    folder: str
    title: str
    pieces: Sequence[_Named]
    lies: OnTable | None = None
    """None is face down for cards, unless each has its own back; and face up for the rest."""


class _Thing(NamedTuple):
    state: _Json
    width: float
    height: float


class SavedObject:
    def __init__(self, address_of: Callable[[str], str]) -> None:
        self._address_of, self._numbers, self._sheets = address_of, count(), count(1)
        self._things: list[_Thing] = []
        self.pictures = TabletopPictures()

    def add(self, pile: Pile) -> None:
        outline = pile.pieces[0][1].outline
        size = outline.width / MM_PER_INCH, outline.height / MM_PER_INCH
        if _is_a_card(outline):
            loose = self._cards(pile)
        else:
            loose = [self._tile(name, piece, pile) for name, piece in pile.pieces]
        credit = credits_for(face.drawing for _, piece in pile.pieces for face in piece.faces)
        described = {"Description": credit} if credit else {}
        loose = [state | described for state in loose]
        if pile.lies is OnTable.IN_A_BAG or (len(loose) > _MOST_LOOSE and not outline.is_sheet):
            bag = self._state("Bag", pile.title) | described | {"ContainedObjects": loose}
            self._things.append(_Thing(bag | _tinted((0.7, 0.37, 0.0)), _BAG, _BAG))
        else:
            self._things += [_Thing(state, *size) for state in loose]

    def add_die(self) -> None:
        self._things.append(_Thing(self._state("Die_6", "Die"), 1, 1))

    def add_pawn(self, color: str) -> None:
        material, tint = _PAWNS[color]
        pawn = self._state("PlayerPawn", color.title()) | {"MaterialIndex": material}
        self._things.append(_Thing(pawn | _tinted(tint), 1, 1))

    def saved(self, title: str) -> bytes:
        return json.dumps({"SaveName": title, "ObjectStates": [*self._laid()]}, indent=1).encode()

    def _laid(self) -> Iterator[_Json]:
        """In rows, the largest furthest away, so that nothing lands on anything else."""
        rows: list[list[_Thing]] = [[]]
        for thing in sorted(self._things, key=lambda thing: -thing.height // 4):
            if rows[-1] and sum(each.width + _GAP for each in (*rows[-1], thing)) > _TABLE_WIDTH:
                rows.append([])
            rows[-1].append(thing)
        depths = [max((thing.height + _GAP for thing in row), default=0) for row in rows]
        far = sum(depths) / 2
        for row, depth in zip(rows, depths, strict=True):
            left = -sum(thing.width + _GAP for thing in row) / 2
            for state, width, _ in row:
                place = {"posX": left + (width + _GAP) / 2, "posZ": far - depth / 2}
                state["Transform"] |= {name: round(value, 3) for name, value in place.items()}
                left += width + _GAP
                yield state
            far -= depth

    def _state(self, kind: str, name: str, scale: float = 1, is_down: bool = False) -> _Json:
        scale = round(scale, 4)
        return {
            "GUID": hashlib.sha256(f"{next(self._numbers)} {name}".encode()).hexdigest()[:6],
            "Name": kind,
            "Transform": {"posX": 0.0, "posY": 1.5, "posZ": 0.0}
            | {"rotX": 0.0, "rotY": 180.0, "rotZ": 180.0 * is_down}
            | {"scaleX": scale, "scaleY": 1.0, "scaleZ": scale},
            # Square brackets would be taken for colours and emphasis.
            "Nickname": name.replace("[", "(").replace("]", ")"),
            **_tinted((1.0, 1.0, 1.0)),
            "Locked": False,
            "Tooltip": True,
        }

    def _cards(self, pile: Pile) -> list[_Json]:
        designs = {_design(piece): piece for _, piece in pile.pieces}
        pieces, outline = list(designs.values()), pile.pieces[0][1].outline
        backs = {piece.back.digest for piece in pieces if piece.back and piece.back.is_particular}
        is_telling = 2 * len(backs) > len({name for name, _ in pile.pieces})
        is_down = pile.lies is OnTable.FACE_DOWN if pile.lies else not is_telling
        # Its hexagons have flat tops.
        is_turned = outline.cut is Cut.HEX and outline.height > outline.width
        shape = {Cut.HEX: _HEX_CARD, Cut.ROUND: _ROUND_CARD}.get(outline.cut, _ROUNDED_CARD)
        scale = (outline.width if is_turned else outline.height) / _CARD_HEIGHT
        ids, sheets = dict[tuple[str, ...], int](), dict[str, _Json]()
        for start in range(0, len(pieces), PER_SHEET):
            number, batch = next(self._sheets), pieces[start : start + PER_SHEET]
            ids |= {_design(piece): 100 * number + slot for slot, piece in enumerate(batch)}
            sheet = self.pictures.sheet(pile.folder, batch, is_turned)
            sheets[str(number)] = {
                "FaceURL": self._address_of(sheet.fronts),
                "BackURL": self._address_of(sheet.backs),
                "NumWidth": sheet.columns,
                "NumHeight": sheet.rows,
                "UniqueBack": sheet.has_own_backs,
                # A card hidden in a hand must not show a back that carries its values.
                "BackIsHidden": not sheet.has_own_backs,
                "Type": shape,
            }
        usual = {"HideWhenFaceDown": not is_telling, "SidewaysCard": is_turned}
        cards = [
            self._state("Card", name, scale, is_down)
            | usual
            | {"Hands": True, "CardID": (card := ids[_design(piece)])}
            | {"CustomDeck": {str(card // 100): sheets[str(card // 100)]}}
            for name, piece in pile.pieces
        ]
        if pile.lies is OnTable.IN_A_BAG:
            return cards
        if len(cards) == 1:
            return [cards[0] | {"Name": "CardCustom"}]
        deck = self._state("DeckCustom", pile.title, scale, is_down) | usual
        held = {"DeckIDs": [card["CardID"] for card in cards], "CustomDeck": sheets}
        return [deck | held | {"ContainedObjects": cards}]

    def _tile(self, name: str, piece: Piece, pile: Pile) -> _Json:
        outline, is_down = piece.outline, pile.lies is OnTable.FACE_DOWN
        front, *back = (self.pictures.single(pile.folder, face) for face in piece.faces)
        is_large = max(outline[:2]) > _LONGEST_CARD
        return self._state("Custom_Tile", name, min(outline[:2]) / _TILE_SIDE, is_down) | {
            "HideWhenFaceDown": is_down,
            "CustomImage": {
                "ImageURL": self._address_of(front),
                "ImageSecondaryURL": self._address_of(back[0] if back else front),
                "ImageScalar": 1.0,
                "WidthScale": 0.0,
                "CustomTile": {
                    "Type": _ROUND_TILE if outline.cut is Cut.ROUND else _SQUARE_TILE,
                    "Thickness": 0.1,
                    "Stackable": not is_large,
                    "Stretch": True,
                },
            },
        }


def _is_a_card(outline: Outline) -> bool:
    """Hexagons always are, since they are drawn from a stack."""
    is_card_sized = _NARROWEST_CARD <= min(outline[:2]) <= max(outline[:2]) <= _LONGEST_CARD
    return outline.cut is Cut.HEX or (is_card_sized and not outline.is_sheet)


def _design(piece: Piece) -> tuple[str, ...]:
    return tuple(face.digest for face in piece.faces)


def _tinted(color: tuple[float, float, float]) -> _Json:
    return {"ColorDiffuse": dict(zip("rgb", color, strict=True))}
