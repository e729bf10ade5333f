"""A deck from a sheet that has never heard of cardgen."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import replace
from typing import Any, NamedTuple

from msgspec import structs

from cardgen.decks.boards import board_columns
from cardgen.decks.cards import CardRow, Codes, make_cards, struck_text
from cardgen.decks.kinds import USUAL, PieceKind
from cardgen.decks.languages import name_first_languages
from cardgen.decks.memory import DeckMemory, Placement, first_name
from cardgen.decks.model import Card, CardGroup, Deck, SheetReading
from cardgen.decks.plain import deck_rows, pieces, rows
from cardgen.decks.plain.card_rows import card_rows, colors_by_value, earlier_copies, id_column
from cardgen.decks.plain.cells_warnings import StatedCells, texts_outside
from cardgen.decks.plain.layout_columns import is_name_secret, layout_columns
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
from cardgen.decks.validator import CellValidator
from cardgen.decks.workbook_reader import sheet_of
from cardgen.names import short_list
from cardgen.problems import Problem, ProblemError
from cardgen.sheets.ranges import CellRange
from cardgen.sheets.sheet import Sheet
from cardgen.sheets.table import Column, Table
from cardgen.sheets.workbook import Workbook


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
        settings=settings,
        first_name=key,
        design=source.design,
        is_designed=source.is_designed,
        has_own_layouts=source.has_own_layouts,
    )
    with CellValidator(deck.problems).collecting_errors():
        _fill(deck, workbook, source, rules)
    return deck


class _ReadTable(NamedTuple):
    """A deck's table, with only its cards' rows left in it, and with its columns' roles."""

    table: Table
    cells: CellRange | None
    placement: Placement | None
    recalled: Recalled
    found: FoundRoles
    ids: Column | None
    shown: Collection[Column]
    """The columns that Show Columns names."""
    skipped: Mapping[str, Sequence[int]]
    """The rows that each entry of Skip Rows names."""


def _fill(deck: Deck, workbook: Workbook, source: PlainSource, rules: str) -> None:
    settings = source.settings
    memory = pieces.memory_for_kind(source.memory, settings)
    read = _read_table(deck, sheet_of(workbook, settings), source, memory)
    table, roles, recalled = read.table, read.found.roles, read.recalled
    validator = CellValidator(deck.problems)

    color = roles.one(Role.COLOR) or pieces.coloring_column(settings.kind, table, roles)
    colors = colors_by_value(table, color, roles, recalled, settings.kind)
    entries = card_rows(table, roles, read.ids, color, colors, validator)
    entries = _own_entries(deck, entries, roles, source)

    played = _played_columns(table, source) if rules else []
    # Without IDs, a card's name is in its code anyway, so a formula may as well use it.
    name_is_in_codes = not read.ids or bool(memory.name_is_in_codes)
    hashed = list(dict.fromkeys([*played, *(roles.all(Role.NAME) if name_is_in_codes else ())]))
    if played:
        deck.play_columns = hashed
        entries = [replace(e, play=play_of(e.row, hashed, validator)) for e in entries]
    codes = Codes(rules, deck.first_name) if played else None
    earlier = earlier_copies(recalled, hashed)
    cards = make_cards(entries, codes, roles.one(Role.COPIES), read.ids, validator, earlier)

    left_out = _skip_unprinted_rows(deck, read, entries, cards, bool(settings.pool))
    notes = _notes(table, roles, recalled, left_out, entries) + pieces.notes_on_kind(settings)
    awaiting = _awaiting_a_place(table, recalled) if source.is_designed else []
    part = _card_group(cards, read, source, awaiting, has_code=bool(played))
    deck.parts.append(_as_pieces(part, roles, source, notes, deck.problems))
    if read.cells != settings.cells:
        notes.append(f"its cells have followed the table to {read.cells}")

    deck.former_headings = recalled.former_headings
    left_off = {column.name: reason for column, reason in roles.reasons.items()}
    skipped = dict(sorted(table.skipped.items()))
    deck.reading = SheetReading(
        deck.name,
        roles,
        left_off,
        skipped,
        notes,
        played,
        awaiting,
        cells=read.cells,
        is_first=not recalled.known,
        skipped_by_name=read.skipped,
    )
    today = _with_roles(recalled.with_cards(cards, roles), table, read.found)
    assert today.seen
    deck.memory = structs.replace(
        today,
        colors=colors,
        has_own_quantities=deck_rows.has_own_quantities(settings, memory),
        name_is_in_codes=name_is_in_codes if played else memory.name_is_in_codes,
        seen=structs.replace(today.seen, placement=read.placement, skipped=_cells_of_skipped(read)),
    )


def _read_table(deck: Deck, sheet: Sheet, source: PlainSource, memory: DeckMemory) -> _ReadTable:
    settings, problems = source.settings, deck.problems
    cells = cells_now(sheet, settings, memory)
    deck.table = table = find_table(sheet, cells, settings, memory, bool(source.neighbours))
    neighbours = [c for each in source.neighbours if (c := cells_now(sheet, *each))]
    refuse_cards_above(sheet, table, settings, memory, neighbours)
    placement, crossings = _reviewed_cells(sheet, cells, table, source, neighbours)
    problems += [*table.problems, *crossings]

    name_first_languages(table)
    recalled = Recalled(memory, table)
    problems += [*header_doubts(table, settings), *recalled.reused_headings()]
    kept = rows.keep_cards(table, settings, recalled, texts_outside(sheet, cells))
    taken = [other.name for other, _ in source.neighbours]
    problems += [*kept.problems, *other_tables(table, settings, kept.verdicts, taken)]

    stated = stated_columns(table, settings, texts_outside(sheet, cells), problems)
    # A column that is left off does not print, so nothing need be said of its repeats.
    is_id_left_off = "ID" in table and table.column("ID") in stated.get(Role.SKIP, ())
    ids = id_column(table, settings, recalled, CellValidator([] if is_id_left_off else problems))
    apart = deck_rows.others_quantities(table, settings) | _structure(table, settings)
    found = RoleFinder(table, settings, stated, recalled, source.pictures).roles(ids, apart)
    problems += found.problems

    # A blank space of a board, or a blank face of a die, is as meant as any other.
    is_cards = settings.kind is PieceKind.CARDS
    nameless = rows.skip_nameless_rows(table, found.roles, kept.shown) if is_cards else []
    problems += [*rows.doubts_on_rows(table, settings, kept.verdicts), *nameless]
    doubted = {row for each in problems if each.fixes for row in each.place.rows}
    shown = stated.get(Role.SHOW, ())
    others = table_warnings(table, found.roles, shown, settings)
    problems += [each for each in others if not each.place.rows <= doubted]
    return _ReadTable(table, cells, placement, recalled, found, ids, shown, kept.skipped)


def _cells_of_skipped(read: _ReadTable) -> dict[str, list[str]]:
    grid = read.table.sheet.grid
    found = {name: rows[0] for name, rows in read.skipped.items() if rows}
    return {name: [cell.text for cell in grid[row].values()] for name, row in found.items()}


def _played_columns(table: Table, source: PlainSource) -> list[Column]:
    settings = source.settings
    if settings.kind in (PieceKind.DIE, PieceKind.BOARD):
        place = settings.given[DeckSetting.PLAY_COLUMNS].cell.place
        raise ProblemError(f"a {settings.kind} has no code to score", place, "clear this")
    return play_columns(table, settings, source.is_designed)


def _skip_unprinted_rows(
    deck: Deck, read: _ReadTable, entries: list[CardRow], cards: Sequence[Card], is_of_a_pool: bool
) -> list[CardRow]:
    """Takes the rows that gave no card out of the table, and returns their entries."""
    table, printed = read.table, {card.row for card in cards}
    left_out = [entry for entry in entries if entry.row not in printed]
    deck.unprinted_rows = [entry.row for entry in left_out]
    if is_of_a_pool:
        # A pool's table stays whole, since its decks' design must suit every row.
        deck.spare_rows = {each.row: each.name or f"row {each.row.number}" for each in left_out}
        left_out = []
    table.skip({each.row.number: _why_left_out(each) for each in left_out})
    own_rows = (row for row in table.rows if row in printed)
    deck.problems += struck_text(own_rows, set(table.columns) - read.found.roles.reasons.keys())
    return left_out


def _card_group(
    cards: list[Card], read: _ReadTable, source: PlainSource, awaiting: list[Column], has_code: bool
) -> CardGroup:
    settings, table, roles = source.settings, read.table, read.found.roles
    columns = layout_columns(table, roles) | {"has_code": has_code}
    if settings.kind is not PieceKind.CARDS:
        late = {each.name for each in awaiting if each not in read.shown}
        columns = pieces.columns_to_print(columns, table, roles, late)
    variables = {"columns": columns | {"is_name_secret": is_name_secret(table, roles, settings)}}
    has_front = DeckSetting.FRONT in settings.given
    own = None if has_front else (f"{source.design}-front.xml", f"{source.design}-back.xml")
    return CardGroup(
        cards, settings.front, settings.back, settings.size, variables, own_layouts=own
    )


def _structure(table: Table, settings: DeckSettings) -> dict[Column, str]:
    """Returns the columns that arrange a board's spaces or a die's faces, each with its job."""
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
    """Returns the group as pieces of the deck's kind, and adds to `notes` and `problems`.

    Unlike a card, a piece has a back only if it has something to put there.
    """
    kind = source.settings.kind
    cards = list[Card](part.cards)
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
