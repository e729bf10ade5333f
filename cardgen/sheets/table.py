"""A sheet as a table: named columns, and rows that are looked up by them."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field

from cardgen.names import key, quoted, suggestion
from cardgen.problems import Place, Problem, ProblemError
from cardgen.sheets.cells import Cell, place_of


@dataclass(frozen=True, slots=True)
class Column:
    name: str
    number: int
    """0 for an optional column that the sheet lacks."""
    is_named: bool = True


@dataclass(eq=False)
class Table:
    origin: Place
    header_row: int
    columns: list[Column]
    rows: list["Row"] = field(default_factory=list)
    problems: list[Problem] = field(default_factory=list)
    _by_key: dict[str, list[Column]] = field(init=False, default_factory=dict)

    def __post_init__(self) -> None:
        for column in self.columns:
            self._by_key.setdefault(key(column.name), []).append(column)

    def __contains__(self, name: str) -> bool:
        return any(column.number for column in self._by_key.get(key(name), ()))

    def allow(self, names: Iterable[str]) -> None:
        """Read these columns as blank where the sheet lacks them."""
        for name in names:
            self._by_key.setdefault(key(name), [Column(name, 0)])

    def knows(self, name: str) -> bool:
        return key(name) in self._by_key

    def column(self, name: str) -> Column:
        found = self._by_key.get(key(name))
        if not found:
            raise ProblemError(
                f"the {self.origin.sheet} sheet has no column {quoted(name)}",
                hint=suggestion(name, (column.name for column in self.columns)),
            )
        if len(found) > 1:
            if len(exact := [column for column in found if column.name == name]) == 1:
                return exact[0]
            raise ProblemError(
                f"{len(found)} columns are called {quoted(name)}",
                place_of(self.heading(column) for column in found),
                "rename or delete all but one",
            )
        return found[0]

    def span(self, name: str) -> Place:
        """A column's cells from the first card to the last, such as C2:C40."""
        ends = (row[name].address for row in self.rows[:1] + self.rows[1:][-1:])
        return Place(self.origin.file, self.origin.sheet, (":".join(ends),))

    def heading(self, column: Column) -> Cell:
        return Cell(self.origin, self.header_row, column.number, column.name, column.name)


@dataclass(slots=True, eq=False)
class Row:
    table: Table
    number: int
    cells: dict[int, Cell]

    def __getitem__(self, name: str) -> Cell:
        return self.at(self.table.column(name))

    def __iter__(self) -> Iterator[Cell]:
        return iter(self.cells.values())

    def at(self, column: Column) -> Cell:
        return self.cells.get(column.number) or Cell(self.table.origin, self.number, column.number)

    @property
    def place(self) -> Place:
        return Cell(self.table.origin, self.number, min(self.cells)).place
