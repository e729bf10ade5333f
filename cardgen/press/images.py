"""A deck as PNG files: one for each different face."""

import json
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import groupby

from PIL import Image

from cardgen.files import file_name
from cardgen.layout.shapes import Face
from cardgen.press.pages import Faces
from cardgen.press.presets import Preset, canvas_for
from cardgen.press.raster import pictures, png_bytes

INDEX = "cards.json"
Export = Iterator[tuple[str, bytes]]
"""File names and their contents."""


def png_files(cards: Sequence[tuple[str, Faces]], bleed: float, preset: Preset | None) -> Export:
    """Ends with an index of which pictures make each card, and in how many copies."""
    files: dict[str, tuple[str, Face]] = {}
    taken: Counter[str] = Counter()
    backs = Counter(faces.back.digest for _, faces in cards if faces.back)
    copies: Counter[tuple[str, str, str | None]] = Counter()

    def file_of(face: Face, stem: str, side: str) -> str:
        if face.digest not in files:
            is_shared = side == "back" and not face.is_particular and backs[face.digest] > 1
            name = side if is_shared else f"{stem}-{side}"
            taken[name.casefold()] += 1
            count = taken[name.casefold()]
            files[face.digest] = (f"{name}.png" if count == 1 else f"{name}-{count}.png", face)
        return files[face.digest][0]

    for name, (front, back, _) in cards:
        stem = file_name(name or "card")
        copies[
            name, file_of(front, stem, "front"), file_of(back, stem, "back") if back else None
        ] += 1
    for size, run in groupby(files.values(), lambda file: (file[1].width, file[1].height)):
        names, faces = zip(*run, strict=True)
        canvas = canvas_for(*size, bleed, preset)
        for name, picture in zip(
            names, pictures(faces, canvas.pixels, canvas.dots_per_mm), strict=True
        ):
            if canvas.is_turned:  # a sideways card's back turns the other way, as on paper
                is_back = any(name == back for _, _, back in copies)
                picture = picture.transpose(
                    Image.Transpose.ROTATE_90 if is_back else Image.Transpose.ROTATE_270
                )
            yield name, png_bytes(picture)
    index = [
        {"name": name, "copies": count, "front": front, "back": back}
        for (name, front, back), count in copies.items()
    ]
    yield INDEX, json.dumps({"format": 1, "cards": index}, indent=1).encode()
