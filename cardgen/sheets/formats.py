"""A value as Excel shows it, for the common number and date formats."""

import datetime as dt
import math
import re
from decimal import ROUND_HALF_UP, Context, Decimal
from fractions import Fraction

from cardgen.problems import Place
from cardgen.sheets.cells import Cell, Value, whole_if_possible

_SECTIONS = re.compile(r';(?=(?:[^"]*"[^"]*")*[^"]*$)')
_LITERAL = r'"[^"]*"|\\.|[_*].|\[[^\]]*\]'
_NUMBER_PARTS = re.compile(
    _LITERAL + r"|General|(?:[#0] +)?\?+/[?\d]+|[#0?.][#0?,.]*(?:E[+-]0+)?|.", re.IGNORECASE
)
_DATE_PARTS = re.compile(r"\[h+\]|" + _LITERAL + "|AM/PM|y+|m+|d+|h+|s+|.", re.IGNORECASE)
# Excel shows its short date in each computer's own order. Year first can't be misread.
_SHORT_DATES = {"mm-dd-yy": "yyyy-mm-dd", "m/d/yy h:mm": "yyyy-mm-dd h:mm"}
_ROUNDING = Context(prec=400, rounding=ROUND_HALF_UP)


def value_cell(origin: Place, row: int, column: int, value: Value, code: str = "General") -> Cell:
    """A cell that holds a number, a date or a truth value."""
    if isinstance(value, bool):
        text = str(value).upper()
    elif isinstance(value, int | float):
        if not abs(value) < math.inf or abs(value) > 1e308:
            return Cell(origin, row, column, fault="#NUM!")
        value = whole_if_possible(value)
        text = _number(value, code)
    elif isinstance(value, dt.date | dt.time | dt.timedelta):
        text = _moment(value, code)
    else:
        text = ""
    # A format can hide a value, as ";;;" does, and the value must still count.
    return Cell(origin, row, column, value, text.strip() or str(value))


def _literal(part: str) -> str:
    if part.startswith("[$"):
        return part[2:-1].partition("-")[0]
    if len(part) > 1 and part[0] in "_*[":
        return ""
    return part.strip('"') if part[0] == '"' else part[-1]


def _number(value: float, code: str) -> str:
    if code in ("General", "@"):
        return _general(value)
    sections = _SECTIONS.split(code)
    section, sign = sections[0], "-" if value < 0 else ""
    if value < 0 and len(sections) > 1:
        section, sign = sections[1], ""
    elif value == 0 and len(sections) > 2:
        section = sections[2]
    parts = _NUMBER_PARTS.findall(section)
    digits = [part for part in parts if part[0] in "#0?" or part[:2] in (".0", ".#")]
    if len(digits) > 1 or re.search(r"\[[<>=]", code):
        return _general(value)
    size = abs(value) * 100 ** parts.count("%")
    return sign + "".join(
        _general(size)
        if part.lower() == "general"
        else _digits(size, part)
        if part in digits
        else _literal(part)
        for part in parts
    )


def _general(value: float) -> str:
    return str(value) if isinstance(value, int) else f"{value:.10g}".upper()


def _digits(value: float, pattern: str) -> str:
    if "/" in pattern:
        return _fraction(value, pattern)
    pattern, exponent, _ = pattern.upper().partition("E")
    value /= 1000 ** (len(pattern) - len(pattern.rstrip(",")))
    before, _, after = pattern.rstrip(",").partition(".")
    if exponent:
        return f"{value:.{len(after)}E}"
    rounded = _ROUNDING.quantize(Decimal(f"{value:.15g}"), Decimal(10) ** -len(after))
    whole, _, decimals = f"{rounded:f}".partition(".")
    whole = whole.lstrip("0").zfill(before.count("0"))
    if "," in before and whole:
        whole = f"{int(whole):,}"
    decimals = decimals.rstrip("0").ljust(after.count("0"), "0")
    return f"{whole}.{decimals}" if decimals else whole


def _fraction(value: float, pattern: str) -> str:
    below = pattern.partition("/")[2]
    whole = int(value) if " " in pattern else 0
    if below.isdigit():
        top, bottom = round((value - whole) * int(below)), int(below)
    else:
        near = Fraction(value - whole).limit_denominator(10 ** len(below) - 1)
        top, bottom = near.as_integer_ratio()
    if top in (0, bottom):
        return str(whole + (top > 0))
    return f"{whole or ''} {top}/{bottom}".strip()


def _moment(value: dt.date | dt.time | dt.timedelta, code: str) -> str:
    if isinstance(value, dt.timedelta):
        when, hours = dt.datetime.min + abs(value), int(value.total_seconds() // 3600)
        usual = "[h]:mm:ss"
    elif isinstance(value, dt.time):
        when, hours, usual = dt.datetime.combine(dt.date.min, value), value.hour, "h:mm"
    else:
        when = value if isinstance(value, dt.datetime) else dt.datetime.combine(value, dt.time())
        hours, usual = when.hour, "yyyy-mm-dd h:mm" if when.time() != dt.time() else "yyyy-mm-dd"
    code = usual if code == "General" else _SHORT_DATES.get(code, code)
    parts = _DATE_PARTS.findall(_SECTIONS.split(code)[0])
    hour = (when.hour % 12 or 12) if "am/pm" in code.lower() else when.hour
    names = {"mmm": "%b", "mmmm": "%B", "ddd": "%a", "dddd": "%A", "am/pm": "%p", "yy": "%y"}
    numbers = {"y": when.year, "m": when.month, "d": when.day, "h": hour, "s": when.second}
    units = "".join(p.lower().strip("[")[0] if p.strip("[]").isalpha() else " " for p in parts)
    shown = []
    for index, part in enumerate(parts):
        token = part.lower()
        is_minutes = units[:index].strip()[-1:] == "h" or units[index + 1 :].strip()[:1] == "s"
        if token in names:
            shown.append(when.strftime(names[token]))
        elif token in ("[h]", "[hh]"):
            shown.append(str(hours))
        elif token[0] in numbers:
            number = when.minute if token[0] == "m" and is_minutes else numbers[token[0]]
            shown.append(str(number).zfill(min(len(token), 2)))
        else:
            shown.append(_literal(part))
    return "".join(shown)
