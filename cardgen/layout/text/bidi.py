"""Text that mixes directions, by Unicode's bidirectional algorithm."""

import re
import unicodedata
from collections.abc import Sequence
from itertools import accumulate, groupby
from operator import itemgetter
from typing import TypeVar

Item = TypeVar("Item")
_MAY_BE_RTL = re.compile("[\u0590-\u08ff\u200f\u202b\u202e\u2067\ufb1d-\ufdff\ufe70-\ufefc]")


def levels_of(text: str) -> tuple[bool, list[int] | None]:
    """Whether it reads from the right, and each character's level, which is odd where it does."""
    if text.isascii() or not _MAY_BE_RTL.search(text):
        return False, None
    from bidi import get_display

    kinds = (unicodedata.bidirectional(character) for character in text)
    strong = [kind != "L" for kind in kinds if kind in ("L", "R", "AL")]
    # By its first letter, unless that is a label such as "Effect" before mostly Arabic.
    is_rtl = bool(strong) and (strong[0] or 2 * sum(strong) > len(strong))
    # The library gives levels only in this report, one for each byte.
    report = str(get_display(text, base_dir="R" if is_rtl else "L", debug=True))
    listed = report.rpartition("levels: [")[2].partition("]")[0]
    by_byte = [int(level) for level in re.findall("[0-9]+", listed)]
    starts = accumulate((len(character.encode()) for character in text[:-1]), initial=0)
    return is_rtl, [by_byte[start] for start in starts]


def left_to_right(items: Sequence[Item], levels: Sequence[int]) -> list[Item]:
    """One line's items in the order in which they are drawn."""
    order = list(zip(levels, items, strict=True))
    for level in range(max(levels, default=0), 0, -1):
        groups = groupby(((each[0] >= level, each) for each in order), itemgetter(0))
        order = [each for turns, run in groups for _, each in list(run)[:: -1 if turns else 1]]
    return [item for _, item in order]
