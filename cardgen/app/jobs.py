"""Builds that the page starts, one at a time, and the files that they give it to download."""

import threading
import zipfile
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

from cardgen.app.settings import remember_printer
from cardgen.app.state import Preview
from cardgen.decks.deck_list import KIT
from cardgen.press.presets import Preset
from cardgen.press.printer import Sides, paper_called
from cardgen.printing import pipeline
from cardgen.printing.options import SHOP_BLEED, BuildOptions, DeckChanges, Format
from cardgen.problems import Problem, ProblemError, has_errors
from cardgen.progress import Item
from cardgen.project.settings_file import read_printer
from cardgen.project.workbooks import read_workbook
from cardgen.record.records import local_time
from cardgen.registry import installed_games

_FORMATS = {"kit": Format.PDF, "changes": Format.PDF} | {str(each): each for each in Format}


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
        project = self._preview.project
        printer = read_printer(project.root, {})
        game = read_workbook(workbook, (), project.deck_options(self._preview.reading))
        rules = installed_games().get(game.rules)
        return {
            "workbook": workbook.stem,
            "workbooks": [each.stem for each in self._preview.workbooks()],
            "paper": printer.paper.name,
            "sides": printer.sides,
            "low_ink": printer.low_ink,
            "box": bool(rules and rules.has_box) if printer.box is None else printer.box,
            "editions": self._editions(game.output_name(workbook)),
        }

    def _editions(self, name: str) -> list[dict[str, object]]:
        """The kit's, the latest first. A reprint has no cover, so also what its margins say."""
        records, earlier = self._preview.project.records, list[str]()
        editions: list[dict[str, object]] = []
        for each in (e for e in records.editions() if (e.workbook, e.deck) == (name, KIT)):
            kits = (kit for kit in records.printings(each.edition) if kit.is_kit)
            margins = [deck.edition for kit in kits for deck in kit.decks.values()]
            new = [edition for edition in margins if earlier and edition not in earlier]
            editions.append(
                {"edition": each.edition, "when": local_time(each.last_built), "margins": new[:3]}
            )
            earlier = margins
        return editions[::-1]

    def start(self, workbook: Path, asked: Mapping[str, Any]) -> None:
        if not self.latest.is_done:
            raise ProblemError("another build is still running", hint="wait for it to end")
        options = None if asked["kind"] == "site" else self._options(workbook, asked)
        if options and options.format is Format.PDF:
            remember_printer(self._preview.files, options.printer)
        job = self.latest = Job()

        def run() -> None:
            try:
                self._build(job, options) if options else self._publish(job, workbook)
            except ProblemError as error:
                job.problems.append(error.problem)
            except Exception as error:
                job.problems.append(Problem(f"the build stopped: {error}"))
                raise
            finally:
                job.is_done = True

        threading.Thread(target=run, daemon=True).start()

    def _options(self, workbook: Path, asked: Mapping[str, Any]) -> BuildOptions:
        project, format = self._preview.project, _FORMATS[asked["kind"]]
        flags = {"paper": paper_called(asked["paper"]), "sides": Sides(asked["sides"])}
        printer = read_printer(
            project.root, flags | {n: bool(asked.get(n)) for n in ("low_ink", "box")}
        )
        if format is Format.PAGES and not printer.bleed:
            printer = replace(printer, bleed=SHOP_BLEED)
        reading = replace(self._preview.reading, players=int(asked.get("players") or 0) or None)
        preset = asked.get("preset") if format in (Format.PNG, Format.PAGES) else None
        since = [str(asked["edition"])] if asked["kind"] == "changes" else []
        return BuildOptions(
            [workbook],
            project.output,
            reading,
            (),
            printer,
            format,
            Preset(preset) if preset else None,
            since,
        )

    def _build(self, job: Job, options: BuildOptions) -> None:
        report = pipeline.build(self._preview.project, options, job.progress)
        job.problems, job.notes, job.changes = report.problems, report.notes, report.changes
        if has_errors(report.problems):
            return
        paths = [file.path for file in report.files]
        kits = [file.path for file in report.files if file.deck == KIT]
        if options.format is Format.PNG and paths:
            job.files = [_zipped(paths[0].parent, paths)]
        else:
            job.files = kits + [path for path in paths if not kits or path.stem.endswith("-poster")]

    def _publish(self, job: Job, workbook: Path) -> None:
        from cardgen.publish.site import publish

        project = self._preview.project
        report = publish(project, [workbook], project.output, self._preview.reading, job.progress)
        job.problems, job.notes = report.problems, report.notes
        job.files = [_zipped(site, [site]) for site in report.sites]


def _zipped(home: Path, folders: Sequence[Path]) -> Path:
    path = home.with_name(f"{home.name}.zip")
    with zipfile.ZipFile(path, "w") as archive:
        for file in (file for folder in folders for file in sorted(folder.rglob("*"))):
            if file.is_file() and file.name != ".written.json":
                archive.write(file, file.relative_to(home))
    return path
