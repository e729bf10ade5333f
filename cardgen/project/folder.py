"""A project is a folder: its spreadsheets, its layouts, and what cardgen keeps beside them."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING

from cardgen.files import display_path
from cardgen.layout.assets.folder import LayoutFolder
from cardgen.names import nearest, normalised
from cardgen.problems import Place, ProblemError
from cardgen.project.settings_file import read_used
from cardgen.record.records import Records
from cardgen.registry import installed_games
from cardgen.resources import BUNDLED
from cardgen.sheets.workbook import is_workbook

if TYPE_CHECKING:
    from cardgen.layout.engine import LayoutEngine


def workbooks_in(folder: Path) -> list[Path]:
    return sorted(path for path in folder.glob("*") if is_workbook(path))


def game_folders() -> list[Path]:
    """Where the installed games keep their layouts/ and spreadsheets/."""
    return [BUNDLED, *(game.folder for game in installed_games().values() if game.folder)]


@dataclass(frozen=True)
class Folder:
    root: Path

    @property
    def layout_folders(self) -> list[Path]:
        """The project's own, with the bundled ones and other games' behind it."""
        return [folder / "layouts" for folder in (self.root, *game_folders())]

    @property
    def has_own_workbooks(self) -> bool:
        return (self.root / "spreadsheets").is_dir() or bool(self.used)

    @property
    def used(self) -> list[Path]:
        """The workbooks that stay where the designer keeps them, in the folder itself."""
        try:
            return [self.root / name for name in read_used(self.root)]
        except ProblemError:  # Reading the settings says what is wrong, and nothing is built.
            return workbooks_in(self.root)

    @property
    def replaced(self) -> Path:
        """Where a workbook is kept when another takes its place."""
        return self.data_folder / "replaced"

    @property
    def data_folder(self) -> Path:
        return self.root / ".cardgen"

    @property
    def records(self) -> Records:
        return Records(self.data_folder)

    @property
    def output(self) -> Path:
        return self.root / "output"

    def layouts(self, workbook: Path | None = None) -> LayoutFolder:
        """A sheet from elsewhere reaches no pictures in a folder that is not yet a project."""
        is_inside = workbook and workbook.absolute().is_relative_to(self.root)
        home = self.root if is_inside or self.has_own_workbooks else None
        return LayoutFolder(self.layout_folders, workbook, home)

    def engine(self, workbook: Path | None = None, low_ink: bool = False) -> "LayoutEngine":
        # Scoring reads workbooks too, and needs none of the engine's libraries.
        from cardgen.layout.engine import LayoutEngine

        return LayoutEngine(self.layouts(workbook), low_ink)

    def own_workbooks(self) -> list[Path]:
        home = self.root if self.has_own_workbooks else BUNDLED
        return [*filter(Path.is_file, self.used), *workbooks_in(home / "spreadsheets")]

    def designers_workbooks(self) -> list[Path]:
        """Without the bundled ones, and with any that lie loose in a folder that has no others."""
        return self.own_workbooks() if self.has_own_workbooks else workbooks_in(self.root)

    def known_workbooks(self, remembered: Iterable[Path], beside: Path | None = None) -> list[Path]:
        """Returns the project's own, any of these that exist, and any beside that one."""
        near = workbooks_in(beside.parent) if beside else []
        found = [*self.designers_workbooks(), *self.own_workbooks(), *near]
        return [*found, *(path for path in remembered if path.is_file())]

    def overlooked(self) -> str:
        """Says so if the bundled games stand in while a workbook lies loose in the folder."""
        loose = [] if self.has_own_workbooks else workbooks_in(self.root)
        if not loose:
            return ""
        return (
            "there is no spreadsheets folder here, so these are the bundled games. For "
            f"{loose[0].name}, add its name to the command."
        )

    def workbooks(self, named: Sequence[str | Path] = ()) -> list[Path]:
        """Those named, by path or by a project workbook's name; else all of the project's."""
        own = self.own_workbooks()
        paths = list(dict.fromkeys(self._find(Path(each), own) for each in named)) or own
        if not paths and self.used:
            message = f"{self.used[0].name} is no longer in this folder"
            hint = "put it back, or choose another under Sheet in the app"
            raise ProblemError(message, Place(display_path(self.used[0])), hint)
        if not paths:
            place = Place(display_path(self.root / "spreadsheets"))
            raise ProblemError("there is no workbook here", place, "put one in this folder")
        by_stem: dict[str, Path] = {}
        for path in paths:
            if (other := by_stem.setdefault(path.stem.casefold(), path)) != path:
                raise ProblemError(
                    f"{display_path(other)} and {display_path(path)} would both be built into "
                    f"output/{path.stem}",
                    Place(display_path(path)),
                    "rename or move one of them",
                )
        return paths

    def _find(self, path: Path, own: list[Path]) -> Path:
        if (self.root / path).is_file():
            return self.root / path
        for workbook in own:
            if normalised(str(path)) in (normalised(workbook.stem), normalised(workbook.name)):
                return workbook
        near = nearest(path.name, (workbook.name for workbook in own))
        raise ProblemError(
            f"{path} is a folder, not a workbook"
            if (self.root / path).is_dir()
            else f"there is no file {path}",
            Place(str(path)),
            f'did you mean "{near}"?' if near else "give the path of a spreadsheet",
        )
