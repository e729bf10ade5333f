"""Finding the print that --changed-since names, and making sure that it is the one on the table."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from cardgen.codes import as_hash
from cardgen.decks.model import GameData
from cardgen.files import display_path, file_name
from cardgen.names import listed, nearest, quoted, short_list
from cardgen.play.printing import KIT, Printing
from cardgen.printing.changes.swaps import look_for
from cardgen.printing.print_options import PrintOptions, options_in
from cardgen.printing.proofs import DeckProof, GameProof
from cardgen.problems import Place, Problem, ProblemError, warning
from cardgen.record.attachment import read_printing
from cardgen.record.records import Edition, Purpose, Records, local_time
from cardgen.record.releases import Form, Release, Releases, called

_MOST_LISTED = 8


class EarlierPrint(NamedTuple):
    printing: Printing
    file: Path | None = None
    """None when it was named by its edition."""
    name: str = ""


def earlier_prints(
    named: Sequence[str], records: Records, folder: Path, wanted: PrintOptions
) -> list[EarlierPrint]:
    """`folder` is where a PDF's name starts from. `wanted` chooses among a name's forms."""
    releases = Releases(records).of() if named else []
    found = []
    for since in named:
        if since.lower().endswith(".pdf"):
            own = [_in_a_file(since, folder / since, records)]
        elif by_name := called(since, releases):
            own = [each for r in by_name for each in _on_the_table(r, records, wanted)]
        else:
            own = _with_edition(since, records, releases) or _in_any_file(since, folder, records)
        if not own:
            raise no_such_edition(since, releases)
        found += [each._replace(name=each.name or _name_of(each, releases)) for each in own]
    return found


def no_such_edition(typed: str, releases: Sequence[Release]) -> ProblemError:
    near = nearest(typed, (each.name for each in releases if each.name))
    hint = "`cardgen editions` lists them; or give the earlier PDF itself"
    return ProblemError(
        f"this project has not built an edition {quoted(typed)}",
        hint=f"did you mean {quoted(near)}? {hint}" if near else hint,
    )


def _name_of(earlier: EarlierPrint, releases: Sequence[Release]) -> str:
    own = (each for each in reversed(releases) if each.workbook == earlier.printing.workbook)
    return next((r.name for r in own if r.name and r.has_edition(earlier.printing.edition)), "")


def _in_any_file(since: str, folder: Path, records: Records) -> list[EarlierPrint]:
    return [_in_a_file(since, folder / since, records)] if (folder / since).is_file() else []


def _in_a_file(since: str, path: Path, records: Records) -> EarlierPrint:
    printing = read_printing(path)
    if not printing.is_whole:
        raise ProblemError(
            "this PDF has only a few picked cards, so it can't say what the whole deck was",
            Place(since),
            "name the PDF or the edition of the full deck",
        )
    # The record also has what is kept out of PDFs.
    for each in _with_edition(printing.edition, records, Releases(records).of(printing.workbook)):
        own = each.printing
        if (own.workbook, own.is_kit, own.format) == (
            printing.workbook,
            printing.is_kit,
            printing.format,
        ):
            printing = replace(
                printing, decks=own.decks, options={**own.options, **printing.options}
            )
    return EarlierPrint(printing, path)


def _with_edition(code: str, records: Records, releases: Sequence[Release]) -> list[EarlierPrint]:
    """A site's smaller kits, and their decks, are recorded only as forms of their release."""
    if built := records.editions(code) if code.strip() else []:
        return [EarlierPrint(_with_options(records.printing(each), releases)) for each in built]
    for form in (form for release in reversed(releases) for form in release.forms):
        if form.edition == as_hash(code):
            return [EarlierPrint(form.printing)]
    for kit in (form.printing for release in reversed(releases) for form in release.forms):
        for key, deck in kit.decks.items():
            if deck.edition == as_hash(code):
                alone = replace(kit, decks={key: deck}, edition=deck.edition, is_kit=False)
                return [EarlierPrint(alone)]
    return []


def _with_options(printing: Printing, releases: Sequence[Release]) -> Printing:
    """What an earlier cardgen published has no options but the ink, and those only in its form."""
    forms = (form for release in releases for form in release.forms)
    own = (form.options for form in forms if form.edition == printing.edition)
    return printing if printing.options else replace(printing, options=next(own, {}))


def _on_the_table(release: Release, records: Records, wanted: PrintOptions) -> list[EarlierPrint]:
    """Returns the likeliest form of its kit, or else of each of its decks.

    One that the designer printed comes before the site's.
    """

    def on_paper(form: Form) -> Edition | None:
        own = (e for e in records.editions(form.edition) if e.workbook == release.workbook)
        return next((e for e in own if (e.deck, e.purpose) == (form.deck, Purpose.PAPER)), None)

    def rank(form: Form) -> tuple[bool, bool, bool, bool, str, bool, bool]:
        paper, low_ink = on_paper(form), bool(form.options.get("low_ink"))
        has_the_ink = wanted.low_ink in (None, low_ink)
        players = form.options.get("players")
        has_the_players = bool(wanted.players) and wanted.players in form.printing.players
        # A number of players is asked for to patch their kit, or to add to a smaller one.
        is_smaller = bool(paper and players and wanted.players and players < wanted.players)
        fits = has_the_players or is_smaller
        when = paper.last_built if paper else ""
        return has_the_ink, fits, bool(paper), has_the_players, when, not players, not low_ink

    forms = [form for form in release.forms if form.is_kit] or release.forms
    found = []
    for form in {each.deck: each for each in sorted(forms, key=rank)}.values():
        paper = on_paper(form)
        options = paper.options if paper and paper.options else form.options
        found.append(EarlierPrint(replace(form.printing, options=options), None, release.name))
    return found


def prints_of(
    path: Path, game: GameData, prints: Sequence[EarlierPrint], is_only_game: bool
) -> list[EarlierPrint]:
    """A workbook keeps its past when its file is renamed, and when it gains or loses its rules."""
    same = [each for each in prints if each.printing.rules == game.rules]
    either = [each for each in prints if not game.rules or each.printing.rules in (game.rules, "")]
    keys = {deck.key for deck in game.decks.values()}

    def is_a_translation(printing: Printing) -> bool:
        return printing.workbook == replace(game, language=printing.language).record_name(path)

    return (
        [each for each in either if each.printing.workbook == game.record_name(path)]
        or [each for each in either if is_a_translation(each.printing)][-1:]
        or [each for each in same if each.printing.title == game.title]
        or [each for each in same if is_only_game and each.printing.decks.keys() & keys]
    )


def options_of(prints: Sequence[EarlierPrint]) -> PrintOptions:
    """Returns those of the last one named. An earlier cardgen's kit shows whether it had a box."""
    printing = prints[-1].printing
    shown: dict[str, object] = {"language": printing.language or None}
    if printing.is_kit and not printing.options.keys() & {"box"}:
        cards = (card for deck in printing.decks.values() for card in deck.cards)
        shown["box"] = any("inside" in card.play and not card.is_coded for card in cards)
    return options_in({**shown, **printing.options})


def covered_games(
    games: Mapping[Path, GameData],
    prints_by_game: Mapping[Path, Sequence[EarlierPrint]],
    prints: Sequence[EarlierPrint],
    named: Sequence[str],
    has_decks: bool,
) -> dict[Path, GameData]:
    """The games and decks that these prints are of."""
    covered = {}
    for path, game in games.items():
        own = [each.printing for each in prints_by_game[path]]
        decks = game.decks
        if not any(printing.is_kit for printing in own):
            decks = {
                n: deck for n, deck in decks.items() if any(deck.key in each.decks for each in own)
            }
        if has_decks and own and len(decks) < len(game.decks):
            raise ProblemError(
                f"{listed(named)} does not cover {listed(n for n in game.decks if n not in decks)}",
                hint="give that deck's edition too, or the kit's",
            )
        if (own and decks) or not game.deck_names:
            covered[path] = replace(game, decks=decks)
    if not covered:
        titles = (f"{n} of {each.printing.title}" for each in prints for n in each.printing.decks)
        raise ProblemError(
            f"{listed(named)} is a print of {listed(dict.fromkeys(titles))}, which this build does "
            "not include",
            hint="name that workbook and deck, or another edition",
        )
    return covered


def print_of_deck(name: str, prints: Sequence[EarlierPrint]) -> EarlierPrint:
    """The last one named that has this deck. A deck that is new since a kit has that kit."""
    return next((each for each in reversed(prints) if name in each.printing.decks), prints[-1])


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
        since = {d.deck.name: _reprinted_since(earlier, d, records) for d in decks}
        reprinted = [name for name, reprint in since.items() if reprint]
        is_output = file and _is_overwritten(file, printing, outputs, records)
        if is_output and any(_has_other_editions(printing, deck, records) for deck in decks):
            found.append(_refusal(earlier, "other editions have been built here", records))
        elif reprinted and file:
            cause = f"cards of {listed(reprinted)} have been reprinted since"
            found.append(_refusal(earlier, cause, records))
        elif reprinted:
            when = max(each.when for each in since.values() if each)
            message = (
                f"cards of {listed(reprinted)} were reprinted after {printing.edition}, on {when}"
            )
            names = [name for each in since.values() if each for name in each.cards]
            hint = f"if those are in your deck, print {short_list(names)} again with --only"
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


def _reprinted_since(earlier: EarlierPrint, deck: DeckProof, records: Records) -> _Reprint | None:
    """The last print of cards that are neither that print's nor today's.

    One in another ink was for another table. So was a named patch, if this print is named too.
    """
    name, printing = deck.deck.key, earlier.printing
    releases = Releases(records).of(printing.workbook)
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


def _refusal(earlier: EarlierPrint, cause: str, records: Records) -> Problem:
    printing, file, _ = earlier
    decks = [KIT] if printing.is_kit else list(printing.decks)
    built = [e for e in records.editions() if e.workbook == printing.workbook]
    editions = [each for each in built if each.deck in decks]
    if printing.is_kit:  # a deck may have been built without its kit
        inside = {deck.edition for e in editions for deck in records.printing(e).decks.values()}
        editions = [e for e in built if e in editions or e.edition not in inside]
    releases = Releases(records).of(printing.workbook)
    lines = "".join(f"\n    {_described(each, releases)}" for each in editions[-_MOST_LISTED:])
    more = "\n  `cardgen editions` lists the earlier ones." * (len(editions) > _MOST_LISTED)
    return Problem(
        f"this file is edition {printing.edition}, but {cause}, so it may not be what you have",
        Place(display_path(file) if file else ""),
        "give --changed-since the edition on the cover or in the margin of your last print:"
        + lines
        + more,
    )


def _described(edition: Edition, releases: Sequence[Release]) -> str:
    names = "".join(f", {r.name}" for r in releases if r.name and r.has_edition(edition.edition))
    return f"{edition.edition}  {edition.deck}, built {local_time(edition.last_built)}{names}"
