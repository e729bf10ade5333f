"""The work on each card, kept with its engine for the next build, and keyed on what it read.

The engine stands for the files that were read. A card that can't be keyed is laid out again.
"""

from collections.abc import Hashable, Sequence
from operator import attrgetter
from typing import NamedTuple

from msgspec.msgpack import encode

from cardgen.decks.model import Card
from cardgen.decks.settings import DeckSetting
from cardgen.printing.card_work import OF_OTHER_CARDS, CardMaker, CardWork
from cardgen.problems import has_errors
from cardgen.references import has_reference

_OF_A_CELL = attrgetter("column", "text", "value", "value.__class__", "runs", "fault", "original")
_OF_A_CARD = attrgetter("code", "id", "name", "own_front", "own_back", "repeats_front", "sides")
_OF_A_SPEC = attrgetter(
    "front", "back", "outline", "is_plain", "is_draft", "first_headings", "style", "cells"
)
_OF_A_DECK = attrgetter("name", "kind", "markup", "play_columns", "rules_columns")
_MOST_VERSIONS = 2
"""A part of a deck is kept in so many forms, such as two languages."""
_MOST_OLD_CARDS = 500


class _PartKey(NamedTuple):
    """All that the cards of one part of a deck have in common."""

    variables: bytes
    spec: object
    deck: object
    table: object
    roles: object
    pasted_pictures: list[str]
    obeys_references: bool
    is_kind_stated: bool
    """With the deck's name and kind, this is all that `only_for` reads."""


class _Circumstances(NamedTuple):
    """What matters only to some cards."""

    counts: list[object]
    """Those that its layouts read, such as its number."""
    row: int
    """0 unless it has a warning, which names its cell."""


class _Kept(NamedTuple):
    work: CardWork
    circumstances: _Circumstances


class _Version(NamedTuple):
    key: _PartKey
    cards: dict[Hashable, _Kept]


class KeptCards:
    """The kept cards of one part of a deck."""

    def __init__(self, maker: CardMaker, part: int) -> None:
        self._maker = maker
        self._kept: dict[Hashable, _Kept] = {}
        if key := _part_key(maker):
            versions = maker.engine.kept_cards.setdefault((maker.deck.key, part), [])
            self._kept = _put_first(versions, key).cards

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

    def _circumstances(self, card: Card, work: CardWork) -> _Circumstances:
        variables = self._maker.spec.variables
        counts = [card.number if n == "number" else variables[n] for n in sorted(work.counts_read)]
        has_warnings = work.laid and work.laid.problems
        return _Circumstances(counts, card.row.number if card.row and has_warnings else 0)


def _put_first(versions: list[_Version], key: _PartKey) -> _Version:
    """Returns the version with this key, which may be new. The longest unused one may go."""
    found = next((each for each in versions if each.key == key), _Version(key, {}))
    others = [each for each in versions if each is not found]
    versions[:] = [found, *others][:_MOST_VERSIONS]
    return found


def card_key(card: Card) -> Hashable:
    """Returns all that its layouts can read of the card itself; or None, if that can't be said."""
    if not card.row or card.spaces or (values := _encoded((card.play, card.variables))) is None:
        return None
    return values, _OF_A_CARD(card), *map(_OF_A_CELL, card.row)


def _part_key(maker: CardMaker) -> _PartKey | None:
    deck, spec = maker.deck, maker.spec
    keywords, apart = spec.style.known_keywords, (*OF_OTHER_CARDS, "only_for")
    variables = _encoded({n: value for n, value in spec.variables.items() if n not in apart})
    if not deck.table or variables is None:
        return None
    if keywords and any(map(has_reference, keywords.reminders)):
        return None
    return _PartKey(
        variables,
        _OF_A_SPEC(spec),
        _OF_A_DECK(deck),
        deck.table.shape,
        roles=deck.reading and deck.reading.roles,
        pasted_pictures=list(maker.engine.folder.pasted),
        obeys_references=spec.references is not None,
        is_kind_stated=DeckSetting.KIND in deck.settings.given,
    )


def _encoded(value: object) -> bytes | None:
    """Unlike ==, this tells 1 from 1.0. It returns None for anything but plain data."""
    try:
        return encode(value)
    except (TypeError, OverflowError, UnicodeError):
        return None
