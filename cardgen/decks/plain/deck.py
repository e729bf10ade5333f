"""A deck from a sheet that has never heard of cardgen."""

from dataclasses import replace

from cardgen.codes import canonical, short_hash
from cardgen.decks.cards import CardRow, make_cards, struck_text
from cardgen.decks.languages import name_first_languages
from cardgen.decks.model import CardGroup, Deck, SheetReading
from cardgen.decks.plain import rows
from cardgen.decks.plain.colors import colors_for
from cardgen.decks.plain.roles import Roles, find_roles
from cardgen.decks.plain.table_warnings import table_warnings
from cardgen.decks.play_columns import play_columns, play_of
from cardgen.decks.specs import PLAY_COLUMNS, DeckSpec
from cardgen.decks.validator import CellValidator, repeats
from cardgen.decks.workbook_reader import sheet_of
from cardgen.files import file_name
from cardgen.names import listed, normalised, quoted, short_list
from cardgen.play.game import Cut
from cardgen.play.printing import Play
from cardgen.problems import ProblemError, warning
from cardgen.sheets import contents, headings
from cardgen.sheets.cells import place_of
from cardgen.sheets.table import Column, Row, Table
from cardgen.sheets.table_finder import any_table
from cardgen.sheets.workbook import Workbook

_MOST_STATS = 9
_LONGEST_LABEL = 24
_LEAST_WITH_CODE = (41, 57)


def own_layouts(workbook: str, deck: str) -> tuple[str, str]:
    """Where a deck's layouts are looked for when no setting names them."""
    folder, name = ("-".join(file_name(each).lower().split()) for each in (workbook, deck))
    return f"{folder}/{name}-front.xml", f"{folder}/{name}-back.xml"


def plain_deck(workbook: Workbook, spec: DeckSpec, rules: str = "") -> Deck:
    """With `rules`, its Play Columns give it codes."""
    deck = Deck(spec.name, spec.name)
    validator, has_front = CellValidator(deck.problems), "Front" in spec.settings
    with validator.collecting_errors():
        deck.table = table = any_table(sheet_of(workbook, spec), has_header=has_front)
        deck.problems += table.problems
        name_first_languages(table)
        rows.skip_lone_cells(table, deck.problems)
        has_ids = _has_ids(table, spec, validator)
        roles = find_roles(table, spec.roles, has_ids, deck.problems)
        rows.skip_placeholders(table, roles, deck.problems)
        deck.problems += table_warnings(table, roles)
        entries = _entries(table, roles, has_ids, validator)
        if played := _played_columns(table, spec, roles, has_ids, validator) if rules else []:
            deck.play_columns = [column.name for column in played]
            entries = [replace(e, play=play_of(e.row, played, validator)) for e in entries]
        cards = make_cards(
            entries, spec.name, rules if played else "", roles.copies, has_ids, validator
        )
        printed = {card.row for card in cards}
        left_out = [entry for entry in entries if entry.row not in printed]
        table.skip((entry.row for entry in left_out), "0 copies")
        deck.problems += struck_text(table.rows, set(table.columns) - roles.left_off.keys())
        deck.reading = _reading(deck.name, table, roles, left_out)
        own = None if has_front else own_layouts(workbook.path.stem, spec.name)
        variables = {"columns": _columns(table, roles) | {"has_code": bool(played)}}
        deck.parts.append(
            CardGroup(cards, spec.front, spec.back, spec.size, variables, own_layouts=own)
        )
    return deck


def _played_columns(
    table: Table, spec: DeckSpec, roles: Roles, has_ids: bool, validator: CellValidator
) -> list[Column]:
    played = play_columns(table, spec)
    if unprinted := [
        c.name for c in played if c in roles.left_off and "Front" not in spec.settings
    ]:
        message = f"{listed(unprinted)} would score, but is left off the card"
        validator.error(spec.settings[PLAY_COLUMNS], message, "name it in Show Columns too")
    is_small = spec.size[0] < _LEAST_WITH_CODE[0] or spec.size[1] < _LEAST_WITH_CODE[1]
    if played and (is_small or spec.size.cut is not Cut.RECTANGLE) and "Front" not in spec.settings:
        hint = "make it an oblong of at least {} x {} mm, or give it your own layout".format(
            *_LEAST_WITH_CODE
        )
        raise ProblemError(
            "the plain card has no room for a code", spec.settings["Size"].place, hint
        )
    # Without IDs, a card's name is in its code anyway.
    is_named = played and roles.name not in played and not has_ids
    return [*played, roles.name] if roles.name and is_named else played


def _entries(table: Table, roles: Roles, has_ids: bool, validator: CellValidator) -> list[CardRow]:
    apart = (roles.copies, table.column("ID") if has_ids else None)
    content = [column for column in table.columns if column not in apart]
    colors = colors_for({cell.text for cell in table.filled(roles.color)} if roles.color else ())
    return [
        CardRow(
            row,
            validator.text(row.at(roles.name), "the name", required=False) if roles.name else "",
            _play(row, content),
            {
                "card_color": colors.get(normalised(row.at(roles.color).text), "")
                if roles.color
                else ""
            },
        )
        for row in table.rows
    ]


def _play(row: Row, content: list[Column]) -> Play:
    """No rules say what play reads, so every cell counts. PDFs carry only this hash of them."""
    cells = {normalised(c.name): cell.text for c in content if (cell := row.cells.get(c.number))}
    return {"cells": short_hash(canonical(cells), 10)}


def _has_ids(table: Table, spec: DeckSpec, validator: CellValidator) -> bool:
    """A sheet not made for cardgen may mean something else by ID, such as a unit number."""
    if "ID" not in table or table.column("ID").is_beside:
        return False
    repeated = repeats((row["ID"] for row in table.rows), str.casefold)
    if spec.is_listed or not repeated:
        return True
    ids = (
        listed(quoted(same[0].text) for same in repeated[:3]) if len(repeated) <= 3 else "many IDs"
    )
    validator.problems.append(
        warning(
            f"several rows share {ids}, so ID is printed as an ordinary value",
            place_of(cell for same in repeated for cell in same),
            "give each card its own ID, or rename the column",
        )
    )
    return False


def _name(column: Column | None) -> str | None:
    return column.name if column else None


def _reading(deck: str, table: Table, roles: Roles, left_out: list[CardRow]) -> SheetReading:
    notes = rows.notes_on_rows(table, roles)
    if left_out and roles.copies:
        names = short_list(entry.name or f"row {entry.row.number}" for entry in left_out)
        notes.insert(0, f"left out, with 0 under {roles.copies.name}: {names}")
    if roles.copies and (blank := [r.number for r in table.rows if r.at(roles.copies).is_blank]):
        notes.append(f"printed once, with nothing under {roles.copies.name}: {rows.named(blank)}")
    return SheetReading(
        deck,
        _name(roles.name),
        _name(roles.copies),
        _name(roles.art),
        [column.name for column in roles.back],
        _name(roles.color),
        {c.name: roles.left_off[c] for c in table.columns if c in roles.left_off},
        dict(sorted(table.skipped.items())),
        notes,
    )


def _columns(table: Table, roles: Roles) -> dict[str, object]:
    """Which columns the plain layout prints where."""
    short = [column for column in roles.short if table.filled(column)]
    is_crowded = any(sum(c.number in row.cells for c in short) > _MOST_STATS for row in table.rows)
    stats = [column for column in short if len(column.name) <= _LONGEST_LABEL]
    stats = stats[: _MOST_STATS - 1 if is_crowded else None]
    pictured = [c for c in roles.back if contents.share(table.filled(c), contents.is_file) >= 0.5]
    return {
        "name": _name(roles.name) or "",
        "id": _name(roles.id) or "",
        "art": _name(roles.art) or "",
        "kinds": [column.name for column in roles.kinds],
        "stats": [column.name for column in stats],
        "body": [column.name for column in roles.body],
        "flavor": [column.name for column in roles.body if headings.says(column.name, "flavor")],
        "more": [column.name for column in short if column not in stats],
        "back": [column.name for column in roles.back if column not in pictured],
        "back_art": pictured[0].name if pictured else "",
        "groups": {column.name: column.group for column in table.columns},
        "unnamed": [column.name for column in table.columns if not column.is_named],
    }
