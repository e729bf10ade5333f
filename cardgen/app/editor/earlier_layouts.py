"""The layouts that were set aside for another, and bringing one back."""

import glob
from dataclasses import replace

from cardgen.app.editor.session import OpenDeck, Session
from cardgen.app.project_files import Change, Changes, contents, spare_name
from cardgen.app.requests import Json
from cardgen.printing.piece_specs import card_boxes
from cardgen.problems import ProblemError

_MOST_SHOWN = 8


def _places(session: Session, opened: OpenDeck, index: int, side: str) -> dict[str, str]:
    """Returns each layout that this card once had, newest first, and the name that it had."""
    card = opened.cards[index][1]
    own = card.own_back if side == "back" else card.own_front
    decks = opened.layout_of(index, side, is_the_decks=True)
    found = []
    for name in {own, f"{opened.deck.design}-{side}.xml", decks or ""} - {""}:
        path, folder = session.files.layout(name), name[: name.rfind("/") + 1]
        for old in path.parent.glob(f"{glob.escape(path.stem)}-old*.xml"):
            found.append((old.stat().st_mtime, folder + old.name, name))
    return {old: name for _, old, name in sorted(found, reverse=True)[:_MOST_SHOWN]}


def earlier_pictures(session: Session, opened: OpenDeck, index: int, side: str) -> list[Json]:
    card, shown = replace(opened.cards[index][1], own_front="", own_back=""), []
    for old in _places(session, opened, index, side):
        spec = opened.spec(index)
        spec = replace(spec, back=old) if side == "back" else replace(spec, front=old)
        piece = opened.engine.lay_out(card_boxes(card, spec, opened.engine)).piece
        shown.append({"file": old, "picture": session.picture(piece.faces[side == "back"])})
    return shown


def restoring_changes(
    session: Session, opened: OpenDeck, index: int, side: str, old: str
) -> Changes:
    """The layout that it replaces is set aside in turn."""
    if not (name := _places(session, opened, index, side).get(old)):
        raise ProblemError("that layout is no longer there", hint="open Designs again")
    source, path = session.files.layout(old), session.files.layout(name)
    earlier, now = contents(source), contents(path)
    changes = {path: Change(now, earlier), source: Change(earlier, None)}
    return changes | ({spare_name(path): Change(None, now)} if now else {})
