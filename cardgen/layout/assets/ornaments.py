"""The shapes that a box can take: banners, frames, ornaments and textures.

Each is a <symbol> in an SVG file in layouts/shapes/, and says how it fits a box of any size.
"""

from bisect import bisect_left
from enum import Enum, auto
from functools import lru_cache
from pathlib import Path
from typing import Any, NamedTuple

from lxml import etree

from cardgen.files import cannot_read, display_path, fingerprint, stamp
from cardgen.layout.assets.contours import Contours, Point, contours_of
from cardgen.layout.assets.folder import SHAPES_FOLDER, LayoutFolder
from cardgen.names import quoted, suggestion
from cardgen.problems import Place, ProblemError

_MOST_BYTES = 2_000_000
_ALIGNMENTS = {"Min": 0.0, "Mid": 0.5, "Max": 1.0}
_UNDRAWN = ("title", "desc", "metadata")


class Fit(Enum):
    CONTAIN = auto()
    COVER = auto()
    STRETCH = auto()
    TILE = auto()


class Ornament(NamedTuple):
    contours: Contours
    fit: Fit
    alignment: Point
    """Which share of the spare room lies to its left, and above it."""
    seams: tuple[tuple[float, ...], tuple[float, ...]]
    """Where it is drawn out to fill its box, across and down. The rest keeps its shape."""

    @property
    def digest(self) -> str:
        return fingerprint(repr(tuple(self)).encode())


class Ornaments:
    def __init__(self, folder: LayoutFolder) -> None:
        self._folder = folder
        self._found: dict[str, Ornament] = {}

    def find(self, name: str) -> Ornament:
        """`name` is a file's and a symbol's, as in fantasy/banner."""
        if name not in self._found:
            file = name.strip().lower().partition("/")[0]
            versions = self._folder.versions(f"{SHAPES_FOLDER}/{file}.svg") if file else []
            known = {n: each for path in reversed(versions) for n, each in _in(path).items()}
            if name.strip().lower() not in known:
                hint = suggestion(name, known or self.names())
                raise ProblemError(f"there is no shape {quoted(name)}", hint=hint, value=name)
            self._found[name] = known[name.strip().lower()]
        return self._found[name]

    def names(self) -> list[str]:
        files = self._folder.names(f"{SHAPES_FOLDER}/*.svg")
        paths = (path for file in files for path in self._folder.versions(file))
        return list(dict.fromkeys(name for path in paths for name in _in(path)))


def _in(path: Path) -> dict[str, Ornament]:
    try:
        return _read(path, stamp(path))
    except OSError as error:
        raise cannot_read(path, error) from error


@lru_cache(maxsize=64)
def _read(path: Path, _stamp: object) -> dict[str, Ornament]:
    try:
        if path.stat().st_size > _MOST_BYTES:
            raise ValueError(f"it is larger than the limit of {_MOST_BYTES // 10**6} MB")
        parser = etree.XMLParser(resolve_entities=False, remove_comments=True, remove_pis=True)
        symbols = etree.fromstring(path.read_bytes(), parser).iter("{*}symbol")
        return {f"{path.stem}/{each.get('id')}".lower(): _ornament(each) for each in symbols}
    except (ValueError, KeyError, etree.XMLSyntaxError) as error:
        hint = 'each shape is a <symbol id="..." viewBox="0 0 W H"> that holds only <path d="..."/>'
        message = f"the shapes in {path.name} can't be read: {error}"
        raise ProblemError(message, Place(display_path(path)), hint) from error


def _ornament(symbol: Any) -> Ornament:
    left, top, width, height = map(float, symbol.get("viewBox", "").replace(",", " ").split())
    parts = [each for each in symbol if etree.QName(each).localname not in _UNDRAWN]
    is_plain = all(each.get("d") and not each.get("transform") for each in parts)
    if left or top or not (0 < width < 1e6 and 0 < height < 1e6 and is_plain):
        raise ValueError(f"{symbol.get('id')} has another viewBox, or more than plain paths")
    contours = contours_of(" M0 0".join(each.get("d") for each in parts), width, height)
    align, _, mode = symbol.get("preserveAspectRatio", "xMidYMid").partition(" ")
    across, down = (
        tuple(sorted(map(float, symbol.get(f"data-stretch-{axis}", "").split()))) for axis in "xy"
    )
    if align == "none":
        return Ornament(contours, Fit.STRETCH, (0, 0), (across, down))
    fit = Fit.TILE if symbol.get("data-tile") else Fit.COVER if mode == "slice" else Fit.CONTAIN
    alignment = _ALIGNMENTS[align[1:4]], _ALIGNMENTS[align[5:8]]
    return Ornament(contours, fit, alignment, (across, down))


@lru_cache(maxsize=1024)
def fitted_to(ornament: Ornament, width: float, height: float, flip: str, usual: float) -> Contours:
    """Returns its contours in a box of this size. `usual` is the scale of its layout."""
    own = ornament.contours
    scales = width / own.width, height / own.height
    if ornament.fit is not Fit.STRETCH:
        scale = max(scales) if ornament.fit is Fit.COVER else min(scales)
        # One that stretches both ways is a frame, whose corners must not grow with the box.
        scale = min(scale, usual) if all(ornament.seams) else scale
        scales = scale, scale
    spare = width - own.width * scales[0], height - own.height * scales[1]

    def along(axis: int, at: float) -> float:
        seams = ornament.seams[axis]
        share = bisect_left(seams, at) / len(seams) if seams else ornament.alignment[axis]
        return at * scales[axis] + share * spare[axis]

    def move(point: Point) -> Point:
        x, y = along(0, point[0]), along(1, point[1])
        x = width - x if flip in ("across", "both") else x
        y = height - y if flip in ("down", "both") else y
        return round(x, 3), round(y, 3)

    return own.mapped(width, height, move)
