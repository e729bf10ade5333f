"""What the table's buttons and cards do, in VirtualTabletop's own language.

None of it holds a designer's words, since ${...} in a routine is worked out.
"""

from collections.abc import Mapping, Sequence
from typing import Any

Step = dict[str, Any] | str
HAND = "hand"
AT_REST, FRONT, BACK = 0, 1, 2
"""A card's faces. The first is what it shows in its pile, and after it has left a hand."""


def _asking(question: str, answer: str, *fields: Mapping[str, object]) -> Step:
    """Its routine ends here unless the player goes on."""
    return {"func": "INPUT", "header": question, "confirmButtonText": answer, "fields": [*fields]}


def _if(one: object, other: object, then: Sequence[Step], otherwise: Sequence[Step] = ()) -> Step:
    branches = {"thenRoutine": then, "elseRoutine": otherwise}
    return {"func": "IF", "operand1": one, "operand2": other, **branches}


def _setting(widget: str, name: str, value: object) -> Step:
    return {"func": "SET", "collection": [widget], "property": name, "value": value}


def _flip(face: int) -> Step:
    return {"func": "FLIP", "collection": "thisButton", "face": face}


def turning_face_up_card(is_secret: bool) -> list[Step]:
    to_back = _asked_first([_flip(BACK)]) if is_secret else [_flip(BACK)]
    return [_if("${PROPERTY activeFace}", BACK, [_flip(AT_REST)], to_back)]


def turning_covered_card() -> list[Step]:
    """In a hand it turns from side to side. On the table it goes back under its cover."""
    from_last = _if("${PROPERTY owner}", None, [_flip(AT_REST)], [_flip(FRONT)])
    from_front = _if("${PROPERTY activeFace}", FRONT, [_flip(BACK)], [from_last])
    return [_if("${PROPERTY activeFace}", AT_REST, _asked_first([_flip(FRONT)]), [from_front])]


def _asked_first(steps: list[Step]) -> list[Step]:
    """One stray tap must not show a secret to the whole table."""
    asked = [_asking("Show this to everyone?", "Show it"), *steps]
    return [_if("${PROPERTY owner}", None, asked, steps)]


def drawing(pile: str) -> list[Step]:
    return [{"func": "MOVE", "from": pile, "to": HAND, "count": 1}]


def shuffling(pile: str, discards: str) -> list[Step]:
    return [{"func": "MOVE", "from": discards, "to": pile, "count": "all"}, shuffled([pile])]


def shuffled(piles: Sequence[str]) -> Step:
    return {"func": "SHUFFLE", "holder": piles}


def dealing(deals: Mapping[str, Sequence[tuple[str, int]]]) -> list[Step]:
    """`deals` has each seat's piles, and how many it gets of each. A second tap deals no more."""
    steps: list[Step] = []
    for seat, piles in deals.items():
        held = 0
        for pile, cards in piles:
            held += cards
            steps.append({"func": "MOVE", "from": pile, "to": seat, "fillTo": held})
    return _when_seated(steps)


def dealing_as_asked(pile: str, seats: Sequence[str], usual: int) -> list[Step]:
    cards = {"type": "number", "label": "Cards", "variable": "cards", "value": usual}
    question = _asking("How many to each seat?", "Deal", cards | {"min": 1, "max": 99})
    return _when_seated(
        [question, {"func": "MOVE", "from": pile, "to": seats, "count": "${cards}"}]
    )


def _when_seated(steps: Sequence[Step]) -> list[Step]:
    return [
        {"func": "SELECT", "type": "seat", "property": "player", "relation": "!=", "value": ""},
        {"func": "COUNT"},
        _if("${COUNT}", 0, [_asking("First, each player taps a seat.", "OK")], steps),
    ]


def turning_sideways() -> list[Step]:
    """It is for the card that was last put down, which lies on top of all the others."""
    loose = {"func": "SELECT", "type": "card", "property": "parent", "value": None}
    among = {"func": "SELECT", "source": "DEFAULT"}
    return [
        loose,
        among | {"property": "layer", "value": 0},
        {"func": "GET", "property": "z", "aggregation": "max"},
        among | {"property": "z", "value": "${z}"},
        {"func": "GET", "property": "rotation", "aggregation": "sum"},
        "var rotation = 90 - ${rotation}",
        {"func": "SET", "property": "rotation", "value": "${rotation}"},
    ]


def passing_hands() -> list[Step]:
    counting = {"func": "CALL", "widget": HAND, "routine": "enterRoutine"}
    return [_asking("Pass every hand to the next seat?", "Pass"), {"func": "SWAPHANDS"}, counting]


def resetting(piles: Sequence[str], starts: Mapping[str, Mapping[str, object]]) -> list[Step]:
    """`starts` has what each other widget must be set back to."""
    steps = [_asking("Put everything back, for a new game?", "Reset")]
    if piles:
        steps += [{"func": "RECALL", "holder": piles}]
        steps += [{"func": "FLIP", "holder": piles, "face": AT_REST}, shuffled(piles)]
    return steps + [_setting(w, *each) for w, values in starts.items() for each in values.items()]


def adding(label: str, amount: int) -> list[Step]:
    return [{"func": "LABEL", "label": label, "mode": "inc", "value": amount}]


def counting_hands(seats: Sequence[str], room: float, widest: float) -> list[Step]:
    """Each seat says how many cards it holds. They close up so that the largest hand still fits."""
    steps: list[Step] = [{"func": "COUNT", "holder": HAND, "owner": "${playerName}"}]
    steps.append("var most = max ${COUNT} 2")
    for seat in seats:
        steps += [{"func": "COUNT", "holder": seat}, "var most = max ${most} ${COUNT}"]
        steps.append(_setting(seat, "display", "playerName (${COUNT})"))
    steps += ["var gaps = ${most} - 1", f"var step = {room:.0f} / ${{gaps}}"]
    steps += [f"var step = min ${{step}} {widest:.0f}", _setting(HAND, "stackOffsetX", "${step}")]
    return steps
