"""How well lettering and icons stand out from what lies behind them.

Contrast is measured as the web's accessibility guidelines measure it, from 1 to 21.
"""

from functools import lru_cache

from cardgen.layout.legibility.icons import PlacedIcon
from cardgen.layout.legibility.overlaps import TextRun
from cardgen.layout.shapes import PAPER, Color

INVISIBLE_IF_LARGE = 1.04
INVISIBLE = 1.25
FAINT = 2.0
CLEAR = 3.0
_OTHER_HUE = 64


@lru_cache(maxsize=4096)
def contrast(one: Color, other: Color) -> float:
    darker, lighter = sorted((_luminance(one), _luminance(other)))
    ratio = (lighter + 0.05) / (darker + 0.05)
    channels = zip(bytes.fromhex(one[1:]), bytes.fromhex(other[1:]), strict=True)
    # Red on green shows, however alike they are in grey.
    return max(ratio, INVISIBLE) if any(abs(a - b) > _OTHER_HUE for a, b in channels) else ratio


def _luminance(color: Color) -> float:
    levels = (channel / 255 for channel in bytes.fromhex(color[1:]))
    red, green, blue = (v / 12.92 if v <= 0.04045 else ((v + 0.055) / 1.055) ** 2.4 for v in levels)
    return float(0.2126 * red + 0.7152 * green + 0.0722 * blue)


def least_contrast(run: TextRun) -> float:
    source = run.glyphs.source
    return contrast_on(run.glyphs.color, run.grounds, source.halos if source else ())


@lru_cache(maxsize=1024)
def contrast_on(color: Color, grounds: tuple[Color | None, ...], halos: tuple[Color, ...]) -> float:
    least = min(contrast(color, ground or PAPER) for ground in grounds)
    return max([least, *(contrast(color, halo) for halo in halos)])


def icons_contrast(icon: PlacedIcon) -> float:
    return max(contrast(own, ground or PAPER) for own in icon.colors for ground in icon.grounds)


def is_mostly_faint(run: TextRun) -> bool:
    faint = sum(contrast(run.glyphs.color, ground or PAPER) < FAINT for ground in run.grounds)
    return 2 * faint > len(run.grounds)
