"""What each row of a plain deck gives its card: a name, an ID, a colour, and how it plays."""

from cardgen.codes import canonical, short_hash
from cardgen.decks.cards import CardRow, EarlierCopies
from cardgen.decks.kinds import PieceKind
from cardgen.decks.memory import DeckMemory
from cardgen.decks.plain import deck_rows
from cardgen.decks.plain.colors import colors_for, piece_colors, renamed_colors
from cardgen.decks.plain.recall import Recalled
from cardgen.decks.roles import Role, Roles
from cardgen.decks.settings import DeckSettings
from cardgen.decks.validator import CellValidator, repeats
from cardgen.names import listed, normalised, quoted
from cardgen.play.printing import Play
from cardgen.problems import warning
from cardgen.sheets.cells import place_of
from cardgen.sheets.table import Column, Row, Table


def earlier_copies(recalled: Recalled, hashed: list[Column]) -> EarlierCopies:
    columns = recalled.shared_columns
    played = [index for index, column in enumerate(columns) if column in hashed]
    earlier = EarlierCopies(columns, played, {})
    for row, cells in recalled.earlier_rows(columns):
        earlier.rows.setdefault(row.identity, []).append((cells, row.copies))
    return earlier


def colors_by_value(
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


def card_rows(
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


def id_column(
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
