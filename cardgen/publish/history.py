"""A site's editions in turn: what each one changed, and a patch from each recent one."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from datetime import datetime
from functools import partial

from cardgen.printing.changes.differences import differences_in
from cardgen.printing.changes.spans import spans_of
from cardgen.printing.changes.versions import Audience
from cardgen.printing.changes.wording import lines_of
from cardgen.printing.earlier_prints import EarlierPrint
from cardgen.printing.kit import BOX
from cardgen.printing.paper import PaperPrint
from cardgen.printing.plan import plan_reprint
from cardgen.printing.proofs import GameProof
from cardgen.printing.rulebook.blocks import Spans
from cardgen.publish.kits import Download, Pdfs, Table
from cardgen.record.records import Purpose
from cardgen.record.releases import Form, Release

MOST_PATCHED = 5


@dataclass(eq=False)
class Entry:
    release: Release
    changes: list[tuple[str, list[Spans]]] = field(default_factory=list)
    """Each deck's title and lines, since the edition before."""
    patches: dict[str, list[Download]] | None = None
    """By the kit that they are for. None for an edition that is too old to have any."""

    @property
    def date(self) -> str:
        day = datetime.fromisoformat(self.release.made).astimezone()
        return f"{day.day} {day:%B %Y}"

    @property
    def codes(self) -> list[str]:
        forms = (self.release.main_form, *self.release.forms)
        return list(dict.fromkeys(form.edition for form in forms))


def history_of(releases: Sequence[Release], tables: Sequence[Table], pdfs: Pdfs) -> list[Entry]:
    """`releases` are those on the site, with today's last. The latest entry comes first."""
    game, entries = tables[-1].full.proof, [Entry(each) for each in releases]
    for number, entry in enumerate(entries[1:], 1):
        entry.changes = _changes(releases[:number], entry.release, game)
    # Publishing many small corrections must not cost a named edition its patch.
    named = [each for each in entries[:-1] if each.release.name]
    for entry in dict.fromkeys([*named[-MOST_PATCHED:], *entries[:-1][-MOST_PATCHED:]]):
        entry.patches = _patches(entry.release, releases, tables, pdfs)
    return entries[::-1]


def _changes(
    earlier: Sequence[Release], release: Release, game: GameProof
) -> list[tuple[str, list[Spans]]]:
    today = {each.deck.key: each.deck for each in game.decks}
    found = []
    last_kit = next((r.main_form for r in reversed(earlier) if r.main_form.is_kit), None)
    keys = [*today, *(last_kit.printing.decks if last_kit else ())]
    keys += [key for form in _widest(release) for key in form.printing.decks]
    for key in (key for key in dict.fromkeys(keys) if key != BOX):
        before = next((r for r in reversed(earlier) if _forms_with(key, r)), None)
        if not (before and _forms_with(key, release)):
            continue
        pairs = [(a, b) for a in _forms_with(key, before) for b in _forms_with(key, release)]
        old, new = max(pairs, key=_likeness)
        is_same_table, _, is_same_ink, _ = _likeness((old, new))
        deck = differences_in(
            key, old.printing, new.printing, Audience.SITE, today.get(key), is_same_ink
        )
        if not is_same_table:  # A kit for fewer players lacks cards that were there all along.
            deck = replace(
                deck, new=[], gone=[], changed=[c for c in deck.changed if c.has_new_look]
            )
        has_markup = key in today and (today[key].markup or deck.sections)
        icons = game.engine.icons if has_markup else None
        if lines := [spans_of(line, icons) for line in lines_of(deck)]:
            found.append((deck.title, lines))
    return found


def _widest(release: Release) -> list[Form]:
    return [release.main_form] if release.main_form.is_kit else release.forms


def _forms_with(key: str, release: Release) -> list[Form]:
    """A kit speaks for every deck, even one that it lacks."""
    return [form for form in release.forms if form.is_kit or form.deck == key]


def _likeness(pair: tuple[Form, Form]) -> tuple[bool, ...]:
    old, new = (form.options for form in pair)
    return (
        old.get("players") == new.get("players"),
        not new.get("players"),
        bool(old.get("low_ink")) == bool(new.get("low_ink")),
        old.get("address") == new.get("address"),
    )


def _patches(
    release: Release, releases: Sequence[Release], tables: Sequence[Table], pdfs: Pdfs
) -> dict[str, list[Download]]:
    """Each leads to one of today's kits exactly, so that the next patch fits too."""
    found: dict[str, list[Download]] = {}
    forms = sorted(release.forms, key=lambda form: form.purpose is Purpose.SITE)
    own = {form.edition: form for form in forms}.values()
    for form in sorted(own, key=lambda form: form.options.get("players") or 1000):
        players = form.options.get("players")
        table = next((each for each in tables if players in each.players), tables[-1])
        kit = table.in_ink(bool(form.options.get("low_ink")))
        old = form.printing
        # Nobody need throw their box away because the site has none.
        decks = {k: d for k, d in old.decks.items() if k != BOX or k in kit.printing.decks}
        earlier = EarlierPrint(replace(old, decks=decks), None, release.name)
        wanted = [each for each in kit.proof.decks if form.is_kit or each.deck.key == form.deck]
        plan = plan_reprint(kit.proof, wanted, [earlier], is_all=True)
        if not plan.changes_anything:
            continue
        notes = [r for r in reversed(releases[releases.index(release) + 1 :]) if r.note]
        stem = f"patches/{form.edition}-to-{kit.proof.edition}"
        made = pdfs.add(
            stem, kit, partial(PaperPrint.patch, plan=plan, notes=notes, audience=Audience.SITE)
        )
        part = table.label.lower() if len(tables) > 1 else ""
        part = part if form.is_kit else next(iter(old.decks.values())).title or form.deck
        label = f"Patch for {part}" if part else "Patch"
        is_apart = form.purpose is not Purpose.SITE and release.is_published
        label += ", as the designer printed it" * is_apart
        found.setdefault(label, []).extend(each._replace(since=form.edition) for each in made)
    return found
