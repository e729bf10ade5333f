"""How one deck differs between two prints: card by card, and cell by cell."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from difflib import SequenceMatcher
from typing import NamedTuple

from cardgen.names import normalised
from cardgen.play.game import Secret
from cardgen.play.printing import Play, PrintedDeck, Printing
from cardgen.play.settings import is_brief, setting_name, setting_text
from cardgen.printing.changes.swaps import NO_DECK, Look, look_for, swaps_between
from cardgen.printing.changes.telling_apart import Namesakes, to_take_out
from cardgen.printing.changes.versions import Audience, Version, successors, versions_in
from cardgen.printing.printed_cells import OF_A_SPACE
from cardgen.printing.proofs import DeckProof

_SAME_SECTION = 0.6


class CellChange(NamedTuple):
    column: str
    old: str
    new: str


@dataclass
class CardChange:
    name: str
    old_name: str
    title: str
    """Its name, with what sets it apart from others of that name."""
    copies: tuple[int, int]
    """Before and after."""
    cells: list[CellChange] = field(default_factory=list)
    has_new_picture: bool = False
    has_untold_change: bool = False
    """Whether it reads or plays differently, in a way that `cells` can't or may not say."""
    has_new_look: bool = False

    @property
    def is_a_change(self) -> bool:
        before, after = self.copies
        is_told = bool(self.cells) or self.name != self.old_name or before != after
        return is_told or self.has_new_picture or self.has_untold_change or self.has_new_look


@dataclass
class DeckDifferences:
    title: str
    old_title: str
    secret: Secret
    size: int
    """How many different cards it has now."""
    new: list[CardChange] = field(default_factory=list)
    gone: list[CardChange] = field(default_factory=list)
    changed: list[CardChange] = field(default_factory=list)
    headings: list[tuple[str, str]] = field(default_factory=list)
    """Each renamed column's old and new one."""
    left_off: list[str] = field(default_factory=list)
    """The headings of the columns that no longer print."""
    sections: list[CellChange] = field(default_factory=list)
    """Those of the rules, each with its heading for a column."""
    has_sections: bool = False
    reminders: list[CellChange] = field(default_factory=list)
    """Each with its keyword for a column."""
    take_out: list[str] = field(default_factory=list)
    lacks_values: bool = False
    """Whether a changed card's old cells were never recorded."""

    def __bool__(self) -> bool:
        return bool(self.new or self.gone or self.changed or self.take_out)


def differences_in(
    key: str,
    old: Printing,
    new: Printing,
    audience: Audience,
    proof: DeckProof | None,
    compares_looks: bool = True,
) -> DeckDifferences:
    """`proof` is today's deck, which says what is secret. Two inks' looks can't be compared."""
    today = proof.deck if proof else None
    before, after = old.decks.get(key, NO_DECK), new.decks.get(key, NO_DECK)
    recorded = max(before.secret, after.secret, key=lambda each: each.strictness)
    secret = today.secret if today else recorded
    secret = secret if audience is Audience.PLAYERS else Secret.NO
    earlier, later = (versions_in(each, key, audience, secret) for each in (old, new))
    left_off = _left_off(before, after, proof) if proof and audience is Audience.PLAYERS else []
    for version in (*earlier, *later):
        version.cells = {key: text for key, text in version.cells.items() if key not in left_off}
    look = look_for(old, new)
    title = after.title or (today.title if today else before.title or key)
    found = DeckDifferences(title, before.title or title, secret, len(later))
    pairs = successors(earlier, later, look, today.renamed_cards if today else {})
    headings = {**before.headings, **after.headings}
    then, now = (Namesakes(each, headings, lambda v: v.cells) for each in (earlier, later))
    has_cells = old.has_cells and new.has_cells
    for version in later:
        if version not in pairs:
            copies = (0, len(version.copies))
            found.new.append(CardChange(version.name, "", now.name_of(version), copies))
            continue
        change = _change(pairs[version], version, look, headings, has_cells, secret)
        change.has_new_look &= compares_looks
        if change.is_a_change:
            change.title = now.name_of(version, [cell.column for cell in change.cells])
            found.changed.append(change)
    kept = set(pairs.values())
    found.gone = [
        CardChange(v.name, v.name, then.name_of(v), (len(v.copies), 0))
        for v in earlier
        if v not in kept
    ]
    found.lacks_values = not has_cells and any(each.has_new_look for each in found.changed)
    if compares_looks:
        pulled = swaps_between(before, after, look).to_pull
        found.take_out = to_take_out(earlier, pulled, before.headings, secret)
    found.has_sections = has_cells and bool(before.sections and after.sections)
    if has_cells and before is not NO_DECK and after is not NO_DECK and secret is not Secret.YES:
        kept_columns = _printed_columns(after)
        gone = (each for each in left_off if each not in kept_columns)
        columns = dict.fromkeys(each.partition(OF_A_SPACE)[2] or each for each in gone)
        found.left_off = [headings.get(each, each) for each in columns]
        found.sections = _section_changes(before.sections, after.sections)
        reminders = _cell_changes(before.reminders, after.reminders, {})
        is_told = secret is Secret.NO
        found.reminders = [each for each in reminders if each.old and each.new and is_told]
        found.headings = _renamed_headings(before, after, later) if found.changed else []
    return found


def _printed_columns(deck: PrintedDeck) -> dict[str, None]:
    return dict.fromkeys(key for cells in deck.cells.values() for key in cells.printed)


def _left_off(old: PrintedDeck, new: PrintedDeck, today: DeckProof) -> list[str]:
    """Returns the columns that these printed and today's deck does not, perhaps as private."""
    table, hidden = today.deck.table, today.reading.left_off if today.reading else {}
    shown = {table.first_heading(c) for c in table.columns if c.name not in hidden} if table else ()
    keys = _printed_columns(old) | _printed_columns(new)
    return [k for k in keys if k not in shown and k.partition(OF_A_SPACE)[2] not in shown]


def _change(
    old: Version,
    new: Version,
    look: Look,
    headings: Mapping[str, str],
    has_cells: bool,
    secret: Secret,
) -> CardChange:
    copies = (len(old.copies), len(new.copies))
    if not set(map(look, old.copies)).isdisjoint(map(look, new.copies)):
        return CardChange(new.name, new.name, "", copies)
    # A card with no name is called by its words, and a change to those is no rename.
    old_name = old.name if old.card.name and new.card.name else new.name
    change = CardChange(new.name, old_name, "", copies, has_new_look=True)
    has_rows = bool(old.all_cells.printed or new.all_cells.printed)
    if has_cells and has_rows:
        change.cells = _cell_changes(old.cells, new.cells, headings)
        change.has_untold_change = secret is not Secret.NO and _hidden(old) != _hidden(new)
    else:
        if secret is Secret.NO and (new.card.is_coded or not has_rows):
            by_key = {normalised(key): headings.get(key, key) for key in new.all_cells.printed}
            change.cells = _play_changes(old.card.play, new.card.play, by_key)
        is_different = old.card.play != new.card.play or not (has_rows or new.all_cells.pictures)
        change.has_untold_change = is_different and not change.cells
    change.has_new_picture = has_cells and old.all_cells.pictures != new.all_cells.pictures
    return change


def _hidden(version: Version) -> dict[str, str]:
    return {
        key: text for key, text in version.all_cells.printed.items() if key not in version.cells
    }


def _cell_changes(
    old: Mapping[str, str], new: Mapping[str, str], headings: Mapping[str, str]
) -> list[CellChange]:
    return [
        CellChange(headings.get(key, key), old.get(key, ""), new.get(key, ""))
        for key in {**new, **old}
        if old.get(key, "") != new.get(key, "")
    ]


def _section_changes(old: Mapping[str, str], new: Mapping[str, str]) -> list[CellChange]:
    """A section that has a new heading is known by its words."""
    before, fresh = dict(old), [heading for heading in new if heading not in old]
    for heading in (each for each in old if each not in new):
        words = old[heading].split()
        shares = {
            each: SequenceMatcher(None, words, new[each].split()).quick_ratio() for each in fresh
        }
        best = max(shares, key=shares.__getitem__, default="")
        if words and shares.get(best, 0) >= _SAME_SECTION:
            before[best] = before.pop(heading)
            fresh.remove(best)
    return _cell_changes(before, new, {})


def _play_changes(old: Play, new: Play, headings: Mapping[str, str]) -> list[CellChange]:
    """For a piece that has no row, or whose cells were not recorded, its code's values will do."""
    before, after = dict(_values(old)), dict(_values(new))
    usual = {key: setting_name(key) if key.islower() else key for key in (*before, *after)}
    return _cell_changes(before, after, {**usual, **headings})


def _values(play: Play) -> Iterator[tuple[str, str]]:
    for key, value in play.items():
        if isinstance(value, Mapping):
            yield from _values(value)
        elif isinstance(value, list):
            if all(isinstance(each, str) for each in value):
                yield key, ", ".join(value)
        # A deck without Play Columns has only a hash of its cells.
        elif key != "cells" and value is not None and is_brief(value):
            yield key, setting_text(value)


def _renamed_headings(
    old: PrintedDeck, new: PrintedDeck, versions: Sequence[Version]
) -> list[tuple[str, str]]:
    keys = dict.fromkeys(key for version in versions for key in version.cells)
    pairs = ((old.headings.get(key, key), new.headings.get(key, key)) for key in keys)
    return [(before, after) for before, after in pairs if before != after]
