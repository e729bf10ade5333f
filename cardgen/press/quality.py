"""How finely the pictures in a PDF are kept."""

from enum import Enum, auto


class Quality(Enum):
    PRINT = auto()
    UPLOAD = auto()
    """As fine as for print, but packed harder, to fit a web host's limit."""
    SCREEN = auto()
