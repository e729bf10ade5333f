"""Whether a face's text can be read: not hidden, clipped, overprinted or invisible."""

from collections.abc import Iterator
from functools import lru_cache

from cardgen.layout.legibility.overlaps import Crossing, TextRun, survey
from cardgen.layout.shapes import MM_PER_POINT, Color, Drawing, Glyphs, Placed
from cardgen.names import quoted

PAPER = "#ffffff"
_LARGE = 14 * MM_PER_POINT
# Contrasts, as the web's accessibility guidelines measure them: from 1 to 21.
_INVISIBLE, _INVISIBLE_IF_LARGE, _FAINT, _CLEAR = 1.25, 1.04, 2.0, 3.0
_OTHER_HUE = 64
_MUCH_LARGER = 2.5
_SHADOW_REACH = 0.3
"""In ems."""
_ON_PURPOSE = 'if that is meant, add overlap="yes" to it'


def faults(drawing: Drawing) -> Iterator[tuple[Glyphs, str, str]]:
    """The letters that can't be read, each with what is wrong and what to do."""
    runs = survey(drawing, False, False)
    watermarks = {id(each.glyphs) for each in runs if each.crossings and _is_watermark(each)}
    named: set[int] = set()
    for each in runs:
        glyphs = each.glyphs
        if not glyphs.source or glyphs.source.may_overlap:
            continue
        if _is_invisible(each):
            yield glyphs, "is the colour of what lies behind it", "give it another color"
        elif not (each.is_clipped or each.is_covered or each.crossings) or _is_watermark(each):
            continue
        elif each.is_clipped:
            yield glyphs, "is cut off by a clip", f"give it padding or less size; {_ON_PURPOSE}"
        elif each.is_covered:
            yield glyphs, "is hidden by what is drawn after it", f"move one of them; {_ON_PURPOSE}"
        for crossing in () if each.is_clipped or each.is_covered else each.crossings:
            other = crossing.glyphs
            if id(other) not in watermarks | named and not _is_deliberate(glyphs, crossing):
                named.add(id(glyphs))
                fault = f"and {quoted(other.text)} are printed over each other"
                yield glyphs, fault, f"move one of them; {_ON_PURPOSE}"
                break


def darkened(drawing: Drawing, ink: Color) -> Drawing:
    """With this ink for pale lettering whose fill a low-ink print has left out."""
    pale = [each for each in survey(drawing, True, False) if _least_contrast(each) < _CLEAR]
    if not pale:
        return drawing
    meant = {each.path: _least_contrast(each) for each in survey(drawing, True, True)}
    for each in pale:
        is_better = _least_contrast(each._replace(glyphs=each.glyphs._replace(color=ink))) > _CLEAR
        if meant[each.path] > _least_contrast(each) + 0.2 and is_better:
            drawing = _recolored(drawing, each.path, ink)
    return drawing


def _recolored(drawing: Drawing, path: tuple[int, ...], ink: Color) -> Drawing:
    shapes, shape = list(drawing.shapes), drawing.shapes[path[0]]
    if isinstance(shape, Placed):
        shapes[path[0]] = shape._replace(drawing=_recolored(shape.drawing, path[1:], ink))
    elif isinstance(shape, Glyphs):
        shapes[path[0]] = shape._replace(color=ink)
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
    return min(contrast(run.glyphs.color, ground or PAPER) for ground in run.grounds)


def _is_invisible(run: TextRun) -> bool:
    glyphs, grounds = run.glyphs, run.grounds
    least = _INVISIBLE_IF_LARGE if glyphs.size >= _LARGE else _INVISIBLE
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


def _is_watermark(run: TextRun) -> bool:
    color, is_askew = run.glyphs.color, abs(run.turn**4 - 1) > 0.1
    faint = sum(contrast(color, ground or PAPER) < _FAINT for ground in run.grounds)
    is_faint = 2 * faint > len(run.grounds)
    return is_faint and (run.glyphs.size >= _LARGE or is_askew)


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
