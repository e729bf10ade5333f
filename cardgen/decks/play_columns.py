"""The columns of a plain deck that play reads. They are what its codes hash."""

import re

from cardgen.decks.specs import PLAY_COLUMNS, DeckSpec, StatedRole
from cardgen.decks.stated_roles import stated_columns
from cardgen.decks.validator import CellValidator
from cardgen.names import normalised, quoted
from cardgen.play.printing import Play
from cardgen.sheets.cells import Cell
from cardgen.sheets.table import Column, Row, Table


def play_columns(table: Table, spec: DeckSpec) -> list[Column]:
    if not (cell := spec.settings.get(PLAY_COLUMNS)):
        return []
    stated = stated_columns(table, [StatedRole("show", cell.text, cell.place)])
    return stated.get("show", [])


def play_of(row: Row, columns: list[Column], validator: CellValidator) -> Play:
    """Printed codes depend on this never changing."""
    return {normalised(column.name): _value(row.at(column), validator) for column in columns}


def _value(cell: Cell, validator: CellValidator) -> object:
    if isinstance(cell.value, bool):
        return cell.value
    if (number := cell.number) is None:
        return validator.text(cell, "this value", required=False)
    digits = re.sub(r"\D", "", f"{number:.12g}").strip("0")
    if digits not in re.sub(r"\D", "", cell.text):
        message = f"this prints as {quoted(cell.text)}, but would score as {number:.12g}"
        validator.error(cell, message, "type the number that is meant, or ROUND its formula")
    return number if isinstance(number, int) else float(f"{number:.12g}")
