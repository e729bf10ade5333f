"""Bringing saved games from version 1 of referee.sqlite, which kept studios' cards apart."""

import json
import sqlite3
from contextlib import suppress

from cardgen.games.hollywood_rehash import moves
from cardgen.games.hollywood_rehash.state import Step
from cardgen.problems import ProblemError
from cardgen.referee.rehash.game import CODEC, REHASH
from cardgen.referee.store import Shelf


def move_studios_into_games(database: sqlite3.Connection) -> None:
    """The cards that a studio's page showed become a move, unless they are what was confirmed."""
    shelf = Shelf(database)
    for name, contents in database.execute("SELECT id, contents FROM trays").fetchall():
        game, is_studio, player = name.partition("/")
        stored = json.loads(contents)
        notes = stored["fields"].pop("notes")
        stored["fields"]["missed"] = [note for note in notes if "scores as printed" not in note]
        if not is_studio:
            database.execute(
                "UPDATE trays SET contents = ? WHERE id = ?", (json.dumps(stored), name)
            )
            continue
        tray, saved = CODEC.load(json.dumps(stored)), shelf.game(game)
        with suppress(ProblemError):  # a game that no longer replays keeps its tray
            state = REHASH.state(saved) if saved else None
            if saved and state and state.step == Step.SHOW:
                shown = [sorted(card.label for card in film) for film in tray["films"]]
                confirmed = [sorted(c.label for c in f.cards) for f in state.studios[int(player)]]
                if shown != confirmed or tray["unsorted"]:
                    move = moves.LayOut(
                        int(player), tray["films"], tray["unsorted"], tray["missed"]
                    )
                    shelf.add_turn(saved, CODEC.dump([move]))
            database.execute("DELETE FROM trays WHERE id = ?", (name,))
