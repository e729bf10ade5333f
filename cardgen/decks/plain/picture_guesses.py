"""First guesses at a column of finished cards, and at a column of icons."""

import re
from collections.abc import Callable
from enum import Enum, auto
from itertools import islice
from typing import NamedTuple

from cardgen import game_icons
from cardgen.decks.plain.guesses import Guesser, PictureFinder
from cardgen.resources import icon_character
from cardgen.sheets import contents, headings
from cardgen.sheets.cells import Cell
from cardgen.sheets.table import Column

_PICTURES_TRIED = 8
_LIKE_AN_ICON = re.compile("[a-z0-9]+([-_][a-z0-9]+)+")


class CardShape(Enum):
    """How far a picture is like a whole card of some size."""

    UNLIKE = auto()
    IN_PROPORTION = auto()
    EXACT = auto()
    """It has the pixels that a card printer asks for."""


class Pictures(NamedTuple):
    find: PictureFinder
    shape_of: Callable[[str, bytes | None], CardShape]
    """Takes a picture's name, and its data if it is pasted into the workbook."""

    def has_icon(self, name: str) -> bool:
        is_bundled = icon_character(name) or game_icons.has(name) or name.startswith("shape:")
        return bool(is_bundled or self.find(f"icons/{name}"))


class PictureGuesser:
    def __init__(self, guesser: Guesser, pictures: Pictures) -> None:
        self._guesser, self._pictures = guesser, pictures

    def face(self, free: list[Column]) -> Column | None:
        """Pictures in a card's shape are whole cards, unless the sheet has more to print."""
        guesser = self._guesser
        files = [each for each in free if guesser.holds(each, contents.is_picture_file)]
        headed = [each for each in files if headings.says(each.name, "face")]
        column = next(iter(headed), None) or guesser.art(free)
        if column is None:
            return None
        pasted, names = guesser.table.sheet.pictures, (cell.text for cell in guesser.cells[column])
        found = (name for name in names if name in pasted or self._pictures.find(name))
        tried = islice(found, _PICTURES_TRIED)
        shapes = {self._pictures.shape_of(name, pasted.get(name)) for name in tried}
        if not shapes or CardShape.UNLIKE in shapes:
            return None
        others = [each for each in free if each != column and not guesser.why_unprintable(each)]
        has_only_names = len(others) == 1 and guesser.name(others) is not None
        is_whole = headed or not others or (has_only_names and shapes == {CardShape.EXACT})
        return column if is_whole else None

    def icon(self, free: list[Column]) -> Column | None:
        headed = [each for each in free if headings.says(each.name, "icon")]
        for column in headed:
            if self._guesser.holds(column, self._names_an_icon):
                return column
        return next((each for each in free if self._is_plainly_icons(each)), None)

    def _names_an_icon(self, cell: Cell) -> bool:
        return contents.is_words(cell) and self._pictures.has_icon(cell.text)

    def _is_plainly_icons(self, column: Column) -> bool:
        """Many words are icons' names too, so some must be spelt as only those are."""
        cells = self._guesser.cells[column]
        if any(game_icons.is_marked(cell.text) for cell in cells):
            least = 0.5
        elif headings.mentions(column.name, "name", "text", "machine", "decoration"):
            return False
        elif any(_LIKE_AN_ICON.fullmatch(c.text) and game_icons.has(c.text) for c in cells):
            least = 0.8
        else:
            return False
        has_pictures = any(self._pictures.find(cell.text) for cell in cells[:_PICTURES_TRIED])
        has_files = any(map(contents.is_picture_file, cells))
        return not (has_pictures or has_files) and self._guesser.holds(
            column, self._names_an_icon, least
        )
