"""Changing cardgen.toml, and keeping its comments and the rest of it as typed."""

from collections.abc import Callable, Mapping, MutableMapping
from pathlib import Path
from typing import Any

import tomlkit
from tomlkit.exceptions import TOMLKitError

from cardgen.decks.specs import ALSO_CALLED
from cardgen.names import matching, normalised
from cardgen.problems import Place, ProblemError
from cardgen.project.settings_file import FILE, LINKS, VERSION, settings_path

_Table = MutableMapping[str, Any]


def settings_text(root: Path) -> str:
    path = settings_path(root)
    return path.read_bytes().decode("utf-8-sig") if path.exists() else f"version = {VERSION}\n"


def with_deck_settings(text: str, deck: str, settings: Mapping[str, object]) -> str:
    """None takes a setting away."""

    def change(document: _Table) -> None:
        table = _table(_table(document, "decks", True), deck, False)
        for setting, value in settings.items():
            same = [
                n
                for n in table
                if normalised(ALSO_CALLED.get(normalised(n), n)) == normalised(setting)
            ]
            _set(table, same[0] if same else "_".join(setting.lower().split()), value)

    return _changed(text, change) if settings else text


def with_printer_settings(text: str, settings: Mapping[str, object]) -> str:
    def change(document: _Table) -> None:
        table = document.get("printer", document)
        for setting, value in settings.items():
            _set(table, next(iter(matching(setting, table)), setting), value)

    return _changed(text, change)


def with_link(text: str, workbook: str, address: str, hashes: list[str]) -> str:
    def change(document: _Table) -> None:
        _table(_table(document, LINKS, True), workbook, False).update(
            address=address, sha256=hashes
        )

    return _changed(text, change)


def _changed(text: str, change: Callable[[_Table], None]) -> str:
    try:
        document = tomlkit.parse(text)
        change(document)
    except (TOMLKitError, TypeError, AttributeError) as error:
        raise ProblemError(f"{FILE} can't be changed: {error}", Place(FILE), "mend it") from error
    return tomlkit.dumps(document)


def _table(parent: _Table, name: str, holds_only_tables: bool) -> Any:
    name = next(iter(matching(name, parent)), name)
    if name not in parent:
        parent[name] = tomlkit.table(holds_only_tables)
    return parent[name]


def _set(table: _Table, name: str, value: object) -> None:
    if value is not None:
        table[name] = value
    elif name in table:
        del table[name]
