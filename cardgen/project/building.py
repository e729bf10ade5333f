"""Check, then write: the pipeline behind `check`, `build` and `build --watch`."""

import gc
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path

from cardgen.files import shown
from cardgen.games.reading import KIT
from cardgen.layout.engine import Engine
from cardgen.problems import NOWHERE, Place, ProblemError, distinct, errors, has_errors, warning
from cardgen.project import changes, picking
from cardgen.project.folder import Project
from cardgen.project.orders import Format, Order, Report
from cardgen.project.progress import Progress, unseen
from cardgen.project.proofs import GameProof, lay_out
from cardgen.project.reading import read_workbooks
from cardgen.project.writing import Writer
from cardgen.record.printing import Printing


@contextmanager
def _without_collection() -> Iterator[None]:
    """A build keeps nearly all that it makes, so looking for garbage among it only costs time."""
    gc.disable()
    try:
        yield
    finally:
        gc.enable()


@_without_collection()
def check(
    project: Project,
    workbooks: Sequence[Path],
    decks: Sequence[str] = (),
    progress: Progress = unseen,
) -> list[GameProof]:
    engine = Engine(project.layouts)
    games = (GameProof(*each) for each in read_workbooks(workbooks, decks).items())
    return [_noting_empty(lay_out(game, engine, progress)) for game in games]


def _noting_empty(game: GameProof) -> GameProof:
    for deck in game.decks:
        if not deck.proofs and deck.deck.table and not has_errors(deck.problems):
            message = f"{deck.deck.name} has no cards, so there is nothing to print"
            deck.problems.append(
                warning(message, deck.deck.table.origin, "add a row for each card")
            )
    return game


@_without_collection()
def build(project: Project, order: Order, progress: Progress = unseen) -> Report:
    engine, report = Engine(project.layouts, order.printer.low_ink), Report()
    games = [GameProof(*each) for each in read_workbooks(order.workbooks, order.decks).items()]
    earlier = changes.earlier_prints(games, order, project.records) if order.changed_since else {}
    games = [game for game in games if not order.changed_since or game.path in earlier]
    for game in games:
        report.problems += _noting_empty(lay_out(game, engine, progress)).problems
    picked: set[str] = set()
    if order.only:
        with _noting(report):
            picked = picking.picked_names(order.only, games)
    for game in games:
        writer = Writer(game, order, engine, project.records, progress)
        _build_game(game, writer, order, earlier.get(game.path, []), picked, report)
        if order.format is Format.PDF and not order.is_partial:
            _note_out_of_date(game, writer, project, report)
    report.problems = distinct(report.problems)
    return report


@contextmanager
def _noting(report: Report, place: Place = NOWHERE, is_mild: bool = False) -> Iterator[None]:
    try:
        yield
    except ProblemError as error:
        problem = error.problem
        if problem.place == NOWHERE:
            problem = replace(problem, place=place, severity="warning" if is_mild else "error")
        report.problems.append(problem)


def _build_game(
    game: GameProof,
    writer: Writer,
    order: Order,
    earlier: list[Printing],
    picked: set[str],
    report: Report,
) -> None:
    errors_before = len(errors(report.problems))
    for deck in game.decks:
        if game.is_stopped(deck):
            continue
        proofs = deck.proofs
        if earlier:
            proofs, lists = changes.changes_in(deck, game, earlier)
            report.changes.append(lists)
        proofs = [proof for proof in proofs if not order.only or picking.is_picked(proof, picked)]
        place = Place(shown(game.path), deck.deck.name)
        with _noting(report, place, is_mild=bool(order.preset and not order.decks)):
            if proofs:
                report.files += writer.deck(deck, proofs)
            elif earlier and not order.only:
                writer.keep(deck)
                report.out_of_date += filter(Path.exists, [writer.path_of(deck.deck.name)])
    if not order.decks:
        report.changes += changes.dropped_decks(game, earlier)
    if writer.is_kit and errors_before == len(errors(report.problems)):
        with _noting(report):
            if order.is_partial or order.format is not Format.PDF:
                writer.keep(None)
            elif any(deck.proofs for deck in game.decks):
                report.files.append(writer.kit())


def _note_out_of_date(game: GameProof, writer: Writer, project: Project, report: Report) -> None:
    """Names the earlier PDFs that this build should have replaced and did not."""
    names = [deck.deck.name for deck in game.decks]
    paths = [writer.path_of(name, ending) for name in names for ending in ("", "-poster")]
    if writer.is_kit or not names:
        paths += sorted(p for p in writer.folder.glob("*.pdf") if not p.stem.endswith("-changes"))
    written, kit = {file.path for file in report.files}, writer.path_of(KIT)
    if (
        kit not in written
        and kit.exists()
        and not _is_current(project.records.latest(game.path.stem, KIT), game)
    ):
        paths.append(kit)
    stale = [path for path in dict.fromkeys(paths) if path not in written and path.exists()]
    report.out_of_date += stale
    if has_errors(game.problems):
        hint = "mend the errors and build again before printing it"
        report.problems += [
            warning(f"{path.name} is out of date", Place(shown(path)), hint) for path in stale
        ]


def _is_current(kit: Printing | None, game: GameProof) -> bool:
    if kit is None or has_errors(game.problems) or kit.settings != game.game.settings:
        return False
    editions = {name: deck.edition for name, deck in kit.decks.items()}
    return all(editions.get(each.deck.name) == each.edition for each in game.decks)
