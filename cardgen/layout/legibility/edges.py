"""Text and codes that lie beyond a piece's edge, or too near it."""

from collections.abc import Iterator

from cardgen.layout.legibility.coverage import transform_of
from cardgen.layout.legibility.overlaps import own_bounds, survey
from cardgen.layout.outline import Outline
from cardgen.layout.shapes import Drawing, Glyphs, Placed, QrCode


def text_outside(drawing: Drawing, outline: Outline, margin: float = 0) -> Iterator[Glyphs]:
    for run in survey(drawing, False, False):
        left, top, right, bottom = own_bounds(run.glyphs)
        corners = (
            complex(x, y) * run.turn + run.shift for x in (left, right) for y in (top, bottom)
        )
        is_checked = run.glyphs.source and not run.glyphs.source.may_overlap
        if is_checked and not all(outline.holds(c.real, c.imag, margin) for c in corners):
            yield run.glyphs


def has_code_outside(drawing: Drawing, outline: Outline) -> bool:
    corners = (corner for _, corners in placed_codes(drawing) for corner in corners)
    return not all(outline.holds(corner.real, corner.imag) for corner in corners)


def placed_codes(drawing: Drawing) -> Iterator[tuple[str, list[complex]]]:
    """Yields each code's text and its corners, from its top left to its bottom right."""
    for shape in drawing.shapes:
        if type(shape) is QrCode:
            x, y, side, _ = shape.frame
            yield shape.text, [complex(x + a, y + b) for a in (0, side) for b in (0, side)]
        elif type(shape) is Placed:
            turn, shift = transform_of(shape)
            for text, corners in placed_codes(shape.drawing):
                yield text, [corner * turn + shift for corner in corners]
