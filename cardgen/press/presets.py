"""The picture sizes that card printers ask for, at 300 dots to the inch."""

from enum import StrEnum
from typing import NamedTuple

from cardgen.problems import ProblemError

DOTS_PER_MM = 300 / 25.4
_MOST_PIXELS = 120_000_000


class Preset(StrEnum):
    GAME_CRAFTER = "game-crafter"
    MPC = "mpc"
    MPC_POKER = "mpc-poker"


_WHOLE_AND_CUT = {
    Preset.GAME_CRAFTER: ((825, 1125), (750, 1050)),
    Preset.MPC: ((816, 1110), (744, 1038)),
    Preset.MPC_POKER: ((822, 1122), (750, 1050)),
}


class PictureSize(NamedTuple):
    pixels: tuple[int, int]
    dots_per_mm: float
    is_turned: bool = False


def picture_size(width: float, height: float, bleed: float, preset: Preset | None) -> PictureSize:
    if preset is None:
        across, down = (round((side + 2 * bleed) * DOTS_PER_MM) for side in (width, height))
        if across * down > _MOST_PIXELS:
            message = f"its picture would pass the limit of {_MOST_PIXELS // 10**6} megapixels"
            raise ProblemError(message, hint="use its poster PDF instead")
        return PictureSize((across, down), DOTS_PER_MM)
    whole, cut = _WHOLE_AND_CUT[preset]
    scales = [pixels / side for pixels, side in zip(cut, sorted((width, height)), strict=True)]
    if any(abs(scale / DOTS_PER_MM - 1) > 0.02 for scale in scales):
        raise ProblemError(
            f"the {preset} preset is for poker cards, not {width:g} x {height:g} mm",
            hint="leave out --preset, and give the printer's bleed with --bleed",
        )
    is_turned = width > height
    return PictureSize((whole[1], whole[0]) if is_turned else whole, min(scales), is_turned)
