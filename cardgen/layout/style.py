"""How text looks. Each element inherits this from the one around it."""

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
        changes = {n.replace("-", "_"): attributes[n] for n in attributes.keys() & STYLE.keys()}
        return self._replace(**changes) if changes else self

    def emphasised(self, bold: bool, italic: bool) -> "Style":
        weight = "bold" if bold and self.weight != "extrabold" else self.weight
        return self._replace(weight=weight, italic=self.italic or italic)
