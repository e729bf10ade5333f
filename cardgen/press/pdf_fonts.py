"""Shaped text in a PDF, for any kind of font.

Each cluster becomes one glyph of a small new TrueType font, and its code maps back to the cluster's
letters. So text in any script can be searched and copied.
"""

import hashlib
import io
import re
from collections.abc import Iterable
from functools import cache, lru_cache
from typing import NamedTuple

from fontTools.fontBuilder import FontBuilder
from fontTools.pens.cu2quPen import Cu2QuPen
from fontTools.pens.ttGlyphPen import TTGlyphPen
from fontTools.ttLib.tables._g_l_y_f import Glyph
from reportlab.pdfbase.pdfdoc import PDFArray, PDFDictionary, PDFStream, PDFString, PDFZCompress

from cardgen.layout.assets.font import Cluster, Font
from cardgen.press.content import Word, Words, spelt_letter

_MOST_GLYPHS = 65_000
_PAST_ASCII = 128
_SYMBOLIC = 4


class EmbeddedFont:
    def __init__(self, font: Font, name: str) -> None:
        self._font, self.name = font, name
        self._plain_letters: set[str] = set()
        self._other_codes: dict[Cluster, int] = {}
        self._spelt = cache(self._spell)

    @property
    def is_full(self) -> bool:
        return len(self._other_codes) > _MOST_GLYPHS

    def shown(self, text: Words) -> str:
        """Returns what goes in its TJ array."""
        self._plain_letters.update(text.plain_letters)
        words = [word if type(word) is str else self._spelt(word) for word in text.words]
        return "".join(words).replace("><", "")

    def _spell(self, word: Word) -> str:
        letters = []
        for cluster, advance in zip(word.clusters, word.advances, strict=True):
            code = self._other_codes.setdefault(cluster, _PAST_ASCII + len(self._other_codes))
            letters.append(spelt_letter(code, cluster, advance))
        return "".join(letters)

    def pdf_object(self) -> PDFDictionary:
        clusters = {ord(each): _usual(self._font, each) for each in sorted(self._plain_letters)}
        clusters |= {code: cluster for cluster, code in self._other_codes.items()}
        # A plain letter that is also in a word with others has two codes, and one glyph.
        numbers = {each: n for n, each in enumerate(dict.fromkeys(clusters.values()), 1)}
        codes = range(max(clusters, default=0) + 1)
        in_order = [clusters.get(code) for code in codes]
        program = _truetype(self._font, tuple(numbers))
        widths = " ".join(str(round(each.width * 1000)) if each else "0" for each in in_order)
        glyph_map = b"".join((numbers[each] if each else 0).to_bytes(2) for each in in_order)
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
            "CIDToGIDMap": _stream(glyph_map),
            "W": f"[0 [{widths}]]",
        }
        return _Indirect(
            {
                "Type": "/Font",
                "Subtype": "/Type0",
                "BaseFont": name,
                "Encoding": "/Identity-H",
                "DescendantFonts": PDFArray([_Indirect(glyphs)]),
                "ToUnicode": _stream(_letters(clusters).encode()),
            }
        )


def _usual(font: Font, letter: str) -> Cluster:
    return font.shape(letter).clusters[0]


def _letters(clusters: dict[int, Cluster]) -> str:
    """Returns the map from each code back to its letters."""
    entries = [
        f"<{code:04x}> <{cluster.text.encode('utf-16-be')[:512].hex()}>"
        for code, cluster in clusters.items()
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
    letters: dict[Font, set[str]] = {}
    for text in texts:
        letters.setdefault(text.font.font, set()).update(text.plain_letters)
    for font, own in letters.items():
        for letter in own:
            _compiled(font, _usual(font, letter))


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


@lru_cache(maxsize=512)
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
