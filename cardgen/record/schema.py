"""The tables of records.sqlite, version by version."""

import json
import re
import sqlite3
from itertools import groupby

from cardgen.record.database import Migrations

_IN_A_SITE = re.compile(r"[\\/]site[\\/]+[^\\/]+[\\/]+kit\.pdf['\"]$")


def _find_published_editions(database: sqlite3.Connection) -> None:
    """Until version 4, publishing left four prints of the kit in a row: two in low ink, then two.

    Their files, which were never written, lie in the site's folder.
    """
    rows = database.execute(
        "SELECT number, workbook, edition, file, built FROM prints WHERE deck = 'kit' ORDER BY 1"
    ).fetchall()
    for (workbook, file), group in groupby(rows, lambda row: (row[1], row[3])):
        kits = list(group) if _IN_A_SITE.search(file) else []
        while len(kits) >= 4:
            pale, again, full, last = (row[2] for row in kits[:4])
            if pale != again or full != last or pale == full:
                del kits[0]
                continue
            _add_published(database, workbook, {pale: True, full: False}, kits[3][4])
            _mark_as_a_sites(database, workbook, kits[0][0], kits[3][0])
            del kits[:4]


def _add_published(
    database: sqlite3.Connection, workbook: str, is_low_ink: dict[str, bool], when: str
) -> None:
    query = "SELECT release FROM forms JOIN releases ON release = number"
    query += " WHERE workbook = ? AND edition = ?"
    known = database.execute(query, (workbook, [*is_low_ink][-1])).fetchone()
    if known:
        database.execute("UPDATE releases SET made = ? WHERE number = ?", (when, *known))
        return
    added = database.execute(
        "INSERT INTO releases VALUES (NULL,?,'','[]','',?,1)", (workbook, when)
    )
    for edition, low_ink in is_low_ink.items():
        database.execute(
            """INSERT INTO forms SELECT ?, deck, edition, 'site', ?, printing FROM editions
            WHERE workbook = ? AND deck = 'kit' AND edition = ?""",
            (added.lastrowid, json.dumps({"low_ink": low_ink}), workbook, edition),
        )


def _mark_as_a_sites(database: sqlite3.Connection, workbook: str, first: int, last: int) -> None:
    """Each kit comes after its decks, so those before the first kit are the site's too."""
    (second,) = database.execute(
        "SELECT min(number) FROM prints WHERE deck = 'kit' AND number > ?", (first,)
    ).fetchone()
    database.execute(
        "UPDATE prints SET purpose = 'site' WHERE workbook = ? AND number > ? AND number <= ?",
        (workbook, first - (second - first), last),
    )


MIGRATIONS: Migrations = (
    (
        """CREATE TABLE cards (code TEXT PRIMARY KEY, rules TEXT, deck TEXT, identity TEXT,
            copy INTEGER, id TEXT, name TEXT, play TEXT)""",
        """CREATE TABLE editions (workbook TEXT, deck TEXT, edition TEXT, cards INTEGER,
            first_built TEXT, last_built TEXT, printing BLOB,
            PRIMARY KEY (workbook, deck, edition))""",
    ),
    (
        # Every print in turn. A partial one has its data, which `editions` lacks for picked cards.
        """CREATE TABLE prints (number INTEGER PRIMARY KEY, workbook TEXT, deck TEXT, edition TEXT,
            file TEXT, built TEXT, reprint BLOB)""",
    ),
    (
        "ALTER TABLE editions ADD COLUMN is_export INTEGER DEFAULT 0",
        "ALTER TABLE prints ADD COLUMN purpose TEXT DEFAULT 'paper'",
    ),
    (
        "ALTER TABLE prints ADD COLUMN options TEXT DEFAULT '{}'",
        """CREATE TABLE releases (number INTEGER PRIMARY KEY, workbook TEXT, name TEXT,
            former_names TEXT, note TEXT, made TEXT, is_published INTEGER)""",
        # A form has its own copy of the data, so no later build can alter what a site holds.
        """CREATE TABLE forms (release INTEGER, deck TEXT, edition TEXT, purpose TEXT,
            options TEXT, printing BLOB, PRIMARY KEY (release, deck, edition, purpose))""",
        "CREATE TABLE sites (workbook TEXT PRIMARY KEY, address TEXT)",
        _find_published_editions,
    ),
)
