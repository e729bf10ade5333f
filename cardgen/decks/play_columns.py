"""The columns of a plain deck that play reads. They are what its codes hash."""

import re

from cardgen.decks.settings import DeckSetting, DeckSettings
from cardgen.decks.stated_roles import headings_in
from cardgen.decks.validator import CellValidator
from cardgen.names import normalised, quoted, suggestion
from cardgen.play.game import Cut
from cardgen.play.printing import Play
from cardgen.problems import ProblemError
from cardgen.sheets.cells import Cell
from cardgen.sheets.table import Column, Row, Table

_LEAST_WITH_CODE = (41, 57)
_FIGURES = re.compile(r"[.,]?\d(?:[\d.,'’\s]*\d)?")
_UNIT = re.compile(r"[^\W\d_]+|[%‰]")
_SCALES = {
    "%": 0.01,
    "‰": 0.001,
    **dict.fromkeys(("k", "thousand", "tsd", "mil"), 1e3),
    **dict.fromkeys(("m", "mm", "mn", "million", "mio"), 1e6),
    **dict.fromkeys(("b", "bn", "billion", "mrd"), 1e9),
}
"""The units that stand for zeros, as in 1.5k and 25%."""
_SHOWS_A_MINUS = re.compile(r"[-−–‒(△▲]")


def play_columns(table: Table, settings: DeckSettings, is_designed: bool) -> list[Column]:
    columns = []
    for heading in headings_in(settings.entries(DeckSetting.PLAY_COLUMNS), table):
        if heading in table:
            columns.append(table.column(heading))
        elif normalised(heading) != "none":
            raise ProblemError(
                f"the {table.origin.sheet} sheet has no column {quoted(heading)}",
                settings.given[DeckSetting.PLAY_COLUMNS].cell.place,
                suggestion(heading, (column.name for column in table.columns)),
            )
    width, height, cut = settings.size
    least_width, least_height = _LEAST_WITH_CODE
    has_room = width >= least_width and height >= least_height and cut is Cut.RECTANGLE
    if columns and not has_room and not is_designed:
        raise ProblemError(
            "the plain card has no room for a code",
            settings.given[DeckSetting.SIZE].cell.place,
            f"make it an oblong of at least {least_width} x {least_height} mm, or give it your "
            "own layout",
        )
    return list(dict.fromkeys(columns))


def play_key(table: Table, column: Column) -> str:
    return normalised(table.first_heading(column))


def play_of(row: Row, columns: list[Column], validator: CellValidator) -> Play:
    """Printed codes depend on this never changing."""
    return {play_key(row.table, column): _value(row.at(column), validator) for column in columns}


def _value(cell: Cell, validator: CellValidator) -> object:
    if isinstance(cell.value, bool):
        return cell.value
    if (number := cell.number) is None:
        return validator.text(cell, "this value", required=False)
    message = f"this prints as {quoted(cell.text)}, but would score as {number:.12g}"
    if not _shows_its_size(cell.text, number):
        validator.error(cell, message, "type the number that is meant, or ROUND its formula")
    elif number < 0 and not _SHOWS_A_MINUS.search(cell.text):
        validator.error(cell, message, "give it a number format that shows the minus sign")
    elif number > 0 and re.match(r"[-−–‒]\d", cell.text):
        validator.error(cell, message, "type the minus sign, in place of a format that adds it")
    return number if isinstance(number, int) else float(f"{number:.12g}")


def _shows_its_size(text: str, number: float) -> bool:
    scales = [1.0, *(_SCALES[unit] for unit in _UNIT.findall(text.casefold()) if unit in _SCALES)]
    sizes = [f"{abs(number) / scale:.12g}" for scale in scales]
    # A format may add figures of its own, as in 7/10.
    return any(_spells(each, size) for each in _FIGURES.findall(text) or ["0"] for size in sizes)


def _spells(figures: str, size: str) -> bool:
    for decimal_mark in ".,":
        whole, _, fraction = re.sub(rf"[^\d{decimal_mark}]", "", figures).partition(decimal_mark)
        if decimal_mark not in fraction and float(f"0{whole}.{fraction}") == float(size):
            return True
    return False
