"""The editions that a designer has named, published or written lines for.

One such release can be printed in several forms, such as in low ink or for two players. Each form
has its own six-letter code.
"""

import json
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property, partial
from typing import Any

from cardgen.codes import as_hash
from cardgen.play.printing import KIT, Printing
from cardgen.record.records import Purpose, Records, packed


@dataclass(eq=False)
class Form:
    deck: str
    """Or KIT."""
    edition: str
    purpose: Purpose
    options: Mapping[str, Any]
    load: Callable[[], Printing]
    is_stored: bool = False

    @cached_property
    def printing(self) -> Printing:
        return replace(self.load(), options=self.options)

    @property
    def is_kit(self) -> bool:
        return self.deck == KIT


def form_of(printing: Printing, purpose: Purpose) -> Form:
    deck = KIT if printing.is_kit else next(iter(printing.decks))
    return Form(deck, printing.edition, purpose, printing.options, lambda: printing)


@dataclass(eq=False)
class Release:
    workbook: str
    """The name that its prints are recorded under."""
    made: str
    name: str = ""
    former_names: list[str] = field(default_factory=list)
    """These still find it, since they may be in its margins."""
    note: str = ""
    is_published: bool = False
    forms: list[Form] = field(default_factory=list)
    number: int | None = None

    @property
    def is_on_site(self) -> bool:
        return bool(self.name or self.is_published)

    @property
    def main_form(self) -> Form:
        """The one that is nearest to the whole game in full ink."""

        def rank(form: Form) -> tuple[bool, ...]:
            is_whole, is_full_ink = not form.options.get("players"), not form.options.get("low_ink")
            return form.is_kit, is_whole, is_full_ink, form.purpose is Purpose.SITE

        return max(reversed(self.forms), key=rank)

    @property
    def label(self) -> str:
        return self.name or self.main_form.edition

    @property
    def decks(self) -> list[str]:
        """The titles of the only decks that it is of. None are listed for a whole game."""
        forms = [] if self.main_form.is_kit else self.forms
        return list(dict.fromkeys(f.printing.decks[f.deck].title or f.deck for f in forms))

    def has_edition(self, edition: str) -> bool:
        return any(form.edition == as_hash(edition) for form in self.forms)

    def add(self, forms: Sequence[Form]) -> None:
        """Each takes the place of any that it has with the same code and purpose."""
        by_key = {(f.deck, f.edition, f.purpose): f for f in (*self.forms, *forms)}
        self.forms = list(by_key.values())

    def publish(self) -> None:
        self.rename(self.name)
        self.is_published = True

    def rename(self, name: str) -> None:
        """The names that it had before it was withdrawn must not come back to the site."""
        former = (*self.former_names, self.name) if self.is_on_site else ()
        self.former_names = [each for each in former if each and not is_same_name(each, name)]
        self.name = name


def is_same_name(one: str, other: str) -> bool:
    return one.casefold().split() == other.casefold().split()


def called(name: str, releases: Sequence[Release]) -> list[Release]:
    """Returns each workbook's release that has this name, or else that last had it."""
    former = [r for r in releases if any(is_same_name(name, each) for each in r.former_names)]
    current = [each for each in releases if each.name and is_same_name(name, each.name)]
    return list({each.workbook: each for each in (*former, *current)}.values())


def names_of(edition: str, releases: Sequence[Release]) -> list[str]:
    """Returns the names of those that have this code, in their order."""
    return [each.name for each in releases if each.name and each.has_edition(edition)]


class Releases:
    def __init__(self, records: Records) -> None:
        self._records = records

    def of(self, workbook: str | None = None) -> list[Release]:
        """Returns one workbook's, or else all. The latest comes last."""
        query = (
            "SELECT * FROM releases WHERE coalesce(?, workbook) = workbook ORDER BY made, number"
        )
        found = {
            number: Release(book, made, name, json.loads(former), note, bool(published), [], number)
            for number, book, name, former, note, made, published in self._records.select(
                query, (workbook,)
            )
        }
        query = "SELECT release, deck, edition, purpose, options FROM forms ORDER BY rowid"
        for *key, options in self._records.select(query) if found else ():
            number, deck, edition, purpose = key
            if number in found:
                load = partial(self._printing, key)
                form = Form(deck, edition, Purpose(purpose), json.loads(options), load, True)
                found[number].forms.append(form)
        return [each for each in found.values() if each.forms]

    def _printing(self, key: Sequence[object]) -> Printing:
        query = """SELECT printing FROM forms
            WHERE release = ? AND deck = ? AND edition = ? AND purpose = ?"""
        [(data,)] = self._records.select(query, key)
        return self._records.loaded(data)

    def keep(self, release: Release) -> None:
        fresh = [form for form in release.forms if not form.is_stored]
        rows = [
            (f.deck, f.edition, f.purpose, json.dumps(f.options), packed(f.printing)) for f in fresh
        ]
        own = (release.name, json.dumps(release.former_names), release.note, release.made)
        with self._records.writing() as database:
            release.number = database.execute(
                "REPLACE INTO releases VALUES (?,?,?,?,?,?,?)",
                (release.number, release.workbook, *own, release.is_published),
            ).lastrowid
            database.executemany(
                "REPLACE INTO forms VALUES (?,?,?,?,?,?)", [(release.number, *row) for row in rows]
            )

    def address(self, workbook: str) -> str | None:
        """Returns the one that its site was last published with, or None if that is not known."""
        rows = self._records.select("SELECT address FROM sites WHERE workbook = ?", (workbook,))
        return next((address for (address,) in rows), None)

    def keep_address(self, workbook: str, address: str) -> None:
        with self._records.writing() as database:
            database.execute("REPLACE INTO sites VALUES (?,?)", (workbook, address))
