"""What a host hands in: storage, the printed cards, and the reading of photos."""

from collections.abc import Sequence
from contextlib import AbstractContextManager
from typing import NamedTuple, Protocol

from cardgen.play.card_index import CardIndex
from cardgen.play.detected_code import Scan
from cardgen.play.game import AnyGame


class Note(NamedTuple):
    at: float
    author: str
    text: str
    """Empty once it is removed."""
    changed: float = 0


class LogEntry(NamedTuple):
    at: float
    text: str
    """See history.py."""


class SavedGame(NamedTuple):
    id: str
    rules: str
    title: str
    started: float
    setup: str
    version: int
    """Grows with its log, so a tap on an older page can be told apart."""
    log: list[LogEntry]
    notes: list[Note]


class Remark(NamedTuple):
    """A note on a card, or one player's answers after a game."""

    id: str
    at: float
    author: str
    rules: str
    title: str
    edition: str
    game: str = ""
    card: str = ""
    """As deck/identity."""
    name: str = ""
    label: str = ""
    thumb: str = ""
    text: str = ""
    fun: str = ""
    length: str = ""
    clarity: str = ""


class Storage(Protocol):
    """The saved games, within one transaction."""

    def ids(self) -> list[str]:
        """The latest first."""

    def game(self, game: str) -> SavedGame | None: ...

    def version(self, game: str) -> int | None: ...

    def start(self, game: str, rules: str, title: str, setup: str, started: float) -> None:
        """Does nothing if there is such a game already."""

    def add_to_log(self, game: str, entries: Sequence[LogEntry]) -> None: ...

    def keep_remark(self, remark: Remark) -> None:
        """It takes the place of any with the same id."""

    def remarks(self) -> list[Remark]: ...

    def set_removed(self, game: str, is_removed: bool) -> None:
        """A removed game is left out of `ids`, and can be put back."""

    def removed_ids(self) -> list[str]: ...

    def add_note(self, id: str, game: str, note: Note) -> None:
        """Does nothing if there is such a note already."""

    def change_note(self, game: str, note: Note) -> None:
        """It takes the place of the one that was written at the same time."""

    def draft(self, name: str) -> tuple[int, str]:
        """What a page keeps outside any game, after its version. At first 0 and nothing."""

    def drafts(self) -> dict[str, str]: ...

    def keep_draft(self, name: str, contents: str) -> None: ...

    def drop_draft(self, name: str) -> None: ...


class Host(Protocol):
    def storage(self, writes: bool = False) -> AbstractContextManager[Storage]:
        """All that the block wrote is kept when it ends, or none of it is."""

    def index(self, game: AnyGame, workbook: str = "") -> CardIndex:
        """`workbook` is an index's own, and chooses among games that have the same rules."""

    def scan(self, photo: bytes, is_live: bool) -> tuple[Scan, str]:
        """Its codes; and the address of a small copy, if the page can't show the photo itself."""
