"""Saved games. A game is its set-up and its moves; its state is always worked out from those."""

import secrets
import sqlite3
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

from cardgen.record.database import Migrations, transaction


def _move_studios_into_games(database: sqlite3.Connection) -> None:
    from cardgen.referee.rehash.migration import move_studios_into_games

    move_studios_into_games(database)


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
    (_move_studios_into_games,),
)


class Note(NamedTuple):
    at: float
    author: str
    text: str


class Saved(NamedTuple):
    id: str
    rules: str
    title: str
    started: float
    setup: str
    version: int
    """Grows with every move and every undo, so a tap on an older page can be told apart."""
    turns: list[str]
    """The moves of each tap."""
    notes: list[Note]


class Store:
    def __init__(self, folder: Path) -> None:
        self._path = folder / "referee.sqlite"

    @contextmanager
    def open(self, writes: bool = False) -> Iterator["Shelf"]:
        with transaction(self._path, _MIGRATIONS, writes) as database:
            yield Shelf(database)


class Shelf:
    """The store, within one transaction."""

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

    def game(self, game: str) -> Saved | None:
        row = self._run("SELECT * FROM games WHERE id = ?", (game,)).fetchone()
        turns = self._run("SELECT moves FROM turns WHERE game = ? ORDER BY number", (game,))
        notes = self._run("SELECT at, author, text FROM notes WHERE game = ? ORDER BY at", (game,))
        return row and Saved._make(
            (*row, [moves for (moves,) in turns], [Note(*note) for note in notes])
        )

    def add_turn(self, saved: Saved, moves: str) -> None:
        self._run(
            "INSERT INTO turns VALUES (?,?,?,?)", (saved.id, len(saved.turns), time.time(), moves)
        )
        self._bump(saved)

    def undo(self, saved: Saved) -> None:
        self._run(
            "DELETE FROM turns WHERE game = ? AND number = ?", (saved.id, len(saved.turns) - 1)
        )
        self._bump(saved)

    def _bump(self, saved: Saved) -> None:
        self._run("UPDATE games SET version = version + 1 WHERE id = ?", (saved.id,))

    def add_note(self, note: str, game: str, author: str, text: str) -> None:
        self._run(
            "INSERT OR IGNORE INTO notes VALUES (?,?,?,?,?)",
            (note, game, time.time(), author, text),
        )

    def tray(self, tray: str) -> tuple[int, str]:
        row = self._run("SELECT version, contents FROM trays WHERE id = ?", (tray,)).fetchone()
        return (row[0], row[1]) if row else (0, "")

    def keep_tray(self, tray: str, contents: str) -> None:
        self._run("REPLACE INTO trays VALUES (?,?,?)", (tray, self.tray(tray)[0] + 1, contents))
