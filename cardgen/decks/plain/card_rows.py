"""What each row of a plain deck gives its card: a name, an ID, a colour, and how it plays."""

from cardgen.codes import canonical, short_hash
from cardgen.decks.cards import CardRow, EarlierCopies
from cardgen.decks.kinds import PieceKind
from cardgen.decks.plain import deck_rows
from cardgen.decks.plain.colors import color_for_blanks, colors_for, piece_colors, renamed_colors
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
    table: Table, column: Column | None, roles: Roles, recalled: Recalled, kind: PieceKind
) -> dict[str, str]:
    if not column:
        return {}
    earlier = recalled.memory.colors
    renamed = renamed_colors(_old_and_new_values(table, column, roles, recalled), earlier)
    choose = colors_for if kind is PieceKind.CARDS else piece_colors
    return choose([cell.text for cell in table.filled(column)], renamed | earlier)


def _old_and_new_values(
    table: Table, column: Column, roles: Roles, recalled: Recalled
) -> list[tuple[str, str]]:
    """A card is known by its name, or else by all of its other cells."""
    if column not in recalled.shared_columns:
        return []
    others = [each for each in recalled.shared_columns if each != column]
    known_by = [each for each in others if each in roles.all(Role.NAME)] or others
    before = {cells[1:]: cells[0] for _, cells in recalled.earlier_rows([column, *known_by])}
    today = {tuple(row.at(each).text for each in known_by): row for row in table.rows}
    return [(before[key], row.at(column).text) for key, row in today.items() if key in before]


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
    blank = color_for_blanks(colors)
    return [
        CardRow(
            row,
            validator.text(row.at(name), "the name", required=False) if name else "",
            _play(row, content),
            {"card_color": colors.get(normalised(row.at(color).text), blank) if color else ""},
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
