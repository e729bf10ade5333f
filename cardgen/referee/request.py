"""What a page is asked, read with limits, and how it says no."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from random import Random

from cardgen.play.illegal import IllegalError
from cardgen.problems import ProblemError

_UNTYPABLE = re.compile("[\x00-\x1f\x7f\ud800-\udfff\ufffe\uffff]")
Refusal = (IllegalError, ProblemError)


class NotFoundError(Exception):
    """There is no such page. The message says what is missing."""


@dataclass(frozen=True)
class Request:
    method: str
    path: str
    fields: Mapping[str, list[str]]
    now: float
    chance: Random
    device: str
    """The same for every request of one phone."""
    photo: bytes = b""
    path_parts: Mapping[str, str] = field(default_factory=dict)
    """The named groups of its route."""

    def __contains__(self, name: str) -> bool:
        return name in self.fields

    def without_fields(self) -> "Request":
        return replace(self, fields={})

    def texts(self, name: str, longest: int = 200) -> list[str]:
        texts = [" ".join(_UNTYPABLE.sub(" ", text).split()) for text in self.fields.get(name, ())]
        if any(len(text) > longest for text in texts):
            raise IllegalError(f"Keep that to {longest:,} characters")
        return texts

    def text(self, name: str, longest: int = 200) -> str:
        return next(reversed(self.texts(name, longest)), "")

    def paragraphs(self, name: str, longest: int) -> str:
        lines = next(reversed(self.fields.get(name, [""]))).strip().splitlines()
        text = "\n".join(" ".join(_UNTYPABLE.sub(" ", line).split()) for line in lines)
        if len(text) > longest:
            raise IllegalError(f"Keep that to {longest:,} characters")
        return text

    @property
    def tapped_at(self) -> float:
        """Earlier than `now`, if the tap had to wait for the host."""
        return self.now - (self.number("waited") / 1000 if "waited" in self else 0)

    @property
    def nonce(self) -> str:
        """Made when the form was shown, so that sending it twice does it once."""
        if not re.fullmatch("[0-9a-f]{12}", self.text("nonce")):
            raise IllegalError("Reload the page and try again")
        return self.text("nonce")

    def number(self, name: str) -> int:
        if not re.fullmatch("[0-9]{1,9}", self.text(name)):
            raise IllegalError(f"Choose the {name} first")
        return int(self.text(name))


def refusal_text(error: Exception) -> str:
    """A refusal as sentences."""
    parts = [str(error), error.problem.hint if isinstance(error, ProblemError) else ""]
    return sentences(*parts)


def sentences(*parts: str) -> str:
    return " ".join(p[0].upper() + p[1:] + "." * (p[-1] not in ".?") for p in parts if p)
