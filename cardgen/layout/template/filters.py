"""The filters that cardgen adds for layouts."""

import re
from pathlib import PureWindowsPath


def caption(file: object) -> str:
    """What a picture's file name says it shows."""
    return " ".join(re.sub(r"[_-]", " ", PureWindowsPath(str(file)).stem).split())


def initials(name: object) -> str:
    words = [word for word in re.findall(r"[^\W\d_][\w'’]*", str(name)) if word.lower() != "the"]
    capitals = [word[0] for word in words if word[0].isupper()] or [word[0] for word in words]
    return "".join(capitals[:3]).upper()
