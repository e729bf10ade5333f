"""The Odds sheet: questions about a draw from a shuffled deck."""

import random
from typing import NamedTuple

from cardgen.decks.conditions import absent_text_warning, blank_cell_warnings, formula_in
from cardgen.decks.model import Deck, GameData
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
    sheet, validator = game.own_sheets.get("Odds"), CellValidator(problems)
    questions: list[Question] = []
    if sheet and len(sheet.rows) > _MOST_QUESTIONS:
        message = f"there are more questions than the limit of {_MOST_QUESTIONS}"
        problems.append(Problem(message, sheet.origin, "remove some"))
        return []
    for row in sheet.rows if sheet else ():
        named = game.listed.called_or_once_called(row["Deck"].text) if game.listed else []
        names = [each.name for each in named]
        for name in names or [validator.choice(row["Deck"], "this deck", game.deck_names) or ""]:
            if deck := game.decks.get(name):
                with validator.collecting_errors():
                    questions += _questions(row, deck, validator)
    return questions


def _questions(row: Row, deck: Deck, validator: CellValidator) -> list[Question]:
    """Returns this row's question of this deck, if it can be asked."""
    cards, cell = deck.rows, row["Question"]
    if not deck.table:
        return []
    draw = validator.whole(row["Draw"], "the draw", 1, min(len(cards), _MOST_DRAWN))
    if not draw:
        return []
    text, rng = formula_in(cell), random.Random(1)
    try:
        formula = HandFormula(text, deck.table)
        for _ in range(_SAMPLES):
            formula.holds(rng.sample(cards, draw))
    except ProblemError as error:
        message = f"this question can't be worked out: {error}"
        raise ProblemError(message, cell.place, error.problem.hint) from None
    for absent in formula.formula.absent_texts(deck.table):
        validator.problems.append(absent_text_warning(deck.table, absent.column, absent.text, cell))
    validator.problems += blank_cell_warnings(formula.formula, cards, cell, formula.sandbox)
    return [Question(deck.name, cards, draw, text, formula, cell.place)]
