"""How text looks. Each element inherits this from the one around it."""

from functools import lru_cache
from typing import NamedTuple

from cardgen.layout.vocabulary import STYLE, Attributes

LEGIBLE_POINTS = 6.0


class Style(NamedTuple):
    font: str = ""
    size: float = 9.0
    min_size: float = LEGIBLE_POINTS
    weight: str = "regular"
    italic: bool = False
    color: str = "ink"
    spacing: float = 0.0
    case: str = "normal"
    align: str = "left"
    valign: str = "top"
    line_height: float = 1.18

    def changed_by(self, attributes: Attributes) -> "Style":
        return _changed(self, attributes)

    def emphasised(self, bold: bool, italic: bool) -> "Style":
        weight = "bold" if bold and self.weight != "extrabold" else self.weight
        return self._replace(weight=weight, italic=self.italic or italic)


@lru_cache(maxsize=4096)
def _changed(style: Style, attributes: Attributes) -> Style:
    names = attributes.keys() & STYLE.keys()
    return style._replace(**{name.replace("-", "_"): attributes[name] for name in names})
