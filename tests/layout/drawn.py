"""Our drawing of a face, beside Chromium's of the same thing."""

from PIL import ImageChops, ImageFilter, ImageOps

from cardgen.press.raster import pictures

DOTS = 10


def drawn(laid, bleed=0):
    assert laid.problems == []
    size = (round((63 + 2 * bleed) * DOTS), round((88 + 2 * bleed) * DOTS))
    [picture] = pictures([laid.piece.front], size, DOTS)
    return picture


def ink_of(picture):
    return picture.crop(ImageOps.invert(picture.convert("L")).point(lambda v: v > 90).getbbox())


def difference(one, other, blur=2):
    """The largest in any small patch, of 255."""
    pair = (each.convert("RGB").filter(ImageFilter.GaussianBlur(blur)) for each in (one, other))
    return max(high for _, high in ImageChops.difference(*pair).getextrema())
