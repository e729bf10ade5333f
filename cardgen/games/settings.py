"""The Game sheet: a title, the rules that apply, and those rules' settings."""

from collections.abc import Mapping
from typing import Any

from cardgen.games.fields import Fields
from cardgen.names import key, nearest, quoted
from cardgen.problems import warning
from cardgen.sheets.cells import Cell
from cardgen.sheets.table import Table

Allowed = range | tuple[str, ...] | type[bool]
_YES, _NO = ("yes", "y", "true", "on", "1"), ("no", "n", "false", "off", "0")


def setting_name(setting: str) -> str:
    return setting.replace("_", " ").title()


def setting_text(value: object) -> str:
    return ("yes" if value else "no") if isinstance(value, bool) else str(value)


def setting_cells(table: Table, fields: Fields) -> dict[str, tuple[Cell, Cell]]:
    fields.unique((row["Setting"] for row in table.rows), "setting", key)
    return {key(row["Setting"].text): (row["Setting"], row["Value"]) for row in table.rows}


def read_settings(
    cells: Mapping[str, tuple[Cell, Cell]],
    allowed: Mapping[str, Allowed],
    defaults: Mapping[str, Any],
    fields: Fields,
) -> dict[str, Any]:
    settings = dict(defaults)
    by_key = {key(setting): setting for setting in allowed}
    for name, (label, cell) in cells.items():
        if setting := by_key.get(name):
            value = _value(cell, setting_name(setting), allowed[setting], fields)
            settings[setting] = defaults[setting] if value is None else value
        elif name not in ("title", "rules") and not cell.is_blank:
            message = f"there is no setting {quoted(label.text)}"
            if near := nearest(name, ["Title", "Rules", *map(setting_name, allowed)]):
                fields.error(label, message, f'did you mean "{near}"?')
            elif allowed:
                fields.problems.append(warning(message, label.place, "it changes nothing"))
    return settings


def _value(cell: Cell, name: str, allowed: Allowed, fields: Fields) -> Any:
    if isinstance(allowed, range):
        return fields.whole(cell, name, allowed[0], allowed[-1])
    if isinstance(allowed, tuple):
        return fields.choice(cell, name, allowed)
    if key(cell.text) in _YES + _NO:
        return key(cell.text) in _YES
    return fields.choice(cell, name, ("yes", "no"))
