"""A QR symbol's modules: for a card's code, or for a link."""

import re
from functools import lru_cache

import zxingcpp

from cardgen.codes import is_cardgen_code

_LIGHT = b"\xff"
_DARK_RUN = re.compile(b"\0+")


@lru_cache(maxsize=512)
def symbol(text: str, mask: int | None = 2) -> list[bytes]:
    """A row at a time, without the quiet zone. A dark module is 0.

    A hash is already as mixed as a mask could make it, so one fixed mask scans as well as the
    best of eight (benchmarks/scan.py compares them), and is quicker to make.
    """
    options: dict[str, object] = {"ec_level": "L"}
    if is_cardgen_code(text):
        options = {"ec_level": "Q", "version": 1} | ({} if mask is None else {"data_mask": mask})
    code = zxingcpp.create_barcode(text, zxingcpp.QRCode, **options)
    picture = memoryview(code.to_image(add_quiet_zones=False))  # type: ignore[arg-type]
    side, modules = len(picture), picture.tobytes()
    return [modules[start : start + side] for start in range(0, len(modules), side)]


@lru_cache(maxsize=512)
def rectangles(text: str) -> str:
    """Returns its dark modules as a PDF's path, at one unit to a module."""
    lines = []
    for y, row in enumerate(symbol(text)):
        # Halves of rows repeat from code to code. They are parted where no run is cut in two.
        middle = row.rfind(_LIGHT, 0, len(row) // 2 + 1) + 1
        lines.append((_runs(row[:middle], 0) + _runs(row[middle:], middle)).replace("y", str(y)))
    return "".join(lines)


@lru_cache(maxsize=16_384)
def _runs(modules: bytes, left: int) -> str:
    spans = map(re.Match.span, _DARK_RUN.finditer(modules))
    return "".join([f"{left + start} y {end - start} 1 re " for start, end in spans])
