"""A project's editions: listing them, and naming, annotating or withdrawing one after its print."""

from dataclasses import dataclass
from typing import Any

from cardgen.decks.memory import first_name
from cardgen.names import listed, quoted
from cardgen.play.printing import KIT
from cardgen.printing import naming
from cardgen.printing.earlier_prints import no_such_edition
from cardgen.problems import Problem, ProblemError
from cardgen.project.workbooks import Workbooks
from cardgen.record.records import Edition, Purpose, Records
from cardgen.record.releases import Release, Releases, called, form_of, is_same_name


@dataclass(frozen=True)
class BuiltEdition:
    """One deck's or one kit's, under the names that its workbook and its deck have today."""

    workbook: str
    deck: str
    edition: str
    cards: int
    first_built: str
    last_built: str
    is_export: bool
    is_printed: bool
    """Whether it was built for paper, and not only exported or published."""
    options: dict[str, Any]
    name: str | None
    note: str
    is_published: bool


class Editions:
    def __init__(self, records: Records, books: Workbooks) -> None:
        self._records, self._books = records, books
        self._releases = Releases(records)

    def built(self) -> list[BuiltEdition]:
        names, releases, found = self._books.keys(), self._releases.of(), []
        for each in self._records.editions():
            ending = f"-{each.options['language']}" if each.options.get("language") else ""
            first = each.workbook.removesuffix(ending)
            name = names.get(first, first)
            memory = self._books.memory.workbooks.get(name)
            decks = memory.decks if memory else {}
            today = {first_name(deck, own.former_names): deck for deck, own in decks.items()}
            own = [
                r for r in releases if r.workbook == each.workbook and r.has_edition(each.edition)
            ]
            found.append(
                BuiltEdition(
                    name + ending,
                    today.get(each.deck, each.deck),
                    each.edition,
                    each.cards,
                    each.first_built,
                    each.last_built,
                    each.is_export,
                    each.purpose is Purpose.PAPER,
                    each.options,
                    next((r.name for r in reversed(own) if r.name), None),
                    own[-1].note if own else "",
                    any(r.is_published for r in own),
                )
            )
        return found

    def on_sites(self) -> list[tuple[str, Release]]:
        """Returns those that are named or published, each with its workbook's name today."""
        names, releases = self._books.keys(), self._releases.of()
        return [(names.get(r.workbook, r.workbook), r) for r in releases if r.is_on_site]

    def name(self, edition: str, name: str) -> list[Problem]:
        """`name` has been checked. Returns any warnings."""
        problems = []
        for release in [self._to_be_named(each, name) for each in self._find(edition)]:
            release.rename(name)
            self._releases.keep(release)
            problems += naming.reused_name(release, self._releases.of(release.workbook))
        return problems

    def _to_be_named(self, release: Release, name: str) -> Release:
        """Returns it; or the release that has this name already, which it then joins."""
        others = (r for r in self._releases.of(release.workbook) if r.number != release.number)
        holder = next((each for each in others if is_same_name(each.name, name)), None)
        if holder is None:
            return release
        if release.is_on_site or not naming.can_share_a_name(holder, release):
            raise naming.name_is_taken(holder)
        holder.add([form_of(form.printing, form.purpose) for form in release.forms])
        return holder

    def note(self, edition: str, note: str) -> None:
        for release in self._find(edition):
            release.note = note
            self._releases.keep(release)

    def withdraw(self, edition: str) -> list[str]:
        """Returns the notes that went with it."""
        found = [each for each in self._find(edition, is_every=True) if each.is_on_site]
        if not found:
            message = f"edition {edition} is neither named nor published"
            raise ProblemError(
                message, hint="`cardgen editions` lists those that are", page_hint="reload the page"
            )
        for each in found:
            names = [*each.former_names, *filter(None, [each.name])]
            self._releases.keep(Release(each.workbook, each.made, "", names, number=each.number))
        return [each.note for each in found if each.note]

    def _find(self, typed: str, is_every: bool = False) -> list[Release]:
        """Returns the release that a name or a code means. A print with none gets a new one."""
        releases = self._releases.of()
        if named := called(typed, releases):
            if len(named) > 1:
                names = self._books.keys()
                choices = (
                    f"{r.main_form.edition} ({names.get(r.workbook, r.workbook)})" for r in named
                )
                message = f"more than one game has an edition {quoted(typed)}"
                raise ProblemError(message, hint=f"give its code: {listed(choices, 'or')}")
            return named
        built = (
            [self._whole(each) for each in self._records.editions(typed)] if typed.strip() else []
        )
        codes = {typed, *(each.edition for each in built)}
        known = [each for each in releases if any(map(each.has_edition, codes))]
        if not (known or built):
            raise no_such_edition(typed, releases)
        latest = {each.workbook: each for each in sorted(known, key=lambda r: r.is_on_site)}
        fresh = [self._release_of(each) for each in built if each.workbook not in latest]
        return [*(known if is_every else latest.values()), *fresh]

    def _whole(self, edition: Edition) -> Edition:
        """Returns the kit, for a code from the margin of one of its decks, if only one had it."""
        built = (each for each in self._records.editions() if each.workbook == edition.workbook)
        kits = [
            kit
            for kit in built
            if kit.deck == KIT != edition.deck and kit.purpose is edition.purpose
            if (deck := self._records.printing(kit).decks.get(edition.deck))
            if deck.edition == edition.edition
        ]
        return kits[0] if len(kits) == 1 else edition

    def _release_of(self, edition: Edition) -> Release:
        form = form_of(self._records.printing(edition), edition.purpose)
        return Release(edition.workbook, edition.last_built, forms=[form])
