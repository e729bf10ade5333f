"""Opening one of the project's SQLite files, at a known version of its format."""

import sqlite3
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager
from pathlib import Path

from cardgen.files import shown
from cardgen.problems import Place, ProblemError

Migrations = Sequence[Sequence[str]]
"""For each version in turn, the statements that bring the one before up to it."""


@contextmanager
def transaction(
    path: Path, migrations: Migrations, writes: bool = False
) -> Iterator[sqlite3.Connection]:
    """All of it is on disk when the block ends, or none of it is. Writers take turns."""
    try:
        path.parent.mkdir(exist_ok=True)
        with closing(sqlite3.connect(path, timeout=60, isolation_level=None)) as database:
            is_behind = _version(database) < len(migrations)
            database.execute("BEGIN IMMEDIATE" if writes or is_behind else "BEGIN")
            version = _version(database)
            if version > len(migrations):
                message = f"{path.name} was written by a newer cardgen"
                raise ProblemError(message, Place(shown(path)), "install a newer cardgen")
            for number, statements in enumerate(migrations[version:], version + 1):
                for statement in statements:
                    database.execute(statement)
                database.execute(f"PRAGMA user_version = {number}")
            yield database
            database.execute("COMMIT")
    except (sqlite3.DatabaseError, OSError) as error:
        is_damaged = getattr(error, "sqlite_errorname", "") in ("SQLITE_NOTADB", "SQLITE_CORRUPT")
        raise ProblemError(
            f"can't use {path.name}: {getattr(error, 'strerror', None) or error}",
            Place(shown(path)),
            "restore it from a backup, or move it aside to start afresh"
            if is_damaged
            else "check that the project's folder can be written to, and that the disk is not full",
        ) from error


def _version(database: sqlite3.Connection) -> int:
    return int(database.execute("PRAGMA user_version").fetchone()[0])
