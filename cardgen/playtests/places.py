"""Where in the designer's files a note belongs, and whether that has changed since it was left."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import cached_property
from typing import NamedTuple

from msgspec import structs

from cardgen.decks.model import Card, Deck, GameData
from cardgen.keywords import Keywords
from cardgen.names import counted, nearest, normalised, quoted
from cardgen.play.printing import PrintedDeck, Printing
from cardgen.playtests.site_notes import SiteNote
from cardgen.printing.changes.marking import as_text, marked_paragraphs
from cardgen.printing.changes.swaps import NO_DECK
from cardgen.printing.changes.versions import label_of
from cardgen.printing.printed_cells import as_printed, hidden_identity
from cardgen.printing.reminders import keywords_on
from cardgen.printing.rulebook.blocks import Section, mark_of
from cardgen.problems import NOWHERE, Place
from cardgen.sheets.cells import Cell

Sections = Callable[[GameData, str], Sequence[Section]]
"""Gives today's sections of a game's rulebook, or of its rules sheet."""


class Found(NamedTuple):
    place: Place = NOWHERE
    """Nowhere, if the note is about a whole game, or about something that is gone."""
    is_changed: bool = False
    change: str = ""
    """Such as "Cost 4 → 5", if that is known. With no place, why there is none."""


class Places:
    def __init__(self, book: GameData | None, sections: Sections, printed: Printing | None) -> None:
        """`printed` is the edition that the notes are on, if the project still has its record."""
        self._book, self._sections = book, sections
        self._printed = printed.decks if printed else {}
        self._rules = printed.rules if printed else ""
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
            old = [words for deck in self._printed.values() for words in deck.sections.values()]
            return _section(note, self._sections(self._book, note.document), old)
        if note.kind == "secret":
            note = self._with_its_card(note)
        if note.kind == "secret":
            return Found(change="those words are not on just one card")
        deck = next((d for key, d in self._decks.items() if note.card.startswith(f"{key}/")), None)
        cards = self._cards.get(note.card)
        if not (note.kind == "card" and cards and deck and self._book):
            return Found()
        return _card(note, cards, deck, self._printed.get(deck.key, NO_DECK), self._book.keywords)

    def _with_its_card(self, note: SiteNote) -> SiteNote:
        """Returns it as a note on the card that the player typed, among those that they had."""
        key, printed = note.card, self._printed.get(note.card)
        if printed:
            cards = [
                (c.identity, c.name, c.id, label_of(c, self._rules, key)) for c in printed.cards
            ]
        else:
            today = self._decks[key].cards if key in self._decks else ()
            cards = [(card.identity, card.name, card.id, card.label) for card in today]
        number = _meant(note.which, [names for _, *names in cards])
        if number is None and printed:
            texts = (" ".join(printed.cells_of(card).printed.values()) for card in printed.cards)
            number = _meant(note.which, [[text] for text in texts])
        if number is None:
            return note
        identity, _, _, label = cards[number]
        cells = printed.cells_of(printed.cards[number]).printed if printed else {}
        headings = printed.headings if printed else {}
        seen = [(each, headings.get(each, each), text) for each, text in cells.items()]
        return structs.replace(note, kind="card", card=f"{key}/{identity}", label=label, cells=seen)


def _meant(typed: str, cards: Sequence[Sequence[str]]) -> int | None:
    """Returns which card was typed: by a name or an ID, by part of one name, or by a near one."""
    keys = [list(map(normalised, filter(None, names))) for names in cards]
    for wanted in (normalised(typed), normalised(typed.rpartition("-")[0])):
        for number in (n for n, own in enumerate(keys) if wanted in own):
            return number
    words = {word: None for names in cards for word in (names[0], *names[0].split())}
    for wanted in filter(None, (typed, nearest(typed, words, 0.8))):
        found = [n for n, names in enumerate(cards) if normalised(wanted) in normalised(names[0])]
        if len({cards[number][0] for number in found}) == 1:
            return found[0]
    return None


def _name_cell(card: Card) -> Place:
    if not card.row:
        return NOWHERE
    named = (cell for cell in card.row if " ".join(cell.text.split()) == card.name)
    return next((cell.place for cell in named), card.row.place)


def _cells_of(card: Card) -> dict[str, Cell]:
    row = card.row
    return (
        {row.table.first_heading(each): row.at(each) for each in row.table.columns} if row else {}
    )


def _changes(card: Card, seen: Iterable[tuple[str, str, str]], deck: Deck) -> dict[str, str]:
    """Returns words for each of the cells that were seen, if it differs from this card's."""
    cells = _cells_of(card)
    today = {key: as_printed(cell, deck, deck.obeys_markup) for key, cell in cells.items()}
    return {
        key: f"{heading} {_short(old)} → {_short(today.get(key, ''))}"
        for key, heading, old in seen
        if key not in cells or old not in (today[key], cells[key].text)
    }


def _card(
    note: SiteNote,
    cards: Sequence[Card],
    deck: Deck,
    printed: PrintedDeck,
    keywords: Keywords | None,
) -> Found:
    """`cards` are today's of that name, and `printed` is the deck as the player had it."""
    identity, seen = (
        note.card.removeprefix(f"{deck.key}/"),
        {(k, text) for k, _, text in note.cells},
    )
    namesakes = [c for c in printed.cards if identity in (c.identity, hidden_identity(c.identity))]
    own = [card for card in namesakes if seen <= printed.cells_of(card).printed.items()]

    def is_another(card: Card) -> bool:
        """Whether it is, unchanged, one of the others that had this name."""
        others = (printed.cells_of(each).printed for each in namesakes if each not in own)
        return any(not _changes(card, _as_seen(cells), deck) for cells in others)

    card = min(cards, key=lambda each: (is_another(each), len(_changes(each, note.cells, deck))))
    changed = _changes(card, note.cells, deck)
    if note.column:
        cell, change = _cells_of(card).get(note.column), changed.get(note.column, "")
        return Found(cell.place if cell else _name_cell(card), bool(change), change)
    words = list(changed.values())
    if own:
        words += _changes(card, _as_seen(printed.cells_of(own[0]).unprinted), deck).values()
        copies = len({each.copy for each in cards if each.row is card.row})
        words += [f"{len(own)} → {counted(copies, 'copy', 'copies')}"] * (copies != len(own))
    for keyword in keywords_on((text for _, text in seen), keywords):
        old = printed.reminders.get(keyword.word, keyword.reminder)
        words += [f"the reminder of {keyword.word}"] * (old != keyword.reminder)
    has_new_code = bool(card.code) and all(each.label != note.label for each in cards)
    return Found(_name_cell(card), bool(words) or has_new_code, "; ".join(words))


def _as_seen(cells: Mapping[str, str]) -> list[tuple[str, str, str]]:
    return [(key, key, text) for key, text in cells.items()]


def _short(text: str) -> str:
    return text if 0 < len(text) < 12 and text.isalnum() else quoted(text) if text else "blank"


def _section(note: SiteNote, sections: Sequence[Section], old: Sequence[str]) -> Found:
    """`old` has the words of each section, in the edition that the note is on."""
    same = [each for each in sections if each.mark == note.mark]
    named = [each for each in sections if each.heading == note.name]
    for section in [each for each in named if each in same] or same:
        return Found(section.place)
    before = next((words for words in old if mark_of(words) == note.mark), None)
    for section in named:
        return Found(
            section.place,
            True,
            " ".join(map(as_text, marked_paragraphs(before, section.words))) if before else "",
        )
    return Found()
