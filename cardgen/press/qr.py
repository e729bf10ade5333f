"""A code's QR symbol as PDF rectangles."""

import re
from functools import lru_cache
from itertools import combinations

import qrcode

MODULES = 21
_DARK_RUN = re.compile(b"\x01+")
_SPANS = list(combinations(range(MODULES + 1), 2))
_RECTANGLES = [{(x, end): f"{x} {y} {end - x} 1 re" for x, end in _SPANS} for y in range(MODULES)]


@lru_cache(maxsize=512)
def rectangles(code: str, mask: int | None = 2) -> str:
    """One unit to a module.

    A hash is already as mixed as a mask could make it, so one fixed mask scans as well as the
    best of eight (benchmarks/scan.py compares them) and takes a tenth of the time.
    """
    symbol = qrcode.QRCode(1, qrcode.ERROR_CORRECT_Q, border=0, mask_pattern=mask)
    symbol.add_data(code, optimize=0)
    symbol.make(fit=False)
    return " ".join(
        [
            _RECTANGLES[y][run.span()]
            for y, row in enumerate(symbol.modules)
            for run in _DARK_RUN.finditer(bytes(row))
        ]
    )
