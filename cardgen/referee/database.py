"""Saved games. A game is its set-up and its moves; its state is always worked out from those."""

import json
import secrets
import sqlite3
import time
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from itertools import takewhile
from pathlib import Path

from cardgen.play.game import AnyGame
from cardgen.record.database import Migrations, transaction
from cardgen.referee.host import Note, Remark, SavedGame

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
    (
        "ALTER TABLE games ADD COLUMN undone TEXT DEFAULT '[]'",
        "ALTER TABLE games ADD COLUMN removed INTEGER DEFAULT 0",
        "CREATE TABLE remarks (id TEXT PRIMARY KEY, remark TEXT)",
    ),
)


class Database:
    def __init__(self, folder: Path, games: Iterable[AnyGame]) -> None:
        self._path = folder / "referee.sqlite"
        self._upgrades = [game.pages.upgrades for game in games if game.pages]
        self._migrations = [
            (*steps, partial(self._let_games_upgrade, version))
            for version, steps in enumerate(_MIGRATIONS, 1)
        ]

    def _let_games_upgrade(self, version: int, database: sqlite3.Connection) -> None:
        for upgrades in self._upgrades:
            if version in upgrades:
                upgrades[version](Transaction(database))

    @contextmanager
    def open(self, writes: bool = False) -> Iterator["Transaction"]:
        with transaction(self._path, self._migrations, writes) as database:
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

    def start(self, game: str, rules: str, title: str, setup: str, started: float) -> None:
        self._run(
            "INSERT OR IGNORE INTO games VALUES (?,?,?,?,?,0,'[]',0)",
            (game, rules, title, started, setup),
        )

    def ids(self) -> list[str]:
        rows = self._run("SELECT id FROM games WHERE NOT removed ORDER BY started DESC")
        return [game for (game,) in rows]

    def version(self, game: str) -> int | None:
        row = self._run("SELECT version FROM games WHERE id = ?", (game,)).fetchone()
        return int(row[0]) if row else None

    def game(self, game: str) -> SavedGame | None:
        row = self._run("SELECT * FROM games WHERE id = ?", (game,)).fetchone()
        turns = self._run("SELECT moves FROM turns WHERE game = ? ORDER BY number", (game,))
        notes = self._run("SELECT at, author, text FROM notes WHERE game = ? ORDER BY at", (game,))
        played, written = [moves for (moves,) in turns], [Note(*note) for note in notes]
        (moved,) = self._run("SELECT max(at) FROM turns WHERE game = ?", (game,)).fetchone()
        return row and SavedGame._make((*row[:6], played, written, json.loads(row[6]), moved or 0))

    def add_turn(self, saved: SavedGame, moves: str) -> None:
        self.set_turns(saved, [*saved.turns, moves], ())

    def add_remark(self, remark: Remark) -> None:
        row = (remark.id, json.dumps(remark._asdict()))
        self._run("INSERT OR IGNORE INTO remarks VALUES (?,?)", row)

    def remarks(self) -> list[Remark]:
        rows = self._run("SELECT remark FROM remarks ORDER BY rowid")
        return [Remark(**json.loads(remark)) for (remark,) in rows]

    def set_turns(
        self, saved: SavedGame, turns: Sequence[str], undone: Sequence[str], at: float = 0
    ) -> None:
        pairs = zip(saved.turns, turns, strict=False)
        kept = sum(1 for _ in takewhile(lambda pair: pair[0] == pair[1], pairs))
        self._run("DELETE FROM turns WHERE game = ? AND number >= ?", (saved.id, kept))
        for number, moves in enumerate(turns[kept:], kept):
            self._run(
                "INSERT INTO turns VALUES (?,?,?,?)", (saved.id, number, at or time.time(), moves)
            )
        self._run(
            "UPDATE games SET version = version + 1, undone = ? WHERE id = ?",
            (json.dumps(list(undone)), saved.id),
        )

    def set_removed(self, game: str, is_removed: bool) -> None:
        self._run("UPDATE games SET removed = ? WHERE id = ?", (is_removed, game))

    def add_note(self, note: str, game: str, author: str, text: str, at: float) -> None:
        self._run(
            "INSERT OR IGNORE INTO notes VALUES (?,?,?,?,?)",
            (note, game, at, author, text),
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
