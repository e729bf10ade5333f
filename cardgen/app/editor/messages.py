"""What the editor may ask for. A request is decoded into one of these."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

Length = Annotated[float, Meta(ge=-100_000, le=100_000)]
Proportion = Annotated[float, Meta(gt=0)]
Edges = tuple[Length, Length, Length, Length]
"""A frame: x, y, width and height."""
ElementKind = Literal[
    "title", "number", "label", "body", "picture", "icon", "pips", "panel", "circle"
]


class Where(Struct, kw_only=True):
    """The face that the editor has open. A deck or a workbook that is gone gives the first."""

    workbook: str | None = None
    deck: str | None = None
    side: str = "front"
    card: int = 0
    selected: list[str] = []
    is_in_the_editor: bool = True
    is_for_all_decks: bool = False
    """Whether the designer has agreed that other decks change too."""


class _Rule(Struct, tag_field="kind", kw_only=True):
    tint: int = 0


class Fixed(_Rule, tag="fixed"):
    value: str


class FromColumn(_Rule, tag="column"):
    column: str


class ByColumn(_Rule, tag="by"):
    column: str
    values: dict[str, str]
    otherwise: str


class Automatic(_Rule, tag="automatic"):
    otherwise: str


class CardColor(_Rule, tag="card-color"):
    pass


class CardIcon(_Rule, tag="card-icon"):
    otherwise: str


Rule = Fixed | FromColumn | ByColumn | Automatic | CardColor | CardIcon


class Condition(Struct):
    column: str
    test: Literal["filled", "blank", "is", "is not", "contains", "more than", "less than"]
    value: str = ""


class _Edit(Struct, tag_field="do", kw_only=True):
    file: str
    number: int | Literal["new"] = 0
    """Of the element. "new" is the one that the edit before it made."""


class Source(_Edit, tag="source"):
    text: str


class Set(_Edit, tag="set"):
    values: dict[str, str | Rule | None]


class Words(_Edit, tag="words"):
    words: str


class ShowOnlyIf(_Edit, tag="condition"):
    rule: Condition | None


class SetCardColor(_Edit, tag="card color"):
    rule: Rule


class Move(_Edit, tag="move"):
    old: Edges
    new: Edges
    room: Edges
    stack: str = ""
    scale: Proportion = 1


class Free(_Edit, tag="free"):
    places: list[Edges]
    room: Edges


class Delete(_Edit, tag="delete"):
    pass


class Duplicate(_Edit, tag="duplicate"):
    pass


class Reorder(_Edit, tag="reorder"):
    beside: int
    is_after: bool


class Paste(_Edit, tag="paste"):
    xml: str


class Add(_Edit, tag="add"):
    kind: ElementKind | Literal["code", "frame", "window art", "card icon", "ornament"]
    point: tuple[Length, Length] = (0, 0)
    room: Edges = (0, 0, 0, 0)
    before: int | None = None
    column: str | None = None
    color: str | None = None
    words: str = "Text"
    is_number: bool = False
    is_in_a_space: bool = False
    picture: str = ""
    proportions: tuple[Proportion, Proportion] | None = None
    scale: Proportion = 1


class ShowAs(_Edit, tag="show as"):
    kind: ElementKind
    column: str


ElementEdit = (
    Set
    | Words
    | ShowOnlyIf
    | SetCardColor
    | Move
    | Free
    | Delete
    | Duplicate
    | Reorder
    | Paste
    | Add
    | ShowAs
)


class Edits(Where):
    bases: dict[str, str]
    """The fingerprint of each layout, as the page last saw it."""
    edits: list[Source | ElementEdit]
    is_for_all_types: bool = False


class Copy(Where):
    bases: dict[str, str]
    file: str
    number: int


class OwnCopy(Where):
    files: list[str]


class Rebind(Where):
    old: str
    new: str | None
    """None takes the old column off the card."""


class Designs(Where):
    is_for_all_types: bool = False
    only: str | None = None
    palette: str | None = None


class Design(Where):
    design: str
    palette: str | None = None
    is_for_all_types: bool = False


class EarlierLayout(Where):
    file: str
    is_for_all_types: bool = False


class ThemeChange(Where):
    palette: str | None = None
    colors: dict[str, Annotated[str, Meta(pattern="^#[0-9a-fA-F]{6}$")]] = {}
    fonts: dict[str, str] = {}


class OwnLayout(Where):
    column: str


class IconChoice(Where):
    icon: str


class Resize(Where):
    size: str
    is_scaled: bool


class Strip(Where):
    start: int
    end: int
    is_shown: bool
    columns: list[str]


class Font(Where):
    font: str


class Search(Where):
    words: str


class Upload(Where):
    name: str
