"""A deck as PNG files: one for each different face."""

import json
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from cardgen.files import file_name
from cardgen.layout.piece import Piece
from cardgen.layout.shapes import Face
from cardgen.press.presets import Preset, picture_size
from cardgen.press.raster import pictures, png_bytes

INDEX = "cards.json"
Export = Iterator[tuple[str, bytes]]
"""File names and their contents."""


class _File(NamedTuple):
    name: str
    face: Face
    side: str


def png_files(
    cards: Sequence[tuple[str, Piece]],
    bleed: float,
    preset: Preset | None,
    progress: Callable[[Sequence[_File]], Iterable[_File]] = iter,
) -> Export:
    """Ends with an index of which pictures make each card, and in how many copies."""
    files: dict[str, _File] = {}
    taken: Counter[str] = Counter()

    def file_of(face: Face, stem: str, side: str) -> str:
        if face.digest not in files:
            name = f"{stem}-{side}" if face.is_particular or side == "front" else side
            taken[name.casefold()] += 1
            count = taken[name.casefold()]
            files[face.digest] = _File(
                f"{name}.png" if count == 1 else f"{name}-{count}.png", face, side
            )
        return files[face.digest].name

    copies: Counter[tuple[str, str, str | None]] = Counter()
    for name, piece in cards:
        front, back = piece.front, piece.back
        stem = file_name(name or "card")
        both = file_of(front, stem, "front"), file_of(back, stem, "back") if back else None
        copies[name, *both] += 1
    for size, run in groupby(files.values(), lambda file: (file.face.width, file.face.height)):
        batch, canvas = list(run), picture_size(*size, bleed, preset)
        drawn = pictures([file.face for file in batch], canvas.pixels, canvas.dots_per_mm)
        for file, picture in zip(progress(batch), drawn, strict=True):
            # A sideways card's back turns the other way, as on paper.
            turn = (-90 if file.side == "front" else 90) * canvas.is_turned
            yield file.name, png_bytes(picture.rotate(turn, expand=True))
    index = [
        {"name": name, "copies": count, "front": front, "back": back}
        for (name, front, back), count in copies.items()
    ]
    yield INDEX, json.dumps({"format": 1, "cards": index}, indent=1).encode()
