"""What a workbook is read with, from outside itself."""

from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass, field

from cardgen.decks.memory import WorkbookMemory
from cardgen.decks.plain.guesses import PictureFinder
from cardgen.decks.settings import Given, GivenDeck, StatedRole


@dataclass(frozen=True)
class ReadingOptions:
    """What one command asks of every workbook."""

    roles: Sequence[StatedRole] = ()
    language: str = ""
    markup: bool | None = None
    is_draft: bool = False
    """Whether placeholders stand in for art that is not there yet."""
    address: str = ""


@dataclass(frozen=True)
class WorkbookContext:
    """What a project knows of one workbook."""

    options: ReadingOptions = field(default_factory=ReadingOptions)
    tables: Sequence[GivenDeck] = ()
    """Those in cardgen.toml that are for this workbook, or for every workbook."""
    skip_sheets: Given | None = None
    memory: WorkbookMemory = field(default_factory=WorkbookMemory)
    other_designs: Collection[str] = ()
    """The layouts that other workbooks' decks took with them when they were renamed."""
    has_layout: Callable[[str], bool] = lambda _: False
    find_picture: PictureFinder = lambda _: None
