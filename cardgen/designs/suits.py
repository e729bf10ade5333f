"""The suits and ranks of a deck, for the design that makes playing cards of it."""

import json

from cardgen.designs.slots import Slots
from cardgen.layout.editing import logic
from cardgen.names import normalised, words_in
from cardgen.sheets import headings

_SUITS = {
    "heart": "hearts heart ♥ ♡ h herz coeur cœur corazones copas cuori",
    "diamond": "diamonds diamond ♦ ♢ d karo carreau diamantes oros ouros quadri",
    "club": "clubs club ♣ ♧ c kreuz trèfle tréboles bastos paus fiori",
    "spade": "spades spade ♠ ♤ s pik pique picas espadas picche",
}
_RANKS = {
    "A": "a ace as ass",
    **{str(n): f"{n} {word}" for n, word in enumerate(("two", "three", "four", "five", "six"), 2)},
    **{str(n): f"{n} {word}" for n, word in enumerate(("seven", "eight", "nine", "ten"), 7)},
    "J": "j jack knave bube valet",
    "Q": "q queen dame reine",
    "K": "k king könig roi",
}
_RED = ("heart", "diamond")
_OTHER_SUITS = ("star", "moon-waning-crescent", "leaf", "lightning-bolt", "water", "fire", "crown")
_NO_SUIT = "shape:playing/star"
_LONGEST_RANK = 3


def take_suits(slots: Slots) -> dict[str, str]:
    """Returns the Jinja for a playing card's variables. "7 of Hearts" gives a rank and a suit."""
    for column in filter(None, (*slots.short, slots.name)):
        if suits := _known(slots, column, _SUITS):
            colors = {value: "red" for value, suit in suits.items() if suit in _RED}
            icons = {value: f"shape:playing/{suit}" for value, suit in suits.items() if suit}
            variables = {"color": _by(column, colors, "main"), "suit": _by(column, icons, _NO_SUIT)}
            variables |= _take_rank(slots, column)
            slots.take([column] if all(suits.values()) else [])
            if slots.name and _known(slots, slots.name, _SUITS) and variables["rank"] != '""':
                slots.caption, slots.name = slots.name, ""
            return variables
    values = list(dict.fromkeys(slots.values(slots.color))) if slots.color else []
    icons = dict(zip(values, _OTHER_SUITS, strict=False))
    suit = _by(slots.color, icons, _NO_SUIT) if 0 < len(values) == len(icons) else f'"{_NO_SUIT}"'
    return {"color": 'card_color or "main"', "suit": suit, **_take_rank(slots, "")}


def _known(slots: Slots, column: str, meanings: dict[str, str]) -> dict[str, str]:
    """Returns what each of its values means, if most of them mean something."""
    known = {normalised(word): name for name, words in meanings.items() for word in words.split()}

    def meaning(value: str) -> str:
        words = (normalised(value), *words_in(value), *filter(_is_a_sign, value))
        is_short = len(value.split()) <= 3
        found = (known[w] for w in words if w in known and (w == words[0] or w not in "ahdcs"))
        return next(found, "") if is_short else ""

    found = {value: meaning(value) for value in slots.values(column)}
    is_known = len(found) > 1 and 4 * sum(map(bool, found.values())) >= 3 * len(found)
    return found if is_known else {}


def _is_a_sign(character: str) -> bool:
    return "♠" <= character <= "♧"


def _take_rank(slots: Slots, suit: str) -> dict[str, str]:
    """A cost goes in the corner too, if there is no rank, but gives no pips."""
    headed = [column for column in slots.short if headings.says(column, "rank")]
    for column in filter(None, (*headed, slots.name)):
        ranks = _known(slots, column, _RANKS)
        is_short = slots.longest(column) <= _LONGEST_RANK
        if not (ranks or is_short):
            continue
        if column == suit or " " in "".join(ranks):
            return {"rank": _by(column, ranks, "")}
        letters = {
            value: rank
            for value, rank in ranks.items()
            if value != rank and (rank or len(value) > _LONGEST_RANK)
        }
        slots.take([column])
        slots.caption, slots.name = column, "" if column == slots.name else slots.name
        cell, known = logic.cell(column), json.dumps(letters, ensure_ascii=False)
        return {"rank": f"{known}.get({cell}, {cell}) | string" if letters else f"{cell} | string"}
    numbers = [c for c in slots.short if headings.says(c, "cost", "points")]
    taken = slots.take([c for c in numbers if slots.longest(c) <= _LONGEST_RANK][:1])
    return {"rank": logic.cell(taken[0]) if taken else '""', "court": '""', "has_pips": "false"}


def _by(column: str, values: dict[str, str], otherwise: str) -> str:
    rule = {"kind": "by", "column": column, "values": values, "otherwise": otherwise}
    return logic.expression(rule)
