"""A command-line option that belongs to one game."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Generic, TypeVar

Value = TypeVar("Value", covariant=True)
GivenOptions = Mapping[str, str]


@dataclass(frozen=True)
class Option(Generic[Value]):
    name: str
    metavar: str
    help: str
    parse: Callable[[str], Value]
    """Raises ValueError, with what the option takes."""

    def value(self, given: GivenOptions) -> Value | None:
        text = given.get(self.name.lstrip("-"))
        return None if text is None else self.parse(text)
