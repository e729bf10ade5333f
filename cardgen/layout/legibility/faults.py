"""Whether a face's text can be read: not hidden, clipped, overprinted or invisible."""

from collections.abc import Iterator
from functools import lru_cache, partial
from typing import NamedTuple

from cardgen.layout.legibility.icons import PlacedIcon, icons_in
from cardgen.layout.legibility.overlaps import Crossing, TextRun, survey
from cardgen.layout.shapes import (
    MM_PER_POINT,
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
from cardgen.names import quoted

_GREY_ICON = "#6b6879"
_LARGE, _HUGE = 14 * MM_PER_POINT, 24 * MM_PER_POINT
# Contrasts, as the web's accessibility guidelines measure them: from 1 to 21.
_INVISIBLE, _INVISIBLE_IF_LARGE, _FAINT, _CLEAR = 1.25, 1.04, 2.0, 3.0
_OTHER_HUE = 64
_MUCH_LARGER = 2.5
_SHADOW_REACH = 0.3
"""In ems."""
_ON_PURPOSE = 'if that is meant, tick May overlap other things, or type overlap="yes"'
_MOVE_ONE = f"move one of them; {_ON_PURPOSE}"


class Fault(NamedTuple):
    glyphs: Glyphs
    what: str
    cure: str
    is_only_faint: bool = False
    """Such letters can still be made out."""


def faults(drawing: Drawing, name: str = "") -> Iterator[Fault]:
    """Yields the letters that can't be read, or hardly. `name` is the card's."""
    runs = survey(drawing, False, False)
    suspects = [
        each
        for each in runs
        if each.crossings
        or each.is_clipped
        or each.is_covered
        or _contrast_on(each.glyphs.color, each.grounds, ()) < _FAINT
    ]
    if not suspects:
        return
    must_show = partial(_must_show, runs=runs, name=name.casefold())
    watermarks = {
        id(r.glyphs) for r in runs if r.crossings and _is_watermark(r) and not must_show(r)
    }
    named: set[int] = set()
    for each in suspects:
        glyphs = each.glyphs
        if not glyphs.source or glyphs.source.may_overlap:
            continue
        is_faint = _least_contrast(each) < _FAINT
        is_decoration = is_faint and _is_watermark(each) and not must_show(each)
        if each.is_clipped and not is_decoration:
            cure = f"give it padding or less size; {_ON_PURPOSE}"
            yield Fault(glyphs, "is cut off by a clip", cure)
        elif each.is_covered and not is_decoration:
            yield Fault(glyphs, "is hidden by what is drawn after it", _MOVE_ONE)
        elif is_faint and _is_invisible(each, is_decoration):
            yield Fault(glyphs, "is the colour of what lies behind it", "give it another color")
        elif is_decoration:
            continue
        elif is_faint and not each.crossings and _is_mostly_faint(each):
            cure = "give it a darker or a lighter color, or an outline"
            yield Fault(glyphs, "is hard to read on what lies behind it", cure, is_only_faint=True)
        for crossing in () if each.is_clipped or each.is_covered else each.crossings:
            other = crossing.glyphs
            if id(other) not in watermarks | named and not _is_deliberate(glyphs, crossing):
                named.add(id(glyphs))
                fault = f"and {quoted(other.text)} are printed over each other"
                yield Fault(glyphs, fault, _MOVE_ONE)
                break


def invisible_icons(drawing: Drawing) -> list[str]:
    """Returns the names of the icons that are the colour of what lies behind them."""
    return [
        icon.name
        for icon in icons_in(drawing)
        if icon.colors and _icons_contrast(icon) < _INVISIBLE_IF_LARGE
    ]


def _icons_contrast(icon: PlacedIcon) -> float:
    return max(contrast(own, ground or PAPER) for own in icon.colors for ground in icon.grounds)


def for_low_ink(drawing: Drawing, ink: Color, reverse: Color) -> Drawing:
    """Returns the drawing with this ink for pale lettering and icons whose fill was left out.

    Low ink turns the colour `reverse` grey. Where its fill has stayed, that is white again.
    """
    drawing = _white_on_fills(_with_darker_letters(drawing, ink), reverse)
    meant = {icon.path: icon for icon in icons_in(drawing, True) if not icon.is_picture}
    for icon in (each for each in icons_in(drawing) if each.path in meant):
        now = _icons_contrast(icon)
        is_better = _icons_contrast(icon._replace(colors=(ink,))) > _CLEAR
        if now < _FAINT and now + 0.2 < _icons_contrast(meant[icon.path]) and is_better:
            drawing = _recolored(drawing, icon.path, _GREY_ICON)
    return drawing


def _white_on_fills(drawing: Drawing, grey: Color) -> Drawing:
    lettering = [
        (run.path, (run.glyphs.color,), run.grounds) for run in survey(drawing, True, False)
    ]
    icons = [(i.path, i.colors, i.grounds) for i in icons_in(drawing) if not i.is_picture]
    for path, colors, grounds in (*lettering, *icons):
        if colors == (grey,) and _contrast_on(PAPER, grounds, ()) > _contrast_on(grey, grounds, ()):
            drawing = _recolored(drawing, path, PAPER)
    return drawing


def _with_darker_letters(drawing: Drawing, ink: Color) -> Drawing:
    pale = [each for each in survey(drawing, True, False) if _least_contrast(each) < _CLEAR]
    if not pale:
        return drawing
    meant = {each.path: _least_contrast(each) for each in survey(drawing, True, True)}
    # Dark lettering on a pale panel, over a dark fill or picture that stays, needs its panel.
    lost = (each for each in pale if _least_contrast(each) < _FAINT < _CLEAR < meant[each.path])
    if any(contrast(each.glyphs.color, PAPER) > _CLEAR for each in lost):
        drawing = _whitened(drawing)
        pale = [each for each in survey(drawing, True, False) if _least_contrast(each) < _CLEAR]
    for each in pale:
        is_better = _least_contrast(each._replace(glyphs=each.glyphs._replace(color=ink))) > _CLEAR
        has_paled = meant[each.path] > _least_contrast(each) + 0.2
        if is_better and (has_paled or _is_lost(each)):
            drawing = _recolored(drawing, each.path, ink)
    return drawing


def _is_lost(run: TextRun) -> bool:
    """What it was meant to lie on may be a box that low ink does not draw at all."""
    if not run.glyphs.source or run.glyphs.source.may_overlap or _least_contrast(run) >= _FAINT:
        return False
    return _is_invisible(run, True) if _is_watermark(run) else _is_mostly_faint(run)


def readable_with(drawing: Drawing, own: Color, ink: Color) -> Drawing:
    """Returns the drawing, with ink or white for lettering that a card's own colour makes faint."""
    for run in survey(drawing, True, False):
        if own in (run.glyphs.color, *run.grounds) and _least_contrast(run) < _CLEAR:
            halos = run.glyphs.source.halos if run.glyphs.source else ()
            best = max((ink, PAPER), key=lambda color: _contrast_on(color, run.grounds, halos))
            drawing = _recolored(drawing, run.path, best)
    for icon in (each for each in icons_in(drawing) if not each.is_picture):
        if own in (*icon.colors, *icon.grounds) and _icons_contrast(icon) < _FAINT:
            best = max((ink, PAPER), key=lambda color: _contrast_on(color, icon.grounds, ()))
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


@lru_cache(maxsize=4096)
def contrast(one: Color, other: Color) -> float:
    darker, lighter = sorted((_luminance(one), _luminance(other)))
    ratio = (lighter + 0.05) / (darker + 0.05)
    channels = zip(bytes.fromhex(one[1:]), bytes.fromhex(other[1:]), strict=True)
    # Red on green shows, however alike they are in grey.
    return max(ratio, _INVISIBLE) if any(abs(a - b) > _OTHER_HUE for a, b in channels) else ratio


def _luminance(color: Color) -> float:
    levels = (channel / 255 for channel in bytes.fromhex(color[1:]))
    red, green, blue = (v / 12.92 if v <= 0.04045 else ((v + 0.055) / 1.055) ** 2.4 for v in levels)
    return float(0.2126 * red + 0.7152 * green + 0.0722 * blue)


def _least_contrast(run: TextRun) -> float:
    source = run.glyphs.source
    return _contrast_on(run.glyphs.color, run.grounds, source.halos if source else ())


@lru_cache(maxsize=1024)
def _contrast_on(
    color: Color, grounds: tuple[Color | None, ...], halos: tuple[Color, ...]
) -> float:
    least = min(contrast(color, ground or PAPER) for ground in grounds)
    return max([least, *(contrast(color, halo) for halo in halos)])


def _is_invisible(run: TextRun, is_decoration: bool) -> bool:
    glyphs, grounds = run.glyphs, run.grounds
    least = _INVISIBLE_IF_LARGE if is_decoration and glyphs.size >= _LARGE else _INVISIBLE
    lost = [ground for ground in grounds if contrast(glyphs.color, ground or PAPER) < least]
    if not lost:
        return False
    # Over a picture, one point of a letter says little. There the grounds are many.
    if len(lost) < len(grounds) and (len(set(grounds)) > 2 or _is_watermark(run)):
        return len(lost) > 0.8 * len(grounds)
    return not any(
        contrast(glyphs.color, crossing.glyphs.color) >= _FAINT and _is_deliberate(glyphs, crossing)
        for crossing in run.crossings
    )


def _is_mostly_faint(run: TextRun) -> bool:
    faint = sum(contrast(run.glyphs.color, ground or PAPER) < _FAINT for ground in run.grounds)
    return 2 * faint > len(run.grounds)


def _is_watermark(run: TextRun) -> bool:
    is_askew = abs(run.turn**4 - 1) > 0.1
    return _is_mostly_faint(run) and (run.glyphs.size >= _LARGE or is_askew)


def _must_show(run: TextRun, runs: list[TextRun], name: str) -> bool:
    """The card's name, or a field at a title's size, is no watermark unless it shows elsewhere."""
    glyphs, words = run.glyphs, run.glyphs.text.strip().casefold()
    is_field = glyphs.source and glyphs.source.cells and glyphs.size < _HUGE and run.turn == 1
    if not (is_field or (len(words) > 1 and f" {words} " in f" {name} ")):
        return False
    others = (each for each in runs if each is not run and words in each.glyphs.text.casefold())
    return all(_least_contrast(each) < _FAINT for each in others)


def _is_deliberate(own: Glyphs, crossing: Crossing) -> bool:
    other = crossing.glyphs
    if other.source and other.source.may_overlap:
        return True
    smaller, larger = sorted((own.size, other.size))
    if larger < 1.15 * smaller:  # a shadow or an outline is the same words, moved a little
        reach, (shorter, longer) = _SHADOW_REACH * larger, sorted((own.text, other.text), key=len)
        if shorter == longer:
            return abs(crossing.offset) < reach
        if len(shorter) > 3 and shorter in longer:
            return abs(crossing.offset.imag) < reach
    is_a_stamp = crossing.is_askew or larger >= _MUCH_LARGER * smaller
    return is_a_stamp and contrast(own.color, other.color) >= _FAINT
