"""A drawing as PDF operators, with gaps for what only a whole file can number.

Equal drawings give equal content, whichever build or process made them. So a card's content can be
kept for the next build, or made on another core, and the file has the same bytes.
"""

import math
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import lru_cache
from itertools import repeat

from msgspec import Struct

from cardgen.layout import qr
from cardgen.layout.assets.art import Art
from cardgen.layout.assets.contours import Contours
from cardgen.layout.assets.font import Cluster, Font, Shaped
from cardgen.layout.shapes import (
    Color,
    Drawing,
    Frame,
    Glyphs,
    Halo,
    Outlined,
    Paint,
    Picture,
    Placed,
    Polyline,
    QrCode,
    Rectangle,
    VectorPath,
)

_ROUND = 0.4477  # how far from a corner the handles of a quarter circle lie, in radii
_RULE = 0.065  # the thickness of an underline, in ems


class Content(Struct, frozen=True, cache_hash=True, gc=False):
    operators: str
    """Each %s in them is a gap."""
    gaps: "tuple[Gap, ...]" = ()
    needs_page: bool = False
    """Whether it has transparency, which a form can't hold."""
    is_form: bool = False
    """Whether it is stored as a form however seldom it is used."""


@dataclass(frozen=True)
class UsedFont:
    """Two that were opened apart are equal if they draw alike."""

    identity: str
    font: Font = field(compare=False)


class Word(Struct, frozen=True, cache_hash=True, gc=False):
    clusters: tuple[Cluster, ...]
    advances: tuple[float, ...]


class Words(Struct, frozen=True, cache_hash=True, gc=False):
    font: UsedFont
    size: str
    words: tuple[Word | str, ...]
    """Those of only plain letters are spelt already, since such a letter's code is its ASCII."""
    plain_letters: str


@dataclass(frozen=True)
class UsedArt:
    digest: str
    width: float
    art: Art = field(compare=False)


@dataclass(frozen=True)
class Opacity:
    """A change of opacity. A level of None puts back the one before."""

    level: float | None


Gap = Content | Words | UsedArt | Opacity


def content_of(drawing: Drawing) -> Content:
    if drawing.content is None:
        drawing.content = _Writer().content(drawing)
    return drawing.content  # type: ignore[return-value]


def uses_in(pages: Iterable[Content]) -> Counter[Gap]:
    """Counts each gap. What lies in repeated content counts once, as that is stored once."""
    uses: Counter[Gap] = Counter()
    seen: set[Content] = set()
    level = list(pages)
    while level:
        gaps = [gap for content in level for gap in content.gaps]
        uses.update(gaps)
        level = [gap for gap in dict.fromkeys(gaps) if type(gap) is Content and gap not in seen]
        seen.update(content for content in level if not content.needs_page)
    return uses


def fonts_in(drawings: Iterable[Drawing]) -> set[Font]:
    return {gap.font.font for gap in uses_in(map(content_of, drawings)) if type(gap) is Words}


class _Writer:
    """Writes PDF operators itself, since ReportLab's drawing calls take most of a build's time."""

    def __init__(self) -> None:
        self._lines: list[str] = []
        self._gaps: list[Gap] = []
        self._needs_page = False

    def content(self, drawing: Drawing) -> Content:
        write = self._lines.append
        for shape in drawing.shapes:
            if type(shape) is Placed:
                self._placed(shape)
            elif type(shape) is Glyphs:
                self._glyphs(shape)
            elif type(shape) is Rectangle or type(shape) is Polyline:
                write(_painted(shape))
            elif type(shape) is VectorPath:
                self._vector_path(shape)
            elif type(shape) is QrCode:
                module = shape.frame.width / len(qr.symbol(shape.text))
                matrix = _spelt(module, 0, 0, module, shape.frame.x, shape.frame.y)
                write(f"q {matrix} cm 0 g {qr.rectangles(shape.text)}f Q")
            elif type(shape) is Picture:
                self._picture(shape)
            elif type(shape) is Halo:
                self._halo(shape)
        return Content("\n".join(self._lines), tuple(self._gaps), self._needs_page)

    def _placed(self, placed: Placed) -> None:
        frame, drawing, turn, clip, scale, opacity, mask = placed
        start, inside = _entering(frame, turn, clip, scale), content_of(drawing)
        if mask:
            start += f" {_path(mask)} W n"
        if opacity == 1:
            self._lines.append(start + " %s Q")
            self._gaps.append(inside)
        else:
            self._lines.append(start + " %s %s %s Q")
            self._gaps += (Opacity(opacity), inside, Opacity(None))
        self._needs_page |= inside.needs_page or opacity < 1

    def _glyphs(self, glyphs: Glyphs) -> None:
        x, baseline, _, font, size, color, spacing, rules, width, _, shaped = glyphs
        self._lines.append(
            f"BT {_rgb(color)} rg {_spelt(spacing)} Tc 1 0 0 -1 {x:.2f} {baseline:.2f} Tm %s ET"
        )
        words = tuple([_word(font, each) for each in shaped])
        plain = [each.text for each, word in zip(shaped, words, strict=True) if type(word) is str]
        self._gaps.append(Words(used_font(font), _spelt(size), words, "".join(plain)))
        for rise in rules:
            thickness = _RULE * size
            top = baseline - rise * size - thickness / 2
            self._lines.append(f"{_spelt(x, top, width, thickness)} re f")

    def _halo(self, halo: Halo) -> None:
        glyphs, color, line, shift = halo
        scale, write = glyphs.size / glyphs.font.units, self._lines.append
        write(f"q {_rgb(color)} rg {_rgb(color)} RG {_spelt(line / scale)} w 1 j [] 0 d")
        for x, _, cluster in glyphs.clusters():
            if path := _path_of(glyphs.font, cluster):
                place = f"{scale:.7f} 0 0 {-scale:.7f} {_spelt(x + shift, glyphs.baseline + shift)}"
                write(f"q {place} cm {path} {'B' if line else 'f'} Q")
        write("Q")

    def _vector_path(self, path: VectorPath) -> None:
        """Its contours are stored once, with no colour, and take the pen that is set here."""
        (x, y, width, height), contours, paint = path.frame, path.contours, path.paint
        scale = (path.tile or width) / contours.width
        form = _form_of(contours, _painting(paint))
        if path.tile:
            across = math.ceil(width / path.tile) + 2
            down = math.ceil(height / scale / contours.height) + 2
            # The pattern is centred, and reaches a whole tile past each edge.
            x += (width - across * path.tile) / 2
            y += (height - down * contours.height * scale) / 2
            form = _repeated(_repeated(form, across, contours.width, 0), down, 0, contours.height)
        matrix = f"{scale:.7f} 0 0 {scale:.7f} {_spelt(x, y)}"
        self._lines.append(f"q {_pen(paint, scale)}1 j {matrix} cm %s Q")
        self._gaps.append(form)

    def _picture(self, picture: Picture) -> None:
        (x, y, width, height), art = picture.frame, picture.art
        self._lines.append(f"q {_spelt(width, 0, 0, -height, x, y + height)} cm %s Q")
        self._gaps.append(UsedArt(art.digest, width, art))
        self._needs_page |= art.needs_page


@lru_cache(maxsize=512)
def used_font(font: Font) -> UsedFont:
    return UsedFont(repr(font), font)


@lru_cache(maxsize=20_000)
def _word(font: Font, shaped: Shaped) -> Word | str:
    letters = list(map(_plain_letter, repeat(font), shaped.clusters, shaped.advances))
    is_plain = all(letters) and len(letters) == len(shaped.text)
    return "".join(letters) if is_plain else Word(shaped.clusters, shaped.advances)


@lru_cache(maxsize=20_000)
def _plain_letter(font: Font, cluster: Cluster, advance: float) -> str:
    """Returns its part of a TJ array; or nothing, if it is not an ASCII letter's usual glyph."""
    text = cluster.text
    is_plain = len(text) == 1 and text.isascii() and font.shape(text).clusters == (cluster,)
    return spelt_letter(ord(text), cluster, advance) if is_plain else ""


def spelt_letter(code: int, cluster: Cluster, advance: float) -> str:
    kerning = round(cluster.width * 1000) - round(advance * 1000)
    return f"<{code:04x}>{kerning or ''}"


@lru_cache(maxsize=2048)
def _form_of(contours: Contours, operator: str) -> Content:
    return Content(f"{_steps(contours)} {operator}", is_form=True)


@lru_cache(maxsize=256)
def _repeated(form: Content, times: int, across: float, down: float) -> Content:
    step = f"%s 1 0 0 1 {_spelt(across, down)} cm"
    return Content("\n".join([step] * times), (form,) * times, is_form=True)


@lru_cache(maxsize=1024)
def _painted(shape: Rectangle | Polyline) -> str:
    return f"{_pen(shape.paint)}{_path(shape)} {_painting(shape.paint)}"


@lru_cache(maxsize=8192)
def _spelt(*numbers: float) -> str:
    return _to_places(4, *numbers)


def _to_places(places: int, *numbers: float) -> str:
    """The caches take 0 and -0 for one number, so both must be written alike."""
    return " ".join(f"{number:z.{places}f}".rstrip("0").rstrip(".") for number in numbers)


@lru_cache(maxsize=256)
def _rgb(color: Color) -> str:
    return _spelt(*(channel / 255 for channel in bytes.fromhex(color[1:])))


@lru_cache(maxsize=1024)
def _outline(frame: Frame, radius: float) -> str:
    left, top, width, height = frame
    if not radius:
        return f"{_spelt(*frame)} re"
    right, bottom, r = left + width, top + height, min(radius, width / 2, height / 2)
    h = r * _ROUND
    return (
        f"{_spelt(left + r, top)} m {_spelt(right - r, top)} l "
        f"{_spelt(right - h, top, right, top + h, right, top + r)} c "
        f"{_spelt(right, bottom - r)} l "
        f"{_spelt(right, bottom - h, right - h, bottom, right - r, bottom)} c "
        f"{_spelt(left + r, bottom)} l "
        f"{_spelt(left + h, bottom, left, bottom - h, left, bottom - r)} c "
        f"{_spelt(left, top + r)} l {_spelt(left, top + h, left + h, top, left + r, top)} c h"
    )


@lru_cache(maxsize=2048)
def _path_of(font: Font, cluster: Cluster) -> str:
    parts, last = [], (0.0, 0.0)
    for call, points in font.outline(cluster):
        if call == "qCurveTo":  # PDF has only cubic curves
            (x, y), end = points
            points = (*(((a + 2 * x) / 3, (b + 2 * y) / 3) for a, b in (last, end)), end)
        parts += [f"{x:.0f} {y:.0f}" for x, y in points]
        parts.append({"moveTo": "m", "lineTo": "l", "closePath": "h"}.get(call, "c"))
        last = points[-1] if points else last
    return " ".join(parts)


@lru_cache(maxsize=2048)
def _steps(contours: Contours, scale: float = 1, x: float = 0, y: float = 0) -> str:
    def point_of(point: tuple[float, float]) -> str:
        return _to_places(3, x + scale * point[0], y + scale * point[1])

    return " ".join(" ".join([*map(point_of, points), step]) for step, points in contours.steps)


def _path(shape: Outlined) -> str:
    if isinstance(shape, VectorPath):
        x, y, width, _ = shape.frame
        return _steps(shape.contours, width / shape.contours.width, x, y)
    if isinstance(shape, Rectangle):
        return _outline(shape.frame, shape.radius)
    first, *rest = (_spelt(*point) for point in shape.points)
    return f"{first} m {' l '.join(rest)} l{' h' * shape.closed}"


def _pen(paint: Paint, scale: float = 1) -> str:
    """`scale` is that at which the path will be drawn."""
    fill = f"{_rgb(paint.fill)} rg " if paint.fill else ""
    if not paint.stroke:
        return fill
    dash = _spelt(paint.dash / scale, paint.dash * 0.6 / scale) if paint.dash else ""
    return f"{fill}{_rgb(paint.stroke)} RG {_spelt(paint.line / scale)} w [{dash}] 0 d "


def _painting(paint: Paint) -> str:
    return "f" if not paint.stroke else "B" if paint.fill else "S"


@lru_cache(maxsize=4096)
def _entering(frame: Frame, turn: float, clip: float | None, scale: float) -> str:
    x, y, width, height = frame
    a, b = scale * math.cos(math.radians(turn)), scale * math.sin(math.radians(turn))
    x += (width - a * width + b * height) / 2
    y += (height - b * width - a * height) / 2
    clipping = "" if clip is None else f" {_outline(Frame(0, 0, width, height), clip)} W n"
    return f"q {_to_places(6, a, b, -b, a)} {_spelt(x, y)} cm{clipping}"
