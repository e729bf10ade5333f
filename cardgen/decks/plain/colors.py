"""A colour for each value of the column that colours the cards."""

import colorsys
import re
import zlib
from collections import Counter
from collections.abc import Iterable

from cardgen.names import normalised, words_in
from cardgen.sheets.headings import color_words

_SPARE = ("blue", "green", "red", "purple", "orange", "teal", "pink", "brown", "night", "grey")
_HUES = (
    (15, "red"),
    (42, "orange"),
    (70, "yellow"),
    (160, "green"),
    (195, "teal"),
    (255, "blue"),
    (295, "purple"),
    (345, "pink"),
    (361, "red"),
)
_HEX = re.compile("(?:#|0x)([0-9a-f]{6}|[0-9a-f]{3})(?:[0-9a-f]{2})?", re.I)


def colors_for(values: Iterable[str]) -> dict[str, str]:
    """By each value's key. It depends on no order of rows, and seldom on the other values."""
    spellings = {normalised(value): value for value in sorted(values) if value}
    colors = {name: own for name, value in spellings.items() if (own := _own_color(value))}
    uses = Counter(colors.values())
    for name in sorted(spellings.keys() - colors.keys()):
        first = zlib.crc32(name.encode(errors="replace")) % (len(_SPARE) - 2)
        ranked = (*_SPARE[first:-2], *_SPARE[:first], *_SPARE[-2:])
        colors[name] = min(ranked, key=uses.__getitem__)
        uses[colors[name]] += 1
    return colors


def _own_color(value: str) -> str | None:
    """The palette's nearest, whose lettering reads well and which low ink can lighten."""
    if code := _HEX.fullmatch(value):
        digits = code[1] if len(code[1]) == 6 else "".join(2 * digit for digit in code[1])
        hue, strength, light = colorsys.rgb_to_hsv(*(c / 255 for c in bytes.fromhex(digits)))
        if strength < 0.12 or light < 0.2:
            return "grey" if light > 0.3 else "night"
        return next(color for limit, color in _HUES if hue * 360 < limit)
    words = color_words()
    return next(
        (words[word] for word in (normalised(value), *words_in(value)) if word in words), None
    )
