"""Fonts of other kinds, made from those that come with cardgen."""

from fontTools import subset
from fontTools.fontBuilder import FontBuilder
from fontTools.pens.t2CharStringPen import T2CharStringPen
from fontTools.ttLib import TTFont

from cardgen.resources import package_file

SERIF = package_file("fontpkg_pt_serif", "files/PT_Serif-Web-Regular.ttf")


def small(path):
    font, cutter = TTFont(path), subset.Subsetter(subset.Options(drop_tables=["FFTM", "MATH"]))
    cutter.populate(unicodes=range(32, 127))
    cutter.subset(font)
    return font


def as_cff(source, path):
    font, outlines = small(source), {}
    glyphs = font.getGlyphSet()
    for name, glyph in glyphs.items():
        glyph.draw(pen := T2CharStringPen(glyph.width, glyphs))
        outlines[name] = pen.getCharString()
    for table in ("glyf", "loca", "cvt ", "fpgm", "prep", "gasp", "maxp"):
        del font[table]
    font.sfntVersion = "OTTO"
    builder = FontBuilder(font=font)
    builder.setupCFF("Made", {}, outlines, {})
    builder.setupMaxp()
    builder.save(path)
