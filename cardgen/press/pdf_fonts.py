"""Shaped text in a PDF, for any kind of font.

Each cluster becomes one glyph of a small new TrueType font, which maps back to the cluster's
letters. So text in any script can be searched and copied.
"""

import hashlib
import io
import re
from collections.abc import Iterable
from functools import cache, lru_cache
from itertools import chain, islice
from typing import NamedTuple

from fontTools.fontBuilder import FontBuilder
from fontTools.pens.cu2quPen import Cu2QuPen
from fontTools.pens.ttGlyphPen import TTGlyphPen
from fontTools.ttLib.tables._g_l_y_f import Glyph
from reportlab.pdfbase.pdfdoc import PDFArray, PDFDictionary, PDFStream, PDFString, PDFZCompress

from cardgen.layout.assets.font import Cluster, Font
from cardgen.press.content import Word, Words

_MOST_GLYPHS = 65_000
_MOST_PREPARED = 300
_SYMBOLIC = 4


class EmbeddedFont:
    def __init__(self, font: Font, name: str) -> None:
        self._font, self.name = font, name
        self._numbers: dict[Cluster, int] = {}
        self._shown: dict[Word, str] = {}
        self._letter = cache(self._spell_letter)

    @property
    def is_full(self) -> bool:
        return len(self._numbers) > _MOST_GLYPHS

    def shown(self, word: Word) -> str:
        """Returns its part of a TJ array."""
        if (shown := self._shown.get(word)) is None:
            shown = self._shown[word] = "".join(map(self._letter, word.clusters, word.advances))
        return shown

    def _spell_letter(self, cluster: Cluster, advance: float) -> str:
        number = self._numbers.setdefault(cluster, len(self._numbers) + 1)
        kerning = round(cluster.width * 1000) - round(advance * 1000)
        return f"<{number:04x}>{kerning or ''}"

    def pdf_object(self) -> PDFDictionary:
        program = _truetype(self._font, tuple(self._numbers))
        tag = "".join(chr(ord("A") + byte % 26) for byte in hashlib.sha256(program).digest()[:6])
        name = f"/{tag}+{re.sub('[^A-Za-z0-9]+', '-', self._font.name)}"
        descriptor = {
            "Type": "/FontDescriptor",
            "FontName": name,
            "Flags": _SYMBOLIC,
            "FontBBox": PDFArray([-500, -500, 2000, 1200]),
            "ItalicAngle": 0,
            "Ascent": 850,
            "Descent": -250,
            "CapHeight": 700,
            "StemV": 80,
            "FontFile2": _stream(program, Length1=len(program)),
        }
        registry = {"Registry": PDFString("Adobe"), "Ordering": PDFString("Identity")}
        glyphs = {
            "Type": "/Font",
            "Subtype": "/CIDFontType2",
            "BaseFont": name,
            "CIDSystemInfo": PDFDictionary({**registry, "Supplement": 0}),
            "FontDescriptor": _Indirect(descriptor),
            "CIDToGIDMap": "/Identity",
            "W": PDFArray([1, PDFArray([round(each.width * 1000) for each in self._numbers])]),
        }
        return _Indirect(
            {
                "Type": "/Font",
                "Subtype": "/Type0",
                "BaseFont": name,
                "Encoding": "/Identity-H",
                "DescendantFonts": PDFArray([_Indirect(glyphs)]),
                "ToUnicode": _stream(self._letters().encode()),
            }
        )

    def _letters(self) -> str:
        entries = [
            f"<{number:04x}> <{cluster.text.encode('utf-16-be')[:512].hex()}>"
            for cluster, number in self._numbers.items()
        ]
        blocks = (entries[start : start + 100] for start in range(0, len(entries), 100))
        return "\n".join(
            [
                "/CIDInit /ProcSet findresource begin 12 dict begin begincmap",
                "/CIDSystemInfo << /Registry (Adobe) /Ordering (UCS) /Supplement 0 >> def",
                "/CMapName /Adobe-Identity-UCS def /CMapType 2 def",
                "1 begincodespacerange <0000> <ffff> endcodespacerange",
                *("\n".join([f"{len(each)} beginbfchar", *each, "endbfchar"]) for each in blocks),
                "endcmap CMapName currentdict /CMap defineresource pop end end",
            ]
        )


def prepare_glyphs(texts: Iterable[Words]) -> None:
    """Does the slow part of embedding these texts' fonts ahead of time."""
    for text in islice(texts, _MOST_PREPARED):
        for cluster in chain.from_iterable(word.clusters for word in text.words):
            _compiled(text.font.font, cluster)


class _Compiled(NamedTuple):
    """One glyph of a TrueType font."""

    data: bytes = b""
    bounds: tuple[int, int, int, int] = (0, 0, 0, 0)
    points: int = 0
    contours: int = 0


@lru_cache(maxsize=8192)
def _compiled(font: Font, cluster: Cluster) -> _Compiled:
    outline, pen = font.outline(cluster), TTGlyphPen(None)
    is_cubic = any(call == "curveTo" for call, _ in outline)
    drawn = Cu2QuPen(pen, font.units / 2000) if is_cubic else pen
    for call, points in outline:
        getattr(drawn, call)(*points)
    glyph = pen.glyph()
    if not glyph.numberOfContours:
        return _Compiled()
    data = glyph.compile(None)
    return _Compiled(data, (glyph.xMin, glyph.yMin, glyph.xMax, glyph.yMax), *glyph.getMaxpValues())


@lru_cache(maxsize=64)
def _truetype(font: Font, clusters: tuple[Cluster, ...]) -> bytes:
    units = font.units
    names = [".notdef", *(f"g{number}" for number in range(len(clusters)))]
    glyphs = [_Compiled(), *(_compiled(font, each) for each in clusters)]
    widths = [0, *(max(0, round(each.width * units)) for each in clusters)]
    lefts, bottoms, rights, tops = zip(*(each.bounds for each in glyphs), strict=True)
    builder = FontBuilder(units, isTTF=True)
    # fontTools would otherwise unpack every glyph again, to measure it.
    builder.font.recalcBBoxes = False
    builder.updateHead(created=2**31, modified=2**31)
    builder.updateHead(xMin=min(lefts), yMin=min(bottoms), xMax=max(rights), yMax=max(tops))
    builder.setupGlyphOrder(names)
    packed = {name: Glyph(each.data) for name, each in zip(names, glyphs, strict=True)}
    builder.setupGlyf({}, calcGlyphBounds=False)
    builder.font["glyf"].glyphs = packed
    builder.font["maxp"].maxPoints = max(each.points for each in glyphs)
    builder.font["maxp"].maxContours = max(each.contours for each in glyphs)
    builder.setupHorizontalMetrics(dict(zip(names, zip(widths, lefts, strict=True), strict=True)))
    builder.setupHorizontalHeader(ascent=units, descent=-units // 4, advanceWidthMax=max(widths))
    builder.setupPost(keepGlyphNames=False)
    builder.save(data := io.BytesIO())
    return data.getvalue()


class _Indirect(PDFDictionary):  # type: ignore[misc]
    __RefOnly__ = 1


def _stream(data: bytes, **entries: int) -> PDFStream:
    return PDFStream(PDFDictionary(entries), data, [PDFZCompress])
