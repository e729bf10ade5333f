"""A deck from a sheet that has never heard of cardgen."""

from cardgen.codes import canonical, short_hash
from cardgen.files import file_name
from cardgen.games.fields import Fields, repeats
from cardgen.games.model import Deck, Part, Play
from cardgen.games.plans import Plan
from cardgen.games.rows import Entry, make_cards, quantity_column, skip
from cardgen.games.ruleset import sheet_of
from cardgen.names import key, listed, quoted
from cardgen.problems import warning
from cardgen.sheets.cells import place_of
from cardgen.sheets.finding import any_table
from cardgen.sheets.table import Column, Row, Table
from cardgen.sheets.workbook import Workbook

_NAME_HEADINGS = ("Name", "Card Name", "Title", "Card Title", "Card")
_ART_HEADINGS = ("Art", "Image", "Picture", "Illustration")
_SHORT = 12
_MOST_STATS = 9


def own_layouts(workbook: str, deck: str) -> tuple[str, str]:
    """Where a deck's layouts are looked for when no Decks sheet names them."""
    folder, name = ("-".join(file_name(each).lower().split()) for each in (workbook, deck))
    return f"{folder}/{name}-front.xml", f"{folder}/{name}-back.xml"


def plain_deck(workbook: Workbook, plan: Plan) -> Deck:
    deck = Deck(plan.name, plan.name)
    fields = Fields(deck.problems)
    with fields.noting():
        origin = sheet_of(workbook, plan)
        deck.table = table = any_table(workbook.grid(origin.sheet), origin)
        deck.problems += table.problems
        quantity, has_ids = quantity_column(table, plan), _has_ids(table, plan, fields)
        apart = {table.column(name) for name in (quantity, "ID" if has_ids else None) if name}
        content = [column for column in table.columns if column not in apart]
        shown = [column for column in content if not _is_hidden(table, column)]
        name = _name_column(table, shown)
        entries = []
        for row in table.rows:
            if _is_unused(row, content, name):
                skip(row, "it has no card in it", fields)
            else:
                text = fields.text(row.at(name), "the name", required=False) if name else ""
                entries.append(Entry(row, text, _play(row, content)))
        cards = make_cards(entries, plan.name, "", quantity, has_ids, fields)
        shows_ids = has_ids and not _is_hidden(table, table.column("ID"))
        roles = _roles(table, [entry.row for entry in entries], shown, name, shows_ids)
        own = (
            None
            if plan.row and plan.row["Front"].text
            else own_layouts(workbook.path.stem, plan.name)
        )
        variables = {"columns": roles}
        deck.parts.append(Part(cards, plan.front, plan.back, plan.size, variables, own_layouts=own))
    return deck


def _play(row: Row, content: list[Column]) -> Play:
    """No rules say what play reads, so every cell counts. PDFs carry only this hash of them."""
    cells = {key(column.name): row.at(column).text for column in content if row.at(column).text}
    return {"cells": short_hash(canonical(cells), 10)}


def _has_ids(table: Table, plan: Plan, fields: Fields) -> bool:
    """A sheet not made for cardgen may mean something else by ID, such as a unit number."""
    if "ID" not in table:
        return False
    repeated = repeats((row["ID"] for row in table.rows), exactly=True)
    if plan.row or not repeated:
        return True
    ids = (
        listed(quoted(same[0].text) for same in repeated[:3]) if len(repeated) <= 3 else "many IDs"
    )
    fields.problems.append(
        warning(
            f"several rows share {ids}, so ID is printed as an ordinary value",
            place_of(cell for same in repeated for cell in same),
            "give each card its own ID, or rename the column",
        )
    )
    return False


def _is_hidden(table: Table, column: Column) -> bool:
    """Designers hide their notes and sums, which must not turn up on the cards."""
    return any(row.at(column).is_in_hidden_column for row in table.rows)


def _is_unused(row: Row, content: list[Column], name: Column | None) -> bool:
    """A row that is only numbered, or only has formulas filled down in advance."""
    cells = [row.at(column) for column in content if not row.at(column).is_blank]
    is_named = name and not row.at(name).is_blank
    return not is_named and all(cell.formula and cell.number is not None for cell in cells)


def _headed(table: Table, headings: tuple[str, ...], shown: list[Column]) -> Column | None:
    columns = (table.column(heading) for heading in headings if heading in table)
    return next((column for column in columns if column in shown), None)


def _name_column(table: Table, shown: list[Column]) -> Column | None:
    """The column headed like a name, else the one whose short words best tell the cards apart."""
    if headed := _headed(table, _NAME_HEADINGS, shown):
        return headed

    def variety(column: Column) -> int:
        cells = [row.at(column) for row in table.rows]
        words = [cell.text for cell in cells if isinstance(cell.value, str)]
        is_namelike = len(words) >= 0.9 * len(cells) and all(len(word) <= 40 for word in words)
        return len(set(words)) if is_namelike else 0

    best = max(map(variety, shown), default=0)
    return next((column for column in shown if best and variety(column) >= 0.8 * best), None)


def _roles(
    table: Table, rows: list[Row], shown: list[Column], name: Column | None, shows_ids: bool
) -> dict[str, object]:
    """Which columns the plain layout prints where."""
    art = _headed(table, _ART_HEADINGS, shown)
    used = [c for c in shown if c != name and any(not row.at(c).is_blank for row in rows)]
    short = [c for c in used if all(_is_short(row.at(c).text) for row in rows)]
    crowded = any(sum(not row.at(c).is_blank for c in short) > _MOST_STATS for row in rows)
    stats = [c for c in short if len(c.name) <= 24][: _MOST_STATS - 1 if crowded else None]
    return {
        "name": name.name if name else "",
        "id": "ID" if shows_ids else "",
        "art": art.name if art else "",
        "stats": [column.name for column in stats],
        "body": [column.name for column in used if column not in stats and column not in short],
        "more": [column.name for column in short if column not in stats],
        "unnamed": [column.name for column in used if not column.is_named],
    }


def _is_short(text: str) -> bool:
    return len(text) <= _SHORT and "\n" not in text
