"""What is in a font file of any kind: its faces, with their names, weights and slants."""

import hashlib
import io
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property, lru_cache
from pathlib import Path
from typing import Any

import uharfbuzz as hb

from cardgen.files import cannot_read, display_path, stamp
from cardgen.problems import Place, ProblemError

FONT_SUFFIXES = (".ttf", ".otf", ".ttc", ".otc", ".woff", ".woff2")
MOST_FONT_BYTES = 100_000_000
_MOST_FACES = 100
_FAMILY_NAMES, _FACE_NAMES = (16, 1, 21), (4, 6)
_OUTLINES = {"glyf", "CFF ", "CFF2"}


@dataclass(frozen=True, eq=False)
class FontFace:
    path: Path
    harfbuzz: Any

    def names(self, kinds: Iterable[int]) -> list[str]:
        listed = self.harfbuzz.list_names()
        entries = (entry for kind in kinds for entry in listed if entry.name_id == kind)
        english_first = sorted(entries, key=lambda entry: entry.language != "en")
        return [name for entry in english_first if (name := self.harfbuzz.get_name(*entry))]

    @cached_property
    def families(self) -> list[str]:
        return self.names(_FAMILY_NAMES)

    @cached_property
    def full_names(self) -> list[str]:
        return self.names(_FACE_NAMES)

    @cached_property
    def axes(self) -> dict[str, tuple[float, float]]:
        return {axis.tag: (axis.min_value, axis.max_value) for axis in self.harfbuzz.axis_infos}

    @cached_property
    def _usual(self) -> Any:
        return hb.Font(self.harfbuzz)

    @property
    def weights(self) -> tuple[float, float]:
        own = self._usual.get_style_value(hb.StyleTag.WEIGHT)
        return self.axes.get("wght", (own, own))

    @property
    def is_italic(self) -> bool:
        slants = (hb.StyleTag.ITALIC, hb.StyleTag.SLANT_ANGLE)
        return any(map(self._usual.get_style_value, slants))

    @property
    def width(self) -> float:
        """In percent of the normal."""
        return float(self._usual.get_style_value(hb.StyleTag.WIDTH))

    @property
    def forbids_embedding(self) -> bool:
        """Its fsType may forbid all embedding, or allow only bitmaps, which PDFs don't use."""
        rights = int.from_bytes(self.harfbuzz.reference_table("OS/2").data[8:10])
        return rights & 0xF == 2 or bool(rights & 0x200)

    def has(self, character: str) -> bool:
        return bool(self._usual.get_nominal_glyph(ord(character)))

    @cached_property
    def digest(self) -> str:
        """Of its file."""
        return f"{self.path.stem}-{hashlib.sha256(self.path.read_bytes()).hexdigest()[:8]}"


def faces_in(path: Path) -> list[FontFace]:
    try:
        return _read(path, stamp(path))
    except OSError as error:
        raise cannot_read(path, error) from error


@lru_cache(maxsize=256)
def _read(path: Path, _stamp: object) -> list[FontFace]:
    with path.open("rb") as file:
        start = file.read(20)
    is_packed = start[:3] == b"wOF"
    if max(path.stat().st_size, int.from_bytes(start[16:]) * is_packed) > MOST_FONT_BYTES:
        raise _refusal(path, f"is larger than the limit of {MOST_FONT_BYTES // 10**6} MB")
    faces = open_faces(path, hb.Blob(_unpacked(path) if is_packed else path.read_bytes()))
    if not faces:
        raise _refusal(path, "is damaged, or is not a font with outlines")
    return faces


def open_faces(path: Path, blob: Any) -> list[FontFace]:
    faces = (hb.Face(blob, index) for index in range(min(hb.Face(blob).count, _MOST_FACES)))
    return [FontFace(path, face) for face in faces if _is_whole(face)]


def _is_whole(face: Any) -> bool:
    tags = _OUTLINES.intersection(face.table_tags)
    return bool(face.glyph_count) and any(len(face.reference_table(tag)) for tag in tags)


def _unpacked(path: Path) -> bytes:
    from fontTools.ttLib import TTFont

    data = io.BytesIO()
    try:
        with TTFont(path, recalcBBoxes=False) as font:
            font.flavor = None
            font.save(data)
    # fontTools raises all kinds on a damaged font.
    except Exception as error:
        raise _refusal(path, "is damaged") from error
    return data.getvalue()


def _refusal(path: Path, fault: str) -> ProblemError:
    hint = "use a TrueType, OpenType or WOFF font, or take this file out of layouts/fonts/"
    return ProblemError(f"the font {path.name} {fault}", Place(display_path(path)), hint)
