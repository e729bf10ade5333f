"""Whether a face's text can be read: not hidden, clipped, overprinted or invisible."""

from collections.abc import Iterator
from functools import partial
from typing import NamedTuple

from cardgen.layout.legibility.contrast import (
    FAINT,
    INVISIBLE,
    INVISIBLE_IF_LARGE,
    contrast,
    contrast_on,
    icons_contrast,
    is_mostly_faint,
    least_contrast,
)
from cardgen.layout.legibility.icons import icons_in
from cardgen.layout.legibility.overlaps import Crossing, TextRun, survey
from cardgen.layout.shapes import (
    MM_PER_POINT,
    PAPER,
    Drawing,
    Glyphs,
)
from cardgen.names import quoted

_LARGE, _HUGE = 14 * MM_PER_POINT, 24 * MM_PER_POINT
_MUCH_LARGER = 2.5
_SHADOW_REACH = 0.3
"""In ems."""
_ON_PURPOSE = 'if that is meant, tick May overlap other things for the text, or type overlap="yes"'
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
        or contrast_on(each.glyphs.color, each.grounds, ()) < FAINT
    ]
    if not suspects:
        return
    must_show = partial(_must_show, runs=runs, name=name.casefold())
    watermarks = {
        id(r.glyphs) for r in runs if r.crossings and is_watermark(r) and not must_show(r)
    }
    named: set[int] = set()
    for each in suspects:
        glyphs = each.glyphs
        if not glyphs.source or glyphs.source.may_overlap:
            continue
        is_faint = least_contrast(each) < FAINT
        is_decoration = is_faint and is_watermark(each) and not must_show(each)
        if each.is_clipped and not is_decoration:
            cure = f"give it padding or less size; {_ON_PURPOSE}"
            yield Fault(glyphs, "is cut off by a clip", cure)
        elif each.is_covered and not is_decoration:
            yield Fault(glyphs, "is hidden by what is drawn after it", _MOVE_ONE)
        elif is_faint and is_invisible(each, is_decoration):
            yield Fault(glyphs, "is the colour of what lies behind it", "give it another color")
        elif is_decoration:
            continue
        elif is_faint and not each.crossings and is_mostly_faint(each):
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
        if icon.colors and icons_contrast(icon) < INVISIBLE_IF_LARGE
    ]


def is_invisible(run: TextRun, is_decoration: bool) -> bool:
    glyphs, grounds = run.glyphs, run.grounds
    least = INVISIBLE_IF_LARGE if is_decoration and glyphs.size >= _LARGE else INVISIBLE
    lost = [ground for ground in grounds if contrast(glyphs.color, ground or PAPER) < least]
    if not lost:
        return False
    # Over a picture, one point of a letter says little. There the grounds are many.
    if len(lost) < len(grounds) and (len(set(grounds)) > 2 or is_watermark(run)):
        return len(lost) > 0.8 * len(grounds)
    return not any(
        contrast(glyphs.color, crossing.glyphs.color) >= FAINT and _is_deliberate(glyphs, crossing)
        for crossing in run.crossings
    )


def is_watermark(run: TextRun) -> bool:
    is_askew = abs(run.turn**4 - 1) > 0.1
    return is_mostly_faint(run) and (run.glyphs.size >= _LARGE or is_askew)


def _must_show(run: TextRun, runs: list[TextRun], name: str) -> bool:
    """The card's name, or a field at a title's size, is no watermark unless it shows elsewhere."""
    glyphs, words = run.glyphs, run.glyphs.text.strip().casefold()
    is_field = glyphs.source and glyphs.source.cells and glyphs.size < _HUGE and run.turn == 1
    if not (is_field or (len(words) > 1 and f" {words} " in f" {name} ")):
        return False
    others = (each for each in runs if each is not run and words in each.glyphs.text.casefold())
    return all(least_contrast(each) < FAINT for each in others)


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
    return is_a_stamp and contrast(own.color, other.color) >= FAINT
