"""What a project remembers of its workbooks, so that no guess is made twice.

The fields of these classes are a stored format. A new one needs a default.
"""

from collections.abc import Collection, Iterable
from itertools import count

from msgspec import Struct

from cardgen.decks.roles import Role
from cardgen.names import normalised


class SeenRow(Struct, array_like=True):
    identity: str
    copies: list[int]
    """The number of each copy, which is part of its code."""
    cells: list[str]


class Placement(Struct):
    """What lay in and around a deck's Cells, by which they follow their table."""

    cells: str
    first_row: int
    headings: dict[int, str]
    """All of that row, by column, if it is a header."""
    inside: list[str]
    outside: list[str]
    """The words of the rows above and below."""


class SeenTable(Struct, omit_defaults=True):
    """A deck's cells as they last were. Renamed columns and cards are known by these."""

    headings: list[str] = []
    rows: list[SeenRow] = []
    has_header: bool = True
    placement: Placement | None = None
    skipped: dict[str, list[str]] = {}
    """The cells of each row that Skip Rows names, by that name."""


class DeckMemory(Struct, omit_defaults=True):
    sheet: str = ""
    former_names: list[str] = []
    """The first is the one in its codes."""
    design: str = ""
    """The name of its own layouts, without -front.xml."""
    columns: dict[str, Role] = {}
    """The guessed roles. Of two columns with one role, the first has it while it can."""
    other_columns: list[str] = []
    """Those whose roles took no guess."""
    without: list[Role] = []
    """The roles that none of those columns was thought to have."""
    color_column: str = ""
    colors: dict[str, str] = {}
    name_is_in_codes: bool | None = None
    """None for a deck that has had no codes."""
    awaiting_a_place: list[str] = []
    """The columns that came after its design, and that the design does not print."""
    former_headings: dict[str, list[str]] = {}
    """The first of each is the one in codes."""
    renamed_cards: dict[str, str] = {}
    """From a card's former identity to today's."""
    renamed_types: dict[str, str] = {}
    """From a value of its Layout Column to the former one, whose name its layouts still have."""
    has_own_quantities: bool = False
    """Whether a blank quantity is none, as it stays when the rest of its pool has gone."""
    kind: str = ""
    """The Kind that its roles were guessed for, if one was stated and it is not cards."""
    chosen_by: list[str] = []
    """For a pool's deck, the heading of its quantities and the values in its Only If."""
    seen: SeenTable | None = None


class WorkbookMemory(Struct, omit_defaults=True):
    file: str = ""
    former_names: list[str] = []
    """The first is the one that its prints are recorded under."""
    renamed_sheets: dict[str, str] = {}
    decks: dict[str, DeckMemory] = {}
    samples: dict[str, list[str]] = {}
    """Some words of each sheet, by which it is known under another name."""


def first_name(name: str, former_names: list[str]) -> str:
    return former_names[0] if former_names else name


def with_former(former_names: list[str], old: str, new: str) -> list[str]:
    return former_names if old == new or old in former_names else [*former_names, old]


def unused_name(name: str, taken: Iterable[str], form: str = "{} {}") -> str:
    """Returns this name, with a number if something else is known by it."""
    keys: Collection[str] = set(map(normalised, taken))
    numbered = (form.format(name, number) for number in count(2))
    return (
        name
        if normalised(name) not in keys
        else next(each for each in numbered if normalised(each) not in keys)
    )
