"""Writing files whole or not at all."""

import errno
import hashlib
import json
import os
import re
import secrets
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from cardgen.problems import Kind, Place, ProblemError

WRITTEN = ".written.json"
MOST_TYPED_BYTES = 2_000_000
_TRIES = 10
_UNSAFE = re.compile(r'[<>:"/\\|?*\x00-\x1f]')
_WINDOWS_DEVICES = re.compile(
    r"^(con|prn|aux|nul|com[\d¹²³]|lpt[\d¹²³]|conin\$|conout\$)(?= *(\.|$))", re.IGNORECASE
)
"""Windows reserves these names with any ending too, as in aux.png."""


def display_path(path: Path) -> str:
    """A path as messages give it: from the current folder, when it lies inside."""
    try:
        return path.absolute().relative_to(Path.cwd()).as_posix()
    except ValueError:
        return str(path)


def file_name(name: str) -> str:
    """A name that every system accepts for a file."""
    safe = _UNSAFE.sub("-", name).encode()[:120].decode(errors="ignore").strip(" .") or "-"
    return _WINDOWS_DEVICES.sub(r"\1-", safe)


def stamp(path: Path) -> tuple[int, int, int]:
    """Changes with the file, even when a copy brings its old date along."""
    status = path.stat()
    return status.st_mtime_ns, status.st_ctime_ns, status.st_size


def fingerprint(data: bytes) -> str:
    """cardgen.toml and the names of kept playtests hold these, so it must not change."""
    return hashlib.sha256(data).hexdigest()[:16]


def typed_text(path: Path) -> str:
    """Returns a layout or a file of settings, which somebody may have typed."""
    if path.stat().st_size > MOST_TYPED_BYTES:
        message = f"{path.name} is larger than the limit of {MOST_TYPED_BYTES // 10**6} MB"
        raise ProblemError(message, Place(display_path(path)), "check that it is the right file")
    return path.read_text("utf-8-sig")


def cannot_read(path: Path, error: OSError) -> ProblemError:
    cause = error.strerror or str(error)
    hint = "check the name" if isinstance(error, FileNotFoundError) else "check the file"
    # Windows gives this error for a file that another program has locked.
    if isinstance(error, PermissionError):
        cause = "another program has it open and locked, or you are not allowed to read it"
        hint = (
            "Excel locks a workbook in OneDrive: close it, or keep it in a folder outside OneDrive"
        )
    return ProblemError(f"can't read {path.name}: {cause}", Place(display_path(path)), hint)


@contextmanager
def _writing(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        kind = Kind.READ_ONLY
        if error.errno in (errno.ENOSPC, errno.EDQUOT, errno.EFBIG):
            cause, hint = "the disk is full", "free some space and try again"
            kind = Kind.OTHER
        elif isinstance(error, PermissionError) or error.errno == errno.EROFS:
            cause = "it is open in another program, or its folder is read-only"
            hint = "close it in your viewer, or choose another folder"
        else:
            cause, hint = error.strerror or str(error), "move it aside, or choose another folder"
        raise ProblemError(
            f"can't write {path.name}: {cause}", Place(display_path(path)), hint, kind=kind
        ) from error


def write_whole(path: Path, data: bytes) -> None:
    """Readers see the old file or the new one, never a part of either."""
    with _writing(path):
        path.parent.mkdir(parents=True, exist_ok=True)
        # Another build's `clear_unfinished` may take the file from under this one.
        for tries_left in reversed(range(_TRIES)):
            try:
                return _write_and_replace(path, data)
            except FileNotFoundError:
                if not tries_left:
                    raise
    return None


def _write_and_replace(path: Path, data: bytes) -> None:
    temporary = path.with_name(f".{secrets.token_hex(6)}.tmp")
    try:
        with temporary.open("xb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        temporary.replace(path)
    finally:
        with suppress(FileNotFoundError):
            temporary.unlink()


def clear_unfinished(folder: Path) -> None:
    """Removes what `write_whole` left when its process was killed."""
    for path in folder.rglob(f".{'[0-9a-f]' * 12}.tmp"):
        with suppress(OSError):
            path.unlink()


def write_folder(folder: Path, files: Iterable[tuple[str, bytes]]) -> list[str]:
    """Removes last time's files that are no longer wanted, and nothing that others put there."""
    names = []
    for name, data in files:
        write_whole(folder / name, data)
        names.append(name)
    kept = {name.casefold() for name in names}
    with suppress(OSError, ValueError, TypeError):
        earlier = set(json.loads((folder / WRITTEN).read_bytes()))
        for path in folder.rglob("*"):
            name = path.relative_to(folder).as_posix()
            if name in earlier and name.casefold() not in kept:
                path.unlink()
    write_whole(folder / WRITTEN, json.dumps(names).encode())
    return names


def written_files(folder: Path) -> list[Path]:
    """Returns those that `write_folder` last put there."""
    return [folder / name for name in json.loads((folder / WRITTEN).read_bytes())]
