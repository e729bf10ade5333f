"""A deck as PNG files."""

import json
from collections.abc import Iterator, Sequence
from itertools import groupby

from cardgen.layout.outline import outline_of
from cardgen.layout.piece import Piece
from cardgen.layout.shapes import Face, credits_for
from cardgen.press.png_names import designs_in, named
from cardgen.press.presets import Preset, picture_size
from cardgen.press.raster import pictures, png_bytes, with_clear_corners
from cardgen.progress import Progress

INDEX, CREDITS = "cards.json", "credits.txt"
Export = Iterator[tuple[str, bytes]]
"""File names and their contents."""


def png_files(
    cards: Sequence[tuple[str, Piece]],
    bleed: float,
    preset: Preset | None,
    progress: Progress,
    doing: str,
) -> Export:
    """Ends with an index of which pictures make each card, and in how many copies."""
    listed = named(designs_in(cards), preset)
    faces: dict[str, tuple[Face, bool, dict[str, None]]] = {}
    for design, *names in listed:
        for is_back, (face, name) in enumerate(zip(design.piece.faces, names, strict=False)):
            faces.setdefault(face.digest, (face, bool(is_back), {}))[2][str(name)] = None
    for outline, run in groupby(faces.values(), lambda each: outline_of(each[0])):
        batch, canvas = list(run), picture_size(outline, bleed, preset)
        drawn = pictures([face for face, *_ in batch], canvas.pixels, canvas.dots_per_mm)
        for (_, is_back, files), picture in zip(progress(batch, doing), drawn, strict=True):
            # A printer's die cuts the shape out. A sideways card's back turns the other way.
            shaped = picture if preset else with_clear_corners(picture, outline)
            turn = (90 if is_back else -90) * canvas.is_turned
            data = png_bytes(shaped.rotate(turn, expand=True))
            yield from ((name, data) for name in files)
    index = [
        {"name": design.name, "copies": design.copies, "front": front, "back": back}
        for design, front, back in listed
    ]
    credit = credits_for(face.drawing for face, *_ in faces.values())
    if credit:
        yield CREDITS, f"{credit}\n".encode()
    listing = {"format": 1, "cards": index} | ({"credit": credit} if credit else {})
    yield INDEX, json.dumps(listing, indent=1).encode()
