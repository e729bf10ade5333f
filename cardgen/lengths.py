"""Sizes as people type them: 63 x 88, 6,3 x 8,8 cm, 2.5 x 3.5 in or 2½" by 3 1/2"."""

import re
import unicodedata

MM_PER_INCH = 25.4
_TIMES = re.compile(r"\s*(?:x|×|\*|by)\s*")
_LENGTH = re.compile(
    r"(?P<whole>[0-9]{1,6}(?:[.,][0-9]+)?(?![0-9]*/)|[.,][0-9]+)?[\s-]*"
    r"(?:(?P<above>[0-9]{1,2})/(?P<below>[1-9][0-9]?))?\s*"
    r"(?P<unit>mm|cm|in\.?|inch(?:es)?|[\"”“]|''|′′)?"
)
_METRIC = {"mm": 1.0, "cm": 10.0}


def millimetres_in(text: str) -> list[float]:
    """Each length. One without a unit has the last one's. Empty if it can't be understood."""
    spaced = re.sub("(?=[¼-¾⅐-⅞])", " ", text.lower())
    plain = unicodedata.normalize("NFKC", spaced).replace("\u2044", "/").strip()
    found = [_LENGTH.fullmatch(part) for part in _TIMES.split(plain)]
    lengths = [each for each in found if each and (each["whole"] or each["above"])]
    if len(lengths) < len(found):
        return []
    usual = next((each["unit"] for each in reversed(lengths) if each["unit"]), "mm")
    return [
        round(_number(each) * _METRIC.get(each["unit"] or usual, MM_PER_INCH), 3)
        for each in lengths
    ]


def _number(length: re.Match[str]) -> float:
    whole = float((length["whole"] or "0").replace(",", "."))
    return whole + int(length["above"] or 0) / int(length["below"] or 1)
