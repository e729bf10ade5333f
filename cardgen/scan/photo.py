"""Opening a photo, upright and within the limits."""

import io
import re
import warnings
from pathlib import Path

from PIL import Image, ImageOps, UnidentifiedImageError

from cardgen.files import cannot_read, display_path
from cardgen.problems import NOWHERE, Place, ProblemError

MOST_BYTES = 30_000_000
MOST_PIXELS = 120_000_000
SUFFIXES = (".jpg", ".jpeg", ".png", ".heic", ".heif", ".webp")
_SMALLER = "send a smaller photo; 12 megapixels is plenty"
_HEIC = re.compile(rb".{4}ftyp(hei[cxms]|hev[cx]|m[is]f1)", re.S)


def too_many_bytes(place: Place = NOWHERE) -> ProblemError:
    return ProblemError(
        f"this photo is larger than the limit of {MOST_BYTES // 10**6} MB", place, _SMALLER
    )


def load_photo(path: Path) -> Image.Image:
    place = Place(display_path(path))
    try:
        if path.stat().st_size > MOST_BYTES:
            raise too_many_bytes(place)
        return open_photo(path.read_bytes(), place)
    except OSError as error:
        raise cannot_read(path, error) from error


def _is_heic(data: bytes, place: Place) -> bool:
    """If it is, Pillow is taught to read it."""
    if not _HEIC.match(data):
        return False
    try:
        import pi_heif
    except ImportError:
        raise ProblemError(
            "this photo is HEIC, and no decoder for that is made for this computer's Python",
            place,
            "send it as JPEG; on an iPhone, set Camera, Formats to Most Compatible",
        ) from None
    pi_heif.register_heif_opener()
    return True


def open_photo(data: bytes, place: Place = NOWHERE) -> Image.Image:
    too_many_pixels = ProblemError(
        f"this photo is larger than the limit of {MOST_PIXELS // 10**6} megapixels", place, _SMALLER
    )
    formats = ("HEIF",) if _is_heic(data, place) else ("JPEG", "PNG", "WEBP")
    try:
        # Pillow's own warning starts below our limit.
        with warnings.catch_warnings(action="ignore"):
            photo = Image.open(io.BytesIO(data), formats=formats)
            if photo.width * photo.height > MOST_PIXELS:
                raise too_many_pixels
            ImageOps.exif_transpose(photo, in_place=True)
    except Image.DecompressionBombError as error:
        raise too_many_pixels from error
    except UnidentifiedImageError as error:
        raise ProblemError(
            "this file is not a photo", place, "use a JPEG, PNG or HEIC picture"
        ) from error
    except (OSError, ValueError, SyntaxError, EOFError, RuntimeError) as error:
        raise ProblemError(
            "this photo is damaged or cut short", place, "take or send it again"
        ) from error
    if photo.mode.startswith("I"):  # converting 16-bit grey would clip it to white
        return photo.convert("I").point(lambda level: level / 256).convert("L")
    if photo.has_transparency_data:
        return Image.alpha_composite(Image.new("RGBA", photo.size, "white"), photo.convert("RGBA"))
    return photo
