"""The one way in. The command line and the page both come through here."""

from collections.abc import Callable, Sequence
from os import PathLike
from pathlib import Path

from cardgen.decks.context import ReadingOptions
from cardgen.files import write_whole
from cardgen.printing.cover import calibration_pdf
from cardgen.printing.kit import BOX, KitOptions
from cardgen.printing.naming import checked_name, checked_note
from cardgen.printing.options import BuildOptions, Result
from cardgen.printing.proofs import lay_out
from cardgen.problems import Fix, Problem, ProblemError, UsageError, merge_problems
from cardgen.progress import Progress, no_progress
from cardgen.project import building, options
from cardgen.project.editions import BuiltEdition, Editions
from cardgen.project.engines import Engines
from cardgen.project.folder import Folder
from cardgen.project.options import Columns, Names
from cardgen.project.settings_file import read_settings, settings_path
from cardgen.project.settings_writer import settings_text, with_fix
from cardgen.project.workbooks import Workbooks


class Project:
    """A folder of workbooks and layouts. Each call reads its files afresh.

    It keeps the cards that it has laid out, so a second build does only what has changed.

    The keywords are the command line's options. One that makes no sense raises `UsageError`.
    Whatever is wrong in the project's files is among the result's `problems`.
    """

    def __init__(self, folder: str | PathLike[str] = ".") -> None:
        self.folder = Folder(Path(folder).absolute())
        if not self.folder.root.is_dir():
            raise UsageError(f"there is no folder {folder}", hint="give the project's folder")
        self._engines = Engines(self.folder)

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
        as_: str | None = None,
        note: str | None = None,
        out: str | PathLike[str] | None = None,
        progress: Progress = no_progress,
    ) -> Result:
        """Checks, and then writes each deck that has no errors, and the whole kit."""
        chosen_format, chosen_preset = options.format_and_preset(format, preset)
        asked = options.print_options(
            column,
            language,
            markup,
            draft,
            address,
            players,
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
        if only and (as_ is not None or note is not None):
            message = "a few picked cards are no edition, and can't have its name or its note"
            raise UsageError(message, hint="print them with --changed-since, in place of --only")

        def run(books: Workbooks) -> Result:
            paths = self.folder.workbooks(options.names(workbooks))
            options.require_one_game(address, paths)
            wanted = BuildOptions(
                self._out(out),
                self.folder.output,
                decks,
                format=chosen_format,
                preset=chosen_preset,
                changed_since=options.names(changed_since),
                only=options.names(only),
                name="" if as_ is None else self._checked_name(as_),
                note=None if note is None else checked_note(note),
            )
            return building.build(self.folder, self._engines, books, paths, asked, wanted, progress)

        return self._reporting(run)

    def publish(
        self,
        workbooks: Names = None,
        *,
        address: str | None = None,
        as_: str | None = None,
        note: str | None = None,
        column: Columns = None,
        language: str | None = None,
        markup: bool | None = None,
        draft: bool = False,
        out: str | PathLike[str] | None = None,
        progress: Progress = no_progress,
    ) -> Result:
        """Writes a site for each game that has no errors. `sites` has their folders."""
        from cardgen.project.publishing import publish

        asked = options.print_options(column, language, markup, draft, address)

        def run(books: Workbooks) -> Result:
            paths = self.folder.workbooks(options.names(workbooks))
            options.require_one_game(address, paths)
            wanted = BuildOptions(
                self._out(out),
                self.folder.output,
                name="" if as_ is None else self._checked_name(as_),
                note=None if note is None else checked_note(note),
            )
            sites = (
                publish(self.folder, self._engines, books, path, asked, wanted, progress)
                for path in paths
            )
            return sum(sites, Result())

        return self._reporting(run)

    def editions(self) -> list[BuiltEdition]:
        """Returns every edition that has been built here. The latest comes last."""
        return self._editions.built()

    def name_edition(self, edition: str, name: str) -> list[Problem]:
        """Names or renames the edition with this code or name, and returns any warnings."""
        return self._editions.name(edition, self._checked_name(name))

    def note_edition(self, edition: str, note: str) -> None:
        """Sets the designer's own lines on an edition. An empty note takes them away."""
        self._editions.note(edition, checked_note(note))

    def withdraw_edition(self, edition: str) -> list[str]:
        """Takes an edition's name and note away, and the next `publish` leaves it out.

        Returns the notes that went.
        """
        return self._editions.withdraw(edition)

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
            proof = lay_out(path, game, self._engines.of(path, low_ink), progress, not decks)
            result += Result(proof.problems, proof.notes, [proof])
        return result

    @property
    def _editions(self) -> Editions:
        return Editions(self.folder.records, Workbooks(self.folder))

    def _checked_name(self, name: str) -> str:
        return checked_name(name, self.folder.engine().typesetter, self.folder.records)
