"""The project's record of every card and edition that it has built."""

import json
import sqlite3
import zlib
from collections.abc import Container, Iterable, Sequence
from contextlib import AbstractContextManager
from dataclasses import replace
from datetime import UTC, datetime
from enum import StrEnum
from pathlib import Path
from typing import Any, NamedTuple

from cardgen.codes import as_hash
from cardgen.files import display_path
from cardgen.play.printing import CodedCard, Printing, from_json
from cardgen.problems import Place, ProblemError
from cardgen.record.database import transaction
from cardgen.record.schema import MIGRATIONS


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
    purpose: Purpose
    options: dict[str, Any]
    """These two are of its latest print on paper, or else for a site, or else of its export."""


def now() -> str:
    return datetime.now(UTC).isoformat()


def packed(printing: Printing) -> bytes:
    return zlib.compress(printing.stored, 1)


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
        count: int,
    ) -> None:
        rows = [(*card[:-1], json.dumps(card.play)) for card in cards]
        built, data = now(), packed(printing)
        is_export = purpose is Purpose.EXPORT
        with self.writing() as database:
            database.executemany("INSERT OR IGNORE INTO cards VALUES (?,?,?,?,?,?,?,?)", rows)
            database.execute(
                "INSERT INTO prints VALUES (NULL,?,?,?,?,?,?,?,?)",
                (
                    printing.workbook,
                    deck,
                    printing.edition,
                    _named(file),
                    built,
                    data if is_reprint else None,
                    purpose,
                    json.dumps(printing.options),
                ),
            )
            if printing.is_whole:
                database.execute(
                    """INSERT INTO editions VALUES (?,?,?,?,?,?,?,?) ON CONFLICT DO UPDATE
                    SET last_built = excluded.last_built, printing = excluded.printing,
                        is_export = excluded.is_export
                    WHERE is_export OR NOT excluded.is_export""",
                    (
                        printing.workbook,
                        deck,
                        printing.edition,
                        count,
                        built,
                        built,
                        data,
                        is_export,
                    ),
                )

    def cards(self, rules: str) -> list[CodedCard]:
        rows = self.select("SELECT * FROM cards WHERE rules = ? ORDER BY rowid DESC", (rules,))
        return [CodedCard._make((*row[:-1], json.loads(row[-1]))) for row in rows]

    def editions(self, edition: str = "") -> list[Edition]:
        """Returns all of them, or those with this code. The latest comes last."""
        code = as_hash(edition)
        query = """SELECT workbook, deck, edition, purpose, options FROM prints
            WHERE ? IN ('', edition) ORDER BY purpose = 'paper', purpose = 'site', number"""
        prints = {tuple(row[:3]): row[3:] for row in self.select(query, (code,))}
        query = """SELECT workbook, deck, edition, cards, first_built, last_built, is_export
            FROM editions WHERE ? IN ('', edition) ORDER BY last_built"""
        found = []
        for *row, is_export in self.select(query, (code,)):
            purpose, options = prints.get(tuple(row[:3]), (Purpose.PAPER, "{}"))
            found.append(
                Edition._make((*row, bool(is_export), Purpose(purpose), json.loads(options)))
            )
        return found

    def printing(self, edition: Edition) -> Printing:
        [found] = self._printings("workbook = ? AND deck = ? AND edition = ?", edition[:3])
        return replace(found, options=edition.options)

    def all_printings(self, rules: str, with_exports: bool = True) -> list[Printing]:
        """The latest whole ones first."""
        query = (
            "SELECT reprint FROM prints WHERE reprint IS NOT NULL AND (? OR purpose != 'export')"
        )
        picked = self.select(query, (with_exports,))
        condition = "? OR NOT is_export ORDER BY is_export, last_built DESC"
        found = self._printings(condition, (with_exports,))
        found += [self.loaded(data) for (data,) in picked]
        return [each for each in found if each.rules == rules]

    def last_whole_print(self, workbook: str, deck: str) -> Printing | None:
        """Returns the last one on paper that was no reprint."""
        condition = """workbook = ?1 AND deck = ?2 AND edition = (SELECT edition FROM prints
            WHERE workbook = ?1 AND deck = ?2 AND purpose = 'paper' AND reprint IS NULL
            ORDER BY number DESC)"""
        return next(iter(self._printings(condition, (workbook, deck))), None)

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
        whole = ((built, self.loaded(data)) for built, data in self.select(query, (deck,)))
        since, latest = next((each for each in whole if is_its(each[1])), ("", None))
        query = """SELECT reprint FROM prints
            WHERE deck = ? AND built > ? AND reprint IS NOT NULL AND purpose != 'export'"""
        picked = (self.loaded(data) for (data,) in self.select(query, (deck, since)))
        return [each for each in (latest, *picked) if each and is_its(each)]

    def reprints_since(self, workbook: str, deck: str, edition: str) -> list[tuple[str, Printing]]:
        """The partial prints since the table last held that edition, with when; the latest first.

        A whole build of it later may never have been printed, so only a reprint ends them.
        """
        rows = self.select(
            "SELECT edition, built, reprint FROM prints"
            " WHERE workbook = ? AND deck = ? AND purpose != 'export' ORDER BY number",
            (workbook, deck),
        )
        own = [n for n, row in enumerate(rows) if row[0] == edition]
        start = max([*own[:1], *(n for n in own if rows[n][2])], default=-1) + 1
        return [(built, self.loaded(data)) for _, built, data in reversed(rows[start:]) if data]

    def editions_written_to(self, file: Path) -> list[str]:
        rows = self.select("SELECT DISTINCT edition FROM prints WHERE file = ?", (_named(file),))
        return [edition for (edition,) in rows]

    def _printings(self, condition: str, values: Sequence[object]) -> list[Printing]:
        rows = self.select(f"SELECT printing FROM editions WHERE {condition}", values)
        return [self.loaded(data) for (data,) in rows]

    def loaded(self, data: bytes) -> Printing:
        place = Place(display_path(self.path))
        try:
            return from_json(zlib.decompress(data), place)
        except zlib.error as error:
            raise ProblemError("its card data is damaged", place, "move it aside") from error

    def select(self, query: str, values: Sequence[object] = ()) -> list[Any]:
        if not self.path.exists():
            return []
        with transaction(self.path, MIGRATIONS) as database:
            return database.execute(query, values).fetchall()

    def writing(self) -> AbstractContextManager[sqlite3.Connection]:
        return transaction(self.path, MIGRATIONS, writes=True)
