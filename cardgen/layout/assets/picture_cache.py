"""What has been worked out from pictures, kept between builds. It is always safe to delete.

An entry is named for the bytes that went in, and is checked when it is read.
"""

import hashlib
import os
import secrets
import threading
import warnings
import zlib
from collections.abc import Callable, Sequence
from contextlib import suppress
from pathlib import Path
from typing import TypeVar

MOST_BYTES = 500_000_000
_RECIPE = 2
"""Goes up whenever the same picture would be prepared differently."""
_PIXELS_AT_ONCE = 32_000_000
Item = TypeVar("Item")
Result = TypeVar("Result")


def cache_folder() -> Path:
    from platformdirs import user_cache_path

    return Path(os.environ.get("CARDGEN_CACHE") or user_cache_path("cardgen", False)) / "pictures"


class _Cache:
    def __init__(self) -> None:
        self._lock, self._since_trimming = threading.Lock(), MOST_BYTES

    def kept(self, what: tuple[object, ...], make: Callable[[], bytes]) -> bytes:
        from PIL import __version__

        name = hashlib.sha256(repr((_RECIPE, __version__, what)).encode()).hexdigest()[:32]
        path = cache_folder() / name
        with suppress(OSError):
            stored = path.read_bytes()
            if stored[:4] == _check(name, data := stored[4:]):
                path.touch()
                return data
        data = make()
        with suppress(OSError):
            path.parent.mkdir(parents=True, exist_ok=True)
            unfinished = path.with_suffix(f".{secrets.token_hex(4)}")
            unfinished.write_bytes(_check(name, data) + data)
            unfinished.replace(path)
            self._grew(path.parent, len(data))
        return data

    def _grew(self, folder: Path, size: int) -> None:
        """The longest unused go first."""
        with self._lock:
            self._since_trimming += size
            if self._since_trimming < MOST_BYTES / 10:
                return
            self._since_trimming = total = 0
            entries = [(entry.stat(), entry.path) for entry in os.scandir(folder)]
            for status, path in sorted(entries, key=lambda each: -each[0].st_mtime_ns):
                if (total := total + status.st_size) > MOST_BYTES * 0.9:
                    Path(path).unlink(missing_ok=True)


def _check(name: str, data: bytes) -> bytes:
    return zlib.crc32(data, zlib.crc32(name.encode())).to_bytes(4)


kept = _Cache().kept


def on_all_cores(
    work: Callable[[Item], Result], items: Sequence[Item], pixels: float
) -> list[Result]:
    """`pixels` is the largest picture's, since memory limits how many can be open at once."""
    workers = min(os.cpu_count() or 1, len(items), int(_PIXELS_AT_ONCE // max(1, pixels)))
    if workers < 2:
        return list(map(work, items))
    from concurrent.futures import ThreadPoolExecutor

    # Each thread changes the warning filters, and this puts them back.
    with warnings.catch_warnings(action="ignore"):
        pool = ThreadPoolExecutor(workers)
        try:
            return list(pool.map(work, items))
        finally:
            pool.shutdown(cancel_futures=True)
