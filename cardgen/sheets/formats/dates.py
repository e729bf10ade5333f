"""Dates, times and lengths of time, in the language that the format names."""

import datetime as dt
import locale
import re
from functools import lru_cache
from typing import TYPE_CHECKING

from cardgen.sheets.formats.codes import FormatError, FormatSection

if TYPE_CHECKING:
    from babel import Locale

EPOCH_1900, EPOCH_1904 = dt.datetime(1899, 12, 30), dt.datetime(1904, 1, 1)
_SECONDS = {"h": 3600, "m": 60, "s": 1}
_COMPUTERS_OWN = ("", "0", "f800", "f400", "x-sysdate", "x-systime")


@lru_cache(maxsize=64)
def language_of(stated: str) -> "Locale":
    """From a Windows language number, such as 407, or a tag, such as de-DE."""
    from babel import Locale, UnknownLocaleError

    if stated.lower() in _COMPUTERS_OWN:
        return Locale("en")
    name = stated.replace("-", "_")
    if re.fullmatch("[0-9a-fA-F]{3,8}", stated):
        extras, number = divmod(int(stated, 16), 0x10000)
        if extras & 0xFF > 1:  # another calendar
            raise FormatError
        name = locale.windows_locale.get(number, "")
    try:
        return Locale.parse(name)
    except (ValueError, UnknownLocaleError) as error:
        raise FormatError from error


def moment_of(days: float, epoch: dt.datetime) -> dt.datetime:
    try:
        return epoch + dt.timedelta(milliseconds=round(days * 86_400_000))
    except OverflowError as error:
        raise FormatError from error


def moment_text(days: float, section: FormatSection, epoch: dt.datetime) -> str:
    codes = [token.code for token in section.tokens]
    is_elapsed, decimals = any(code[:1] == "[" for code in codes), min(3, codes.count("0"))
    if days < 0 and not is_elapsed:
        raise FormatError  # Excel shows ####
    seconds = round(abs(days) * 86_400, decimals if decimals or is_elapsed else 3)
    when = moment_of(seconds / 86_400, epoch)
    fraction = iter(f"{when.microsecond:06}")
    units = [code.strip("[")[:1] if re.fullmatch(r"\[?[ymdhs]+\]?", code) else "" for code in codes]
    hour = when.hour % 12 or 12 if "am/pm" in codes or "a/p" in codes else when.hour
    figures = {"m": when.month, "d": when.day, "h": hour, "s": when.second}
    texts = []
    for index, (code, text) in enumerate(section.tokens):
        is_minutes = "".join(units[:index])[-1:] == "h" or "".join(units[index + 1 :])[:1] == "s"
        if code[:1] == "[":
            text = str(int(seconds // _SECONDS[code[1]])).zfill(len(code) - 2)
        elif code == "/" and section.language:
            text = _date_separator(section.language)
        elif code == "0":
            text = next(fraction, "0")
        elif code in ("am/pm", "a/p"):
            text = _half_of_day(when, text, section.language)
        elif code[:1] == "y":
            text = f"{when.year:04}"[-2 if len(code) < 3 else 0 :]
        elif code[:3] in ("mmm", "ddd", "aaa"):
            text = _name(when, code, "d" in codes or "dd" in codes, section.language)
        elif code[:1] in figures:
            figure = when.minute if code[0] == "m" and is_minutes else figures[code[0]]
            text = str(figure).zfill(min(2, len(code)))
        texts.append(text)
    return "-" * (days < 0 and seconds > 0) + "".join(texts)


def _date_separator(language: str) -> str:
    found = re.search(r"[./-]", language_of(language).date_formats["short"].pattern)
    return found[0] if found else "/"


def _half_of_day(when: dt.datetime, typed: str, language: str) -> str:
    if len(typed) == 3:
        return typed.split("/")[when.hour >= 12]
    half = "pm" if when.hour >= 12 else "am"
    return str(language_of(language).day_periods["format"]["abbreviated"][half])


def _name(when: dt.datetime, code: str, has_day: bool, language: str) -> str:
    names, width = language_of(language), "abbreviated" if len(code) == 3 else "wide"
    if code[0] != "m":
        return str(names.days["format" if len(code) > 3 else "stand-alone"][width][when.weekday()])
    # Many languages inflect a month's name after a day's number.
    context = "format" if has_day and len(code) > 3 else "stand-alone"
    month = str(names.months[context][width][when.month])
    return month[0] if code == "mmmmm" else month
