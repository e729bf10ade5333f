"""The pictures of an online table: sheets of cards, and single tiles."""

import hashlib
import io
import math
from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from PIL import Image

from cardgen.layout.piece import Piece
from cardgen.layout.shapes import Drawing, Face, Picture
from cardgen.press.png_export import Export
from cardgen.press.presets import DOTS_PER_MM
from cardgen.press.raster import FacePictures, pictures, png_bytes
from cardgen.progress import Progress

_MOST_COLUMNS, _MOST_ROWS, _MOST_PIXELS = 10, 7, 4096
PER_SHEET = _MOST_COLUMNS * _MOST_ROWS - 1  # the last slot is what a hidden card shows
_HIDDEN = "#3a3745"
_DIE_PICTURE, _DIE_STEP, _DIE_FACE = 1024, 345, 306
_DIE_PLACES = ((0, 2, 180), (0, 1, 0), (1, 2, 0), (1, 1, 0), (2, 1, 0), (2, 2, 180))
"""The column, row and turn of faces 1 to 6 in the game's template, whose top row is unused."""


class CardSheet(NamedTuple):
    fronts: str
    backs: str
    columns: int
    rows: int
    has_own_backs: bool


class TabletopPictures:
    """A file is named for what it shows, since the game keeps a picture by its address for ever."""

    def __init__(self) -> None:
        self._wanted: dict[str, Callable[[], bytes]] = {}

    def sheet(self, folder: str, cards: Sequence[Piece], is_turned: bool) -> CardSheet:
        slots = len(cards) + 1
        columns = min(_MOST_COLUMNS, max(2, math.ceil(math.sqrt(slots * 1.4))))
        grid, like = (columns, max(2, math.ceil(slots / columns))), cards[0].front
        backs = [piece.back for piece in cards]
        is_unique = any(back and back.is_particular for back in backs)
        is_unique = is_unique or len({back and back.digest for back in backs}) > 1
        named = partial(self._named, folder, like=like)
        return CardSheet(
            named("fronts", [piece.front for piece in cards], grid, turn=-90 * is_turned),
            named("backs", backs, grid, turn=90 * is_turned)
            if is_unique
            else named("back", backs[:1], (1, 1), turn=90 * is_turned),
            *grid,
            is_unique,
        )

    def single(self, folder: str, face: Face) -> str:
        return self._named(folder, "tile", [face], (1, 1), face, 0)

    def die(self, folder: str, faces: Sequence[Face]) -> str:
        name = f"{folder}/die-{_mark([face.digest for face in faces])}.png"
        self._wanted[name] = partial(_die_picture, faces)
        return name

    def files(self, progress: Progress) -> Export:
        for name in progress(list(self._wanted), "Drawing the table"):
            yield name, self._wanted[name]()

    def _named(
        self,
        folder: str,
        kind: str,
        faces: Sequence[Face | None],
        grid: tuple[int, int],
        like: Face,
        turn: int,
    ) -> str:
        digests = [like.width, like.height, *(face and face.digest for face in faces)]
        size = "-{}x{}".format(*grid) * (grid != (1, 1))
        ending = "jpg" if any(_has_art(face.drawing) for face in faces if face) else "png"
        name = f"{folder}/{kind}{size}-{_mark(digests)}.{ending}"
        self._wanted[name] = partial(_sheet_file, faces, grid, like, turn, ending)
        return name


def _mark(digests: object) -> str:
    return hashlib.sha256(repr(digests).encode()).hexdigest()[:10]


def _die_picture(faces: Sequence[Face]) -> bytes:
    """Each face has its bleed, which goes round the die's edges."""
    sheet = Image.new("RGB", (_DIE_PICTURE, _DIE_PICTURE), _HIDDEN)
    drawn = pictures(faces, (_DIE_STEP, _DIE_STEP), _DIE_FACE / faces[0].width)
    for (column, row, turn), picture in zip(_DIE_PLACES, drawn, strict=True):
        middle = (_DIE_PICTURE - _DIE_STEP) // 2
        corner = middle + (column - 1) * _DIE_STEP, middle + (row - 1) * _DIE_STEP
        sheet.paste(picture.rotate(turn), corner)
    return png_bytes(sheet)


def _has_art(drawing: Drawing) -> bool:
    """As a PNG, a sheet of paintings is too large to upload."""
    pictures = (shape for shape in drawing.all_shapes() if isinstance(shape, Picture))
    return any(not each.art.is_scalable for each in pictures)


def _sheet_file(
    faces: Sequence[Face | None], grid: tuple[int, int], like: Face, turn: int, ending: str
) -> bytes:
    (columns, rows), way = grid, -1 if turn else 1
    across, down = (like.width, like.height)[::way]
    dots = min(DOTS_PER_MM, _MOST_PIXELS / columns / across, _MOST_PIXELS / rows / down)
    width, height = int(across * dots), int(down * dots)
    filled = {slot: face for slot, face in enumerate(faces) if face}
    size = (height, width) if turn else (width, height)
    drawn = FacePictures(list(filled.values()), size, dots)

    def draw() -> bytes:
        sheet = Image.new("RGB", (columns * width, rows * height), _HIDDEN)
        for slot, picture in zip(filled, drawn, strict=True):
            corner = slot % columns * width, slot // columns * height
            sheet.paste(picture.rotate(turn, expand=True), corner)
        if ending == "png":
            return png_bytes(sheet)
        sheet.save(data := io.BytesIO(), "JPEG", quality=90, subsampling=0)
        return data.getvalue()

    return drawn.kept(("sheet", list(filled), grid, size, turn, ending), draw)
