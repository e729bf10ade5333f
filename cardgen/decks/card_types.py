"""A layout for each type of card: the one that its Layout Column names, or a finished picture."""

import glob
import re
import unicodedata
from collections import Counter
from collections.abc import Collection, Mapping
from dataclasses import replace

from msgspec import structs

from cardgen.decks.context import WorkbookContext
from cardgen.decks.deck_names import in_a_file_name
from cardgen.decks.memory import DeckMemory
from cardgen.decks.model import Card, Deck
from cardgen.decks.roles import Role
from cardgen.decks.settings import FACE_FRONT, DeckSetting
from cardgen.files import display_path
from cardgen.names import nearest, normalised, quoted, suggestion
from cardgen.problems import Place, Problem, warning
from cardgen.sheets.cells import Cell, place_of
from cardgen.sheets.table import Column

_SIDE = re.compile(r"-(front|back)\.xml$")
_MOST_SLIPS = 2
"""A value that more cards have is no slip of the finger."""


def type_files(design: str, others: Collection[str], context: WorkbookContext) -> dict[str, str]:
    """Returns a file for each type that has layouts. `others` are the other decks' designs."""
    longer = [other for other in others if other.startswith(f"{design}-")]
    found = {}
    for file in context.layouts_like(f"{glob.escape(design)}-*-*.xml"):
        name = _SIDE.sub("", file)
        if name != file and not any(f"{name}-".startswith(f"{other}-") for other in longer):
            found[name.removeprefix(f"{design}-")] = file
    return found


def with_types(
    deck: Deck, earlier: DeckMemory, others: Collection[str], context: WorkbookContext
) -> Deck:
    """Returns the deck, with each card told which layouts are its own."""
    problems: list[Problem] = []
    column = _layout_column(deck, problems)
    face = deck.reading.roles.one(Role.FACE) if deck.reading else None
    files = type_files(deck.design, others, context) if deck.table else {}
    if not (column or face):
        problems += _without_a_column(deck, files, context)
        return replace(deck, problems=[*deck.problems, *problems])
    cells = {row: row.at(column) for row in deck.table.rows} if column and deck.table else {}
    keys = {cell.text: type_key(cell.text) for cell in cells.values() if cell.text}
    renamed = _renamed_types(deck, column, earlier, files, set(keys.values())) if column else {}
    keys = {text: renamed.get(key, key) for text, key in keys.items()}
    # A name that another deck's layouts have is that deck's alone.
    types = {t: f"{deck.design}-{key}" for t, key in keys.items()}
    types = {text: name for text, name in types.items() if name not in others}
    has_backs = normalised(next(iter(deck.settings.entries(DeckSetting.BACK)), "")) != "none"

    def with_layouts(card: Card) -> Card:
        name = types.get(cells[card.row].text, "") if card.row in cells else ""
        front = name and f"{name}-front.xml"
        if face and card.row and not card.row.at(face).is_blank:
            front = FACE_FRONT
        return replace(card, own_front=front, own_back=name and has_backs * f"{name}-back.xml")

    if column:
        problems += _doubts(column, list(cells.values()), keys, files, context)
    problems += _without_faces(deck, face) if face else []
    return replace(
        deck,
        parts=[replace(part, cards=list(map(with_layouts, part.cards))) for part in deck.parts],
        layout_column=column,
        types=types,
        problems=[*deck.problems, *problems],
        memory=deck.memory and structs.replace(deck.memory, renamed_types=renamed),
    )


def type_key(value: str) -> str:
    """Returns a type's part of a file name. A sign that no file may have is given by its code."""
    spelt = re.sub("[<>|?*]", lambda sign: f"u{ord(sign[0]):x}", value)
    return in_a_file_name(unicodedata.normalize("NFC", spelt))


def _layout_column(deck: Deck, problems: list[Problem]) -> Column | None:
    if deck.reading or not deck.table:
        return deck.reading.roles.one(Role.LAYOUT) if deck.reading else None
    # A bundled game's decks have no roles, apart from this one.
    for heading in deck.settings.entries(DeckSetting.LAYOUT_COLUMN):
        if heading in deck.table:
            return deck.table.column(heading)
        if normalised(heading) != "none" and not deck.first_name:
            message = f"the {deck.table.origin.sheet} sheet has no column {quoted(heading)}"
            place = deck.settings.given[DeckSetting.LAYOUT_COLUMN].cell.place
            hint = suggestion(heading, (column.name for column in deck.table.columns))
            problems.append(Problem(message, place, hint))
    return None


def _renamed_types(
    deck: Deck, column: Column, earlier: DeckMemory, files: Collection[str], keys: Collection[str]
) -> dict[str, str]:
    """A type keeps its layouts if its cards have all taken one new value."""
    renamed = {new: old for new, old in earlier.renamed_types.items() if new not in files}
    headings = (column.name, *deck.former_headings.get(column, ()))
    seen = earlier.seen
    index = next((seen.headings.index(h) for h in headings if seen and h in seen.headings), None)
    if not seen or index is None:
        return renamed
    today = {card.identity: card.row.at(column).text for card in deck.cards if card.row}
    before: dict[str, list[str]] = {}
    for row in (each for each in seen.rows if each.cells[index]):
        now = today.get(deck.renamed_cards.get(row.identity, row.identity), "")
        before.setdefault(type_key(row.cells[index]), []).append(now and type_key(now))
    for old, values in before.items():
        [(new, count)] = Counter(values).most_common(1)
        is_fresh = new and new not in before and new not in files
        is_followed = old not in keys and is_fresh and count > max(1, len(values) / 2)
        if is_followed and (file := renamed.pop(old, old)) in files:
            renamed[new] = file
            if deck.reading:
                deck.reading.notes.append(
                    f'"{old}" under {column.name} is now "{new}", and keeps its layouts'
                )
    return renamed


def _doubts(
    column: Column,
    cells: list[Cell],
    keys: Mapping[str, str],
    files: Mapping[str, str],
    context: WorkbookContext,
) -> list[Problem]:
    problems = []
    for key in sorted(files.keys() - set(keys.values())):
        message = f"no card has the {column.name} {quoted(key)}, so this layout is not used"
        near = nearest(key, keys.values())
        hint = f"if it is for {near}, put that in its name" if near else "rename it, or delete it"
        problems.append(warning(message, _place(files[key], context), hint))
    used = [text for text, key in keys.items() if key in files]
    counts = Counter(keys.get(cell.text) for cell in cells)
    for cell in (each for each in cells if used and each.text and keys[each.text] not in files):
        if counts[keys[cell.text]] <= _MOST_SLIPS and (near := nearest(cell.text, used, 0.8)):
            message = f"{quoted(cell.text)} has no layout of its own, so it takes the deck's"
            problems.append(warning(message, cell.place, f'did you mean "{near}"?'))
    return problems


def _without_a_column(
    deck: Deck, files: Mapping[str, str], context: WorkbookContext
) -> list[Problem]:
    """Returns a warning if there are layouts for the values of some column that is not asked."""
    table = deck.table
    if not (files and table and deck.reading) or DeckSetting.LAYOUT_COLUMN in deck.settings.given:
        return []
    for column in table.columns:
        if found := sorted({type_key(cell.text) for cell in table.filled(column)} & files.keys()):
            message = f"this layout is not used, since {deck.name} has no Layout Column"
            fixes = [
                *deck.settings.fixes(
                    f"Go by {column.name}", {DeckSetting.LAYOUT_COLUMN: column.name}
                ),
                *deck.settings.fixes("Leave it unused", {DeckSetting.LAYOUT_COLUMN: "none"}),
            ]
            return [warning(message, _place(files[found[0]], context), fixes=fixes)]
    return []


def _without_faces(deck: Deck, face: Column) -> list[Problem]:
    """In a sheet of nothing but pictures, a row without one has nothing to print."""
    assert deck.reading and deck.table
    has_words = deck.reading.roles.all(Role.TEXT, Role.STAT, Role.KIND, Role.ART)
    blank = [card.row.at(face) for card in deck.cards if card.row and card.row.at(face).is_blank]
    if not blank or has_words or deck.is_designed:
        return []
    message = f"a card with nothing under {face.name} prints as a plain card"
    return [warning(message, place_of(blank), "give it a picture, or delete its row")]


def _place(file: str, context: WorkbookContext) -> Place:
    path = context.find_layout(file)
    return Place(display_path(path) if path else file)
