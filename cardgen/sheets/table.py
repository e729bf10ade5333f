"""A sheet as a table: named columns, and rows that are looked up by them."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from cardgen.names import matching, normalised, quoted, suggestion
from cardgen.problems import Kind, Place, Problem, ProblemError
from cardgen.sheets.cells import Cell, place_of
from cardgen.sheets.sheet import Sheet


class Column(NamedTuple):
    name: str
    number: int
    """0 for an optional column that the sheet lacks."""
    is_named: bool = True
    is_beside: bool = False
    """It belongs to a second table, beside the cards."""
    group: str = ""
    """The heading above its own, unless its name has that already."""

    @property
    def label(self) -> str:
        """What a card prints beside this column's value."""
        return f"{self.group} {self.name}".strip() if self.is_named else ""


@dataclass(eq=False)
class Table:
    sheet: Sheet
    header_row: int
    """0 when the sheet has none."""
    columns: list[Column]
    rows: list["Row"] = field(default_factory=list)
    skipped: dict[int, str] = field(default_factory=dict)
    """What each row that is not a card is."""
    problems: list[Problem] = field(default_factory=list)
    first_headings: dict[Column, str] = field(default_factory=dict)
    """The heading by which each renamed column is known in codes and editions."""
    _by_key: dict[str, list[Column]] = field(init=False, default_factory=dict)
    _numeric: dict[int, bool] = field(init=False, default_factory=dict)
    description: str = ""
    """What messages call it, if it is not on a sheet."""

    def __post_init__(self) -> None:
        for column in self.columns:
            self._by_key.setdefault(normalised(column.name), []).append(column)

    @property
    def origin(self) -> Place:
        return self.sheet.origin

    @property
    def shape(self) -> tuple[object, ...]:
        """Returns all that can be learnt of the table through one row, apart from its cells.

        This is part of the key under which a card that was laid out is kept.
        """
        numeric = [self.is_mostly_numbers(column.number) for column in self.columns]
        names = [(name, *columns) for name, columns in self._by_key.items()]
        return (self.origin, *self.columns, *self.first_headings.items(), *names, *numeric)

    def __contains__(self, name: str) -> bool:
        return any(column.number for column in self._by_key.get(normalised(name), ()))

    def allow(self, names: Iterable[str]) -> None:
        """Read these columns as blank where the sheet lacks them."""
        for name in names:
            self._by_key.setdefault(normalised(name), [Column(name, 0)])

    def also_call(self, column: Column, name: str) -> None:
        self._by_key.setdefault(normalised(name), [column])

    def first_heading(self, column: Column) -> str:
        return self.first_headings.get(column, column.name)

    def knows(self, name: str) -> bool:
        return normalised(name) in self._by_key

    def column(self, name: str) -> Column:
        found = self._by_key.get(normalised(name))
        if not found:
            owner = self.description or f"the {self.origin.sheet} sheet"
            raise ProblemError(
                f"{owner} has no column {quoted(name)}",
                hint=suggestion(name, (column.name for column in self.columns)),
                kind=Kind.NO_COLUMN,
                value=name,
            )
        if len(found) > 1:
            found = [c for c in found if c.name == name] or matching(name, found, lambda c: c.name)
        if len(found) > 1:
            raise ProblemError(
                f"{len(found)} columns are called {quoted(name)}",
                place_of(self.heading(column) for column in found),
                "rename or delete all but one",
            )
        return found[0]

    def span(self, name: str) -> Place:
        """Returns the place of a column's cells from the first card to the last, such as C2:C40."""
        end_rows = [self.rows[0], self.rows[-1]] if len(self.rows) > 1 else self.rows
        ends = (row[name].address for row in end_rows)
        return Place(self.origin.file, self.origin.sheet, (":".join(ends),))

    def heading(self, column: Column) -> Cell:
        row = self.header_row or min(self.sheet.grid)
        return Cell(self.origin, row, column.number, column.name, column.name)

    def skip(self, rows: Mapping[int, str]) -> None:
        """Takes out these rows, each given by its number and with what it is."""
        self.skipped |= rows
        self.rows = [row for row in self.rows if row.number not in self.skipped]

    def is_mostly_numbers(self, column: int) -> bool:
        if column not in self._numeric:
            kinds = [type(cell.value) for cell in self.filled(Column("", column))]
            self._numeric[column] = 2 * (kinds.count(int) + kinds.count(float)) >= len(kinds)
        return self._numeric[column]

    def filled(self, column: Column) -> list[Cell]:
        return [cell for row in self.rows if (cell := row.cells.get(column.number))]

    def texts(self, column: Column) -> list[str]:
        """Returns each text that its cells have, once."""
        return list(dict.fromkeys(cell.text for cell in self.filled(column)))


@dataclass(slots=True, eq=False)
class Row:
    table: Table
    number: int
    cells: dict[int, Cell]

    def __getitem__(self, name: str) -> Cell:
        column = self.table.column(name)
        return self.cells.get(column.number) or self.at(column)

    def __iter__(self) -> Iterator[Cell]:
        return iter(self.cells.values())

    def at(self, column: Column) -> Cell:
        return self.cells.get(column.number) or Cell(self.table.origin, self.number, column.number)

    @property
    def place(self) -> Place:
        return Cell(self.table.origin, self.number, min(self.cells)).place
