"""Reading every code in a photo: one pass over all of it, then a close look at what is left."""

import math
import statistics
from collections.abc import Iterable, Iterator

import numpy as np
import zxingcpp
from PIL import Image, ImageFilter

from cardgen.codes import is_cardgen_code
from cardgen.play.detected_code import DetectedCode, Point, Scan
from cardgen.scan.candidates import spots
from cardgen.scan.corner_marks import corner_marks

_CLOSE_SIDE = 126
"""Pixels across a code in a close look: six to a module."""
_WORTH_A_LOOK, _SURELY_A_CODE = 0.3, 0.75
"""How like a code a spot is, against the codes that were read."""
_MOST_FAILURES = 14
_LARGEST, _SMALL_PHOTO, _SMALLEST_SIDE = 5000, 2200, 24
"""In pixels."""
_CODES_ACROSS = (55, 24, 10)
"""How many codes would span the photo, for the sizes to try when none has been read."""


def scan(photo: Image.Image) -> Scan:
    shrink = math.ceil(max(photo.size) / _LARGEST)
    grey = photo.convert("L").reduce(shrink)
    seen = _decode(grey, downscale=True)
    if max(grey.size) < _SMALL_PHOTO:
        seen += _decode(_sharpened(_scaled(grey, 2), 3, 120), scale=2)
    read: list[DetectedCode] = []
    for code in seen:
        if code.text and not _is_taken(code.centre, read):
            read.append(code)
    unread = _search(grey, read, broken=[code for code in seen if not code.text])
    return Scan(
        [_enlarged(code, shrink) for code in read if is_cardgen_code(code.text)],
        [_enlarged(code, shrink) for code in unread],
        photo.size,
    )


def _search(
    grey: Image.Image, read: list[DetectedCode], broken: list[DetectedCode]
) -> list[DetectedCode]:
    """Adds to `read` what the first pass missed, and returns the codes that stay unread."""
    our_sides = [code.side for code in read if is_cardgen_code(code.text)]
    guesses = [max(grey.size) / count for count in _CODES_ACROSS]
    sides = [statistics.median(our_sides)] if our_sides else guesses
    unread: list[DetectedCode] = []
    for side in sides:
        unread += _look_closely(grey, max(side, _SMALLEST_SIDE), read, broken)
    if our_sides:
        for mark in corner_marks(grey, max(sides[0], _SMALLEST_SIDE)):
            if not _is_taken(mark, (*read, *unread)):
                unread.append(_unread_at(mark, sides[0]))
    return [
        code
        for index, code in enumerate(unread)
        if not _is_taken(code.centre, (*read, *unread[:index]))
    ]


def _is_taken(point: Point, codes: Iterable[DetectedCode]) -> bool:
    return any(code.is_near(point) for code in codes)


def _enlarged(code: DetectedCode, scale: int) -> DetectedCode:
    return code._replace(corners=tuple((x * scale, y * scale) for x, y in code.corners))


def _look_closely(
    grey: Image.Image, side: float, read: list[DetectedCode], broken: list[DetectedCode]
) -> list[DetectedCode]:
    """Adds to `read` what a close look finds, and returns the codes that it could not read."""
    found = spots(grey, side)
    known = [spot.likeness for spot in found if _is_taken(spot.centre, read)]
    usual = statistics.median(known) if known else 0.08
    unread, failures = [], 0
    for centre, likeness in found:
        if likeness < _WORTH_A_LOOK * usual or failures == _MOST_FAILURES:
            break
        if _is_taken(centre, read):
            continue
        results = []
        for look in _looks(grey, centre, side):
            results += [s for s in look if s.is_near(centre) and 0.6 < s.side / side < 1.7]
            if results and results[-1].text:
                read.append(results[-1])
                break
        else:
            failures += 1
            has_corners = results or any(s.is_near(centre) and s.side < 1.7 * side for s in broken)
            if has_corners or (known and likeness > _SURELY_A_CODE * usual):
                unread.append(_unread_at(centre, side))
    return unread


def _unread_at(centre: Point, side: float) -> DetectedCode:
    (x, y), half = centre, side / 2
    corners = (
        (x - half, y - half),
        (x + half, y - half),
        (x + half, y + half),
        (x - half, y + half),
    )
    return DetectedCode("", corners)


def _looks(grey: Image.Image, centre: Point, side: float) -> Iterator[list[DetectedCode]]:
    """One patch, enlarged and evenly lit, read in one way after another."""
    reach, scale = 1.25 * side, _CLOSE_SIDE / side
    left, top = round(centre[0] - reach), round(centre[1] - reach)
    patch = _scaled(grey.crop((left, top, left + round(2 * reach), top + round(2 * reach))), scale)
    for radius, percent, blur in ((5, 150, 0), (4, 350, 0), (9, 100, 1.5), (6, 600, 2)):
        sharp = _sharpened(patch.filter(ImageFilter.GaussianBlur(blur)), radius, percent)
        levels = np.asarray(sharp, np.float32)
        mean = np.asarray(patch.filter(ImageFilter.BoxBlur(16)), np.float32)
        yield _decode(sharp, scale, (left, top))
        # Ink that has spread needs a darker threshold, and glare a lighter one.
        for threshold in (0.9, 0.75, 1.0):
            yield _decode(
                Image.fromarray((levels > mean * threshold).astype(np.uint8) * 255),
                scale,
                (left, top),
            )


def _scaled(grey: Image.Image, scale: float) -> Image.Image:
    return grey.resize(
        (round(grey.width * scale), round(grey.height * scale)), Image.Resampling.BICUBIC
    )


def _sharpened(grey: Image.Image, radius: float, percent: int) -> Image.Image:
    return grey.filter(ImageFilter.UnsharpMask(radius, percent, 0))


def _decode(
    grey: Image.Image, scale: float = 1, origin: Point = (0, 0), downscale: bool = False
) -> list[DetectedCode]:
    """What was read comes last."""
    results = zxingcpp.read_barcodes(
        grey,
        formats=zxingcpp.BarcodeFormats(zxingcpp.BarcodeFormat.QRCodeModel2),
        try_downscale=downscale,
        try_invert=False,
        return_errors=True,
    )
    sightings = []
    for result in sorted(results, key=lambda result: result.valid):
        at = result.position
        corners = (at.top_left, at.top_right, at.bottom_right, at.bottom_left)
        points = tuple((origin[0] + p.x / scale, origin[1] + p.y / scale) for p in corners)
        sightings.append(DetectedCode(result.text if result.valid else "", points))
    return sightings
