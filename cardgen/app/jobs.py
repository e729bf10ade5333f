"""Builds that the page starts, one at a time, and the files that they give it to download."""

import threading
import zipfile
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from cardgen.app.edition_routes import editions_of
from cardgen.app.messages import Build
from cardgen.app.settings import remember_printer
from cardgen.app.state import Preview
from cardgen.files import written_files
from cardgen.names import listed
from cardgen.play.printing import KIT
from cardgen.printing.options import DeckChanges
from cardgen.printing.printings import edition_words
from cardgen.printing.site_folder import SiteFolder
from cardgen.problems import BUG_HINT, Problem, ProblemError, has_errors, log_bug
from cardgen.progress import Item
from cardgen.project import options
from cardgen.project.publishing import site_address
from cardgen.project.settings_file import read_settings
from cardgen.registry import installed_games

_FOR_HOME = ("kit", "changes", "picked")


@dataclass
class Job:
    doing: str = "Reading the sheet"
    share: float = 0
    is_done: bool = False
    files: list[Path] = field(default_factory=list)
    problems: list[Problem] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)
    changes: list[DeckChanges] = field(default_factory=list)

    def progress(self, items: Sequence[Item], doing: str) -> Iterator[Item]:
        for number, item in enumerate(items):
            self.doing, self.share = doing, number / len(items)
            yield item


class Jobs:
    def __init__(self, preview: Preview) -> None:
        self._preview = preview
        self.latest = Job(is_done=True)

    def choices(self, workbook: Path) -> dict[str, object]:
        """What the download form starts from."""
        printer = read_settings(self._preview.folder.root).printer
        game = self._preview.game(workbook)
        rules = installed_games().get(game.rules)
        return {
            "workbook": workbook.stem,
            "workbooks": [each.stem for each in self._preview.workbooks()],
            "paper": printer.paper.name,
            "sides": printer.sides,
            "offset_x": printer.offset_x,
            "offset_y": printer.offset_y,
            "margin": printer.margin,
            "low_ink": printer.low_ink,
            "box": bool(rules and rules.has_box) if printer.box is None else printer.box,
            "editions": self._editions(workbook),
            "address": site_address(
                self._preview.folder, self._preview.folder.output, workbook, game
            ),
        }

    def _editions(self, workbook: Path) -> list[dict[str, object]]:
        """The latest on paper comes first."""
        found: list[dict[str, object]] = []
        for each in sorted(editions_of(self._preview, workbook), key=lambda e: not e.is_printed):
            words = [edition_words(each.edition, listed(each.names)), each.when, *each.how]
            label = ", ".join(words + ["published"] * (not each.is_printed))
            found.append(each._asdict() | {"label": label})
        return found

    def start(self, workbook: Path, asked: Build) -> None:
        self.refuse_if_busy()
        # A patch is printed as its print was, which says nothing of how the printer is set now.
        if asked.kind in ("kit", "calibration"):
            usual = read_settings(self._preview.folder.root).printer
            flags = options.printer_flags(paper=asked.paper, sides=asked.sides)
            remember_printer(self._preview.files, options.printer_for(usual, flags))
        work = {"site": self._publish, "calibration": self._calibrate}.get(asked.kind, self._build)
        files = self._preview.files

        def build(job: Job) -> None:
            try:
                work(job, workbook, asked)
            finally:
                files.is_building = False

        files.is_building = True
        self.run(build)

    def refuse_if_busy(self) -> None:
        if not self.latest.is_done:
            raise ProblemError("another build is still running", hint="wait for it to end")

    def run(self, work: Callable[[Job], None]) -> None:
        self.refuse_if_busy()
        job = self.latest = Job()

        def run() -> None:
            try:
                work(job)
            except ProblemError as error:
                job.problems.append(error.problem)
            except OSError as error:
                job.problems.append(Problem(error.strerror or str(error), hint="try again"))
            except Exception:
                log_bug("building")
                job.problems.append(
                    Problem("the build failed through a fault in cardgen", hint=BUG_HINT)
                )
            finally:
                job.is_done = True

        threading.Thread(target=run, daemon=True).start()

    def _build(self, job: Job, workbook: Path, asked: Build) -> None:
        is_for_home, is_patch = asked.kind in _FOR_HOME, asked.kind == "changes"
        is_edition = asked.kind in ("kit", "changes")
        if asked.kind == "picked" and not asked.only:
            raise ProblemError("no card is picked", hint="tick some, under Cards")
        result = self._preview.project.build(
            workbook,
            **self._preview.keywords,
            format="pdf" if is_for_home else asked.kind,
            paper=asked.paper if is_for_home else None,
            sides=asked.sides if is_for_home else None,
            # What the form hides must have no effect. A patch takes these from its print.
            low_ink=None if is_patch else is_for_home and bool(asked.low_ink),
            box=None if is_patch else asked.kind == "kit" and bool(asked.box),
            as_=asked.name.strip() or None if is_edition else None,
            note=asked.note.strip() or None if is_edition else None,
            players=None if asked.kind == "picked" else asked.players or None,
            only=asked.only if asked.kind == "picked" else None,
            preset=asked.preset if asked.kind in ("png", "pages") else None,
            changed_since=asked.edition if is_patch else None,
            progress=job.progress,
        )
        job.problems, job.notes = result.problems, result.notes
        job.changes = result.changes
        if has_errors(result.problems):
            return
        paths = [file.path for file in result.files]
        kits = [file.path for file in result.files if file.deck == KIT]
        if asked.kind == "png" and paths:
            job.files = [
                _zipped(paths[0].parent, [file for each in paths for file in written_files(each)])
            ]
        else:
            job.files = kits + [path for path in paths if not kits or path.stem.endswith("-poster")]

    def _calibrate(self, job: Job, workbook: Path, asked: Build) -> None:
        job.files = [self._preview.project.calibrate(paper=asked.paper, sides=asked.sides)]

    def _publish(self, job: Job, workbook: Path, asked: Build) -> None:
        result = self._preview.project.publish(
            workbook,
            **self._preview.keywords,
            address=None if asked.address is None else asked.address.strip() or "none",
            as_=asked.name.strip() or None,
            note=asked.note.strip() or None,
            progress=job.progress,
        )
        job.problems, job.notes = result.problems, result.notes
        job.files = [_zipped(site, SiteFolder(site).files()) for site in result.sites]


def _zipped(home: Path, files: Sequence[Path]) -> Path:
    path = home.with_name(f"{home.name}.zip")
    with zipfile.ZipFile(path, "w") as archive:
        for file in files:
            archive.write(file, file.relative_to(home))
    return path
