"""A game as a file, to be sent away and opened on another phone or the laptop."""

import hashlib
import json
import re
from datetime import datetime
from typing import Any

from cardgen.play.illegal import IllegalError, require
from cardgen.referee.context import RefereeContext
from cardgen.referee.host import Note, SavedGame, Storage
from cardgen.referee.replay import game_of, replay, saved_game
from cardgen.referee.request import Request
from cardgen.referee.views import Redirect, TextFile, View

FORMAT = 1
MOST_CHARACTERS = 3_000_000
DAMAGE = (ValueError, KeyError, TypeError, AttributeError, OverflowError, OSError, RecursionError)
_COPY = " (another copy)"
_NOT_A_GAME = "That is not a game that cardgen sent, or it is damaged"


def stored(saved: SavedGame) -> dict[str, object]:
    return {"cardgen game": FORMAT, **saved._asdict()}


def send(request: Request, context: RefereeContext) -> View:
    with context.host.storage() as storage:
        saved = saved_game(storage, request)
    started = datetime.fromtimestamp(saved.started)
    # Phones offer to share only a few kinds of file, and JSON is not one of them.
    return TextFile(f"{saved.rules}-{started:%Y-%m-%d-%H%M}.game.txt", json.dumps(stored(saved)))


def receive(request: Request, context: RefereeContext) -> View:
    sent = read(next(iter(request.fields.get("file", ())), ""))
    require(sent.rules in context.games, f"That is a game of {sent.title}, which is not here")
    rules, pages = game_of(sent, context)
    pages.summary(replay(rules, sent).state)
    try:
        for turn in sent.undone:
            require(all(hasattr(move, "_fields") for move in rules.codec.load(turn)), _NOT_A_GAME)
    except DAMAGE:
        raise IllegalError(_NOT_A_GAME) from None
    with context.host.storage(writes=True) as storage:
        return Redirect(f"/games/{_keep(sent, storage)}")


def read(text: str) -> SavedGame:
    require(len(text) <= MOST_CHARACTERS, "That file is too large to be a game")
    try:
        return loaded(json.loads(text))
    except DAMAGE:
        raise IllegalError(_NOT_A_GAME) from None


def loaded(data: dict[str, Any]) -> SavedGame:
    """Raises any of DAMAGE."""
    require(data.pop("cardgen game") <= FORMAT, "That game is from a newer cardgen")
    sent = SavedGame(**{**data, "notes": [Note(*note) for note in data["notes"]]})
    texts = [sent.id, sent.rules, sent.title, sent.setup, *sent.turns, *sent.undone]
    "".join([*texts, *(part for note in sent.notes for part in note[1:])]).encode()
    for moment in (sent.started, sent.moved, *(note.at for note in sent.notes)):
        datetime.fromtimestamp(moment)
    require(type(sent.version) is int and re.fullmatch("[0-9a-f]{12}", sent.id), _NOT_A_GAME)
    return sent


def _keep(sent: SavedGame, storage: Storage) -> str:
    """It catches up with its own earlier self. If the two went different ways, both are kept."""
    here = storage.game(sent.id)
    if here and (here.setup != sent.setup or any(map(str.__ne__, here.turns, sent.turns))):
        other = hashlib.sha256(json.dumps([sent.id, sent.setup, sent.turns]).encode())
        title = sent.title.removesuffix(_COPY) + _COPY
        return _keep(sent._replace(id=other.hexdigest()[:12], title=title), storage)
    storage.start(sent.id, sent.rules, sent.title, sent.setup, sent.started)
    storage.set_removed(sent.id, False)
    here = storage.game(sent.id)
    assert here
    if (len(sent.turns), len(sent.undone)) > (len(here.turns), len(here.undone)):
        storage.set_turns(here, sent.turns, sent.undone, sent.moved)
    for note in sent.notes:
        if note not in here.notes:
            storage.add_note(f"{sent.id} {note.at}", sent.id, note.author, note.text, note.at)
    return sent.id
