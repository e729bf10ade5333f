"""Cells from a stored value and its number format."""

import datetime as dt
import math
import re

from cardgen.names import quoted
from cardgen.problems import Place
from cardgen.sheets.cells import Cell, Run, whole_if_possible
from cardgen.sheets.formats.codes import FormatError, section_for, sections_of
from cardgen.sheets.formats.dates import EPOCH_1900, moment_of, moment_text
from cardgen.sheets.formats.numbers import general, number_text


def truth_cell(origin: Place, row: int, column: int, value: bool) -> Cell:
    return Cell(origin, row, column, value, str(value).upper())


def number_cell(
    origin: Place,
    row: int,
    column: int,
    number: float,
    code: str = "General",
    epoch: dt.datetime = EPOCH_1900,
) -> Cell:
    """A date is a number too: the days since the epoch."""
    if not abs(number) < math.inf or abs(number) > 1e308:
        return Cell(origin, row, column, fault="#NUM!")
    number = whole_if_possible(number)
    cell = Cell(origin, row, column, number, general(number))
    if code == "General":
        return cell
    try:
        section, is_negative = section_for(number, code)
        if section and section.is_moment:
            text = moment_text(number, section, epoch)
            cell.value, cell.text = moment_of(number, epoch), without_padding(text)
        elif section:
            cell.text = without_padding(number_text(number, section, is_negative))
    except (FormatError, ValueError, ArithmeticError):
        fault = f"{cell.text} in the number format {quoted(code)}, which can't be shown"
        return Cell(origin, row, column, fault=fault)
    return cell


def with_text_format(cell: Cell, code: str) -> Cell:
    """A format can put words around text, as "Type: "@ does, or hide it."""
    if code in ("General", "@") or not cell.text:
        return cell
    try:
        sections = sections_of(code)
    except (FormatError, ValueError):
        if "@" not in code:
            return cell
        fault = f"text in the number format {quoted(code)}, which can't be shown"
        return Cell(cell.origin, cell.row, cell.column, fault=fault)
    if len(sections) < 4 and not sections[-1].has("@"):
        return cell
    tokens, runs = sections[-1].tokens, cell.runs
    cell.text = "".join(cell.text if code == "@" else text for code, text in tokens).strip()
    if runs and "".join(token.text for token in tokens).strip() != "@":
        parts = (runs if code == "@" else [Run(text, runs[0].emphasis)] for code, text in tokens)
        cell.runs = tuple(run for part in parts for run in part)
    return cell


def without_padding(text: str) -> str:
    """Without the spaces that only line figures up in a column."""
    return re.sub("^- +(?=[0-9])", "-", re.sub(" +", " ", text).strip())
