"""A site's editions in turn: what each one changed, and a patch from each recent one."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from datetime import datetime
from functools import partial

from cardgen.names import listed
from cardgen.press.printer import Printer, Sides
from cardgen.printing.changes.differences import differences_in
from cardgen.printing.changes.spans import spans_of
from cardgen.printing.changes.versions import Audience
from cardgen.printing.changes.wording import lines_of
from cardgen.printing.earlier_prints import EarlierPrint
from cardgen.printing.kit import BOX
from cardgen.printing.paper import PaperPrint
from cardgen.printing.plan import plan_reprint
from cardgen.printing.print_options import options_in
from cardgen.printing.proofs import GameProof
from cardgen.printing.rulebook.blocks import Spans
from cardgen.publish.kits import Download, Kit, Pdfs, Table
from cardgen.record.records import Purpose
from cardgen.record.releases import Form, Release

MOST_PATCHED = 5


@dataclass(eq=False)
class Entry:
    release: Release
    changes: list[tuple[str, list[Spans]]] = field(default_factory=list)
    """Each deck's title and lines, since the edition before."""
    is_compared_whole: bool = False
    patches: dict[str, list[Download]] | None = None
    """By the kit that they are for. None for an edition that is too old to have any."""

    @property
    def date(self) -> str:
        day = datetime.fromisoformat(self.release.made).astimezone()
        return f"{day.day} {day:%B %Y}"

    @property
    def title(self) -> str:
        """Players may hold it under an earlier name, or have more decks than it has."""
        former = self.release.former_names
        decks = self.release.decks
        words = [f"was {listed(former)}"] * bool(former) + [f"only {listed(decks)}"] * bool(decks)
        return self.release.label + f" ({'; '.join(words)})" * bool(words)

    @property
    def codes(self) -> list[str]:
        forms = (self.release.main_form, *self.release.forms)
        return list(dict.fromkeys(form.edition for form in forms))


def history_of(releases: Sequence[Release], tables: Sequence[Table], pdfs: Pdfs) -> list[Entry]:
    """`releases` are those on the site, with today's last. The latest entry comes first."""
    game, entries = tables[-1].full.proof, [Entry(each) for each in releases]
    for number, entry in enumerate(entries[1:], 1):
        entry.changes = _changes(releases[:number], entry.release, game)
        entry.is_compared_whole = any(each.main_form.is_kit for each in releases[:number])
    # Publishing many small corrections must not cost a named edition its patch.
    named = [each for each in entries[:-1] if each.release.name]
    for entry in dict.fromkeys([*named[-MOST_PATCHED:], *entries[:-1][-MOST_PATCHED:]]):
        entry.patches = _patches(entry.release, releases, tables, pdfs)
    return entries[::-1]


def _changes(
    earlier: Sequence[Release], release: Release, game: GameProof
) -> list[tuple[str, list[Spans]]]:
    today = {each.deck.key: each for each in game.decks}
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
            key, old.printing, new.printing, Audience.PLAYERS, today.get(key), is_same_ink
        )
        if not is_same_table:  # A kit for fewer players lacks cards that were there all along.
            deck = replace(
                deck, new=[], gone=[], changed=[c for c in deck.changed if c.has_new_look]
            )
        has_markup = key in today and (today[key].deck.markup or deck.sections)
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
    notes = [each for each in reversed(releases[releases.index(release) + 1 :]) if each.note]
    forms = sorted(release.forms, key=lambda form: form.purpose is Purpose.SITE)
    own = {form.edition: form for form in forms}.values()
    for form in sorted(own, key=lambda form: form.options.get("players") or 1000):
        for table, label in _tables_for(form, tables):
            is_apart = form.purpose is not Purpose.SITE and release.is_published
            label += ", as the designer printed it" * is_apart
            kit = table.in_ink(bool(form.options.get("low_ink")))
            label += ", without a box" * (BOX in form.printing.decks.keys() - kit.printing.decks)
            found.setdefault(label, []).extend(_patch(form, release.name, kit, notes, pdfs))
    return found


def _tables_for(form: Form, tables: Sequence[Table]) -> list[tuple[Table, str]]:
    """Returns today's kit for each table that may hold this form, and the words for whom it is.

    What was one kit for two or three players may be two kits by now.
    """
    old = form.printing
    if not form.is_kit:
        return [(tables[-1], old.decks[form.deck].title or form.deck)]
    if not old.players:
        return [(tables[-1], "the whole game")]
    found: dict[int, list[int]] = {}
    for count in old.players:
        number = next((n for n, each in enumerate(tables) if count in each.players), -1)
        found.setdefault(number % len(tables), []).append(count)
    return [(tables[number], tables[number].words_for(own)) for number, own in found.items()]


def _patch(form: Form, name: str, kit: Kit, notes: Sequence[Release], pdfs: Pdfs) -> list[Download]:
    old = form.printing
    # Nobody need throw their box away because the site has none.
    decks = {
        key: deck for key, deck in old.decks.items() if key != BOX or key in kit.printing.decks
    }
    earlier = EarlierPrint(replace(old, decks=decks), None, name)
    wanted = [each for each in kit.proof.decks if form.is_kit or each.deck.key == form.deck]
    plan = plan_reprint(kit.proof, wanted, [earlier], is_all=True)
    if not plan.changes_anything:
        return []
    options = options_in(form.options)
    like = Printer(sides=Sides(options.sides or Sides.LONG_EDGE), bleed=options.bleed or 0)
    stem = f"patches/{form.edition}-to-{kit.proof.edition}"
    made = pdfs.add(stem, kit, partial(PaperPrint.patch, plan=plan, notes=notes), like)
    sides = "one-sided" if like.sides.is_one_sided else ""
    return [each._replace(since=form.edition, sides=sides) for each in made]
