"""What a build is asked for, and what it reports."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, fields
from enum import StrEnum
from pathlib import Path
from typing import TYPE_CHECKING, Any

from cardgen.press.presets import Preset
from cardgen.press.printer import Printer
from cardgen.problems import Problem, warning

if TYPE_CHECKING:  # `--help` imports this module, and should be quick
    from cardgen.printing.proofs import GameProof

SHOP_BLEED = 3.0


class Format(StrEnum):
    PDF = "pdf"
    PAGES = "pages"
    PNG = "png"
    TTS = "tts"
    VTT = "vtt"


@dataclass(frozen=True)
class BuildOptions:
    out: Path
    usual_out: Path
    """The project's own output folder, whether or not this build writes there."""
    decks: Sequence[str] = ()
    printer: Printer = field(default_factory=Printer)
    format: Format = Format.PDF
    preset: Preset | None = None
    changed_since: Sequence[str] = ()
    only: Sequence[str] = ()
    players: int | None = None
    remembered: Mapping[str, Any] = field(default_factory=dict)
    """The options to record with the print, by their keywords."""
    name: str = ""
    note: str | None = None
    """The designer's own lines on this edition."""

    @property
    def is_partial(self) -> bool:
        return bool(self.changed_since or self.only)


@dataclass(frozen=True)
class WrittenFile:
    deck: str
    path: Path
    cards: int
    pages: int
    """For pictures, the number of them."""
    edition: str | None
    """None for a few picked cards, which are no edition of their deck."""
    name: str | None = None
    """The edition's, if it has one."""


@dataclass(frozen=True)
class ChangesInWords:
    lines: list[str]
    """All that changed, as the terminal says it."""
    take_out: list[str]
    renamed: list[dict[str, str]]
    """Each has an `old` and a `new` name."""
    gone: list[str]
    lacks_values: bool
    """Whether the old print's cells were never recorded, so that some changes can't be said."""


@dataclass(frozen=True)
class DeckChanges:
    """Cards by name and ID, as a person finds them in the printed deck."""

    workbook: str
    deck: str
    since: str
    """The edition that it was compared with."""
    new: list[str]
    play_differently: list[str]
    look_different: list[str]
    pull: list[str]
    cells: list[dict[str, str]]
    """Each has a `card`, a `column`, and its `old` and `new` value."""
    since_name: str | None
    words: ChangesInWords


@dataclass(frozen=True)
class SiteEdition:
    """One that a site holds."""

    workbook: str
    edition: str
    name: str | None
    is_current: bool


@dataclass
class Result:
    """What checking, building or publishing found, and what it wrote."""

    problems: list[Problem] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)
    games: list["GameProof"] = field(default_factory=list)
    files: list[WrittenFile] = field(default_factory=list)
    changes: list[DeckChanges] = field(default_factory=list)
    out_of_date: list[Path] = field(default_factory=list)
    sites: list[Path] = field(default_factory=list)
    editions: list[SiteEdition] = field(default_factory=list)

    def __add__(self, other: "Result") -> "Result":
        return Result(
            *(getattr(self, each.name) + getattr(other, each.name) for each in fields(self))
        )


def no_record_warning() -> Problem:
    return warning(
        "this project's folder can't be written to, so no record of this build is kept",
        hint="keep its PDFs: `score --cards` and `--changed-since` can take their data",
        page_hint="keep its PDFs, which have their cards' data inside",
    )
