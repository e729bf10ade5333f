"""Where things lie on a table of 1600 by 1000 pixels. Pure geometry.

Seats are along the top, and the hand along the bottom. Between them are the piles on the left,
the small pieces on the right, and any boards in the middle.
"""

import math
from collections.abc import Sequence
from typing import NamedTuple

from cardgen.layout.shapes import Frame

WIDTH, HEIGHT, GAP = 1600, 1000, 12
BAR = Frame(GAP, GAP, WIDTH - 2 * GAP, 104)
LABEL, BUTTON, RIM = 30, 52, 4
"""The heights of what is above and below a pile, and the room round its cards."""
_TALLEST_CARD, _SHORTEST_CARD, _LEAST_HAND = 184, 64, 110
_USUAL_CARDS, _MOST_PIXELS_PER_MM = 134, 2.2
_PILES_WIDTH, _WIDEST_PILES = 460, 1180
_TRAY_WIDTH, _FEW_PIECES = 196, 20
_SMALLEST_PIECE, _LARGEST_PIECE = 52, 78
_BOARD_TO_CARDS = 1.2
"""A board is hardly larger than the cards' scale makes it, to leave room for playing them."""
_SHRINK = 0.96
Size = tuple[float, float]


class Places(NamedTuple):
    scale: float
    """A card's pixels to the millimetre."""
    piles: list[Frame]
    """Each is the frame of one card. Its discards lie to its right."""
    hand: Frame
    boards: list[Frame]
    pieces: list[Frame]
    tray: Frame


def places_for(cards: Sequence[Size], boards: Sequence[Size], pieces: Sequence[Size]) -> Places:
    """Each size is in millimetres."""
    scale, piles, right = _piles(cards)
    room = _between(cards, scale)
    tray_width = _TRAY_WIDTH * (2 if len(pieces) > _FEW_PIECES else 1) * bool(pieces)
    tray = room._replace(x=WIDTH - GAP - tray_width, width=tray_width)
    middle = room._replace(x=right + GAP, width=tray.x - right - GAP * (2 if pieces else 1))
    board_scale, on_boards = _boards(boards, middle, scale * _BOARD_TO_CARDS if cards else math.inf)
    hand_top = room.y + room.height + GAP
    hand = Frame(GAP, hand_top, WIDTH - 2 * GAP, HEIGHT - GAP - hand_top)
    in_tray = _pieces(pieces, board_scale or scale, tray)
    filled = max((each.y + each.height + GAP - tray.y for each in in_tray), default=0)
    return Places(
        scale, piles, hand, on_boards, in_tray, tray._replace(height=min(filled, tray.height))
    )


def _between(cards: Sequence[Size], scale: float) -> Frame:
    """Returns the room between the seats and the hand."""
    hand = max([_LEAST_HAND, *(height * scale + 2 * GAP for _, height in cards)])
    top = BAR.y + BAR.height + GAP
    return Frame(GAP, top, WIDTH - 2 * GAP, round(HEIGHT - 2 * GAP - hand - top))


def _piles(cards: Sequence[Size]) -> tuple[float, list[Frame], float]:
    """Returns the cards' scale, their frames, and where the last column ends."""
    longest = max((max(size) for size in cards), default=1)
    scale = min(_MOST_PIXELS_PER_MM, _TALLEST_CARD / longest)
    while True:
        frames, right = _columns(cards, scale)
        is_usual = longest * scale > _USUAL_CARDS
        if right <= (_PILES_WIDTH if is_usual else _WIDEST_PILES):
            return scale, frames, right
        if longest * scale < _SHORTEST_CARD:
            return scale, frames, right
        scale *= _SHRINK


def _columns(cards: Sequence[Size], scale: float) -> tuple[list[Frame], float]:
    room, frames = _between(cards, scale), []
    x, y, right = room.x, room.y, 0.0
    for size in cards:
        width, height = (round(side * scale) for side in size)
        needed = LABEL + height + 3 * RIM + BUTTON
        if y + needed > room.y + room.height:
            x, y = right + 2 * GAP, room.y
        frames.append(Frame(x + RIM, y + LABEL + RIM, width, height))
        y += needed + RIM
        right = max(right, x + 2 * (width + 2 * RIM) + 2 * RIM)
    return frames, right


def _boards(sizes: Sequence[Size], room: Frame, most: float) -> tuple[float, list[Frame]]:
    """They are all at one scale, in as many columns as make them largest."""
    if not sizes:
        return 0, []
    width, height = max(w for w, _ in sizes), max(h for _, h in sizes)

    def scale_in(columns: int) -> float:
        rows = math.ceil(len(sizes) / columns)
        across, down = (room.width + GAP) / columns - GAP, (room.height + GAP) / rows - GAP
        return min(across / width, down / height)

    columns = max(range(1, len(sizes) + 1), key=scale_in)
    scale, rows = max(0.01, min(most, scale_in(columns))), math.ceil(len(sizes) / columns)
    step_x, step_y = width * scale + GAP, height * scale + GAP
    left = room.x + (room.width + GAP - columns * step_x) / 2
    top = room.y + (room.height + GAP - rows * step_y) / 2
    return scale, [
        Frame(left + n % columns * step_x, top + n // columns * step_y, w * scale, h * scale)
        for n, (w, h) in enumerate(sizes)
    ]


def _pieces(sizes: Sequence[Size], scale: float, tray: Frame) -> list[Frame]:
    """A piece is at its board's scale, as far as a finger can still pick it up."""
    scales = [min(max(scale, _SMALLEST_PIECE / min(s)), _LARGEST_PIECE / max(s)) for s in sizes]
    shrunk = 1.0
    while True:
        frames, gap = [], 1.4 * GAP * shrunk
        x, y, bottom = tray.x + gap, tray.y + gap, tray.y
        for (width, height), own in zip(sizes, scales, strict=True):
            width, height = width * own * shrunk, height * own * shrunk
            if x + width > tray.x + tray.width - RIM:
                x, y = tray.x + gap, bottom + gap
            frames.append(Frame(x, y, width, height))
            x, bottom = x + width + gap, max(bottom, y + height)
        if bottom <= tray.y + tray.height:
            return frames
        shrunk *= _SHRINK
