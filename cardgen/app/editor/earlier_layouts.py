"""The layouts that were set aside for others."""

import glob
import re
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from cardgen.app.editor.session import OpenDeck, Session
from cardgen.app.requests import Json
from cardgen.printing.piece_specs import card_boxes
from cardgen.problems import Kind

_MOST_SHOWN = 8
_ONE_STEP = 2.0
"""Files that were written within so many seconds of each other were set aside together."""


class Earlier(NamedTuple):
    set_aside: float
    file: str
    name: str
    """The name that it had."""
    path: Path


def is_earlier(path: Path) -> bool:
    return bool(re.search("-old[0-9]*$", path.stem))


def earlier_forms(session: Session, names: set[str]) -> list[Earlier]:
    """Returns those of these layouts, the newest first."""
    found = []
    for name in names:
        path, folder = session.files.layout(name), name[: name.rfind("/") + 1]
        for old in filter(is_earlier, path.parent.glob(f"{glob.escape(path.stem)}-old*.xml")):
            found.append(Earlier(old.stat().st_mtime, folder + old.name, name, old))
    return sorted(found, reverse=True)


def earlier_of_card(session: Session, opened: OpenDeck, index: int, side: str) -> list[Earlier]:
    card = opened.cards[index][1]
    own = card.own_back if side == "back" else card.own_front
    decks = opened.layout_of(index, side, is_the_decks=True) or ""
    names = {own, decks, f"{opened.deck.design}-{side}.xml"} - {""}
    return earlier_forms(session, names)[:_MOST_SHOWN]


def set_aside_with(chosen: Earlier, others: list[Earlier]) -> list[Earlier]:
    """Returns the chosen one, and the one of each other name that went in the same step."""
    nearest_last = sorted(others, key=lambda each: -abs(each.set_aside - chosen.set_aside))
    together = (each for each in nearest_last if abs(each.set_aside - chosen.set_aside) < _ONE_STEP)
    return list({each.name: each for each in (*together, chosen)}.values())


def earlier_pictures(session: Session, opened: OpenDeck, index: int, side: str) -> list[Json]:
    card, shown = replace(opened.cards[index][1], own_front="", own_back=""), []
    for old in (each.file for each in earlier_of_card(session, opened, index, side)):
        spec = opened.spec(index)
        spec = replace(spec, back=old) if side == "back" else replace(spec, front=old)
        boxes = card_boxes(card, spec, opened.engine)
        problems = boxes.backs[0].problems if side == "back" else boxes.front.problems
        if all(problem.kind is not Kind.LAYOUT_OF_ANOTHER_KIND for problem in problems):
            face = opened.engine.lay_out(boxes).piece.faces[side == "back"]
            shown.append({"file": old, "picture": session.picture(face)})
    return shown
