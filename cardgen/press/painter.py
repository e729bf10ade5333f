"""Drawing shapes on a ReportLab canvas. What appears twice is stored once, as a form."""

import math
from collections import Counter
from collections.abc import Callable, Iterable
from functools import lru_cache

from reportlab.pdfbase.pdfdoc import BasicFonts, xObjectName
from reportlab.pdfgen.canvas import Canvas

from cardgen.layout import qr
from cardgen.layout.assets.art import Art
from cardgen.layout.assets.contours import Contours
from cardgen.layout.assets.font import Cluster, Font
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
from cardgen.press.pdf_fonts import EmbeddedFont
from cardgen.press.pdf_images import Quality, image_objects

_ROUND = 0.4477  # how far from a corner the handles of a quarter circle lie, in radii
_FAR = 5000
_RULE = 0.065  # the thickness of an underline, in ems


@lru_cache(maxsize=8192)
def _n(*numbers: float) -> str:
    """The cache takes 0 and -0 for one number, so both must be written alike."""
    return " ".join(f"{number:z.4f}".rstrip("0").rstrip(".") for number in numbers)


@lru_cache(maxsize=256)
def _rgb(color: Color) -> str:
    return _n(*(channel / 255 for channel in bytes.fromhex(color[1:])))


@lru_cache(maxsize=1024)
def _outline(frame: Frame, radius: float) -> str:
    left, top, width, height = frame
    if not radius:
        return f"{_n(*frame)} re"
    right, bottom, r = left + width, top + height, min(radius, width / 2, height / 2)
    h = r * _ROUND
    return (
        f"{_n(left + r, top)} m {_n(right - r, top)} l "
        f"{_n(right - h, top, right, top + h, right, top + r)} c "
        f"{_n(right, bottom - r)} l "
        f"{_n(right, bottom - h, right - h, bottom, right - r, bottom)} c "
        f"{_n(left + r, bottom)} l {_n(left + h, bottom, left, bottom - h, left, bottom - r)} c "
        f"{_n(left, top + r)} l {_n(left, top + h, left + h, top, left + r, top)} c h"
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
    def spelt(point: tuple[float, float]) -> str:
        numbers = (x + scale * point[0], y + scale * point[1])
        return " ".join(f"{number:z.3f}".rstrip("0").rstrip(".") for number in numbers)

    return " ".join(" ".join([*map(spelt, points), step]) for step, points in contours.steps)


def _path(shape: Outlined) -> str:
    if isinstance(shape, VectorPath):
        x, y, width, _ = shape.frame
        return _steps(shape.contours, width / shape.contours.width, x, y)
    if isinstance(shape, Rectangle):
        return _outline(shape.frame, shape.radius)
    first, *rest = (_n(*point) for point in shape.points)
    return f"{first} m {' l '.join(rest)} l{' h' * shape.closed}"


def _pen(paint: Paint, scale: float = 1) -> str:
    """`scale` is that at which the path will be drawn."""
    fill = f"{_rgb(paint.fill)} rg " if paint.fill else ""
    if not paint.stroke:
        return fill
    dash = _n(paint.dash / scale, paint.dash * 0.6 / scale) if paint.dash else ""
    return f"{fill}{_rgb(paint.stroke)} RG {_n(paint.line / scale)} w [{dash}] 0 d "


def _painting(paint: Paint) -> str:
    return "f" if not paint.stroke else "B" if paint.fill else "S"


@lru_cache(maxsize=4096)
def _entering(frame: Frame, turn: float, clip: float | None, scale: float) -> str:
    x, y, width, height = frame
    a, b = scale * math.cos(math.radians(turn)), scale * math.sin(math.radians(turn))
    x += (width - a * width + b * height) / 2
    y += (height - b * width - a * height) / 2
    clipping = "" if clip is None else f" {_outline(Frame(0, 0, width, height), clip)} W n"
    return f"q {a:.6f} {b:.6f} {-b:.6f} {a:.6f} {_n(x, y)} cm{clipping}"


class Painter:
    """Writes PDF operators itself, since ReportLab's drawing calls take most of a build's time."""

    def __init__(
        self, canvas: Canvas, unused_font: str, pages: Iterable[Drawing], quality: Quality
    ) -> None:
        self._canvas, self._write = canvas, canvas.addLiteral
        self._unused_font, self._document = unused_font, canvas._doc
        self._fonts: dict[Font, EmbeddedFont] = {}
        self._embedded: list[EmbeddedFont] = []
        self._uses: Counter[Drawing] = Counter()
        self._widest: dict[str, tuple[float, Art]] = {}
        self._forms: dict[Drawing | str, str] = {}
        for page in pages:
            self._survey(page)
        widths = {art: width for width, art in self._widest.values() if art.vector is None}
        self._images = image_objects(widths, quality)

    def _survey(self, drawing: Drawing) -> None:
        self._uses[drawing] += 1
        for shape in drawing.shapes if self._uses[drawing] == 1 else ():
            if type(shape) is Placed:
                self._survey(shape.drawing)
            elif type(shape) is Picture:
                art, width = shape.art, shape.frame.width
                if width >= self._widest.get(art.digest, (0,))[0]:
                    self._widest[art.digest] = width, art

    def draw(self, drawing: Drawing) -> None:
        for shape in drawing.shapes:
            if type(shape) is Placed:
                self._write(_entering(shape.frame, shape.turn, shape.clip, shape.scale))
                if shape.mask:
                    self._write(f"{_path(shape.mask)} W n")
                self._reuse(shape.drawing) if shape.opacity == 1 else self._faded(shape)
                self._write("Q")
            elif type(shape) is Glyphs:
                self._glyphs(shape)
            elif type(shape) is Rectangle or type(shape) is Polyline:
                self._write(f"{_pen(shape.paint)}{_path(shape)} {_painting(shape.paint)}")
            elif type(shape) is VectorPath:
                self._vector_path(shape)
            elif type(shape) is QrCode:
                module = shape.frame.width / len(qr.symbol(shape.text))
                matrix = _n(module, 0, 0, module, shape.frame.x, shape.frame.y)
                self._write(f"q {matrix} cm 0 g {qr.rectangles(shape.text)} f Q")
            elif type(shape) is Picture:
                self._picture(shape)
            elif type(shape) is Halo:
                self._halo(shape)

    def embed_fonts(self) -> None:
        """After the last page, when every glyph is known."""
        resources = self._document.idToObject[BasicFonts].dict
        resources |= {font.name: font.pdf_object() for font in self._embedded}

    def _faded(self, placed: Placed) -> None:
        self._canvas.saveState()
        self._canvas.setFillAlpha(placed.opacity)
        self._canvas.setStrokeAlpha(placed.opacity)
        self._reuse(placed.drawing)
        self._canvas.restoreState()

    def _reuse(self, drawing: Drawing) -> None:
        if drawing not in self._forms:
            # A form costs about as much space as a few shapes, and can't hold transparency.
            if (
                self._uses[drawing] < 2
                or self._uses[drawing] * len(drawing.shapes) < 8
                or drawing.needs_page
            ):
                self.draw(drawing)
                return
            self._begin_form(drawing)
            self.draw(drawing)
            self._canvas.endForm()
        self._canvas.doForm(self._forms[drawing])

    def _begin_form(self, content: Drawing | str) -> None:
        self._forms[content] = str(len(self._forms))
        self._canvas.beginForm(self._forms[content], -_FAR, -_FAR, _FAR, _FAR)

    def _glyphs(self, glyphs: Glyphs) -> None:
        font = self._fonts.get(glyphs.font)
        if font is None or font.is_full:
            font = self._fonts[glyphs.font] = EmbeddedFont(glyphs.font, f"T{len(self._embedded)}")
            self._embedded.append(font)
        shown = "".join(map(font.shown, glyphs.shaped)).replace("><", "")
        self._write(
            f"BT {_rgb(glyphs.color)} rg {_n(glyphs.spacing)} Tc /{font.name} {_n(glyphs.size)} Tf "
            f"1 0 0 -1 {glyphs.x:.2f} {glyphs.baseline:.2f} Tm [{shown}] TJ ET"
        )
        for rise in glyphs.rules:
            thickness = _RULE * glyphs.size
            top = glyphs.baseline - rise * glyphs.size - thickness / 2
            self._write(f"{_n(glyphs.x, top, glyphs.width, thickness)} re f")

    def _halo(self, halo: Halo) -> None:
        glyphs, color, line, shift = halo
        scale = glyphs.size / glyphs.font.units
        self._write(f"q {_rgb(color)} rg {_rgb(color)} RG {_n(line / scale)} w 1 j [] 0 d")
        for x, _, cluster in glyphs.clusters():
            if path := _path_of(glyphs.font, cluster):
                place = f"{scale:.7f} 0 0 {-scale:.7f} {_n(x + shift, glyphs.baseline + shift)}"
                self._write(f"q {place} cm {path} {'B' if line else 'f'} Q")
        self._write("Q")

    def _vector_path(self, path: VectorPath) -> None:
        """Its contours are stored once, with no colour, and take the pen that is set here."""
        (x, y, width, height), contours, paint = path.frame, path.contours, path.paint
        scale, operator = (path.tile or width) / contours.width, _painting(paint)
        form = self._stored(
            f"{contours.digest} {operator}", lambda: f"{_steps(contours)} {operator}"
        )
        if path.tile:
            across = math.ceil(width / path.tile) + 2
            down = math.ceil(height / scale / contours.height) + 2
            # The pattern is centred, and reaches a whole tile past each edge.
            x += (width - across * path.tile) / 2
            y += (height - down * contours.height * scale) / 2
            form = self._repeated(form, across, contours.width, 0)
            form = self._repeated(form, down, 0, contours.height)
        self._write(f"q {_pen(paint, scale)}1 j {scale:.7f} 0 0 {scale:.7f} {_n(x, y)} cm")
        self._canvas.doForm(form)
        self._write("Q")

    def _stored(self, key: str, operators: Callable[[], str]) -> str:
        if key not in self._forms:
            self._begin_form(key)
            self._write(operators())
            self._canvas.endForm()
        return self._forms[key]

    def _repeated(self, form: str, times: int, across: float, down: float) -> str:
        if (key := f"{form} {times} times by {across} {down}") not in self._forms:
            self._begin_form(key)
            for _ in range(times):
                self._canvas.doForm(form)
                self._write(f"1 0 0 1 {_n(across, down)} cm")
            self._canvas.endForm()
        return self._forms[key]

    def _picture(self, picture: Picture) -> None:
        (x, y, width, height), art = picture.frame, picture.art
        self._write(f"q {_n(width, 0, 0, -height, x, y + height)} cm")
        if art.needs_page:
            self._vector(art)
        else:
            if art.digest not in self._forms:
                self._store(art)
            self._canvas.doForm(self._forms[art.digest])
        self._write("Q")

    def _store(self, art: Art) -> None:
        if art.vector is None:
            name = self._forms[art.digest] = str(len(self._forms))
            self._document.Reference(self._images.pop(art.digest), xObjectName(name))
        else:
            self._begin_form(art.digest)
            self._vector(art)
            self._canvas.endForm()

    def _vector(self, art: Art) -> None:
        """Drawn into the unit square."""
        from reportlab.graphics import renderPDF, shapes

        # Its default font would otherwise be listed in the PDF, unused and not embedded.
        shapes.STATE_DEFAULTS["fontName"] = self._unused_font
        self._write(
            f"0 0 1 1 re W n {1 / art.vector.width:.9f} 0 0 {1 / art.vector.height:.9f} 0 0 cm"
        )
        renderPDF.draw(art.vector, self._canvas, 0, 0)
