"""Finding the print that --changed-since names."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from cardgen.codes import as_hash
from cardgen.decks.model import GameData
from cardgen.names import listed, nearest, quoted
from cardgen.play.printing import Printing
from cardgen.printing.print_options import PrintOptions, options_in
from cardgen.problems import Place, ProblemError
from cardgen.record.attachment import read_printing
from cardgen.record.records import Edition, Purpose, Records
from cardgen.record.releases import Form, Release, Releases, called, names_of


class EarlierPrint(NamedTuple):
    printing: Printing
    file: Path | None = None
    """None when it was named by its edition."""
    name: str = ""


def earlier_prints(
    named: Sequence[str], records: Records, folder: Path, wanted: PrintOptions
) -> list[EarlierPrint]:
    """Returns the prints that `named` stand for. Each is a PDF, a release's name or a code.

    A PDF's path is relative to `folder`.
    A release may have been printed in several ways, and `wanted` chooses among those.
    """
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
        page_hint="choose one that Editions lists",
    )


def _name_of(earlier: EarlierPrint, releases: Sequence[Release]) -> str:
    own = [each for each in reversed(releases) if each.workbook == earlier.printing.workbook]
    return next(iter(names_of(earlier.printing.edition, own)), "")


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
        is_same_kind = own.is_kit == printing.is_kit and own.format == printing.format
        if is_same_kind and own.workbook == printing.workbook:
            options = {**own.options, **printing.options}
            printing = replace(printing, decks=own.decks, options=options)
    return EarlierPrint(printing, path)


def _with_edition(code: str, records: Records, releases: Sequence[Release]) -> list[EarlierPrint]:
    """Returns the prints that have this edition code.

    A site's smaller kits, and their decks, are recorded only as forms of their release.
    So those are searched if no build has the code.
    """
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
    """Returns those of the prints that are of this workbook.

    They are found even if its file has been renamed, or it has gained or lost its rules.
    """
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
    """Returns the options of the last print named.

    An earlier cardgen did not record whether a kit had a box, so that is read from its pieces.
    """
    printing = prints[-1].printing
    shown: dict[str, object] = {"language": printing.language or None}
    if printing.is_kit and "box" not in printing.options:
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
