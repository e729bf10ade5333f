"""Bringing saved games from version 1 of referee.sqlite, which kept studios' cards apart."""

import json
from contextlib import suppress

from cardgen.games.hollywood_rehash.rules import moves
from cardgen.games.hollywood_rehash.rules.saved import CODEC, RULES
from cardgen.games.hollywood_rehash.rules.state import Step
from cardgen.play.codec import DamagedError
from cardgen.play.illegal import IllegalError
from cardgen.problems import ProblemError
from cardgen.referee.host import LogEntry, Storage


def move_studios_into_games(storage: Storage) -> None:
    """The cards that a studio's page showed become a move, unless they are what was confirmed."""
    for name, contents in storage.drafts().items():
        game, is_studio, player = name.partition("/")
        stored = json.loads(contents)
        notes = stored["fields"].pop("notes")
        stored["fields"]["missed"] = [note for note in notes if "scores as printed" not in note]
        if not is_studio:
            storage.keep_draft(name, json.dumps(stored))
            continue
        draft, saved = CODEC.load(json.dumps(stored)), storage.game(game)
        with suppress(
            DamagedError, IllegalError, ProblemError
        ):  # a game that no longer replays keeps its draft
            state = RULES.replay(saved.setup, [e.text for e in saved.log]).state if saved else None
            if saved and state and state.step == Step.SHOW:
                shown = [sorted(card.label for card in film) for film in draft["films"]]
                confirmed = [sorted(c.label for c in f.cards) for f in state.studios[int(player)]]
                if shown != confirmed or draft["unsorted"]:
                    move = moves.LayOut(
                        int(player), draft["films"], draft["unsorted"], draft["missed"]
                    )
                    storage.add_to_log(saved.id, [LogEntry(saved.started, CODEC.dump([move]))])
            storage.drop_draft(name)
