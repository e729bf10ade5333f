"""What a game was before a card was replaced or moves were dropped, so that Undo can restore it."""

import json
from typing import NamedTuple

from cardgen.referee.host import SavedGame, Storage

_MOST_KEPT = 30


class Correction(NamedTuple):
    words: str
    turns: list[str]
    undone: list[str]
    after: list[str]
    """The turns that it left. Undo takes it back when the game is there again."""
    meant: list[str]
    """What the game's last turns meant when they were first played, in words."""


def corrections(saved: SavedGame, storage: Storage) -> list[Correction]:
    _, stored = storage.draft(f"corrections {saved.id}")
    return list(map(Correction._make, json.loads(stored or "[]")))


def latest(saved: SavedGame, storage: Storage) -> Correction | None:
    """If no move has followed it."""
    return next((c for c in corrections(saved, storage)[-1:] if c.after == saved.turns), None)


def keep(saved: SavedGame, storage: Storage, kept: list[Correction]) -> None:
    storage.keep_draft(f"corrections {saved.id}", json.dumps(kept[-_MOST_KEPT:]))
