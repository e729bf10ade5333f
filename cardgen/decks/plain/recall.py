"""A deck's memory brought up to today's headings, and written again from today's cards."""

from collections.abc import Iterable, Sequence

from msgspec.structs import replace

from cardgen.decks import renames
from cardgen.decks.memory import (
    DeckMemory,
    SeenRow,
    SeenTable,
    first_name,
    unused_name,
    with_former,
)
from cardgen.decks.model import Card
from cardgen.decks.roles import Role, Roles
from cardgen.names import matching, normalised, quoted
from cardgen.problems import Problem, warning
from cardgen.sheets.table import Column, Row, Table


class Recalled:
    """What is remembered of one table, by today's columns. Their former headings work again."""

    def __init__(self, memory: DeckMemory, table: Table) -> None:
        self.memory = memory
        self._table = table
        self.seen = memory.seen or SeenTable([*memory.columns, *memory.other_columns])
        self._now = renames.renamed_columns(self.seen, table)
        # The designer may have typed a heading into the remembered file.
        for heading in (each for each in memory.columns if each not in self.seen.headings):
            for column in matching(heading, table.columns, lambda each: each.name)[:1]:
                self._now[heading] = column
        self.roles = {self._now[h]: role for h, role in memory.columns.items() if h in self._now}
        self.known = {*self.roles, *self.columns(memory.other_columns)}
        self.renamed = {
            column: heading
            for heading, column in self._now.items()
            if normalised(heading) != normalised(column.name)
        }
        """The heading that each column had when it was last seen, where that was another."""
        self.former_headings = self._former_headings()
        for column, headings in self.former_headings.items():
            table.first_headings[column] = headings[0]
            for heading in headings:
                table.also_call(column, heading)

    def columns(self, headings: Iterable[str]) -> list[Column]:
        return [self._now[heading] for heading in headings if heading in self._now]

    def _former_headings(self) -> dict[Column, list[str]]:
        former = {
            column: with_former(self.memory.former_headings.get(heading, []), heading, column.name)
            for heading, column in self._now.items()
        }
        taken = [first_name(column.name, headings) for column, headings in former.items()]
        for column in (each for each in self._table.columns if each not in former):
            if not column.is_beside and (name := unused_name(column.name, taken)) != column.name:
                former[column] = [name]
        return {column: headings for column, headings in former.items() if headings}

    def reused_headings(self) -> list[Problem]:
        """Returns a warning for each new heading that another column was known by until now."""
        return [
            warning(
                f"{quoted(heading)} was the heading of {column.name}, and now means another column",
                self._table.heading(other).place,
                f"where a layout, a setting or a formula means the old one, write {column.name}",
            )
            for column, headings in self.former_headings.items()
            for heading in headings
            if (other := self._table.column(heading)) != column
            if other in self.renamed or other not in self._now.values()
        ]

    def earlier_rows(self, columns: Sequence[Column]) -> list[tuple[SeenRow, tuple[str, ...]]]:
        """Returns each row that was last seen, with what it had in these columns."""
        index = {self._now.get(heading): n for n, heading in enumerate(self.seen.headings)}
        return [(row, tuple(row.cells[index[each]] for each in columns)) for row in self.seen.rows]

    @property
    def shared_columns(self) -> list[Column]:
        """The columns that were there when the rows were last seen."""
        return self.columns(self.seen.headings)

    @property
    def printed_words(self) -> set[str]:
        """What the cards that were last seen began with."""
        firsts = (
            next((t for t in row.cells if any(map(str.isalpha, t))), "") for row in self.seen.rows
        )
        return set(firsts)

    def renamed_cards(self, cards: Sequence[Card], roles: Roles) -> dict[str, str]:
        """Returns today's identity for each one that these cards have had before."""
        apart = roles.all(Role.NAME, Role.ID)
        columns = [column for column in self.shared_columns if column not in apart]
        old = {row.identity: cells for row, cells in self.earlier_rows(columns)}
        new = {
            card.identity: [row.at(column).text for column in columns]
            for row, card in {card.row: card for card in cards if card.row}.items()
        }
        fresh = renames.renamed_cards(old, new)
        earlier = {one: fresh.get(other, other) for one, other in self.memory.renamed_cards.items()}
        return {one: other for one, other in (earlier | fresh).items() if one != other}

    def with_cards(self, cards: Sequence[Card], roles: Roles) -> DeckMemory:
        """Returns the memory, with today's headings and rows."""
        columns = [column for column in self._table.columns if not column.is_beside]
        rows: dict[Row, SeenRow] = {}
        for card in cards:
            assert card.row
            if card.row not in rows:
                cells = [card.row.at(column).text for column in columns]
                rows[card.row] = SeenRow(card.identity, [], cells)
            rows[card.row].copies.append(card.copy)
        headings = [column.name for column in columns]
        return replace(
            self.memory,
            former_headings={each.name: former for each, former in self.former_headings.items()},
            renamed_cards=self.renamed_cards(cards, roles),
            seen=SeenTable(headings, list(rows.values()), bool(self._table.header_row)),
        )
