"""Rows that are a section's heading or a remark."""

import re

from cardgen.sheets import contents
from cardgen.sheets.row_verdicts import RowKind, Verdict
from cardgen.sheets.usual_row import UsualRow

_REMARK = re.compile(
    r"(?i:to ?do|fixme|notes?|nb|ideas?|tbd|wip) ?[:-].*|(TODO|FIXME)\b.*"
    r"|(//|# |##|-- |==).*|.*[:：]",
    re.S,
)
_TO_DO = re.compile("(TODO|FIXME):?")
_STANDS_ALONE = "it stands alone in its row"


def judge_remarks(usual: UsualRow) -> dict[int, Verdict]:
    """Returns verdicts on remarks, and on rows that have one cell among fuller rows."""
    lone = {
        line.number: line
        for line in usual.lines
        if usual.cell_count > 1 and len(line.typed) == 1 and contents.is_words(line.typed[0])
    }
    full = {line.number for line in usual.lines if len(line.typed) > 1}
    heading = {number for number in lone if {number + 1, number + 2} & full}
    opening = {n for n in heading if usual.is_set_apart(lone[n]) or n == usual.first_row}
    standing_out = {number for number in heading if usual.stands_out(lone[number].label)}
    # One or two such rows amid the cards may be cards too, such as a JOKER.
    has_sections = bool(standing_out & opening) or len(standing_out) > 2
    # Where most rows have one cell, or the last row is such a row, those are cards.
    are_usual = 2 * len(lone) > len(usual.lines)
    ends_alone = usual.lines[-1].number in lone
    verdicts = {}
    for line in usual.lines:
        cell, number = line.label, line.number
        if _TO_DO.fullmatch(cell.text):
            verdicts[number] = line.verdict(RowKind.REMARK, "it is marked TODO")
        if number not in lone or number in verdicts:
            continue
        is_phrase = usual.cell_count == 2 and cell.text.count(" ") > 1 and cell.text.endswith(":")
        if number in usual.merged_across or (_REMARK.fullmatch(cell.text) and not is_phrase):
            verdicts[number] = line.verdict(RowKind.REMARK, "it is written like one")
        elif are_usual or (usual.cell_count == 2 and not usual.stands_out(cell)):
            continue
        elif usual.stands_out(cell) and number in heading and not ends_alone:
            reason = "it stands out, above other rows"
            verdicts[number] = line.verdict(RowKind.REMARK, reason, has_sections)
        elif number in opening and len(opening) > 1:
            verdicts[number] = line.verdict(RowKind.REMARK, "rows like it open each section")
        elif cell.column <= usual.label_column:
            verdicts[number] = line.verdict(RowKind.REMARK, _STANDS_ALONE, False)
    return verdicts
