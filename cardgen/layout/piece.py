"""What is printed and cut out: an outline, and a face for each side."""

from typing import NamedTuple

from cardgen.layout.outline import Outline
from cardgen.layout.shapes import Face


class Piece(NamedTuple):
    outline: Outline
    faces: tuple[Face, ...]
    """The front, then any back."""

    @property
    def front(self) -> Face:
        return self.faces[0]

    @property
    def back(self) -> Face | None:
        return self.faces[1] if len(self.faces) > 1 else None
