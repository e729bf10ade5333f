"""A game as a file, to be sent away and opened on another phone or the laptop."""

import hashlib
import json
import re
from datetime import datetime

from cardgen.play.illegal import IllegalError, require
from cardgen.referee.context import RefereeContext
from cardgen.referee.host import Note, SavedGame, Storage
from cardgen.referee.replay import game_of, replay, saved_game
from cardgen.referee.request import Request
from cardgen.referee.views import Redirect, TextFile, View

FORMAT = 1
MOST_CHARACTERS = 3_000_000
_NOT_A_GAME = "That is not a game that cardgen sent, or it is damaged"


def send(request: Request, context: RefereeContext) -> View:
    with context.host.storage() as storage:
        saved = saved_game(storage, request)
    stored = {"cardgen game": FORMAT, **saved._asdict()}
    started = datetime.fromtimestamp(saved.started)
    # Phones offer to share only a few kinds of file, and JSON is not one of them.
    return TextFile(f"{saved.rules}-{started:%Y-%m-%d-%H%M}.game.txt", json.dumps(stored))


def receive(request: Request, context: RefereeContext) -> View:
    sent = read(next(iter(request.fields.get("file", ())), ""))
    require(sent.rules in context.games, f"That is a game of {sent.title}, which is not here")
    rules, pages = game_of(sent, context)
    pages.summary(replay(rules, sent).state)
    with context.host.storage(writes=True) as storage:
        return Redirect(f"/games/{_keep(sent, storage)}")


def read(text: str) -> SavedGame:
    require(len(text) <= MOST_CHARACTERS, "That file is too large to be a game")
    try:
        stored = json.loads(text)
        require(stored.pop("cardgen game") <= FORMAT, "That game is from a newer cardgen")
        sent = SavedGame(**{**stored, "notes": [Note(*note) for note in stored["notes"]]})
        texts = [sent.id, sent.rules, sent.title, sent.setup, *sent.turns]
        texts += [part for note in sent.notes for part in note[1:]]
        for moment in (sent.started, *(note.at for note in sent.notes)):
            datetime.fromtimestamp(moment)
    except (
        ValueError,
        KeyError,
        TypeError,
        AttributeError,
        OverflowError,
        OSError,
        RecursionError,
    ):
        raise IllegalError(_NOT_A_GAME) from None
    is_whole = all(type(each) is str for each in texts) and re.fullmatch("[0-9a-f]{12}", sent.id)
    require(is_whole, _NOT_A_GAME)
    return sent


def _keep(sent: SavedGame, storage: Storage) -> str:
    """It catches up with its own earlier self. If the two went different ways, both are kept."""
    here = storage.game(sent.id)
    if here and (here.setup != sent.setup or any(map(str.__ne__, here.turns, sent.turns))):
        other = hashlib.sha256(json.dumps([sent.id, sent.setup, sent.turns]).encode())
        return _keep(sent._replace(id=other.hexdigest()[:12]), storage)
    storage.start(sent.id, sent.rules, sent.title, sent.setup, sent.started)
    storage.set_removed(sent.id, False)
    here = storage.game(sent.id)
    assert here
    if len(sent.turns) > len(here.turns):
        storage.set_turns(here, sent.turns, ())
    for note in sent.notes:
        if note not in here.notes:
            storage.add_note(f"{sent.id} {note.at}", sent.id, note.author, note.text, note.at)
    return sent.id
