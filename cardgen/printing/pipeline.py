"""From games that have been read to files: lay them out, plan the print, and export it."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from cardgen.decks.model import GameData
from cardgen.layout.engine import LayoutEngine
from cardgen.names import quoted
from cardgen.printing import earlier_prints, naming, picked_cards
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
    doubts = earlier_prints.doubts(game, prints, (options.out, options.usual_out), records)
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
    release = naming.release_for(
        printings, options.name, releases, order.is_today, bool(options.name)
    )
    release.note = release.note if options.note is None else options.note
    notes = naming.notes_since(prints[-1].printing, release, releases) if prints else []
    named = replace(options, name=release.name)
    result += exporter(game, named, records, progress, notes).export(plan)
    if has_errors(result.problems):
        result.problems += _not_named(options.name)
    elif options.name:
        release.add([form_of(each, exporter.purpose) for each in printings])
        Releases(records).keep(release)
        result.problems += naming.reused_name(release, releases)
    elif options.note:
        result.notes.append(
            "a note is kept, and goes on the site, only if its edition is given a name"
        )
    return result


def _not_named(name: str) -> list[Problem]:
    message = f"this build has errors, so the name {quoted(name)} is not kept"
    return [warning(message, hint="mend them, and give it again")] if name else []
