"""A picture in a PDF: no finer than print can show, and as a JPEG if it is like a photograph."""

import io
import math
import zlib
from collections.abc import Mapping
from functools import lru_cache, partial

from reportlab.pdfbase.pdfdoc import PDFDictionary, PDFStream

from cardgen.layout.assets.art import Art
from cardgen.layout.assets.picture_cache import kept, on_all_cores
from cardgen.press.presets import DOTS_PER_MM
from cardgen.press.quality import Quality

_MOST_FLAT_COLORS = 4096
_MOST_PIXELS = 60_000_000
_FINE_UP_TO = 120
"""A drawing no wider than so many millimetres gets twice the dots, for its lines' sake."""
_SCREEN_STEP = 1.3
_FINE_JPEG = {"quality": 90, "subsampling": "4:4:4"}
_SMALL_JPEG = {"quality": 72, "subsampling": "4:2:0", "optimize": True}
_JPEG = b"\xff\xd8"


def image_objects(widths: Mapping[Art, float], quality: Quality) -> dict[str, PDFStream]:
    """By digest, for pictures of these widths in millimetres."""

    def prepare(art: Art) -> PDFStream:
        is_for_screen = quality is Quality.SCREEN
        size = _size(art, widths[art], is_for_screen)
        pack = _packed if art.is_from_file and not is_for_screen else _packed_lately
        return _stream(pack(art, size, quality is Quality.UPLOAD), size)

    files = [art for art in widths if art.is_from_file]
    largest = max((art.width * art.height for art in files), default=0)
    streams = dict(zip(files, on_all_cores(prepare, files, largest), strict=True))
    return {art.digest: streams.get(art) or prepare(art) for art in widths}


def _size(art: Art, width_mm: float, is_for_screen: bool) -> tuple[int, int]:
    if is_for_screen:  # so that resizing it in the editor seldom prepares it again
        width_mm = _SCREEN_STEP ** math.ceil(math.log(max(1, width_mm), _SCREEN_STEP))
    scale = width_mm * DOTS_PER_MM / art.width
    is_fine = width_mm <= _FINE_UP_TO and not is_for_screen
    scale = scale * (1 + is_fine) if art.is_scalable else min(1.0, scale)
    scale = min(scale, math.sqrt(_MOST_PIXELS / art.width / art.height))
    return math.ceil(art.width * scale), math.ceil(art.height * scale)


def _packed(art: Art, size: tuple[int, int], is_small: bool) -> bytes:
    make = partial(_colors_and_mask, art, size, is_small)
    return kept(("for a PDF", art.digest, size, is_small), make) if art.is_from_file else make()


_packed_lately = lru_cache(maxsize=64)(_packed)
"""A deck, its kit and its site show the same gradients and drawings, and the page its pictures."""


def _colors_and_mask(art: Art, size: tuple[int, int], is_small: bool) -> bytes:
    """After the length of the first."""
    image = art.render(*size)
    colors, alpha = image.convert("RGB"), image.getchannel("A")
    mask = zlib.compress(alpha.tobytes()) if alpha.getextrema()[0] < 255 else b""
    is_flat = colors.getcolors(_MOST_FLAT_COLORS) is not None
    lossless = zlib.compress(colors.tobytes(), 4) if is_flat else None
    colors.save(jpeg := io.BytesIO(), "JPEG", **(_SMALL_JPEG if is_small else _FINE_JPEG))
    # A grey photograph has few colours too, and packs badly.
    data = lossless if lossless and len(lossless) < 1.5 * jpeg.tell() else jpeg.getvalue()
    return len(data).to_bytes(4) + data + mask


def _stream(packed: bytes, size: tuple[int, int]) -> PDFStream:
    end = 4 + int.from_bytes(packed[:4])
    colors, mask = packed[4:end], packed[end:]
    usual = {"Type": "/XObject", "Subtype": "/Image", "Width": size[0], "Height": size[1]}
    usual |= {"BitsPerComponent": 8, "Filter": "/FlateDecode"}
    entries: dict[str, object] = {**usual, "ColorSpace": "/DeviceRGB"}
    if mask:
        entries["SMask"] = PDFStream(PDFDictionary({**usual, "ColorSpace": "/DeviceGray"}), mask)
    if colors.startswith(_JPEG):
        entries["Filter"] = "/DCTDecode"
    return PDFStream(PDFDictionary(entries), colors)
