"""Saved games. A game is its set-up and its log; its state is always worked out from those."""

import json
import secrets
import sqlite3
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from pathlib import Path

from cardgen.play.game import AnyGame
from cardgen.record.database import Migrations, transaction
from cardgen.referee.history import log_of_version_2
from cardgen.referee.host import LogEntry, Note, Remark, SavedGame


def _move_undone_turns_to_the_log(database: sqlite3.Connection) -> None:
    for game, undone in database.execute("SELECT id, undone FROM games").fetchall():
        Transaction(database).add_to_log(game, log_of_version_2((), json.loads(undone), 0))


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
    (
        _move_undone_turns_to_the_log,
        "ALTER TABLE games DROP COLUMN undone",
        "ALTER TABLE notes ADD COLUMN changed REAL DEFAULT 0",
        "DELETE FROM trays WHERE id LIKE 'corrections %'",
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
            "INSERT OR IGNORE INTO games VALUES (?,?,?,?,?,0,0)",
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
        log = self._run("SELECT at, moves FROM turns WHERE game = ? ORDER BY number", (game,))
        notes = self._run("SELECT * FROM notes WHERE game = ? ORDER BY at", (game,))
        entries, written = list(map(LogEntry._make, log)), [Note(*note[2:]) for note in notes]
        return row and SavedGame._make((*row[:6], entries, written))

    def add_to_log(self, game: str, entries: Sequence[LogEntry]) -> None:
        (count,) = self._run("SELECT count(*) FROM turns WHERE game = ?", (game,)).fetchone()
        for number, entry in enumerate(entries, count):
            self._run("INSERT INTO turns VALUES (?,?,?,?)", (game, number, *entry))
        self._run("UPDATE games SET version = version + ? WHERE id = ?", (len(entries), game))

    def keep_remark(self, remark: Remark) -> None:
        self._run(
            "INSERT INTO remarks VALUES (?,?) ON CONFLICT DO UPDATE SET remark = excluded.remark",
            (remark.id, json.dumps(remark._asdict())),
        )

    def remarks(self) -> list[Remark]:
        rows = self._run("SELECT remark FROM remarks ORDER BY rowid")
        return [Remark(**json.loads(remark)) for (remark,) in rows]

    def removed_ids(self) -> list[str]:
        return [game for (game,) in self._run("SELECT id FROM games WHERE removed")]

    def set_removed(self, game: str, is_removed: bool) -> None:
        self._run("UPDATE games SET removed = ? WHERE id = ?", (is_removed, game))

    def add_note(self, id: str, game: str, note: Note) -> None:
        self._run("INSERT OR IGNORE INTO notes VALUES (?,?,?,?,?,?)", (id, game, *note))

    def change_note(self, game: str, note: Note) -> None:
        self._run(
            "UPDATE notes SET author = ?, text = ?, changed = ? WHERE at = ? AND game = ?",
            (*note[1:], note.at, game),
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
