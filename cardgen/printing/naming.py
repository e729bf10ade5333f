"""Giving a print its name. One name must never stand for two different sets of cards."""

import unicodedata
from collections.abc import Callable, Sequence

from cardgen.codes import canonical
from cardgen.layout.text.words import Typesetter
from cardgen.names import quoted
from cardgen.play.printing import Printing
from cardgen.press.marks import MarginNotes
from cardgen.printing.kit import BOX
from cardgen.problems import Problem, ProblemError, UsageError, warning
from cardgen.record.records import Records, local_time, now
from cardgen.record.releases import Form, Release, Releases, is_same_name

MOST_LETTERS, LONGEST_NOTE = 30, 2000
IsToday = Callable[[Printing], bool]
"""Whether the workbook, with that print's options, would give just those cards today."""


def checked_name(typed: str, typesetter: Typesetter, records: Records) -> str:
    name = unicodedata.normalize("NFC", " ".join(typed.split()))
    example = "choose a short one, such as v0.3 or Tuesday"
    if not name or len(name) > MOST_LETTERS:
        raise UsageError(f"an edition's name has 1 to {MOST_LETTERS} letters", hint=example)
    if not (name.isprintable() and MarginNotes(typesetter).can_print(name)):
        raise UsageError(f"no font can print the name {name!a}", hint=example)
    is_a_code = records.editions(name) or any(r.has_edition(name) for r in Releases(records).of())
    if is_a_code or name.lower().endswith(".pdf"):
        what = "another edition's code" if is_a_code else "a file"
        raise UsageError(f"the name {quoted(name)} would be taken for {what}", hint=example)
    return name


def checked_note(typed: str) -> str:
    """A terminal can't easily give a line break, so a typed backslash and n is one too."""
    lines = typed.replace("\\n", "\n").splitlines()
    note = "\n".join(" ".join(line.split()) for line in lines).strip()
    if len(note) > LONGEST_NOTE:
        message = f"an edition's note has at most {LONGEST_NOTE:,} letters"
        raise UsageError(message, hint="put the rest in the rulebook")
    return note.encode(errors="replace").decode()


def release_for(
    printings: Sequence[Printing],
    name: str,
    releases: Sequence[Release],
    is_today: IsToday,
    is_to_be_found: bool,
) -> Release:
    """Returns the workbook's release that these prints belong to, which may be a new one.

    With `is_to_be_found`, an unnamed match is checked by laying the game out in its other forms.
    That is slow, so otherwise it is done only when a release already has this `name`.
    """

    def has_the_prints(release: Release) -> bool:
        return all(release.has_edition(each.edition) for each in printings)

    def is_still(release: Release) -> bool:
        """Returns whether the release's other forms would still print the same today.

        A kit for fewer players can change while the whole game does not.
        """
        tables = {(form.deck, form.options.get("players")): form for form in release.forms}
        decks = {key for each in printings for key in each.decks}
        return all(
            is_today(form.printing)
            for form in tables.values()
            if form.is_kit or printings[0].is_kit or form.deck in decks
            if all(form.edition != each.edition for each in printings)
        )

    if taken := [each for each in releases if name and is_same_name(name, each.name)]:
        if not is_still(taken[-1]):
            raise name_is_taken(taken[-1])
        return taken[-1]
    last = [each for each in releases if each.is_on_site and each.main_form.is_kit][-1:]
    last = last if is_to_be_found and printings[0].is_kit else []
    free = [r for r in releases if (has_the_prints(r) or r in last) and not (name and r.name)]
    free = [each for each in free if not is_to_be_found or is_still(each)]
    free.sort(key=lambda each: each.is_on_site)
    release = free[-1] if free else Release(printings[0].workbook, now())
    if name:
        release.rename(name)
        release.made = now()
    return release


def can_share_a_name(one: Release, other: Release) -> bool:
    """Returns whether they are different decks, or the same cards printed in two ways.

    Neither can be laid out again, so this goes by their cells.
    """
    first, second = one.main_form, other.main_form
    if not (first.is_kit or second.is_kit):
        return {form.deck for form in one.forms}.isdisjoint(form.deck for form in other.forms)

    def cards(form: Form) -> set[bytes]:
        return {
            canonical([key, card.name, card.copy, card.play, deck.cells_of(card), deck.sections])
            for key, deck in form.printing.decks.items()
            for card in deck.cards
            if key != BOX
        }

    ways = {
        (form.is_kit, *(form.options.get(each) or None for each in ("low_ink", "players", "box")))
        for form in (first, second)
    }
    fewer, more = sorted((cards(first), cards(second)), key=len)
    is_a_part = any(not form.is_kit or form.options.get("players") for form in (first, second))
    return len(ways) > 1 and (fewer <= more if is_a_part else fewer == more)


def reused_name(release: Release, releases: Sequence[Release]) -> list[Problem]:
    """Returns a warning if another edition on the site had this name, and may have it printed."""
    name = quoted(release.name)
    hint = f"players whose cover says {name} must go by its code; or else rename this edition"
    return [
        warning(f"{name} was the name of {other.label} before, and now means this one", hint=hint)
        for other in releases
        if other.is_on_site and other.number != release.number
        if any(is_same_name(each, release.name) for each in other.former_names)
    ]


def name_is_taken(release: Release) -> ProblemError:
    edition, when = release.main_form.edition, local_time(release.made)
    return ProblemError(
        f"{quoted(release.name)} is already the name of another edition: {edition}, of {when}",
        hint=f"choose a new name; or, if nobody has those cards, first free this one with "
        f"`cardgen editions --withdraw {edition}`",
        page_hint="type a new name; or, if nobody has those cards, Withdraw it under Editions",
    )


def notes_since(old: Printing, current: Release, releases: Sequence[Release]) -> list[Release]:
    """Returns the releases with a note that the holder of a print has not seen, latest first."""
    others = [each for each in releases if each is not current and each.made <= current.made]
    own = [n for n, each in enumerate(others) if each.has_edition(old.edition)]
    between = [each for each in others[own[-1] + 1 :] if each.is_on_site] if own else []
    return [each for each in (current, *reversed(between)) if each.note]
