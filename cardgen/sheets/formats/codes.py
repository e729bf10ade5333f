"""Parsing a format code, such as 0.0;(0.0);"none", into its sections."""

import operator
import re
from functools import lru_cache
from typing import NamedTuple

_TOKEN = re.compile(
    r'"[^"]*"|[\\_*].|\[[^\]]*\]|general|am/pm|a/p|e[+-]|y+|m+|d+|h+|s+|a{3,4}|.', re.I | re.S
)
_CONDITION = re.compile(r"\[(<=|>=|<>|<|>|=) *([-+]?[0-9.]+(?:e[-+]?[0-9]+)?)\]", re.I)
_CURRENCY_AND_LANGUAGE = re.compile(r"\[\$([^-\]]*)(?:-([^\]]*))?\]")
_COLOR = re.compile(r"\[(black|blue|cyan|green|magenta|red|white|yellow|colou?r ?\d+)\]", re.I)
_CODE = re.compile(r"[0#?.,%/@]|general|am/pm|a/p|e[+-]|[ymdhs]+|a{3,4}|\[(h+|m+|s+)\]")
_COMPARISONS = {
    "<": operator.lt,
    "<=": operator.le,
    ">": operator.gt,
    ">=": operator.ge,
    "=": operator.eq,
    "<>": operator.ne,
}
_LONGEST = 255

# Excel shows its short date in each computer's own order. Year first can't be misread.
SHORT_DATE = "yyyy-mm-dd"
_BUILT_IN = {
    0: "General",
    1: "0",
    2: "0.00",
    3: "#,##0",
    4: "#,##0.00",
    5: "$#,##0;($#,##0)",
    6: "$#,##0;($#,##0)",
    7: "$#,##0.00;($#,##0.00)",
    8: "$#,##0.00;($#,##0.00)",
    9: "0%",
    10: "0.00%",
    11: "0.00E+00",
    12: "# ?/?",
    13: "# ??/??",
    14: SHORT_DATE,
    15: "d-mmm-yy",
    16: "d-mmm",
    17: "mmm-yy",
    18: "h:mm AM/PM",
    19: "h:mm:ss AM/PM",
    20: "h:mm",
    21: "h:mm:ss",
    22: f"{SHORT_DATE} h:mm",
    37: "#,##0;(#,##0)",
    38: "#,##0;(#,##0)",
    39: "#,##0.00;(#,##0.00)",
    40: "#,##0.00;(#,##0.00)",
    41: '#,##0;(#,##0);"-"',
    42: '$#,##0;$(#,##0);$"-"',
    43: '#,##0.00;(#,##0.00);"-"',
    44: '$#,##0.00;$(#,##0.00);$"-"',
    45: "mm:ss",
    46: "[h]:mm:ss",
    47: "mm:ss.0",
    48: "##0.0E+0",
    49: "@",
}
"""The formats that a file gives by number alone."""


class FormatError(Exception):
    """This value can't be shown in this format."""


class Token(NamedTuple):
    code: str
    """In lower case; empty for words that print as they are."""
    text: str


class FormatSection(NamedTuple):
    tokens: tuple[Token, ...]
    condition: tuple[str, float] | None
    language: str
    is_moment: bool
    """Whether it shows a date, a time or a length of time."""

    def has(self, code: str) -> bool:
        return any(token.code == code for token in self.tokens)


@lru_cache(maxsize=512)
def sections_of(code: str) -> list[FormatSection]:
    if len(code) > _LONGEST:
        raise FormatError
    parts: list[list[str]] = [[]]
    for text in _TOKEN.findall(code or "General"):
        if text == ";":
            parts.append([])
        else:
            parts[-1].append(text)
    return [_section(texts) for texts in parts]


def _section(texts: list[str]) -> FormatSection:
    tokens, condition, language = [], None, ""
    for text in texts:
        if compared := _CONDITION.fullmatch(text):
            condition = compared[1], float(compared[2])
        elif stated := _CURRENCY_AND_LANGUAGE.fullmatch(text):
            tokens.append(Token("", stated[1]))
            language = stated[2] or language
        elif _CODE.fullmatch(text.lower()):
            tokens.append(Token(text.lower(), text))
        elif not _COLOR.fullmatch(text):
            tokens.append(Token("", _literal(text)))
    if re.fullmatch("[0-9a-fA-F]{7,}", language) and int(language[:-6], 16) > 1:  # other digits
        raise FormatError
    is_moment = any(re.fullmatch(r"\[?[ymdhsa]+\]?|am/pm|a/p", token.code) for token in tokens)
    return FormatSection(tuple(tokens), condition, language, is_moment)


def _literal(text: str) -> str:
    # Other brackets and letters ask for eras, other calendars or other digits.
    if text[0] == "[" or text.lower() in ("b", "e", "g", "n", '"'):
        raise FormatError
    if len(text) == 1:
        return text
    return {'"': text[1:-1], "\\": text[1], "_": " ", "*": ""}[text[0]]


def section_for(value: float, code: str) -> tuple[FormatSection | None, bool]:
    """The section that shows this number, if any does, and whether a minus sign goes before it."""
    sections = [section for section in sections_of(code)[:3] if not section.has("@")]
    if len(sections) == 1 and not sections[0].condition:
        return sections[0], value < 0
    usual = [(">" if len(sections) > 2 else ">=", 0.0), ("<", 0.0) if len(sections) > 2 else None]
    conditions = [s.condition or c for s, c in zip(sections, [*usual, None], strict=False)]
    for index, (section, condition) in enumerate(zip(sections, conditions, strict=True)):
        if condition is None or _COMPARISONS[condition[0]](value, condition[1]):
            is_rest = condition is None and index == 1 and conditions[0] in ((">=", 0), (">", 0))
            return section, value < 0 and not (is_rest or _only_negatives(condition))
    return None, value < 0


def _only_negatives(condition: tuple[str, float] | None) -> bool:
    """Such a section writes its own sign, if it wants one."""
    if condition is None:
        return False
    comparison, limit = condition
    return (comparison == "<" and limit <= 0) or (comparison in ("<=", "=") and limit < 0)


def built_in(number: int) -> str:
    """Any other number means something else in each country, so it gets a code that is refused."""
    return _BUILT_IN.get(number, f"[number {number}]")
