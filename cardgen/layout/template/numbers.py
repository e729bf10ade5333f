"""Sums as people want to read them on a card. In an attribute, a number keeps four places."""

import re
from collections.abc import Callable, Iterator
from decimal import ROUND_HALF_UP, Decimal
from typing import Any

from jinja2.ext import Extension
from jinja2.lexer import Token, TokenStream

READABLE = "_readable"
_TEXT_TAGS = re.compile(r"<(/?)text\b|/>|[<>]")
_UNROUNDED = re.compile(r"(?<![0-9.])[0-9]+\.[0-9]{12,}")


class Rounded(float):
    """The layout has said how many places it wants."""


def _half_up(number: float, places: int) -> float:
    """As a spreadsheet rounds, where Python makes 2 of 2.5."""
    if not abs(number) < 1e15 or abs(places) > 12:
        return number
    return float(Decimal(f"{number:.15g}").quantize(Decimal(1).scaleb(-places), ROUND_HALF_UP))


def rounded(
    jinjas: Callable[..., Any], value: Any, precision: int = 0, method: str = "common"
) -> Any:
    result = jinjas(value, precision, method)
    if not isinstance(result, float):
        return result
    return Rounded(_half_up(value, precision) if method == "common" else result)


def _spelt(number: float) -> str:
    short = _half_up(number, 2) if abs(number) >= 0.1 else float(f"{number:.2g}")
    return f"{short + 0.0:.4f}".rstrip("0").rstrip(".")


def readable(value: Any) -> Any:
    if type(value) is float:
        return _spelt(value)
    if type(value) is str:  # joined with ~
        return _UNROUNDED.sub(lambda digits: _spelt(float(digits[0])), value)
    return value


class ReadableNumbers(Extension):
    """Sends each {{ }} among a text's words through `readable`."""

    def filter_stream(self, stream: TokenStream) -> Iterator[Token]:
        is_in_text = is_in_tag = is_opening = is_printing = False
        for token in stream:
            line, kind = token.lineno, token.type
            for sign in _TEXT_TAGS.finditer(token.value) if kind == "data" else ():
                is_in_tag = sign[0][0] == "<"
                if sign[1] is not None:
                    is_in_text = is_opening = not sign[1]
                elif not is_in_tag:
                    is_in_text, is_opening = (
                        is_in_text and not (is_opening and sign[0] == "/>"),
                        False,
                    )
            if kind == "variable_end" and is_printing:
                yield Token(line, "rparen", ")")
                yield from (Token(line, "pipe", "|"), Token(line, "name", READABLE))
            yield token
            if kind in ("variable_begin", "variable_end"):
                is_printing = kind == "variable_begin" and is_in_text and not is_in_tag
                yield from [Token(line, "lparen", "(")] * is_printing
