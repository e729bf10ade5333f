"""Print-and-play cards from a spreadsheet. `Project` is the way in."""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from cardgen.project.project import Project

__all__ = ["Project"]


def __getattr__(name: str) -> object:
    """A phone imports this package too, and has none of the libraries that printing needs."""
    if name == "Project":
        from cardgen.project.project import Project

        return Project
    raise AttributeError(f"module 'cardgen' has no attribute {name!r}")
