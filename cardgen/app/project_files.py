"""The page's writes to a project: only where it may, never over another's save, and undoable."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from itertools import count
from pathlib import Path, PurePosixPath
from typing import NamedTuple

from cardgen.files import display_path, file_name, stamp, write_whole
from cardgen.layout.assets.folder import PICTURE_SUFFIXES
from cardgen.layout.assets.font_files import FONT_SUFFIXES
from cardgen.problems import Place, ProblemError
from cardgen.project.settings_file import settings_path

_MOST_STEPS, _MOST_BYTES = 500, 50_000_000
_NOT_LAYOUTS = (".toml", ".py", ".sh", ".bat", ".exe", ".html", ".js")


class ConflictError(ProblemError):
    """Another program has saved the file."""

    def __init__(self, path: Path) -> None:
        message = f"{path.name} was saved by another program, so this change was not made"
        super().__init__(
            message, Place(display_path(path)), "the page now shows that save; try again"
        )


class Change(NamedTuple):
    """None is no file."""

    before: bytes | None
    after: bytes | None


Changes = dict[Path, Change]
_Step = Mapping[Path, Change]


def contents(path: Path) -> bytes | None:
    return path.read_bytes() if path.is_file() else None


def spare_name(path: Path, word: str = "old") -> Path:
    """Beside it, for what would otherwise be lost."""
    names = (path.with_stem(f"{path.stem}-{word}{n if n > 1 else ''}") for n in count(1))
    return next(each for each in names if not each.exists())


class ProjectFiles:
    def __init__(self, root: Path, on_write: Callable[[set[Path]], None]) -> None:
        self._root, self._on_write = root.resolve(), on_write
        self._written: dict[Path, object] = {}
        self.done: list[_Step] = []
        self.undone: list[_Step] = []

    @property
    def settings(self) -> Path:
        return settings_path(self._root)

    def layout(self, name: str) -> Path:
        path = self._inside(name)
        if path.suffix.lower() in (*_NOT_LAYOUTS, *PICTURE_SUFFIXES, *FONT_SUFFIXES):
            raise ProblemError(f"{path.name} is not a layout", hint="choose an .xml file")
        return path

    def layout_data(self, name: str) -> Path:
        """Returns the path of a theme, or of a deck's icons."""
        path = self._inside(name)
        if path.suffix.lower() != ".toml":
            raise ProblemError(f"{path.name} is not a .toml file", hint="rename it")
        return path

    def asset(self, folder: str, name: str) -> Path:
        path = self._inside(f"{folder}/{file_name(name)}")
        if path.suffix.lower() not in (*PICTURE_SUFFIXES, *FONT_SUFFIXES):
            raise ProblemError(
                f"{name} is not a picture, a font or a spreadsheet",
                hint="use PNG, JPEG, WebP or SVG; TTF, OTF or WOFF; or XLSX, ODS or CSV",
            )
        return path

    def _inside(self, name: str) -> Path:
        layouts, parts = self._root / "layouts", PurePosixPath(name).parts
        path = layouts.joinpath(*parts)
        is_plain = parts and all(part == file_name(part) for part in parts)
        if not is_plain or not path.resolve().is_relative_to(layouts.resolve()):
            raise ProblemError("the page writes only inside the project's layouts folder")
        return path

    def is_as_written(self, path: Path) -> bool:
        """By this page, which then needs no telling."""
        return path.is_file() and self._written.get(path) == stamp(path)

    def write(self, step: _Step) -> None:
        """As one step to undo."""
        if step := {path: each for path, each in step.items() if each.before != each.after}:
            self._apply(step)
            self.done.append(step)
            self.undone.clear()
        while len(self.done) > 1 and (len(self.done) > _MOST_STEPS or self._held() > _MOST_BYTES):
            del self.done[0]

    def _held(self) -> int:
        return sum(
            len(data or b"") for step in self.done for each in step.values() for data in each
        )

    def can_reverse(self, steps: list[_Step]) -> bool:
        """Not once another program has saved over the last of them."""
        return bool(steps) and all(
            self.is_as_written(path) or contents(path) == change.after
            for path, change in steps[-1].items()
        )

    def undo(self) -> None:
        self._reverse(self.done, self.undone)

    def redo(self) -> None:
        self._reverse(self.undone, self.done)

    def _reverse(self, steps: list[_Step], others: list[_Step]) -> None:
        if not steps:
            return
        back = {
            path: Change(each.after, each.before) for path, each in reversed([*steps.pop().items()])
        }
        try:
            self._apply(back)
        except ConflictError as error:
            steps.clear()
            hint = "edits from before that save can't be undone here"
            error.problem = replace(error.problem, hint=hint)
            raise
        others.append(back)

    def _apply(self, step: _Step) -> None:
        for path, change in step.items():
            if contents(path) != change.before:
                raise ConflictError(path)
        try:
            for path, change in step.items():
                if change.after is None:
                    path.unlink()
                else:
                    write_whole(path.resolve(), change.after)
                    self._written[path] = stamp(path)
        finally:
            self._on_write(set(step))
