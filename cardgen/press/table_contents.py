"""What is on an online table, whichever program shows it."""

from collections.abc import Sequence
from enum import Enum, auto
from typing import NamedTuple

from cardgen.layout.outline import Outline
from cardgen.layout.piece import Piece
from cardgen.layout.shapes import Face
from cardgen.play.game import CUBE, OnTable

Named = tuple[str, Piece]


class Use(Enum):
    CARDS = auto()
    TOKENS = auto()
    STANDEES = auto()
    DIE = auto()
    """Its pieces are the faces of one die."""
    BOARDS = auto()
    PAGES = auto()
    """They are there to be read."""


class Pile(NamedTuple):
    """Pieces of one outline that start together."""

    folder: str
    title: str
    use: Use
    pieces: Sequence[Named]
    lies: OnTable | None = None
    """None is face down for cards, unless each has its own back; and face up for the rest."""
    has_secret_backs: bool = False
    has_secret_fronts: bool = False
    deal: int = 0
    """How many of them go to a hand."""
    is_one_players: bool = False
    """Whether it is a starter deck, which is dealt to one seat alone."""

    @property
    def outline(self) -> Outline:
        return self.pieces[0][1].outline

    @property
    def has_telling_backs(self) -> bool:
        """Whether most of its cards can be known by their backs."""
        backs = (piece.back for _, piece in self.pieces)
        different = {back.digest for back in backs if back and back.is_particular}
        return 2 * len(different) > len({name for name, _ in self.pieces})

    @property
    def is_face_down(self) -> bool:
        if self.lies:
            return self.lies is OnTable.FACE_DOWN
        return self.use is Use.CARDS and not self.has_telling_backs

    @property
    def cube(self) -> list[Face]:
        """The six faces of a die that fills a cube evenly; or else none."""
        return as_cube([piece.front for _, piece in self.pieces])

    def sorted_out(self, most: int) -> list["Pile"]:
        """Returns a pile of each different token, unless they are to be drawn blind or are many."""
        alike: dict[tuple[str, ...], list[Named]] = {}
        for name, piece in self.pieces:
            alike.setdefault(design_of(piece), []).append((name, piece))
        is_blind = self.lies in (OnTable.FACE_DOWN, OnTable.IN_A_BAG)
        if is_blind or not 1 < len(alike) <= most:
            return [self]
        return [self._replace(title=own[0][0], pieces=own) for own in alike.values()]


class Table(NamedTuple):
    title: str
    piles: Sequence[Pile]
    pawns: Sequence[str] = ()
    dice: int = 0
    """Pawns of those colours, and so many ordinary dice."""
    players: range | None = None
    passes_hands: bool = False
    about: str = ""


def as_cube(faces: list[Face]) -> list[Face]:
    """Returns six faces, if these fill a cube evenly. Two or three are repeated."""
    return faces * (CUBE // len(faces)) if faces[1:] and not CUBE % len(faces) else []


def design_of(piece: Piece) -> tuple[str, ...]:
    """Returns the same for pieces that look alike on both sides."""
    return tuple(face.digest for face in piece.faces)
