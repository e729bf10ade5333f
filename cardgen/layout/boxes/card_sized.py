"""A picture of the whole card, such as a frame. Its cut edge must lie on the card's."""

from functools import lru_cache

from cardgen.layout.assets.art import Art, Pixels
from cardgen.layout.boxes.frames import inset
from cardgen.layout.shapes import MOST_BLEED, Frame, Picture, Shape
from cardgen.lengths import MM_PER_INCH

_USUAL_BLEEDS = (3.175, 3.0, 3.048, 2.0, 5.0)
_AS_CUT, _WITH_BLEED = 0.012, 0.0025
"""By how much its proportions may be out."""
_EDGE_DOTS_PER_MM = 5


def drawn_bleed(art: Art, card: Frame, is_sure: bool) -> tuple[float, float] | None:
    """The bleed that it was drawn with, as shares of its width and height, if it is of this card.

    Unless `is_sure`, its size in pixels must say so too.
    """
    # A poker card is 63 x 88 mm to some printers, and 2.5 x 3.5 inches to others.
    eighths = [round(side / MM_PER_INCH * 8) / 8 * MM_PER_INCH for side in card[2:]]
    is_twin = all(abs(a - b) <= 1 for a, b in zip(eighths, card[2:], strict=True))
    guesses = []
    for width, height in (card[2:], *[eighths] * is_twin):
        for bleed in (0, *_USUAL_BLEEDS):
            across, down = width + 2 * bleed, height + 2 * bleed
            miss = abs(art.width / art.height * down / across - 1)
            dots = art.width * MM_PER_INCH / across
            resolutions = (96,) if art.is_scalable else (300, 600, 1200)
            is_exact = any(abs(dots / each - 1) < 0.002 for each in resolutions)
            if miss < (_WITH_BLEED if bleed else _AS_CUT) and (is_sure or is_exact):
                guesses.append((not is_exact, bool(bleed), miss, (bleed / across, bleed / down)))
    return min(guesses)[-1] if guesses else None


def in_register(art: Art, card: Frame, bleed: tuple[float, float], bleeds: bool) -> list[Shape]:
    width, height = card.width / (1 - 2 * bleed[0]), card.height / (1 - 2 * bleed[1])
    frame = Frame(card.x - bleed[0] * width, card.y - bleed[1] * height, width, height)
    short = MOST_BLEED - min(bleed[0] * width, bleed[1] * height)
    if not bleeds or short <= 0:
        return [Picture(frame, art)]
    edges = _edges(art, round(width, 2), round(height, 2), round(short, 2))
    return [Picture(inset(frame, -short, -short), edges), Picture(frame, art)]


@lru_cache(maxsize=1024)
def _edges(art: Art, width: float, height: float, reach: float) -> Art:
    """Its outermost pixels drawn out this far, and nothing within them."""
    across, down, more = (max(3, round(mm * _EDGE_DOTS_PER_MM)) for mm in (width, height, reach))

    def render(*size: int) -> Pixels:
        import numpy
        from PIL import Image

        padded = numpy.pad(
            numpy.asarray(art.render(across, down)), [(more,), (more,), (0,)], "edge"
        )
        inside = slice(more + 1, -more - 1)
        # Colour is kept just inside, or black would tinge the edge.
        padded[inside, inside, 3] = 0
        padded[more + 4 : -more - 4, more + 4 : -more - 4] = 0
        return Image.fromarray(padded).resize((size[0], size[1]), Image.Resampling.NEAREST)

    digest = f"{art.digest} {width} {height} {reach}"
    return Art(art.name, digest, across + 2 * more, down + 2 * more, render)
