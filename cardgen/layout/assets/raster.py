"""Pictures made of pixels: upright, in sRGB, and read again each time so that none is held."""

import hashlib
import io
import warnings
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress

from PIL import ExifTags, Image, ImageCms, ImageOps

from cardgen.layout.assets.art import Art, Pixels
from cardgen.problems import ProblemError

MOST_PIXELS = 120_000_000
_FORMATS = ("PNG", "JPEG", "WEBP", "GIF", "TIFF", "BMP", "AVIF")
_SIDEWAYS = (5, 6, 7, 8)


def raster_art(name: str, read: Callable[[], bytes]) -> Art:
    data = read()
    digest = hashlib.sha256(data).hexdigest()[:24]
    with _opened(name, data) as image:
        width, height = image.size
        # Pillow turns a TIFF by itself.
        orientation = image.format != "TIFF" and image.getexif().get(ExifTags.Base.Orientation)
    if orientation in _SIDEWAYS:
        width, height = height, width

    def render(across: int, down: int) -> Pixels:
        # What is kept under its digest must come from those very bytes.
        if hashlib.sha256(again := read()).hexdigest()[:24] != digest:
            raise ProblemError(f"{name} changed while it was being read", hint="build again")
        with _opened(name, again) as image:
            image.draft(None, (down, across) if orientation in _SIDEWAYS else (across, down))
            upright = _in_eight_bits(ImageOps.exif_transpose(image))
            profile = image.info.get("icc_profile")
            if upright.mode != "CMYK":
                upright = upright.convert(_plain_mode(upright))
            small = upright.resize((across, down), Image.Resampling.LANCZOS, reducing_gap=3)
            pixels = _in_srgb(small, profile)
            # Pillow would save the file's comment with whatever is made of these pixels.
            pixels.info = {}
            return pixels

    return Art(name, digest, width, height, render, is_from_file=True)


@contextmanager
def _opened(name: str, data: bytes) -> Iterator[Image.Image]:
    too_large = ProblemError(
        f"{name} is larger than the limit of {MOST_PIXELS // 10**6} megapixels",
        hint="save a smaller copy; a card needs about 750 x 1050 pixels",
    )
    try:
        with warnings.catch_warnings(action="ignore"):
            image = Image.open(io.BytesIO(data), formats=_FORMATS)
            if image.width * image.height > MOST_PIXELS:
                raise too_large
            yield image
    except Image.DecompressionBombError as error:
        raise too_large from error
    except (OSError, ValueError, SyntaxError, EOFError) as error:
        raise ProblemError(
            f"{name} is damaged, or is not a kind of picture that cardgen reads",
            hint="save it again, as PNG, JPEG, WebP, GIF, TIFF or SVG",
        ) from error


def _in_eight_bits(image: Image.Image) -> Image.Image:
    """Converting 16-bit grey would clip it to white."""
    if image.mode.startswith("I"):
        return image.convert("I").point(lambda level: level / 256).convert("L")
    return image.point(lambda level: level * 255) if image.mode == "F" else image


def _plain_mode(image: Image.Image) -> str:
    colors = "L" if image.mode in ("1", "L", "LA", "F") else "RGB"
    return colors + "A" * image.has_transparency_data


def _in_srgb(image: Image.Image, profile: bytes | None) -> Image.Image:
    converted = None
    if profile:
        # As in a browser, a profile that is damaged, or is for other channels, is passed over.
        with suppress(ImageCms.PyCMSError):
            colors, srgb = image.convert(image.mode.rstrip("A")), ImageCms.createProfile("sRGB")
            converted = ImageCms.profileToProfile(
                colors, io.BytesIO(profile), srgb, outputMode="RGB"
            )
    if converted and image.mode.endswith("A"):
        converted.putalpha(image.getchannel("A"))
    return (converted or image).convert("RGBA")
