"""The project's record of every card and edition that it has built."""

import json
import zlib
from collections.abc import Container, Iterable, Sequence
from datetime import UTC, datetime
from enum import StrEnum
from pathlib import Path
from typing import Any, NamedTuple

from cardgen.codes import as_hash
from cardgen.files import display_path
from cardgen.play.printing import CodedCard, Printing, from_json
from cardgen.problems import Place, ProblemError
from cardgen.record.database import transaction

_MIGRATIONS = (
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
)


class Purpose(StrEnum):
    PAPER = "paper"
    SITE = "site"
    EXPORT = "export"
    """Its codes are known, but it does not say what is on the table."""


class Edition(NamedTuple):
    workbook: str
    deck: str
    edition: str
    cards: int
    first_built: str
    last_built: str
    is_export: bool
    """Whether it has only ever been exported."""


def local_time(moment: str) -> str:
    return datetime.fromisoformat(moment).astimezone().strftime("%Y-%m-%d %H:%M")


def _named(file: Path) -> str:
    return ascii(str(file.resolve()))


class Records:
    def __init__(self, folder: Path) -> None:
        self.path = folder / "records.sqlite"

    def keep(
        self,
        deck: str,
        printing: Printing,
        cards: Iterable[CodedCard],
        file: Path,
        is_reprint: bool,
        purpose: Purpose,
    ) -> None:
        rows = [(*card[:-1], json.dumps(card.play)) for card in cards]
        count = sum(len(each.cards) for each in printing.decks.values())
        now, data = datetime.now(UTC).isoformat(), zlib.compress(printing.stored, 1)
        is_export = purpose is Purpose.EXPORT
        with transaction(self.path, _MIGRATIONS, writes=True) as database:
            database.executemany("INSERT OR IGNORE INTO cards VALUES (?,?,?,?,?,?,?,?)", rows)
            database.execute(
                "INSERT INTO prints VALUES (NULL,?,?,?,?,?,?,?)",
                (
                    printing.workbook,
                    deck,
                    printing.edition,
                    _named(file),
                    now,
                    data if is_reprint else None,
                    purpose,
                ),
            )
            if printing.is_whole:
                database.execute(
                    """INSERT INTO editions VALUES (?,?,?,?,?,?,?,?) ON CONFLICT DO UPDATE
                    SET last_built = excluded.last_built, printing = excluded.printing,
                        is_export = excluded.is_export
                    WHERE is_export OR NOT excluded.is_export""",
                    (printing.workbook, deck, printing.edition, count, now, now, data, is_export),
                )

    def cards(self, rules: str) -> list[CodedCard]:
        rows = self._select("SELECT * FROM cards WHERE rules = ? ORDER BY rowid DESC", (rules,))
        return [CodedCard._make((*row[:-1], json.loads(row[-1]))) for row in rows]

    def editions(self) -> list[Edition]:
        columns = ", ".join(Edition._fields)
        return [
            Edition._make((*row, bool(is_export)))
            for *row, is_export in self._select(
                f"SELECT {columns} FROM editions ORDER BY last_built"
            )
        ]

    def printings(self, edition: str) -> list[Printing]:
        return self._printings("edition = ?", (as_hash(edition),))

    def all_printings(self, rules: str, with_exports: bool = True) -> list[Printing]:
        """The latest whole ones first."""
        query = (
            "SELECT reprint FROM prints WHERE reprint IS NOT NULL AND (? OR purpose != 'export')"
        )
        picked = self._select(query, (with_exports,))
        condition = "? OR NOT is_export ORDER BY is_export, last_built DESC"
        found = self._printings(condition, (with_exports,))
        found += [self._loaded(data) for (data,) in picked]
        return [each for each in found if each.rules == rules]

    def latest(self, workbook: str, deck: str) -> Printing | None:
        found = self._printings(
            "workbook = ? AND deck = ? ORDER BY is_export, last_built DESC LIMIT 1",
            (workbook, deck),
        )
        return found[0] if found else None

    def last_built(
        self, rules: str, deck: str, workbooks: Container[str] | None = None
    ) -> list[Printing]:
        """The deck's latest edition, then the cards that were picked for printing after it.

        An export counts only for a deck that has never been printed.
        """

        def is_its(printing: Printing) -> bool:
            return printing.rules == rules and (workbooks is None or printing.workbook in workbooks)

        query = (
            "SELECT last_built, printing FROM editions WHERE deck = ? ORDER BY is_export, 1 DESC"
        )
        whole = ((built, self._loaded(data)) for built, data in self._select(query, (deck,)))
        since, latest = next((each for each in whole if is_its(each[1])), ("", None))
        query = """SELECT reprint FROM prints
            WHERE deck = ? AND built > ? AND reprint IS NOT NULL AND purpose != 'export'"""
        picked = (self._loaded(data) for (data,) in self._select(query, (deck, since)))
        return [each for each in (latest, *picked) if each and is_its(each)]

    def reprints_since(self, workbook: str, deck: str, edition: str) -> list[tuple[str, Printing]]:
        """The partial prints since the table last held that edition, with when; the latest first.

        A whole build of it later may never have been printed, so only a reprint ends them.
        """
        rows = self._select(
            "SELECT edition, built, reprint FROM prints"
            " WHERE workbook = ? AND deck = ? AND purpose != 'export' ORDER BY number",
            (workbook, deck),
        )
        own = [n for n, row in enumerate(rows) if row[0] == edition]
        start = max([*own[:1], *(n for n in own if rows[n][2])], default=-1) + 1
        return [(built, self._loaded(data)) for _, built, data in reversed(rows[start:]) if data]

    def editions_written_to(self, file: Path) -> list[str]:
        rows = self._select("SELECT DISTINCT edition FROM prints WHERE file = ?", (_named(file),))
        return [edition for (edition,) in rows]

    def _printings(self, condition: str, values: Sequence[object]) -> list[Printing]:
        rows = self._select(f"SELECT printing FROM editions WHERE {condition}", values)
        return [self._loaded(data) for (data,) in rows]

    def _loaded(self, data: bytes) -> Printing:
        place = Place(display_path(self.path))
        try:
            return from_json(zlib.decompress(data), place)
        except zlib.error as error:
            raise ProblemError("its card data is damaged", place, "move it aside") from error

    def _select(self, query: str, values: Sequence[object] = ()) -> list[Any]:
        if not self.path.exists():
            return []
        with transaction(self.path, _MIGRATIONS) as database:
            return database.execute(query, values).fetchall()
