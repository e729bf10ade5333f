"""What one card's layout draws on, and who is to blame when something in it is wrong."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from cardgen.layout.colors import Palette
from cardgen.layout.folder import LayoutFolder
from cardgen.layout.fonts import Fonts
from cardgen.layout.icons import Icons
from cardgen.layout.repeats import Element
from cardgen.layout.style import Style
from cardgen.layout.templates import Templates
from cardgen.layout.typeset import Piece
from cardgen.layout.vocabulary import Attributes, read_attributes
from cardgen.problems import NOWHERE, Place, Problem, ProblemError
from cardgen.sheets.cells import Cell, place_of
from cardgen.sheets.table import Row


class Supplies:
    """Everything that the layouts folder provides, loaded once for a build."""

    def __init__(self, folder: LayoutFolder, low_ink: bool, is_caching: bool) -> None:
        self.folder = folder
        self.templates = Templates(folder, is_caching)
        self.templates.globals["low_ink"] = low_ink
        self.palette = Palette(folder, low_ink)
        self.fonts = Fonts(folder, low_ink)
        self.icons = Icons(folder)
        self.measured: dict[tuple[str, Style, float], list[Piece]] = {}


@dataclass
class Sources:
    supplies: Supplies
    row: Row | None
    _code: str
    other_cells: Sequence[Cell]
    """Cells beyond the card's own row that its layout may print."""
    is_plain: bool = False
    read: list[Cell] = field(default_factory=list)
    used: set[str] = field(default_factory=set)
    problems: list[Problem] = field(default_factory=list)
    reads: int = 0
    """Grows whenever arranging takes something from this card, which no other may then share."""

    @property
    def code(self) -> str:
        self.reads += 1
        return self._code

    def attributes(self, element: Element) -> Attributes:
        try:
            return read_attributes(element.tag, tuple(element.items()))
        except ProblemError as error:
            raise self.located(error, element) from None

    def cell(self, column: str) -> Cell:
        self.reads += 1
        if self.row is None:
            raise ProblemError(
                f'this piece has no row, so no "{column}"', hint="type the text here"
            )
        cell = self.row[column]
        self.read.append(cell)
        return cell.sound()

    def origin(self, text: str) -> list[Cell]:
        """The cell that this text came from through {{ }}, if any."""
        printed = " ".join(text.split()).casefold()
        cells = (c for c in (*self.read, *self.other_cells, *(self.row or ())) if c.text)
        quoted = [c for c in cells if " ".join(c.text.split()).casefold() in printed]
        longest = max(quoted, key=lambda cell: len(cell.text), default=None)
        return [longest] if longest and 4 * len(longest.text) >= len(printed) else []

    def more_room(self, layout: Place, cells: Sequence[Cell]) -> str:
        """How to make room for these cells. The plain layout is not the designer's to edit."""
        if not (self.is_plain and cells and self.row and cells[0] in self.row.cells.values()):
            return "give it more room" + f" in {layout}" * bool(cells)
        column = next(c for c in self.row.table.columns if c.number == cells[0].column)
        return f'leave its column off with --column skip="{column.name}"'

    def located(
        self, error: ProblemError, element: Element, cells: Sequence[Cell] = ()
    ) -> ProblemError:
        if error.problem.place != NOWHERE:
            return error
        return ProblemError(
            str(error), self.place(element, cells), error.problem.hint, error.problem.cause
        )

    def place(self, element: Element, cells: Sequence[Cell] = ()) -> Place:
        return place_of(cells) if cells else self.supplies.templates.place(element)
