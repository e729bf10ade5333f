"""Opening one of the project's SQLite files, at a known version of its format."""

import errno
import sqlite3
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path

from cardgen.files import display_path
from cardgen.problems import Kind, Place, ProblemError

Migrations = Sequence[Sequence[str | Callable[[sqlite3.Connection], None]]]
"""For each version in turn, the steps that bring the one before up to it."""
_NOT_WRITABLE = ("SQLITE_READONLY", "SQLITE_CANTOPEN", "SQLITE_PERM")


@contextmanager
def transaction(
    path: Path, migrations: Migrations, writes: bool = False
) -> Iterator[sqlite3.Connection]:
    """All of it is on disk when the block ends, or none of it is. Writers take turns."""
    try:
        path.parent.mkdir(exist_ok=True)
        with closing(_connected(path, len(migrations), writes)) as database:
            database.execute("BEGIN IMMEDIATE" if writes else "BEGIN")
            version = _version(database)
            if version > len(migrations):
                message = f"{path.name} was written by a newer cardgen"
                raise ProblemError(message, Place(display_path(path)), "install a newer cardgen")
            for number, steps in enumerate(migrations[version:], version + 1):
                for step in steps:
                    step(database) if callable(step) else database.execute(step)
                database.execute(f"PRAGMA user_version = {number}")
            yield database
            database.execute("COMMIT")
    except (sqlite3.DatabaseError, OSError) as error:
        cause = getattr(error, "sqlite_errorname", "")
        is_damaged = cause in ("SQLITE_NOTADB", "SQLITE_CORRUPT")
        is_read_only = cause.startswith(_NOT_WRITABLE) or (
            isinstance(error, OSError) and error.errno not in (errno.ENOSPC, errno.EDQUOT)
        )
        raise ProblemError(
            f"can't use {path.name}: {getattr(error, 'strerror', None) or error}",
            Place(display_path(path)),
            "restore it from a backup, or move it aside to start afresh"
            if is_damaged
            else "check that the project's folder can be written to, and that the disk is not full",
            kind=Kind.READ_ONLY if is_read_only else Kind.OTHER,
        ) from error


def _connected(path: Path, latest: int, writes: bool) -> sqlite3.Connection:
    """Reading changes nothing on disk, so an older file is brought up to date in memory."""
    database = sqlite3.connect(path, timeout=60, isolation_level=None)
    with ExitStack() as unless_returned:
        unless_returned.callback(database.close)
        if writes or _version(database) >= latest:
            unless_returned.pop_all()
            return database
        copy = sqlite3.connect(":memory:", isolation_level=None)
        database.backup(copy)
        return copy


def _version(database: sqlite3.Connection) -> int:
    return int(database.execute("PRAGMA user_version").fetchone()[0])
