"""How text looks. Each element inherits this from the one around it."""

from functools import lru_cache

from msgspec import Struct
from msgspec.structs import replace

from cardgen.keywords import Keywords
from cardgen.layout.template.tree import StyleChanges
from cardgen.resources import BOLD, REGULAR
from cardgen.sheets.cells import Emphasis

LEGIBLE_POINTS = 6.0


class Style(Struct, frozen=True, cache_hash=True):
    font: str = ""
    size: float = 9.0
    min_size: float = LEGIBLE_POINTS
    weight: int = REGULAR
    italic: bool = False
    color: str = "ink"
    spacing: float = 0.0
    case: str = "normal"
    align: str = "start"
    valign: str = "top"
    line_height: float = 1.18
    overlap: bool = False
    outline: str = "none"
    outline_width: float = 6.0
    shadow: str = "none"
    language: str = ""
    markup: bool | None = None
    """None until somebody says."""
    known_keywords: Keywords | None = None
    keywords: bool = True
    reminders: bool = True
    tint: str = "none"
    opacity: float = 1.0
    underline: bool = False
    strike: bool = False
    raised: int = 0
    scale: float = 1.0
    """How much larger its layout prints than it was drawn."""

    def scaled(self, scale: float) -> "Style":
        """Returns the style for what is inside a layout that prints at this scale."""
        return replace(self, scale=scale, size=self.points(self.size / self.scale, scale))

    def points(self, typed: float, scale: float) -> float:
        """Scaling never takes text under its least size."""
        return max(round(typed * scale, 3), min(typed, self.min_size))

    def changed_by(self, changes: StyleChanges) -> "Style":
        return _changed(self, changes) if changes.fields else self

    def emphasised(self, emphasis: Emphasis) -> "Style":
        return replace(
            self,
            weight=max(self.weight, BOLD) if emphasis.bold else self.weight,
            italic=self.italic or emphasis.italic,
            underline=self.underline or emphasis.underline,
            strike=self.strike or emphasis.strike,
            raised=emphasis.raised or self.raised,
        )


@lru_cache(maxsize=4096)
def _changed(style: Style, changes: StyleChanges) -> Style:
    style = replace(style, **changes.fields)
    if style.scale != 1 and "size" in changes.fields:
        return replace(style, size=style.points(style.size, style.scale))
    return style
