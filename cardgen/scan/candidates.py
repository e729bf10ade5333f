"""Finding what looks like a code, so that it can be read closely or pointed out."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageFilter

from cardgen.play.detected_code import Point

_SIDE = 36
"""Pixels across a code at the scale of the search."""
_BLOCK = 4
_MOST_SPOTS = 200


class Candidate(NamedTuple):
    centre: Point
    likeness: float


def _blocks(levels: NDArray[np.float32]) -> NDArray[np.float32]:
    return np.asarray(Image.fromarray(levels).reduce(_BLOCK))


def _around(levels: NDArray[np.float32], reach: int) -> list[NDArray[np.float32]]:
    """The map shifted to each of the eight sides, and unshifted."""
    padded, (height, width) = np.pad(levels, reach, mode="edge"), levels.shape
    steps = (0, reach, 2 * reach)
    return [padded[y : y + height, x : x + width] for y in steps for x in steps]


def spots(grey: Image.Image, side: float) -> list[Candidate]:
    """Patches of this size that are half dark, with sharp edges all over. Best first.

    Lettering is as busy but paler, and has gaps between its lines; art is as dark but calmer.
    """
    scale = _SIDE / side
    size = (max(_SIDE, round(grey.width * scale)), max(_SIDE, round(grey.height * scale)))
    small = grey.resize(size, Image.Resampling.BILINEAR, reducing_gap=2)
    levels = np.asarray(small, np.float32)
    edges = np.zeros_like(levels)
    edges[:, 1:] = np.abs(np.diff(levels, axis=1))
    edges[1:] += np.abs(np.diff(levels, axis=0))
    coarse = small.reduce(_BLOCK)
    paper = np.asarray(coarse.filter(ImageFilter.MaxFilter(3)), np.float32)
    for reach in (3, 2):
        paper = np.max(_around(paper, reach), axis=0)
    paper += 8
    busy = np.mean(_around(_blocks(edges), 1), axis=0) / paper
    dark = 1 - np.mean(_around(np.asarray(coarse, np.float32), 1), axis=0) / paper
    likeness = np.min(_around(busy, 2), axis=0) * np.min(_around(np.minimum(dark, 0.45), 2), axis=0)
    peak = likeness
    for reach in (1, 3):
        peak = np.max(_around(peak, reach), axis=0)
    rows, columns = np.nonzero((likeness == peak) & (likeness > 0.012))
    found = [
        Candidate(
            ((x + 0.5) * _BLOCK * grey.width / size[0], (y + 0.5) * _BLOCK * grey.height / size[1]),
            float(likeness[y, x]),
        )
        for y, x in zip(rows.tolist(), columns.tolist(), strict=True)
    ]
    return sorted(found, key=lambda spot: -spot.likeness)[:_MOST_SPOTS]
