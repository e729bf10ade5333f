"""What a holder paints behind what it holds: its shadow, its fill and its border."""

from collections.abc import Callable
from functools import partial

from cardgen.layout.assets.gradients import gradient
from cardgen.layout.assets.ornaments import Fit, fitted_to
from cardgen.layout.card_context import Assets
from cardgen.layout.shapes import (
    PAPER,
    Drawing,
    Frame,
    LeftOut,
    Outlined,
    Paint,
    Picture,
    Placed,
    Rectangle,
    Shape,
    VectorPath,
)
from cardgen.layout.template.tree import Container, PaintNames
from cardgen.layout.text.style import Style
from cardgen.problems import ProblemError

_SHADOW_LAYERS = ((1.0, 0.22), (1.9, 0.12))
"""How far each layer falls, in lengths of the shadow, and its opacity."""
_MOST_TILES = 100_000


class Background:
    """`frame` is the holder's own, and `outline` is that with any bleed."""

    def __init__(
        self, box: Container, frame: Frame, outline: Frame, style: Style, assets: Assets
    ) -> None:
        self._box, self._frame, self._outline = box, frame, outline
        self._style, self._assets = style, assets
        self._radius = frame.width / 2 if box.tag == "circle" else box.radius
        self._ornament = assets.ornaments.find(box.shape) if box.shape else None
        self._fit = self._ornament.fit if self._ornament else None
        is_kept = assets.palette.low_ink and box.low_ink == "keep"
        self._palette = assets.full_palette if is_kept else assets.palette

    def shapes(self) -> list[Shape]:
        box, paint = self._box, self._box.paint
        if not paint or (self._ornament and not (self._outline.width and self._outline.height)):
            return []
        if self._fit is Fit.TILE and self._palette.low_ink:
            return []
        paint = paint._replace(stroke="none") if box.tag == "card" else paint
        shapes = self._painted(paint)
        if self._fit in (Fit.COVER, Fit.TILE):
            return [self._clipped_to_frame(shapes, 0)]
        return self._shadow() + shapes

    def clipping(self, inside: list[Shape], painted: list[Shape]) -> list[Shape]:
        """Returns what it holds, cut off at its edge, with the border on top again."""
        clipped = self._clipped_to_frame(inside, self._radius)
        edges = (each for each in painted if isinstance(each, Rectangle | VectorPath))
        borders = [e._replace(paint=e.paint._replace(fill=None)) for e in edges if e.paint.stroke]
        return [self._masked(clipped), *borders]

    def _edge(self, frame: Frame) -> Callable[[Paint], Outlined]:
        if not self._ornament:
            return partial(Rectangle, frame, self._radius)
        if self._fit is not Fit.TILE:
            contours = fitted_to(self._ornament, *frame[2:], self._box.flip, self._style.scale)
            return partial(VectorPath, frame, contours)
        contours, scale = self._ornament.contours, self._style.scale
        if frame.width * frame.height > _MOST_TILES * contours.width * contours.height * scale**2:
            message = f"this texture would repeat more than the limit of {_MOST_TILES:,} times"
            raise ProblemError(message, hint="use a coarser one, or a smaller box")
        return partial(VectorPath, frame, contours, tile=contours.width * scale)

    def _painted(self, paint: PaintNames) -> list[Shape]:
        palette, edge, outline = self._palette, self._edge(self._outline), self._outline
        stops = palette.stops(paint.fill)
        if not stops:
            return self._on_paper(palette.painted(edge, *paint))
        if self._fit is Fit.TILE:
            raise ProblemError("a texture can't have a gradient", hint="give it one colour")
        border = palette.painted(edge, *paint._replace(fill="none"))
        if not (any(stops) and self._frame.width and self._frame.height):
            return border
        if palette.low_ink and all(stops):
            return self._on_paper([LeftOut(edge(Paint(stops[len(stops) // 2]))), *border])
        art = gradient(stops, self._box.gradient, outline, self._frame)
        picture = Drawing([Picture(outline._replace(x=0, y=0), art)])
        return [self._masked(Placed(outline, picture, clip=self._radius)), *border]

    def _on_paper(self, shapes: list[Shape]) -> list[Shape]:
        """In a theme's layouts, a fill that low ink leaves out still hides what lies under it."""
        if not (self._palette.low_ink and self._assets.theme.colors):
            return shapes
        left_out = [each.shape for each in shapes if isinstance(each, LeftOut)]
        return [*(each._replace(paint=Paint(PAPER)) for each in left_out), *shapes]

    def _shadow(self) -> list[Shape]:
        length = self._box.drop_shadow
        if not length or self._assets.palette.low_ink:
            return []
        black = Drawing([self._edge(self._outline)(Paint("#000000", None))])
        return [
            Placed(
                Frame(length * reach / 2, length * reach, 0, 0),
                black,
                opacity=round(opacity * self._style.opacity, 4),
            )
            for reach, opacity in _SHADOW_LAYERS
        ]

    def _clipped_to_frame(self, shapes: list[Shape], radius: float) -> Placed:
        outline, frame = self._outline, self._frame
        back = Frame(-outline.x, -outline.y, frame.width, frame.height)
        return Placed(outline, Drawing([Placed(back, Drawing(shapes))]), clip=radius)

    def _masked(self, placed: Placed) -> Placed:
        if not self._ornament or self._fit is Fit.TILE:
            return placed
        mask = self._edge(self._outline._replace(x=0, y=0))(Paint())
        return placed._replace(clip=0, mask=mask)
