"""The elements that a layout may use, their attributes, and how each attribute is read."""

import re
from collections.abc import Callable, Iterable
from typing import Any

from cardgen.layout.template.playing_cards import RANKS
from cardgen.layout.template.tree import Share, Unscaled
from cardgen.names import listed, quoted, suggestion
from cardgen.problems import ProblemError
from cardgen.resources import WEIGHTS
from cardgen.sheets.cells import STRUCK, Emphasis

VERSION = 1
MOST_RANK = 13
NOTES = ("label", "slot", "needs")
"""Any element may have these attributes. They are for people and designs, and print nothing."""


def _number(least: float = -10_000, most: float = 10_000) -> Callable[[str], float]:
    def read(text: str) -> float:
        try:
            number = round(float(text), 4)
        except ValueError:
            raise ValueError("a number") from None
        if not least <= number <= most:
            raise ValueError(f"a number from {least:g} to {most:g}")
        return number

    return read


def _length(least: float) -> Callable[[str], float | Share]:
    number = _number(least)

    def read(text: str) -> float | Share:
        text = text.strip()
        if text.endswith("mm"):
            return Unscaled(number(text.removesuffix("mm")))
        return Share(number(text[:-1]) / 100) if text.endswith("%") else number(text)

    return read


def _choice(*words: str) -> Callable[[str], str]:
    def read(text: str) -> str:
        word = text.strip().lower().replace("centre", "center")
        if word not in words:
            raise ValueError(listed(words, "or"))
        return word

    return read


def _yes(text: str) -> bool:
    return _choice("yes", "no", "true", "false")(text) in ("yes", "true")


def _weight(text: str) -> int:
    names = {name.lower(): weight for weight, name in WEIGHTS.items()}
    if text.strip().isdecimal() and 1 <= int(text) <= 1000:
        return int(text)
    if text.strip().lower() not in names:
        raise ValueError(f"{', '.join(names)}, or a number up to 1000")
    return names[text.strip().lower()]


def _count(text: str) -> int:
    number = _number(1, 1000)(text)
    if not number.is_integer():
        raise ValueError("a whole number")
    return int(number)


def _pips(text: str) -> int:
    number = _number(0, 99)(text.strip() or "0")
    if not number.is_integer():
        raise ValueError("a whole number")
    return int(number)


def _rank(text: str) -> int:
    """Anything but an ace or a number from 1 to 13 has no pips, as a king has none."""
    word = text.strip().lower()
    if word in RANKS["A"].split():
        return 1
    return int(word) if word.isdecimal() and len(word) < 9 and int(word) <= MOST_RANK else 0


def _size(text: str) -> tuple[float, float]:
    sides = re.split("[x×]", text)
    if len(sides) != 2:
        raise ValueError('a size in millimetres, such as "63 x 88"')
    return _number(1)(sides[0]), _number(1)(sides[1])


def _width(text: str) -> float | Share | str:
    return "auto" if text == "auto" else _length(0)(text)


def _padding(text: str) -> tuple[float, float]:
    numbers = [_number(0)(part) for part in text.split()]
    if len(numbers) not in (1, 2):
        raise ValueError("one number, or two for top and bottom, then the sides")
    return numbers[0], numbers[-1]


def _share(text: str) -> float:
    text = text.strip()
    share = _number(0, 100)(text[:-1]) / 100 if text.endswith("%") else _number(0, 100)(text)
    if not 0 <= share <= 1:
        raise ValueError("a share, such as 0.5 or 50%")
    return share


def _focus(text: str) -> tuple[float, float] | None:
    """Blank, as from an empty cell, leaves it in the middle."""
    across, down, shares = 0.5, 0.5, []
    for word in text.lower().replace(",", " ").replace("-", " ").split():
        if word in ("left", "right"):
            across = float(word == "right")
        elif word in ("top", "bottom"):
            down = float(word == "bottom")
        elif word not in ("center", "centre", "middle"):
            shares.append(word)
    try:
        across, down = map(_share, shares) if shares else (across, down)
    except ValueError:
        raise ValueError('a place such as "top left", or two shares such as "30% 20%"') from None
    return (across, down) if text.strip() else None


def _direction(text: str) -> float | None:
    words = {"up": 0.0, "right": 90.0, "down": 180.0, "left": 270.0, "out": None}
    try:
        return words[word] if (word := text.strip().lower()) in words else _number()(text)
    except ValueError:
        raise ValueError(f"{', '.join(words)}, or degrees clockwise from up") from None


def _row_and_column(text: str) -> tuple[int, int] | None:
    """Blank leaves it to take its turn."""
    if not text.strip():
        return None
    found = re.fullmatch(r"\s*(-?[0-9]{1,3})[\s,]+(-?[0-9]{1,3})\s*", text)
    if not found:
        raise ValueError('a row and a column, such as "2 5"')
    return int(found[1]), int(found[2])


def _points(text: str) -> tuple[tuple[float, float], ...]:
    numbers = [_number()(part) for part in re.split(r"[\s,]+", text.strip())]
    if len(numbers) < 4 or len(numbers) % 2:
        raise ValueError('two or more x,y pairs, such as "0,0 10,5"')
    return tuple(zip(numbers[::2], numbers[1::2], strict=True))


_Readers = dict[str, Callable[[str], Any]]
PLACE: _Readers = {
    **dict.fromkeys(("x", "y", "right", "bottom"), _length(-10_000)),
    "width": _width,
    "height": _length(0),
    "grow": _number(0.001),
    "max-grow": _number(0.001),
    "turn": _number(),
    "opacity": _share,
    "at": _row_and_column,
}
_STROKE: _Readers = {"stroke": str, "line": _number(0), "dash": _number(0)}
PAINT: _Readers = {"fill": str, **_STROKE}
_LETTERS: _Readers = {
    "font": str,
    "size": _number(1, 1000),
    "weight": _weight,
    "italic": _yes,
    "color": str,
    "spacing": _number(-20, 200),
    "case": _choice("upper", "normal"),
    "language": lambda text: text.strip().lower(),
    "markup": _yes,
    "keywords": _yes,
    "reminders": _yes,
    "tint": str,
}
_ALIGN: _Readers = {"align": _choice("start", "left", "center", "right", "justify")}
STYLE: _Readers = {
    **_LETTERS,
    **_ALIGN,
    "valign": _choice("top", "middle", "bottom"),
    "min-size": _number(1, 1000),
    "line-height": _number(0.9, 5),
    "overlap": _yes,
    "outline": str,
    "outline-width": _number(0, 50),
    "shadow": str,
}
_CONTAINER: _Readers = {
    **PLACE,
    **PAINT,
    **STYLE,
    "padding": _padding,
    "clip": _yes,
    "gradient": _direction,
    "drop-shadow": _number(0, 20),
    "low-ink": _choice("outline", "keep", "none"),
    "space": _count,
}
_BOX: _Readers = {
    **_CONTAINER,
    "radius": _number(0),
    "bleed": _yes,
    "shape": str,
    "flip": _choice("none", "across", "down", "both"),
    "drawn-for": _size,
}
_STACK: _Readers = {**_BOX, "gap": _number(0), "justify": _choice("start", "center", "end")}

BLOCKS: dict[str, _Readers] = {
    "box": _BOX,
    "row": _STACK,
    "column": _STACK,
    "grid": {
        **_STACK,
        "columns": _count,
        "rows": _count,
        "row-height": _number(0),
        "cells": _choice("square", "hex", "track"),
        "path": str,
    },
    "circle": _CONTAINER,
    "text": {
        **PLACE,
        **STYLE,
        "field": str,
        "icons": _yes,
        "flow": str,
        "continue": str,
        "beside-code": _yes,
    },
    "icon": {
        **PLACE,
        **dict.fromkeys(("name", "field", "color", "tint", "outline", "shadow"), str),
        "outline-width": STYLE["outline-width"],
        "count": _pips,
        "rank": _rank,
        "pixels": _number(4, 128),
    },
    "image": {
        **PLACE,
        "src": str,
        "field": str,
        "fit": _choice("contain", "cover", "card"),
        "radius": _number(0),
        "bleed": _yes,
        "placeholder": _yes,
        "focus": _focus,
        "tint": str,
        "drawn-bleed": _number(0, 20),
    },
    "polygon": {**PLACE, **PAINT, "points": _points},
    "line": {**PLACE, **_STROKE, "points": _points},
    "qr": {**PLACE, "link": str, "field": str},
}
EMPHASES = {
    "b": Emphasis(bold=True),
    "i": Emphasis(italic=True),
    "u": Emphasis(underline=True),
    "s": Emphasis(strike=True),
    "sup": Emphasis(raised=1),
    "sub": Emphasis(raised=-1),
}
INLINE: dict[str, _Readers] = {
    "p": {**_LETTERS, **_ALIGN, "gap": _number(0), "bullet": str, "keep": _yes},
    "span": _LETTERS,
    **{tag: {} for tag in EMPHASES},
    "br": {},
    "hr": {"color": str},
    "field": {**_LETTERS, "name": str, "icons": _yes},
    "icon": BLOCKS["icon"],
}
ELEMENTS: dict[str, _Readers] = {
    "card": {
        **STYLE,
        **PAINT,
        "version": _count,
        "padding": _padding,
        "gradient": _direction,
        "drawn-for": _size,
        "theme": str,
    },
    **BLOCKS,
    **INLINE,
}


def read_attributes(tag: str, pairs: Iterable[tuple[str, str]]) -> dict[str, Any]:
    readers = ELEMENTS.get(tag)
    if readers is None:
        raise ProblemError(f"there is no element <{tag}>", hint=suggestion(tag, ELEMENTS))
    attributes: dict[str, Any] = {}
    for name, text in pairs:
        if name in NOTES:
            continue
        if name not in readers:
            raise ProblemError(f'<{tag}> has no attribute "{name}"', hint=suggestion(name, readers))
        try:
            attributes[name] = readers[name](text.replace(STRUCK, ""))
        except ValueError as wanted:
            raise ProblemError(
                f"{name}={quoted(text)} can't be understood", hint=f"{name} is {wanted}", value=text
            ) from None
    if attributes.get("version", VERSION) > VERSION:
        raise ProblemError(
            f"this layout is version {attributes['version']}, and this cardgen reads {VERSION}",
            hint="install a newer cardgen",
        )
    return attributes
