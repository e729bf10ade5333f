"""Following a table whose Cells are stated, as a formula's range follows inserted rows.

A file does not say what was inserted or deleted. So a row is known by its words, and a column by
its heading, as lying inside the cells or outside them.
"""

from collections.abc import Collection, Iterable, Mapping
from enum import Enum, auto
from itertools import count, takewhile

from cardgen.decks.memory import Placement
from cardgen.sheets.cells import Cell
from cardgen.sheets.ranges import CellRange, range_in
from cardgen.sheets.sheet import Sheet

_LONGEST_WORDS = 60


class Side(Enum):
    INSIDE = auto()
    OUTSIDE = auto()
    UNKNOWN = auto()


class Sides:
    """Tells on which side of a range's edge a row or a column lay."""

    def __init__(self, inside: Iterable[str], outside: Iterable[str]) -> None:
        self.inside, self.outside = set(inside), set(outside)

    def of(self, words: Collection[str]) -> Side:
        inside = sum(each in self.inside for each in words)
        outside = sum(each in self.outside for each in words)
        if inside == outside or 2 * max(inside, outside) < len(words):
            return Side.UNKNOWN
        return Side.INSIDE if inside > outside else Side.OUTSIDE


def words_of(cells: Collection[Cell]) -> list[str]:
    """Returns what a row is known by: its words, or else its typed numbers."""
    words = [cell for cell in cells if cell.number is None]
    return [cell.text[:_LONGEST_WORDS] for cell in words or cells if words or not cell.formula]


def rows_in(sheet: Sheet, cells: CellRange) -> dict[int, list[Cell]]:
    """Returns what every row of the sheet has in this range's columns."""
    rows = {
        number: [cell for cell in row.values() if cells.left <= cell.column <= cells.right]
        for number, row in sheet.grid.items()
    }
    return {number: row for number, row in rows.items() if row}


def placement_of(sheet: Sheet, cells: CellRange, has_header: bool) -> Placement:
    rows = rows_in(sheet, cells)
    inside = [number for number in rows if cells.top <= number <= cells.bottom]
    outside = [number for number in rows if not cells.top <= number <= cells.bottom]
    header = sheet.grid[inside[0]].values() if has_header else ()
    cards = inside[1:] if has_header else inside
    return Placement(
        str(cells),
        first_row=inside[0],
        headings={cell.column: cell.text for cell in header},
        inside=sorted({word for number in cards for word in words_of(rows[number])}),
        outside=sorted({word for number in outside for word in words_of(rows[number])}),
    )


def followed(sheet: Sheet, cells: CellRange, before: Placement | None) -> CellRange:
    """Returns where the table lies now. An edge that was typed since `before` only moves along."""
    old = range_in(before.cells) if before else None
    if before is None or old is None or (old.top, old.left) != (cells.top, cells.left):
        return cells
    sides = Sides(before.inside, before.outside)
    own = {n: text for n, text in before.headings.items() if old.left <= n <= old.right}

    def rows(within: CellRange) -> dict[int, Side]:
        return {n: sides.of(words_of(row)) for n, row in rows_in(sheet, within).items()}

    first = _header_row(sheet, set(own.values()), sides, before.first_row)
    first = first or _first_row(rows(cells), before.first_row, bool(own))
    moved = cells.moved_down(first - before.first_row)
    if cells.right == old.right:
        moved = _with_columns(moved, sheet.grid.get(first, {}), own, before.headings)
    if cells.bottom != old.bottom:
        return moved
    return moved._replace(bottom=_far_edge(rows(moved), first, moved.bottom))


def is_gone(sheet: Sheet, cells: CellRange, before: Placement | None) -> bool:
    """Returns whether the table was deleted, and only what lay outside it has taken its place."""
    if before is None or before.cells != str(cells):
        return False
    sides = Sides(before.inside, before.outside)
    rows = (row for n, row in rows_in(sheet, cells).items() if cells.top <= n <= cells.bottom)
    return {sides.of(words_of(row)) for row in rows} == {Side.OUTSIDE}


def _header_row(sheet: Sheet, headings: set[str], sides: Sides, old: int) -> int | None:
    """Stacked tables may have the same headings, so the rows below them count too."""

    def heads_others(number: int) -> bool:
        below = takewhile(lambda n: n in sheet.grid and n not in likely, count(number + 1))
        rows = ([c for c in sheet.grid[n].values() if c.column in columns[number]] for n in below)
        found = {sides.of([word]) for row in rows for word in words_of(row)}
        return Side.OUTSIDE in found and Side.INSIDE not in found

    columns = {
        number: {cell.column for cell in row.values() if cell.text in headings}
        for number, row in sheet.grid.items()
    }
    likely = {n for n, own in columns.items() if 2 * len(own) > len(headings) > 0}
    fitting = (number for number in sorted(likely) if not heads_others(number))
    return max(fitting, key=lambda n: (len(columns[n]), -abs(n - old)), default=None)


def _first_row(rows: Mapping[int, Side], old: int, has_header: bool) -> int:
    """Returns where a table starts whose headings are new, or that has none."""
    known = next((number for number, side in rows.items() if side is Side.INSIDE), None)
    if known is None:
        return old
    first = known
    while first > old and rows.get(first - 1) is Side.UNKNOWN:
        first -= 1
    return first - 1 if has_header and first == known and first - 1 in rows else first


def _with_columns(
    cells: CellRange, header: Mapping[int, Cell], own: Mapping[int, str], old: Mapping[int, str]
) -> CellRange:
    sides = Sides(own.values(), (text for number, text in old.items() if number not in own))
    columns = {number: sides.of([cell.text]) for number, cell in header.items()}
    columns |= dict.fromkeys(_repeated_elsewhere(header, columns), Side.OUTSIDE)
    known = [number for number, side in columns.items() if side is Side.INSIDE]
    if not known:
        return cells
    texts = {header[number].text for number in known}
    were = [number for number, text in own.items() if text in texts]
    mirrored = {-number: side for number, side in reversed(columns.items())}
    left = -_far_edge(mirrored, -known[0], -max(1, cells.left + known[0] - were[0]))
    right = _far_edge(columns, known[0], cells.right + known[-1] - were[-1])
    return cells._replace(left=left, right=right)


def _repeated_elsewhere(header: Mapping[int, Cell], sides: Mapping[int, Side]) -> list[int]:
    """Returns the columns that have one of the table's headings, but are in another table."""
    runs: list[list[int]] = []
    for number in header:
        if number - 1 not in header:
            runs.append([])
        runs[-1].append(number)
    own = max(runs, key=lambda run: sum(sides[n] is Side.INSIDE for n in run), default=[])
    texts = {header[number].text for number in own if sides[number] is Side.INSIDE}
    return [n for n, cell in header.items() if n not in own and cell.text in texts]


def _far_edge(lines: Mapping[int, Side], start: int, usual: int) -> int:
    """Returns the last row or column of a table that starts here.

    It is the usual one, unless the table has grown past that, or something else has come nearer.
    """
    last = max((n for n, side in lines.items() if n > start and side is Side.INSIDE), default=start)
    others = [n for n, side in lines.items() if n > start and side is Side.OUTSIDE]
    if not others:
        return max(last, usual)
    if others[0] < last:  # They were sorted together, and no range parts them.
        return usual
    gaps = (number for number in range(others[0] - 1, last, -1) if number not in lines)
    return min(max(last, usual), next(gaps, others[0]) - 1)
