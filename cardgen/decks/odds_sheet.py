"""The Odds sheet: questions about a draw from a shuffled deck."""

import random
from typing import NamedTuple

from cardgen.decks.checks_sheet import blank_cell_warnings, formula_in, unknown_value_warnings
from cardgen.decks.model import GameData
from cardgen.decks.validator import CellValidator
from cardgen.problems import Place, Problem, ProblemError
from cardgen.sandbox.hands import HandFormula
from cardgen.sheets.table import Row

_SAMPLES, _MOST_DRAWN, _MOST_QUESTIONS = 20, 200, 100


class Question(NamedTuple):
    deck: str
    cards: list[Row]
    draw: int
    text: str
    formula: HandFormula
    place: Place


def read_questions(game: GameData, problems: list[Problem]) -> list[Question]:
    sheet, validator, questions = game.own_sheets.get("Odds"), CellValidator(problems), []
    if sheet and len(sheet.rows) > _MOST_QUESTIONS:
        message = f"there are more questions than the limit of {_MOST_QUESTIONS}"
        problems.append(Problem(message, sheet.origin, "remove some"))
        return []
    for row in sheet.rows if sheet else ():
        named = game.listed.called_or_once_called(row["Deck"].text) if game.listed else []
        name = (
            named[0].name if named else validator.choice(row["Deck"], "this deck", game.deck_names)
        )
        deck = game.decks.get(name or "")
        if not (deck and deck.table):
            continue
        cards, cell = [card.row for card in deck.cards if card.row], row["Question"]
        if draw := validator.whole(row["Draw"], "the draw", 1, min(len(cards), _MOST_DRAWN)):
            with validator.collecting_errors():
                text, rng = formula_in(cell), random.Random(1)
                try:
                    formula = HandFormula(text, deck.table)
                    for _ in range(_SAMPLES):
                        formula.holds(rng.sample(cards, draw))
                except ProblemError as error:
                    message = f"this question can't be worked out: {error}"
                    raise ProblemError(message, cell.place, error.problem.hint) from None
                problems += unknown_value_warnings(formula.unknown_values(), cell)
                problems += blank_cell_warnings(formula.formula, cards, cell, formula.sandbox)
                questions.append(Question(deck.name, cards, draw, text, formula, cell.place))
    return questions
