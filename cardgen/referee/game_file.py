"""A game as a file, to be sent away and opened on another phone or the laptop."""

import hashlib
import json
import re
from datetime import datetime
from typing import Any

from cardgen.names import normalised
from cardgen.play.illegal import IllegalError, require
from cardgen.referee.context import RefereeContext
from cardgen.referee.history import log_of_version_2
from cardgen.referee.host import LogEntry, Note, SavedGame, Storage
from cardgen.referee.replay import OpenGame, saved_game
from cardgen.referee.request import Request
from cardgen.referee.views import Redirect, TextFile, View

FORMAT = 2
MOST_CHARACTERS = 3_000_000
DAMAGE = (ValueError, KeyError, TypeError, AttributeError, OverflowError, OSError, RecursionError)
ANOTHER_COPY = " (another copy)"
_NOT_A_GAME = "That is not a game that cardgen sent, or it is damaged"


def stored(saved: SavedGame) -> dict[str, object]:
    return {"cardgen game": FORMAT, **saved._asdict()}


def file_stem(saved: SavedGame) -> str:
    """It goes into a header, so it has only plain letters and digits."""
    words = re.findall("[a-z0-9]+", " ".join(map(normalised, saved.title.split())))
    return f"{'-'.join(words)[:60] or 'game'}-{datetime.fromtimestamp(saved.started):%Y-%m-%d-%H%M}"


def send(request: Request, context: RefereeContext) -> View:
    with context.host.storage() as storage:
        saved = saved_game(storage, request)
    # Phones offer to share only a few kinds of file, and JSON is not one of them.
    return TextFile(f"{file_stem(saved)}.game.txt", json.dumps(stored(saved)))


def receive(request: Request, context: RefereeContext) -> View:
    sent = read(next(iter(request.fields.get("file", ())), ""))
    require(sent.rules in context.games, f"That is a game of {sent.title}, which is not here")
    game = OpenGame(sent, context)
    game.pages.summary(game.history.state)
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
    format = data.pop("cardgen game")
    require(format <= FORMAT, "That game is from a newer cardgen")
    if format == 1:
        data["log"] = log_of_version_2(data.pop("turns"), data.pop("undone"), data.pop("moved", 0))
    log, notes = [LogEntry(*each) for each in data["log"]], [Note(*each) for each in data["notes"]]
    sent = SavedGame(**{**data, "log": log, "notes": notes})
    texts = [sent.id, sent.rules, sent.title, sent.setup, *(entry.text for entry in log)]
    "".join([*texts, *(note.author + note.text for note in notes)]).encode()
    moments = (moment for note in notes for moment in (note.at, note.changed))
    for moment in (sent.started, *(entry.at for entry in log), *moments):
        datetime.fromtimestamp(moment)
    require(type(sent.version) is int and re.fullmatch("[0-9a-f]{12}", sent.id), _NOT_A_GAME)
    return sent


def _keep(sent: SavedGame, storage: Storage) -> str:
    """It catches up with its own earlier self. If the two went different ways, both are kept."""
    here, texts = storage.game(sent.id), [entry.text for entry in sent.log]
    pairs = zip(here.log if here else (), texts, strict=False)
    if here and (here.setup != sent.setup or any(own.text != text for own, text in pairs)):
        other = hashlib.sha256(json.dumps([sent.id, sent.setup, texts]).encode())
        title = sent.title.removesuffix(ANOTHER_COPY) + ANOTHER_COPY
        return _keep(sent._replace(id=other.hexdigest()[:12], title=title), storage)
    storage.start(sent.id, sent.rules, sent.title, sent.setup, sent.started)
    storage.set_removed(sent.id, False)
    storage.add_to_log(sent.id, sent.log[len(here.log) if here else 0 :])
    notes = {note.at: note for note in here.notes} if here else {}
    for note in sent.notes:
        if note.at not in notes:
            storage.add_note(f"{sent.id} {note.at}", sent.id, note)
        elif note.changed > notes[note.at].changed:
            storage.change_note(sent.id, note)
    return sent.id
