"""A board is one piece, and its deck's rows are its spaces."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise

from cardgen.codes import canonical, short_hash
from cardgen.decks.card_icons import VARIABLE
from cardgen.decks.kinds import Grid
from cardgen.decks.model import Card, Deck
from cardgen.decks.plain.guesses import PictureFinder
from cardgen.decks.validator import CellValidator
from cardgen.names import normalised, quoted
from cardgen.problems import Problem
from cardgen.sheets import contents
from cardgen.sheets.cells import Cell, place_of
from cardgen.sheets.table import Column, Row, Table

PLACES_IT, NUMBERS_IT = "places the space", "is the space's number"
ITS_PICTURE = "names the board's picture"
MOST_SPACES, MOST_LINES = 1000, 100
_SHORTEST_SCORE_TRACK = 5
_ROW = ("row", "zeile", "reihe", "ligne", "fila", "riga")
_COLUMN = ("column", "col", "spalte", "colonne", "columna", "colonna")
_ORDER = ("space", "order")
_MAYBE_ORDER = ("position", "step", "square", "number", "no", "#")
_MOSTLY = 0.75
_PICTURE = ("background", "map", "board", "mat")


def board_columns(table: Table, grid: Grid) -> dict[Column, str]:
    """Returns the columns that are about the whole board, each with why it does not print."""
    coordinates = _coordinates(table)
    found = {each: PLACES_IT for each in coordinates if each and all(coordinates)}
    if order := _order(table, grid):
        found[order] = NUMBERS_IT
    return found | dict.fromkeys(_pictures(table), ITS_PICTURE)


def _headed(table: Table, headings: Sequence[str]) -> Column | None:
    """A column keeps its job under a new heading."""
    renamed = {normalised(first): column for column, first in table.first_headings.items()}
    columns = (table.column(each) if each in table else renamed.get(each) for each in headings)
    return next((column for column in columns if column and table.filled(column)), None)


def _coordinates(table: Table) -> tuple[Column | None, Column | None]:
    if _headed(table, ["x"]) and _headed(table, ["y"]):
        return _headed(table, (*_ROW, "y")), _headed(table, (*_COLUMN, "x"))
    return _headed(table, _ROW), _headed(table, _COLUMN)


def _order(table: Table, grid: Grid) -> Column | None:
    """Returns the column that numbers the spaces. A slip in one cell does not change which."""
    stated = _headed(table, _ORDER)
    if stated and contents.share(table.filled(stated), contents.is_number) >= 0.5:
        return stated
    likely = (_headed(table, [heading]) for heading in _MAYBE_ORDER)
    if column := next((each for each in likely if each and _is_a_run(table, each)), None):
        return column
    if grid is not Grid.TRACK or len(table.rows) < _SHORTEST_SCORE_TRACK:
        return None
    return next((each for each in table.columns if _counts_the_rows(table, each)), None)


def _numbers(table: Table, column: Column) -> list[float]:
    return [cell.number for cell in table.filled(column) if cell.number is not None]


def _is_a_run(table: Table, column: Column) -> bool:
    numbers, rows = set(_numbers(table, column)), len(table.rows)
    return len(numbers) >= _MOSTLY * rows and (max(numbers) - min(numbers)) * _MOSTLY <= rows


def _counts_the_rows(table: Table, column: Column) -> bool:
    """As the points of a score track do."""
    numbers = _numbers(table, column)
    steps = [later - earlier for earlier, later in pairwise(numbers)]
    is_counting = steps.count(1) >= _MOSTLY * (len(table.rows) - 1)
    return is_counting and min(numbers) in (0, 1) and column not in _coordinates(table)


def _pictures(table: Table) -> list[Column]:
    columns = filter(None, (_headed(table, [heading]) for heading in _PICTURE))
    return [
        column
        for column in columns
        if len({cell.text for cell in table.filled(column)}) == 1
        if contents.is_picture_file(table.filled(column)[0])
    ]


def as_board(deck: Deck, find_picture: PictureFinder) -> Deck:
    """Returns the deck, with the board in place of the cards that its rows were read as."""
    table, settings = deck.table, deck.settings
    if not (table and deck.reading and deck.cards):
        return deck
    validator = CellValidator([])
    spaces = _spaces(deck, table, validator)
    named = (cell.text for column in _pictures(table) for cell in table.filled(column))
    names = (deck.name, deck.key)
    picture = next(named, "") or next((name for name in names if find_picture(name)), "")
    if picture:
        deck.reading.notes.append(f"its spaces lie over the picture {quoted(picture)}")
    places = [(space.variables["at"], space.play) for space in spaces]
    play = {"cells": short_hash(canonical(places), 10)}
    board = Card("board", deck.name, play=play, variables={"picture": picture}, spaces=spaces)
    boards = [replace(board, copy=n + 1) for n in range(settings.sets)] if spaces else []
    variables = {**deck.parts[0].variables, "grid": str(settings.grid)}
    part = replace(deck.parts[0], cards=boards, variables=variables)
    return replace(deck, parts=[part], designs=1, problems=[*deck.problems, *validator.problems])


def _spaces(deck: Deck, table: Table, validator: CellValidator) -> list[Card]:
    cards, order = deck.cards, _order(table, deck.settings.grid)
    if len(cards) > MOST_SPACES:
        message = f"this board has {len(cards):,} spaces, and the limit is {MOST_SPACES:,}"
        validator.problems.append(Problem(message, table.origin, "split it into several boards"))
        return []
    if order:
        _check_order(list(dict.fromkeys(map(_row_of, cards))), order, validator)
        cards.sort(key=lambda card: _row_of(card).at(order).number or 0)
    places = _places([_row_of(card) for card in cards], table, validator)
    is_track = deck.settings.grid is Grid.TRACK
    placed, spaces = list(zip(cards, places, strict=True)), []
    if not (order or is_track or validator.problems):
        placed.sort(key=lambda each: list(map(int, each[1].split())))
    for number, (card, place) in enumerate(placed, 1):
        variables = {
            "number": number,
            "label": _row_of(card).at(order).text if order else number if is_track else "",
            "at": place,
            "color": card.variables.get("card_color", ""),
            "icon": card.variables.get(VARIABLE, ""),
        }
        spaces.append(replace(card, variables=variables))
    return [] if validator.problems else spaces


def _check_order(rows: Sequence[Row], column: Column, validator: CellValidator) -> None:
    cells = [row.at(column) for row in rows]
    for cell in (each for each in cells if each.number is None):
        hint = "give each space its own number, which says where it comes"
        validator.error(cell, f"this space has no number under {quoted(column.name)}", hint)
    validator.unique((each for each in cells if each.number is not None), column.name)


def _row_of(card: Card) -> Row:
    assert card.row
    return card.row


def _places(rows: Sequence[Row], table: Table, validator: CellValidator) -> list[str]:
    """Returns each space's row and column, as a layout's `at` takes them."""
    down, across = _coordinates(table)
    if not (down and across):
        given = down or across
        if given and normalised(given.name) in (*_ROW, *_COLUMN):
            lacking = "Column" if down else "Row"
            message = f"the spaces have a {given.name}, but no {lacking}"
            hint = f"add a column headed {lacking}; or rename this one, to place them in order"
            validator.error(table.heading(given), message, hint)
        return [""] * len(rows)
    places, taken = [], dict[str, Row]()
    for row in rows:
        numbers = [_line(row.at(each), each.name, validator) for each in (down, across)]
        places.append(place := " ".join(map(str, numbers)))
        if None not in numbers and place in taken:
            where = f"{down.name} {row.at(down).text}, {across.name} {row.at(across).text}"
            cells = [each.at(column) for each in (taken[place], row) for column in (down, across)]
            hint = "give each its own place, and only one copy"
            problem = Problem(f"two spaces are at {where}", place_of(cells), hint)
            validator.problems.append(problem)
        taken[place] = row
    return places


def _line(cell: Cell, heading: str, validator: CellValidator) -> int | None:
    """A row or a column may go by a letter, as on a chessboard."""
    letter = normalised(cell.text)
    if len(letter) == 1 and "a" <= letter <= "z":
        return ord(letter) - ord("a") + 1
    return validator.whole(cell, f"this space's {heading}", -MOST_LINES, MOST_LINES)
