"""A deck's size, as a designer types it."""

import math
import re

from cardgen.decks.validator import CellValidator
from cardgen.lengths import millimetres_in
from cardgen.names import listed, normalised, quoted
from cardgen.play.game import POKER, Cut, Size
from cardgen.sheets.cells import Cell

SIZES: dict[str, Size] = {
    "poker": POKER,
    "bridge": Size(57.0, 89.0),
    "mini": Size(41.0, 63.0),
    "mini euro": Size(44.0, 68.0),
    "tarot": Size(70.0, 120.0),
    "square": Size(63.0, 63.0),
}
_SHAPE = re.compile(r"(?P<round>round|circle|circular|disc|ø)|(?P<hex>hex(?:agon(?:al)?)?)|square")
_TURN = re.compile(r"[\s,(]*\b(sideways|landscape|upright|portrait|pointy)\b\)?")
_SMALLEST, _LARGEST = 10, 2000


def size_in(cell: Cell, default: Size, validator: CellValidator, is_small: bool = False) -> Size:
    """For a small piece one length will do, and it then has the default's shape."""
    text = " ".join(cell.text.lower().split())
    turn, words = _TURN.search(text), _TURN.sub("", text).strip(" ,")
    named = {normalised(name): size for name, size in SIZES.items()}
    size = named.get(normalised(words)) or _typed_size(words) if words else default
    if size is None and is_small and len(lengths := millimetres_in(words)) == 1:
        size = Size(lengths[0], lengths[0], default.cut)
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
