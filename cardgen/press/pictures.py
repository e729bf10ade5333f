"""Preparing a picture for a PDF: upright, and no finer than print can show."""

import io
import math
import warnings

from PIL import Image, ImageOps
from reportlab.lib.utils import ImageReader

from cardgen.layout.assets.art import Art, in_eight_bits
from cardgen.press.presets import DOTS_PER_MM


def reduced(art: Art, width_mm: float) -> ImageReader:
    with warnings.catch_warnings(action="ignore"), Image.open(art.path) as opened:
        scale = min(1.0, width_mm * DOTS_PER_MM / art.width)
        is_photo = opened.format != "PNG"
        opened.draft(None, (math.ceil(opened.width * scale), math.ceil(opened.height * scale)))
        image = ImageOps.exif_transpose(opened)
    image = in_eight_bits(image)
    image = image.convert("RGBA" if image.has_transparency_data else "RGB")
    size = (math.ceil(art.width * scale), math.ceil(art.height * scale))
    image = image.resize(size, Image.Resampling.LANCZOS)
    if not is_photo:
        return ImageReader(image)
    data = io.BytesIO()
    image.save(data, "JPEG", quality=92, subsampling=0)
    return ImageReader(io.BytesIO(data.getvalue()))
