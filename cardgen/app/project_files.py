"""The page's writes to a project: only where it may, never over another's save, and undoable."""

from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path, PurePosixPath
from typing import NamedTuple

from cardgen.app.editor.messages import Where
from cardgen.app.guarded_writes import finish_interrupted, replace_unless_saved
from cardgen.files import display_path, file_name, stamp
from cardgen.layout.assets.font_files import FONT_SUFFIXES
from cardgen.layout.assets.picture_search import PICTURE_SUFFIXES
from cardgen.problems import Place, ProblemError
from cardgen.project.settings_file import settings_path

_MOST_STEPS, _MOST_BYTES, _DEEPEST = 500, 50_000_000, 6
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


class Step(NamedTuple):
    changes: Changes
    where: Where | None
    """The face that the editor had open, if it was made there."""
    what: str = ""
    """For one that was made elsewhere, it in words."""


def contents(path: Path) -> bytes | None:
    return path.read_bytes() if path.is_file() else None


class ProjectFiles:
    def __init__(self, root: Path, on_write: Callable[[set[Path]], None]) -> None:
        self._root, self._on_write = root.resolve(), on_write
        self._written: dict[Path, object] = {}
        self._where: Where | None = None
        self.done: list[Step] = []
        self.undone: list[Step] = []
        self.notices: list[str] = []
        """For the page, with its next answer."""
        self.is_building = False
        """A build must read the project as it was at one moment."""
        finish_interrupted(self._root, "")
        finish_interrupted(self.layouts, "**/")

    @property
    def settings(self) -> Path:
        return settings_path(self._root)

    @property
    def layouts(self) -> Path:
        return self._root / "layouts"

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
        """A picture from a dropped folder has its path there for a name."""
        parts = [file_name(part) for part in name.split("/") if part.strip(".")][-_DEEPEST:]
        path = self._inside("/".join((folder, *parts)))
        if path.suffix.lower() not in (*PICTURE_SUFFIXES, *FONT_SUFFIXES):
            raise ProblemError(
                f"{name} is not a picture, a font or a spreadsheet",
                hint="use PNG, JPEG, WebP or SVG; TTF, OTF or WOFF; or XLSX, ODS or CSV",
            )
        return path

    def _inside(self, name: str) -> Path:
        layouts, parts = self.layouts, PurePosixPath(name).parts
        path = layouts.joinpath(*parts)
        is_plain = parts and all(part == file_name(part) for part in parts)
        if not is_plain or not path.resolve().is_relative_to(layouts.resolve()):
            raise ProblemError("the page writes only inside the project's layouts folder")
        return path

    def is_as_written(self, path: Path) -> bool:
        """By this page, which then needs no telling."""
        return path.is_file() and self._written.get(path) == stamp(path)

    @contextmanager
    def made_at(self, where: Where) -> Iterator[None]:
        """What is written meanwhile is shown there when it is undone."""
        self._where = where
        try:
            yield
        finally:
            self._where = None

    def write(self, changes: Mapping[Path, Change], what: str = "") -> None:
        """As one step to undo."""
        if changes := {path: each for path, each in changes.items() if each.before != each.after}:
            self._apply(changes)
            self.done.append(Step(changes, self._where, what))
            self.undone.clear()
        while len(self.done) > 1 and (len(self.done) > _MOST_STEPS or self._held() > _MOST_BYTES):
            del self.done[0]

    def amend(self, path: Path, change: Callable[[bytes | None], bytes]) -> None:
        """Changes a file as if it had always been so. That is no step, and spoils none."""
        self._apply({path: Change(now := contents(path), change(now))})
        for step in (each for each in (*self.done, *self.undone) if path in each.changes):
            step.changes[path] = Change(*map(change, step.changes[path]))

    def _held(self) -> int:
        changes = (change for step in self.done for change in step.changes.values())
        return sum(len(data or b"") for change in changes for data in change)

    def can_reverse(self, steps: list[Step]) -> bool:
        """Not once another program has saved over the last of them."""
        return bool(steps) and all(
            self.is_as_written(path) or contents(path) == change.after
            for path, change in steps[-1].changes.items()
        )

    @property
    def to_undo_outside_the_editor(self) -> str:
        """What the last step changed, in a word; or nothing, if the editor made it."""
        if not self.can_reverse(self.done):
            return ""
        changes, where, _ = self.done[-1]
        if where and where.is_in_the_editor:
            return ""
        return "setting" if self.settings in changes else "file that was added"

    def undo(self) -> Step | None:
        return self._reverse(self.done, self.undone)

    def redo(self) -> Step | None:
        return self._reverse(self.undone, self.done)

    def _reverse(self, steps: list[Step], others: list[Step]) -> Step | None:
        if not steps:
            return None
        changes = steps[-1].changes
        back = {path: Change(each.after, each.before) for path, each in reversed(changes.items())}
        try:
            self._apply(back)
        except ConflictError as error:
            steps.clear()
            hint = "edits from before that save can't be undone here"
            error.problem = replace(error.problem, hint=hint)
            raise
        others.append(steps.pop()._replace(changes=back))
        return others[-1]

    def _apply(self, step: Changes) -> None:
        if self.is_building:
            raise ProblemError("a download is being made", hint="try again when that is done")
        written: list[Path] = []
        for path, change in step.items():
            if contents(path) != change.before:
                raise ConflictError(path)
        try:
            for path, change in step.items():
                set_aside = replace_unless_saved(path.resolve(), *change)
                if set_aside is None:
                    raise ConflictError(path)
                self.notices += (
                    f"Another program saved {path.name} just then. That is kept as {each.name}."
                    for each in set_aside
                )
                # A save that came straight after ours must not pass for ours.
                ours = stamp(path) if change.after is not None else None
                self._written[path] = ours if contents(path) == change.after else None
                written.append(path)
        except (OSError, ProblemError):
            for path in reversed(written):
                replace_unless_saved(path.resolve(), step[path].after, step[path].before)
            raise
        finally:
            self._on_write(set(step))
