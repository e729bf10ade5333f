"""Reading cells as the kind of value that a game needs, noting each problem and going on."""

import datetime as dt
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager

from cardgen.names import matching, normalised, quoted, spelling, suggestion
from cardgen.problems import Problem, ProblemError
from cardgen.sheets.cells import Cell, place_of

_YES, _NO = ("yes", "y", "true", "on", "1"), ("no", "n", "false", "off", "0")


class CellValidator:
    def __init__(self, problems: list[Problem]) -> None:
        self.problems = problems

    @contextmanager
    def collecting_errors(self) -> Iterator[None]:
        try:
            yield
        except ProblemError as error:
            self.problems.append(error.problem)

    def error(self, cells: Cell | Sequence[Cell], message: str, hint: str) -> None:
        cells = [cells] if isinstance(cells, Cell) else cells
        # A missing column is reported once, at the header, and not again in every row.
        if any(cell.column for cell in cells):
            self.problems.append(Problem(message, place_of(cells), hint))

    def has_value(self, cell: Cell) -> bool:
        if cell.fault:
            with self.collecting_errors():
                cell.require_value()
        return not cell.fault

    def text(self, cell: Cell, what: str, required: bool = True) -> str:
        if not self.has_value(cell):
            return ""
        if isinstance(cell.value, dt.date | dt.time | dt.timedelta):
            self.error(
                cell,
                f"{what} has been turned into a date or a time, {cell.text}",
                "type it again with an apostrophe in front, as in '9/11",
            )
        elif required and not cell.text:
            self.error(cell, f"{what} is blank", "fill it in, or delete the row")
        return " ".join(cell.text.split())

    def yes_or_no(self, cell: Cell, what: str) -> bool | None:
        typed = normalised(cell.text)
        if typed not in _YES + _NO:
            typed = self.choice(cell, what, ("yes", "no")) or ""
        return typed in _YES if typed else None

    def whole(self, cell: Cell, what: str, least: int, most: int) -> int | None:
        number = cell.number
        if isinstance(number, int) and least <= number <= most:
            return number
        if self.has_value(cell):
            found = quoted(cell.text) if number is None else f"{number}"
            self.error(
                cell,
                f"{what} is {found if cell.text else 'blank'}; "
                f"it must be a whole number from {least:,} to {most:,}",
                f"type a number from {least:,} to {most:,}, in digits",
            )
        return None

    def choice(self, cell: Cell, what: str, choices: Sequence[str]) -> str | None:
        chosen = next(iter(matching(cell.text, choices)), None)
        if chosen is None and self.has_value(cell):
            found = f"{quoted(cell.text)}, which is unknown" if cell.text else "blank"
            self.error(cell, f"{what} is {found}", suggestion(cell.text, choices))
        return chosen

    def unique(
        self, cells: Iterable[Cell], what: str, form: Callable[[str], str] = spelling
    ) -> None:
        for same in repeats(cells, form):
            self.error(
                same,
                f"{len(same)} rows have the {what} {quoted(same[0].text)}",
                f"give each its own {what}, or delete the extra row",
            )


def repeats(cells: Iterable[Cell], form: Callable[[str], str] = spelling) -> list[list[Cell]]:
    """The groups of cells that say the same, once they are in this form."""
    groups: dict[str, list[Cell]] = {}
    for cell in cells:
        if cell.text:
            groups.setdefault(form(cell.text), []).append(cell)
    return [group for group in groups.values() if len(group) > 1]
