"""Rows that add the cards up, or give figures about them."""

from collections.abc import Sequence
from itertools import pairwise, takewhile

from cardgen.sheets import headings
from cardgen.sheets.row_verdicts import Line, RowKind, Verdict
from cardgen.sheets.totals import Sums, sums_a_column, sums_own_column
from cardgen.sheets.usual_row import UsualRow

SUMS_OTHER_ROWS = "its formula sums other rows"


def judge_subtotals(usual: UsualRow) -> dict[int, Verdict]:
    """Returns verdicts on sections' headings, beside which stands the sum of the rows below."""
    starts = [
        index
        for index, line in enumerate(usual.lines)
        if len(line.words) == 1 and line.figures and len(line.cells) < usual.cell_count - 1
        if usual.stands_out(line.label) or line.label.text.endswith(":")
    ]
    found = []
    for start, end in pairwise([*starts, len(usual.lines)]):
        below = Sums()
        for line in usual.lines[start + 1 : end]:
            below.add(line.cells)
        if all(map(below.add_up_to, usual.lines[start].figures)):
            found.append(usual.lines[start])
    reason = "its figure is the sum of the rows below"
    return {
        line.number: line.verdict(
            RowKind.TOTALS, reason, len(found) > 1 or line.label.text.endswith(":")
        )
        for line in found
    }


def judge_totals(usual: UsualRow, known: dict[int, Verdict]) -> dict[int, Verdict]:
    """Returns verdicts on rows of totals, and on the figures that follow them."""
    foot = {each.number for each in takewhile(usual.is_sparse, reversed(usual.lines))}
    foot.add(usual.lines[-1].number)
    verdicts = _breakdown(usual)
    whole, section = Sums(), Sums()
    last_card: Line | None = None
    is_below = False
    for line in usual.lines:
        is_at_foot = line.number in foot
        verdict = verdicts.get(line.number) or known.get(line.number)
        if last_card and line.figures and not (verdict and verdict.is_sure):
            verdict = _total(usual, line, last_card, (whole, section), is_at_foot) or verdict
        if is_at_foot and usual.cell_count > 3 and usual.is_set_apart(line):
            is_below = True
        if is_below and usual.is_sparse(line) and not (verdict and verdict.is_sure):
            verdict = _figure(line)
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


def _total(
    usual: UsualRow, line: Line, last_card: Line, above: Sequence[Sums], is_at_foot: bool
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
    on_every_card = {cell.column for cell in last_card.figures if sums_a_column(cell)}
    summing = [
        cell
        for cell in line.figures
        if sums_a_column(cell) and cell.column <= usual.last_before_gap
        if cell.column not in on_every_card or sums_own_column(cell)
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
    is_last = is_at_foot or usual.is_set_apart(line)
    is_named = (says_total and is_last) or (mentions_total and is_last and is_sparser)
    is_likely = adds_up and (mentions_total or (is_sparser and is_last))
    if is_sure or is_named or is_likely:
        return line.verdict(RowKind.TOTALS, reason, is_sure)
    return None


def _figure(line: Line) -> Verdict:
    is_named = headings.says(line.label.text, "total", "target")
    is_sure = bool(line.figures) and len(line.words) < 2 and is_named
    return line.verdict(RowKind.FIGURE, "it has far fewer cells than they have", is_sure)


def _breakdown(usual: UsualRow) -> dict[int, Verdict]:
    """Returns verdicts on a last block of figures that counts the cards again, by kind."""
    *rest, total = usual.lines
    if not (total.figures and headings.says(total.label.text, "total")):
        return {}
    block = list(takewhile(usual.is_sparse, reversed(rest)))
    if not block or not usual.is_set_apart(block[-1]):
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
