"""The Game sheet: a title, the rules that apply, and those rules' settings."""

from collections.abc import Callable, Mapping
from typing import Any

from cardgen.decks import about
from cardgen.decks.validator import CellValidator
from cardgen.names import nearest, normalised, quoted
from cardgen.play.settings import Allowed, Setting, setting_name
from cardgen.problems import warning
from cardgen.sheets.cells import Cell
from cardgen.sheets.table import Table


def setting_cells(table: Table, validator: CellValidator) -> dict[str, tuple[Cell, Cell]]:
    validator.unique((row["Setting"] for row in table.rows), "setting", normalised)
    return {normalised(row["Setting"].text): (row["Setting"], row["Value"]) for row in table.rows}


def read_settings(
    cells: Mapping[str, tuple[Cell, Cell]],
    known: Mapping[str, Setting],
    validator: CellValidator,
    is_printed: Callable[[str], bool],
) -> dict[str, Any]:
    """`is_printed` says whether a rulebook or a cell prints the setting with this key."""
    settings: dict[str, Any] = {name: setting.default for name, setting in known.items()}
    by_key = {normalised(setting): setting for setting in known}
    for name, (label, cell) in cells.items():
        if setting := by_key.get(name):
            value = _value(cell, setting_name(setting), known[setting].allowed, validator)
            settings[setting] = known[setting].default if value is None else value
        elif name not in ("title", "rules", *about.SETTINGS) and not cell.is_blank:
            message = f"there is no setting {quoted(label.text)}"
            names = ("Title", "Rules", *map(setting_name, known))
            near = nearest(name, (each for each in names if normalised(each) not in cells))
            if not (near or known) or is_printed(name):
                continue
            if near:
                validator.error(label, message, f'did you mean "{near}"?')
            else:
                validator.problems.append(warning(message, label.place, "it changes nothing"))
    return settings


def _value(cell: Cell, name: str, allowed: Allowed, validator: CellValidator) -> Any:
    if isinstance(allowed, range):
        return validator.whole(cell, name, allowed[0], allowed[-1])
    if isinstance(allowed, tuple):
        return validator.choice(cell, name, allowed)
    if allowed is str:
        return cell.text.strip() if validator.has_value(cell) else None
    return validator.yes_or_no(cell, name)
