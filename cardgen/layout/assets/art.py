"""Pictures from the layouts folder: PNG, JPEG, and SVG that is known to print right."""

import hashlib
import io
import logging
import re
import threading
import warnings
from dataclasses import dataclass
from functools import cached_property, lru_cache
from logging.handlers import BufferingHandler
from pathlib import Path
from typing import Any

from lxml import etree

from cardgen.files import cannot_read, stamp
from cardgen.layout.assets.folder import LayoutFolder
from cardgen.names import nearest, quoted
from cardgen.problems import Kind, ProblemError

PDF_LOCK = threading.RLock()
"""Neither ReportLab's fonts nor PDFium may be used by two threads at once."""
MOST_PIXELS = 120_000_000
_THUMBNAIL = 64
_OPAQUE = 215
_SVG = "{http://www.w3.org/2000/svg}"
_FADED_STOP = re.compile(r"stop-opacity\s*:\s*(0|\.|\d\d?%)")
_FADED_GROUP = re.compile(r"(?<![\w-])opacity\s*:\s*(0?\.\d|\d\d?%)")
_UNPRINTABLE = {
    "text": "text; convert it to outlines (Path > Object to Path in Inkscape)",
    "flowRoot": "text; convert it to outlines (Path > Object to Path in Inkscape)",
    "mask": "a mask",
    "filter": "a filter, such as a blur or a shadow",
    "marker": "arrowheads or other markers; convert the stroke to a path",
    "pattern": "a pattern fill",
    "foreignObject": "embedded HTML",
}


@dataclass(frozen=True, eq=False)
class Art:
    path: Path
    digest: str
    width: float
    height: float
    vector: Any = None
    """A ReportLab drawing, for SVG."""
    needs_page: bool = False
    """Transparency and gradients are lost unless they are drawn straight on the page."""
    pixels: Any = None
    """A small copy, for all but SVG."""

    @cached_property
    def _thumbnail(self) -> Any:
        return self.pixels or _rendered(self.vector)

    @property
    def is_one_color(self) -> bool:
        return self._thumbnail.getcolors(1) is not None

    def color_at(self, across: float, down: float) -> str | None:
        """At these shares of its width and height. None where it can be seen through."""
        place = (min(_THUMBNAIL - 1, int(share * _THUMBNAIL)) for share in (across, down))
        *color, alpha = self._thumbnail.getpixel(tuple(place))
        return f"#{bytes(color).hex()}" if alpha > _OPAQUE else None

    def __repr__(self) -> str:
        return self.digest


def load_art(folder: LayoutFolder, name: str) -> Art:
    path = folder.find_picture(name)
    if path is None:
        near = nearest(name, (picture.removeprefix("art/") for picture in folder.pictures), 0.8)
        raise ProblemError(
            f"there is no picture {quoted(name)}",
            hint=f'did you mean "{near}"?'
            if near
            else "put it, as PNG, JPEG or SVG, beside the workbook or in layouts/art/",
            kind=Kind.MISSING_PICTURE,
            value=name,
        )
    try:
        return _read(path, stamp(path))
    except OSError as error:
        raise cannot_read(path, error) from error


@lru_cache(maxsize=1024)
def _read(path: Path, _stamp: object) -> Art:
    data = path.read_bytes()
    digest = hashlib.sha256(data).hexdigest()[:24]
    if path.suffix.lower() == ".svg":
        drawing = _vector(path, data)
        blends = re.search(rb"opacity|Gradient|rgba|hsla|#[0-9a-fA-F]{8}\b|<image", data)
        return Art(path, digest, drawing.width, drawing.height, drawing, bool(blends))
    width, height, pixels = _pixels(path, data)
    return Art(path, digest, width, height, pixels=pixels)


def _pixels(path: Path, data: bytes) -> tuple[int, int, Any]:
    from PIL import ExifTags, Image, ImageOps

    too_large = ProblemError(
        f"{path.name} is larger than the limit of {MOST_PIXELS // 10**6} megapixels",
        hint="save a smaller copy; a card needs about 750 x 1050 pixels",
    )
    try:
        with warnings.catch_warnings(action="ignore"):
            image = Image.open(io.BytesIO(data), formats=("PNG", "JPEG"))
        width, height = image.size
        if width * height > MOST_PIXELS:
            raise too_large
        image.draft(None, (_THUMBNAIL, _THUMBNAIL))
        image.load()
    except Image.DecompressionBombError as error:
        raise too_large from error
    except (OSError, ValueError, SyntaxError) as error:
        raise ProblemError(
            f"{path.name} is damaged, or is not a PNG, JPEG or SVG picture", hint="save it again"
        ) from error
    is_sideways = image.getexif().get(ExifTags.Base.Orientation) in (5, 6, 7, 8)
    small = image.resize((_THUMBNAIL, _THUMBNAIL), Image.Resampling.NEAREST)
    small = ImageOps.exif_transpose(in_eight_bits(small)).convert("RGBA")
    return (height, width, small) if is_sideways else (width, height, small)


def in_eight_bits(image: Any) -> Any:
    """Converting 16-bit grey would clip it to white."""
    if image.mode.startswith("I"):
        return image.convert("I").point(lambda level: level / 256)
    return image


def _rendered(vector: Any) -> Any:
    import pypdfium2
    from reportlab.graphics import renderPDF

    with PDF_LOCK, pypdfium2.PdfDocument(renderPDF.drawToString(vector)) as pdf:
        scale = 2 * _THUMBNAIL / max(vector.width, vector.height)
        picture = pdf[0].render(scale, fill_color=(0, 0, 0, 0)).to_pil()
        return picture.convert("RGBA").resize((_THUMBNAIL, _THUMBNAIL))


def _vector(path: Path, data: bytes) -> Any:
    from svglib.svglib import svg2rlg

    def refusal(cause: str) -> ProblemError:
        message = f"{path.name} would print wrong: it has {cause}"
        return ProblemError(message, hint="mend that, or export the picture as a PNG")

    try:
        root = etree.fromstring(data, etree.XMLParser(resolve_entities=False))
    except etree.XMLSyntaxError as error:
        raise refusal(f"broken XML ({error.msg})") from error
    for element in root.iter(etree.Element):
        if cause := _UNPRINTABLE.get(element.tag.removeprefix(_SVG)):
            raise refusal(cause)
        style = f"{element.get('style')};" + ";".join(map(":".join, element.items()))
        if _FADED_STOP.search(style):
            raise refusal("a gradient that fades to transparent")
        if len(element) > 1 and _FADED_GROUP.search(style):
            raise refusal("a half-transparent group")
        for name, link in element.items():
            is_link = name.endswith("href") and element.tag != f"{_SVG}a"
            if is_link and not link.startswith(("#", "data:image/png", "data:image/jpeg")):
                raise refusal(f"a link to another file, {quoted(link)}")
    # svglib logs what it can't draw and carries on.
    complaints, log = BufferingHandler(10**6), logging.getLogger("svglib")
    complaints.setLevel(logging.WARNING)
    log.addHandler(complaints)
    try:
        drawing = svg2rlg(io.BytesIO(data))
    except Exception as error:
        raise refusal(f"a part that can't be drawn ({error})") from error
    finally:
        log.removeHandler(complaints)
    if complaints.buffer:
        raise refusal(f"a part that can't be drawn ({complaints.buffer[0].getMessage()})")
    if drawing is None or min(drawing.width, drawing.height) <= 0:
        raise refusal("no size")
    return drawing
