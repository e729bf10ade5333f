"""Sums that come out as they do in Excel, where 0.1 + 0.2 equals 0.3."""

import math
from typing import Any

_DIGITS = 12
"""As many as a card's code keeps of a number."""


def settled(value: Any) -> Any:
    """Returns a sum without the error that binary fractions leave in its last digits."""
    if not isinstance(value, float) or not math.isfinite(value) or value.is_integer():
        return value
    rounded = float(f"{value:.{_DIGITS}g}")
    # A cell that needs no rounding stays a cell, which also equals its text.
    return value if rounded == value else rounded


def corrected(operator: str, left: Any, right: Any, result: Any) -> Any:
    """Returns the result of an operation, where that error would change more than last digits."""
    is_numbers = isinstance(left, int | float) and isinstance(right, int | float)
    if type(result) is not float or not is_numbers or not math.isfinite(result):
        return result
    if operator in ("+", "-"):
        return 0.0 if abs(result) < abs(left) * 10**-_DIGITS else result
    if operator == "//":
        return float(math.floor(settled(left / right)))
    if operator == "%" and settled(left / right).is_integer():
        return 0.0
    return result
