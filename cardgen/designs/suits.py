"""The suits and ranks of a deck, for the design that makes playing cards of it."""

from collections.abc import Callable

from cardgen.designs.slots import Slots
from cardgen.layout.editing import logic
from cardgen.layout.template.playing_cards import LONGEST_RANK, RANKS, rank, suit
from cardgen.sheets import headings

_OTHER_SUITS = ("star", "moon-waning-crescent", "leaf", "lightning-bolt", "water", "fire", "crown")
_NO_SUIT = "shape:playing/star"


def take_suits(slots: Slots) -> dict[str, str]:
    """Returns the Jinja for a playing card's variables. "7 of Hearts" gives a rank and a suit."""
    columns = filter(None, (*slots.short, slots.name))
    suits = next((column for column in columns if _holds(slots, column, suit)), None)
    variables = _take_rank(slots)
    if not suits:
        return variables | _other_suits(slots)
    slots.take([suits])
    is_in_name = bool(slots.name) and _holds(slots, slots.name, suit) and bool(slots.caption)
    if is_in_name:
        slots.caption, slots.name = slots.name, ""
    slots.suit = "" if suits == slots.caption else suits
    cells = map(logic.cell, dict.fromkeys(filter(None, (suits, slots.caption))))
    is_red = " or ".join(f"{cell} | is_red" for cell in cells)
    return variables | {
        "color": f'"red" if {is_red} else "main"',
        "suit_name": f"{logic.cell(suits)} | suit",
    }


def _holds(slots: Slots, column: str, meaning: Callable[[str], object]) -> bool:
    """Returns whether most of its cells mean something. A pack has jokers too."""
    values = slots.values(column)
    return len(set(values)) > 1 and 3 * sum(bool(meaning(v)) for v in values) >= 2 * len(values)


def _other_suits(slots: Slots) -> dict[str, str]:
    values = list(dict.fromkeys(slots.values(slots.color))) if slots.color else []
    icons = dict(zip(values, _OTHER_SUITS, strict=False))
    rule = {"kind": "by", "column": slots.color, "values": icons, "otherwise": _NO_SUIT}
    icon = logic.expression(rule) if 0 < len(values) == len(icons) else f'"{_NO_SUIT}"'
    return {"color": 'card_color or "main"', "suit": icon}


def _take_rank(slots: Slots) -> dict[str, str]:
    """A cost goes in the corner too, if there is no rank, but gives no pips."""
    headed = [c for c in slots.short if headings.says(c, "rank") and _holds(slots, c, rank)]
    named = [slots.name] if slots.name and _holds(slots, slots.name, _is_a_rank) else []
    # A value from 1 to 13 does not say which cards are courts, as their names do.
    with_courts = [c for c in (*headed, *named) if "K" in map(rank, slots.values(c))]
    for column in (*with_courts, *headed, *named):
        slots.take([column])
        slots.caption, slots.name = column, "" if column == slots.name else slots.name
        return {"rank": f"{logic.cell(column)} | rank"}
    numbers = [c for c in slots.short if headings.says(c, "cost", "points")]
    taken = slots.take([c for c in numbers if slots.longest(c) <= LONGEST_RANK][:1])
    return {"rank": logic.cell(taken[0]) if taken else '""', "court": '""', "has_pips": "false"}


def _is_a_rank(value: str) -> bool:
    return rank(value) in RANKS
