"""Telling a project's untouched copy of a bundled layout from the designer's own work.

released.json has the fingerprint of each bundled layout in every release, and of today's.
"""

import json
from functools import cache
from pathlib import Path

from cardgen.files import fingerprint

_LARGEST = 100_000


@cache
def released_fingerprints() -> dict[str, list[str]]:
    found: dict[str, list[str]] = json.loads(Path(__file__).with_suffix(".json").read_bytes())
    return found


def layout_fingerprint(path: Path) -> str:
    """Git and Windows editors may change the line endings, and that is no edit."""
    return fingerprint(path.read_bytes().replace(b"\r\n", b"\n"))


def is_outdated_copy(name: str, copy: Path, bundled: Path) -> bool:
    """Returns whether this is an earlier release's layout, which nobody has edited."""
    known = released_fingerprints().get(name, ())
    if len(known) < 2 or copy.stat().st_size > _LARGEST:
        return False
    own = layout_fingerprint(copy)
    return own in known and own != layout_fingerprint(bundled)
