"""The work on each card, kept with its engine for the next build, and keyed on what it read.

The engine stands for the files that were read. A card that can't be keyed is laid out again.
"""

from collections.abc import Hashable, Sequence
from operator import attrgetter
from typing import NamedTuple

from msgspec.msgpack import encode

from cardgen.decks.model import Card
from cardgen.decks.settings import DeckSetting
from cardgen.printing.card_work import CardMaker, CardWork
from cardgen.problems import has_errors
from cardgen.references import has_reference

_KEYED_APART = ("count", "deck_color", "only_for")
_OF_A_CELL = attrgetter("column", "text", "value", "value.__class__", "runs", "fault", "original")
_OF_A_CARD = attrgetter("code", "id", "name", "own_front", "own_back", "repeats_front", "sides")
_MOST_VERSIONS = 2
"""Of one part of a deck, such as in two languages."""
_MOST_OLD_CARDS = 500


class _Kept(NamedTuple):
    work: CardWork
    circumstances: object


class KeptCards:
    """Those of one part of a deck."""

    def __init__(self, maker: CardMaker, part: int) -> None:
        self._maker = maker
        self._kept: dict[Hashable, _Kept] = {}
        if (key := _part_key(maker)) is not None:
            versions = maker.engine.kept_cards.setdefault((maker.deck.key, part), [])
            self._kept = next((kept for old, kept in versions if old == key), self._kept)
            others = [each for each in versions if each[1] is not self._kept]
            versions[:] = [(key, self._kept), *others][:_MOST_VERSIONS]

    def find(self, card: Card, key: Hashable) -> CardWork | None:
        kept = self._kept.get(key)
        is_current = kept and kept.circumstances == self._circumstances(card, kept.work)
        return kept.work if kept and is_current else None

    def keep(self, card: Card, key: Hashable, work: CardWork) -> None:
        if key is None or work.has_references or not work.laid or not card.row:
            return
        # An error may come from outside the project, as when the icons could not be fetched.
        if has_errors(work.laid.problems) or has_reference(" ".join([c.text for c in card.row])):
            return
        self._kept[key] = _Kept(work, self._circumstances(card, work))

    def forget_all_but(self, keys: Sequence[Hashable]) -> None:
        """A few old ones stay, so that an edit is quick to undo."""
        if len(self._kept) > 2 * len(keys) + _MOST_OLD_CARDS:
            for key in self._kept.keys() - keys:
                del self._kept[key]

    def _circumstances(self, card: Card, work: CardWork) -> object:
        """Returns what matters only to some cards. A warning names its card's row."""
        variables = self._maker.spec.variables
        counts = [variables.get(name, card.number) for name in sorted(work.counts_read)]
        return counts, card.row.number if card.row and work.laid and work.laid.problems else 0


def card_key(card: Card) -> Hashable:
    if not card.row or card.spaces or (values := _encoded((card.play, card.variables))) is None:
        return None
    return values, _OF_A_CARD(card), *map(_OF_A_CELL, card.row)


def _part_key(maker: CardMaker) -> object:
    """Returns all that its cards have in common, to be compared with the last build's."""
    deck, spec, keywords = maker.deck, maker.spec, maker.spec.style.known_keywords
    variables = _encoded({n: value for n, value in spec.variables.items() if n not in _KEYED_APART})
    if not deck.table or variables is None:
        return None
    if keywords and any(map(has_reference, keywords.reminders)):
        return None
    return (
        variables,
        (spec.front, spec.back, spec.outline, spec.is_plain, spec.is_draft, spec.first_headings),
        (spec.style._replace(known_keywords=None), keywords and keywords.contents),
        (list(spec.cells), spec.references is None, list(maker.engine.folder.pasted)),
        (deck.name, deck.kind, DeckSetting.KIND in deck.settings.given, deck.markup),
        (deck.table.shape, deck.play_columns, deck.rules_columns),
        deck.reading and deck.reading.roles,
    )


def _encoded(value: object) -> bytes | None:
    """Unlike ==, this tells 1 from 1.0. It returns None for anything but plain data."""
    try:
        return encode(value)
    except (TypeError, OverflowError, UnicodeError):
        return None
