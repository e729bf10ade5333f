"""The photo as it goes back to the phone, with the cards that were read outlined."""

import base64
import io
from functools import lru_cache

from PIL import Image, ImageDraw, ImageFont

from cardgen.layout.engine import Engine
from cardgen.layout.fonts import fira_file
from cardgen.layout.shapes import Code, Frame
from cardgen.problems import ProblemError
from cardgen.project.catalogue import Catalogue
from cardgen.project.folder import Project
from cardgen.project.proofs import sample_face
from cardgen.referee.photos import Seen
from cardgen.scan.sighting import Sighting

_LONGEST = 1100
_READ, _MISSED = "#19d36b", "#ff2d2d"
_AROUND_THE_CODE = Frame(-0.7, -0.7, 1.4, 1.4)


def outlined(photo: Image.Image, seen: Seen, catalogue: Catalogue, project: Project) -> str:
    scale = min(1.0, _LONGEST / max(photo.size))
    size = (max(1, round(photo.width * scale)), max(1, round(photo.height * scale)))
    picture = photo.resize(size, Image.Resampling.BILINEAR, reducing_gap=2).convert("RGB")
    pen, font = ImageDraw.Draw(picture), ImageFont.truetype(fira_file("bold"), 30)

    def outline(sighting: Sighting, frame: Frame, color: str, words: str) -> None:
        left, top, right, bottom = frame.x, frame.y, frame.x + frame.width, frame.y + frame.height
        corners = [
            sighting.at(*corner)
            for corner in ((left, top), (right, top), (right, bottom), (left, bottom))
        ]
        points = [(x * scale, y * scale) for x, y in (*corners, *corners[:2])]
        pen.line(points, "black", 10, "curve")
        pen.line(points, color, 6, "curve")
        x, y = sighting.centre
        pen.text(
            (x * scale, y * scale), words, color, font, "mm", stroke_width=5, stroke_fill="black"
        )

    for card, sighting in seen.cards:
        outline(
            sighting, _card_around_code(catalogue, project, card.deck), _READ, card.id or card.label
        )
    for sighting in seen.missed:
        outline(sighting, _AROUND_THE_CODE, _MISSED, "?")
    data = io.BytesIO()
    picture.save(data, "JPEG", quality=80)
    return "data:image/jpeg;base64," + base64.b64encode(data.getvalue()).decode()


@lru_cache(maxsize=8)
def _card_around_code(catalogue: Catalogue, project: Project, deck: str) -> Frame:
    """A card's edges in code widths from its code's centre, by today's layout."""
    try:
        face = catalogue.game and sample_face(catalogue.game, deck, Engine(project.layouts))
    except ProblemError:
        return _AROUND_THE_CODE
    for shape in face.drawing.shapes if face else ():
        if face and isinstance(shape, Code):
            x, y, side, _ = shape.frame
            return Frame(-x / side - 0.5, -y / side - 0.5, face.width / side, face.height / side)
    return _AROUND_THE_CODE
