"""Pieces that are folded: a standee with its base, and the net of a die."""

from collections.abc import Iterable, Sequence

from cardgen.layout.outline import Outline
from cardgen.layout.piece import Piece
from cardgen.layout.shapes import Drawing, Face, Frame, Paint, Placed, Polyline, Rectangle, Shape
from cardgen.play.game import Cut
from cardgen.press.marks import MarginNotes

_EDGE = 0.5
"""Round the cut line, so that all of it prints."""
_BASE_SHARE, _LEAST_BASE = 0.45, 10.0
_TAB_SHARE, _LARGEST_TAB = 0.36, 9.0
_CUT, _FOLD = Paint(None, "#000000", 0.2), Paint(None, "#555555", 0.2, 1.2)
_UNDER_A_FOLD, _TAB = Paint(None, "#ffffff", 0.25), Paint("#eeeeee")
_NET = ((1, 0), (0, 1), (1, 1), (3, 1), (2, 1), (1, 2))
"""The column and the row of each face. The first is opposite the last, as 1 is opposite 6."""
_Point = tuple[float, float]


def base_of(height: float) -> float:
    """Returns the depth of the base under a standee of this height."""
    return max(_LEAST_BASE, round(height * _BASE_SHARE))


def standee(piece: Piece, notes: MarginNotes) -> Piece:
    """Returns a strip: a flap, the back upside down, the front, and another flap.

    It folds over at the top, and its flaps are glued together underneath. That makes a triangle.
    """
    width, height = piece.outline[:2]
    base = base_of(height)
    folds = (base, base + height, base + 2 * height)
    length = 2 * (base + height)
    shapes: list[Shape] = [Rectangle(Frame(0, 0, width, base), 0, _TAB)]
    shapes += [_placed(face, 0, base, 180) for face in piece.faces[1:]]
    shapes.append(_placed(piece.front, 0, base + height))
    size = min(2.6, width / 7)
    shapes += notes.centred("Glue", width / 2, base / 2, size)
    shapes += notes.centred("Base", width / 2, length - base / 2, size)
    shapes += _folds(((0, y), (width, y)) for y in folds)
    shapes.append(Rectangle(Frame(0, 0, width, length), 0, _CUT))
    return _cut_out(shapes, Frame(0, 0, width, length))


def die_net(faces: Sequence[Face], notes: MarginNotes) -> Piece:
    """Returns a cross of six faces, with a tab for each of the seven edges that are glued."""
    side = faces[0].width
    tab = min(_LARGEST_TAB, side * _TAB_SHARE)
    # Clockwise round the cross, in faces. An edge that is True has a tab.
    corners = [
        (0, 1),
        (1, 1),
        (1, 0),
        (2, 0),
        (2, 1),
        (4, 1),
        (4, 2),
        (2, 2),
        (2, 3),
        (1, 3),
        (1, 2),
        (0, 2),
    ]
    has_tabs = [False, True, True, True, False, True, False, True, True, True, False, False]
    points = [(x * side, y * side) for x, y in corners]
    cut: list[_Point] = []
    folds = [((x * side, side), (x * side, 2 * side)) for x in (1, 2, 3)]
    folds += [((side, y * side), (2 * side, y * side)) for y in (1, 2)]
    shapes: list[Shape] = []
    for start, end, has_tab in zip(points, [*points[1:], points[0]], has_tabs, strict=True):
        cut.append(start)
        if has_tab:
            outer = _tab(start, end, tab)
            cut += outer
            folds.append((start, end))
            shapes.append(Polyline((start, *outer, end), True, _TAB))
    shapes += [_placed(face, x * side, y * side) for face, (x, y) in zip(faces, _NET, strict=True)]
    shapes += notes.centred("Glue", 1.5 * side, -tab / 2, min(2.4, tab / 2))
    shapes += [*_folds(folds), Polyline(tuple(cut), True, _CUT)]
    return _cut_out(shapes, Frame(0, -tab, 4 * side + tab, 3 * side + 2 * tab))


def _tab(start: _Point, end: _Point, depth: float) -> list[_Point]:
    """Returns the two outer corners of a tab on the left of this edge."""
    # The points are complex numbers here, so that multiplying by 1j makes a quarter turn.
    first, last = complex(*start), complex(*end)
    along = (last - first) / abs(last - first) * depth
    corners = (first + along - 1j * along, last - along - 1j * along)
    return [(each.real, each.imag) for each in corners]


def _placed(face: Face, x: float, y: float, turn: int = 0) -> Placed:
    return Placed(Frame(x, y, face.width, face.height), face.drawing, turn, clip=0.0)


def _folds(lines: Iterable[tuple[_Point, _Point]]) -> list[Shape]:
    """The white under a fold shows it on a dark piece."""
    return [Polyline(line, False, paint) for line in lines for paint in (_UNDER_A_FOLD, _FOLD)]


def _cut_out(shapes: list[Shape], covered: Frame) -> Piece:
    width, height = round(covered.width + 2 * _EDGE, 4), round(covered.height + 2 * _EDGE, 4)
    frame = Frame(_EDGE - covered.x, _EDGE - covered.y, width, height)
    face = Face(width, height, Drawing([Placed(frame, Drawing(shapes))]), cut=Cut.DRAWN)
    return Piece(Outline(width, height, Cut.DRAWN), (face,))
