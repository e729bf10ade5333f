"""What each column of a deck is for. Readings, designs and the page all go by this."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum

from cardgen.sheets.table import Column


class Role(StrEnum):
    NAME = "name"
    COPIES = "copies"
    ART = "art"
    FACE = "face"
    """A finished picture, which is the whole card."""
    ICON = "icon"
    BACK = "back"
    LAYOUT = "layout"
    """Its value picks the card's layouts, besides whatever else it does."""
    COLOR = "color"
    """It colours the card, besides whatever else it does."""
    SKIP = "skip"
    SHOW = "show"
    """A designer's word for any of the roles below, whichever suits its values."""
    ID = "id"
    KIND = "kind"
    """Such as Type or Faction, which prints under the name."""
    STAT = "stat"
    MINOR_STAT = "minor stat"
    """A stat that is 0 on every card, and so comes after the others."""
    TEXT = "text"


SHARED_ROLES = (Role.COLOR, Role.LAYOUT)
"""A column may have these beside another role."""


@dataclass(frozen=True)
class Roles:
    columns: Mapping[Role, list[Column]] = field(default_factory=dict)
    reasons: Mapping[Column, str] = field(default_factory=dict)
    """Why each column that is skipped is left off."""

    def all(self, *roles: Role) -> list[Column]:
        return [column for role in roles for column in self.columns.get(role, ())]

    def one(self, role: Role) -> Column | None:
        return next(iter(self.all(role)), None)

    def heading(self, role: Role) -> str | None:
        column = self.one(role)
        return column.name if column else None

    def headings(self, *roles: Role) -> list[str]:
        return [column.name for column in self.all(*roles)]
