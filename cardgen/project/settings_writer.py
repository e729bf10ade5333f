"""Changing cardgen.toml, and keeping its comments and the rest of it as typed."""

from collections.abc import Callable, Mapping, MutableMapping, Sequence
from pathlib import Path
from typing import Any

from cardgen.decks.settings import setting_called
from cardgen.names import matching, normalised
from cardgen.problems import Fix, Place, ProblemError
from cardgen.project.settings_file import DECKS, FILE, LINKS, USE, VERSION, WORKBOOKS, settings_path

_Table = MutableMapping[str, Any]


def settings_text(root: Path) -> str:
    path = settings_path(root)
    return path.read_bytes().decode("utf-8-sig") if path.exists() else f"version = {VERSION}\n"


def with_fix(text: str, fix: Fix) -> str:
    """Returns the text with these changes, each in a table that is for one workbook alone."""

    def change(document: _Table) -> None:
        shared = document.get(_key(document, DECKS), {}).values()
        for deck, setting, value in fix.changes:
            table = _table(_table(document, WORKBOOKS, True), fix.workbook, bool(deck))
            if deck:
                table = _table(_table(table, DECKS, True), deck, False)
            # An empty value takes away, for this workbook, what a table for them all says.
            if value is None and any(_spellings(each, setting) for each in shared):
                value = ""
            typed = list(value) if isinstance(value, tuple) else value
            _set(table, next(iter(_spellings(table, setting)), setting), typed)

    return _changed(text, change) if fix.changes else text


def without_link(text: str, name: str) -> str:
    return _changed(text, lambda document: _set(document[_key(document, LINKS)], name, None))


def with_used(text: str, names: Sequence[str]) -> str:
    return _changed(text, lambda document: _set(document, USE, list(names) or None))


def _spellings(table: _Table, setting: str) -> list[str]:
    """Returns the keys by which this table has a setting."""
    meant = setting_called(setting) or normalised(setting)
    return [key for key in table if (setting_called(key) or normalised(key)) == meant]


def with_renames(
    text: str,
    workbooks: Mapping[str, str],
    files: Mapping[str, str],
    workbook: str,
    decks: Mapping[str, str],
) -> str:
    """Returns the text with today's names: of workbooks, linked files, and one workbook's decks."""

    def change(document: _Table) -> None:
        tables = document.get(_key(document, WORKBOOKS), {})
        _rename(tables, {**workbooks, **files})
        _rename(document.get(LINKS, {}), files)
        own = tables.get(_key(tables, workbook), {})
        _rename(own.get(_key(own, DECKS), {}), decks)

    return _changed(text, change)


def _rename(tables: _Table, names: Mapping[str, str]) -> None:
    """Where the designer has already begun a table with the new name, what is in that wins."""
    keys = {_key(tables, old): new for old, new in names.items()}
    moved = {new: tables.pop(old) for old, new in keys.items() if old in tables}
    for new, table in moved.items():
        if _key(tables, new) in tables:
            _add_missing(tables[_key(tables, new)], table)
        else:
            tables[new] = table


def _add_missing(table: _Table, others: _Table) -> None:
    for key, value in others.items():
        own = _key(table, key)
        if own not in table:
            table[key] = value
        elif isinstance(value, MutableMapping):
            _add_missing(table[own], value)


def with_printer_settings(text: str, settings: Mapping[str, object]) -> str:
    def change(document: _Table) -> None:
        table = document.get("printer", document)
        for setting, value in settings.items():
            _set(table, _key(table, setting), value)

    return _changed(text, change)


def with_link(text: str, workbook: str, address: str, hashes: list[str]) -> str:
    def change(document: _Table) -> None:
        _table(_table(document, LINKS, True), workbook, False).update(
            address=address, sha256=hashes
        )

    return _changed(text, change)


def _changed(text: str, change: Callable[[_Table], None]) -> str:
    import tomlkit
    from tomlkit.exceptions import TOMLKitError

    try:
        document = tomlkit.parse(text)
        change(document)
    except (TOMLKitError, TypeError, AttributeError) as error:
        raise ProblemError(f"{FILE} can't be changed: {error}", Place(FILE), "mend it") from error
    return tomlkit.dumps(document)


def _key(table: _Table, name: str) -> str:
    return next(iter(matching(name, table)), name)


def _table(parent: _Table, name: str, holds_only_tables: bool) -> Any:
    import tomlkit

    name = _key(parent, name)
    if name not in parent:
        parent[name] = tomlkit.table(holds_only_tables)
    return parent[name]


def _set(table: _Table, name: str, value: object) -> None:
    if value is not None:
        table[name] = value
    elif name in table:
        del table[name]
