"""Faces as pictures, by way of the same PDF that would be printed."""

import io
from collections.abc import Iterator, Sequence

import pypdfium2
from PIL import Image, ImageDraw

from cardgen.layout.assets.art import PDF_LOCK
from cardgen.layout.outline import Outline, outline_of
from cardgen.layout.shapes import MM_PER_POINT, Face, Paint, Polyline
from cardgen.press.pages import alone
from cardgen.press.pdf import pdf_bytes
from cardgen.press.quality import Quality

_AT_ONCE = 100
_SMOOTHED_UP_TO = 1500


def pictures(
    faces: Sequence[Face],
    pixels: tuple[int, int],
    dots_per_mm: float,
    quality: Quality = Quality.PRINT,
) -> Iterator[Image.Image]:
    """Each face in the middle of a picture of exactly this size."""
    size = (pixels[0] / dots_per_mm, pixels[1] / dots_per_mm)
    for start in range(0, len(faces), _AT_ONCE):
        pages = [alone(face, size) for face in faces[start : start + _AT_ONCE]]
        data = pdf_bytes(pages, quality=quality)
        with PDF_LOCK, pypdfium2.PdfDocument(data) as pdf:
            for page in pdf:
                # PDFium rounds the size up, so aim a hair below it.
                bitmap = page.render(scale=dots_per_mm * MM_PER_POINT * (1 - 1e-5))
                picture = bitmap.to_pil().convert("RGB")
                bitmap.close()
                page.close()
                yield picture


def picture_of(
    face: Face, dots_per_mm: float, bleed: float = 0, quality: Quality = Quality.PRINT
) -> Image.Image:
    *_, width, height = outline_of(face).grown(bleed)
    size = max(1, round(width * dots_per_mm)), max(1, round(height * dots_per_mm))
    [picture] = pictures([face], size, dots_per_mm, quality)
    return picture


def with_clear_corners(picture: Image.Image, outline: Outline) -> Image.Image:
    """A round or hexagonal piece, whose picture this fills."""
    if not outline.is_shaped:
        return picture
    finer = 4 if max(picture.size) <= _SMOOTHED_UP_TO else 1
    mask = Image.new("L", (picture.width * finer, picture.height * finer))
    edge = Outline(*mask.size, outline.cut).edge(0, Paint())
    if isinstance(edge, Polyline):
        ImageDraw.Draw(mask).polygon(edge.points, 255)
    else:
        ImageDraw.Draw(mask).ellipse((0, 0, mask.width - 1, mask.height - 1), 255)
    picture.putalpha(mask.reduce(finer))
    return picture


def png_bytes(picture: Image.Image, effort: int = 3) -> bytes:
    data = io.BytesIO()
    picture.save(data, "PNG", dpi=(300, 300), compress_level=effort)
    return data.getvalue()
