"""One face at one weight: its characters shaped into glyphs, and the glyphs' outlines."""

from collections.abc import Callable
from functools import cache, lru_cache
from itertools import groupby, pairwise
from pathlib import Path
from typing import Any, NamedTuple
from weakref import WeakValueDictionary

import uharfbuzz as hb
from msgspec import Struct

from cardgen.files import stamp
from cardgen.layout.assets.font_files import FontFace, open_faces
from cardgen.resources import REGULAR

_SLANT, _EMBOLDENING = 0.2, 0.02
"""In ems."""
_NO_LIGATURES = {"liga": False, "clig": False}
GlyphOutline = list[tuple[str, tuple[tuple[float, float], ...]]]
"""A pen's calls and their points, in the font's units, y upwards."""
OPEN_FONTS: "WeakValueDictionary[int, Font]" = WeakValueDictionary()


class Cluster(NamedTuple):
    """The glyphs of one or more characters that can't be parted, as in a ligature."""

    glyphs: tuple[tuple[int, int, int], ...]
    """Each one's number, and its x and y in the font's units."""
    text: str
    width: float
    """In ems, without its kerning."""


class Shaped(Struct, frozen=True, eq=False, gc=False):
    """A word or part of one, from left to right."""

    text: str
    clusters: tuple[Cluster, ...]
    advances: tuple[float, ...]
    width: float


class _Recorder:
    def __init__(self) -> None:
        self.calls: GlyphOutline = []

    def __getattr__(self, call: str) -> Callable[..., None]:
        return lambda *points: self.calls.append((call, points))


class Font:
    def __init__(self, face: FontFace, weight: float, italic: bool, may_fake: bool) -> None:
        self.face, self.units = face, face.harfbuzz.upem
        self.name = f"{next(iter(face.families), face.path.stem)} {weight:g}{' Italic' * italic}"
        self._harfbuzz = font = hb.Font(face.harfbuzz)
        slants = {"ital": 1} if "ital" in face.axes else {"slnt": face.axes.get("slnt", (0,))[0]}
        font.set_variations({"wght": weight, **(slants if italic else {})})
        if may_fake and weight >= 600 > face.weights[1]:
            font.synthetic_bold = (_EMBOLDENING, _EMBOLDENING, False)
        if may_fake and italic and not face.is_italic:
            font.synthetic_slant = _SLANT
        self.shape = lru_cache(maxsize=20_000)(self._shape)
        self._lone_glyph = cache(self._cluster_of)
        self.outline = cache(self._outline)
        self._identity = f"{self.name} {face.path} {stamp(face.path)} {face.harfbuzz.index}"
        self._identity += f" {font.synthetic_bold} {font.synthetic_slant}"
        OPEN_FONTS[id(self)] = self
        self._clusters: dict[Cluster, Cluster] = {}

    def _shape(
        self,
        text: str,
        is_rtl: bool = False,
        language: str = "",
        has_ligatures: bool = True,
        around: tuple[str, str] = ("", ""),
    ) -> Shaped:
        """`around` has the letters before and after, with which Arabic joins up."""
        buffer, start = hb.Buffer(), len(around[0])
        buffer.add_codepoints(list(map(ord, text.join(around))), start, len(text))
        buffer.direction, buffer.language = "rtl" if is_rtl else "ltr", language or "und"
        buffer.flags = hb.BufferFlags.REMOVE_DEFAULT_IGNORABLES
        buffer.guess_segment_properties()
        hb.shape(self._harfbuzz, buffer, None if has_ligatures else _NO_LIGATURES)
        infos, positions = buffer.glyph_infos, buffer.glyph_positions or []
        if text.isascii() and [info.cluster - start for info in infos] == list(range(len(text))):
            return self._letter_by_letter(text, infos, positions)
        shaped = list(zip(infos, positions, strict=True))
        ends = dict(pairwise([*sorted({info.cluster - start for info in infos}), len(text)]))
        clusters, advances = [], []
        for first, members in groupby(shaped, lambda glyph: glyph[0].cluster - start):
            x, natural, glyphs = 0, 0, []
            for info, at in members:
                glyphs.append((info.codepoint, x + at.x_offset, at.y_offset))
                x += at.x_advance
                natural += at.x_advance and self._harfbuzz.get_glyph_h_advance(info.codepoint)
            letters = text[first : ends[first]]
            # A PDF's reader turns a right-to-left line round letter by letter.
            letters = letters[::-1] if is_rtl else letters
            cluster = Cluster(tuple(glyphs), letters, natural / self.units)
            clusters.append(self._clusters.setdefault(cluster, cluster))
            advances.append(x / self.units)
        return Shaped(text, tuple(clusters), tuple(advances), sum(advances))

    def _letter_by_letter(self, text: str, infos: list[Any], positions: list[Any]) -> Shaped:
        """Most words have a glyph for each letter, and are quicker to take this way."""
        clusters = [
            self._lone_glyph(letter, info.codepoint, at.x_offset, at.y_offset, at.x_advance != 0)
            for letter, info, at in zip(text, infos, positions, strict=True)
        ]
        advances = tuple([at.x_advance / self.units for at in positions])
        return Shaped(text, tuple(clusters), advances, sum(advances))

    def _cluster_of(self, letter: str, glyph: int, x: int, y: int, has_width: bool) -> Cluster:
        width = self._harfbuzz.get_glyph_h_advance(glyph) if has_width else 0
        cluster = Cluster(((glyph, x, y),), letter, width / self.units)
        return self._clusters.setdefault(cluster, cluster)

    def _outline(self, cluster: Cluster) -> GlyphOutline:
        outline: GlyphOutline = []
        for glyph, dx, dy in cluster.glyphs:
            self._harfbuzz.draw_glyph_with_pen(glyph, pen := _Recorder())
            outline += [(call, tuple((x + dx, y + dy) for x, y in at)) for call, at in pen.calls]
        return outline

    def __repr__(self) -> str:
        return self._identity


@lru_cache(maxsize=512)
def font_of(
    face: FontFace, weight: float = REGULAR, italic: bool = False, may_fake: bool = False
) -> Font:
    """With `may_fake`, a bold or a slant that the face lacks is made as a browser makes it."""
    return Font(face, weight, italic, may_fake)


@cache
def bundled_face(path: Path) -> FontFace:
    return open_faces(path, hb.Blob.from_file_path(path))[0]
