"""What a column holds, whatever its heading says."""

import re
from collections.abc import Callable, Sequence

from cardgen.sheets.cells import Cell

_PICTURE = "png|jpe?g|svg|gif|webp|bmp|tiff?|psd|xcf|ai|eps|heic|avif"
_PICTURE_FILE = re.compile(rf".+\.({_PICTURE})", re.I)
_FILE = re.compile(
    rf".*\S\.({_PICTURE}|pdf|[ot]tf|xml|html?|css|json|ya?ml|txt|tex|md|mp[34]|wav|ogg|tres|tscn)"
    r"|([a-z]:[\\/]|\.{1,2}[\\/]|\\\\|~/|/?(art|assets|img|images?|icons?|pics|gfx)[\\/]).+",
    re.I,
)
_LINK = re.compile(r"([a-z][a-z0-9+]{1,9}://|www\.|data:image/|mailto:)\S+( \S+){0,3}", re.I)
_COLOR = re.compile(
    r"(#|0x)([0-9a-f]{6}|[0-9a-f]{8})|#(?![1-9][0-9]{2}|0[0-9][1-9]|0[1-9]0)[0-9a-f]{3}"
    r"|(rgba?|hsla?|cmyk) ?\([^)]*\)",
    re.I,
)
_COPIES = re.compile(r"[x×] ?([0-9]{1,6})|([0-9]{1,6}) ?[x×枚张張장]", re.I)
_LONGEST_PATH = 300


def is_picture_file(cell: Cell) -> bool:
    return is_file(cell) and _PICTURE_FILE.fullmatch(cell.text) is not None


def is_file(cell: Cell) -> bool:
    return len(cell.text) < _LONGEST_PATH and bool(_FILE.fullmatch(cell.text)) and not is_link(cell)


def is_link(cell: Cell) -> bool:
    return _LINK.fullmatch(cell.text) is not None


def is_color(cell: Cell) -> bool:
    return _COLOR.fullmatch(cell.text) is not None


def is_words(cell: Cell) -> bool:
    return isinstance(cell.value, str) and not (is_file(cell) or is_link(cell) or is_color(cell))


def is_number(cell: Cell) -> bool:
    return cell.number is not None


def is_sentence(cell: Cell) -> bool:
    text = cell.text
    return len(text) > 40 or (text.count(" ") > 1 and text[-1] in ".!?") or text[-1:] in "。？"


def times(cell: Cell) -> int | None:
    """A number of copies, typed as 3, 3x or x3."""
    if typed := _COPIES.fullmatch(cell.text):
        return int(typed[1] or typed[2])
    return cell.number if isinstance(cell.number, int) and cell.number >= 0 else None


def share(cells: Sequence[Cell], test: Callable[[Cell], object]) -> float:
    return sum(map(bool, map(test, cells))) / len(cells) if cells else 0.0


def is_numbering(cells: Sequence[Cell]) -> bool:
    """Whether these count the rows off, as 1, 2, 3 does."""
    numbers = [cell.value for cell in cells if type(cell.value) is int]
    if len(numbers) < len(cells) or len(set(numbers)) < max(2, len(numbers)):
        return False
    is_close = max(numbers) - min(numbers) < 1.2 * len(numbers)
    if len(numbers) < 6:
        is_each_once = max(numbers) == len(numbers) > 2  # in whatever order the rows were sorted
        return (
            is_close and (is_each_once or numbers == sorted(numbers)) and not 1 < min(numbers) < 100
        )
    return is_close or numbers == sorted(numbers)
