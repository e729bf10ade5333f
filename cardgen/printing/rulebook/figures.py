"""The pictures and cards that a rulebook shows."""

from pathlib import Path
from typing import NamedTuple

from cardgen.decks.model import GameData
from cardgen.layout.assets.art import Art
from cardgen.layout.assets.folder import LayoutFolder
from cardgen.layout.assets.pictures import load_art
from cardgen.layout.engine import LayoutEngine
from cardgen.layout.outline import outline_of
from cardgen.layout.shapes import Drawing, Face, Frame, Paint, Picture, Placed, Rectangle
from cardgen.lengths import MM_PER_INCH
from cardgen.printing.piece_specs import card_boxes, piece_spec
from cardgen.printing.rulebook.blocks import PicturedCard
from cardgen.problems import Kind, ProblemError, errors

_COARSEST_DPI, _SVG_DPI = 150, 96
_CARD_SCALE, _CARD_CORNER = 0.8, 3.0
_EDGE = Paint(None, "#9a98a8", 0.25)


class Shown(NamedTuple):
    face: Face
    look: str
    scale: float = 1
    """At most."""


class Figures:
    def __init__(self, beside: Path, game: GameData, engine: LayoutEngine) -> None:
        self._game, self._engine = game, engine
        self._beside = LayoutFolder((), beside)

    def art(self, name: str) -> Art:
        """From beside the rulebook, or from wherever cards find theirs."""
        if "://" in name or name.startswith("data:"):
            hint = "save it beside the rulebook, and give its file's name"
            raise ProblemError("a picture can't be taken from the web", hint=hint)
        try:
            return load_art(self._beside, name)
        except ProblemError as error:
            if error.problem.kind is not Kind.MISSING_PICTURE:
                raise
        return load_art(self._engine.folder, name)

    def shown(self, what: str | PicturedCard) -> Shown:
        if not isinstance(what, str):
            return self._card(what)
        art = self.art(what)
        dot = MM_PER_INCH / (_SVG_DPI if art.is_scalable else _COARSEST_DPI)
        frame = Frame(0, 0, art.width * dot, art.height * dot)
        return Shown(Face(frame.width, frame.height, Drawing([Picture(frame, art)])), art.digest)

    def _card(self, pictured: PicturedCard) -> Shown:
        deck, part, card, is_back = pictured
        spec = piece_spec(self._game, deck, part, "", self._engine)
        boxes = card_boxes(card, spec, self._engine)
        piece, problems = self._engine.lay_out(boxes)
        for problem in errors(problems):
            message = f"{card.name} can't be shown: {problem.message}"
            raise ProblemError(message, hint=f"mend {problem.place} first")
        if is_back and not piece.back:
            raise ProblemError(f"{card.name} has no back", hint="show its front")
        face = piece.faces[is_back]
        outline, frame = outline_of(face), Frame(0, 0, face.width, face.height)
        edge = (
            outline.edge(0, _EDGE) if outline.is_shaped else Rectangle(frame, _CARD_CORNER, _EDGE)
        )
        drawing = Drawing([Placed(frame, face.drawing, mask=edge), edge])
        look = f"{self._engine.look(boxes)} {is_back}"
        return Shown(Face(face.width, face.height, drawing), look, _CARD_SCALE)


def scaled(face: Face, x: float, y: float, scale: float) -> Placed:
    """With its corner here."""
    x, y = x - face.width * (1 - scale) / 2, y - face.height * (1 - scale) / 2
    return Placed(Frame(x, y, face.width, face.height), face.drawing, scale=scale)
