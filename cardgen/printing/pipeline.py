"""From games that have been read to files: lay them out, plan the print, and export it."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from cardgen.decks.model import GameData
from cardgen.layout.engine import LayoutEngine
from cardgen.names import quoted
from cardgen.printing import naming, picked_cards, reprint_doubts
from cardgen.printing.earlier_prints import EarlierPrint
from cardgen.printing.exporters import exporter_for
from cardgen.printing.options import BuildOptions, Result
from cardgen.printing.plan import deck_changes, plan_print
from cardgen.printing.printings import printing_of
from cardgen.printing.proofs import GameProof, lay_out
from cardgen.problems import Problem, ProblemError, errors, has_errors, warning
from cardgen.progress import Progress
from cardgen.record.records import Records
from cardgen.record.releases import Releases, form_of


class Order(NamedTuple):
    """How one game is to be printed."""

    options: BuildOptions
    prints: Sequence[EarlierPrint]
    """Those of this game that `options.changed_since` names."""
    engine: Callable[[], LayoutEngine]
    is_today: naming.IsToday


def build(
    games: Mapping[Path, GameData],
    orders: Mapping[Path, Order],
    only: Sequence[str],
    remember: Callable[[GameProof], list[Problem]],
    records: Records,
    progress: Progress,
) -> Result:
    """`remember` is given each game before it is printed, so no code rests on a lost guess."""
    try:
        picked = picked_cards.picked_games(only, games) if only else games
    except ProblemError as error:  # Another problem may be why the card is not there.
        others = [problem for game in games.values() for problem in errors(game.all_problems)]
        return Result([*others, error.problem])
    result = Result()
    for path, game in picked.items():
        order = orders[path]
        proof = lay_out(path, game, order.engine(), progress, not order.options.decks, bool(only))
        result += Result(proof.problems, proof.notes, [proof])
        result += Result(remember(proof))
        try:
            result += _print(proof, order, records, progress)
        except ProblemError as error:
            result += Result([error.problem])
    return result


def _print(game: GameProof, order: Order, records: Records, progress: Progress) -> Result:
    options, prints = order.options, order.prints
    doubts = reprint_doubts.doubts(game, prints, (options.out, options.usual_out), records)
    if has_errors(doubts):
        return Result(doubts)
    plan = plan_print(game, prints, options)
    changes = [deck_changes(game.name, each) for each in plan.comparisons]
    result = Result([*doubts, *plan.problems], changes=changes)
    exporter = exporter_for(options.format)
    if options.only or has_errors(game.problems) or not game.decks:
        unnamed = exporter(game, replace(options, name=""), records, progress, ())
        return result + unnamed.export(plan) + Result(_not_named(options.name))
    decks = [None] if game.is_kit else game.decks
    printings = [printing_of(game, deck, options.remembered) for deck in decks]
    releases = Releases(records).of(printings[0].workbook)
    # Players go by a patch's first page, so it is worth finding its name, in whatever form it is.
    is_to_be_found = bool(options.name) or (bool(prints) and _reads_as_usual(options))
    release = naming.release_for(printings, options.name, releases, order.is_today, is_to_be_found)
    noted = release if options.note is None else replace(release, note=options.note)
    others = [each for each in releases if each is not release]
    notes = naming.notes_since(prints[-1].printing, noted, others) if prints else []
    named = replace(options, name=release.name)
    result += exporter(game, named, records, progress, notes).export(plan)
    if has_errors(result.problems):
        return result + Result(_not_named(options.name))
    forms = [form_of(each, exporter.purpose) for each in printings]
    if options.name:
        noted.add(forms)
        Releases(records).keep(noted)
        return result + Result(naming.reused_name(noted, others))
    if release.is_on_site and not release.has_edition(printings[0].edition):
        release.add(forms)
        Releases(records).keep(release)
    unkept = "a note is kept, and goes on the site, only if its edition is given a name"
    return result + Result(notes=[unkept] * bool(options.note))


def _reads_as_usual(options: BuildOptions) -> bool:
    """Otherwise the cards may show what their edition on the site does not."""
    return options.remembered.keys().isdisjoint(("column", "draft"))


def _not_named(name: str) -> list[Problem]:
    message = f"this build has errors, so the name {quoted(name)} is not kept"
    return [warning(message, hint="mend them, and give it again")] if name else []
