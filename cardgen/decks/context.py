"""What a workbook is read with, from outside itself."""

from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from cardgen.decks.memory import WorkbookMemory
from cardgen.decks.plain.guesses import PictureFinder
from cardgen.decks.plain.picture_guesses import CardShape
from cardgen.decks.settings import Given, GivenDeck, StatedRole
from cardgen.play.game import Size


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
    title: str = ""
    """The one in cardgen.toml. The Game sheet's comes before it."""
    memory: WorkbookMemory = field(default_factory=WorkbookMemory)
    other_designs: Collection[str] = ()
    """The layouts that other workbooks' decks took with them when they were renamed."""
    find_layout: Callable[[str], Path | None] = lambda _: None
    layouts_like: Callable[[str], list[str]] = lambda _: []
    """Gives the names of the files in layouts/ that match a pattern."""
    shape_of: Callable[[Size, str, bytes | None], CardShape] = lambda *_: CardShape.UNLIKE
    """Says how far a picture, named or pasted, is like a whole card of this size."""
    find_picture: PictureFinder = lambda _: None
