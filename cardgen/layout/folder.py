"""The layouts folder: the only place from which a layout or a cell can take a file."""

from collections.abc import Sequence
from pathlib import Path, PureWindowsPath

from cardgen.names import quoted
from cardgen.problems import ProblemError


class LayoutFolder:
    """The project's own layouts, with the bundled ones behind them."""

    def __init__(self, roots: Sequence[Path]) -> None:
        self.roots = [root.resolve() for root in dict.fromkeys(roots)]

    def find(self, name: str) -> Path | None:
        typed = PureWindowsPath(name.strip())
        if typed.anchor or ".." in typed.parts or "://" in name or "\0" in name:
            raise self._outside(name)
        for root in self.roots:
            path = root.joinpath(*typed.parts)
            if _is_file(path):
                if not path.resolve().is_relative_to(root):
                    raise self._outside(name)
                return path
        return None

    def names(self, pattern: str) -> list[str]:
        found = (p.relative_to(root).as_posix() for root in self.roots for p in root.glob(pattern))
        return sorted(set(found))

    @staticmethod
    def _outside(name: str) -> ProblemError:
        return ProblemError(
            f"{quoted(name)} lies outside the layouts folder",
            hint="copy the file into layouts/ and give its name from there",
        )


def _is_file(path: Path) -> bool:
    try:
        return path.is_file()
    except OSError:  # a name too long for the system is no file either
        return False
