"""The one classifier of rows. It says what each is, why, and whether that is beyond doubt.

It looks only at the table's own columns. A row in doubt is still a card, with a warning.
"""

import re
import statistics
from collections.abc import Collection, Iterator, Sequence
from enum import StrEnum
from itertools import pairwise, takewhile
from typing import NamedTuple

from cardgen.sheets import contents, headings, second_tables
from cardgen.sheets.cells import Cell
from cardgen.sheets.table import Column, Row, Table
from cardgen.sheets.totals import Sums, sums_a_column, sums_own_column

_DIVIDER = re.compile(r"[-=—_*]{3}(.*[-=—_*]{3}|[-=—_*]*)|```\w*")
_REMARK = re.compile(
    r"(?i:to ?do|fixme|notes?|nb|ideas?|tbd|wip) ?[:-].*|(TODO|FIXME)\b.*"
    r"|(//|# |##|-- |==).*|.*[:：]",
    re.S,
)
_TO_DO = re.compile("(TODO|FIXME):?")
_SPARSE = 0.6
SUMS_OTHER_ROWS = "its formula sums other rows"
_STANDS_ALONE = "it stands alone in its row"


class RowKind(StrEnum):
    """What a row is, when it may not be a card."""

    HEADER = "the header again"
    DIVIDER = "a divider"
    TOTALS = "a row of totals"
    FIGURE = "a figure below the cards"
    REMARK = "a heading or a remark"
    OTHER_HEADER = "the header of a second table"
    OTHER_TABLE = "a second table"
    EMPTY = "a row with no card in it"
    NAMELESS = "a row with no name or text"


class Verdict(NamedTuple):
    kind: RowKind
    reason: str
    is_sure: bool
    cell: Cell
    """The cell by which a person knows the row."""


class _Line:
    """One row's cells in the table's own columns, sorted by what they hold."""

    def __init__(self, number: int, cells: list[Cell]) -> None:
        self.number = number
        self.cells = cells
        self.words: list[Cell] = []
        self.figures: list[Cell] = []
        self.typed: list[Cell] = []
        for cell in cells:
            is_number = type(cell.value) in (int, float)
            is_formula = cell.formula != ""
            if is_number or (is_formula and not isinstance(cell.value, str)):
                self.figures.append(cell)
            elif not is_formula:
                self.words.append(cell)
            if not (is_number and is_formula):
                self.typed.append(cell)
        self.label = (self.words or cells)[0]

    def verdict(self, kind: RowKind, reason: str, is_sure: bool = True) -> Verdict:
        return Verdict(kind, reason, is_sure, self.label)


def _is_filled_down(cell: Cell) -> bool:
    """Returns whether a formula gave this number, as when one is dragged down past the cards."""
    return bool(cell.formula) and cell.number is not None


def _is_in_capitals(cell: Cell) -> bool:
    return cell.text.isupper() and sum(map(str.isalpha, cell.text)) > 3


def judge_rows(table: Table, columns: Collection[int], may_hold_others: bool) -> dict[int, Verdict]:
    """Returns a verdict on each row that may not be a card, by its number.

    `columns` are the table's own. With `may_hold_others`, a second table may start below it.
    """
    own = {number for number in columns if not _numbers_the_rows(table, number)} or set(columns)
    lines = [
        _Line(row.number, cells)
        for row in table.rows
        if (cells := [cell for cell in row if cell.column in own])
    ]
    verdicts = dict(_repeats_and_dividers(table, lines, own))
    if may_hold_others and table.header_row:
        verdicts |= _other_tables(table, lines, verdicts)
    lines = [each for each in lines if each.number not in verdicts]
    if lines:
        judge = _Judge(table, lines)
        verdicts |= judge.headings()
        verdicts |= judge.subtotals()
        verdicts |= judge.totals(verdicts)
    return dict(sorted(verdicts.items()))


def judge_nameless_rows(
    table: Table, name: Column | None, content: Collection[int], telling: Collection[int]
) -> dict[int, Verdict]:
    """Returns verdicts on the rows that have no name, once the columns' roles are known.

    `content` are the columns that make a card, and `telling` those that could stand for its name.
    """

    def typed(row: Row) -> list[Cell]:
        return [cell for cell in row if cell.column in content and not _is_filled_down(cell)]

    number = name.number if name else 0
    named = [len(typed(row)) for row in table.rows if number in row.cells]
    usual = statistics.median(named) if named else 0
    verdicts = {}
    for row in (row for row in table.rows if number not in row.cells):
        cell = row.at(name) if name else next(iter(row))
        if not typed(row):
            verdicts[row.number] = Verdict(RowKind.EMPTY, "it is only numbered", True, cell)
        elif named and not any(column in row.cells for column in telling):
            is_waiting = 2 * len(typed(row)) <= usual
            verdicts[row.number] = Verdict(RowKind.NAMELESS, "it has no name", is_waiting, cell)
    return verdicts


def _numbers_the_rows(table: Table, number: int) -> bool:
    """Returns whether the column with this number only counts the rows: 1, 2, 3 and so on."""
    column = next(each for each in table.columns if each.number == number)
    if column.is_named and column.name != "#" and not headings.mentions(column.name, "number"):
        return False
    cells = table.filled(column)
    different = {cell.value for cell in cells if type(cell.value) is int}
    return contents.is_numbering(cells) or len(different) > max(20, 0.8 * len(cells))


def _repeats_and_dividers(
    table: Table, lines: Sequence[_Line], own: Collection[int]
) -> Iterator[tuple[int, Verdict]]:
    header = [c for n, c in table.sheet.grid.get(table.header_row, {}).items() if n in own]
    for line in lines:
        if header and second_tables.repeats(header, line.cells):
            yield line.number, line.verdict(RowKind.HEADER, "it repeats the headings")
        elif all(_DIVIDER.fullmatch(cell.text) for cell in line.cells):
            yield line.number, line.verdict(RowKind.DIVIDER, "it is only a line")


def _other_tables(
    table: Table, lines: Sequence[_Line], known: dict[int, Verdict]
) -> dict[int, Verdict]:
    """Returns verdicts on the rows of any other table below the first.

    Such a table runs until the first table's header comes again.
    """
    grid, header = table.sheet.grid, table.header_row
    above: list[list[Cell]] = []
    verdicts = {}
    for line in lines:
        if line.number in known:
            if known[line.number].kind is RowKind.HEADER and header != table.header_row:
                header, above = table.header_row, []
            continue
        if second_tables.starts_a_table(grid, header, above, line.number, line.cells):
            verdicts[line.number] = line.verdict(RowKind.OTHER_HEADER, "it has other headings")
            header, above = line.number, []
            continue
        if header != table.header_row:
            verdicts[line.number] = line.verdict(RowKind.OTHER_TABLE, "it is under other headings")
        elif second_tables.may_start_a_table(grid, above, line.number, line.cells):
            reason = "it has words where the cards have numbers"
            verdicts[line.number] = line.verdict(RowKind.OTHER_HEADER, reason, False)
        if len(line.cells) > 1:
            above.append(line.cells)
    return verdicts


class _Judge:
    """Knows what this table's cards are usually like, and picks out the rows that differ."""

    def __init__(self, table: Table, lines: Sequence[_Line]) -> None:
        self.lines = lines
        self.grid = table.sheet.grid
        self.first_row = table.rows[0].number
        self.merged_across = {each.top for each in table.sheet.merges if each.right > each.left}
        fuller = [line for line in lines if len(line.typed) > 1] or lines
        early = fuller[: len(fuller) // 2 + 1]
        self.usual = statistics.median_high(len(line.typed) for line in early)
        """How many typed cells a card usually has."""
        labels = [line.label for line in fuller if len(line.typed) >= self.usual]
        self.label_column = statistics.mode(cell.column for cell in labels)
        self.is_bold_usual = contents.share(labels, lambda cell: cell.is_bold) > 0.2
        self.are_capitals_usual = contents.share(labels, _is_in_capitals) > 0.2
        gaps = (a.number for a, b in pairwise(table.columns) if b.number > a.number + 1)
        self.last_before_gap = next(gaps, table.columns[-1].number)

    def is_set_apart(self, line: _Line) -> bool:
        return line.number != self.first_row and line.number - 1 not in self.grid

    def is_sparse(self, line: _Line) -> bool:
        return len(line.typed) < _SPARSE * self.usual

    def stands_out(self, cell: Cell) -> bool:
        is_bold = cell.is_bold and not self.is_bold_usual
        return is_bold or (_is_in_capitals(cell) and not self.are_capitals_usual)

    def headings(self) -> dict[int, Verdict]:
        """Returns verdicts on remarks, and on rows that have one cell among fuller rows."""
        lone = {
            line.number: line
            for line in self.lines
            if self.usual > 1 and len(line.typed) == 1 and contents.is_words(line.typed[0])
        }
        full = {line.number for line in self.lines if len(line.typed) > 1}
        heading = {number for number in lone if {number + 1, number + 2} & full}
        opening = {n for n in heading if self.is_set_apart(lone[n]) or n == self.first_row}
        # Where most rows have one cell, or the last row is such a row, those are cards.
        are_usual = 2 * len(lone) > len(self.lines)
        ends_alone = self.lines[-1].number in lone
        verdicts = {}
        for line in self.lines:
            cell, number = line.label, line.number
            if _TO_DO.fullmatch(cell.text):
                verdicts[number] = line.verdict(RowKind.REMARK, "it is marked TODO")
            if number not in lone or number in verdicts:
                continue
            is_phrase = self.usual == 2 and cell.text.count(" ") > 1 and cell.text.endswith(":")
            if number in self.merged_across or (_REMARK.fullmatch(cell.text) and not is_phrase):
                verdicts[number] = line.verdict(RowKind.REMARK, "it is written like one")
            elif are_usual or (self.usual == 2 and not self.stands_out(cell)):
                continue
            elif self.stands_out(cell) and number in heading and not ends_alone:
                verdicts[number] = line.verdict(RowKind.REMARK, "it stands out, above other rows")
            elif number in opening and len(opening) > 1:
                verdicts[number] = line.verdict(RowKind.REMARK, "rows like it open each section")
            elif cell.column <= self.label_column:
                verdicts[number] = line.verdict(RowKind.REMARK, _STANDS_ALONE, False)
        return verdicts

    def subtotals(self) -> dict[int, Verdict]:
        """Returns verdicts on sections' headings, beside which stands the sum of the rows below."""
        starts = [
            index
            for index, line in enumerate(self.lines)
            if len(line.words) == 1 and line.figures and len(line.cells) < self.usual - 1
            if self.stands_out(line.label) or line.label.text.endswith(":")
        ]
        found = []
        for start, end in pairwise([*starts, len(self.lines)]):
            below = Sums()
            for line in self.lines[start + 1 : end]:
                below.add(line.cells)
            if all(map(below.add_up_to, self.lines[start].figures)):
                found.append(self.lines[start])
        reason = "its figure is the sum of the rows below"
        return {
            line.number: line.verdict(
                RowKind.TOTALS, reason, len(found) > 1 or line.label.text.endswith(":")
            )
            for line in found
        }

    def totals(self, known: dict[int, Verdict]) -> dict[int, Verdict]:
        """Returns verdicts on rows of totals, and on the figures that follow them."""
        foot = {each.number for each in takewhile(self.is_sparse, reversed(self.lines))}
        foot.add(self.lines[-1].number)
        verdicts = self.breakdown()
        whole, section = Sums(), Sums()
        last_card: _Line | None = None
        is_below = False
        for line in self.lines:
            is_at_foot = line.number in foot
            verdict = verdicts.get(line.number) or known.get(line.number)
            if last_card and line.figures and not (verdict and verdict.is_sure):
                verdict = self.total(line, last_card, (whole, section), is_at_foot) or verdict
            if is_at_foot and self.usual > 3 and self.is_set_apart(line):
                is_below = True
            if is_below and self.is_sparse(line) and not (verdict and verdict.is_sure):
                verdict = self.figure(line)
            if verdict is None:
                whole.add(line.cells)
                section.add(line.cells)
                last_card, is_below = line, False
                continue
            verdicts[line.number] = verdict
            if verdict.is_sure:
                section = Sums()
            is_below = is_at_foot or verdict.kind in (RowKind.TOTALS, RowKind.FIGURE)
        return verdicts

    def total(
        self, line: _Line, last_card: _Line, above: Sequence[Sums], is_at_foot: bool
    ) -> Verdict | None:
        """Returns a verdict if this row may be totals, and None if it is a card.

        `above` has the sums of all the cards so far, and of those in this section.
        """
        if len(line.words) > 2 and not any(cell.formula for cell in line.figures):
            return None
        label = line.label.text if line.words else ""
        says_total = headings.says(label, "total")
        mentions_total = headings.mentions(label, "total")
        most_words = 2 if says_total else 1
        if len(line.words) > most_words:
            # Other words may have been filled down into a row of totals.
            is_summing = any(map(sums_own_column, line.figures))
            verdict = line.verdict(RowKind.TOTALS, SUMS_OTHER_ROWS, mentions_total)
            return verdict if is_summing else None
        # A formula that every card has, or that lies past an empty column, shows nothing.
        usual = {cell.column for cell in last_card.figures if sums_a_column(cell)}
        summing = [
            cell
            for cell in line.figures
            if sums_a_column(cell) and cell.column <= self.last_before_gap
            if cell.column not in usual or sums_own_column(cell)
        ]
        is_all_formulas = all(cell.formula for cell in line.figures)
        if summing:
            is_sparser = len(line.typed) < len(last_card.typed)
            is_sure = mentions_total or not label or (is_all_formulas and is_sparser)
            if is_sure or any(map(sums_own_column, summing)):
                return line.verdict(RowKind.TOTALS, SUMS_OTHER_ROWS, is_sure)
        adds_up = any(sums.cards > 1 and all(map(sums.add_up_to, line.figures)) for sums in above)
        is_sparser = len(line.cells) < len(last_card.cells)
        reason = "it is named like one" if mentions_total else "it adds up the rows above"
        if not label:
            is_sure = adds_up and bool(last_card.words)
        elif label.endswith(":"):
            is_sure = mentions_total or adds_up
        elif says_total:
            is_sure = any(sums.explain(cell) for sums in above for cell in line.figures)
        else:
            is_sure = mentions_total and adds_up and is_sparser
        is_last = is_at_foot or self.is_set_apart(line)
        is_named = (says_total and is_last) or (mentions_total and is_last and is_sparser)
        is_likely = adds_up and (mentions_total or (is_sparser and is_last))
        if is_sure or is_named or is_likely:
            return line.verdict(RowKind.TOTALS, reason, is_sure)
        return None

    def figure(self, line: _Line) -> Verdict:
        is_named = headings.says(line.label.text, "total", "target")
        is_sure = bool(line.figures) and len(line.words) < 2 and is_named
        return line.verdict(RowKind.FIGURE, "it has far fewer cells than they have", is_sure)

    def breakdown(self) -> dict[int, Verdict]:
        """Returns verdicts on a last block of figures that counts the cards again, by kind."""
        *rest, total = self.lines
        if not (total.figures and headings.says(total.label.text, "total")):
            return {}
        block = list(takewhile(self.is_sparse, reversed(rest)))
        if not block or not self.is_set_apart(block[-1]):
            return {}
        cards, kinds = Sums(), Sums()
        for line in rest:
            if line.number >= block[-1].number:
                kinds.add(line.cells)
            else:
                cards.add(line.cells)
        if not all(cards.add_up_to(cell) and kinds.add_up_to(cell) for cell in total.figures):
            return {}
        reason = "with its neighbours, it counts the cards again"
        return {line.number: line.verdict(RowKind.TOTALS, reason) for line in block}
