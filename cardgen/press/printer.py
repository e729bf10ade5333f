"""The paper, and how the printer treats it."""

from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple

from cardgen.lengths import millimetres_in
from cardgen.names import normalised

RANGES = {
    "margin": (0, 20),
    "offset_x": (-10, 10),
    "offset_y": (-10, 10),
    "bleed": (0, 5),
    "stock": (0.05, 3),
}
"""What each measurement may be, in millimetres."""
_SMALLEST_PAPER, _LARGEST_PAPER = 100, 1500


class Paper(NamedTuple):
    name: str
    size: tuple[float, float]
    """Upright."""


LETTER, A4 = Paper("Letter", (215.9, 279.4)), Paper("A4", (210.0, 297.0))
PAPERS = (
    LETTER,
    A4,
    Paper("A3", (297.0, 420.0)),
    Paper("A5", (148.0, 210.0)),
    Paper("Legal", (215.9, 355.6)),
    Paper("Tabloid", (279.4, 431.8)),
)
PAPER_CHOICES = (
    f"{', '.join(paper.name.lower() for paper in PAPERS)}, or a size such as 330x480 or 12x18in, "
    f"from {_SMALLEST_PAPER} to {_LARGEST_PAPER} mm a side"
)


def paper_called(text: str) -> Paper | None:
    for paper in PAPERS:
        if normalised(text).removeprefix("us") == normalised(paper.name):
            return paper
    sides = sorted(millimetres_in(text))
    if len(sides) != 2 or sides[0] < _SMALLEST_PAPER or sides[1] > _LARGEST_PAPER:
        return None
    return Paper(f"{sides[0]:g} × {sides[1]:g} mm", (sides[0], sides[1]))


class Sides(StrEnum):
    LONG_EDGE = "long-edge"
    SHORT_EDGE = "short-edge"
    MANUAL = "manual"
    FOLD = "fold"
    FRONTS = "fronts"
    NO_BACKS = "no-backs"

    @property
    def is_one_sided(self) -> bool:
        return self in (Sides.FOLD, Sides.FRONTS, Sides.NO_BACKS)

    @property
    def advice(self) -> str:
        return {
            Sides.LONG_EDGE: "two-sided, flip on the long edge",
            Sides.SHORT_EDGE: "two-sided, flip on the short edge",
            Sides.MANUAL: "fronts first, then turn the stack over left to right for the backs",
        }.get(self, "one-sided")


@dataclass(frozen=True)
class Printer:
    paper: Paper = LETTER
    sides: Sides = Sides.LONG_EDGE
    margin: float = 6.4
    offset_x: float = 0.0
    """How far to the right of its front a back lands, seen from the front against the light."""
    offset_y: float = 0.0
    """How far below it."""
    bleed: float = 0.0
    low_ink: bool = False
    box: bool | None = None
    """Whether the kit has a tuck box. None leaves that to the game."""
    stock: float = 0.3
    """How thick a card is."""
    sleeves: bool = False

    @property
    def printable(self) -> tuple[float, float]:
        width, height = self.paper.size
        return width - 2 * self.margin, height - 2 * self.margin
