"""The picture sizes that card printers ask for, at 300 dots to the inch."""

from enum import StrEnum
from typing import TYPE_CHECKING, NamedTuple

from cardgen.lengths import MM_PER_INCH
from cardgen.names import listed
from cardgen.problems import ProblemError

if TYPE_CHECKING:  # `--help` imports this module, and should be quick
    from cardgen.layout.outline import Outline

DOTS_PER_MM = 300 / MM_PER_INCH
_MOST_PIXELS = 120_000_000
_MOST_SCALED = 0.02


class Preset(StrEnum):
    GAME_CRAFTER = "game-crafter"
    MPC = "mpc"
    MPC_POKER = "mpc-poker"

    @property
    def safe_margin(self) -> float:
        """How far inside the cut its text must stay."""
        return (37.5 if self is Preset.GAME_CRAFTER else 36) / DOTS_PER_MM


class Product(NamedTuple):
    name: str
    whole: tuple[int, int]
    cut: tuple[int, int]
    shape: str = "rectangle"


PRODUCTS = {
    Preset.GAME_CRAFTER: (
        Product("Poker Deck", (825, 1125), (750, 1050)),
        Product("Bridge Deck", (750, 1125), (675, 1050)),
        Product("US Game Deck", (750, 1125), (661, 1028)),
        Product("Tarot Deck", (900, 1500), (825, 1425)),
        Product("Jumbo Deck", (1125, 1725), (1050, 1650)),
        Product("Mini Deck", (600, 825), (525, 750)),
        Product("Micro Deck", (450, 600), (375, 525)),
        Product("Business Deck", (675, 1125), (600, 1050)),
        Product("Domino Deck", (600, 1125), (525, 1050)),
        Product("Small Square Deck", (825, 825), (750, 750)),
        Product("Euro Square Deck", (900, 900), (827, 827)),
        Product("Square Deck", (1125, 1125), (1050, 1050)),
        Product("Small Square Tile", (675, 675), (600, 600)),
        Product("Large Square Chit", (375, 375), (300, 300)),
        Product("Circle Deck", (1125, 1125), (1050, 1050), "round"),
        Product("Mini Circle Tile", (450, 450), (375, 375), "round"),
        Product("Large Circle Chit", (375, 375), (300, 300), "round"),
        Product("Medium Circle Chit", (300, 300), (225, 225), "round"),
        Product("Hex Deck", (1200, 1050), (1125, 974), "hex"),
        Product("Medium Hex Tile", (825, 750), (750, 650), "hex"),
        Product("Small Hex Tile", (675, 600), (600, 520), "hex"),
    ),
    Preset.MPC: (
        Product("63 x 88 mm", (816, 1110), (744, 1038)),
        Product("Bridge", (747, 1122), (675, 1050)),
        Product("Tarot", (897, 1497), (825, 1425)),
        Product("Mini", (597, 822), (525, 750)),
        Product("Business", (672, 1122), (600, 1050)),
        Product("Big", (1122, 1797), (1050, 1725)),
    ),
    Preset.MPC_POKER: (Product("Poker", (822, 1122), (750, 1050)),),
}


class PictureSize(NamedTuple):
    pixels: tuple[int, int]
    dots_per_mm: float
    is_turned: bool = False
    product: str = ""
    cut: tuple[int, int] = (0, 0)


def picture_size(outline: "Outline", bleed: float, preset: Preset | None) -> PictureSize:
    if preset is None:
        across, down = (round(side * DOTS_PER_MM) for side in outline.grown(bleed)[2:])
        if across * down > _MOST_PIXELS:
            message = f"its picture would pass the limit of {_MOST_PIXELS // 10**6} megapixels"
            raise ProblemError(
                message, hint="use --format pages instead", page_hint="choose Print shop"
            )
        return PictureSize((across, down), DOTS_PER_MM)
    sides = sorted((outline.width, outline.height))

    def scales(product: Product) -> list[float]:
        return [dots / side for dots, side in zip(sorted(product.cut), sides, strict=True)]

    def misfit(product: Product) -> float:
        return max(abs(scale / DOTS_PER_MM - 1) for scale in scales(product))

    products = [product for product in PRODUCTS[preset] if product.shape == outline.cut]
    best = min(products, key=misfit, default=None)
    if best is None or misfit(best) > _MOST_SCALED:
        near = listed(map(_size_of, sorted(products, key=misfit)[:3]), "or")
        sizes = f"set the deck's Size to one that it has, such as {near}; or " * bool(best)
        raise ProblemError(
            f"the {preset} preset has nothing of this size, {sides[0]:.4g} x {sides[1]:.4g} mm",
            hint=f"{sizes}leave out --preset, and give the printer's bleed with --bleed",
            page_hint=f"{sizes}set Printer to Any",
        )
    is_turned = (outline.width - outline.height) * (best.cut[0] - best.cut[1]) < 0
    pixels = (best.whole[1], best.whole[0]) if is_turned else best.whole
    return PictureSize(pixels, min(scales(best)), is_turned, best.name, best.cut)


def _size_of(product: Product) -> str:
    short, long = (f"{dots / DOTS_PER_MM:.1f}".removesuffix(".0") for dots in sorted(product.cut))
    return f'"{short} x {long}"' if product.shape == "rectangle" else f'"{product.shape} {short}"'
