"""A table's widgets: its seats, hand, piles, pieces and buttons."""

import random
from collections.abc import Sequence
from typing import Any

from cardgen.layout.outline import Outline
from cardgen.layout.shapes import Face, Frame
from cardgen.play.game import Cut, OnTable
from cardgen.press.table_contents import Pile, Table, Use, design_of
from cardgen.press.vtt import routines
from cardgen.press.vtt.pictures import Pictures
from cardgen.press.vtt.places import (
    BAR,
    BUTTON,
    GAP,
    HEIGHT,
    LABEL,
    RIM,
    WIDTH,
    places_for,
)
from cardgen.press.vtt.routines import AT_REST, FRONT, HAND, Step

Widget = dict[str, Any]
_USUAL_SEATS, _MOST_SEATS, _MOST_STACKS, _USUAL_DEAL = 4, 8, 24, 5
_BUTTON_WIDTH, _SEAT_WIDTH, _SEAT_HEIGHT = 124, 250, 56
_ENLARGED_CARD, _ENLARGED_PIECE, _ENLARGED_PAGE = 660, 240, 900
_PAWN, _DIE, _CARD_CORNER = (14.0, 14.0), (16.0, 16.0), 3.0
_PAWN_COLORS = {"red": "#d32f2f", "orange": "#ef7d00", "green": "#2e9e4f", "blue": "#1e88e5"}
_FELT = "background: radial-gradient(ellipse at center, #2f5d62, #1b363b)"
_WELL = "background: #00000030; border: none"
_GOLD, _SLATE, _INK = "#dfa528", "#47707a", "#1d1b26"
_SHADOW = "filter: drop-shadow(0 2px 3px #000000a0)"
_TABLE, _BOARD, _PIECE = -6, -4, 1
"""Layers. Cards are on 0."""


class Widgets:
    def __init__(self, table: Table, pictures: Pictures) -> None:
        self.by_id: dict[str, Widget] = {}
        self._table, self._pictures = table, pictures
        self._piles: list[str] = []
        self._starts: dict[str, dict[str, object]] = {}
        """What Reset sets again."""
        decks = [pile for pile in table.piles if pile.use is Use.CARDS]
        boards = [each for p in table.piles if p.use is Use.BOARDS for each in p.pieces]
        small = _small_things(table)
        sizes = [pile.outline[:2] for pile in small]
        sizes += [_PAWN] * len(table.pawns) + [_DIE] * table.dice
        places = places_for(
            [pile.outline[:2] for pile in decks], [each.outline[:2] for _, each in boards], sizes
        )
        self._add("table", Frame(0, 0, WIDTH, HEIGHT), _fixed(_TABLE, _FELT))
        for number, ((_, board), frame) in enumerate(zip(boards, places.boards, strict=True), 1):
            faces = [{"image": pictures.address(face)} for face in board.faces]
            style = _fixed(_BOARD, _SHADOW) | {"clickable": bool(board.back)}
            self._add(f"board{number}", frame, style | {"faces": faces})
        if sizes:
            self._add("tray", places.tray, _fixed(_BOARD, _WELL) | {"borderRadius": 10})
        self._add_pieces(small, places.pieces)
        draws = [
            self._add_deck(n, *each)
            for n, each in enumerate(zip(decks, places.piles, strict=True), 1)
        ]
        seats = self._add_bar(dict(zip(draws, decks, strict=True)))
        self._add_hand(places.hand, seats, max((each.width for each in places.piles), default=80))
        if self._piles:
            self.by_id["table"]["gameStartRoutine"] = [routines.shuffled(self._piles)]

    def _add(self, name: str, frame: Frame, properties: Widget) -> str:
        place = {key: round(value) for key, value in frame._asdict().items()}
        self.by_id[name] = {"id": name, **place, **properties}
        return name

    def _label(self, name: str, frame: Frame, text: object, size: int, css: str = "") -> str:
        style = f"font-size: {size}px; line-height: {frame.height:.0f}px; color: #ffffff; {css}"
        return self._add(name, frame, {"type": "label", "text": text, "css": style})

    def _button(
        self, name: str, frame: Frame, text: str, steps: Sequence[Step], is_main: bool = False
    ) -> None:
        size = min(26, round(1.6 * frame.width / max(3, len(text))))
        fill = _GOLD if is_main else _SLATE
        colors = {"backgroundColor": fill, "borderColor": fill, "backgroundColorOH": fill}
        colors |= {"textColor": _INK if is_main else "#ffffff", "borderColorOH": "#ffffff"}
        style = {"borderRadius": 10, "css": f"font-size: {size}px; font-weight: bold", **colors}
        self._add(name, frame, {"type": "button", "text": text, "clickRoutine": steps, **style})

    def _add_deck(self, number: int, pile: Pile, card: Frame) -> str:
        """Returns the name of its draw pile."""
        draw, discards = f"draw{number}", f"discards{number}"
        left = Frame(card.x - RIM, card.y - RIM, card.width + 2 * RIM, card.height + 2 * RIM)
        right = left._replace(x=left.x + left.width + 2 * RIM)
        title = Frame(left.x, left.y - LABEL, 2 * (left.width + RIM), LABEL)
        letters = int(title.width / 9)
        words = pile.title if len(pile.title) <= letters else f"{pile.title[: letters - 1]}…"
        size = max(15, min(22, int(1.7 * title.width / len(words))))
        self._label(f"title{number}", title, words, size, "font-weight: bold; text-align: left")
        holder = self._add_pile(draw, pile, card, left)
        shown = AT_REST if _is_covered(pile) and pile.has_secret_fronts else FRONT
        self._add(discards, right, holder | {"onEnter": _showing(shown)})
        self._label(
            f"{discards}-label", right, "Discard", min(20, int(right.width / 5)), "opacity: 0.5"
        )
        self.by_id[f"{discards}-label"]["layer"] = _BOARD
        below = left._replace(y=left.y + left.height + RIM, height=BUTTON)
        self._button(f"{draw}-button", below, "Draw", routines.drawing(draw))
        steps = routines.shuffling(draw, discards)
        self._button(f"{discards}-button", below._replace(x=right.x), "Shuffle", steps)
        return draw

    def _add_pile(self, name: str, pile: Pile, card: Frame, around: Frame) -> Widget:
        """Adds a holder with these cards in it, and returns what such a holder has."""
        deck, size = f"{name}-deck", {"width": round(card.width), "height": round(card.height)}
        offset = round(card.x - around.x)
        holder: Widget = {
            "type": "holder",
            "css": _WELL,
            "dropTarget": {"type": "card", "deck": deck},
        }
        holder |= {"dropOffsetX": offset, "dropOffsetY": offset}
        holder |= {"borderRadius": "50%"} if pile.outline.cut is Cut.ROUND else {}
        self._add(name, around, holder | {"onEnter": _showing(AT_REST)})
        self._piles.append(name)
        is_card = pile.use is Use.CARDS
        handle = {} if is_card else {"handleSize": 26, "handleOffset": 9}
        largest = _ENLARGED_CARD if is_card else _ENLARGED_PIECE
        usual = {**size, "enlarge": round(largest / max(card[2:]), 2), "onPileCreation": handle}
        usual |= _turning(pile) | ({} if is_card else {"layer": _PIECE})
        pieces = [piece for _, piece in pile.pieces]
        random.Random(len(pieces)).shuffle(pieces)
        designs = {design_of(piece): piece for piece in pieces}
        types = {design: f"type{number}" for number, design in enumerate(designs, 1)}
        self.by_id[deck] = {
            "id": deck,
            "type": "deck",
            "parent": name,
            "cardDefaults": usual,
            "cardTypes": {types[key]: self._sides(piece.faces) for key, piece in designs.items()},
            "faceTemplates": _face_templates(pile, card),
        }
        at = {"x": offset, "y": offset}
        if pieces[1:]:
            stack = {"id": f"{name}-pile", "type": "pile", "parent": name, **at, **size, **handle}
            self.by_id[f"{name}-pile"] = stack
        within = {"parent": f"{name}-pile"} if pieces[1:] else {"parent": name, **at}
        for number, piece in enumerate(pieces, 1):
            own = {"type": "card", "deck": deck, "cardType": types[design_of(piece)], "z": number}
            self.by_id[f"{name}-{number}"] = {"id": f"{name}-{number}", **own, **within}
        return holder

    def _sides(self, faces: Sequence[Face]) -> dict[str, str]:
        return {
            "front": self._pictures.address(faces[0]),
            "back": self._pictures.address(faces[-1]),
        }

    def _add_pieces(self, piles: Sequence[Pile], places: Sequence[Frame]) -> None:
        frames = iter(places)
        for number, (pile, frame) in enumerate(zip(piles, frames, strict=False), 1):
            if pile.use is Use.TOKENS:
                self._add_pile(f"tokens{number}", pile, frame, frame)
                continue
            faces = [face for _, piece in pile.pieces for face in piece.faces]
            shown = [{"image": self._pictures.address(face)} for face in faces]
            largest = _ENLARGED_PAGE if pile.use is Use.PAGES else _ENLARGED_PIECE
            own: Widget = {"faces": shown, "enlarge": round(largest / max(frame[2:]), 2)}
            if pile.use is Use.DIE:
                own = {"type": "dice", "faces": shown, "imageScale": 1}
            self._add_movable(f"{pile.use.name.lower()}{number}", frame, own)
        for color, frame in zip(self._table.pawns, frames, strict=False):
            css = f"background: {_PAWN_COLORS[color]}; border: 4px solid #ffffff; {_SHADOW}"
            pawn = {"css": f"{css}; box-sizing: border-box", "borderRadius": "50%"}
            self._add_movable(f"pawn-{color}", frame, pawn)
        for number, frame in enumerate(frames, 1):
            self._add_movable(f"plain-die{number}", frame, {"type": "dice"})

    def _add_movable(self, name: str, frame: Frame, properties: Widget) -> None:
        self._add(name, frame, {"movable": True, "layer": _PIECE + 1, "css": _SHADOW} | properties)
        self._starts[name] = {"x": round(frame.x), "y": round(frame.y), "activeFace": 0}

    def _add_bar(self, draws: dict[str, Pile]) -> list[str]:
        """Adds the seats and the buttons that are for everybody, and returns the seats."""
        table = self._table
        starters = [name for name, pile in draws.items() if pile.is_one_players]
        count = max(len(starters), table.players[-1] if table.players else 0) or _USUAL_SEATS
        seats = [f"seat{n + 1}" for n in range(min(count, max(_MOST_SEATS, len(starters))))]
        owners = dict(zip(seats, starters, strict=False))
        buttons = {"Deal": _dealing(draws, seats, owners)} if draws else {}
        buttons |= {"Pass": routines.passing_hands()} if table.passes_hands else {}
        buttons |= {"Sideways": routines.turning_sideways()} if draws else {}
        left = BAR.x + BAR.width - (len(buttons) + 1) * (_BUTTON_WIDTH + GAP) + GAP
        step = min(_SEAT_WIDTH + GAP, (left - GAP - BAR.x) / len(seats))
        for number, seat in enumerate(seats):
            words = f"Play {draws[owners[seat]].title}" if seat in owners else "Tap to sit"
            frame = Frame(BAR.x + number * step, BAR.y, step - GAP, _SEAT_HEIGHT)
            self._add_seat(seat, number + 1, frame, words)
        buttons["Reset"] = routines.resetting(self._piles, self._starts)
        for number, (text, steps) in enumerate(buttons.items()):
            frame = BAR._replace(x=left + number * (_BUTTON_WIDTH + GAP), width=_BUTTON_WIDTH)
            self._button(text.lower(), frame, text, steps, text == "Deal")
        return seats

    def _add_seat(self, seat: str, index: int, frame: Frame, words: str) -> None:
        """Under it is a number to count points or lives with."""
        size = max(14, min(24, int(1.7 * frame.width / max(13, len(words)))))
        css = f"font-size: {size}px; box-sizing: border-box; border-width: 5px; overflow: hidden"
        own = {
            "type": "seat",
            "index": index,
            "displayEmpty": words,
            "css": css,
            "borderRadius": 10,
        }
        self._add(seat, frame, own | {"hand": HAND, "hideTurn": True})
        top = frame.y + frame.height + RIM
        third = Frame(frame.x, top, frame.width / 3, BAR.y + BAR.height - top)
        score = self._label(f"{seat}-score", third._replace(x=third.x + third.width), 0, 28)
        self._starts[score] = {"text": 0}
        self._button(f"{seat}-less", third, "−", routines.adding(score, -1))
        more = third._replace(x=third.x + 2 * third.width)
        self._button(f"{seat}-more", more, "+", routines.adding(score, 1))

    def _add_hand(self, frame: Frame, seats: Sequence[str], card_width: float) -> None:
        words = "Your hand, which only you see. A card leaves it face down: tap it to turn it over."
        self._label("hand-label", frame, words, 24, "opacity: 0.45")
        self.by_id["hand-label"]["layer"] = _BOARD
        step = card_width + 2 * RIM
        counting = routines.counting_hands(seats, frame.width - 2 * GAP - card_width, step)
        hand = {"type": "holder", "css": _WELL, "childrenPerOwner": True, "stackOffsetX": step}
        hand |= {"dropOffsetX": GAP, "dropOffsetY": GAP, "hidePlayerCursors": True}
        hand |= {"onEnter": _showing(FRONT), "onLeave": {"activeFace": AT_REST}}
        self._add(HAND, frame, hand | {"enterRoutine": counting, "leaveRoutine": counting})


def _fixed(layer: int, css: str) -> Widget:
    return {"layer": layer, "movable": False, "clickable": False, "css": css}


def _showing(face: int) -> Widget:
    return {"activeFace": face, "rotation": 0}


def _small_things(table: Table) -> list[Pile]:
    """Returns a pile for each thing in the tray: a die, a standee, a stack or a booklet."""
    things: list[Pile] = []
    for use in (Use.DIE, Use.STANDEES, Use.TOKENS, Use.PAGES):
        for pile in (each for each in table.piles if each.use is use):
            if use is Use.STANDEES:
                things += [pile._replace(pieces=[each]) for each in pile.pieces]
            else:
                things += pile.sorted_out(_MOST_STACKS) if use is Use.TOKENS else [pile]
    return things


def _dealing(draws: dict[str, Pile], seats: Sequence[str], owners: dict[str, str]) -> list[Step]:
    dealt = {name: pile for name, pile in draws.items() if pile.deal}
    if not dealt:
        first = max(draws, key=lambda name: (draws[name].is_face_down, len(draws[name].pieces)))
        return routines.dealing_as_asked(first, seats, _USUAL_DEAL)
    return routines.dealing(
        {
            seat: [
                (name, pile.deal)
                for name, pile in dealt.items()
                if not pile.is_one_players or owners.get(seat) == name
            ]
            for seat in seats
        }
    )


def _is_covered(pile: Pile) -> bool:
    """Returns whether its own backs would not hide it."""
    has_backs = all(piece.back for _, piece in pile.pieces)
    if pile.lies is OnTable.IN_A_BAG or (pile.is_face_down and not has_backs):
        return True
    is_secret = pile.has_secret_fronts or (pile.has_secret_backs and pile.is_face_down)
    return is_secret and pile.has_telling_backs and pile.lies is not OnTable.FACE_UP


def _turning(pile: Pile) -> Widget:
    """Returns what a tap does, unless it is to show the next face."""
    has_backs = any(piece.back for _, piece in pile.pieces)
    if _is_covered(pile):
        return {"clickRoutine": routines.turning_covered_card(has_backs)} if has_backs else {}
    if pile.is_face_down:
        return {}
    if not has_backs:
        return {"clickable": False}
    return {"clickRoutine": routines.turning_face_up_card(pile.has_secret_backs)}


def _face_templates(pile: Pile, card: Frame) -> list[Widget]:
    has_backs = any(piece.back for _, piece in pile.pieces)
    if _is_covered(pile):
        sides = ["", "front", *["back"] * has_backs]
    else:
        sides = ["back", "front"] if pile.is_face_down else ["front", "front", "back"]
    return [_face_template(side, pile.outline, card) for side in sides]


def _face_template(side: str, outline: Outline, card: Frame) -> Widget:
    """With no side, it is a plain cover."""
    whole = {
        "type": "image",
        "x": 0,
        "y": 0,
        "width": round(card.width),
        "height": round(card.height),
    }
    radius = (
        0
        if outline.is_shaped
        else min(_CARD_CORNER, outline.width / 20) * card.width / outline.width
    )
    if side:
        css = "background-size: 100% 100%"
        picture = {"dynamicProperties": {"value": side}, "color": "transparent", "css": css}
        return {"radius": round(radius), "objects": [whole | picture]}
    stripes = "repeating-linear-gradient(45deg, #3a3560 0 8px, #26233a 8px 16px)"
    css = f"background-image: {stripes}; border: 4px solid {_GOLD}; border-radius: inherit"
    radius = card.width if outline.is_shaped else radius
    return {"radius": round(radius), "objects": [whole | {"color": "#26233a", "css": css}]}
