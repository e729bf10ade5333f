"""Draw piles with their discards, and stacks of tokens: what each shows, and to whom."""

import random

from cardgen.layout.shapes import Frame
from cardgen.play.game import Cut, OnTable
from cardgen.press.table_contents import Pile, Use, design_of
from cardgen.press.vtt import routines
from cardgen.press.vtt.pictures import Pictures
from cardgen.press.vtt.places import BUTTON, LABEL, RIM
from cardgen.press.vtt.routines import AT_REST, FRONT
from cardgen.press.vtt.widgets import (
    GOLD,
    TOKEN_LAYER,
    WELL,
    Widget,
    Widgets,
    shortened,
    showing,
    size_for,
)

ENLARGED_PIECE, _ENLARGED_CARD = 240, 660
_CORNER = 0.05
"""As a share of a card's shorter side."""
_SMALLEST_TITLE = 15
_COVER = "repeating-linear-gradient(45deg, #3a3560 0 8px, #26233a 8px 16px)"


def add_deck(widgets: Widgets, number: int, pile: Pile, card: Frame, pictures: Pictures) -> str:
    """Returns the name of its draw pile."""
    draw, discards = f"draw{number}", f"discards{number}"
    left = Frame(card.x - RIM, card.y - RIM, card.width + 2 * RIM, card.height + 2 * RIM)
    right = left._replace(x=left.x + left.width + 2 * RIM)
    above = Frame(left.x, left.y - LABEL, 2 * (left.width + RIM), LABEL)
    title = shortened(pile.title, above.width, _SMALLEST_TITLE)
    size = size_for(title, above.width, _SMALLEST_TITLE, 22)
    widgets.add_label(f"title{number}", above, title, size, "font-weight: bold; text-align: left")

    add_stack(widgets, draw, pile, card, RIM, pictures)
    is_kept_hidden = _is_covered(pile) and pile.has_secret_fronts
    widgets.add(
        discards, _holder(draw, pile, RIM) | showing(AT_REST if is_kept_hidden else FRONT), right
    )
    size = size_for("Discard", right.width, 10, 20)
    widgets.add_label(f"{discards}-label", right, "Discard", size, "opacity: 0.6")

    below = left._replace(y=left.y + left.height + RIM, height=BUTTON)
    widgets.add_button(f"{draw}-button", below, "Draw", routines.drawing(draw))
    shuffling = routines.shuffling(draw, discards)
    widgets.add_button(f"{discards}-button", below._replace(x=right.x), "Shuffle", shuffling)
    return draw


def add_stack(
    widgets: Widgets, name: str, pile: Pile, card: Frame, rim: int, pictures: Pictures
) -> None:
    """Adds a holder with these pieces in it, shuffled."""
    around = Frame(card.x - rim, card.y - rim, card.width + 2 * rim, card.height + 2 * rim)
    widgets.add(name, _holder(name, pile, rim) | showing(AT_REST), around)
    widgets.piles.append(name)

    pieces = [piece for _, piece in pile.pieces]
    random.Random(len(pieces)).shuffle(pieces)
    designs = {design_of(piece): piece.faces for piece in pieces}
    types = {design: f"type{number}" for number, design in enumerate(designs, 1)}
    sides = {
        types[design]: {"front": pictures.address(faces[0]), "back": pictures.address(faces[-1])}
        for design, faces in designs.items()
    }
    is_card = pile.use is Use.CARDS
    size = {"width": round(card.width), "height": round(card.height)}
    handle = {"handleSize": 34 if is_card else 26, "handleOffset": 4 if is_card else 9}
    largest = _ENLARGED_CARD if is_card else ENLARGED_PIECE
    usual = {"enlarge": round(largest / max(card[2:]), 2), "layer": 0 if is_card else TOKEN_LAYER}
    deck = {
        "type": "deck",
        "parent": name,
        "cardDefaults": {**size, **usual, "onPileCreation": handle, **_turning(pile)},
        "cardTypes": sides,
        "faceTemplates": [_face(side, pile, size) for side in _sides_shown(pile)],
    }
    widgets.add(f"{name}-deck", deck)

    within: Widget = {"parent": name, "x": rim, "y": rim}
    if pieces[1:]:
        widgets.add(f"{name}-pile", {"type": "pile", **within, **size, **handle})
        within = {"parent": f"{name}-pile"}
    for number, piece in enumerate(pieces, 1):
        own = {"deck": f"{name}-deck", "cardType": types[design_of(piece)], "z": number}
        widgets.add(f"{name}-{number}", {"type": "card", **own, **within})


def _holder(name: str, pile: Pile, rim: int) -> Widget:
    """Returns a holder that takes only this pile's cards."""
    return {
        "type": "holder",
        "css": WELL,
        "dropTarget": {"type": "card", "deck": f"{name}-deck"},
        "dropOffsetX": rim,
        "dropOffsetY": rim,
        "borderRadius": 8 if pile.outline.cut is Cut.RECTANGLE else "50%",
    }


def _has_backs(pile: Pile) -> bool:
    return any(piece.back for _, piece in pile.pieces)


def _is_covered(pile: Pile) -> bool:
    """Returns whether its own backs would not hide it."""
    lacks_a_back = not all(piece.back for _, piece in pile.pieces)
    if pile.lies is OnTable.IN_A_BAG or (pile.is_face_down and lacks_a_back):
        return True
    is_secret = pile.has_secret_fronts or (pile.has_secret_backs and pile.is_face_down)
    return is_secret and pile.has_telling_backs and pile.lies is not OnTable.FACE_UP


def _sides_shown(pile: Pile) -> list[str]:
    """Returns each face's side, in the order of AT_REST, FRONT and BACK. A cover has none."""
    if _is_covered(pile):
        return ["", "front", "back"] if _has_backs(pile) else ["", "front"]
    return ["back", "front"] if pile.is_face_down else ["front", "front", "back"]


def _turning(pile: Pile) -> Widget:
    """Returns what a tap does, unless it is to show the next face."""
    if _is_covered(pile):
        return {"clickRoutine": routines.turning_covered_card()} if _has_backs(pile) else {}
    if pile.is_face_down:
        return {}
    if not _has_backs(pile):
        return {"clickable": False}
    return {"clickRoutine": routines.turning_face_up_card(pile.has_secret_backs)}


def _face(side: str, pile: Pile, size: dict[str, int]) -> Widget:
    whole = {"type": "image", "x": 0, "y": 0, **size}
    corner = round(min(size.values()) * _CORNER)
    if side:
        css = "background-size: 100% 100%"
        picture = {"dynamicProperties": {"value": side}, "color": "transparent", "css": css}
        return {"radius": 0 if pile.outline.is_shaped else corner, "objects": [whole | picture]}
    css = f"background-image: {_COVER}; border: 4px solid {GOLD}; border-radius: inherit"
    radius = size["width"] if pile.outline.is_shaped else corner
    return {"radius": radius, "objects": [whole | {"color": "#26233a", "css": css}]}
