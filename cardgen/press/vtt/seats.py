"""The players' seats and hands, and the buttons that are for everybody."""

from collections.abc import Mapping, Sequence

from cardgen.layout.shapes import Frame
from cardgen.press.table_contents import Pile, Table
from cardgen.press.vtt import routines
from cardgen.press.vtt.places import BAR, GAP, RIM
from cardgen.press.vtt.routines import AT_REST, FRONT, HAND, Step
from cardgen.press.vtt.widgets import WELL, Widgets, shortened, showing, size_for

_USUAL_SEATS, _MOST_SEATS, _USUAL_DEAL = 4, 8, 5
_BUTTON_WIDTH, _SEAT_WIDTH, _SEAT_HEIGHT, _SMALLEST_NAME = 124, 250, 56, 14
_ON_THE_HAND = "Only you see this hand. A card leaves it face down."


def add_bar(widgets: Widgets, table: Table, draws: Mapping[str, Pile]) -> list[str]:
    """Returns the seats. It comes last, since Reset must know of all else."""
    starters = [name for name, pile in draws.items() if pile.is_one_players]
    players = min(_MOST_SEATS, table.players[-1]) if table.players else 0
    seats = [f"seat{n + 1}" for n in range(max(len(starters), players) or _USUAL_SEATS)]
    owners = dict(zip(seats, starters, strict=False))
    buttons: dict[str, list[Step]] = {}
    if draws:
        buttons["Deal"] = _dealing(draws, seats, owners)
        buttons |= {"Pass": routines.passing_hands()} if table.passes_hands else {}
        buttons["Sideways"] = routines.turning_sideways()
    left = BAR.x + BAR.width + GAP - (len(buttons) + 1) * (_BUTTON_WIDTH + GAP)
    step = min(_SEAT_WIDTH + GAP, (left - GAP - BAR.x) / len(seats))
    for number, seat in enumerate(seats):
        words = f"Play {draws[owners[seat]].title}" if seat in owners else "Tap to sit"
        frame = Frame(BAR.x + number * step, BAR.y, step - GAP, _SEAT_HEIGHT)
        _add_seat(widgets, seat, number + 1, frame, words)
    buttons["Reset"] = routines.resetting(widgets.piles, widgets.starts)
    for number, (text, steps) in enumerate(buttons.items()):
        frame = BAR._replace(x=left + number * (_BUTTON_WIDTH + GAP), width=_BUTTON_WIDTH)
        widgets.add_button(text.lower(), frame, text, steps, is_main=text == "Deal")
    return seats


def _add_seat(widgets: Widgets, name: str, index: int, frame: Frame, words: str) -> None:
    """Under it is a number to count points or lives with."""
    words = shortened(words, frame.width, _SMALLEST_NAME)
    size = size_for(words.ljust(13), frame.width, _SMALLEST_NAME, 24)
    seat = {
        "type": "seat",
        "index": index,
        "hand": HAND,
        "displayEmpty": words,
        "hideTurn": True,
        "borderRadius": 10,
        "css": f"font-size: {size}px; box-sizing: border-box; border-width: 5px; overflow: hidden",
    }
    widgets.add(name, seat, frame)
    top, score = frame.y + frame.height + RIM, f"{name}-score"
    less, middle, more = (
        Frame(frame.x + n * frame.width / 3, top, frame.width / 3, BAR.y + BAR.height - top)
        for n in range(3)
    )
    widgets.add_button(f"{name}-less", less, "−", routines.adding(score, -1))
    widgets.add_label(score, middle, 0, 28)
    widgets.add_button(f"{name}-more", more, "+", routines.adding(score, 1))
    widgets.starts[score] = {"text": 0}


def _dealing(draws: Mapping[str, Pile], seats: Sequence[str], owners: dict[str, str]) -> list[Step]:
    dealt = {name: pile for name, pile in draws.items() if pile.deal}
    if not dealt:
        first = max(draws, key=lambda name: (draws[name].is_face_down, len(draws[name].pieces)))
        return routines.dealing_as_asked(first, seats, _USUAL_DEAL)

    def deals_to(seat: str) -> list[tuple[str, int]]:
        own = (n for n, pile in dealt.items() if not pile.is_one_players or owners.get(seat) == n)
        return [(name, dealt[name].deal) for name in own]

    return routines.dealing({seat: deals_to(seat) for seat in seats})


def add_hand(widgets: Widgets, frame: Frame, seats: Sequence[str], card_width: float) -> None:
    """There is one, in which each player sees only their own cards."""
    corner = frame._replace(width=frame.width - GAP, height=40)
    widgets.add_label("hand-label", corner, _ON_THE_HAND, 22, "opacity: 0.7; text-align: right")
    step = card_width + 2 * RIM
    counting = routines.counting_hands(seats, frame.width - 2 * GAP - card_width, step)
    hand = {
        "type": "holder",
        "css": WELL,
        "childrenPerOwner": True,
        "hidePlayerCursors": True,
        "stackOffsetX": step,
        "dropOffsetX": GAP,
        "dropOffsetY": GAP,
        "onLeave": {"activeFace": AT_REST},
        "enterRoutine": counting,
        "leaveRoutine": counting,
    }
    widgets.add(HAND, hand | showing(FRONT), frame)
