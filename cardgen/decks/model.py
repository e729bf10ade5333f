"""A game as everything downstream sees it: decks of cards, with layouts and sizes."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from cardgen.codes import printed_id
from cardgen.keywords import Keywords
from cardgen.names import normalised
from cardgen.play.game import POKER, OnTable, Size
from cardgen.play.printing import Play
from cardgen.printing.rulebook.blocks import Rulebook
from cardgen.problems import NOWHERE, Place, Problem
from cardgen.sheets.cells import Cell
from cardgen.sheets.table import Row, Table


@dataclass(frozen=True, slots=True)
class Card:
    identity: str
    name: str
    id: str = ""
    row: Row | None = None
    play: Play = field(default_factory=dict)
    copy: int = 1
    code: str = ""
    variables: Mapping[str, object] = field(default_factory=dict)
    number: int = 1
    """Among its deck's different cards."""

    @property
    def label(self) -> str:
        return printed_id(self.id, self.code) if self.code else self.id


@dataclass(frozen=True)
class CardGroup:
    """Cards of one size and layout. Most decks have one part; a deck of aids has several."""

    cards: list[Card]
    front: str
    back: str | None = None
    size: Size = POKER
    variables: Mapping[str, object] = field(default_factory=dict)
    is_sheet: bool = False
    own_layouts: tuple[str, str] | None = None
    """A front and a back that are used instead, if the project has them."""
    title: str = ""
    """Of its pile on an online table, if not its deck's."""
    is_only_for_paper: bool = False


@dataclass(frozen=True)
class SheetReading:
    """What cardgen took a plain sheet to mean. Columns go by their headings."""

    deck: str
    name: str | None
    copies: str | None
    art: str | None
    back: list[str]
    color: str | None
    left_off: dict[str, str]
    skipped_rows: dict[int, str]
    """Like `left_off`, with the reason for each."""
    notes: list[str]


@dataclass
class Deck:
    name: str
    title: str
    parts: list[CardGroup] = field(default_factory=list)
    problems: list[Problem] = field(default_factory=list)
    table: Table | None = None
    origin: Place | None = None
    """The setting that names its layouts."""
    advice: str = ""
    """What to do with it once it is printed, for the kit's cover."""
    reading: SheetReading | None = None
    markup: bool | None = None
    play_columns: Sequence[str] = ()
    """The headings that a plain deck's codes hash."""
    designs: int = 1
    """How many different cards it has, whichever of them are printed."""
    on_table: OnTable | None = None
    piles_by: str = ""
    """The value in `play` by which it is parted into piles on an online table."""
    rulebook: Rulebook | None = None
    settings: Mapping[str, Cell] = field(default_factory=dict)
    """As the Decks sheet and cardgen.toml give them."""

    @property
    def cards(self) -> list[Card]:
        return [card for part in self.parts for card in part.cards]


@dataclass
class GameData:
    title: str
    rules: str = ""
    settings: dict[str, Any] = field(default_factory=dict)
    setting_places: dict[str, Place] = field(default_factory=dict)
    decks: dict[str, Deck] = field(default_factory=dict)
    deck_names: list[str] = field(default_factory=list)
    """Every deck that the workbook offers, read or not."""
    skipped_sheets: dict[str, str] = field(default_factory=dict)
    """Why each is not a deck."""
    problems: list[Problem] = field(default_factory=list)
    """Those that touch every deck."""
    variables: dict[str, Any] = field(default_factory=dict)
    cells: list[Cell] = field(default_factory=list)
    """The cells behind the variables."""
    needs: tuple[str, ...] = ()
    """What players must find for themselves, for the kit's cover."""
    pawns: tuple[str, ...] = ()
    dice: int = 0
    """An online table has these, and pawns of those colours, in place of paper ones."""
    players: str = ""
    """Such as "2 players", when cards that only more would need are left out."""
    own_sheets: dict[str, Table] = field(default_factory=dict)
    """Checks, Scoring and Odds, where it has them."""
    is_draft: bool = False
    address: str = ""
    """Of its published site."""
    keywords: Keywords | None = None
    language: str = ""
    """The one that it was translated into, if any."""
    pictures: dict[str, bytes] = field(default_factory=dict)
    """Those inside the workbook, by the names that their cells have for them."""

    def output_name(self, workbook: Path) -> str:
        return "-".join(filter(None, (workbook.stem, self.language)))

    def setting_place(self, setting: str) -> Place:
        """Its cell, or else where it would go."""
        return self.setting_places.get(normalised(setting)) or self.setting_places.get(
            "rules", NOWHERE
        )

    @property
    def all_problems(self) -> list[Problem]:
        return [*self.problems, *(p for deck in self.decks.values() for p in deck.problems)]
