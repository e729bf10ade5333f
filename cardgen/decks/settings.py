"""One deck's settings, each with where it was given."""

import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from enum import IntEnum, StrEnum, auto
from typing import NamedTuple

from cardgen.decks.kinds import USUAL, Grid, PieceKind, grid_in, kind_for, kind_in, size_of_kind
from cardgen.decks.roles import Role
from cardgen.decks.validator import CellValidator
from cardgen.names import normalised, quoted, spelling
from cardgen.play.game import POKER, Deal, OnTable, Secret, Size
from cardgen.problems import NOWHERE, Fix, Place, SettingChange, SettingValue, warning
from cardgen.sheets.cells import Cell
from cardgen.sheets.ranges import HOW_TO_TYPE, CellRange, range_in

PLAIN_FRONT = "plain/front.xml"
PLAIN_BACK = "plain/back.xml"
PLAIN_FOR_SHAPES = {PLAIN_FRONT: "plain/token-front.xml", PLAIN_BACK: "plain/token-back.xml"}
FACE_FRONT = "plain/face.xml"
SKIP_SHEETS, TITLE = "skip_sheets", "title"
"""The settings of a whole workbook."""
_DEAL = re.compile(r"([0-9]{1,2})(?:cards?)?(?:(toall|toeach|each)|(toone|toitsowner))?")
_MOST_SETS = 20


class DeckSetting(StrEnum):
    """Each has its heading on the Decks sheet for its value."""

    SHEET = "Sheet"
    CELLS = "Cells"
    HEADER = "Header"
    ONLY_IF = "Only If"
    KIND = "Kind"
    GRID = "Grid"
    FRONT = "Front"
    BACK = "Back"
    SIZE = "Size"
    MARKUP = "Markup"
    FACE_DOWN = "Face Down"
    DEAL = "Deal"
    SECRET = "Secret"
    PRINT = "Print"
    PLAY_COLUMNS = "Play Columns"
    NAME_COLUMN = "Name Column"
    QUANTITY_COLUMN = "Quantity Column"
    ART_COLUMN = "Art Column"
    FACE_COLUMN = "Face Column"
    ICON_COLUMN = "Icon Column"
    BACK_COLUMN = "Back Column"
    LAYOUT_COLUMN = "Layout Column"
    COLOR_COLUMN = "Color Column"
    SKIP_COLUMNS = "Skip Columns"
    SHOW_COLUMNS = "Show Columns"
    SKIP_ROWS = "Skip Rows"
    SHOW_ROWS = "Show Rows"

    @property
    def key(self) -> str:
        """Its spelling in cardgen.toml."""
        return self.name.lower()


ROLE_SETTINGS = {
    Role.NAME: DeckSetting.NAME_COLUMN,
    Role.COPIES: DeckSetting.QUANTITY_COLUMN,
    Role.ART: DeckSetting.ART_COLUMN,
    Role.FACE: DeckSetting.FACE_COLUMN,
    Role.ICON: DeckSetting.ICON_COLUMN,
    Role.BACK: DeckSetting.BACK_COLUMN,
    Role.LAYOUT: DeckSetting.LAYOUT_COLUMN,
    Role.COLOR: DeckSetting.COLOR_COLUMN,
    Role.SKIP: DeckSetting.SKIP_COLUMNS,
    Role.SHOW: DeckSetting.SHOW_COLUMNS,
}
ALSO_CALLED = {
    "layout": DeckSetting.FRONT,
    "template": DeckSetting.FRONT,
    "cardsize": DeckSetting.SIZE,
    "frontlayout": DeckSetting.FRONT,
    "backlayout": DeckSetting.BACK,
    "quantity": DeckSetting.QUANTITY_COLUMN,
    "qty": DeckSetting.QUANTITY_COLUMN,
    "qtycolumn": DeckSetting.QUANTITY_COLUMN,
    "countcolumn": DeckSetting.QUANTITY_COLUMN,
    "titlecolumn": DeckSetting.NAME_COLUMN,
    "imagecolumn": DeckSetting.ART_COLUMN,
    "copiescolumn": DeckSetting.QUANTITY_COLUMN,
    "colourcolumn": DeckSetting.COLOR_COLUMN,
    "sheetname": DeckSetting.SHEET,
    "range": DeckSetting.CELLS,
    **{
        str(role): ROLE_SETTINGS[role]
        for role in (Role.NAME, Role.COPIES, Role.ART, Role.COLOR, Role.SKIP, Role.SHOW)
    },
}


def setting_called(name: str) -> DeckSetting | None:
    key = normalised(name)
    return next((each for each in DeckSetting if normalised(each) == key), ALSO_CALLED.get(key))


class Source(IntEnum):
    """Where a setting was given. A later source wins."""

    EVERY_WORKBOOK = auto()
    ONE_WORKBOOK = auto()
    DECKS_SHEET = auto()
    FLAG = auto()


class Given(NamedTuple):
    """One setting, as it was typed."""

    cell: Cell
    source: Source
    items: tuple[str, ...] = ()
    """The entries of a list in cardgen.toml, which may hold commas of their own."""

    @property
    def entries(self) -> tuple[str, ...]:
        return self.items or ((self.cell.text,) if self.cell.text else ())


class GivenDeck(NamedTuple):
    """What one row of a Decks sheet, or one table of cardgen.toml, says about a deck."""

    name: str
    place: Place
    source: Source
    values: Mapping[DeckSetting, Given]


class StatedRole(NamedTuple):
    role: Role
    headings: tuple[str, ...]
    source: Source = Source.FLAG
    place: Place = NOWHERE


@dataclass(frozen=True)
class DeckSettings:
    name: str
    sheet: str = ""
    front: str = PLAIN_FRONT
    back: str | None = PLAIN_BACK
    size: Size = POKER
    kind: PieceKind = PieceKind.CARDS
    grid: Grid = Grid.SQUARE
    sets: int = 1
    """How many there are of a whole die or board."""
    deal: Deal | None = None
    cells: CellRange | None = None
    has_header: bool | None = None
    markup: bool | None = None
    on_table: OnTable | None = None
    secret: Secret | None = None
    is_printed: bool = True
    roles: tuple[StatedRole, ...] = ()
    """Those that win come last."""
    workbook: str = ""
    """The name of the workbook that these belong to."""
    given: Mapping[DeckSetting, Given] = field(default_factory=dict)
    named_at: Place | None = None
    is_listed: bool = False
    """Whether the Decks sheet has it."""
    pool: tuple["DeckSettings", ...] = ()
    """All the decks that share out the rows of its table, printed or not, if it is one of them."""
    is_shared_out: bool = False
    """Whether it is a sheet that other decks now take their cards from."""

    def place_of(self, *settings: DeckSetting) -> Place | None:
        """Returns where the first of these that is given was typed."""
        return next((self.given[each].cell.place for each in settings if each in self.given), None)

    def entries(self, setting: DeckSetting) -> tuple[str, ...]:
        return self.given[setting].entries if setting in self.given else ()

    def is_on_decks_sheet(self, setting: DeckSetting) -> bool:
        return setting in self.given and self.given[setting].source is Source.DECKS_SHEET

    @property
    def has_table(self) -> bool:
        """Whether cardgen.toml has a heading for this deck of this workbook."""
        return any(each.source is Source.ONE_WORKBOOK for each in self.given.values())

    def fixes(
        self, label: str, values: Mapping[DeckSetting, SettingValue], flag: str = ""
    ) -> list[Fix]:
        """Returns the fix that sets these, unless the Decks sheet would overrule it."""
        if any(map(self.is_on_decks_sheet, values)):
            return []
        changes = (SettingChange(self.name, each.key, value) for each, value in values.items())
        return [Fix(label, self.workbook, tuple(changes), flag, self.has_table)]

    def adding(self, label: str, setting: DeckSetting, entries: Iterable[str]) -> list[Fix]:
        """Returns the fix that adds these entries to a list."""
        return self.fixes(label, {setting: (*self.entries(setting), *dict.fromkeys(entries))})


def resolved(
    usual: DeckSettings,
    tables: Sequence[GivenDeck],
    flags: Sequence[StatedRole],
    validator: CellValidator,
) -> DeckSettings:
    """Returns the usual settings, overruled by these tables in the order of their sources."""
    tables = sorted(tables, key=lambda table: table.source)
    given = _merged(tables, validator)
    text = {each: validator.text(value.cell, each, False) for each, value in given.items()}

    def switch(setting: DeckSetting) -> bool | None:
        return validator.yes_or_no(given[setting].cell, setting) if text.get(setting) else None

    front, back = text.get(DeckSetting.FRONT), text.get(DeckSetting.BACK, "")
    usual_back = None if front and usual.back == PLAIN_BACK else usual.back
    kind, size = _kind_and_size(usual, given, validator)
    sets = _sets(given, validator) if kind in (PieceKind.DIE, PieceKind.BOARD) else None
    grid = grid_in(given[DeckSetting.GRID].cell, validator) if text.get(DeckSetting.GRID) else None
    if normalised(text.get(DeckSetting.KIND, "")).endswith(Grid.TRACK):
        grid = grid or Grid.TRACK
    sides = {None: None, True: OnTable.FACE_DOWN, False: OnTable.FACE_UP}
    roles = [
        StatedRole(role, value.entries, value.source, value.cell.place)
        for role, setting in ROLE_SETTINGS.items()
        if (value := given.get(setting)) and not (sets and role is Role.COPIES)
    ]
    return replace(
        usual,
        sheet=text.get(DeckSetting.SHEET) or usual.sheet,
        front=front or usual.front,
        back=None if normalised(back) == "none" else back or usual_back,
        size=size,
        kind=kind,
        grid=grid or usual.grid,
        sets=sets or 1,
        deal=_deal(given[DeckSetting.DEAL].cell, validator) if text.get(DeckSetting.DEAL) else None,
        cells=_cells(given[DeckSetting.CELLS].cell, validator)
        if DeckSetting.CELLS in given
        else None,
        has_header=switch(DeckSetting.HEADER),
        markup=switch(DeckSetting.MARKUP),
        on_table=sides[switch(DeckSetting.FACE_DOWN)],
        secret=_secret(given[DeckSetting.SECRET].cell, validator)
        if text.get(DeckSetting.SECRET)
        else None,
        is_printed=switch(DeckSetting.PRINT) is not False,
        roles=(*sorted(roles, key=lambda each: each.source), *flags),
        given=given,
        named_at=tables[-1].place if tables else None,
        is_listed=any(table.source is Source.DECKS_SHEET for table in tables),
    )


def _kind_and_size(
    usual: DeckSettings, given: Mapping[DeckSetting, Given], validator: CellValidator
) -> tuple[PieceKind, Size]:
    cells = {each: value.cell for each, value in given.items() if value.cell.text}
    is_plain = usual.front == PLAIN_FRONT
    kind = kind_in(cells[DeckSetting.KIND], validator) if DeckSetting.KIND in cells else None
    if DeckSetting.GRID in cells:
        kind = kind or PieceKind.BOARD
        if kind is not PieceKind.BOARD:
            message = f"Grid does nothing here, since the Kind is {kind}"
            hint = "make the Kind board, or clear this"
            validator.problems.append(warning(message, cells[DeckSetting.GRID].place, hint))
    kind = kind if is_plain else PieceKind.CARDS
    size = USUAL[kind].size if kind and is_plain else usual.size
    if cell := cells.get(DeckSetting.SIZE):
        size = size_of_kind(cell, kind, size, validator)
    return kind or kind_for(size), size


def _sets(given: Mapping[DeckSetting, Given], validator: CellValidator) -> int | None:
    """A number in place of a Quantity Column's heading counts whole dice or boards."""
    copies = given.get(DeckSetting.QUANTITY_COLUMN)
    if not (copies and copies.cell.text.isdecimal()):
        return None
    cell = replace(copies.cell, value=int(copies.cell.text[:9]))
    return validator.whole(cell, "the number of copies", 1, _MOST_SETS) or 1


def _deal(cell: Cell, validator: CellValidator) -> Deal | None:
    if normalised(cell.text) in ("no", "none"):
        return Deal(0)
    if found := _DEAL.fullmatch("".join(cell.text.lower().split())):
        return Deal(int(found[1]), True if found[2] else False if found[3] else None)
    hint = 'type a number up to 99, as in "5", "5 to all" or "5 to one"'
    validator.error(cell, f"{quoted(cell.text)} does not say how many cards to deal", hint)
    return None


def _merged(tables: Sequence[GivenDeck], validator: CellValidator) -> dict[DeckSetting, Given]:
    """A setting with nothing in it takes away what an earlier table says."""
    given: dict[DeckSetting, Given] = {}
    for table in tables:
        for setting, value in table.values.items():
            if setting in given and table.source is Source.DECKS_SHEET:
                _warn_if_they_differ(setting, value.cell, given[setting].cell, validator)
            given[setting] = value
    return {each: value for each, value in given.items() if value.entries or value.cell.fault}


def _warn_if_they_differ(
    setting: DeckSetting, in_sheet: Cell, in_file: Cell, validator: CellValidator
) -> None:
    if in_file.text and spelling(in_sheet.text) != spelling(in_file.text):
        here, there = quoted(in_file.text), quoted(in_sheet.text)
        message = f"{setting} is {here} here, and {there} in {in_sheet.place}"
        hint = "the sheet wins; delete one of them"
        validator.problems.append(warning(message, in_file.place, hint))


def _secret(cell: Cell, validator: CellValidator) -> Secret:
    if normalised(cell.text) in ("back", "backs"):
        return Secret.BACKS
    return Secret.NO if validator.yes_or_no(cell, DeckSetting.SECRET) is False else Secret.YES


def _cells(cell: Cell, validator: CellValidator) -> CellRange | None:
    cells = range_in(cell.text)
    if cells is None and not cell.fault:
        validator.error(cell, f"{quoted(cell.text)} is not a range of cells", HOW_TO_TYPE)
    return cells
