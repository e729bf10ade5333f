"""What the page may ask for, outside the editor. A request is decoded into one of these."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from cardgen.decks.roles import Role


class Nothing(Struct):
    pass


class Start(Struct):
    """Only one of these is given."""

    loose: str = ""
    replaced: str = ""
    link: str | None = None
    game: str = ""


class Upload(Struct):
    name: str
    is_alone: bool = True
    """False for a workbook that came with others, and so is no second download of one of them."""


class OfWorkbook(Struct):
    workbook: str | None = None


class Correction(Struct):
    """A change to how one sheet is read: a column's role, its cells, a row, or a setting."""

    workbook: str
    deck: str
    role: Role | None = None
    column: str = ""
    print: bool | None = None
    markup: bool | None = None
    cells: str | None = None
    row: int | None = None
    """With `print`, the row that is or is not a card."""
    setting: Literal["Kind", "Grid", "Back", "Secret"] | None = None
    value: str = ""
    is_for_all_decks: bool = False
    """Whether other decks that share its design may change too."""


class Title(Struct):
    workbook: str
    title: Annotated[str, Meta(max_length=80)]


class Change(Struct):
    deck: str
    key: str
    value: str | bool | tuple[str, ...] | None


class TakeFix(Struct):
    workbook: str
    changes: list[Change]


class Build(Struct):
    """The download form. A ticked box has any text, and an empty field has none."""

    workbook: str
    kind: Literal["kit", "changes", "picked", "pages", "png", "vtt", "tts", "site", "calibration"]
    paper: str | None = None
    sides: str | None = None
    edition: str = ""
    preset: str = ""
    players: int | Literal[""] = ""
    low_ink: str = ""
    box: str = ""
    name: str = ""
    note: str = ""
    address: str | None = None
    only: list[str] = []


class Readings(Struct):
    """What a calibration sheet showed, in millimetres, as typed."""

    offset_x: str
    offset_y: str
    margin: str


class OfEdition(Struct):
    edition: str
    name: str = ""
    note: str = ""


class Referee(Struct):
    workbook: str = ""
    for_phones: str = ""


class Bots(Struct):
    workbook: str
    games: Annotated[int, Meta(ge=1, le=1_000_000)] | Literal[""] = ""
    players: Annotated[int, Meta(ge=1, le=99)] | Literal[""] = ""


class Reveal(Struct):
    """A workbook to open in its own program; or else the project's folder."""

    workbook: str = ""


class FolderAsked(Struct):
    folder: str = ""
    sheet: str = ""
