"""Columns such as "Name (de)", which print in place of Name when that language is asked for."""

import re
from collections.abc import Sequence
from dataclasses import replace

from cardgen.decks.model import Card, Deck, GameData
from cardgen.names import counted, listed, normalised, quoted, short_list
from cardgen.problems import Problem, warning
from cardgen.sheets import contents
from cardgen.sheets.cells import Cell, place_of
from cardgen.sheets.table import Column, Row, Table

_SUFFIX = re.compile(r"(.*\S)\s*[(\[]\s*([a-z]{2,3}(?:[-_][a-z0-9]{2,4})?)\s*[)\]]", re.I)
_NEVER_UNITS = frozenset(
    [
        "ar",
        "cs",
        "da",
        "de",
        "el",
        "es",
        "fi",
        "fr",
        "he",
        "hu",
        "it",
        "ja",
        "ko",
        "nl",
        "pl",
        "ru",
        "sv",
        "tr",
        "uk",
        "zh",
    ]
)


def language_code(text: str) -> str:
    """As cardgen spells it. Empty if it is no language's."""
    from babel import localedata

    code = text.strip().lower().replace("_", "-")
    is_code = re.fullmatch("[a-z]{2,3}(-[a-z0-9]{2,4})?", code)
    return code if is_code and localedata.exists(code.partition("-")[0]) else ""


def _split(heading: str) -> tuple[str, str]:
    found = _SUFFIX.fullmatch(heading)
    return (found[1], code) if found and (code := language_code(found[2])) else (heading, "")


def without_language(heading: str) -> str:
    return _split(heading)[0]


def translations(table: Table) -> dict[Column, tuple[Column, str]]:
    """Each column that translates another, with that other and its own language.

    Over numbers alone, "Range (km)" is a unit, although km is also the code for Khmer.
    """
    alike: dict[str, list[tuple[str, Column]]] = {}
    for column in table.columns:
        stem, code = _split(column.name)
        alike.setdefault(normalised(stem), []).append((code, column))
    found: dict[Column, tuple[Column, str]] = {}
    for columns in alike.values():
        code, first = min(columns, key=lambda each: bool(each[0]))
        # Name (de) goes on translating Name after that has been renamed.
        if code and (stem := without_language(first.name)) in table:
            first = table.column(stem)
        found |= {column: (first, code) for code, column in columns if code and column != first}
    with_words = {code for column, (_, code) in found.items() if not _is_figures(table, column)}
    return {
        column: (first, code)
        for column, (first, code) in found.items()
        if code in with_words or code.partition("-")[0] in _NEVER_UNITS
    }


def _is_figures(table: Table, column: Column) -> bool:
    cells = table.filled(column)
    return bool(cells) and not any(map(_is_words, cells))


def name_first_languages(table: Table) -> None:
    """With only "Name (en)" and "Name (de)", the first is also known as Name."""
    for first, _ in translations(table).values():
        table.also_call(first, without_language(first.name))


def translated_rows(table: Table, language: str) -> dict[Row, Row]:
    pairs = _pairs(table, language)

    def in_language(row: Row) -> Row:
        cells = dict(row.cells)
        for first, column in pairs.items():
            if not (cell := row.at(column)).is_blank:
                cells[first.number] = replace(cell, original=row.at(first).text)
        return Row(table, row.number, cells)

    return {row: in_language(row) for row in table.rows}


def _pairs(table: Table, language: str) -> dict[Column, Column]:
    """For pt-br, a column in pt does where there is none in pt-br."""
    found = translations(table)
    return {
        first: column
        for wanted in (language.partition("-")[0], language)
        for column, (first, code) in found.items()
        if code == wanted
    }


def translated(game: GameData, language: str) -> GameData:
    """Only what is printed changes. Codes and checks have already been made from the original."""
    decks = {name: _translated_deck(deck, language) for name, deck in game.decks.items()}
    return replace(game, language=language, decks=decks)


def _translated_deck(deck: Deck, language: str) -> Deck:
    if not (table := deck.table):
        return deck
    rows, pairs = translated_rows(table, language), _pairs(table, language)
    parts = [
        replace(part, cards=[_in_language(card, rows) for card in part.cards])
        for part in deck.parts
    ]
    deck = replace(deck, parts=parts)
    problems = _untranslated(deck, table, pairs, language)
    problems += _other_figures(deck, table, pairs) if deck.reading else _part_of_play(deck, pairs)
    return replace(deck, problems=[*deck.problems, *problems])


def _other_figures(deck: Deck, table: Table, pairs: dict[Column, Column]) -> list[Problem]:
    """A card keeps its code in every language, so a number that scores can't be translated."""
    return [
        Problem(
            f"this would print {quoted(other.text)}, but score as {quoted(own.text)}",
            other.place,
            f"clear it, or make it the same as {first.name}",
            cause=f"translated {first.name}",
        )
        for first, column in pairs.items()
        if first in deck.play_columns
        for row in table.rows
        if (other := row.at(column)).text and (own := row.at(first)).number != other.number
    ]


def _in_language(card: Card, rows: dict[Row, Row]) -> Card:
    if card.row not in rows:
        return card
    row = rows[card.row]
    names = (c.text for c in row if c.original and " ".join(c.original.split()) == card.name)
    return replace(card, row=row, name=" ".join(next(names, card.name).split()))


def languages_in(game: GameData) -> set[str]:
    tables = (deck.table for deck in game.decks.values() if deck.table)
    pairs = (pair for table in tables for pair in translations(table).values())
    return {each for first, code in pairs for each in (code, _split(first.name)[1]) if each}


def _untranslated(
    deck: Deck, table: Table, pairs: dict[Column, Column], language: str
) -> list[Problem]:
    printed, problems = {card.row.number for card in deck.cards if card.row}, []
    for first, column in pairs.items():
        rows = [
            row
            for row in table.rows
            if row.number in printed and _is_words(row.at(first)) and row.at(column).is_blank
        ]
        if rows:
            examples = short_list(quoted(row.at(first).text) for row in rows)
            message = f"{column.name} lacks {counted(len(rows), 'translation')}: {examples}"
            hint = "those print untranslated until they are filled in"
            problems.append(warning(message, place_of(row.at(column) for row in rows), hint))
    apart = {*pairs, *translations(table)}
    left_off = deck.reading.left_off if deck.reading else {}
    lacking = [
        column
        for column in table.columns
        if column not in apart and column.name not in left_off and normalised(column.name) != "id"
        if _split(column.name)[1] != language
        and contents.share(table.filled(column), _is_words) > 0.5
    ]
    if lacking:
        message = f"these columns are untranslated: {listed(each.name for each in lacking)}"
        hint = f'add a column such as "{without_language(lacking[0].name)} ({language})"'
        problems.append(warning(message, place_of(map(table.heading, lacking)), hint))
    return problems


def lacking_translations(table: Table, language: str, columns: Sequence[str]) -> list[Problem]:
    """For a sheet that is no deck."""
    firsts = {code for first, _ in translations(table).values() for code in _split(first.name)[1:]}
    rows = translated_rows(table, language).values() if language not in ("", *firsts) else ()
    cells = [row[name] for row in rows for name in columns]
    lacking = [c for c in cells if c.text[:1].isalnum() and _is_words(c) and not c.original]
    message = f"these are untranslated: {short_list(quoted(cell.text) for cell in lacking)}"
    hint = "fill in " + listed(quoted(f"{name} ({language})") for name in columns)
    return [warning(message, place_of(lacking), hint)] if lacking else []


def _part_of_play(deck: Deck, pairs: dict[Column, Column]) -> list[Problem]:
    """A game's layouts print what its code says, so that a card scores what is printed on it."""
    cells = [
        cell
        for card in deck.cards
        for cell in card.row or ()
        if cell.original and cell.text != card.name and _is_played(cell.original, card)
    ]
    names = [own.name for own in pairs.values() if any(c.column == own.number for c in cells)]
    message = f"the game's own words print untranslated, in spite of {listed(names)}"
    hint = "to translate them, print those columns in your own layout"
    return [warning(message, place_of(cells), hint)] if names else []


def _is_played(text: str, card: Card) -> bool:
    values = (v if isinstance(v, list | tuple) else [v] for v in card.play.values())
    return any(str(each).casefold() == text.casefold() for value in values for each in value)


def _is_words(cell: Cell) -> bool:
    return contents.is_words(cell) and sum(map(str.isalpha, cell.text)) > 1
