"""The Keywords sheet: words that print bold, in colour or as an icon wherever they stand."""

import re

from cardgen.decks.languages import lacking_translations, translated_rows, without_language
from cardgen.decks.validator import CellValidator
from cardgen.keywords import Keyword, Keywords
from cardgen.names import nearest, normalised
from cardgen.problems import Problem, warning
from cardgen.sheets import header, headings
from cardgen.sheets.cells import place_of
from cardgen.sheets.table import Table
from cardgen.sheets.table_finder import known_table, misspelt_headings
from cardgen.sheets.workbook import Workbook

_OPTIONAL = ("Style", "Icon", "Reminder")
_STYLES = {"bold": "bold", "italic": "italic", "underline": "underline", "upper": "upper"}
_STYLES |= {"italics": "italic", "underlined": "underline", "caps": "upper", "capitals": "upper"}
_MOST_KEYWORDS = 1000


def keywords_table(workbook: Workbook, validator: CellValidator) -> Table | None:
    """A sheet of this name with any other column is a deck."""
    name = workbook.find("Keywords")
    if name is None or not (sheet := workbook.sheet(name)).grid:
        return None
    found = [without_language(cell.text) for cell in sheet.grid[header.header_row(sheet)].values()]
    own = [each for each in found if nearest(each, ("Word", *_OPTIONAL), 0.8)]
    others = [each for each in found if each not in own]
    is_remark = (
        headings.says(each, "private") or headings.is_exactly(each, "notes") for each in others
    )
    if not any(nearest(each, ["Word"], 0.8) for each in own) or not all(is_remark):
        if any(normalised(each) in ("style", "reminder") for each in own):
            message = (
                "this sheet has other columns than Word, Style, Icon and Reminder, so it is a deck"
            )
            hint = "to use its keywords, keep to those headings"
            validator.problems.append(warning(message, sheet.origin, hint))
        return None
    table = known_table(sheet, ("Word",), _OPTIONAL)
    validator.problems += table.problems + misspelt_headings(table, _OPTIONAL, {})
    return table


def read_keywords(table: Table, language: str, validator: CellValidator) -> Keywords | None:
    if len(table.rows) > _MOST_KEYWORDS:
        message = f"there are more keywords than the limit of {_MOST_KEYWORDS:,}"
        validator.problems.append(Problem(message, table.origin, "remove some"))
        return None
    validator.unique((row["Word"] for row in table.rows), "keyword", str.casefold)
    validator.problems += lacking_translations(table, language, ("Word", "Reminder"))
    keywords, places = {}, {}
    # What is not translated yet still has the first language's words in it.
    for row in (*table.rows, *(translated_rows(table, language).values() if language else ())):
        if word := validator.text(row["Word"], "the word"):
            style, icon, reminder = (validator.text(row[n], n, required=False) for n in _OPTIONAL)
            parts = [
                part for part in re.split(r"[\s,+&;]+", style.lower()) if part not in ("", "and")
            ]
            styles = {_STYLES[part] for part in parts if part in _STYLES}
            color = " ".join(part for part in parts if part not in (*_STYLES, "plain"))
            styles = styles if style or icon else {"bold"}
            keywords[word.casefold()] = Keyword(
                word, frozenset(styles), color, icon.strip("{}"), reminder
            )
            places[word] = place_of(
                [row[n] for n in ("Style", "Icon") if row[n].text] or [row["Word"]]
            )
    return Keywords(list(keywords.values()), places) if keywords else None
