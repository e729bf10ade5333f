"""The Scoring sheet and the hand's rules: read, tried on sample hands, and printed."""

from cardgen.decks.checks_sheet import HAND
from cardgen.decks.model import Card, CardGroup
from cardgen.decks.validator import CellValidator
from cardgen.decks.workbook_reader import WorkbookReader
from cardgen.games.sheet_scored.renamed_columns import renamed_since, renames_of
from cardgen.games.sheet_scored.scorer import (
    NAME,
    SETTING,
    ScoringSheet,
)
from cardgen.games.sheet_scored.trial import Trial
from cardgen.names import normalised
from cardgen.play.game import WHOLE_PAGE, Deal
from cardgen.problems import Problem, has_errors

MOST_LINES, _LINES_TO_A_PAGE = 40, 12


def read(reader: WorkbookReader) -> None:
    game, sheet = reader.game, reader.game.own_sheets.get("Scoring")
    if sheet is None:
        return
    decks = [deck for deck in game.decks.values() if deck.play_columns]
    aid = reader.new_deck("scoring", "How to score", "Keep it whole.")
    if not decks:
        if not has_errors(game.all_problems):
            hint = "on a Decks sheet, list the columns that scoring reads under Play Columns"
            game.problems.append(Problem("no deck has Play Columns to score", sheet.origin, hint))
        return
    # The bots draft hands of that size, and so does an online table.
    game.passes_hands = "handsize" in game.setting_cells
    if game.passes_hands:
        max(decks, key=lambda deck: len(deck.cards)).deal = Deal(game.settings["hand_size"], True)
    if not 0 < len(sheet.rows) <= MOST_LINES:
        message = f"the scoring must have from 1 to {MOST_LINES} lines"
        game.problems.append(Problem(message, sheet.origin, "give each way to score a row"))
        return
    columns = {deck.key: [column.name for column in deck.play_columns] for deck in decks}
    renames = {deck.key: own for deck in decks if (own := renames_of(deck))}
    scoring = ScoringSheet(columns, (), (), renames)
    trial, validator = Trial(reader, decks, scoring), CellValidator(game.problems)
    validator.unique((row["Line"] for row in sheet.rows), "line")
    checks = game.own_sheets.get("Checks")
    of_hands = [r for r in (checks.rows if checks else ()) if normalised(r["Deck"].text) == HAND]
    rules, lines = [], []
    for row in () if HAND in (normalised(deck.name) for deck in decks) else of_hands:
        with validator.collecting_errors():
            rules.append(trial.rule(row, validator))
    for row in sheet.rows:
        with validator.collecting_errors():
            lines.append(trial.line(row, validator))
    game.problems += trial.missed_columns()
    game.settings[SETTING] = scoring._replace(lines=lines, rules=rules).stored
    spec = reader.specs[aid.name]
    variables = {
        "lines": [line._asdict() for line in lines],
        "rules": [rule.message for rule in rules],
        "renamed": renamed_since(trial.printed_words, decks),
    }
    game.cells += [cell for row in sheet.rows for cell in row]
    starts = range(0, max(1, len(lines)), _LINES_TO_A_PAGE)
    pages = [
        Card(
            f"scoring {number}",
            f"How to score, page {number}",
            play=game.settings,
            variables={"start": start, "end": start + _LINES_TO_A_PAGE},
        )
        for number, start in enumerate(starts, 1)
    ]
    pad = Card("score pad", "Score pad")
    aid.parts += [
        CardGroup([page], spec.front, spec.back, spec.size, variables, True) for page in pages
    ]
    aid.parts.append(CardGroup([pad], f"{NAME}/score-pad.xml", None, WHOLE_PAGE, variables, True))
