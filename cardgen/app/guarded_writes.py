"""Replacing a file that a text editor may be saving at the same moment."""

import os
import secrets
from contextlib import suppress
from itertools import count
from pathlib import Path

from cardgen.files import write_whole


def replace_unless_saved(
    path: Path, before: bytes | None, after: bytes | None
) -> list[Path] | None:
    """Returns None if another program got there first; else any save of its that was set aside.

    No system compares and replaces in one step. So the file is first moved away, where no new
    save can reach it, and the new one then takes its name only if that is still free.
    """
    old, new = (
        path.with_name(f".{path.name}.{secrets.token_hex(4)}.{ending}") for ending in ("old", "new")
    )
    try:
        if after is not None:
            write_whole(new, after)
        if before is not None and not (_moved(path, old) and old.read_bytes() == before):
            return None
        if after is not None and not _named(new, path):
            return None
        # An editor that had it open may have written to it since.
        if before is not None and old.read_bytes() != before:
            return [old.rename(spare_name(path, "saved"))]
        old.unlink(missing_ok=True)
        return []
    finally:
        new.unlink(missing_ok=True)
        if old.exists() and not _named(old, path) and old.read_bytes() != before:
            old.rename(spare_name(path, "saved"))
        old.unlink(missing_ok=True)


def finish_interrupted(folder: Path, pattern: str) -> None:
    """Puts back any file that had been moved away when cardgen was killed."""
    for old in folder.glob(f"{pattern}.*.{'[0-9a-f]' * 8}.old"):
        with suppress(OSError):
            if _named(old, old.with_name(old.name[1:].rsplit(".", 2)[0])):
                old.unlink(missing_ok=True)


def spare_name(path: Path, word: str = "old") -> Path:
    """Beside it, for what would otherwise be lost."""
    names = (path.with_stem(f"{path.stem}-{word}{n if n > 1 else ''}") for n in count(1))
    return next(each for each in names if not each.exists())


def _moved(path: Path, target: Path) -> bool:
    try:
        path.rename(target)
    except FileNotFoundError:
        return False
    return True


def _named(file: Path, path: Path) -> bool:
    """Gives the file this name too, unless something has it."""
    try:
        os.link(file, path)
    except FileExistsError:
        return False
    except OSError:  # A memory stick has no links.
        return not path.exists() and _moved(file, path)
    return True
