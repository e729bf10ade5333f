"""A deck from a sheet that has never heard of cardgen."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any, NamedTuple

from msgspec import structs

from cardgen.codes import canonical, short_hash
from cardgen.decks.boards import board_columns
from cardgen.decks.cards import CardRow, Codes, EarlierCopies, make_cards, struck_text
from cardgen.decks.kinds import USUAL, PieceKind
from cardgen.decks.languages import name_first_languages
from cardgen.decks.memory import DeckMemory, Placement, first_name
from cardgen.decks.model import Card, CardGroup, Deck, SheetReading
from cardgen.decks.plain import deck_rows, pieces, rows
from cardgen.decks.plain.cells_warnings import StatedCells, texts_outside
from cardgen.decks.plain.colors import colors_for, piece_colors, renamed_colors
from cardgen.decks.plain.other_tables import other_tables
from cardgen.decks.plain.picture_guesses import Pictures
from cardgen.decks.plain.recall import Recalled
from cardgen.decks.plain.role_finder import FoundRoles, RoleFinder
from cardgen.decks.plain.table import cells_now, find_table, header_doubts, refuse_cards_above
from cardgen.decks.plain.table_warnings import table_warnings
from cardgen.decks.play_columns import play_columns, play_of
from cardgen.decks.roles import Role, Roles
from cardgen.decks.settings import PLAIN_BACK, DeckSetting, DeckSettings
from cardgen.decks.stated_roles import stated_columns
from cardgen.decks.validator import CellValidator, repeats
from cardgen.decks.workbook_reader import sheet_of
from cardgen.names import listed, normalised, quoted, short_list
from cardgen.play.game import Secret
from cardgen.play.printing import Play
from cardgen.problems import Problem, ProblemError, warning
from cardgen.sheets import contents, headings
from cardgen.sheets.cells import place_of
from cardgen.sheets.ranges import CellRange
from cardgen.sheets.sheet import Sheet
from cardgen.sheets.table import Column, Row, Table
from cardgen.sheets.workbook import Workbook

_LONGEST_LABEL = 24


class PlainSource(NamedTuple):
    """All that goes into reading one plain deck, besides its workbook."""

    settings: DeckSettings
    memory: DeckMemory
    design: str
    """The name that its own layouts have or would have, without -front.xml."""
    has_own_layouts: bool
    is_designed: bool
    has_own_back: bool
    neighbours: Sequence[tuple[DeckSettings, DeckMemory]]
    """The decks that have other cells of its sheet."""
    pictures: Pictures
    values: Mapping[str, Any]
    """The game's settings."""


def plain_deck(workbook: Workbook, source: PlainSource, rules: str = "") -> Deck:
    """Returns the deck, with codes if it has `rules` and Play Columns."""
    settings = source.settings
    key = first_name(settings.name, source.memory.former_names)
    deck = Deck(
        settings.name,
        settings.name,
        advice=USUAL[settings.kind].advice,
        first_name=key,
        design=source.design,
        is_designed=source.is_designed,
        has_own_layouts=source.has_own_layouts,
    )
    with CellValidator(deck.problems).collecting_errors():
        _fill(deck, workbook, source, rules)
    return deck


def _fill(deck: Deck, workbook: Workbook, source: PlainSource, rules: str) -> None:
    settings, validator = source.settings, CellValidator(deck.problems)
    memory = pieces.memory_for_kind(source.memory, settings)
    sheet = sheet_of(workbook, settings)
    cells = cells_now(sheet, settings, memory)
    deck.table = table = find_table(sheet, cells, settings, memory, bool(source.neighbours))
    neighbours = [c for each in source.neighbours if (c := cells_now(sheet, *each))]
    refuse_cards_above(sheet, table, settings, memory, neighbours)
    placement, crossings = _reviewed_cells(sheet, cells, table, source, neighbours)
    deck.problems += [*table.problems, *crossings]
    name_first_languages(table)
    recalled = Recalled(memory, table)
    deck.problems += [*header_doubts(table, settings), *recalled.reused_headings()]
    kept = rows.keep_cards(table, settings, recalled.printed_words, texts_outside(sheet, cells))
    taken = [other.name for other, _ in source.neighbours]
    deck.problems += [*kept.problems, *other_tables(table, settings, kept.verdicts, taken)]
    stated = stated_columns(table, settings, texts_outside(sheet, cells), deck.problems)
    ids = _id_column(table, settings, recalled, validator)
    apart = deck_rows.others_quantities(table, settings) | _structure(table, settings)
    found = RoleFinder(table, settings, stated, recalled, source.pictures).roles(ids, apart)
    roles = found.roles
    deck.problems += found.problems
    # A blank space of a board, or a blank face of a die, is as meant as any other.
    is_cards = settings.kind is PieceKind.CARDS
    nameless = rows.skip_nameless_rows(table, roles, kept.shown) if is_cards else []
    deck.problems += [*rows.doubts_on_rows(table, settings, kept.verdicts), *nameless]
    doubted = {row for each in deck.problems if each.fixes for row in each.place.rows}
    others = table_warnings(table, roles, stated.get(Role.SHOW, ()), settings)
    deck.problems += [each for each in others if not each.place.rows <= doubted]

    color = roles.one(Role.COLOR) or pieces.coloring_column(settings.kind, table, roles)
    colors = _colors(table, color, roles, memory, settings.kind)
    entries = _entries(table, roles, ids, color, colors, validator)
    entries = _own_entries(deck, entries, roles, source)
    if rules and settings.kind in (PieceKind.DIE, PieceKind.BOARD):
        place = settings.given[DeckSetting.PLAY_COLUMNS].cell.place
        raise ProblemError(f"a {settings.kind} has no code to score", place, "clear this")
    played = play_columns(table, settings, source.is_designed) if rules else []
    # Without IDs, a card's name is in its code anyway, so a formula may as well use it.
    name_is_in_codes = not ids or bool(memory.name_is_in_codes)
    hashed = list(dict.fromkeys([*played, *(roles.all(Role.NAME) if name_is_in_codes else ())]))
    if played:
        deck.play_columns = hashed
        entries = [replace(e, play=play_of(e.row, hashed, validator)) for e in entries]
    codes = Codes(rules, deck.first_name) if played else None
    earlier = _earlier_copies(recalled, hashed)
    cards = make_cards(entries, codes, roles.one(Role.COPIES), ids, validator, earlier)
    printed = {card.row for card in cards}
    left_out = [entry for entry in entries if entry.row not in printed]
    if settings.pool:
        # A pool's table stays whole, since its decks' design must suit every row.
        deck.spare_rows = {each.row: each.name or f"row {each.row.number}" for each in left_out}
        left_out = []
    table.skip({each.row.number: _why_left_out(each) for each in left_out})
    own_rows = (row for row in table.rows if row in printed)
    deck.problems += struck_text(own_rows, set(table.columns) - roles.reasons.keys())
    notes = _notes(table, roles, recalled, left_out, entries) + pieces.notes_on_kind(settings)

    has_front = DeckSetting.FRONT in settings.given
    own = None if has_front else (f"{source.design}-front.xml", f"{source.design}-back.xml")
    columns = _layout_columns(table, roles) | {"has_code": bool(played)}
    awaiting = _awaiting_a_place(table, recalled) if source.is_designed else []
    if not is_cards:
        late = {each.name for each in awaiting if each not in stated.get(Role.SHOW, ())}
        columns = pieces.columns_to_print(columns, table, roles, late)
    variables = {"columns": columns | {"is_name_secret": _is_name_secret(table, roles, settings)}}
    part = CardGroup(
        cards, settings.front, settings.back, settings.size, variables, own_layouts=own
    )
    deck.parts.append(_as_pieces(part, roles, source, notes, deck.problems))
    deck.former_headings = recalled.former_headings
    deck.reading = SheetReading(
        deck.name,
        roles,
        {column.name: reason for column, reason in roles.reasons.items()},
        dict(sorted(table.skipped.items())),
        notes,
        played,
        awaiting,
        cells=cells,
    )
    if cells != settings.cells:
        deck.reading.notes.append(f"its cells have followed the table to {cells}")
    today = _with_roles(recalled.with_cards(cards, roles), table, found)
    assert today.seen
    deck.memory = structs.replace(
        today,
        colors=colors,
        has_own_quantities=deck_rows.has_own_quantities(settings, memory),
        name_is_in_codes=name_is_in_codes if played else memory.name_is_in_codes,
        seen=structs.replace(today.seen, placement=placement),
    )


def _structure(table: Table, settings: DeckSettings) -> dict[Column, str]:
    if settings.kind is PieceKind.BOARD:
        return board_columns(table, settings.grid)
    return pieces.die_columns(table) if settings.kind is PieceKind.DIE else {}


def _own_entries(
    deck: Deck, entries: list[CardRow], roles: Roles, source: PlainSource
) -> list[CardRow]:
    """Returns the entries, with no copies of those that are not this deck's."""
    table, settings, column = deck.table, source.settings, roles.one(Role.COPIES)
    assert table
    chosen = deck_rows.chosen_rows(table, settings, source.values, deck.problems)
    deck.chosen_by = chosen.headings
    deck.problems += deck_rows.doubts_on_taking_all(table, settings)
    if column and deck_rows.has_own_quantities(settings, source.memory):
        entries = [replace(e, copies=deck_rows.own_copies(e.row.at(column))) for e in entries]
    else:
        deck.problems += deck_rows.doubts_on_blanks(table, settings, column, chosen.rows)
    return [each if each.row in chosen.rows else replace(each, copies=0) for each in entries]


def _why_left_out(entry: CardRow) -> str:
    return "0 copies" if entry.copies is None else "not meeting Only If"


def _as_pieces(
    part: CardGroup, roles: Roles, source: PlainSource, notes: list[str], problems: list[Problem]
) -> CardGroup:
    """Unlike a card, a piece has a back only if it has something to put there."""
    kind, cards = source.settings.kind, list[Card](part.cards)
    if kind is PieceKind.CARDS:
        return part
    has_own_back = source.has_own_back or part.back not in (None, PLAIN_BACK)
    has_back = has_own_back and kind is not PieceKind.DIE
    if kind in pieces.TWO_SIDED:
        has_back |= kind is PieceKind.STANDEE or bool(roles.all(Role.BACK))
        cards = pieces.with_backs(cards, roles, has_own_back, source.pictures)
    elif kind is PieceKind.DIE:
        cards, made, doubts = pieces.as_dice(cards, roles, source.settings)
        notes += made
        problems += doubts
    back = part.back if has_back else None
    if kind is PieceKind.STANDEE and DeckSetting.BACK not in source.settings.given:
        back = PLAIN_BACK
    return replace(part, cards=cards, back=back, kind=kind)


def _reviewed_cells(
    sheet: Sheet,
    cells: CellRange | None,
    table: Table,
    source: PlainSource,
    neighbours: Sequence[CellRange],
) -> tuple[Placement | None, list[Problem]]:
    if cells is None:
        return None, []
    seen = source.memory.seen
    before = seen.placement if seen else None
    stated = StatedCells(sheet, source.settings, cells, before, bool(table.header_row))
    return stated.review(neighbours)


def _with_roles(memory: DeckMemory, table: Table, found: FoundRoles) -> DeckMemory:
    others = (c for c in table.columns if c not in found.guessed and not c.is_beside)
    return structs.replace(
        memory,
        columns={column.name: role for column, role in found.guessed.items()},
        other_columns=[column.name for column in others if table.filled(column)],
        without=sorted(set(found.without)),
        color_column=found.color.name if found.color else "",
    )


def _awaiting_a_place(table: Table, recalled: Recalled) -> list[Column]:
    """Returns the columns that its design came too early to know of."""
    if not recalled.known:
        return []
    waiting = recalled.columns(recalled.memory.awaiting_a_place)
    fresh = (c for c in table.columns if c not in recalled.known or c in waiting)
    return [column for column in fresh if table.filled(column)]


def _earlier_copies(recalled: Recalled, hashed: list[Column]) -> EarlierCopies:
    columns = recalled.shared_columns
    played = [index for index, column in enumerate(columns) if column in hashed]
    earlier = EarlierCopies(columns, played, {})
    for row, cells in recalled.earlier_rows(columns):
        earlier.rows.setdefault(row.identity, []).append((cells, row.copies))
    return earlier


def _colors(
    table: Table, column: Column | None, roles: Roles, memory: DeckMemory, kind: PieceKind
) -> dict[str, str]:
    name, seen = roles.one(Role.NAME), memory.seen
    if not column:
        return {}
    renamed = {}
    if seen and name and {name.name, column.name} <= set(seen.headings):
        at_name, at_value = map(seen.headings.index, (name.name, column.name))
        before = {row.cells[at_name]: row.cells[at_value] for row in seen.rows}
        today = ((row.at(name).text, row.at(column).text) for row in table.rows)
        changes = ((before[card], value) for card, value in today if card in before)
        renamed = renamed_colors(changes, memory.colors)
    choose = colors_for if kind is PieceKind.CARDS else piece_colors
    return choose([cell.text for cell in table.filled(column)], renamed | memory.colors)


def _entries(
    table: Table,
    roles: Roles,
    ids: Column | None,
    color: Column | None,
    colors: dict[str, str],
    validator: CellValidator,
) -> list[CardRow]:
    name = roles.one(Role.NAME)
    others = (each for each, why in roles.reasons.items() if why == deck_rows.OTHER_DECKS)
    apart = (roles.one(Role.COPIES), ids, *others)
    content = {
        column.number: normalised(table.first_heading(column))
        for column in table.columns
        if column not in apart and not column.is_beside
    }
    return [
        CardRow(
            row,
            validator.text(row.at(name), "the name", required=False) if name else "",
            _play(row, content),
            {"card_color": colors.get(normalised(row.at(color).text), "") if color else ""},
        )
        for row in table.rows
    ]


def _play(row: Row, content: dict[int, str]) -> Play:
    """No rules say what play reads, so every cell counts. PDFs carry only this hash of them."""
    cells = {key: cell.text for number, key in content.items() if (cell := row.cells.get(number))}
    return {"cells": short_hash(canonical(cells), 10)}


def _id_column(
    table: Table, settings: DeckSettings, recalled: Recalled, validator: CellValidator
) -> Column | None:
    """A sheet not made for cardgen may mean something else by ID, such as a unit number."""
    if "ID" not in table or (column := table.column("ID")).is_beside:
        return None
    has_had_codes = recalled.memory.name_is_in_codes is not None
    was_a_value = recalled.roles.get(column, Role.ID) is not Role.ID
    if was_a_value and has_had_codes:
        return None
    repeated = repeats(table.filled(column), str.casefold)
    if settings.is_listed or not repeated or (has_had_codes and column in recalled.known):
        return column
    ids = listed(quoted(same[0].text) for same in repeated) if len(repeated) <= 3 else "many IDs"
    validator.problems.append(
        warning(
            f"several rows share {ids}, so ID is printed as an ordinary value",
            place_of(cell for same in repeated for cell in same),
            "give each card its own ID, or rename the column",
        )
    )
    return None


def _notes(
    table: Table, roles: Roles, recalled: Recalled, left_out: list[CardRow], entries: list[CardRow]
) -> list[str]:
    notes = [
        f"took the column {column.name} for {heading}, renamed"
        for column, heading in recalled.renamed.items()
    ]
    copies = roles.one(Role.COPIES)
    left_out = [entry for entry in left_out if entry.copies is None]
    if left_out and copies:
        names = short_list(entry.name or f"row {entry.row.number}" for entry in left_out)
        notes.append(f"left out, with 0 under {copies.name}: {names}")
    notes += rows.notes_on_rows(table, roles)
    counted_rows = (entry.row for entry in entries if entry.copies is None)
    if copies and (blank := [row.number for row in counted_rows if row.at(copies).is_blank]):
        notes.append(f"printed once, with nothing under {copies.name}: {rows.named(blank)}")
    return notes


def stat_columns(table: Table, roles: Roles) -> tuple[list[str], list[str]]:
    """Returns the stats that can have a tile, and those whose headings are too long for one."""
    short = [c.name for c in roles.all(Role.STAT, Role.MINOR_STAT) if table.filled(c)]
    tiled = [name for name in short if len(name) <= _LONGEST_LABEL]
    return tiled, [name for name in short if name not in tiled]


def back_columns(table: Table, roles: Roles) -> tuple[list[str], str]:
    """Returns the back's columns of text, and the one with its picture if there is one."""
    back = roles.all(Role.BACK)
    pictured = [c for c in back if contents.share(table.filled(c), contents.is_file) >= 0.5]
    return [c.name for c in back if c not in pictured], pictured[0].name if pictured else ""


def _is_name_secret(table: Table, roles: Roles, settings: DeckSettings) -> bool:
    """Returns whether players are to guess a card's name, or must not see it."""
    is_an_answer = any(headings.mentions(each, "answer") for each in roles.headings(Role.NAME))
    has_clues = any(headings.mentions(column.name, "clue") for column in table.columns)
    return is_an_answer or has_clues or settings.secret is Secret.YES


def _layout_columns(table: Table, roles: Roles) -> dict[str, Any]:
    """Returns the roles as the plain layouts take them."""
    stats, more = stat_columns(table, roles)
    back, back_art = back_columns(table, roles)
    body = roles.headings(Role.TEXT)
    return {
        "name": roles.heading(Role.NAME) or "",
        "id": roles.heading(Role.ID) or "",
        "art": roles.heading(Role.ART) or "",
        "face": roles.heading(Role.FACE) or "",
        "kinds": roles.headings(Role.KIND),
        "stats": stats,
        "body": body,
        "flavor": [name for name in body if headings.says(name, "flavor")],
        "more": more,
        "back": back,
        "back_art": back_art,
        "groups": {column.name: column.group for column in table.columns},
        "unnamed": [column.name for column in table.columns if not column.is_named],
    }
