"""Where in the designer's files a note belongs, and whether that has changed since it was left."""

from collections.abc import Callable, Mapping, Sequence
from functools import cached_property
from typing import NamedTuple

from cardgen.decks.model import Card, Deck, GameData
from cardgen.names import matching, quoted
from cardgen.playtests.site_notes import SiteNote
from cardgen.printing.printed_cells import as_printed, hidden_identity
from cardgen.printing.rulebook.blocks import Section
from cardgen.problems import NOWHERE, Place
from cardgen.sheets.cells import Cell

Sections = Callable[[GameData, str], Sequence[Section]]
"""Gives today's sections of a game's rulebook, or of its rules sheet."""


class Found(NamedTuple):
    place: Place = NOWHERE
    """Nowhere, if the note is about a whole game, or about something that is gone."""
    is_changed: bool = False
    change: str = ""
    """Such as "Cost 4 → 5", if that is known."""


class Places:
    def __init__(self, book: GameData | None, sections: Sections) -> None:
        self._book, self._sections = book, sections
        self._decks = {deck.key: deck for deck in book.decks.values()} if book else {}

    @cached_property
    def _cards(self) -> dict[str, list[Card]]:
        """By deck/identity, for each identity that they have had."""
        cards: dict[str, list[Card]] = {}
        for deck in self._decks.values():
            own: dict[str, list[Card]] = {}
            for card in deck.cards:
                own.setdefault(card.identity, []).append(card)
            # A new card may have taken a renamed card's name. What a note saw tells them apart.
            former = {old: own.get(new, []) for old, new in deck.renamed_cards.items()}
            for identity in {**own, **former}:
                alike = [*former.get(identity, ()), *own.get(identity, ())]
                cards[f"{deck.key}/{identity}"] = alike
                cards[f"{deck.key}/{hidden_identity(identity)}"] = alike
        return cards

    def of_printed_card(self, design: str, label: str = "") -> Found:
        """For a card with a code, whose printed ID changes with its name and its values."""
        cards = self._cards.get(design, [])
        card = next((each for each in cards if each.label == label), None)
        found = card or next(iter(cards), None)
        return Found(_name_cell(found), card is None) if found else Found()

    def of_note(self, note: SiteNote) -> Found:
        if note.kind == "section" and self._book:
            return _section(note, self._sections(self._book, note.document))
        if note.kind == "secret" and note.card in self._decks:
            return _secret_card(note.which, self._decks[note.card])
        deck = next((d for key, d in self._decks.items() if note.card.startswith(f"{key}/")), None)
        cards = self._cards.get(note.card)
        return _card(note, cards, deck) if note.kind == "card" and cards and deck else Found()


def _name_cell(card: Card) -> Place:
    if not card.row:
        return NOWHERE
    named = (cell for cell in card.row if " ".join(cell.text.split()) == card.name)
    return next((cell.place for cell in named), card.row.place)


def _card(note: SiteNote, cards: Sequence[Card], deck: Deck) -> Found:
    def cells_of(card: Card) -> Mapping[str, Cell]:
        row = card.row
        columns = row.table.columns if row else ()
        return {row.table.first_heading(each): row.at(each) for each in columns if row}

    def changes(card: Card) -> dict[str, str]:
        today = {key: as_printed(cell, deck) for key, cell in cells_of(card).items()}
        return {
            key: f"{heading} {_short(old)} → {_short(today.get(key, ''))}"
            for key, heading, old in note.cells
            if today.get(key) != old
        }

    card = min(cards, key=lambda each: len(changes(each)))
    cell, changed = cells_of(card).get(note.column), changes(card)
    if note.column:
        change = changed.get(note.column, "")
        return Found(cell.place if cell else _name_cell(card), bool(change), change)
    has_new_code = bool(card.code) and all(each.label != note.label for each in cards)
    return Found(_name_cell(card), bool(changed) or has_new_code, "; ".join(changed.values()))


def _short(text: str) -> str:
    return text if 0 < len(text) < 12 and text.isalnum() else quoted(text) if text else "blank"


def _secret_card(which: str, deck: Deck) -> Found:
    """A printed ID ends in letters of its code, which may have changed."""
    by_label = matching(which, deck.cards, lambda card: card.label)
    by_name = matching(which, deck.cards, lambda card: card.name)
    by_id = matching(which, deck.cards, lambda card: card.id)
    stem = which.rpartition("-")[0]
    reprinted = matching(stem, deck.cards, lambda card: card.id) if stem else []
    found = by_label or by_name or by_id
    return next((Found(_name_cell(card), not found) for card in found or reprinted), Found())


def _section(note: SiteNote, sections: Sequence[Section]) -> Found:
    same = [each for each in sections if each.mark == note.mark]
    named = [each for each in sections if each.heading == note.name]
    found = [each for each in named if each in same] or same or named
    return next((Found(each.place, each.mark != note.mark) for each in found), Found())
