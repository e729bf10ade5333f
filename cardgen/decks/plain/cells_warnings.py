"""Warnings on what has crossed the edge of a deck's Cells since they were set."""

from collections.abc import Iterator, Sequence

from cardgen.decks.memory import Placement
from cardgen.decks.plain.moved_cells import Side, Sides, placement_of, rows_in, words_of
from cardgen.decks.settings import DeckSetting, DeckSettings
from cardgen.decks.stated_roles import split_list
from cardgen.names import normalised, quoted, short_list
from cardgen.problems import Problem, warning
from cardgen.sheets.cells import Cell, label_of, place_of
from cardgen.sheets.ranges import CellRange, range_in
from cardgen.sheets.sheet import Sheet


def texts_outside(sheet: Sheet, cells: CellRange | None) -> Iterator[str]:
    for row in sheet.grid.values() if cells else ():
        yield from (cell.text for cell in row.values() if cells and not cells.holds(cell))


class StatedCells:
    """A deck's Cells, as they were typed and as they are now."""

    def __init__(
        self,
        sheet: Sheet,
        settings: DeckSettings,
        cells: CellRange,
        before: Placement | None,
        has_header: bool,
    ) -> None:
        self._sheet, self._settings, self._cells = sheet, settings, cells
        self._now = placement_of(sheet, cells, has_header)
        is_meant = before is None or _was_typed_for(self._now, before, settings.cells)
        self._before = self._now if before is None or is_meant else before
        self._sides = Sides(self._before.inside, self._before.outside)
        self._rows = rows_in(sheet, cells)

    def review(self, neighbours: Sequence[CellRange]) -> tuple[Placement, list[Problem]]:
        """Returns what to remember, and the warnings. `neighbours` are other decks' cells."""
        rows, columns = self._rows_left_out(neighbours), self._columns_left_out(neighbours)
        problems = [*self._left_out(rows, columns), *self._taken_in()]
        has_moved = self._cells != self._settings.cells
        if has_moved and self._settings.is_on_decks_sheet(DeckSetting.CELLS):
            message = f"{self._settings.name}'s table has moved, and is read from {self._cells}"
            place = self._settings.given[DeckSetting.CELLS].cell.place
            return self._before, [*problems, warning(message, place, "type that here")]
        if problems:
            # What is unsettled must be pointed out again, until a setting changes.
            crossed = {word for cell in rows for word in words_of(self._rows[cell.row])}
            was_outside = self._sides.outside
            inside = {word for word in self._now.inside if word not in was_outside}
            self._now.inside = sorted(inside | self._sides.inside)
            self._now.outside = sorted(set(self._now.outside) - crossed | was_outside)
            for cell in columns:
                del self._now.headings[cell.column]
        return self._now, problems

    def _is_named(self, setting: DeckSetting, cell: Cell) -> bool:
        entries = self._settings.entries(setting)
        names = split_list(entries, lambda text: normalised(text) == normalised(cell.text))
        return normalised(cell.text) in map(normalised, names)

    def _rows_left_out(self, neighbours: Sequence[CellRange]) -> list[Cell]:
        """Returns the label of each new row outside. Above a header, no row is a card."""
        cells = self._cells
        stacked = [n for n in neighbours if n.left <= cells.right and cells.left <= n.right]
        end = min((each.top for each in stacked if each.top > cells.top), default=None)
        start = max((each.bottom for each in stacked if each.top < cells.top), default=0)
        start = cells.bottom if self._now.headings or start else 0
        found = []
        for number, row in self._rows.items():
            is_own = number > start and (end is None or number < end)
            if is_own and not cells.top <= number <= cells.bottom and self._is_new(row):
                found.append(label_of(row))
        return [cell for cell in found if not self._is_named(DeckSetting.SKIP_ROWS, cell)]

    def _is_new(self, row: list[Cell]) -> bool:
        words = words_of(row)
        known = sum(word in self._sides.outside for word in words)
        is_known = 2 * known > len(words) or self._sides.of(words[:1]) is Side.OUTSIDE
        return bool(words) and (self._sides.of(words) is Side.INSIDE or not is_known)

    def _columns_left_out(self, neighbours: Sequence[CellRange]) -> list[Cell]:
        """Returns the new headings that touch the table."""
        typed, cells, old = self._settings.cells, self._cells, self._before.headings
        assert typed
        header = self._sheet.grid[self._now.first_row] if self._now.headings else {}
        known = [old.get(typed.left - 1), old.get(typed.right + 1)]
        touching = filter(None, (header.get(cells.left - 1), header.get(cells.right + 1)))
        return [
            cell
            for cell in touching
            if cell.text not in known and not any(each.holds(cell) for each in neighbours)
            if not self._is_named(DeckSetting.SKIP_COLUMNS, cell)
        ]

    def _left_out(self, rows: list[Cell], columns: list[Cell]) -> list[Problem]:
        if not rows and not columns:
            return []
        settings, cells = self._settings, self._cells
        wider = cells.including([*rows, *columns])
        passed = (row for n, row in self._rows.items() if cells.bottom < n <= wider.bottom)
        is_parted = any(self._sides.of(words_of(row)) is Side.OUTSIDE for row in passed)
        fixes = [] if is_parted else settings.fixes("Take them in", {DeckSetting.CELLS: str(wider)})
        skips = {
            setting: (*settings.entries(setting), *dict.fromkeys(cell.text for cell in labels))
            for setting, labels in (
                (DeckSetting.SKIP_ROWS, rows),
                (DeckSetting.SKIP_COLUMNS, columns),
            )
            if labels
        }
        fixes += settings.fixes("Leave them out", skips)
        names = [f"the column {quoted(cell.text)}" for cell in columns]
        names += [quoted(cell.text) for cell in rows]
        message = f"new outside {settings.name}'s cells, {cells}, and left out: {short_list(names)}"
        hint = "to print a row, move it up among the cards" if is_parted else ""
        return [warning(message, place_of([*rows, *columns]), hint, fixes=fixes)]

    def _taken_in(self) -> list[Problem]:
        cells, settings = self._cells, self._settings
        top = self._now.first_row + bool(self._now.headings)
        inside = (row for number, row in self._rows.items() if top <= number <= cells.bottom)
        labels = [
            label_of(row)
            for row in inside
            if self._sides.of(words_of(row)) is Side.OUTSIDE
            if not self._is_named(DeckSetting.SHOW_ROWS, label_of(row))
            if not self._is_named(DeckSetting.SKIP_ROWS, label_of(row))
        ]
        if not labels:
            return []
        texts = [cell.text for cell in labels]
        names = short_list(map(quoted, texts))
        message = f"once outside {settings.name}'s cells, {cells}, and now inside: {names}"
        fixes = settings.adding("They are cards", DeckSetting.SHOW_ROWS, texts)
        fixes += settings.adding("Leave them out", DeckSetting.SKIP_ROWS, texts)
        return [warning(message, place_of(labels), fixes=fixes)]


def _was_typed_for(now: Placement, before: Placement, typed: CellRange | None) -> bool:
    """Returns whether the Cells are new, and not older than the rows that they leave out."""
    old = range_in(before.cells)
    if not typed or not old or typed == old:
        return False
    if (old.top, old.left) != (typed.top, typed.left):
        return True
    seen = {*before.inside, *before.outside}
    has_grown = not seen.issuperset(now.inside)
    return not has_grown or set(before.outside).issuperset(now.outside)
