"""A project is a folder: its spreadsheets, its layouts, and what cardgen keeps beside them."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import cardgen
from cardgen.files import shown
from cardgen.games.plans import StatedRole
from cardgen.games.reading import DeckOptions
from cardgen.layout.folder import LayoutFolder
from cardgen.names import key, nearest
from cardgen.problems import Place, ProblemError
from cardgen.project.settings_file import read_decks
from cardgen.record.records import Records
from cardgen.sheets.workbook import is_workbook

_PACKAGE = Path(cardgen.__file__).parent
BUNDLED = _PACKAGE / "bundled" if (_PACKAGE / "bundled").is_dir() else _PACKAGE.parent
"""Holds the shipped spreadsheets/ and layouts/: inside a wheel, or at the top of a checkout."""


def workbooks_in(folder: Path) -> list[Path]:
    return sorted(path for path in folder.glob("*") if is_workbook(path))


@dataclass(frozen=True)
class Project:
    root: Path

    @property
    def layouts(self) -> LayoutFolder:
        return LayoutFolder([self.root / "layouts", BUNDLED / "layouts"])

    @property
    def memory(self) -> Path:
        return self.root / ".cardgen"

    @property
    def records(self) -> Records:
        return Records(self.memory)

    @property
    def output(self) -> Path:
        return self.root / "output"

    def deck_options(self, roles: Sequence[StatedRole] = ()) -> DeckOptions:
        return DeckOptions(read_decks(self.root), roles)

    def own_workbooks(self) -> list[Path]:
        folder = self.root / "spreadsheets"
        return workbooks_in(folder if folder.is_dir() else BUNDLED / "spreadsheets")

    def overlooked(self) -> str:
        """Says so if the bundled games stand in while a workbook lies loose in the folder."""
        loose = [] if (self.root / "spreadsheets").is_dir() else workbooks_in(self.root)
        if not loose:
            return ""
        return (
            "there is no spreadsheets folder here, so these are the bundled games. For "
            f"{loose[0].name}, add its name to the command."
        )

    def workbooks(self, named: Sequence[Path] = ()) -> list[Path]:
        """Those named, by path or by a project workbook's name; else all of the project's."""
        own = self.own_workbooks()
        paths = list(dict.fromkeys(self._find(path, own) for path in named)) or own
        if not paths:
            place = Place(shown(self.root / "spreadsheets"))
            raise ProblemError("there is no workbook here", place, "put one in this folder")
        by_stem: dict[str, Path] = {}
        for path in paths:
            if (other := by_stem.setdefault(path.stem.casefold(), path)) != path:
                raise ProblemError(
                    f"{shown(other)} and {shown(path)} would both be built into output/{path.stem}",
                    Place(shown(path)),
                    "rename or move one of them",
                )
        return paths

    def _find(self, path: Path, own: list[Path]) -> Path:
        if path.is_file():
            return path
        for workbook in own:
            if key(str(path)) in (key(workbook.stem), key(workbook.name)):
                return workbook
        near = nearest(path.name, (workbook.name for workbook in own))
        raise ProblemError(
            f"{path} is a folder, not a workbook" if path.is_dir() else f"there is no file {path}",
            Place(str(path)),
            f'did you mean "{near}"?' if near else "give the path of a spreadsheet",
        )
