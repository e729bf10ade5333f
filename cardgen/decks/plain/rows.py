"""Rows of a plain sheet that are not cards: section headings, remarks and placeholders."""

import re
import statistics

from cardgen.decks.plain.roles import Roles
from cardgen.names import counted, quoted, short_list
from cardgen.problems import Problem, warning
from cardgen.sheets import contents, headings
from cardgen.sheets.cells import Cell, place_of
from cardgen.sheets.table import Column, Row, Table

_REMARK = re.compile(
    r"(?i:to ?do|fixme|notes?|nb|ideas?|tbd|wip) ?[:-].*|(TODO|FIXME)\b.*"
    r"|(//|# |##|-- |==).*|.*[:：]",
    re.S,
)
_TO_DO = re.compile("(TODO|FIXME):?")
_REMARK_ROW = "a heading or a remark"
_MOST_LONE = 0.5


def skip_lone_cells(table: Table, problems: list[Problem]) -> None:
    """A row with one cell of words, among rows that have more."""
    table.skip([r for r in table.rows if _TO_DO.fullmatch(next(iter(r)).text)], _REMARK_ROW)
    columns = [column for column in table.columns if not column.is_beside]
    own = {column.number for column in columns if not _numbers_the_rows(table, column)}
    cells = {r: [c for c in r if c.column in own and not _is_filled_down(c)] for r in table.rows}
    lone = {row: found[0] for row, found in cells.items() if len(found) == 1}
    lone = {row: cell for row, cell in lone.items() if contents.is_words(cell)}
    fuller = {row.number: found for row, found in cells.items() if len(found) > 1}
    if not lone or not fuller:
        return
    others = [cell for found in fuller.values() for cell in found[:2] if contents.is_words(cell)]
    wide = {merge.top for merge in table.sheet.merges if merge.right > merge.left}
    is_bold_usual = contents.share(others, lambda cell: cell.is_bold) > 0.2
    are_capitals_usual = contents.share(others, _is_in_capitals) > 0.2
    are_full = statistics.median(map(len, fuller.values())) > 2

    # A last row heads nothing, so rows like it may all be cards.
    are_sections = table.rows[-1] not in lone

    def is_marked(row: Row, cell: Cell) -> bool:
        if not are_full and cell.text.count(" ") > 1 and cell.text.endswith(":"):
            return False
        is_shouted = _is_in_capitals(cell) and not are_capitals_usual and are_full
        is_shouted = is_shouted and (are_sections or row.number - 1 not in table.sheet.grid)
        is_styled = row.number in wide or (cell.is_bold and not is_bold_usual)
        return bool(_REMARK.fullmatch(cell.text)) or is_styled or is_shouted

    table.skip([row for row, cell in lone.items() if is_marked(row, cell)], _REMARK_ROW)
    lone = {row: cell for row, cell in lone.items() if row.number not in table.skipped}
    if len(lone) > _MOST_LONE * len(table.rows):
        return
    grid = table.sheet.grid
    heading = {row for row in lone if row.number + 1 in fuller or row.number + 2 in fuller}
    has_sections = any(
        row.number - 1 not in grid or (are_full and row is table.rows[0]) for row in heading
    )
    skipped = {
        row: cell
        for row, cell in lone.items()
        if (has_sections and row in heading)
        or (_is_in_capitals(cell) and not are_capitals_usual)
        or (are_full and contents.is_sentence(cell) and cell.column == min(own))
    }
    table.skip(skipped, _REMARK_ROW)
    if skipped:
        hint = "if it is a card, fill in another of its cells; if not, end it with a colon"
        problems.append(
            _about(skipped, "skipped {}: it stands alone in its row, like a heading", hint)
        )
        return
    leading = statistics.mode(cell.column for cell in others) if others else 0
    lone = {row: cell for row, cell in lone.items() if cell.column == leading}
    if lone and are_full and len(lone) <= 0.25 * len(table.rows) + 1:
        hint = "if it is a heading, end it with a colon; if not, fill in another of its cells"
        problems.append(_about(lone, "{} stands alone in its row, and prints as a card", hint))


def _numbers_the_rows(table: Table, column: Column) -> bool:
    is_headed = (
        headings.mentions(column.name, "number") or column.name == "#" or not column.is_named
    )
    return is_headed and contents.is_numbering(table.filled(column))


def _is_filled_down(cell: Cell) -> bool:
    return bool(cell.formula) and cell.number is not None


def _is_in_capitals(cell: Cell) -> bool:
    return cell.text.isupper() and sum(map(str.isalpha, cell.text)) > 3


def _about(lone: dict[Row, Cell], message: str, hint: str) -> Problem:
    first, *rest = lone.values()
    more = f" (and {len(rest):,} more like it)" * bool(rest)
    return warning(message.format(quoted(first.text)) + more, place_of(lone.values()), hint)


def skip_placeholders(table: Table, roles: Roles, problems: list[Problem]) -> None:
    """Rows that are only numbered or filled down in advance, and rows that wait for a name."""
    apart = {roles.copies, roles.id, *roles.beside}
    content = {column.number for column in table.columns if column not in apart}
    name = roles.name.number if roles.name else 0

    def typed(row: Row) -> list[Cell]:
        return [cell for cell in row if cell.column in content and not _is_filled_down(cell)]

    empty = [row for row in table.rows if name not in row.cells and not typed(row)]
    table.skip(empty, "a row with no card in it")
    named = [row for row in table.rows if name in row.cells]
    is_headed = roles.name and headings.mentions(roles.name.name, "name", "card")
    if not named or not (is_headed or 2 * len({r.cells[name].text for r in named}) > len(named)):
        return
    telling = {
        c.number for c in (roles.art, *roles.back, *roles.body) if c and c not in roles.kinds
    }
    usual = statistics.median(len(typed(row)) for row in named)
    unnamed = [row for row in table.rows if name not in row.cells]
    waiting = [r for r in unnamed if telling.isdisjoint(r.cells) and 2 * len(typed(r)) <= usual]
    table.skip(waiting, "a row with no name or text")
    bare = [r for r in unnamed if r.number not in table.skipped and telling.isdisjoint(r.cells)]
    for rows, message in (
        (waiting, "skipped {} with no name or text"),
        (bare, "{} will print with no name or text"),
    ):
        if rows and roles.name:
            problems.append(
                warning(
                    message.format(counted(len(rows), "row")),
                    place_of(row.at(roles.name) for row in rows),
                    "give each a name, or delete it",
                )
            )


def notes_on_rows(table: Table, roles: Roles) -> list[str]:
    """What a designer may have meant as leaving a card out."""
    hidden = [row.number for row in table.rows if row.number in table.sheet.hidden_rows]
    struck = [row.number for row in table.rows if _is_struck(row, roles)]
    cure = f"put 0 under {roles.copies.name}" if roles.copies else "give it 0 in a Qty column"
    return [
        f"{how}, and still printed: {named(rows)}. To leave one out, delete it or {cure}"
        for how, rows in (("hidden", hidden), ("struck through", struck))
        if rows
    ]


def named(rows: list[int]) -> str:
    return f"{'row' if len(rows) == 1 else 'rows'} {short_list(rows)}"


def _is_struck(row: Row, roles: Roles) -> bool:
    cell = row.at(roles.name) if roles.name else next(iter(row))
    return bool(cell.runs) and all(run.emphasis.strike for run in cell.runs)
