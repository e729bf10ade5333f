"""The edits that could mend a card or a line."""

from collections.abc import Iterator, Mapping, Sequence
from random import Random

from cardgen.balance.trials import Edit
from cardgen.games.sheet_scored.bots.simulation import DraftSimulation, line_points
from cardgen.games.sheet_scored.scorer import HeldCard, scorer_of
from cardgen.play.printing import design_of
from cardgen.sheets.cells import place_of
from cardgen.sheets.table import Row

_HANDS_TRIED, _MOST_NUMBERS = 60, 3


def card_edits(
    table: DraftSimulation, design: str, rows: Mapping[str, Row], lines: Sequence[Row]
) -> list[Edit]:
    """Returns edits to those of its numbers that count, then to the line that it scores most on.

    `lines` are the Scoring sheet's rows. With none, no line is edited.
    """
    worth = _worth(table, design)
    edits = [*_number_edits(table, design, rows, worth)][:_MOST_NUMBERS]
    gains = [-each if table.lowest_wins else each for each in worth]
    if lines and max(gains) > 0:
        number = gains.index(max(gains))
        edits += [line_edit(table, number, lines[number], parts) for parts in (2, 4)]
    return edits


def line_edit(table: DraftSimulation, number: int, row: Row, parts: int = 2) -> Edit:
    sheet = scorer_of(table.scoring).sheet
    lines = list(sheet.lines)
    lines[number] = line = lines[number]._replace(points=f"({lines[number].points}) // {parts}")
    words = f"{'halve' if parts == 2 else 'quarter'} the line {line.name}, as {line.points}"
    edited = table._replace(scoring=sheet._replace(lines=lines).stored)
    return Edit(words, row["Points"].place, edited)


def _card(table: DraftSimulation, design: str) -> HeldCard:
    return next(card for card in table.cards if design_of(card.piece) == design)


def _worth(table: DraftSimulation, design: str) -> list[float]:
    """Returns what the card adds to each line, over some hands that are always the same."""
    scorer, card, chance = scorer_of(table.scoring), _card(table, design), Random(0)
    others = [scorer.row(each) for each in table.cards if each is not card]
    worth, size = [0.0] * len(scorer.lines), table.hand_size
    for _ in range(_HANDS_TRIED):
        dealt = chance.sample(others, size * table.players - 1)
        rest = dealt[: size - 1]
        rivals = [dealt[n : n + size] for n in range(size - 1, len(dealt), size)]
        before = line_points(scorer, [*rest, chance.choice(others)], rivals)
        after = line_points(scorer, [*rest, scorer.row(card)], rivals)
        worth = [so_far + new - old for so_far, old, new in zip(worth, before, after, strict=True)]
    return worth


def _number_edits(
    table: DraftSimulation, design: str, rows: Mapping[str, Row], worth: list[float]
) -> Iterator[Edit]:
    """One of its numbers, moved to the middle of its column, or one either way."""
    card, row, sheet = _card(table, design), rows[design], scorer_of(table.scoring).sheet
    for column in (each for each in sheet.decks[card.deck] if row[each].number is not None):
        cells = (each[column] for each in rows.values() if each.table is row.table)
        numbers = sorted(cell.number for cell in cells if cell.number is not None)
        old, middle = row[column].number or 0, numbers[len(numbers) // 2]
        for new in [middle] if abs(old - middle) > 1 else [old + 1, old - 1]:
            if new >= min(0, numbers[0]):
                play = {**card.play, sheet.keys_of(card.deck)[column]: new}
                cards = tuple(
                    c._replace(play=play) if design_of(c.piece) == design else c
                    for c in table.cards
                )
                words = f"set its {column} to {new:g}"
                if _worth(edited := table._replace(cards=cards), design) != worth:
                    yield Edit(words, place_of([row[column]]), edited)
