"""A picture in a PDF: no finer than print can show, and as a JPEG if it is like a photograph."""

import io
import math
import zlib

from reportlab.pdfbase.pdfdoc import PDFDictionary, PDFStream, PDFZCompress

from cardgen.layout.assets.art import Art
from cardgen.press.presets import DOTS_PER_MM

_MOST_FLAT_COLORS = 4096
_MOST_PIXELS = 60_000_000
_FINE_UP_TO = 120
"""A drawing no wider than so many millimetres gets twice the dots, for its lines' sake."""


def image_object(art: Art, width_mm: float) -> PDFStream:
    scale = width_mm * DOTS_PER_MM / art.width
    scale = scale * (1 + (width_mm <= _FINE_UP_TO)) if art.is_scalable else min(1.0, scale)
    scale = min(scale, math.sqrt(_MOST_PIXELS / art.width / art.height))
    image = art.render(math.ceil(art.width * scale), math.ceil(art.height * scale))
    usual = {
        "Type": "/XObject",
        "Subtype": "/Image",
        "Width": image.width,
        "Height": image.height,
        "BitsPerComponent": 8,
    }
    colors, alpha = image.convert("RGB"), image.getchannel("A")
    entries: dict[str, object] = {**usual, "ColorSpace": "/DeviceRGB"}
    if alpha.getextrema()[0] < 255:
        entries["SMask"] = _packed({**usual, "ColorSpace": "/DeviceGray"}, alpha.tobytes())
    is_flat = colors.getcolors(_MOST_FLAT_COLORS) is not None
    lossless = zlib.compress(colors.tobytes(), 4) if is_flat else None
    jpeg = io.BytesIO()
    colors.save(jpeg, "JPEG", quality=90, subsampling=0)
    # A grey photograph has few colours too, and packs badly.
    if lossless and len(lossless) < 1.5 * jpeg.tell():
        return PDFStream(PDFDictionary({**entries, "Filter": "/FlateDecode"}), lossless)
    return PDFStream(PDFDictionary({**entries, "Filter": "/DCTDecode"}), jpeg.getvalue())


def _packed(entries: dict[str, object], data: bytes) -> PDFStream:
    return PDFStream(PDFDictionary(entries), data, [PDFZCompress])
