"""Changing a deck's settings from the page. Each change is for one workbook alone."""

from collections.abc import Iterable, Mapping
from dataclasses import replace
from functools import partial

from cardgen.app.messages import Correction
from cardgen.app.project_files import Change, ProjectFiles, contents
from cardgen.decks.model import Deck
from cardgen.decks.plain.rows import name_cell
from cardgen.decks.roles import SHARED_ROLES, Role
from cardgen.decks.settings import (
    ROLE_SETTINGS,
    DeckSetting,
    DeckSettings,
    Given,
    GivenDeck,
    Source,
    resolved,
)
from cardgen.decks.stated_roles import headings_in
from cardgen.decks.validator import CellValidator
from cardgen.names import normalised, quoted
from cardgen.press.printer import Printer
from cardgen.problems import (
    NOWHERE,
    Fix,
    ProblemError,
    SettingChange,
    SettingValue,
    errors,
    raise_first,
)
from cardgen.project.settings_file import VERSION, read_settings
from cardgen.project.settings_writer import settings_text, with_fix, with_printer_settings
from cardgen.sheets.cells import text_cell
from cardgen.sheets.ranges import HOW_TO_TYPE, range_in

Values = Mapping[DeckSetting, SettingValue]
_ONE_COLUMN = (Role.NAME, Role.ART, Role.FACE, Role.ICON, Role.BACK)


def corrected_settings(deck: Deck | None, asked: Correction) -> Values:
    """Returns the settings that carry out a correction to how a sheet was read."""
    if asked.cells is not None:
        return {DeckSetting.CELLS: _cells(asked.cells)}
    if asked.setting:
        return {DeckSetting(asked.setting): _checked(DeckSetting(asked.setting), asked.value)}
    if asked.row is not None:
        return _row_settings(deck, asked.row, bool(asked.print))
    switches = {DeckSetting.PRINT: asked.print, DeckSetting.MARKUP: asked.markup}
    if asked.role is None:
        return {setting: value for setting, value in switches.items() if value is not None}
    if asked.role not in ROLE_SETTINGS or not (deck and deck.table):
        raise ProblemError("that deck can't be read just now", hint="mend its errors first")
    column, values = asked.column, dict[DeckSetting, SettingValue]()
    if asked.role in SHARED_ROLES:
        return {ROLE_SETTINGS[asked.role]: column}
    # A column has one role, so it leaves the others.
    for role in (Role.SKIP, Role.SHOW, *_ONE_COLUMN, Role.COPIES):
        stated = _stated(deck, role)
        if column in stated and {role, asked.role} != {Role.COPIES, Role.SHOW}:
            values[ROLE_SETTINGS[role]] = _list(each for each in stated if each != column)
    if asked.role not in (Role.SKIP, Role.SHOW):
        return values | {ROLE_SETTINGS[asked.role]: column}
    guessed = deck.memory.columns.get(column) if deck.memory else None
    was_skipped = DeckSetting.SKIP_COLUMNS in values
    if asked.role is Role.SHOW and was_skipped and guessed not in (None, Role.SKIP):
        return values
    return values | {ROLE_SETTINGS[asked.role]: _list([*_stated(deck, asked.role), column])}


def _checked(setting: DeckSetting, typed: str) -> str | None:
    given = Given(text_cell(NOWHERE, 1, 1, typed.strip()), Source.ONE_WORKBOOK, ())
    table, validator = GivenDeck("", NOWHERE, given.source, {setting: given}), CellValidator([])
    resolved(DeckSettings(""), [table], (), validator)
    raise_first([replace(each, place=NOWHERE) for each in errors(validator.problems)])
    return typed.strip() or None


def _row_settings(deck: Deck | None, number: int, is_a_card: bool) -> Values:
    """A row is named by its words and not its number, so that the sheet can be sorted."""
    if not (deck and deck.table and (cells := deck.table.sheet.grid.get(number))):
        raise ProblemError("that row is no longer there", hint="reload the page")
    cell = name_cell(deck.table, cells)
    label = cell.text
    rows = [
        row
        for row in deck.table.rows
        if (own := row.cells.get(cell.column))
        if normalised(own.text) == normalised(label)
    ]
    if rows[1:] and not is_a_card:
        message = f"{len(rows)} rows are called {quoted(label)}, and all would be left out"
        raise ProblemError(
            message, hint="in your workbook, give this one its own name, or 0 copies"
        )
    skipped, shown = (
        [each for each in deck.settings.entries(setting) if normalised(each) != normalised(label)]
        for setting in (DeckSetting.SKIP_ROWS, DeckSetting.SHOW_ROWS)
    )
    # A row that has been renamed is still skipped under its old name.
    named = deck.reading.skipped_by_name if deck.reading else {}
    skipped = [each for each in skipped if number not in named.get(each, ())]
    was_skipped = len(skipped) < len(deck.settings.entries(DeckSetting.SKIP_ROWS))
    skipped += [] if is_a_card else [label]
    shown += [label] if is_a_card and not was_skipped else []
    lists = {DeckSetting.SKIP_ROWS: skipped, DeckSetting.SHOW_ROWS: shown}
    return {s: _list(new) for s, new in lists.items() if new != list(deck.settings.entries(s))}


def _cells(typed: str) -> str | None:
    cells = range_in(typed)
    if typed.strip() and not cells:
        raise ProblemError(f"{quoted(typed)} is not a range of cells", hint=HOW_TO_TYPE)
    return str(cells) if cells else None


def _stated(deck: Deck, role: Role) -> list[str]:
    """Returns today's headings of the columns that the deck's settings give this role."""
    table = deck.table
    assert table
    typed = headings_in(deck.settings.entries(ROLE_SETTINGS[role]), table)
    return [table.column(heading).name for heading in typed if heading in table]


def _list(headings: Iterable[str]) -> tuple[str, ...] | None:
    return tuple(dict.fromkeys(headings)) or None


def settings_change(files: ProjectFiles, decks: Iterable[tuple[DeckSettings, Values]]) -> Change:
    """The Decks sheet wins over cardgen.toml, and cardgen never writes to a workbook."""
    fixes = []
    for deck, values in decks:
        for setting in filter(deck.is_on_decks_sheet, values):
            message = f"{setting} is set on the Decks sheet"
            place = deck.given[setting].cell.place
            raise ProblemError(message, place, "change it there, or clear that cell")
        changes = (SettingChange(deck.name, each.key, value) for each, value in values.items())
        fixes.append(Fix("", deck.workbook, tuple(changes)))
    return fix_change(files, fixes)


def fix_change(files: ProjectFiles, fixes: Iterable[Fix]) -> Change:
    before, text = contents(files.settings), settings_text(files.settings.parent)
    for fix in fixes:
        text = with_fix(text, fix)
    return Change(before, text.encode())


def remember_printer(files: ProjectFiles, chosen: Printer) -> None:
    """Its paper and sides, which are the same next time."""
    usual = read_settings(files.settings.parent).printer
    if (usual.paper, usual.sides) != (chosen.paper, chosen.sides):
        settings = {"paper": chosen.paper.name.lower(), "sides": str(chosen.sides)}
        files.amend(files.settings, partial(_with_printer, settings))


def keep_readings(files: ProjectFiles, readings: Mapping[str, object]) -> None:
    before = contents(files.settings)
    change = Change(before, _with_printer(readings, before))
    files.write({files.settings: change}, "the printer's readings")


def _with_printer(settings: Mapping[str, object], old: bytes | None) -> bytes:
    text = old.decode("utf-8-sig") if old else f"version = {VERSION}\n"
    return with_printer_settings(text, settings).encode()
