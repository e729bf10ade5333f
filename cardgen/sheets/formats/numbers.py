"""Digits, fractions and exponents."""

import re
from collections.abc import Sequence
from decimal import ROUND_HALF_UP, Context, Decimal
from fractions import Fraction

from cardgen.sheets.formats.codes import FormatError, FormatSection, Token

_PADDING = {"0": "0", "?": " ", "#": ""}
_ROUNDING = Context(prec=999, rounding=ROUND_HALF_UP)
_FRACTION = re.compile(r"(?:(9[9,]*)([^9/]+))?(9+)/(9+|1[19]*)")


def general(value: float) -> str:
    if isinstance(value, int):
        return str(value)
    rounded = f"{value:.10g}" if abs(value) < 1e10 else f"{value:.15g}"
    return f"{Decimal(rounded):f}" if 1e-9 <= abs(value) < 1e15 else rounded.upper()


def number_text(value: float, section: FormatSection, is_negative: bool) -> str:
    tokens = section.tokens
    size = _ROUNDING.multiply(Decimal(f"{abs(value):.15g}"), 100 if section.has("%") else 1)
    exponent = next((n for n, token in enumerate(tokens) if token.code in ("e+", "e-")), None)
    if section.has("general"):
        text = "".join(general(abs(value)) if t.code == "general" else t.text for t in tokens)
    elif not _places(tokens):
        return "".join(token.text for token in tokens)
    elif exponent is not None:
        text = _scientific(size, tokens[:exponent], tokens[exponent], tokens[exponent + 1 :])
    elif fraction := _FRACTION.search("".join(map(_kind, tokens))):
        text, size = _fraction(size, tokens, fraction)
    else:
        text, size = _decimal(size, tokens)
    return "-" * (is_negative and size != 0) + text


def _kind(token: Token) -> str:
    """9 for a digit's place, and 1 for a digit that is typed in the format."""
    if token.code in _PADDING:
        return "9"
    return token.code if token.code in ("/", ",") else "1" if token.text.isdecimal() else " "


def _places(tokens: Sequence[Token]) -> list[int]:
    return [index for index, token in enumerate(tokens) if token.code in _PADDING]


def _rounded(size: Decimal, decimals: int) -> Decimal:
    return _ROUNDING.quantize(size, Decimal(10) ** -decimals)


def _split(tokens: Sequence[Token]) -> tuple[Sequence[Token], Sequence[Token]]:
    point = next((n for n, token in enumerate(tokens) if token.code == "."), len(tokens))
    return tokens[:point], tokens[point + 1 :]


def _decimal(size: Decimal, tokens: Sequence[Token]) -> tuple[str, Decimal]:
    """The text, and the rounded number that it shows."""
    kept: list[Token] = []
    is_grouped = False
    for index, token in enumerate(tokens):
        if token.code != "," or not kept or kept[-1].code not in _PADDING:
            kept.append(token)
        elif _places(tokens[index + 1 : index + 2]):
            is_grouped = True
        else:
            size = _ROUNDING.divide(size, 1000)
    before, after = _split(kept)
    size = _rounded(size, len(_places(after)))
    whole, _, decimals = f"{size:f}".partition(".")
    digits = iter(decimals.rstrip("0"))
    rest = "".join(next(digits, _PADDING[t.code]) if t.code in _PADDING else t.text for t in after)
    has_point = decimals.strip("0") or any(token.code in ("0", "?") for token in after)
    return _whole(whole.lstrip("0"), before, is_grouped) + "." * bool(has_point) + rest, size


def _whole(digits: str, tokens: Sequence[Token], is_grouped: bool = False) -> str:
    """Digits fill their places from the right, and the first place takes any that are left."""
    places = _places(tokens)
    texts = [token.text for token in tokens] + [""]
    places = places or [len(tokens)] * bool(digits)
    for index in places:
        texts[index] = ""
    for power in range(max(len(digits), len(places))):
        index = places[max(0, len(places) - 1 - power)]
        digit = digits[-1 - power] if power < len(digits) else _PADDING[tokens[index].code]
        comma = is_grouped and power and power % 3 == 0 and digit.strip()
        texts[index] = digit + "," * bool(comma) + texts[index]
    return "".join(texts)


def _scientific(
    size: Decimal, mantissa: Sequence[Token], letter: Token, exponent: Sequence[Token]
) -> str:
    before, after = _split(mantissa)
    step = len(_places(before)) or 1
    power = size.adjusted() // step * step if size else 0
    if _rounded(size.scaleb(-power), len(_places(after))) >= 10**step:
        power += step
    sign = "-" if power < 0 else letter.text[1].strip("-")
    digits = _decimal(size.scaleb(-power), mantissa)[0]
    return f"{digits}{letter.text[0]}{sign}{_whole(str(abs(power)), exponent)}"


def _fraction(size: Decimal, tokens: Sequence[Token], parts: re.Match[str]) -> tuple[str, Decimal]:
    def text(start: int, end: int | None) -> str:
        return "".join(token.text for token in tokens[start:end])

    whole, below = int(size) if parts[1] else 0, text(*parts.span(4))
    if parts[4][0] == "1":
        if not below.isdecimal() or not (bottom := int(below)):
            raise FormatError
        top = int(_rounded((size - whole) * bottom, 0))
    else:
        near = Fraction(size - whole).limit_denominator(10 ** len(below) - 1)
        top, bottom = near.as_integer_ratio()
    if parts[1] and top == bottom:
        whole, top = whole + 1, 0
    shown = f"{_whole(str(top), tokens[slice(*parts.span(3))])}/{bottom}"
    if parts[1] and (whole or not top):
        units = _decimal(Decimal(whole), tokens[slice(*parts.span(1))])[0].strip() or "0"
        shown = units + (text(*parts.span(2)) + shown) * bool(top)
    return text(0, parts.start()) + shown + text(parts.end(), None), Decimal(whole + top)
