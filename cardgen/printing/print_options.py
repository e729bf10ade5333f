"""The options that a print remembers, so that its changes can be printed as it was."""

from collections.abc import Mapping
from typing import Any

import msgspec
from msgspec import Struct, structs

from cardgen.names import counted
from cardgen.problems import ProblemError

_ONLY_FOR_HOME = ("paper", "sides", "margin", "offset_x", "offset_y", "bleed")


class PrintOptions(Struct, frozen=True, omit_defaults=True, kw_only=True):
    """Keywords of `Project.build`, each None unless it is given. They are a stored format."""

    column: tuple[str, ...] | None = None
    language: str | None = None
    markup: bool | None = None
    draft: bool | None = None
    address: str | None = None
    players: int | None = None
    paper: str | None = None
    sides: str | None = None
    margin: float | None = None
    offset_x: float | None = None
    offset_y: float | None = None
    bleed: float | None = None
    low_ink: bool | None = None
    box: bool | None = None
    stock: float | None = None
    sleeves: bool | None = None

    @property
    def given(self) -> dict[str, Any]:
        found: dict[str, Any] = msgspec.json.decode(msgspec.json.encode(self))
        return found

    def over(self, others: "PrintOptions") -> "PrintOptions":
        """Returns these options, with the others' wherever none is given here."""
        return options_in(others.given | self.given)

    def without_paper(self) -> "PrintOptions":
        """Returns them without those that only a home printer has."""
        return structs.replace(self, **dict.fromkeys(_ONLY_FOR_HOME))

    @property
    def words(self) -> list[str]:
        """Those that a person would tell prints apart by."""
        words = [
            self.paper,
            self.sides if self.sides != "long-edge" else "",
            self.bleed and f"{self.bleed:g} mm of bleed",
            self.low_ink and "low ink",
            self.players and counted(self.players, "player"),
            self.box and "a box",
            self.language and f"in {self.language}",
            self.draft and "draft",
        ]
        return [each for each in words if isinstance(each, str) and each]


def options_in(stored: Mapping[str, Any]) -> PrintOptions:
    try:
        return msgspec.convert(stored, PrintOptions)
    except msgspec.ValidationError as error:
        message = f"that print's options are damaged: {error}"
        raise ProblemError(message, hint="give its edition, or another of its PDFs") from error
