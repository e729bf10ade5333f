"""Making sure that the print which --changed-since names is the one on the table."""

from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from cardgen.files import display_path, file_name
from cardgen.names import listed, quoted, short_list
from cardgen.play.printing import KIT, Printing
from cardgen.printing.changes.swaps import look_for
from cardgen.printing.earlier_prints import EarlierPrint, print_of_deck
from cardgen.printing.proofs import DeckProof, GameProof
from cardgen.problems import Place, Problem, warning
from cardgen.record.records import Edition, Purpose, Records, local_time
from cardgen.record.releases import Release, Releases, names_of

_MOST_LISTED = 8


def doubts(
    game: GameProof, prints: Sequence[EarlierPrint], outputs: Sequence[Path], records: Records
) -> list[Problem]:
    """A file is refused if other cards than its own may be on the table. An edition is trusted."""
    found = []
    for earlier in prints:
        printing, file, _ = earlier
        decks = [
            deck
            for deck in game.decks
            if deck.deck.key in printing.decks and print_of_deck(deck.deck.key, prints) is earlier
        ]
        releases = Releases(records).of(printing.workbook)
        since = {d.deck.name: _reprinted_since(earlier, d, records, releases) for d in decks}
        reprinted = [name for name, reprint in since.items() if reprint]
        is_output = file and _is_overwritten(file, printing, outputs, records)
        if is_output and any(_has_other_editions(printing, deck, records) for deck in decks):
            found.append(
                _refusal(earlier, "other editions have been built here", records, releases)
            )
        elif reprinted and file:
            cause = f"cards of {listed(reprinted)} have been reprinted since"
            found.append(_refusal(earlier, cause, records, releases))
        elif reprinted:
            when = max(each.when for each in since.values() if each)
            message = (
                f"cards of {listed(reprinted)} were reprinted after {printing.edition}, on {when}"
            )
            names = [name for each in since.values() if each for name in each.cards]
            hint = f"if those are in your deck, print {short_list(names)} again, as picked cards"
            hint = hint if names else "if you have those too, give the edition in their margin"
            found.append(warning(message, hint=hint))
    return found


def _is_overwritten(
    file: Path, printing: Printing, outputs: Sequence[Path], records: Records
) -> bool:
    """Whether builds write to this very file, unlike a copy that was put aside."""
    stems = [file_name(name) + end for name in (*printing.decks, KIT) for end in ("", "-poster")]
    folders = [(output / printing.workbook).resolve() for output in outputs]
    is_output = file.resolve().parent in folders and file.stem in stems
    return is_output or len(records.editions_written_to(file)) > 1


def _has_other_editions(printing: Printing, deck: DeckProof, records: Records) -> bool:
    """Apart from today's, if it came after that print: printing it again is harmless."""
    name = deck.deck.key
    built = {
        e.edition: e
        for e in records.editions()
        if (e.workbook, e.deck) == (printing.workbook, name) and e.purpose is Purpose.PAPER
    }
    own, now = built.pop(printing.decks[name].edition, None), built.get(deck.edition)
    if own and now and now.first_built > own.last_built:
        del built[deck.edition]
    return bool(built)


class _Reprint(NamedTuple):
    when: str
    cards: list[str]


def _reprinted_since(
    earlier: EarlierPrint, deck: DeckProof, records: Records, releases: Sequence[Release]
) -> _Reprint | None:
    """The last print of cards that are neither that print's nor today's.

    One in another ink was for another table. So was a named patch, if this print is named too.
    """
    name, printing = deck.deck.key, earlier.printing
    named = [each for each in releases if each.name and earlier.name and not earlier.file]
    old = printing.decks[name]
    # A site's smaller kits are in no print, and are as old as their release.
    forms = ((each.made, form) for each in releases for form in each.forms)
    made = (when for when, form in forms if form.printing.decks.get(name) == old)
    start = "" if records.editions(printing.edition) else min(made, default="")
    for built, reprint in records.reprints_since(printing.workbook, name, old.edition):
        again, look = reprint.decks[name], look_for(printing, reprint)
        decks = (form.printing.decks.get(name) for each in named for form in each.forms)
        is_named = reprint.is_whole and any(d and d.edition == again.edition for d in decks)
        inks = {each.options.get("low_ink") for each in (printing, reprint)}
        if is_named or inks == {True, False} or built < start:
            continue
        known = set(map(look, (*old.cards, *deck.printed.cards)))
        is_other = again.edition not in (old.edition, deck.edition)
        if is_other if reprint.is_whole else any(look(card) not in known for card in again.cards):
            other = {card.identity for card in again.cards if look(card) not in known}
            other |= {deck.deck.renamed_cards.get(identity, identity) for identity in other}
            names = (quoted(card.name) for card in deck.printed.cards if card.identity in other)
            return _Reprint(local_time(built), list(dict.fromkeys(names)))
    return None


def _refusal(
    earlier: EarlierPrint, cause: str, records: Records, releases: Sequence[Release]
) -> Problem:
    printing, file, _ = earlier
    decks = [KIT] if printing.is_kit else list(printing.decks)
    built = [e for e in records.editions() if e.workbook == printing.workbook]
    editions = [each for each in built if each.deck in decks]
    if printing.is_kit:  # a deck may have been built without its kit
        inside = {deck.edition for e in editions for deck in records.printing(e).decks.values()}
        editions = [e for e in built if e in editions or e.edition not in inside]
    lines = "".join(f"\n    {_described(each, releases)}" for each in editions[-_MOST_LISTED:])
    more = "\n  `cardgen editions` lists the earlier ones." * (len(editions) > _MOST_LISTED)
    return Problem(
        f"this file is edition {printing.edition}, but {cause}, so it may not be what you have",
        Place(display_path(file) if file else ""),
        "give --changed-since the edition on the cover or in the margin of your last print:"
        + lines
        + more,
        page_hint="choose the edition that is on the cover or in the margin of your last print",
    )


def _described(edition: Edition, releases: Sequence[Release]) -> str:
    names = "".join(f", {name}" for name in names_of(edition.edition, releases))
    return f"{edition.edition}  {edition.deck}, built {local_time(edition.last_built)}{names}"
