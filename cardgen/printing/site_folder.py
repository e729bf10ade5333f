"""A site's folder, which may hold the designer's own files too. Only ours are ever touched."""

import re
from collections.abc import Collection, Iterable, Mapping
from contextlib import suppress
from pathlib import Path

import msgspec
from msgspec import Struct

from cardgen.files import WRITTEN, display_path, fingerprint, write_whole
from cardgen.printing.online_table import FOLDER
from cardgen.problems import Place, ProblemError

SITE = "site"
_A_TABLES_PICTURE = re.compile(r"(fronts|backs?|tile|die)(-\d+x\d+)?-[0-9a-f]{10}\.(png|jpg)")
_SIGNATURE = b"made with cardgen"


class _Table(Struct):
    """The pictures that a build put here for an online table, and the cards that they show."""

    files: list[str]
    looks: list[str]


class _Written(Struct):
    """What .written.json holds. It is a stored format; version 1 was a list of names."""

    version: int = 2
    files: dict[str, list[str]] = {}
    """The fingerprints that each may have. With none, it may have any."""
    tables: list[_Table] = []


def _fingerprint(data: bytes) -> str:
    """Git may change the line endings, and that is no edit."""
    return fingerprint(data.replace(b"\r\n", b"\n"))


class SiteFolder:
    def __init__(self, path: Path) -> None:
        self.path, self._written = path, _Written()
        with suppress(OSError, msgspec.DecodeError):
            stored = msgspec.json.decode((path / WRITTEN).read_bytes(), type=list[str] | _Written)
            if isinstance(stored, list):
                stored = _Written(files={name: [] for name in stored})
            self._written = stored

    def files(self) -> list[Path]:
        """Returns those that are ours."""
        names = {*self._written.files, *(n for each in self._written.tables for n in each.files)}
        return sorted(path for name, path in self._present().items() if name in names)

    def address(self) -> str:
        """Returns the one that an earlier cardgen published it with, which only its table says."""
        with suppress(OSError):
            saved = (self.path / FOLDER / "table.json").read_text("utf-8", "replace")
            if found := re.search(rf'"(https?://[^"]*/){FOLDER}/[^"/]+/[^"/]+"', saved):
                return found[1]
        return ""

    def check(self, files: Mapping[str, bytes]) -> None:
        """Refuses to go on if any of these would take the place of a file that is not ours."""
        for name, data in files.items():
            path = self.path / name
            if not path.is_file() or self._is_ours(name):
                continue
            if _fingerprint(path.read_bytes()) != _fingerprint(data):
                raise ProblemError(
                    f"{name} is your own file, or you have edited it, and the site has one too",
                    Place(display_path(path)),
                    "move it out of that folder, or rename it. Nothing was written",
                )

    def write(self, files: Mapping[str, bytes], looks: Collection[str]) -> int:
        """Returns how many tables' pictures were removed, for showing cards of other looks."""
        tables = [each for each in self._written.tables if all(n in looks for n in each.looks)]
        kept = {name.casefold() for name in (*files, *(n for each in tables for n in each.files))}
        others = {n: path for n, path in self._present().items() if n.casefold() not in kept}
        stale = {name for name in others if self._is_ours(name)}
        trials = {name for name in others if _is_of_a_table(name)} - stale
        fresh = {name: [_fingerprint(data)] for name, data in files.items()}
        # If this is cut short, the old files and the new must both be known as ours.
        either = {name: [*self._written.files.get(name, ()), *own] for name, own in fresh.items()}
        either |= {name: [] for name, own in self._written.files.items() if not own}
        self._keep(_Written(files=self._written.files | either, tables=self._written.tables))
        for name in (*stale, *trials):
            others[name].unlink(missing_ok=True)
            self._remove_if_empty(others[name].parent)
        for name, data in files.items():
            write_whole(self.path / name, data)
        self._keep(_Written(files=fresh, tables=tables))
        return len(trials)

    def add_table(self, pictures: Iterable[tuple[str, bytes]], looks: Iterable[str]) -> list[str]:
        names = []
        for name, data in pictures:
            write_whole(self.path / FOLDER / name, data)
            names.append(f"{FOLDER}/{name}")
        others = [each for each in self._written.tables if each.files != names]
        tables = [*others, _Table(names, sorted(set(looks)))]
        self._keep(_Written(files=self._written.files, tables=tables))
        return names

    def _present(self) -> dict[str, Path]:
        """A name in the list is only ever looked for among these, so it can't lead outside."""
        tops = (path for path in self.path.glob("*") if path.name != ".git")
        paths = (path for top in tops for path in (top, *top.rglob("*")) if path.is_file())
        return {path.relative_to(self.path).as_posix(): path for path in paths}

    def _is_ours(self, name: str) -> bool:
        known = self._written.files.get(name)
        if known:
            return _fingerprint((self.path / name).read_bytes()) in known
        is_a_page = name.endswith(".html") and "/" not in name
        if known is not None and is_a_page:
            return _SIGNATURE in (self.path / name).read_bytes()
        return known is not None

    def _remove_if_empty(self, folder: Path) -> None:
        with suppress(OSError):
            while folder != self.path:
                folder.rmdir()
                folder = folder.parent

    def _keep(self, written: _Written) -> None:
        write_whole(self.path / WRITTEN, msgspec.json.encode(written))
        self._written = written


def _is_of_a_table(name: str) -> bool:
    return name.startswith(f"{FOLDER}/") and bool(_A_TABLES_PICTURE.fullmatch(Path(name).name))
