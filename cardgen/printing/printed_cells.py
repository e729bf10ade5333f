"""Which of a card's cells print, and what may be told of the card without giving others away."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import replace

from cardgen.codes import short_hash
from cardgen.decks.kinds import PieceKind
from cardgen.decks.model import Card, Deck
from cardgen.decks.roles import Role
from cardgen.layout.looks import FaceContents
from cardgen.layout.text import markup
from cardgen.play.game import Secret
from cardgen.play.printing import CardCells, PrintedCard, PrintedDeck, Printing
from cardgen.references import unescaped, with_references
from cardgen.sheets.cells import Cell

OF_A_SPACE = " · "
"""This separates a board's space from a heading in a key, as in "Space 3 · Rent"."""
_LONGEST_NAME = 60
_PRIVATE_OPTIONS = ("column",)


def cells_of(
    card: Card, deck: Deck, faces: Sequence[FaceContents], looked_at: set[int]
) -> CardCells:
    """Returns the card's cells that were read, sorted into front, back and unprinted.

    `looked_at` are the numbers of the columns that the layouts' Jinja read.
    """
    digests = " ".join(picture for face in faces for picture in face.pictures)
    pictures = short_hash(digests.encode(), 8) if digests else ""
    if not card.row:
        return CardCells(_cells_of_spaces(card, deck, faces), pictures=pictures)
    table, played = card.row.table, _played_columns(card, deck)
    bound: dict[int, int] = {}  # The first side that prints each column comes by its number.
    for number, face in enumerate(faces):
        for name in face.columns:
            bound.setdefault(table.column(name).number, number)
    read = looked_at.union(bound, played)
    read.update(table.column(name).number for face in faces for name in face.picture_columns)
    if deck.reading:
        looked_up = deck.reading.roles.all(Role.NAME, Role.ID, Role.COLOR, Role.ICON, Role.LAYOUT)
        read.update(each.number for each in looked_up)
    marked = {
        table.column(name).number: face.markup[name]
        for face in reversed(faces)
        for name in face.columns
        if name in face.markup
    }
    front: dict[str, str] = {}
    back: dict[str, str] = {}
    unprinted: dict[str, str] = {}
    for column in (each for each in table.columns if each.number in read):
        cell = card.row.at(column)
        if not (text := as_printed(cell, deck, marked.get(column.number, bool(deck.markup)))):
            continue
        side = bound.get(column.number)
        if side is None and column.number in played and column.number not in looked_at:
            # A digit on the front may be any number, and this one may be meant to be hidden.
            side = 0 if cell.number is None and faces and _shows(faces[0], cell.text) else 1
        elif side is None:
            side = next((n for n, face in enumerate(faces) if _shows(face, cell.text)), None)
            if side is None and column.number in played:
                side = 1
        heading = table.first_heading(column)
        if side is None:
            unprinted[heading] = text
        elif side == 0:
            front[heading] = text
        else:
            back[heading] = text
    # A counter has often no room for its name, and nothing else to be called by.
    if deck.kind is not PieceKind.CARDS:
        unprinted = {key: text for key, text in unprinted.items() if text != card.name}
    return CardCells(front, back, unprinted, pictures)


def _cells_of_spaces(board: Card, deck: Deck, faces: Sequence[FaceContents]) -> dict[str, str]:
    """Returns the cells that a board prints, each under its space's place and its heading."""
    if not (board.spaces and faces and deck.reading):
        return {}
    bound = {(cell.row, cell.column) for cell in faces[0].cells}
    symbols = {symbol.strip() for symbol in faces[0].symbols}
    icon, found = deck.reading.roles.one(Role.ICON), {}
    for space in board.spaces:
        assert space.row
        table, at = space.row.table, str(space.variables["at"]).split()
        label = space.variables["label"] or space.variables["number"]
        place = "Row {}, column {}".format(*at) if at else f"Space {label}"
        for column in table.columns:
            cell = space.row.at(column)
            is_shown = (cell.row, cell.column) in bound or (column == icon and cell.text in symbols)
            if is_shown and cell.text:
                has_markup = faces[0].markup.get(column.name, bool(deck.markup))
                key = f"{place}{OF_A_SPACE}{table.first_heading(column)}"
                found[key] = as_printed(cell, deck, has_markup)
    return found


def as_printed(cell: Cell, deck: Deck, has_markup: bool) -> str:
    if not has_markup:
        return cell.text
    return unescaped(with_references(markup.plain_text(cell.text), deck.references))


def _shows(face: FaceContents, text: str) -> bool:
    words = " ".join(" ".join((*face.words, *face.symbols)).casefold().split())
    wanted = " ".join(text.casefold().split())
    edge = "[0-9a-z]"
    return wanted in words and bool(re.search(f"(?<!{edge}){re.escape(wanted)}(?!{edge})", words))


def _played_columns(card: Card, deck: Deck) -> set[int]:
    """Returns the columns whose values its code stands for."""
    assert card.row
    played = {column.number for column in deck.play_columns}
    values = {str(each).casefold() for each in _leaves(card.play)} if deck.rules_columns else ()
    for column in deck.rules_columns:
        if str(card.row.at(column).value).casefold() in values:
            played.add(column.number)
    return played


def _leaves(value: object) -> list[object]:
    if not isinstance(value, (Mapping, list, tuple)):
        return [value]
    leaves: list[object] = []
    for part in value.values() if isinstance(value, Mapping) else value:
        leaves += [part] if isinstance(part, (str, int)) else _leaves(part)
    return leaves


def first_words(cells: Mapping[str, str]) -> str:
    """Returns what a card with no name can be called by."""
    texts = [" ".join(text.split()) for text in cells.values()]
    words = next((text for text in texts if any(map(str.isalpha, text))), " ".join(texts))
    return words if len(words) <= _LONGEST_NAME else f"{words[: _LONGEST_NAME - 1]}…"


def public_card(card: PrintedCard, cells: CardCells) -> PrintedCard:
    """Returns the card without a name or an ID that it does not print.

    A code is worked out from those, and a card with no words has nothing else to go by.
    """
    hidden = _one_line_each(cells.unprinted) - _one_line_each(cells.printed)
    if card.is_coded or not cells.printed or hidden.isdisjoint((card.name, card.id)):
        return card
    return card._replace(
        identity=hidden_identity(card.identity),
        id="" if card.id in hidden else card.id,
        name=first_words(cells.printed) if card.name in hidden else card.name,
    )


def card_on_pages(card: PrintedCard, cells: CardCells, secret: Secret) -> PrintedCard:
    """Returns the card as a site's pages may tell of it. A secret back may be what has its name."""
    public = public_card(card, cells)
    if secret is not Secret.BACKS:
        return public
    on_front = _one_line_each(cells.front)
    is_told = public.name not in _one_line_each(cells.back) - on_front
    if is_told and public.name == card.name:
        return public
    return public._replace(identity=hidden_identity(card.identity), name=first_words(cells.front))


def _one_line_each(cells: Mapping[str, str]) -> set[str]:
    return {" ".join(text.split()) for text in cells.values()}


def hidden_identity(identity: str) -> str:
    return short_hash(identity.encode(errors="surrogatepass"), 16)


def for_a_pdf(printing: Printing) -> Printing:
    """Returns its data without the cells and the headings that do not print."""
    decks = {key: _without_unprinted(deck) for key, deck in printing.decks.items()}
    options = {n: value for n, value in printing.options.items() if n not in _PRIVATE_OPTIONS}
    public = replace(printing, decks=decks, options=options)
    # The record has its stored form already.
    return printing if public == printing else public


def for_a_site(printing: Printing) -> Printing:
    decks = {
        key: deck._replace(cards=[public_card(card, deck.cells_of(card)) for card in deck.cards])
        for key, deck in printing.decks.items()
    }
    return for_a_pdf(replace(printing, decks=decks))


def _without_unprinted(deck: PrintedDeck) -> PrintedDeck:
    cells = {
        look: each._replace(unprinted={}) if each.unprinted else each
        for look, each in deck.cells.items()
    }
    printed = {key for each in cells.values() for key in (*each.front, *each.back)}
    headings = {key: heading for key, heading in deck.headings.items() if key in printed}
    return deck._replace(cells=cells, headings=headings)
