"""A game for Tabletop Simulator: one saved object, with every piece at its true size.

Its unit is the inch. At scale 1, a card is 3.1 high, and a tile's shorter side is 2.
"""

import hashlib
import json
from collections.abc import Callable, Iterator
from itertools import count
from typing import Any, NamedTuple

from cardgen.layout.piece import Piece
from cardgen.layout.shapes import credits_for
from cardgen.lengths import MM_PER_INCH
from cardgen.play.game import Cut, OnTable
from cardgen.press.table_contents import Pile, Table, Use, design_of
from cardgen.press.tabletop_pictures import PER_SHEET, TabletopPictures

_CARD_HEIGHT, _TILE_SIDE = 3.1 * MM_PER_INCH, 2 * MM_PER_INCH
_MOST_LOOSE, _MOST_FIGURES, _MOST_BAGS = 4, 12, 12
_TABLE_WIDTH, _GAP, _BAG = 36.0, 0.8, 3.0
_ROUNDED_CARD, _HEX_CARD, _ROUND_CARD = 0, 3, 4
_SQUARE_TILE, _TILES = 0, {Cut.HEX: 1, Cut.ROUND: 2}
_CUBE, _NUMBERED_DICE, _AT_RANDOM = 1, (4, 8, 10, 12, 20), 2
_PAWNS = {
    "red": (1, (0.86, 0.1, 0.09)),
    "orange": (2, (0.96, 0.39, 0.11)),
    "green": (4, (0.19, 0.7, 0.17)),
    "blue": (5, (0.12, 0.53, 1.0)),
}
_Json = dict[str, Any]


class _Thing(NamedTuple):
    state: _Json
    width: float
    height: float


class SavedObject:
    def __init__(self, table: Table, address_of: Callable[[str], str]) -> None:
        self._address_of, self._numbers, self._sheets = address_of, count(), count(1)
        self._things: list[_Thing] = []
        self.pictures = TabletopPictures()
        for pile in table.piles:
            for each in pile.sorted_out(_MOST_BAGS) if pile.use is Use.TOKENS else [pile]:
                self._add(each)
        for color in table.pawns:
            material, tint = _PAWNS[color]
            pawn = self._state("PlayerPawn", color.title()) | {"MaterialIndex": material}
            self._things.append(_Thing(pawn | _tinted(tint), 1, 1))
        self._things += [_Thing(self._state("Die_6", "Die"), 1, 1) for _ in range(table.dice)]

    def _add(self, pile: Pile) -> None:
        size = pile.outline.width / MM_PER_INCH, pile.outline.height / MM_PER_INCH
        if pile.use is Use.CARDS:
            loose = self._cards(pile)
        elif pile.use is Use.STANDEES:
            loose = [self._figure(name, piece, pile) for name, piece in pile.pieces]
        elif pile.use is Use.DIE and (die := self._die(pile)):
            loose, size = [die], (1, 1)
        else:
            loose = [self._tile(name, piece, pile) for name, piece in pile.pieces]
        credit = credits_for(face.drawing for _, piece in pile.pieces for face in piece.faces)
        for state in loose if credit else ():
            state["Description"] = "\n".join(filter(None, (state.get("Description"), credit)))
        is_many = len(loose) > _MOST_LOOSE and pile.use is Use.TOKENS
        is_many |= len(loose) > _MOST_FIGURES and pile.use is Use.STANDEES
        # A face that is drawn blind from a bag is as good as a roll.
        if pile.lies is OnTable.IN_A_BAG or is_many or (pile.use is Use.DIE and loose[1:]):
            bag = self._state("Bag", pile.title) | {"ContainedObjects": loose}
            bag |= {"Description": credit} if credit else {}
            bag |= {"Bag": {"Order": _AT_RANDOM}} if pile.use is Use.DIE else {}
            self._things.append(_Thing(bag | _tinted((0.7, 0.37, 0.0)), _BAG, _BAG))
        else:
            self._things += [_Thing(state, *size) for state in loose]

    def _die(self, pile: Pile) -> _Json | None:
        """Any die but a cube is the game's own numbered one, which says what each number is."""
        if pile.cube:
            picture = self._address_of(self.pictures.die(pile.folder, pile.cube))
            image = {"ImageURL": picture, "ImageSecondaryURL": "", "WidthScale": 0.0}
            return self._state("Custom_Dice", pile.title) | {
                "CustomImage": image | {"CustomDice": {"Type": _CUBE}}
            }
        if len(pile.pieces) not in _NUMBERED_DICE:
            return None
        faces = (f"{n}: {_plain(name)}" for n, (name, _) in enumerate(pile.pieces, 1))
        return self._state(f"Die_{len(pile.pieces)}", pile.title) | {
            "Description": "\n".join(faces)
        }

    def _figure(self, name: str, piece: Piece, pile: Pile) -> _Json:
        front, *back = (self.pictures.single(pile.folder, face) for face in piece.faces)
        scale = piece.outline.width / MM_PER_INCH
        state = self._state("Figurine_Custom", name, scale)
        state["Transform"]["scaleY"] = state["Transform"]["scaleX"]
        return state | {
            "CustomImage": {
                "ImageURL": self._address_of(front),
                "ImageSecondaryURL": self._address_of(back[0] if back else front),
                "ImageScalar": 1.0,
                "WidthScale": 0.0,
            }
        }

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
            "Nickname": _plain(name),
            **_tinted((1.0, 1.0, 1.0)),
            "Locked": False,
            "Tooltip": True,
        }

    def _cards(self, pile: Pile) -> list[_Json]:
        designs = {design_of(piece): piece for _, piece in pile.pieces}
        pieces, outline = list(designs.values()), pile.pieces[0][1].outline
        is_telling, is_down = pile.has_telling_backs, pile.is_face_down
        # Its hexagons have flat tops.
        is_turned = outline.cut is Cut.HEX and outline.height > outline.width
        shape = {Cut.HEX: _HEX_CARD, Cut.ROUND: _ROUND_CARD}.get(outline.cut, _ROUNDED_CARD)
        scale = (outline.width if is_turned else outline.height) / _CARD_HEIGHT
        ids, sheets = dict[tuple[str, ...], int](), dict[str, _Json]()
        for start in range(0, len(pieces), PER_SHEET):
            number, batch = next(self._sheets), pieces[start : start + PER_SHEET]
            ids |= {design_of(piece): 100 * number + slot for slot, piece in enumerate(batch)}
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
            | {"Hands": True, "CardID": (card := ids[design_of(piece)])}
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
        is_large = pile.use is not Use.TOKENS
        return self._state("Custom_Tile", name, min(outline[:2]) / _TILE_SIDE, is_down) | {
            "HideWhenFaceDown": is_down,
            "CustomImage": {
                "ImageURL": self._address_of(front),
                "ImageSecondaryURL": self._address_of(back[0] if back else front),
                "ImageScalar": 1.0,
                "WidthScale": 0.0,
                "CustomTile": {
                    "Type": _TILES.get(outline.cut, _SQUARE_TILE),
                    "Thickness": 0.1,
                    "Stackable": not is_large,
                    "Stretch": True,
                },
            },
        }


def _plain(words: str) -> str:
    """Square brackets would be taken for colours and emphasis."""
    return words.replace("[", "(").replace("]", ")")


def _tinted(color: tuple[float, float, float]) -> _Json:
    return {"ColorDiffuse": dict(zip("rgb", color, strict=True))}
