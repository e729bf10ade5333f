"""Which of a workbook's sheets are decks, when nothing lists them."""

from itertools import islice

from cardgen.names import normalised
from cardgen.problems import ProblemError
from cardgen.sheets import header, headings
from cardgen.sheets.sheet import Sheet
from cardgen.sheets.workbook import Workbook

EMPTY = "empty"


def why_not_a_deck(workbook: Workbook, name: str, was_a_deck: bool = False) -> str:
    if not workbook.is_visible(name):
        return "hidden"
    if headings.is_exactly(name, "notes") and len(workbook.sheets) > 1:
        return "named like notes"
    try:
        sheet = workbook.sheet(name)
    except ProblemError:
        return ""  # its deck reports why
    if len(sheet.grid) < 2:
        return "only one row" if sheet.grid else EMPTY
    if was_a_deck:
        return ""
    if _is_export_summary(sheet):
        return "Numbers' summary of its export"
    if headings.mentions(name, "scratch", "total") and len(workbook.sheets) > 1:
        found = [cell.text for cell in sheet.grid[header.header_row(sheet)].values()]
        is_settings = len(found) == 2 and normalised(found[1]) == "value"
        if is_settings or not any(map(_heads_cards, found)):
            return "named like notes"
    return ""


def _heads_cards(heading: str) -> bool:
    """A summary has a Count too."""
    return headings.is_usual(heading) and not headings.says(heading, "copies")


def _is_export_summary(sheet: Sheet) -> bool:
    """In any language, it sets Numbers' names for the sheets beside Excel's."""
    rows = ([cell.text for cell in row.values()] for row in islice(sheet.grid.values(), 4))
    return normalised(sheet.origin.sheet) == "exportsummary" or any(
        len(row) == 3 and "Numbers" in row[0] and "Numbers" in row[1] and "Excel" in row[2]
        for row in rows
    )
