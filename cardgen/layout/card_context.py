"""What one card's layout draws on, and who is to blame when something in it is wrong."""

import re
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from copy import copy
from dataclasses import dataclass, field

from cardgen import game_icons
from cardgen.layout.assets.art import Art, adjusted
from cardgen.layout.assets.colors import Palette, is_dark
from cardgen.layout.assets.folder import LayoutFolder
from cardgen.layout.assets.fonts import Fonts
from cardgen.layout.assets.icons import SHAPE_PREFIX, Icon, Icons
from cardgen.layout.assets.ornaments import Ornaments
from cardgen.layout.assets.themes import Theme, read_theme
from cardgen.layout.shapes import Color
from cardgen.layout.template.environment import Templates
from cardgen.layout.template.source import Source
from cardgen.layout.template.tree import IconBox, ImageBox
from cardgen.layout.text.style import Style
from cardgen.layout.text.words import Typesetter
from cardgen.names import quoted
from cardgen.problems import NOWHERE, Kind, Place, Problem, ProblemError, warning
from cardgen.references import References
from cardgen.sheets.cells import Cell, place_of
from cardgen.sheets.table import Row


class Assets:
    """Everything that the layouts folder provides, loaded once for a build."""

    def __init__(self, folder: LayoutFolder, low_ink: bool, is_caching: bool) -> None:
        self.folder = folder
        self.templates = Templates(folder, is_caching)
        self.templates.globals["low_ink"] = low_ink
        self.fonts = Fonts(folder, low_ink)
        self.ornaments = Ornaments(folder)
        self.icons = Icons(folder, self.ornaments)
        self._low_ink, self._is_caching = low_ink, is_caching
        self._themed = {"": self}
        self._take(Theme())

    def themed(self, name: str) -> "Assets":
        """Returns these assets, with the colours and fonts of the theme in this file."""
        if name not in self._themed:
            assets = copy(self)
            assets._take(read_theme(self.folder, name))
            self._themed[name] = assets
        return self._themed[name]

    def halo_colors(
        self, color: str, outline: str, shadow: str
    ) -> tuple[Color | None, Color | None]:
        """Low ink darkens a theme's pale letters, and a dark outline would then blot them."""
        ink = self.palette.ink
        own = ink(color) if self._low_ink and self.theme.colors else None
        if own and is_dark(own):
            return ink(outline) and ink("white"), None
        return ink(outline), ink(shadow)

    def _take(self, theme: Theme) -> None:
        self.theme = theme
        self.palette = Palette(self.folder, self._low_ink, theme)
        self.full_palette = Palette(self.folder, False, theme) if self._low_ink else self.palette
        self.typesetter = Typesetter(self.fonts, self.palette, theme, self._is_caching)


@dataclass
class CardContext:
    assets: Assets
    row: Row | None
    _code: str
    other_cells: Sequence[Cell]
    """Cells beyond the card's own row that its layout may print."""
    is_plain: bool = False
    name: str = ""
    is_draft: bool = False
    references: References | None = None
    spaces: Sequence[Row] = ()
    """A board's rows."""
    read: list[Cell] = field(default_factory=list)
    layout: Place = NOWHERE
    """The file of the face in hand."""
    problems: list[Problem] = field(default_factory=list)
    shows_faults: bool = False
    reads: int = 0
    """Grows whenever arranging takes something from this card, which no other may then share."""

    @property
    def code(self) -> str:
        self.reads += 1
        return self._code

    @contextmanager
    def in_space(self, number: int) -> Iterator[None]:
        """Meanwhile, cells are read from the row of this space."""
        if number > len(self.spaces):
            hint = "only a deck whose Kind is board has spaces, and they count from 1"
            raise ProblemError(f"there is no space {number}", hint=hint)
        outer, self.row = self.row, self.spaces[number - 1]
        self.reads += 1
        try:
            yield
        finally:
            self.row = outer

    def cell(self, column: str) -> Cell:
        self.reads += 1
        if self.row is None:
            raise ProblemError(
                f'this piece has no row, so no "{column}"',
                hint="put it inside a space" if self.spaces else "type the text here",
            )
        cell = self.row[column]
        self.read.append(cell)
        return cell.require_value()

    def origin(self, text: str) -> list[Cell]:
        """The cell that this text came from through {{ }}, if any."""
        printed = " ".join(text.split()).casefold()
        cells = (c for c in (*self.read, *self.other_cells, *(self.row or ())) if c.text)
        quoted = [c for c in cells if " ".join(c.text.split()).casefold() in printed]
        longest = max(quoted, key=lambda cell: len(cell.text), default=None)
        return [longest] if longest and 4 * len(longest.text) >= len(printed) else []

    def origin_of_part(self, text: str) -> list[Cell]:
        return [cell for cell in reversed(self.read) if text in cell.text][:1]

    def untranslated(self, name: str) -> str:
        """Icons and pictures are named in the first language."""
        for cell in self.row or ():
            if cell.original and cell.text:
                name = cell.original.join(re.split(re.escape(cell.text), name, flags=re.I))
        return name

    def icon(self, name: str, style: Style) -> Icon:
        icons, tint = self.assets.icons, self.assets.palette.tint(style.tint)
        if (original := self.untranslated(name)) != name and icons.has(original):
            name = original
        if self.is_draft and not (icons.has(name) or name.startswith(SHAPE_PREFIX)):
            message = f"there is no icon {quoted(name)}, so a placeholder prints"
            place = self.place(None, self.origin_of_part(name))
            self.problems.append(warning(message, place, "put it in layouts/icons/", "no icon"))
            return icons.find("help-box-outline")
        icon = icons.find(name)
        if game_icons.is_another_artists(name):
            message = f"two artists drew a {game_icons.name_in(name)}, and the other one's prints"
            hint = f"to print {name}, save it from game-icons.net in layouts/icons/, as a new name"
            place = self.place(None, self.origin_of_part(name) or self.origin(name))
            self.problems.append(warning(message, place, hint))
        if not isinstance(icon, Art):
            return icon
        if icon.in_color and not tint:
            icon = icon.in_color(self.assets.typesetter.color(style))
        return adjusted(icon, tint, style.opacity)

    def more_room(self, layout: Place, cells: Sequence[Cell]) -> str:
        """How to make room for these cells. The plain layout is not the designer's to edit."""
        if not (self.is_plain and cells and self.row and cells[0] in self.row.cells.values()):
            return "give it more room" + f" in {layout}" * bool(cells)
        if cells[0].text == self.name or self.spaces:
            return "give the deck a larger Size"
        column = next(c for c in self.row.table.columns if c.number == cells[0].column)
        return f"leave {column.name} off, under Sheet in the app or with Skip Columns"

    def named(self, box: IconBox | ImageBox) -> tuple[str, list[Cell]]:
        """The name of an icon or a picture, typed or taken from a field, and the cell behind it."""
        if box.field is not None:
            cell = self.cell(box.field)
            return name_in(cell), [cell]
        return box.name, [cell for cell in self.origin(box.name) if len(cell.text) == len(box.name)]

    def located(
        self, error: ProblemError, source: Source | None, cells: Sequence[Cell] = ()
    ) -> ProblemError:
        """At these cells; else at any cell that gave the wrong value; else in the layout."""
        problem = error.problem
        if cells or problem.place != NOWHERE or not (given := self._giving(problem.value, source)):
            return error.at(self.place(source, cells))
        hint, cause = f"{problem.hint}; or change {self.place(source)}", f"for {self.place(source)}"
        return ProblemError(problem.message, place_of(given), hint, cause, kind=Kind.WRONG_CELL)

    def _giving(self, value: str, source: Source | None) -> list[Cell]:
        if not (value and source and self.row and source.tag.computed):
            return []
        named = [self.row[name] for name in sorted(source.tag.columns) if name in self.row.table]
        within = [cell for cell in named if cell.text.casefold() in value.casefold()]
        same = [cell for cell in self.read if cell.text.casefold() == value.casefold()]
        return (within or same)[:1]

    def place(self, source: Source | None, cells: Sequence[Cell] = ()) -> Place:
        return place_of(cells) if cells else source.place if source else self.layout


def name_in(cell: Cell) -> str:
    return cell.value if isinstance(cell.value, str) else cell.text


def of_card(own: Mapping[str, object], message: str) -> str:
    return f"{own['name']}: {message}" if own.get("name") else message
