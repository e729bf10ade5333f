"""A QR symbol's modules: for a card's code, or for a link."""

import re
from functools import lru_cache, partial

import zxingcpp

from cardgen.codes import is_cardgen_code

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


@lru_cache(maxsize=8192)
def _rectangle(row_length: int, run: tuple[int, int]) -> str:
    y, x = divmod(run[0], row_length)
    return f"{x} {y} {run[1] - run[0]} 1 re"


@lru_cache(maxsize=512)
def rectangles(text: str) -> str:
    """For a PDF, at one unit to a module."""
    rows = symbol(text)
    runs = map(re.Match.span, _DARK_RUN.finditer(b"\n".join(rows)))
    return " ".join(map(partial(_rectangle, len(rows) + 1), runs))
