"""The pictures in a .vtt file."""

import zlib
from collections.abc import Iterable

from msgspec import msgpack

from cardgen.layout.assets.picture_cache import on_all_cores
from cardgen.layout.outline import Outline
from cardgen.layout.piece import Piece
from cardgen.layout.shapes import Face
from cardgen.press.raster import FacePictures, webp_bytes, with_clear_corners
from cardgen.progress import Progress

_DOTS_PER_MM, _SHORTEST_SIDE, _LONGEST_SIDE = 8, 240, 2000
_PIXELS_AT_ONCE, _PAGE_MARGIN = 16_000_000, 7


class Pictures:
    def __init__(self, pieces: Iterable[Piece], progress: Progress) -> None:
        self.files: dict[str, bytes] = {}
        self._addresses: dict[str, str] = {}
        alike: dict[Outline, dict[str, Face]] = {}
        for piece in pieces:
            alike.setdefault(piece.outline, {}).update({face.digest: face for face in piece.faces})
        batches = []
        for outline, found in alike.items():
            own, (width, height), _ = list(found.values()), *_pixels(outline)
            step = max(1, _PIXELS_AT_ONCE // (width * height))
            batches += [(outline, own[start : start + step]) for start in range(0, len(own), step)]
        for batch in progress(batches, "Drawing the table"):
            self._draw(*batch)

    def address(self, face: Face) -> str:
        return self._addresses[face.digest]

    def _draw(self, outline: Outline, faces: list[Face]) -> None:
        size, dots = _pixels(outline)
        pictures = FacePictures(faces, size, dots)

        def draw() -> bytes:
            drawn = [with_clear_corners(each, outline) for each in pictures]
            return msgpack.encode(on_all_cores(webp_bytes, drawn, size[0] * size[1]))

        files = msgpack.decode(pictures.kept(("one by one", outline), draw))
        for face, data in zip(faces, files, strict=True):
            # The server names a picture by its checksum, as a signed number, and by its size.
            checksum = int.from_bytes(zlib.crc32(data).to_bytes(4), signed=True)
            self.files[name := f"assets/{checksum}_{len(data)}"] = data
            self._addresses[face.digest] = f"/{name}"


def _pixels(outline: Outline) -> tuple[tuple[int, int], float]:
    """Returns a picture's size, and its dots to the millimetre."""
    *_, width, height = outline.grown(_PAGE_MARGIN * outline.is_sheet)
    short, long = sorted((width, height))
    dots = min(max(_DOTS_PER_MM, _SHORTEST_SIDE / short), _LONGEST_SIDE / long)
    return (max(1, round(width * dots)), max(1, round(height * dots))), dots
