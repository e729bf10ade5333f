"""The shapes of an <icon>: one, a number of pips, or the pips of a playing card."""

from cardgen.layout.assets.icons import Icon, as_an_outline, icon_shape
from cardgen.layout.assets.masks import in_squares
from cardgen.layout.boxes import frames
from cardgen.layout.card_context import CardContext
from cardgen.layout.shapes import Color, Drawing, DrawnIcon, Frame, Paint, Placed, Shape, VectorPath
from cardgen.layout.template.tree import IconBox
from cardgen.layout.text.glyphs import halos
from cardgen.layout.text.style import Style
from cardgen.problems import ProblemError, warning

_SMALLEST_PIP = 1.4
_SHADOW_SHIFT = 0.025
_LEFT, _MIDDLE, _RIGHT = 0.0, 0.5, 1.0
_THIRDS, _QUARTERS = (0, 1 / 3, 2 / 3, 1), (0, 1 / 4, 1 / 2, 3 / 4, 1)
_RANKS: dict[int, tuple[tuple[float, ...], tuple[float, ...]]] = {
    2: ((), (0, 1)),
    3: ((), (0, 0.5, 1)),
    4: ((0, 1), ()),
    5: ((0, 1), (0.5,)),
    6: ((0, 0.5, 1), ()),
    7: ((0, 0.5, 1), (0.25,)),
    8: ((0, 0.5, 1), (0.25, 0.75)),
    9: (_THIRDS, (0.5,)),
    10: (_THIRDS, (1 / 6, 5 / 6)),
    11: (_THIRDS, (1 / 6, 0.5, 5 / 6)),
    12: (_QUARTERS, (1 / 8, 7 / 8)),
    13: (_QUARTERS, (1 / 8, 3 / 8, 7 / 8)),
}
"""How far down each pip lies: in both outer columns, and in the middle one."""


def icon_shapes(box: IconBox, frame: Frame, style: Style, context: CardContext) -> list[Shape]:
    name, cells = context.named(box)
    color = context.assets.palette.ink(style.color)
    if not (name and color) or 0 in (box.count, box.rank):
        return []
    try:
        icon = context.icon(name, style)
    except ProblemError as error:
        raise context.located(error, box.source, cells) from None
    icon = _as_pixel_art(icon, int(box.pixels)) if box.pixels else icon
    if box.rank:
        return _playing_card_pips(icon, box.rank, frame, color)
    squares = [frames.square(frame)]
    if box.count:
        squares = frames.pips(box.count, frame, style.align)
        if squares[0].width < _SMALLEST_PIP:
            message = f"{box.count} pips are only {squares[0].width:.1f} mm wide here"
            hint = "give them more room, or show the number as text"
            context.problems.append(warning(message, context.place(box.source), hint, "tiny pips"))
    shapes = [icon_shape(icon, each.x, each.y, each.width, color) for each in squares]
    return [*_halos(box, shapes, style, context), *shapes]


def _as_pixel_art(icon: Icon, across: int) -> Icon:
    """A picture stays as it is, and so does a shape that is drawn on a coarser grid."""
    icon = as_an_outline(icon) if isinstance(icon, str) else icon
    if not isinstance(icon, DrawnIcon) or icon.contours.width <= across:
        return icon
    return icon._replace(contours=in_squares(icon.contours, across))


def _halos(box: IconBox, shapes: list[Shape], style: Style, context: CardContext) -> list[Shape]:
    """An icon has only the outline and the shadow that it gives itself."""
    given = (box.style.fields.get(name, "none") for name in ("outline", "shadow"))
    outline, shadow = context.assets.halo_colors(style.color, *given)
    if box.pixels and outline and all(type(each) is VectorPath for each in shapes):
        return [edge for each in shapes for edge in _pixel_outline(each, outline)]
    width = style.outline_width / 100 if outline else 0
    found: list[Shape] = []
    for color, shift in ((shadow, _SHADOW_SHIFT), (outline, 0)):
        if color:
            found += halos(shapes, color, width, shift)
            found += (
                _halo(each, color, width, shift) for each in shapes if type(each) is VectorPath
            )
    return found


def _pixel_outline(path: Shape, color: Color) -> list[Shape]:
    """It is the shape again, one square away on each side, so that its corners stay square."""
    assert isinstance(path, VectorPath)
    (x, y, width, height), step = path.frame, path.frame.width / path.contours.width
    places = ((x - step, y), (x + step, y), (x, y - step), (x, y + step))
    return [VectorPath(Frame(*at, width, height), path.contours, Paint(color)) for at in places]


def _halo(path: VectorPath, color: Color, width: float, shift: float) -> VectorPath:
    x, y, side, _ = path.frame
    paint = path.paint._replace(fill=color, stroke=color if width else None, line=2 * width * side)
    frame = path.frame._replace(x=x + shift * side, y=y + shift * side)
    return VectorPath(frame, path.contours, paint)


def _playing_card_pips(icon: Icon, rank: int, frame: Frame, color: Color) -> list[Shape]:
    """Those in the lower half are upside down."""
    if rank == 1:
        x, y, side, _ = frames.square(frames.inset(frame, frame.height / 6, frame.width / 6))
        return [icon_shape(icon, x, y, side, color)]
    outer, middle = _RANKS[rank]
    side = min(frame.width * 0.35, frame.height / (max(4, len(outer)) + 0.7))
    pip = Drawing([icon_shape(icon, 0, 0, side, color)])
    places = [(across, down) for across in (_LEFT, _RIGHT) for down in outer]
    places += [(_MIDDLE, down) for down in middle]
    spare_x, spare_y = frame.width - side, frame.height - side
    return [
        Placed(
            Frame(frame.x + across * spare_x, frame.y + down * spare_y, side, side),
            pip,
            180 if down > 0.5 else 0,
        )
        for across, down in places
    ]
