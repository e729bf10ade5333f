"""The project's record of every card and edition that it has built."""

import json
import zlib
from collections.abc import Iterable, Sequence
from datetime import UTC, datetime
from pathlib import Path
from typing import Any, NamedTuple

from cardgen.codes import as_hash
from cardgen.files import shown
from cardgen.problems import Place
from cardgen.record.database import transaction
from cardgen.record.printing import CodedCard, Printing, from_json

_MIGRATIONS = (
    (
        """CREATE TABLE cards (code TEXT PRIMARY KEY, rules TEXT, deck TEXT, identity TEXT,
            copy INTEGER, id TEXT, name TEXT, play TEXT)""",
        """CREATE TABLE editions (workbook TEXT, deck TEXT, edition TEXT, cards INTEGER,
            first_built TEXT, last_built TEXT, printing BLOB,
            PRIMARY KEY (workbook, deck, edition))""",
    ),
)


class Edition(NamedTuple):
    workbook: str
    deck: str
    edition: str
    cards: int
    first_built: str
    last_built: str


class Records:
    def __init__(self, folder: Path) -> None:
        self.path = folder / "records.sqlite"

    def keep(self, deck: str, printing: Printing, cards: Iterable[CodedCard]) -> None:
        rows = [(*card[:-1], json.dumps(card.play)) for card in cards]
        count = sum(len(each.cards) for each in printing.decks.values())
        now, data = datetime.now(UTC).isoformat(), zlib.compress(printing.stored, 1)
        with transaction(self.path, _MIGRATIONS, writes=True) as database:
            database.executemany("INSERT OR IGNORE INTO cards VALUES (?,?,?,?,?,?,?,?)", rows)
            if printing.is_whole:
                database.execute(
                    """INSERT INTO editions VALUES (?,?,?,?,?,?,?) ON CONFLICT DO UPDATE
                    SET last_built = excluded.last_built, printing = excluded.printing""",
                    (printing.workbook, deck, printing.edition, count, now, now, data),
                )

    def cards(self, rules: str) -> list[CodedCard]:
        rows = self._select("SELECT * FROM cards WHERE rules = ? ORDER BY rowid DESC", (rules,))
        return [CodedCard._make((*row[:-1], json.loads(row[-1]))) for row in rows]

    def editions(self) -> list[Edition]:
        columns = ", ".join(Edition._fields)
        return [
            Edition(*row)
            for row in self._select(f"SELECT {columns} FROM editions ORDER BY last_built")
        ]

    def printings(self, edition: str) -> list[Printing]:
        return self._printings("edition = ?", (as_hash(edition),))

    def latest(self, workbook: str, deck: str) -> Printing | None:
        found = self._printings(
            "workbook = ? AND deck = ? ORDER BY last_built DESC LIMIT 1", (workbook, deck)
        )
        return found[0] if found else None

    def _printings(self, condition: str, values: Sequence[str]) -> list[Printing]:
        rows = self._select(f"SELECT printing FROM editions WHERE {condition}", values)
        return [from_json(zlib.decompress(data), Place(shown(self.path))) for (data,) in rows]

    def _select(self, query: str, values: Sequence[str] = ()) -> list[Any]:
        if not self.path.exists():
            return []
        with transaction(self.path, _MIGRATIONS) as database:
            return database.execute(query, values).fetchall()
