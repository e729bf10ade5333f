"""The photo as it goes back to the phone, with the cards that were read outlined."""

import base64
import io

from PIL import Image, ImageDraw, ImageFont

from cardgen.play.card_index import CardIndex
from cardgen.play.detected_code import CardEdges, DetectedCode
from cardgen.play.photo_cards import PhotoCards
from cardgen.resources import BOLD, fira_file

_LONGEST = 1100
_READ, _MISSED = "#19d36b", "#ff2d2d"
_AROUND_THE_CODE = CardEdges(-0.7, -0.7, 0.7, 0.7)


def outlined(photo: Image.Image, seen: PhotoCards, index: CardIndex) -> str:
    scale = min(1.0, _LONGEST / max(photo.size))
    size = (max(1, round(photo.width * scale)), max(1, round(photo.height * scale)))
    picture = photo.resize(size, Image.Resampling.BILINEAR, reducing_gap=2).convert("RGB")
    pen, font = ImageDraw.Draw(picture), ImageFont.truetype(fira_file(BOLD), 30)

    def outline(code: DetectedCode, edges: CardEdges, color: str, words: str) -> None:
        left, top, right, bottom = edges
        corners = [
            code.at(*corner)
            for corner in ((left, top), (right, top), (right, bottom), (left, bottom))
        ]
        points = [(x * scale, y * scale) for x, y in (*corners, *corners[:2])]
        pen.line(points, "black", 10, "curve")
        pen.line(points, color, 6, "curve")
        x, y = code.centre
        pen.text(
            (x * scale, y * scale), words, color, font, "mm", stroke_width=5, stroke_fill="black"
        )

    for card, code in seen.cards:
        outline(code, index.edges(card.deck) or _AROUND_THE_CODE, _READ, card.id or card.label)
    for code in seen.missed:
        outline(code, _AROUND_THE_CODE, _MISSED, "?")
    data = io.BytesIO()
    picture.save(data, "JPEG", quality=80)
    return "data:image/jpeg;base64," + base64.b64encode(data.getvalue()).decode()
