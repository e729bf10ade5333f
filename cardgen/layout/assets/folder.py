"""The folders from which a layout or a cell can take a file."""

import filecmp
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import cached_property
from itertools import islice
from pathlib import Path, PureWindowsPath
from typing import Any, Concatenate, ParamSpec, TypeVar

from cardgen.files import stamp
from cardgen.game_icons import COPIES_FOLDER
from cardgen.layout.assets.picture_search import PICTURE_SUFFIXES, PictureSearch
from cardgen.layout.assets.released import is_outdated_copy
from cardgen.layout.assets.typed_paths import inside, is_file, parts_of
from cardgen.problems import ProblemError

SHAPES_FOLDER = "shapes"
_MOST_SUGGESTED = 500
_Question = tuple[Any, ...]
"""A method's name, and its arguments."""
_Arguments = ParamSpec("_Arguments")
_Answer = TypeVar("_Answer")


def _remembering(
    method: "Callable[Concatenate[LayoutFolder, _Arguments], _Answer]",
) -> "Callable[Concatenate[LayoutFolder, _Arguments], _Answer]":
    """Notes the first answer to each question, before any file that it names is read."""

    def ask(
        folder: "LayoutFolder", /, *words: _Arguments.args, **named: _Arguments.kwargs
    ) -> _Answer:
        assert not named
        question = (method.__name__, *words)
        try:
            answer = method(folder, *words, **named)
        except ProblemError:
            folder.answers.setdefault(question, "refused")
            raise
        if question not in folder.answers:
            found = answer if isinstance(answer, list) else [answer]
            folder.answers[question] = [(each, _stamp_of(each)) for each in found]
        return answer

    return ask


def _stamp_of(found: object) -> object:
    with suppress(OSError):
        return stamp(found) if isinstance(found, Path) else None
    return None


class LayoutFolder:
    """The project's own layouts, with the bundled ones behind them.

    Pictures may also lie beside the workbook, or in the project's folder.
    """

    def __init__(
        self, roots: Sequence[Path], workbook: Path | None = None, project: Path | None = None
    ) -> None:
        self.roots = list(dict.fromkeys(root.resolve() for root in roots))
        homes = (workbook.parent if workbook else None, project)
        self.homes = list(dict.fromkeys(home.resolve() for home in homes if home))
        """The folders that hold pictures, apart from the layouts'."""
        self.pasted: dict[str, bytes] = {}
        """The pictures inside the workbook, by the names that their cells have for them."""
        self.svgs: dict[Path, object] = {}
        """Those that have been read. Each may depend on other files here."""
        self._pictures: dict[str, list[Path]] = {}
        self._has_layout: dict[str, bool] = {}
        self._search = PictureSearch(self.roots, self.homes)
        self.answers: dict[_Question, object] = {}
        """Each question that it was asked, with the files that it found and their stamps."""

    def is_unchanged_in(self, fresh: "LayoutFolder") -> bool:
        """Returns whether a new look at the files would answer all that this was asked alike."""
        if (fresh.roots, fresh.homes) != (self.roots, self.homes):
            return False
        for question, answer in self.answers.items():
            if question not in fresh.answers:
                with suppress(ProblemError):
                    getattr(fresh, question[0])(*question[1:])
            if fresh.answers.get(question) != answer:
                return False
        return True

    def find(self, name: str) -> Path | None:
        """An untouched copy of an earlier release's layout gives way to today's."""
        found = self.versions(name)
        if found[1:] and is_outdated_copy("/".join(parts_of(name)), found[0], found[-1]):
            return found[-1]
        return next(iter(found), None)

    @_remembering
    def versions(self, name: str) -> list[Path]:
        """Returns the files of this name: the project's first, and the bundled one last."""
        parts = parts_of(name)
        paths = ((root, root.joinpath(*parts)) for root in self.roots)
        return [inside(path, root, name) for root, path in paths if is_file(path)]

    def has_layout(self, name: str) -> bool:
        if name not in self._has_layout:
            self._has_layout[name] = bool(self.versions(name))
        return self._has_layout[name]

    def find_picture(self, name: str) -> Path | None:
        """Finds it in any letter case, and with or without its ending."""
        return next(iter(self.pictures_called(name)), None)

    @_remembering
    def pictures_called(self, name: str) -> list[Path]:
        """Returns the one that prints, and any older one that the name might mean.

        A picture that was dropped on the page and the designer's own may each replace the other.
        """
        if name not in self._pictures:
            path = self.find(name) or self.find(f"art/{name}") or self._search.anywhere(name)
            found = [path] if path else []
            if path and any(path.is_relative_to(root / "art") for root in self.roots):
                own = self._search.at_home(name)
                if own and not filecmp.cmp(path, own, shallow=False):
                    found = sorted([path, own], key=lambda each: -each.stat().st_mtime_ns)
            self._pictures[name] = found
        return self._pictures[name]

    def picture_or_none(self, name: str) -> Path | None:
        """Returns None for a name that leads out of these folders too."""
        try:
            return self.find_picture(name)
        except ProblemError:
            return None

    @_remembering
    def linked_from(self, picture: Path, link: str) -> Path | None:
        """The picture that a link in an SVG leads to, if that is in the project too."""
        if "\0" in link or not link.lower().endswith(PICTURE_SUFFIXES):
            return None
        # A drawing program may give the whole path that it had on the designer's computer.
        typed = PureWindowsPath(link)
        for parts in ([] if typed.anchor else typed.parts, [typed.name]):
            path = picture.parent.joinpath(*parts).resolve()
            if any(map(path.is_relative_to, (*self.roots, *self.homes))) and is_file(path):
                return path
        return None

    @_remembering
    def names(self, pattern: str) -> list[str]:
        """Without hidden files, such as the ._ sidecars that macOS leaves on other disks."""
        paths = ((root, path) for root in self.roots for path in root.glob(pattern))
        return sorted({p.relative_to(root).as_posix() for root, p in paths if p.name[0] != "."})

    @cached_property
    def pictures(self) -> list[str]:
        names = (name for name in self.names("**/*") if name.lower().endswith(PICTURE_SUFFIXES))
        return [name for name in names if not name.startswith((f"{SHAPES_FOLDER}/", COPIES_FOLDER))]

    @cached_property
    def picture_names(self) -> list[str]:
        """What a cell could say for each of the designer's pictures."""
        return [*(name.removeprefix("art/") for name in self.pictures), *self.pictures_at_home()]

    @_remembering
    def pictures_at_home(self) -> list[str]:
        inner = self._search.other_folders
        folders = (each for home, others in inner.items() for each in (home, *others))
        names = (path.name for folder in folders for path in sorted(folder.glob("[!.]*")))
        pictures = (name for name in names if name.lower().endswith(PICTURE_SUFFIXES))
        return list(islice(pictures, _MOST_SUGGESTED))
