"""Packages that come through the user's npm. Each is checked, and kept for next time."""

import base64
import hashlib
import io
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from cardgen.files import write_whole
from cardgen.problems import Kind, ProblemError

_PATIENCE = 600
"""Seconds."""


class Package(NamedTuple):
    name: str
    version: str
    integrity: str
    needed_by: str
    """Who needs it, for a message."""

    @property
    def file(self) -> str:
        return f"{self.name.lstrip('@').replace('/', '-')}-{self.version}.tgz"

    @property
    def kept(self) -> Path:
        """The stand-alone app carries its own."""
        import platformdirs

        carried = Path(__file__).with_name("packages") / self.file
        return carried if carried.exists() else platformdirs.user_cache_path("cardgen") / self.file


def files_of(package: Package, names: Iterable[str]) -> dict[str, bytes]:
    import tarfile

    wanted, files = {f"package/{name}": name for name in names}, {}
    # In the archive's own order, or it would be unpacked again from its start for each file.
    with tarfile.open(fileobj=io.BytesIO(archive_of(package))) as archive:
        for member in archive:
            if member.name in wanted and (file := archive.extractfile(member)):
                files[wanted[member.name]] = file.read()
    return files


def _is_right(data: bytes, package: Package) -> bool:
    return base64.b64encode(hashlib.sha512(data).digest()).decode() == package.integrity


def archive_of(package: Package) -> bytes:
    with suppress(OSError):
        if _is_right(data := package.kept.read_bytes(), package):
            return data
    data = _fetched(package)
    if not _is_right(data, package):
        message = f"npm gave a {package.name} that is not the one that cardgen was made with"
        raise ProblemError(message, hint="check npm's registry setting, and try again")
    with suppress(ProblemError):  # It can be fetched again.
        write_whole(package.kept, data)
    return data


def _fetched(package: Package) -> bytes:
    import shutil
    import subprocess
    import tempfile

    name = f"{package.name}@{package.version}"
    if not (npm := shutil.which("npm")):
        raise ProblemError(
            f"{package.needed_by} needs {name}, which comes through npm, and npm is not installed",
            hint="install Node.js, which includes npm, from nodejs.org. Then try again",
            cause="no npm",
            kind=Kind.NO_PACKAGE,
        )
    with tempfile.TemporaryDirectory() as folder:
        command = [npm, "pack", name, "--ignore-scripts", "--loglevel=error", "--fetch-retries=0"]
        try:
            done = subprocess.run(command, cwd=folder, capture_output=True, timeout=_PATIENCE)
            cause = next(iter(done.stderr.decode(errors="replace").splitlines()), "no file came")
        except subprocess.TimeoutExpired:
            cause = "it took too long"
        for path in Path(folder).glob("*.tgz"):
            return path.read_bytes()
    hint = "this needs the internet the first time; check the connection and try again"
    message = f"npm could not fetch {name}: {cause}"
    raise ProblemError(message, hint=hint, cause="no npm", kind=Kind.NO_PACKAGE)
