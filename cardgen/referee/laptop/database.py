"""Saved games. A game is its set-up and its moves; its state is always worked out from those."""

import secrets
import sqlite3
import time
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path

from cardgen.record.database import Migrations, transaction
from cardgen.referee.host import Note, SavedGame
from cardgen.registry import installed_games


def _let_games_upgrade(version: int, database: sqlite3.Connection) -> None:
    for game in installed_games().values():
        if game.pages and version in game.pages.upgrades:
            game.pages.upgrades[version](Transaction(database))


_MIGRATIONS: Migrations = (
    (
        "CREATE TABLE games (id TEXT PRIMARY KEY, rules TEXT, title TEXT, started REAL,"
        " setup TEXT, version INTEGER)",
        "CREATE TABLE turns (game TEXT, number INTEGER, at REAL, moves TEXT,"
        " PRIMARY KEY (game, number))",
        "CREATE TABLE notes (id TEXT PRIMARY KEY, game TEXT, at REAL, author TEXT, text TEXT)",
        "CREATE TABLE trays (id TEXT PRIMARY KEY, version INTEGER, contents TEXT)",
        "CREATE TABLE tokens (token TEXT)",
    ),
    (partial(_let_games_upgrade, 2),),
)


class Database:
    def __init__(self, folder: Path) -> None:
        self._path = folder / "referee.sqlite"

    @contextmanager
    def open(self, writes: bool = False) -> Iterator["Transaction"]:
        with transaction(self._path, _MIGRATIONS, writes) as database:
            yield Transaction(database)


class Transaction:
    """The database, within one transaction."""

    def __init__(self, database: sqlite3.Connection) -> None:
        self._run = database.execute

    def token(self, renew: bool = False) -> str:
        """Kept, so that phones stay joined when the referee is started again."""
        if renew or not self._run("SELECT 1 FROM tokens").fetchone():
            self._run("DELETE FROM tokens")
            self._run("INSERT INTO tokens VALUES (?)", (secrets.token_urlsafe(16),))
        return str(self._run("SELECT token FROM tokens").fetchone()[0])

    def start(self, game: str, rules: str, title: str, setup: str) -> None:
        self._run(
            "INSERT OR IGNORE INTO games VALUES (?,?,?,?,?,0)",
            (game, rules, title, time.time(), setup),
        )

    def ids(self) -> list[str]:
        return [game for (game,) in self._run("SELECT id FROM games ORDER BY started DESC")]

    def version(self, game: str) -> int | None:
        row = self._run("SELECT version FROM games WHERE id = ?", (game,)).fetchone()
        return int(row[0]) if row else None

    def game(self, game: str) -> SavedGame | None:
        row = self._run("SELECT * FROM games WHERE id = ?", (game,)).fetchone()
        turns = self._run("SELECT moves FROM turns WHERE game = ? ORDER BY number", (game,))
        notes = self._run("SELECT at, author, text FROM notes WHERE game = ? ORDER BY at", (game,))
        return row and SavedGame._make(
            (*row, [moves for (moves,) in turns], [Note(*note) for note in notes])
        )

    def add_turn(self, saved: SavedGame, moves: str) -> None:
        self._run(
            "INSERT INTO turns VALUES (?,?,?,?)", (saved.id, len(saved.turns), time.time(), moves)
        )
        self._bump(saved)

    def undo(self, saved: SavedGame) -> None:
        self._run(
            "DELETE FROM turns WHERE game = ? AND number = ?", (saved.id, len(saved.turns) - 1)
        )
        self._bump(saved)

    def _bump(self, saved: SavedGame) -> None:
        self._run("UPDATE games SET version = version + 1 WHERE id = ?", (saved.id,))

    def add_note(self, note: str, game: str, author: str, text: str) -> None:
        self._run(
            "INSERT OR IGNORE INTO notes VALUES (?,?,?,?,?)",
            (note, game, time.time(), author, text),
        )

    def draft(self, name: str) -> tuple[int, str]:
        row = self._run("SELECT version, contents FROM trays WHERE id = ?", (name,)).fetchone()
        return (row[0], row[1]) if row else (0, "")

    def drafts(self) -> dict[str, str]:
        return dict(self._run("SELECT id, contents FROM trays").fetchall())

    def keep_draft(self, name: str, contents: str) -> None:
        self._run("REPLACE INTO trays VALUES (?,?,?)", (name, self.draft(name)[0] + 1, contents))

    def drop_draft(self, name: str) -> None:
        self._run("DELETE FROM trays WHERE id = ?", (name,))
