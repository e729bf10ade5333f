"""A QR symbol's modules: for a card's code, or for a link."""

import re
from functools import lru_cache

import qrcode

from cardgen.codes import is_cardgen_code

_DARK_RUN = re.compile(b"\x01+")


@lru_cache(maxsize=512)
def symbol(text: str, mask: int | None = 2) -> list[bytes]:
    """A row at a time, without the quiet zone.

    A hash is already as mixed as a mask could make it, so one fixed mask scans as well as the
    best of eight (benchmarks/scan.py compares them) and takes a tenth of the time.
    """
    if is_cardgen_code(text):
        code = qrcode.QRCode(1, qrcode.ERROR_CORRECT_Q, border=0, mask_pattern=mask)
    else:
        code = qrcode.QRCode(None, qrcode.ERROR_CORRECT_L, border=0)
    code.add_data(text, optimize=0)
    code.make(fit=not is_cardgen_code(text))
    return list(map(bytes, code.modules))


@lru_cache(maxsize=8192)
def _rectangle(row: int, span: tuple[int, int]) -> str:
    return f"{span[0]} {row} {span[1] - span[0]} 1 re"


@lru_cache(maxsize=512)
def rectangles(text: str) -> str:
    """For a PDF, at one unit to a module."""
    rows = enumerate(symbol(text))
    return " ".join(
        [_rectangle(y, run.span()) for y, row in rows for run in _DARK_RUN.finditer(row)]
    )
