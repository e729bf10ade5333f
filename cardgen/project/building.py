"""Check, then write: the pipeline behind `check`, `build` and `build --watch`."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path

from cardgen.files import clear_unfinished, shown
from cardgen.games.model import Game
from cardgen.games.plans import StatedRole
from cardgen.games.reading import KIT
from cardgen.layout.engine import Engine
from cardgen.problems import NOWHERE, Place, ProblemError, distinct, errors, has_errors, warning
from cardgen.project import changes, earlier, picking
from cardgen.project.earlier import Earlier
from cardgen.project.folder import Project
from cardgen.project.orders import Format, Order, Report
from cardgen.project.progress import Progress, unseen
from cardgen.project.proofs import GameProof, lay_out
from cardgen.project.reading import read_workbooks, unused_settings
from cardgen.project.writing import Writer
from cardgen.record.printing import Printing


def _read(
    project: Project, workbooks: Sequence[Path], decks: Sequence[str], roles: Sequence[StatedRole]
) -> Report:
    options = project.deck_options(roles)
    games = read_workbooks(workbooks, decks, options)
    are_all = not decks and list(workbooks) == project.own_workbooks()
    return Report(games, problems=unused_settings(games.values(), options, are_all))


def _lay_out(
    project: Project, games: dict[Path, Game], low_ink: bool, progress: Progress
) -> list[GameProof]:
    return [
        lay_out(path, game, Engine(project.layouts.for_workbook(path), low_ink), progress)
        for path, game in games.items()
    ]


def check(
    project: Project,
    workbooks: Sequence[Path],
    decks: Sequence[str] = (),
    roles: Sequence[StatedRole] = (),
    low_ink: bool = False,
    progress: Progress = unseen,
) -> tuple[Report, list[GameProof]]:
    report = _read(project, workbooks, decks, roles)
    games = _lay_out(project, report.games, low_ink, progress)
    report.problems += [problem for game in games for problem in game.problems]
    return report, games


def build(project: Project, order: Order, progress: Progress = unseen) -> Report:
    report = _read(project, order.workbooks, order.decks, order.roles)
    games, prints = report.games, earlier.earlier_prints(order.changed_since, project.records)
    if prints:
        games = earlier.covered_games(games, prints, order.changed_since, bool(order.decks))
    try:
        report.games = picking.picked_games(order.only, games) if order.only else games
    except ProblemError as error:  # perhaps because of another problem
        report.problems += [p for game in games.values() for p in errors(game.all_problems)]
        report.problems.append(error.problem)
        return report
    for game in _lay_out(project, report.games, order.printer.low_ink, progress):
        own = earlier.prints_of(game.path, game.game, prints, len(games) == 1)
        doubts = earlier.doubts(game, own, (order.out, project.output), project.records)
        report.problems += [*game.problems, *doubts]
        if has_errors(doubts):
            continue
        writer = Writer(game, order, project.records, progress)
        clear_unfinished(writer.folder)
        _build_game(game, writer, order, own, report)
        report.problems += writer.problems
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
    game: GameProof, writer: Writer, order: Order, prints: list[Earlier], report: Report
) -> None:
    errors_before = len(errors(report.problems))
    for deck in game.decks:
        if game.is_stopped(deck):
            continue
        proofs = deck.proofs
        if prints:
            printing = earlier.print_of_deck(deck.deck.name, prints).printing
            proofs, lists = changes.changes_in(deck, game, printing, bool(order.only))
            report.changes.append(lists)
        place = Place(shown(game.path), deck.deck.name)
        with _noting(report, place, is_mild=bool(order.preset and not order.decks)):
            if proofs:
                report.files += writer.deck(deck, proofs)
            elif prints and not order.only:
                writer.keep(deck)
                report.out_of_date += filter(Path.exists, [writer.path_of(deck.deck.name)])
    if not order.decks and not order.only:
        report.changes += changes.dropped_decks(game, [each.printing for each in prints])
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
