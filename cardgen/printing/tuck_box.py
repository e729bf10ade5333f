"""A folding tuck box for a game's cards: its size, and where it is cut and folded."""

import math
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Literal, NamedTuple

from cardgen.decks.kinds import PieceKind
from cardgen.decks.model import Card, CardGroup, Deck
from cardgen.decks.roles import Role
from cardgen.play.game import Cut, OnTable, Size
from cardgen.press.folding import base_of
from cardgen.problems import Place, Problem, errors

LAYOUT = "common/box.xml"
ROOM = 1.5
"""Inside the box, beyond the cards' own size, each way."""
_SLEEVE_ROOM, _SLEEVE_THICKNESS = 3.5, 0.2
_NARROWEST_CARD, _LONGEST_CARD = 30, 210
_THINNEST, _THICKEST = 8, 100
_GLUE, _TUCK, _DUST, _EDGE = 10.0, 13.0, 16.0, 1.0
_LOOSELY = 2
"""Loose pieces take so many times the room of stacked ones."""
_ONE_SHEET = (190, 260)
"""Fits Letter and A4. A larger box is made of two halves."""
Point = tuple[float, float]


class Stock(NamedTuple):
    thickness: float = 0.3
    has_sleeves: bool = False
    folds: Literal["all", "telling", "none"] = "none"
    """Which cards are folded, and so twice as thick. Telling ones have backs of their own."""

    def card(self, deck: Deck) -> float:
        shows_front = deck.on_table in (OnTable.FACE_UP, OnTable.IN_A_BAG)
        is_telling = shows_front or bool(deck.reading and deck.reading.roles.all(Role.BACK))
        is_folded = self.folds == "all" or (self.folds == "telling" and is_telling)
        return self.thickness * (1 + is_folded) + _SLEEVE_THICKNESS * self.has_sleeves


class Panel(NamedTuple):
    name: str
    """glue, back, side or front; or top or bottom, which are the lids."""
    x: float
    y: float
    width: float
    height: float


def box_deck(name: str, decks: Iterable[Deck], stock: Stock, workbook: Place) -> Deck:
    """A box for each size of card, or several where one would be too thick."""
    box = Deck(name, "Tuck box", advice="Optional: cut solid lines, and fold dashed ones")
    piles: dict[tuple[float, ...], list[Deck]] = {}
    decks = list(decks)
    for deck in decks:
        box.problems += errors(deck.problems)  # its count may be wrong
        for part in filter(_is_of_cards, deck.parts):
            piles.setdefault(tuple(sorted(part.size[:2])), []).extend([deck] * len(part.cards))
    piles = {size: held for size, held in piles.items() if held}
    pieces = [deck for deck in decks if deck.kind is not PieceKind.CARDS and deck.cards]
    for (short, long), held in piles.items():
        # The pieces go in with the largest cards.
        beside = pieces if (short, long) == max(piles, key=math.prod) else []
        more = _SLEEVE_ROOM * stock.has_sleeves + ROOM
        pile = math.fsum(map(stock.card, held)) + _room_for(beside, short * long, stock)
        count = math.ceil(pile / (_THICKEST - ROOM))
        inside = (
            short + more,
            long + more,
            max(_THINNEST, math.ceil(pile / count + ROOM - 1e-9)),
        )
        size = f", {short:g} x {long:g}" * (len(piles) > 1)
        for number in range(1, count + 1):
            which = f"{number} of {count}" * (count > 1)
            holds = [*dict.fromkeys(deck.title for deck in held), *map(_listed, beside)]
            variables = {"holds": holds, "which": which}
            name = f"Tuck box {which}".strip() + size
            box.parts += _parts(name, _layout_for(held), *inside, variables)
    if not (piles or box.problems):
        message = "there are no cards to make a box for"
        hint = f"a box holds oblong cards, from {_NARROWEST_CARD} to {_LONGEST_CARD} mm a side"
        box.problems.append(Problem(message, workbook, hint, "warning"))
    return box


def _listed(deck: Deck) -> str:
    is_die = deck.kind is PieceKind.DIE
    count = len({face.die for face in deck.cards}) if is_die else len(deck.cards)
    return f"{deck.title} × {count}" if count > 1 else deck.title


def _room_for(pieces: Sequence[Deck], area: float, stock: Stock) -> float:
    """Returns the depth that these need beside the cards. A board is folded to the cards' size."""
    flat, thickest = 0.0, 0.0
    for part in (part for deck in pieces for part in deck.parts):
        width, height, _ = part.size
        if part.kind is PieceKind.DIE:
            thickest = max(thickest, width)
        elif part.kind is PieceKind.STANDEE:
            thickest = max(thickest, min(width, base_of(height)))
        else:
            layers = len(part.cards) * width * height / area
            flat += layers * stock.thickness * (1 if part.kind is PieceKind.BOARD else _LOOSELY)
    return flat + thickest


def _layout_for(held: Sequence[Deck]) -> str:
    """`held` has a deck for each card. The box matches the design that most of them have."""
    designs = Counter(deck.box for deck in held if deck.box)
    return designs.most_common(1)[0][0] if designs else LAYOUT


def _is_of_cards(part: CardGroup) -> bool:
    width, height, cut = part.size
    is_card_sized = _NARROWEST_CARD <= min(width, height) <= max(width, height) <= _LONGEST_CARD
    is_cards = part.kind is PieceKind.CARDS and not part.is_sheet
    return cut is Cut.RECTANGLE and is_card_sized and is_cards


def _parts(
    name: str,
    layout: str,
    width: float,
    height: float,
    depth: float,
    variables: Mapping[str, object],
) -> Iterator[CardGroup]:
    whole = _net(("back", "front"), width, height, depth)
    is_whole = all(a <= b for a, b in zip(sorted(whole[0][:2]), _ONE_SHEET, strict=True))
    halves = {f"{name}, {f} half": _net((f,), width, height, depth) for f in ("back", "front")}
    for title, (size, own) in ({name: whole} if is_whole else halves).items():
        card = Card(title.casefold(), title, play={"inside": [width, height, depth]})
        given = {**variables, **own, "is_half": not is_whole}
        yield CardGroup([card], layout, None, size, given, is_only_for_paper=True)


def _net(
    faces: Sequence[str], width: float, height: float, depth: float
) -> tuple[Size, dict[str, object]]:
    """A glue tab, then each face with a side. The back has the top lid, and the front the other."""
    lid, dust = depth + _TUCK, min(_DUST, width / 2 - 1)
    top = _EDGE + (lid if "back" in faces else dust)
    bottom, x = top + height, _EDGE + (glue := min(_GLUE, depth - 1))
    panels = [Panel("glue", _EDGE, top, glue, height)]
    above: list[Point] = [(_EDGE, top + 4)]
    below: list[Point] = [(_EDGE, bottom - 4)]
    folds: list[tuple[Point, Point]] = []
    for face in faces:
        side, end = x + width, x + width + depth
        edge, way = (top, -1) if face == "back" else (bottom, 1)
        hinged, plain = (above, below) if face == "back" else (below, above)
        hinged += _lid(x, side, edge, way, depth)
        plain += _notch(x, side, top) if face == "front" else [(x, bottom), (side, bottom)]
        above += _dust_flap(side, end, top, -dust)
        below += _dust_flap(side, end, bottom, dust)
        crease = edge + way * depth
        panels += [
            Panel(face, x, top, width, height),
            Panel("side", side, top, depth, height),
            Panel("top" if face == "back" else "bottom", x, min(edge, crease), width, depth),
        ]
        folds += [((left, top), (left, bottom)) for left in (x, side)]
        folds += [((x, y), (side, y)) for y in (edge, crease)]
        folds += [((side, y), (end, y)) for y in (top, bottom)]
        x = end
    size = Size(x + _EDGE, bottom + _EDGE + (lid if "front" in faces else dust), Cut.DRAWN)
    return size, {
        "panels": [panel._asdict() for panel in panels],
        "cut": _spelt([*above, *reversed(below)]),
        "folds": list(map(_spelt, folds)),
    }


def _lid(left: float, right: float, y: float, way: int, depth: float) -> list[Point]:
    half = [(0, 0), (0, depth), (1, depth), (1, depth + _TUCK - 5), (2.5, depth + _TUCK - 1.5)]
    half.append((6, depth + _TUCK))
    return [
        *((left + a, y + way * b) for a, b in half),
        *((right - a, y + way * b) for a, b in reversed(half)),
    ]


def _dust_flap(left: float, right: float, y: float, length: float) -> list[Point]:
    tip = y + length
    return [
        (left, y),
        (left + 1.5, y + length / 8),
        (left + 2.5, tip),
        (right - 2.5, tip),
        (right, y),
    ]


def _notch(left: float, right: float, y: float) -> list[Point]:
    """For a thumb."""
    turns = (math.radians(degrees) for degrees in range(0, 181, 15))
    curve = (((left + right) / 2 - 8 * math.cos(a), y + 5 * math.sin(a)) for a in turns)
    return [(left, y), *curve, (right, y)]


def _spelt(points: Iterable[Point]) -> str:
    return " ".join(f"{x:.2f},{y:.2f}" for x, y in points)
