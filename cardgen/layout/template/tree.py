"""A layout as typed boxes. Equal boxes are one object, so none may ever be changed."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from msgspec import Struct

from cardgen.layout.template.source import Source


class Share(NamedTuple):
    """A length given as a percentage of the enclosing box."""

    fraction: float


class Unscaled(float):
    """A length that is typed with mm after it, and stays so when its layout is scaled."""


Length = float | Share | None


class Placement(Struct, frozen=True, eq=False):
    x: Length = None
    y: Length = None
    right: Length = None
    bottom: Length = None
    width: Length = None
    height: Length = None
    is_as_wide_as_its_text: bool = False
    grow: float | None = None
    max_grow: float | None = None
    turn: float = 0
    opacity: float = 1
    at: tuple[int, int] | None = None
    """Its row and column, in a grid of spaces."""


class StyleChanges(Struct, frozen=True, eq=False):
    fields: Mapping[str, Any]
    """New values for fields of the inherited Style."""


class PaintNames(NamedTuple):
    fill: str = "none"
    stroke: str = "none"
    line: float = 0.25
    dash: float = 0.0


class Box(Struct, eq=False, kw_only=True):
    tag: str
    source: Source | None
    """None when Jinja made even its tag."""
    written: tuple[tuple[str, str], ...]
    """Its attributes as they came out of the template."""
    place: Placement
    style: StyleChanges
    content: tuple["Box | str", ...] = ()
    field: str | None = None
    """The column whose cell it prints."""
    bleed: bool = False
    space: int | None = None
    """The number of the board's space whose row it reads, and so does all that it holds."""
    holds_words: bool = False
    depth: int = 0
    """How many containers deep it goes."""

    @property
    def columns(self) -> set[str]:
        """Of the cells that it reads itself, by `field` or through Jinja."""
        bound = {self.field} if self.field else set()
        return bound | self.source.tag.columns if self.source else bound


class Container(Box, kw_only=True):
    """A card, box, row, column, grid or circle."""

    content: tuple[Box, ...] = ()
    paint: PaintNames | None = None
    padding: tuple[float, float] | None = None
    radius: float = 0.0
    clip: bool = False
    gradient: float | None = 180
    """Which way a fill of several colours runs, clockwise from up. None is outwards."""
    gap: float = 0.0
    justify: str = "start"
    column_count: int | None = None
    cells: str = ""
    """The shape of a grid's spaces, if they do not just share it out."""
    path: str = "none"
    """The colour of a line from each space to the next."""
    row_count: int = 1
    row_height: float | None = None
    shape: str = ""
    flip: str = "none"
    drop_shadow: float = 0.0
    low_ink: str = "outline"
    drawn_for: tuple[float, float] | None = None
    """The size that what it holds was laid out for. At any other, that is scaled."""
    theme: str = ""


class TextBox(Box, kw_only=True):
    icons: bool = False
    flow: str | None = None
    continues: str | None = None
    is_beside_code: bool = False


class IconBox(Box, kw_only=True):
    name: str = ""
    count: int | None = None
    rank: int | None = None
    """How many there are, if they lie as on a playing card."""
    pixels: float | None = None


class ImageBox(Box, kw_only=True):
    name: str = ""
    fit: str = "contain"
    radius: float = 0.0
    placeholder: bool = False
    focus: tuple[float, float] | None = None
    drawn_bleed: float | None = None


class PathBox(Box, kw_only=True):
    """A polygon or a line."""

    points: tuple[tuple[float, float], ...]
    paint: PaintNames


class CodeBox(Box, kw_only=True):
    link: str | None = None
    """With neither this nor a field, it is the card's own code."""


class Inline(Box, kw_only=True):
    """A span, an emphasis, a line break, a rule or a field, inside a text."""

    icons: bool | None = None


class ParagraphBox(Inline, kw_only=True):
    gap: float = 0.0
    bullet: str = ""
    keep: bool = False
