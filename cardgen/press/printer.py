"""The paper, and how the printer treats it."""

from dataclasses import dataclass
from enum import StrEnum

RANGES = {"margin": (0, 20), "offset_x": (-10, 10), "offset_y": (-10, 10), "bleed": (0, 5)}
"""What each measurement may be, in millimetres."""


class Paper(StrEnum):
    LETTER = "letter"
    A4 = "a4"

    @property
    def size(self) -> tuple[float, float]:
        return (215.9, 279.4) if self is Paper.LETTER else (210.0, 297.0)


class Sides(StrEnum):
    LONG_EDGE = "long-edge"
    SHORT_EDGE = "short-edge"
    MANUAL = "manual"
    FOLD = "fold"
    FRONTS = "fronts"

    @property
    def is_one_sided(self) -> bool:
        return self in (Sides.FOLD, Sides.FRONTS)

    @property
    def advice(self) -> str:
        return {
            Sides.LONG_EDGE: "two-sided, flip on the long edge",
            Sides.SHORT_EDGE: "two-sided, flip on the short edge",
            Sides.MANUAL: "fronts first, then turn the stack over left to right for the backs",
        }.get(self, "one-sided")


@dataclass(frozen=True)
class Printer:
    paper: Paper = Paper.LETTER
    sides: Sides = Sides.LONG_EDGE
    margin: float = 6.4
    offset_x: float = 0.0
    """How far to the right of its front a back lands, seen from the front against the light."""
    offset_y: float = 0.0
    """How far below it."""
    bleed: float = 0.0
    low_ink: bool = False

    @property
    def printable(self) -> tuple[float, float]:
        width, height = self.paper.size
        return width - 2 * self.margin, height - 2 * self.margin
