"""Check, then write: the pipeline behind `check`, `build` and `build --watch`."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path

from cardgen.decks.deck_list import KIT
from cardgen.decks.model import GameData
from cardgen.decks.workbook import NO_OPTIONS, DeckOptions
from cardgen.files import clear_unfinished, display_path
from cardgen.layout.assets.folder import LayoutFolder
from cardgen.layout.engine import LayoutEngine
from cardgen.play.printing import Printing
from cardgen.printing import changes, earlier_prints, picked_cards
from cardgen.printing.earlier_prints import EarlierPrint
from cardgen.printing.options import BuildOptions, BuildReport, Format
from cardgen.printing.output import OutputWriter
from cardgen.printing.proofs import DeckProof, GameProof, Proof, lay_out
from cardgen.problems import (
    NOWHERE,
    Place,
    ProblemError,
    errors,
    has_errors,
    merge_problems,
    warning,
)
from cardgen.progress import Progress, no_progress
from cardgen.project.folder import Project
from cardgen.project.workbooks import read_workbooks, unused_settings


def _read(
    project: Project, workbooks: Sequence[Path], decks: Sequence[str], stated: DeckOptions
) -> BuildReport:
    games = read_workbooks(workbooks, decks, stated)
    are_all = not decks and list(workbooks) == project.own_workbooks()
    return BuildReport(games, problems=unused_settings(games.values(), stated, are_all))


def _lay_out(
    project: Project, games: dict[Path, GameData], low_ink: bool, progress: Progress, is_all: bool
) -> list[GameProof]:
    engines = {p: LayoutEngine(LayoutFolder(project.layout_folders, p), low_ink) for p in games}
    return [lay_out(path, game, engines[path], progress, is_all) for path, game in games.items()]


def check(
    project: Project,
    workbooks: Sequence[Path],
    decks: Sequence[str] = (),
    reading: DeckOptions = NO_OPTIONS,
    low_ink: bool = False,
    progress: Progress = no_progress,
) -> tuple[BuildReport, list[GameProof]]:
    report = _read(project, workbooks, decks, project.deck_options(reading))
    games = _lay_out(project, report.games, low_ink, progress, not decks)
    report.problems += [problem for game in games for problem in game.problems]
    report.notes += [note for game in games for note in game.notes]
    return report, games


def build(project: Project, options: BuildOptions, progress: Progress = no_progress) -> BuildReport:
    prints = earlier_prints.earlier_prints(options.changed_since, project.records)
    reading = project.deck_options(options.reading, options.printer)
    owned = {
        (name, card.identity, card.copy)
        for each in (prints if reading.players else ())
        for name, deck in each.printing.decks.items()
        for card in deck.cards
    }
    report = _read(project, options.workbooks, options.decks, replace(reading, owned=owned))
    games = report.games
    if prints:
        games = earlier_prints.covered_games(
            games, prints, options.changed_since, bool(options.decks)
        )
    try:
        report.games = picked_cards.picked_games(options.only, games) if options.only else games
    except ProblemError as error:  # perhaps because of another problem
        report.problems += [p for game in games.values() for p in errors(game.all_problems)]
        report.problems.append(error.problem)
        return report
    is_all = not options.decks and not options.only
    for game in _lay_out(project, report.games, options.printer.low_ink, progress, is_all):
        own = earlier_prints.prints_of(game.path, game.game, prints, len(games) == 1)
        doubts = earlier_prints.doubts(game, own, (options.out, project.output), project.records)
        report.problems += [*game.problems, *doubts]
        report.notes += game.notes
        if has_errors(doubts):
            continue
        writer = _writer_for(options.format)(game, options, project.records, progress)
        clear_unfinished(writer.folder)
        _build_game(game, writer, options, own, report)
        report.problems += writer.problems
        report.notes += writer.notes
        if options.format is Format.PDF and not options.is_partial:
            _note_out_of_date(game, writer, project, report)
    report.problems = merge_problems(report.problems)
    return report


def _writer_for(format: Format) -> type[OutputWriter]:
    if format is Format.PDF:
        return OutputWriter
    from cardgen.printing.exports import ExportWriter

    return ExportWriter


@contextmanager
def _collecting_errors(
    report: BuildReport, place: Place = NOWHERE, is_mild: bool = False
) -> Iterator[None]:
    try:
        yield
    except ProblemError as error:
        problem = error.problem
        if problem.place == NOWHERE:
            problem = replace(problem, place=place, severity="warning" if is_mild else "error")
        report.problems.append(problem)


def _build_game(
    game: GameProof,
    writer: OutputWriter,
    options: BuildOptions,
    prints: list[EarlierPrint],
    report: BuildReport,
) -> None:
    errors_before = len(errors(report.problems))
    is_one_table = options.format is Format.TTS and not options.decks
    printed: list[tuple[DeckProof, Sequence[Proof]]] = []
    for deck in game.decks:
        if game.is_stopped(deck):
            continue
        proofs = deck.proofs
        if prints:
            printing = earlier_prints.print_of_deck(deck.deck.name, prints).printing
            proofs, lists = changes.changes_in(deck, game, printing, bool(options.only))
            report.changes.append(lists)
        place = Place(display_path(game.path), deck.deck.name)
        with _collecting_errors(report, place, is_mild=bool(options.preset and not options.decks)):
            if proofs:
                printed.append((deck, proofs))
                report.files += [] if is_one_table else writer.deck(deck, proofs)
            elif prints and not options.only:
                writer.keep(deck)
                report.out_of_date += filter(Path.exists, [writer.path_of(deck.deck.name)])
    if (
        prints
        and options.reading.players
        and not (game.is_kit or options.decks or has_errors(game.problems))
    ):
        message = "that edition is of single decks, so the other decks are not compared"
        report.problems.append(warning(message, hint="give the kit's edition, for all of them"))
    report.problems += changes.unseen_looks(game, [each.printing for each in prints])
    if not options.decks and not options.only:
        report.changes += changes.dropped_decks(game, [each.printing for each in prints])
    if is_one_table and printed and not has_errors(game.problems):
        from cardgen.printing.exports import ExportWriter

        assert isinstance(writer, ExportWriter)
        with _collecting_errors(report):
            report.files.append(writer.table(printed))
    if game.is_kit and errors_before == len(errors(report.problems)):
        with _collecting_errors(report):
            # One from an earlier build must not be left to pass for this one's.
            is_add_on = options.reading.players or writer.path_of(KIT).exists()
            if prints and printed and is_add_on and options.format is Format.PDF:
                report.files.append(writer.added(printed))
            elif options.is_partial or options.format is not Format.PDF:
                writer.keep(None)
            elif any(deck.proofs for deck in game.decks):
                report.files.append(writer.kit())


def _note_out_of_date(
    game: GameProof, writer: OutputWriter, project: Project, report: BuildReport
) -> None:
    """Names the earlier PDFs that this build should have replaced and did not."""
    names = [deck.deck.name for deck in game.decks]
    paths = [writer.path_of(name, ending) for name in names for ending in ("", "-poster")]
    if game.is_kit or not names:
        paths += sorted(p for p in writer.folder.glob("*.pdf") if not p.stem.endswith("-changes"))
    written, kit = {file.path for file in report.files}, writer.path_of(KIT)
    if (
        kit not in written
        and kit.exists()
        and not _is_current(project.records.latest(game.name, KIT), game)
    ):
        paths.append(kit)
    stale = [path for path in dict.fromkeys(paths) if path not in written and path.exists()]
    report.out_of_date += stale
    if has_errors(game.problems):
        hint = "mend the errors and build again before printing it"
        report.problems += [
            warning(f"{path.name} is out of date", Place(display_path(path)), hint)
            for path in stale
        ]


def _is_current(kit: Printing | None, game: GameProof) -> bool:
    if kit is None or has_errors(game.problems) or kit.settings != game.game.settings:
        return False
    editions = {name: deck.edition for name, deck in kit.decks.items()}
    return all(editions.get(each.deck.name) == each.edition for each in game.decks)
