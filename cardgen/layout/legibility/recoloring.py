"""Other colours for lettering and icons that low ink, or a card's own colour, has made faint."""

from msgspec.structs import replace

from cardgen.layout.legibility.contrast import (
    CLEAR,
    FAINT,
    contrast,
    contrast_on,
    icons_contrast,
    is_mostly_faint,
    least_contrast,
)
from cardgen.layout.legibility.faults import is_invisible, is_watermark
from cardgen.layout.legibility.icons import icons_in
from cardgen.layout.legibility.overlaps import TextRun, survey
from cardgen.layout.shapes import (
    PAPER,
    Color,
    Drawing,
    Glyphs,
    LeftOut,
    Paint,
    Placed,
    Shape,
    VectorPath,
)

_GREY_ICON = "#6b6879"


def for_low_ink(drawing: Drawing, ink: Color, reverse: Color) -> Drawing:
    """Returns the drawing with this ink for pale lettering and icons whose fill was left out.

    Low ink turns the colour `reverse` grey. Where its fill has stayed, that is white again.
    """
    drawing = _white_on_fills(_with_darker_letters(drawing, ink), reverse)
    meant = {icon.path: icon for icon in icons_in(drawing, True) if not icon.is_picture}
    for icon in (each for each in icons_in(drawing) if each.path in meant):
        now = icons_contrast(icon)
        is_better = icons_contrast(icon._replace(colors=(ink,))) > CLEAR
        if now < FAINT and now + 0.2 < icons_contrast(meant[icon.path]) and is_better:
            drawing = _recolored(drawing, icon.path, _GREY_ICON)
    return drawing


def _white_on_fills(drawing: Drawing, grey: Color) -> Drawing:
    lettering = [
        (run.path, (run.glyphs.color,), run.grounds) for run in survey(drawing, True, False)
    ]
    icons = [(i.path, i.colors, i.grounds) for i in icons_in(drawing) if not i.is_picture]
    for path, colors, grounds in (*lettering, *icons):
        if colors == (grey,) and contrast_on(PAPER, grounds, ()) > contrast_on(grey, grounds, ()):
            drawing = _recolored(drawing, path, PAPER)
    return drawing


def _with_darker_letters(drawing: Drawing, ink: Color) -> Drawing:
    pale = [each for each in survey(drawing, True, False) if least_contrast(each) < CLEAR]
    if not pale:
        return drawing
    meant = {each.path: least_contrast(each) for each in survey(drawing, True, True)}
    # Dark lettering on a pale panel, over a dark fill or picture that stays, needs its panel.
    lost = (each for each in pale if least_contrast(each) < FAINT < CLEAR < meant[each.path])
    if any(contrast(each.glyphs.color, PAPER) > CLEAR for each in lost):
        drawing = _whitened(drawing)
        pale = [each for each in survey(drawing, True, False) if least_contrast(each) < CLEAR]
    for each in pale:
        in_ink = replace(each, glyphs=each.glyphs._replace(color=ink))
        is_better = least_contrast(in_ink) > CLEAR
        has_paled = meant[each.path] > least_contrast(each) + 0.2
        if is_better and (has_paled or _is_lost(each)):
            drawing = _recolored(drawing, each.path, ink)
    return drawing


def _is_lost(run: TextRun) -> bool:
    """What it was meant to lie on may be a box that low ink does not draw at all."""
    if not run.glyphs.source or run.glyphs.source.may_overlap or least_contrast(run) >= FAINT:
        return False
    return is_invisible(run, True) if is_watermark(run) else is_mostly_faint(run)


def readable_with(drawing: Drawing, own: Color, ink: Color) -> Drawing:
    """Returns the drawing, with ink or white for lettering that a card's own colour makes faint."""
    for run in survey(drawing, True, False):
        if own in (run.glyphs.color, *run.grounds) and least_contrast(run) < CLEAR:
            halos = run.glyphs.source.halos if run.glyphs.source else ()
            best = max((ink, PAPER), key=lambda color: contrast_on(color, run.grounds, halos))
            drawing = _recolored(drawing, run.path, best)
    for icon in (each for each in icons_in(drawing) if not each.is_picture):
        if own in (*icon.colors, *icon.grounds) and icons_contrast(icon) < FAINT:
            best = max((ink, PAPER), key=lambda color: contrast_on(color, icon.grounds, ()))
            drawing = _recolored(drawing, icon.path, best)
    return drawing


def _whitened(drawing: Drawing) -> Drawing:
    """With bare paper in place of each fill that was left out."""

    def whitened(shape: Shape) -> Shape:
        if isinstance(shape, Placed):
            return shape._replace(drawing=_whitened(shape.drawing))
        return shape.shape._replace(paint=Paint(PAPER)) if isinstance(shape, LeftOut) else shape

    return Drawing(list(map(whitened, drawing.shapes)))


def _recolored(drawing: Drawing, path: tuple[int, ...], ink: Color) -> Drawing:
    shapes, shape = list(drawing.shapes), drawing.shapes[path[0]]
    if isinstance(shape, Placed):
        shapes[path[0]] = shape._replace(drawing=_recolored(shape.drawing, path[1:], ink))
    elif isinstance(shape, Glyphs):
        shapes[path[0]] = shape._replace(color=ink)
    elif isinstance(shape, VectorPath):
        shapes[path[0]] = shape._replace(paint=shape.paint._replace(fill=ink))
    return Drawing(shapes)
