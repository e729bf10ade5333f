"""What a laid-out face is made of. Millimetres throughout, from the top left, y downwards."""

import hashlib
from collections.abc import Iterable, Iterator
from functools import cached_property
from typing import NamedTuple

from msgspec import Struct

from cardgen.layout.assets.art import Art
from cardgen.layout.assets.contours import Contours
from cardgen.layout.assets.font import Cluster, Font, Shaped
from cardgen.layout.template.source import Source
from cardgen.play.game import Cut
from cardgen.sheets.cells import Cell

MM_PER_POINT = 25.4 / 72
MOST_BLEED = 5.0
CAP_HEIGHT = 0.69
"""In ems."""
Color = str
"""As #rrggbb."""
PAPER = "#ffffff"


class Frame(NamedTuple):
    x: float
    y: float
    width: float
    height: float

    def __repr__(self) -> str:
        return tuple.__repr__(self)


class Paint(NamedTuple):
    fill: Color | None = None
    stroke: Color | None = None
    line: float = 0.25
    dash: float = 0


class Rectangle(NamedTuple):
    frame: Frame
    radius: float
    paint: Paint


class Polyline(NamedTuple):
    points: tuple[tuple[float, float], ...]
    closed: bool
    paint: Paint


class DrawnIcon(NamedTuple):
    """An icon that is an outline, and so prints in any colour."""

    name: str
    contours: Contours
    credit: str = ""
    """What must be said wherever it is printed."""


class VectorPath(NamedTuple):
    """Contours that are scaled to the frame's width; or repeated across the frame, as a texture."""

    frame: Frame
    contours: Contours
    paint: Paint
    tile: float = 0
    """The width of each repeat."""
    icon: DrawnIcon | None = None


Outlined = Rectangle | Polyline | VectorPath


class LeftOut(NamedTuple):
    """A fill that a low-ink print does without."""

    shape: Outlined


class TextSource(Struct, frozen=True, eq=False):
    """The <text> that some letters come from."""

    source: Source | None
    cells: tuple[Cell, ...]
    may_overlap: bool
    halos: tuple[Color, ...] = ()
    """The colours of its outline and shadow."""


class Glyphs(NamedTuple):
    x: float
    baseline: float
    text: str
    font: Font
    size: float
    color: Color
    spacing: float = 0
    rules: tuple[float, ...] = ()
    """How many ems above the baseline each line under or through it lies."""
    width: float = 0
    source: TextSource | None = None
    """None for an icon."""
    shaped: tuple[Shaped, ...] = ()
    """From left to right, whichever way its `text` reads."""

    def clusters(self) -> Iterator[tuple[float, float, Cluster]]:
        """Each with its left edge and its width."""
        x = self.x
        for part in self.shaped:
            for cluster, advance in zip(part.clusters, part.advances, strict=True):
                yield x, (width := advance * self.size + self.spacing), cluster
                x += width


class Halo(NamedTuple):
    """Letters' outline or shadow. It is a shape, so that the words are in the PDF only once."""

    glyphs: Glyphs
    color: Color
    line: float
    shift: float = 0


class QrCode(NamedTuple):
    """A QR code, without its quiet zone."""

    frame: Frame
    text: str


class Picture(NamedTuple):
    frame: Frame
    art: Art
    is_icon: bool = False


class Placed(NamedTuple):
    """A drawing in a frame, turned clockwise and scaled about the frame's centre."""

    frame: Frame
    drawing: "Drawing"
    turn: float = 0
    clip: float | None = None
    """The corner radius with which the frame cuts it off, if it does."""
    scale: float = 1
    opacity: float = 1
    """Of each shape in it, on the page: it has that of what it lies in already."""
    mask: Outlined | None = None
    """An edge beyond which nothing prints, such as that of a round piece."""


Shape = Outlined | LeftOut | Glyphs | Halo | QrCode | Picture | Placed


def _printed(shape: Shape) -> tuple[object, ...]:
    if type(shape) is Halo:
        return _printed(shape.glyphs) + shape[1:]
    return shape[:9] if type(shape) is Glyphs else shape


_NO_ICONS = frozenset[DrawnIcon]()


class Drawing:
    """Shapes that belong together. One that many cards share is a single object."""

    content: object = None
    """Its PDF operators, once the press has written them."""
    _credited: frozenset[DrawnIcon] | None = None

    def __init__(self, shapes: list[Shape]) -> None:
        self.shapes = shapes

    def all_shapes(self) -> Iterator[Shape]:
        """Yields its shapes, with those of each placed drawing in that one's stead."""
        for shape in self.shapes:
            if isinstance(shape, Placed):
                yield from shape.drawing.all_shapes()
            else:
                yield shape

    @cached_property
    def digest(self) -> str:
        # Without their field names, which take most of the time. No two kinds look alike.
        printed = (_printed(shape) for shape in self.shapes if type(shape) is not LeftOut)
        spelt = "".join(map(tuple.__repr__, printed))
        return hashlib.sha256(spelt.encode()).hexdigest()[:24]

    @property
    def credited_icons(self) -> frozenset[DrawnIcon]:
        """The icons in it whose makers must be named."""
        if self._credited is None:
            found: set[DrawnIcon] = set()
            for shape in self.shapes:
                if type(shape) is Placed:
                    found |= shape.drawing.credited_icons
                elif type(shape) is VectorPath and shape.icon and shape.icon.credit:
                    found.add(shape.icon)
            self._credited = frozenset(found) or _NO_ICONS
        return self._credited

    def __repr__(self) -> str:
        return self.digest


def credits_for(drawings: Iterable[Drawing]) -> str:
    """Returns the credit that must go with these drawings, or nothing."""
    return " ".join(sorted({icon.credit for each in drawings for icon in each.credited_icons}))


class Face(Struct, frozen=True):
    width: float
    height: float
    drawing: Drawing
    is_particular: bool = True
    """False when nothing on it comes from its card, as on a decorative back."""
    cut: Cut = Cut.RECTANGLE
    cells: tuple[Cell, ...] = ()
    """For a back, those that it read."""

    @property
    def digest(self) -> str:
        return f"{self.width:g}x{self.height:g}-{self.cut}-{self.drawing.digest}"
