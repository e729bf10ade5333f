"""Builds that the page starts, one at a time, and the files that they give it to download."""

import threading
import zipfile
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from cardgen.app.messages import Build
from cardgen.app.settings import remember_printer
from cardgen.app.state import Preview
from cardgen.play.printing import KIT
from cardgen.printing.options import DeckChanges
from cardgen.problems import BUG_HINT, Problem, ProblemError, has_errors, log_bug
from cardgen.progress import Item
from cardgen.project import options
from cardgen.project.settings_file import read_settings
from cardgen.record.records import local_time
from cardgen.registry import installed_games

_FOR_HOME = ("kit", "changes")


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
            "low_ink": printer.low_ink,
            "box": bool(rules and rules.has_box) if printer.box is None else printer.box,
            "editions": self._editions(game.record_name(workbook)),
        }

    def _editions(self, name: str) -> list[dict[str, object]]:
        """The kit's, the latest first. A reprint has no cover, so also what its margins say."""
        records, earlier = self._preview.folder.records, list[str]()
        editions: list[dict[str, object]] = []
        printed = (each for each in records.editions() if not each.is_export)
        for each in (e for e in printed if (e.workbook, e.deck) == (name, KIT)):
            kits = (kit for kit in records.printings(each.edition) if kit.is_kit)
            margins = [deck.edition for kit in kits for deck in kit.decks.values()]
            new = [edition for edition in margins if earlier and edition not in earlier]
            editions.append(
                {"edition": each.edition, "when": local_time(each.last_built), "margins": new[:3]}
            )
            earlier = margins
        return editions[::-1]

    def start(self, workbook: Path, asked: Build) -> None:
        if not self.latest.is_done:
            raise ProblemError("another build is still running", hint="wait for it to end")
        if asked.kind in _FOR_HOME:
            usual = read_settings(self._preview.folder.root).printer
            flags = options.printer_flags(paper=asked.paper, sides=asked.sides)
            remember_printer(self._preview.files, options.printer_for(usual, flags))
        job = self.latest = Job()
        work = self._publish if asked.kind == "site" else self._build

        def run() -> None:
            try:
                work(job, workbook, asked)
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
        is_for_home = asked.kind in _FOR_HOME
        result = self._preview.project.build(
            workbook,
            **self._preview.keywords,
            format="pdf" if is_for_home else asked.kind,
            paper=asked.paper,
            sides=asked.sides,
            # The form hides this for an export, and what is hidden must have no effect.
            low_ink=is_for_home and bool(asked.low_ink),
            box=bool(asked.box),
            players=asked.players or None,
            preset=asked.preset if asked.kind in ("png", "pages") else None,
            changed_since=asked.edition if asked.kind == "changes" else None,
            progress=job.progress,
        )
        job.problems, job.notes, job.changes = result.problems, result.notes, result.changes
        if has_errors(result.problems):
            return
        paths = [file.path for file in result.files]
        kits = [file.path for file in result.files if file.deck == KIT]
        if asked.kind == "png" and paths:
            job.files = [_zipped(paths[0].parent, paths)]
        else:
            job.files = kits + [path for path in paths if not kits or path.stem.endswith("-poster")]

    def _publish(self, job: Job, workbook: Path, _: Build) -> None:
        keywords = self._preview.keywords
        result = self._preview.project.publish(workbook, **keywords, progress=job.progress)
        job.problems, job.notes = result.problems, result.notes
        job.files = [_zipped(site, [site]) for site in result.sites]


def _zipped(home: Path, folders: Sequence[Path]) -> Path:
    path = home.with_name(f"{home.name}.zip")
    with zipfile.ZipFile(path, "w") as archive:
        for file in (file for folder in folders for file in sorted(folder.rglob("*"))):
            if file.is_file() and file.name != ".written.json":
                archive.write(file, file.relative_to(home))
    return path
