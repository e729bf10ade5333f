"""Faces as pictures, by way of the same PDF that would be printed."""

import hashlib
import io
from collections.abc import Callable, Iterator, Sequence

import pypdfium2
from PIL import Image, ImageDraw

from cardgen.layout.assets.art import PDF_LOCK
from cardgen.layout.assets.picture_cache import kept
from cardgen.layout.outline import Outline, outline_of
from cardgen.layout.shapes import MM_PER_POINT, Face, Paint, Polyline
from cardgen.press.pages import alone
from cardgen.press.pdf import pdf_bytes
from cardgen.press.quality import Quality

_AT_ONCE = 100
_SMOOTHED_UP_TO = 1500


class FacePictures:
    """Each face in the middle of a picture of exactly this size, drawn when it is asked for."""

    def __init__(
        self,
        faces: Sequence[Face],
        pixels: tuple[int, int],
        dots_per_mm: float,
        quality: Quality = Quality.PRINT,
    ) -> None:
        size = (pixels[0] / dots_per_mm, pixels[1] / dots_per_mm)
        self._pdf = pdf_bytes([alone(face, size) for face in faces], quality=quality)
        self._dots_per_mm = dots_per_mm
        self._is_empty = not faces

    def __iter__(self) -> Iterator[Image.Image]:
        if self._is_empty:  # PDFium can't open a PDF with no pages.
            return
        with PDF_LOCK, pypdfium2.PdfDocument(self._pdf) as pdf:
            for page in pdf:
                # PDFium rounds the size up, so aim a hair below it.
                bitmap = page.render(scale=self._dots_per_mm * MM_PER_POINT * (1 - 1e-5))
                picture = bitmap.to_pil().convert("RGB")
                bitmap.close()
                page.close()
                yield picture

    def kept(self, how: object, make: Callable[[], bytes]) -> bytes:
        """Returns the file that `make` makes of these, or once made. `how` says what it does."""
        pdf, pdfium = hashlib.sha256(self._pdf).hexdigest(), str(pypdfium2.PDFIUM_INFO)
        return kept((how, pdf, self._dots_per_mm, pdfium), make)


def pictures(
    faces: Sequence[Face],
    pixels: tuple[int, int],
    dots_per_mm: float,
    quality: Quality = Quality.PRINT,
) -> Iterator[Image.Image]:
    """Yields a picture of each face, however many there are."""
    for start in range(0, len(faces), _AT_ONCE):
        yield from FacePictures(faces[start : start + _AT_ONCE], pixels, dots_per_mm, quality)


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


def webp_bytes(picture: Image.Image) -> bytes:
    picture.save(data := io.BytesIO(), "WEBP", quality=80, method=1)
    return data.getvalue()
