"""The one way in. The command line and the page both come through here."""

from collections.abc import Callable, Sequence
from functools import partial
from os import PathLike
from pathlib import Path

from cardgen.decks.context import ReadingOptions
from cardgen.files import write_whole
from cardgen.printing import pipeline
from cardgen.printing.cover import calibration_pdf
from cardgen.printing.earlier_prints import earlier_prints
from cardgen.printing.kit import BOX, KitOptions
from cardgen.printing.options import BuildOptions, Result, no_record_warning
from cardgen.printing.proofs import GameProof, lay_out
from cardgen.problems import (
    Fix,
    Kind,
    Problem,
    ProblemError,
    UsageError,
    has_errors,
    merge_problems,
)
from cardgen.progress import Progress, no_progress
from cardgen.project import options
from cardgen.project.folder import Folder
from cardgen.project.options import Columns, Names
from cardgen.project.settings_file import read_settings, settings_path
from cardgen.project.settings_writer import settings_text, with_fix
from cardgen.project.workbooks import Workbooks


class Project:
    """A folder of workbooks and layouts. Each call reads its files afresh.

    The keywords are the command line's options. One that makes no sense raises `UsageError`.
    Whatever is wrong in the project's files is among the result's `problems`.
    """

    def __init__(self, folder: str | PathLike[str] = ".") -> None:
        self.folder = Folder(Path(folder).absolute())
        if not self.folder.root.is_dir():
            raise UsageError(f"there is no folder {folder}", hint="give the project's folder")

    def check(
        self,
        workbooks: Names = None,
        *,
        deck: Names = None,
        column: Columns = None,
        language: str | None = None,
        markup: bool | None = None,
        draft: bool = False,
        progress: Progress = no_progress,
    ) -> Result:
        """Lays every card out, and reports what is wrong. It writes nothing."""
        reading = options.reading(column, language, markup, draft)

        def run(books: Workbooks) -> Result:
            paths = self.folder.workbooks(options.names(workbooks))
            low_ink = books.settings.printer.low_ink
            return self._check(books, paths, options.names(deck), reading, low_ink, progress)

        return self._reporting(run)

    def build(
        self,
        workbooks: Names = None,
        *,
        deck: Names = None,
        column: Columns = None,
        language: str | None = None,
        markup: bool | None = None,
        draft: bool = False,
        players: int | None = None,
        paper: str | None = None,
        sides: str | None = None,
        margin: float | None = None,
        offset_x: float | None = None,
        offset_y: float | None = None,
        bleed: float | None = None,
        low_ink: bool | None = None,
        box: bool | None = None,
        stock: float | None = None,
        sleeves: bool | None = None,
        changed_since: Names = None,
        only: Names = None,
        format: str = "pdf",
        preset: str | None = None,
        address: str | None = None,
        out: str | PathLike[str] | None = None,
        progress: Progress = no_progress,
    ) -> Result:
        """Checks, and then writes each deck that has no errors, and the whole kit."""
        reading = options.reading(column, language, markup, draft, address)
        chosen_format, chosen_preset = options.format_and_preset(format, preset)
        flags = options.printer_flags(
            paper=paper,
            sides=sides,
            margin=margin,
            offset_x=offset_x,
            offset_y=offset_y,
            bleed=bleed,
            low_ink=low_ink,
            box=box,
            stock=stock,
            sleeves=sleeves,
        )
        decks = options.names(deck)
        if decks and box:
            decks.append(BOX)

        def run(books: Workbooks) -> Result:
            paths = self.folder.workbooks(options.names(workbooks))
            options.require_one_game(address, paths)
            wanted = BuildOptions(
                self._out(out),
                self.folder.output,
                decks,
                options.printer_for(books.settings.printer, flags, chosen_format),
                chosen_format,
                chosen_preset,
                options.names(changed_since),
                options.names(only),
                options.player_count(players),
            )
            return self._build(books, paths, reading, wanted, progress)

        return self._reporting(run)

    def publish(
        self,
        workbooks: Names = None,
        *,
        address: str | None = None,
        column: Columns = None,
        language: str | None = None,
        markup: bool | None = None,
        draft: bool = False,
        out: str | PathLike[str] | None = None,
        progress: Progress = no_progress,
    ) -> Result:
        """Writes a site for each game that has no errors. `sites` has their folders."""
        reading = options.reading(column, language, markup, draft, address)

        def run(books: Workbooks) -> Result:
            paths = self.folder.workbooks(options.names(workbooks))
            options.require_one_game(address, paths)
            sites = (
                self._publish(books, path, reading, self._out(out), progress) for path in paths
            )
            return sum(sites, Result())

        return self._reporting(run)

    def calibrate(
        self,
        *,
        paper: str | None = None,
        sides: str | None = None,
        margin: float | None = None,
        out: str | PathLike[str] | None = None,
    ) -> Path:
        """Writes the sheet that measures a printer, and returns its path."""
        flags = options.printer_flags(paper=paper, sides=sides, margin=margin)
        printer = options.printer_for(read_settings(self.folder.root).printer, flags)
        path = self._out(out) / "calibrate.pdf"
        write_whole(path, calibration_pdf(printer, self.folder.engine()))
        return path

    def apply(self, fix: Fix) -> None:
        """Takes the step that one of a problem's `fixes` offers, by writing it in cardgen.toml."""
        self.remember(fix.workbook)
        text = with_fix(settings_text(self.folder.root), fix)
        write_whole(settings_path(self.folder.root), text.encode())
        self.remember_cells(fix.workbook)

    def remember_cells(self, workbook: str) -> None:
        """Notes where this workbook's stated Cells lie, so that they follow their tables."""
        books = Workbooks(self.folder)
        for path in books.paths_called(workbook):
            books.memory.remember_cells(path, books.game(path))

    def remember(self, workbook: str | PathLike[str]) -> None:
        """Writes down how this workbook is read now, as a build does."""
        books = Workbooks(self.folder)
        for path in books.paths_called(str(workbook)):
            books.memory.remember(path, books.game(path), ())

    def _reporting(self, run: Callable[[Workbooks], Result]) -> Result:
        try:
            result = run(Workbooks(self.folder))
        except UsageError:
            raise
        except ProblemError as error:
            return Result([error.problem])
        result.problems = merge_problems(result.problems)
        return result

    def _out(self, out: str | PathLike[str] | None) -> Path:
        return self.folder.root / out if out else self.folder.output

    def _check(
        self,
        books: Workbooks,
        paths: Sequence[Path],
        decks: Sequence[str],
        reading: ReadingOptions,
        low_ink: bool,
        progress: Progress,
    ) -> Result:
        games = books.kits(paths, decks, reading, KitOptions(books.settings.printer))
        result = Result(books.unused_settings(games, decks))
        for path, game in games.items():
            proof = lay_out(path, game, self.folder.engine(path, low_ink), progress, not decks)
            result += Result(proof.problems, proof.notes, [proof])
        return result

    def _build(
        self,
        books: Workbooks,
        paths: Sequence[Path],
        reading: ReadingOptions,
        wanted: BuildOptions,
        progress: Progress,
    ) -> Result:
        records = self.folder.records
        prints = earlier_prints(wanted.changed_since, records, self.folder.root)
        owned = {
            (name, card.identity, card.copy)
            for each in (prints if wanted.players else ())
            for name, deck in each.printing.decks.items()
            for card in deck.cards
        }
        kit = KitOptions(wanted.printer, wanted.players, owned)
        games = books.kits(paths, wanted.decks, reading, kit)
        engine_for = partial(self.folder.engine, low_ink=wanted.printer.low_ink)
        unused = Result(books.unused_settings(games, wanted.decks))
        remember = partial(self._remember_print, books)
        return unused + pipeline.build(
            games, prints, wanted, engine_for, remember, records, progress
        )

    def _publish(
        self, books: Workbooks, path: Path, reading: ReadingOptions, out: Path, progress: Progress
    ) -> Result:
        from cardgen.publish.site import write_site

        result = self._check(books, [path], (), reading, False, progress)
        if has_errors(result.problems) or not result.games:
            return result
        low_ink = self._check(books, [path], (), reading, True, progress)
        result += Result(low_ink.problems)
        if has_errors(result.problems):
            return result
        [game], [pale] = result.games, low_ink.games
        result += Result(self._remember_print(books, game))
        return result + write_site(game, pale, out, self.folder.records, books.keys(), progress)

    @staticmethod
    def _remember_print(books: Workbooks, proof: GameProof) -> list[Problem]:
        try:
            if not has_errors(proof.game.problems):
                books.memory.remember(proof.path, proof.game, proof.decks)
        except ProblemError as error:
            if error.problem.kind is not Kind.READ_ONLY:
                raise
            return [no_record_warning()]
        return []
