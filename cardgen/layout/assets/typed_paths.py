"""A file's name as a cell or a layout gives it, which must not lead out of the project."""

from pathlib import Path, PureWindowsPath

from cardgen.names import quoted
from cardgen.problems import ProblemError


def parts_of(name: str) -> tuple[str, ...]:
    """Returns its folders and its file. Either kind of slash parts them."""
    typed = PureWindowsPath(name.strip())
    if typed.anchor or ".." in typed.parts or "://" in name or "\0" in name:
        raise _outside(name)
    return typed.parts


def inside(path: Path, root: Path, name: str) -> Path:
    """Returns the path that was found for this name, unless a link leads it out of `root`."""
    if not path.resolve().is_relative_to(root):
        raise _outside(name)
    return path


def is_file(path: Path) -> bool:
    try:
        return path.is_file()
    except OSError:  # A name that is too long for the system is no file either.
        return False


def _outside(name: str) -> ProblemError:
    return ProblemError(
        f"{quoted(name)} lies outside the layouts folder",
        hint="copy the file into layouts/ and give its name from there",
    )
