"""A colour for each value of the column that colours the cards."""

import re
import zlib
from collections import Counter
from collections.abc import Iterable, Mapping

from cardgen.card_colors import card_color
from cardgen.names import normalised, words_in
from cardgen.sheets.headings import color_words

_SPARE = ("blue", "green", "red", "purple", "orange", "teal", "pink", "brown", "night", "grey")
_UNLIKE = ("blue", "red", "green", "purple", "yellow", "teal", "pink", "brown", "grey", "night")
_THINGS = {
    "red": "wound damage health life blood heart fire lava volcano danger ember",
    "blue": "water sea ocean lake river mana ice frost shield",
    "green": "forest jungle gras meadow tree poison safe pasture",
    "yellow": "coin money desert field sand wheat grain sun spark energy",
    "grey": "mountain stone rock iron ore wall",
    "brown": "hill wood mud swamp clay copper bronze",
}
"""What players expect to be that colour. A last s is left off."""
_WHITE = card_color("#ece9e2")
"""A white card has a grey banner, but a white piece must not be grey all over."""
_HEX = re.compile("(?:#|0x)([0-9a-f]{6}|[0-9a-f]{3})(?:[0-9a-f]{2})?", re.I)
_RGB = re.compile(r"rgba? ?\( ?(\d{1,3})[, ]+(\d{1,3})[, ]+(\d{1,3})\b[^)]*\)", re.I)


def colors_for(values: Iterable[str], earlier: Mapping[str, str]) -> dict[str, str]:
    """Returns a colour by each value's key. A value keeps the colour that it had earlier."""
    spellings = {normalised(value): value for value in sorted(values) if value}
    colors = {name: own for name, value in spellings.items() if (own := _own_color(value))}
    colors |= {name: earlier[name] for name in spellings if name in earlier}
    uses = Counter(colors.values())
    for name in sorted(spellings.keys() - colors.keys()):
        first = zlib.crc32(name.encode(errors="replace")) % (len(_SPARE) - 2)
        ranked = (*_SPARE[first:-2], *_SPARE[:first], *_SPARE[-2:])
        colors[name] = min(ranked, key=uses.__getitem__)
        uses[colors[name]] += 1
    return colors


def color_for_blanks(colors: Mapping[str, str]) -> str:
    """Among cards that are Red or Green, a layout's usual colour could pass for one of those."""
    if color_words().keys().isdisjoint(colors):
        return ""
    return next((each for each in ("grey", "night") if each not in colors.values()), "")


def piece_colors(values: Iterable[str], earlier: Mapping[str, str]) -> dict[str, str]:
    """Pieces and spaces are told apart by colour alone, so theirs are as unlike as can be."""
    spellings = {normalised(value): value for value in values if value}
    colors = {name: own for name, value in spellings.items() if (own := _own_color(value))}
    colors |= {name: _WHITE for name in spellings if "white" in words_in(spellings[name])}
    colors |= {name: earlier[name] for name in spellings if name in earlier}
    for name in (name for name in spellings if name not in colors):
        words = {word.removesuffix("s") for word in words_in(spellings[name])}
        usual = (color for color, things in _THINGS.items() if words & set(things.split()))
        colors |= {name: color} if (color := next(usual, None)) else {}
    uses = Counter(colors.values())
    for name in (name for name in spellings if name not in colors):
        colors[name] = min(_UNLIKE, key=uses.__getitem__)
        uses[colors[name]] += 1
    return colors


def renamed_colors(
    changes: Iterable[tuple[str, str]], earlier: Mapping[str, str]
) -> dict[str, str]:
    """Returns the colour of each value that has taken another's place on all of its cards.

    `changes` has each card's old and new value.
    """
    successors: dict[str, set[str]] = {}
    for old, new in changes:
        successors.setdefault(normalised(old), set()).add(new)
    return {
        normalised(new): earlier[old]
        for old, (new, *others) in successors.items()
        if old in earlier and not (others or _own_color(old) or _own_color(new))
    }


def _own_color(value: str) -> str | None:
    if code := _HEX.fullmatch(value):
        digits = code[1] if len(code[1]) == 6 else "".join(2 * digit for digit in code[1])
        return card_color(f"#{digits.lower()}")
    if code := _RGB.fullmatch(value):
        return card_color("#" + bytes(min(int(each), 255) for each in code.groups()).hex())
    words = color_words()
    return next(
        (words[word] for word in (normalised(value), *words_in(value)) if word in words), None
    )
