"""Finding the print that --changed-since names, and making sure that it is the one on the table."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from cardgen.decks.model import GameData
from cardgen.files import display_path, file_name
from cardgen.names import listed, quoted, short_list
from cardgen.play.printing import KIT, Printing
from cardgen.printing.proofs import DeckProof, GameProof
from cardgen.problems import Place, Problem, ProblemError, warning
from cardgen.record.attachment import read_printing
from cardgen.record.records import Edition, Records, local_time

_MOST_LISTED = 8


class EarlierPrint(NamedTuple):
    printing: Printing
    file: Path | None
    """None when it was named by its edition."""


def earlier_prints(named: Sequence[str], records: Records, folder: Path) -> list[EarlierPrint]:
    """`folder` is where a PDF's name starts from."""
    return [each for since in named for each in _prints(since, records, folder / since)]


def _prints(since: str, records: Records, path: Path) -> list[EarlierPrint]:
    if since.lower().endswith(".pdf") or path.is_file():
        printing = read_printing(path)
        if not printing.is_whole:
            raise ProblemError(
                "this PDF has only a few picked cards, so it can't say what the whole deck was",
                Place(since),
                "name the PDF or the edition of the full deck",
            )
        return [EarlierPrint(printing, path)]
    if found := records.printings(since):
        return [EarlierPrint(printing, None) for printing in found]
    raise ProblemError(
        f"this project has not built an edition {quoted(since)}",
        hint="`cardgen editions` lists them; or give the earlier PDF itself",
    )


def prints_of(
    path: Path, game: GameData, prints: Sequence[EarlierPrint], is_only_game: bool
) -> list[EarlierPrint]:
    """A workbook keeps its past when its file is renamed, and when it gains or loses its rules."""
    same = [each for each in prints if each.printing.rules == game.rules]
    either = [each for each in prints if not game.rules or each.printing.rules in (game.rules, "")]
    keys = {deck.key for deck in game.decks.values()}
    return (
        [each for each in either if each.printing.workbook == game.record_name(path)]
        or [each for each in same if each.printing.title == game.title]
        or [each for each in same if is_only_game and each.printing.decks.keys() & keys]
    )


def covered_games(
    games: Mapping[Path, GameData],
    prints: Sequence[EarlierPrint],
    named: Sequence[str],
    has_decks: bool,
) -> dict[Path, GameData]:
    """The games and decks that these prints are of."""
    covered = {}
    for path, game in games.items():
        own = [each.printing for each in prints_of(path, game, prints, len(games) == 1)]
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
        printing, file = earlier
        decks = [
            deck
            for deck in game.decks
            if deck.deck.key in printing.decks and print_of_deck(deck.deck.key, prints) is earlier
        ]
        since = {d.deck.name: _reprinted_since(printing, d, records) for d in decks}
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
        if (e.workbook, e.deck) == (printing.workbook, name) and not e.is_export
    }
    own, now = built.pop(printing.decks[name].edition, None), built.get(deck.edition)
    if own and now and now.first_built > own.last_built:
        del built[deck.edition]
    return bool(built)


class _Reprint(NamedTuple):
    when: str
    cards: list[str]


def _reprinted_since(printing: Printing, deck: DeckProof, records: Records) -> _Reprint | None:
    """The last print of cards that are neither that print's nor today's."""
    name = deck.deck.key
    old = printing.decks[name]
    known = {card.look for card in (*old.cards, *deck.printed.cards)}
    for built, reprint in records.reprints_since(printing.workbook, name, old.edition):
        again = reprint.decks[name]
        is_other = again.edition not in (old.edition, deck.edition)
        if is_other if reprint.is_whole else any(card.look not in known for card in again.cards):
            other = [card for card in again.cards if card.look not in known]
            return _Reprint(local_time(built), list(dict.fromkeys(quoted(c.name) for c in other)))
    return None


def _refusal(earlier: EarlierPrint, cause: str, records: Records) -> Problem:
    printing, file = earlier
    decks = [KIT] if printing.is_kit else list(printing.decks)
    built = [e for e in records.editions() if e.workbook == printing.workbook]
    editions = [each for each in built if each.deck in decks]
    if printing.is_kit:  # a deck may have been built without its kit
        inside = {
            d.edition
            for e in editions
            for p in records.printings(e.edition)
            for d in p.decks.values()
        }
        editions = [e for e in built if e in editions or e.edition not in inside]
    lines = "".join(f"\n    {_described(each)}" for each in editions[-_MOST_LISTED:])
    more = "\n  `cardgen editions` lists the earlier ones." * (len(editions) > _MOST_LISTED)
    return Problem(
        f"this file is edition {printing.edition}, but {cause}, so it may not be what you have",
        Place(display_path(file) if file else ""),
        "give --changed-since the edition on the cover or in the margin of your last print:"
        + lines
        + more,
    )


def _described(edition: Edition) -> str:
    return f"{edition.edition}  {edition.deck}, built {local_time(edition.last_built)}"
