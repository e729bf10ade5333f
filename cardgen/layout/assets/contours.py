"""The outline of a shape or an icon, read from an SVG path. It has no colour of its own."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property

from cardgen.files import fingerprint

Point = tuple[float, float]
Step = tuple[str, tuple[Point, ...]]
"""One of PDF's path operators (m, l, c or h), with its points."""
_OPERATORS = {"moveTo": "m", "lineTo": "l", "curveTo": "c", "qCurveTo": "c", "closePath": "h"}
_PIECES_OF_A_CURVE = 6


@dataclass(frozen=True, eq=False)
class Contours:
    width: float
    height: float
    steps: tuple[Step, ...]
    digest: str

    def mapped(self, width: float, height: float, move: Callable[[Point], Point]) -> "Contours":
        """Returns contours of this size, with each point moved."""
        steps = tuple((operator, tuple(map(move, points))) for operator, points in self.steps)
        return Contours(width, height, steps, fingerprint(repr((width, height, steps)).encode()))

    @cached_property
    def polygons(self) -> list[list[Point]]:
        """Its closed parts, with a few straight lines for each curve."""
        polygons: list[list[Point]] = []
        for operator, points in self.steps:
            if operator == "m":
                polygons.append([points[0]])
            elif operator == "c":
                polygons[-1] += _along_curve(polygons[-1][-1], *points)
            else:
                polygons[-1] += points
        return [polygon for polygon in polygons if len(polygon) > 2]

    @property
    def svg_path(self) -> str:
        letters = {"m": "M", "l": "L", "c": "C", "h": "Z"}
        return "".join(
            letters[operator] + " ".join(f"{x:g} {y:g}" for x, y in points)
            for operator, points in self.steps
        )

    def __repr__(self) -> str:
        return self.digest


def contours_of(path: str, width: float, height: float) -> Contours:
    """`path` is an SVG path's data. Raises `ValueError` if it can't be read."""
    from fontTools.pens.recordingPen import RecordingPen
    from fontTools.svgLib.path import parse_path

    pen = RecordingPen()
    try:
        parse_path(path, pen)
    except (IndexError, TypeError, AttributeError, ArithmeticError) as error:
        raise ValueError("the path ends too soon, or does not begin with a move") from error
    steps: list[Step] = []
    last = (0.0, 0.0)
    for call, points in pen.value:
        if call == "qCurveTo":  # PDF has only cubic curves.
            (x, y), end = points
            points = (*(((a + 2 * x) / 3, (b + 2 * y) / 3) for a, b in (last, end)), end)
        if call in _OPERATORS:
            steps.append((_OPERATORS[call], tuple(points)))
        last = points[-1] if points else last
    if not steps or steps[0][0] != "m":
        raise ValueError("the path does not begin with a move")
    digest = fingerprint(f"{width:g} {height:g} {path}".encode())
    return Contours(width, height, tuple(steps), digest)


def _along_curve(*handles: Point) -> list[Point]:
    start, first, second, end = (complex(*point) for point in handles)
    shares = (n / _PIECES_OF_A_CURVE for n in range(1, _PIECES_OF_A_CURVE + 1))
    points = (
        (1 - t) ** 3 * start + 3 * t * (1 - t) * ((1 - t) * first + t * second) + t**3 * end
        for t in shares
    )
    return [(point.real, point.imag) for point in points]
