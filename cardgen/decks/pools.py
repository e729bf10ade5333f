"""Several decks that share out the rows of one table, by Only If or by their own quantities."""

import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace

from cardgen.decks.kinds import PieceKind
from cardgen.decks.model import Deck
from cardgen.decks.settings import DeckSetting, DeckSettings, Given, GivenDeck
from cardgen.names import listed, nearest, normalised, quoted, short_list
from cardgen.problems import Problem, warning
from cardgen.sheets.cells import Cell
from cardgen.sheets.table import Row

_NOT_SHARED = (DeckSetting.SHEET, DeckSetting.PRINT, DeckSetting.ONLY_IF)
_QUOTED = re.compile("[\"“']([^\"”']+)[\"”']")
_MOST_SLIPS = 20
"""Looking for a likely value is slow, and so many spare rows are no slips."""


def quantity_heading(deck: DeckSettings) -> str:
    """Returns the heading that its Quantity Column states, if it states one."""
    heading = "".join(deck.entries(DeckSetting.QUANTITY_COLUMN))
    return "" if normalised(heading) == "none" or deck.sets > 1 else heading


def choosing_words(given: Mapping[DeckSetting, Given]) -> list[str]:
    """Returns the words of its sheet by which a deck takes its rows."""
    quantities, only_if = (
        given[each].cell.text if each in given else ""
        for each in (DeckSetting.QUANTITY_COLUMN, DeckSetting.ONLY_IF)
    )
    return sorted(filter(None, (quantities, *_QUOTED.findall(only_if))))


def pools_among(decks: Iterable[DeckSettings]) -> list[list[DeckSettings]]:
    """Two decks that both take every row of a table are no pool, as with cards and their tokens."""
    by_table: dict[object, list[DeckSettings]] = {}
    for deck in (each for each in decks if each.sheet):
        by_table.setdefault((deck.sheet, deck.cells), []).append(deck)

    def choice_of(deck: DeckSettings) -> object:
        return normalised(quantity_heading(deck)), deck.entries(DeckSetting.ONLY_IF)

    return [sharing for sharing in by_table.values() if len(set(map(choice_of, sharing))) > 1]


def as_defaults(table: GivenDeck) -> GivenDeck:
    """Returns what a sheet's own settings say of every deck that is taken from it."""
    return table._replace(values={n: v for n, v in table.values.items() if n not in _NOT_SHARED})


def with_pools(decks: Mapping[str, DeckSettings]) -> dict[str, DeckSettings]:
    pools = {deck.name: tuple(pool) for pool in pools_among(decks.values()) for deck in pool}
    return {name: replace(deck, pool=pools.get(name, ())) for name, deck in decks.items()}


def shares_the_design(deck: DeckSettings) -> bool:
    """Returns whether it is in a pool, and is the same sort of piece as that pool's first deck."""
    return bool(deck.pool) and (deck.kind, deck.size) == (deck.pool[0].kind, deck.pool[0].size)


def rows_in_no_deck(decks: Iterable[Deck]) -> tuple[list[str], list[Problem]]:
    """Returns a note of each pool's spare rows, and a warning for any that looks like a slip."""
    read = {deck.name: deck for deck in decks if deck.table and deck.reading}
    notes, problems = [], []
    for names in {tuple(each.name for each in deck.settings.pool) for deck in read.values()}:
        pool = [read[name] for name in names if name in read]
        if not pool:
            continue
        taken = {row.number for deck in pool for row in deck.rows}
        spare = {r: name for r, name in pool[0].spare_rows.items() if r.number not in taken}
        if spare:
            sheet, titles = pool[0].settings.sheet, listed((deck.name for deck in pool), "or")
            things = "cards" if pool[0].settings.kind is PieceKind.CARDS else "rows"
            notes.append(
                f"these {things} of {sheet} are not in {titles}: {short_list(spare.values())}"
            )
        if len(spare) <= _MOST_SLIPS and len(pool) == len(names):
            problems += _slips(spare, pool)
    return sorted(notes), problems


def _slips(spare: Mapping[Row, str], pool: Sequence[Deck]) -> list[Problem]:
    problems = []
    for heading in dict.fromkeys(heading for deck in pool for heading in deck.chosen_by):
        choosers = (deck for deck in pool if heading in deck.chosen_by)
        taken = {row[heading].text for deck in choosers for row in deck.rows}
        for row, name in spare.items():
            if near := _meant(row[heading], taken):
                message = (
                    f"{name} is in no deck, since its {heading} is {quoted(row[heading].text)}"
                )
                problems.append(warning(message, row[heading].place, f'did you mean "{near}"?'))
    return problems


def _meant(cell: Cell, taken: set[str]) -> str | None:
    """Level 3 is no slip for Level 2."""
    is_taken = normalised(cell.text) in map(normalised, taken)
    if is_taken or not cell.text or any(map(str.isdigit, cell.text)):
        return None
    return nearest(cell.text, sorted(taken))
