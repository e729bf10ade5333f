"""A game as everything downstream sees it: decks of cards, with layouts and sizes."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING, Any

from cardgen.codes import printed_id
from cardgen.decks.about import About
from cardgen.decks.kinds import USUAL, PieceKind
from cardgen.decks.memory import DeckMemory, first_name
from cardgen.decks.roles import Roles
from cardgen.decks.settings import DeckSettings
from cardgen.keywords import Keywords
from cardgen.names import normalised
from cardgen.play.game import POKER, Cut, Deal, OnTable, Secret, Size
from cardgen.play.printing import CodedCard, Play
from cardgen.problems import NOWHERE, Place, Problem
from cardgen.references import References
from cardgen.sheets.cells import Cell
from cardgen.sheets.ranges import CellRange
from cardgen.sheets.table import Column, Row, Table

if TYPE_CHECKING:
    from cardgen.decks.deck_list import DeckList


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
    own_front: str = ""
    own_back: str = ""
    """The layouts that it takes in place of its deck's, if the project has them."""
    repeats_front: bool = False
    """Whether its back is its front again."""
    die: str = ""
    sides: int = 0
    """For a face, a name for the die that it is on, and how many faces that has."""
    spaces: Sequence["Card"] = ()
    """For a board, the rows that it is made of."""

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
    kind: PieceKind = PieceKind.CARDS


@dataclass(frozen=True)
class SheetReading:
    """What cardgen took a plain sheet to mean."""

    deck: str
    roles: Roles
    left_off: dict[str, str]
    """The headings of the columns that do not print, with the reason for each."""
    skipped_rows: dict[int, str]
    notes: list[str]
    played: Sequence[Column] = ()
    """Its Play Columns."""
    awaiting_a_place: Sequence[Column] = ()
    """The columns that came after its design."""
    printed: Sequence[str] = ()
    """The headings of the columns that its layouts read. Known only once it is laid out."""
    cells: CellRange | None = None
    """Where the table lies now, if its Cells are stated."""
    is_first: bool = False
    """Whether nothing was remembered of its columns."""
    skipped_by_name: Mapping[str, Sequence[int]] = field(default_factory=dict)
    """The rows that each entry of Skip Rows names."""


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
    references: References | None = None
    """What its cells may name, unless its markup is turned off."""
    play_columns: Sequence[Column] = ()
    """Those that a plain deck's codes hash."""
    rules_columns: Sequence[Column] = ()
    """Those that its game's rules need."""
    secret: Secret = Secret.NO
    designs: int = 1
    """How many different cards it has, whichever of them are printed."""
    on_table: OnTable | None = None
    deal: Deal | None = None
    piles_by: str = ""
    """The value in `play` by which it is parted into piles on an online table."""
    settings: DeckSettings = field(default_factory=lambda: DeckSettings(""))
    first_name: str = ""
    """What it was first called, if it is a plain deck."""
    design: str = ""
    """The name that its own layouts have or would have, without -front.xml."""
    is_designed: bool = False
    """Whether a plain deck has a front of its own."""
    has_own_layouts: bool = False
    """Whether there are files of that name."""
    layout_column: Column | None = None
    types: Mapping[str, str] = field(default_factory=dict)
    """For each value of that column, the name that its layouts have or would have."""
    chosen_icons: Mapping[str, str] = field(default_factory=dict)
    """Those that were picked outside the workbook, by each card's identity."""
    box: str = ""
    """The layout of a tuck box to match its design, if it has one."""
    former_headings: Mapping[Column, Sequence[str]] = field(default_factory=dict)
    memory: DeckMemory | None = None
    """What there is to remember of today's reading."""
    unprinted_rows: Sequence[Row] = ()
    """The rows of cards of which it has no copy."""
    spare_rows: Mapping[Row, str] = field(default_factory=dict)
    """The rows of its pool that it does not take, each with its card's name."""
    chosen_by: Sequence[str] = ()
    """The headings that its Only If reads."""

    @property
    def obeys_markup(self) -> bool:
        """The starting designs do, unless the deck says otherwise."""
        return self.is_designed if self.markup is None else self.markup

    @property
    def kind(self) -> PieceKind:
        return self.parts[0].kind if self.parts else PieceKind.CARDS

    @property
    def thing(self) -> str:
        """What one of its pieces is called."""
        is_shaped = bool(self.parts) and self.parts[0].size.cut in (Cut.ROUND, Cut.HEX)
        is_other = self.kind is PieceKind.CARDS and (is_shaped or not self.table)
        return "piece" if is_other else USUAL[self.kind].thing

    @property
    def key(self) -> str:
        """Its name in codes and in the record of prints, which no rename changes."""
        return self.first_name or self.name

    @property
    def renamed_cards(self) -> Mapping[str, str]:
        """Today's identity for each one that its cards have had before."""
        return self.memory.renamed_cards if self.memory else {}

    def coded_cards(self, rules: str) -> list[CodedCard]:
        return [
            CodedCard(c.code, rules, self.key, c.identity, c.copy, c.id, c.name, c.play)
            for c in self.cards
            if c.code
        ]

    @property
    def cards(self) -> list[Card]:
        return [card for part in self.parts for card in part.cards]

    @property
    def rows(self) -> list[Row]:
        """The row of each copy; or of each space, for a board."""
        return [each.row for card in self.cards for each in card.spaces or [card] if each.row]


@dataclass
class GameData:
    title: str
    rules: str = ""
    settings: dict[str, Any] = field(default_factory=dict)
    setting_cells: Mapping[str, tuple[Cell, Cell]] = field(default_factory=dict)
    """The Game sheet's rows: a label and a value, by the label's key."""
    decks: dict[str, Deck] = field(default_factory=dict)
    deck_names: list[str] = field(default_factory=list)
    """Every deck that the workbook offers, read or not."""
    listed: "DeckList | None" = None
    """None for a workbook that can't be read."""
    problems: list[Problem] = field(default_factory=list)
    """Those that touch every deck."""
    notes: list[str] = field(default_factory=list)
    variables: dict[str, Any] = field(default_factory=dict)
    cells: list[Cell] = field(default_factory=list)
    """The cells behind the variables."""
    needs: tuple[str, ...] = ()
    """What players must find for themselves, for the kit's cover."""
    pawns: tuple[str, ...] = ()
    dice: int = 0
    """An online table has these, and pawns of those colours, in place of paper ones."""
    passes_hands: bool = False
    """Whether an online table has a button for that."""
    players: str = ""
    """Such as "2 players", when cards that only more would need are left out."""
    about: About = field(default_factory=About)
    own_sheets: dict[str, Table] = field(default_factory=dict)
    """Checks, Scoring and Odds, where it has them."""
    rulebook: Path | None = None
    is_draft: bool = False
    address: str = ""
    """Of its published site."""
    keywords: Keywords | None = None
    language: str = ""
    """The one that it was translated into, if any."""
    pictures: dict[str, bytes] = field(default_factory=dict)
    """Those inside the workbook, by the names that their cells have for them."""

    @property
    def skipped_sheets(self) -> Mapping[str, str]:
        return self.listed.skipped_sheets if self.listed else {}

    @property
    def all_needs(self) -> tuple[str, ...]:
        kinds = {deck.kind for deck in self.decks.values()}
        glued = {PieceKind.DIE: "dice", PieceKind.STANDEE: "standees"}
        words = " and ".join(things for kind, things in glued.items() if kind in kinds)
        return (*self.needs, f"glue or tape, for the {words}") if words else self.needs

    @property
    def former_names(self) -> list[str]:
        """Those that its workbook has had."""
        return self.listed.memory.former_names if self.listed else []

    def output_name(self, workbook: Path) -> str:
        return "-".join(filter(None, (workbook.stem, self.language)))

    def record_name(self, workbook: Path) -> str:
        """Returns the name that its prints are recorded under, which no rename changes."""
        return "-".join(filter(None, (first_name(workbook.stem, self.former_names), self.language)))

    def key_of(self, deck: str) -> str:
        """Returns the key of one of its decks, read or not."""
        memory = self.listed.memory.decks.get(deck) if self.listed else None
        return first_name(deck, memory.former_names if memory else [])

    def setting_place(self, setting: str) -> Place:
        """Its cell, or else where it would go."""
        cells = self.setting_cells.get(normalised(setting)) or self.setting_cells.get("rules")
        return cells[1].place if cells else NOWHERE

    @property
    def all_problems(self) -> list[Problem]:
        return [*self.problems, *(p for deck in self.decks.values() for p in deck.problems)]
