"""What the page may ask for, outside the editor. A request is decoded into one of these."""

from typing import Literal

from msgspec import Struct

from cardgen.decks.roles import Role


class Nothing(Struct):
    pass


class Start(Struct):
    """Only one of these is given."""

    loose: str = ""
    link: str | None = None
    game: str = ""


class Upload(Struct):
    name: str


class OfWorkbook(Struct):
    workbook: str | None = None


class Correction(Struct):
    """A change to how one sheet is read: a column's role, its cells, or one of the switches."""

    workbook: str
    deck: str
    role: Role | None = None
    column: str = ""
    print: bool | None = None
    markup: bool | None = None
    cells: str | None = None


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
    kind: Literal["kit", "changes", "pages", "png", "vtt", "tts", "site"]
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
