"""How long work lets its caller show a progress bar."""

from collections.abc import Iterable, Sequence
from typing import Protocol, TypeVar

Item = TypeVar("Item")


class Progress(Protocol):
    def __call__(self, items: Sequence[Item], doing: str) -> Iterable[Item]: ...


def no_progress(items: Sequence[Item], doing: str) -> Iterable[Item]:
    return items
