"""Sheets that print as decks, but may be the designer's sums, look-ups or older versions."""

from collections.abc import Collection, Sequence

from cardgen.decks.model import Deck
from cardgen.decks.roles import Role
from cardgen.decks.settings import SKIP_SHEETS, DeckSetting
from cardgen.names import normalised, short_list
from cardgen.problems import Fix, Place, Problem, SettingChange, warning
from cardgen.sheets import headings

_FEWEST_CARDS = 10
"""A smaller deck is too slight to say what this game's cards are like."""


def doubts_on_sheets(
    decks: Collection[Deck], skipped: Sequence[str], workbook: Place
) -> list[Problem]:
    """Returns one warning for the sheets that nothing names, and that are unlike the main deck.

    `skipped` are those that the workbook's settings leave out already.
    """
    read = [deck for deck in decks if deck.table and deck.reading]
    main = max(read, key=_likeness_to_cards, default=None)
    if not main:
        return []
    is_telling = len(_names(main)) >= _FEWEST_CARDS
    guessed = (d for d in read if d is not main and not (d.settings.named_at or d.is_designed))
    doubtful = [
        deck.name
        for deck in guessed
        if (_is_only_numbers(deck) and not _is_only_numbers(main))
        or (is_telling and (_is_unlike(deck, main) or any(_repeats(deck, other) for other in read)))
    ]
    if not doubtful:
        return []
    name = main.settings.workbook
    off = SettingChange("", SKIP_SHEETS, (*skipped, *doubtful))
    on = (SettingChange(deck, DeckSetting.PRINT.key, True) for deck in doubtful)
    fixes = [
        Fix("Leave these out", name, (off,), has_table=bool(skipped)),
        Fix("They are cards", name, tuple(on)),
    ]
    message = (
        "these sheets print as decks, but may be working sheets or older versions: "
        + short_list(doubtful, 12)
    )
    return [warning(message, workbook, fixes=fixes)]


def _headings(deck: Deck) -> set[str]:
    assert deck.table
    return {normalised(c.name) for c in deck.table.columns if c.is_named and not c.is_beside}


def _names(deck: Deck) -> set[str]:
    return {card.name or card.identity for card in deck.cards}


def _has(deck: Deck, role: Role) -> bool:
    return bool(deck.reading and deck.reading.roles.one(role))


def _likeness_to_cards(deck: Deck) -> tuple[bool, bool, bool, int]:
    name = deck.reading.roles.heading(Role.NAME) if deck.reading else None
    return (
        len(_names(deck)) >= _FEWEST_CARDS,
        headings.says(name or "", "name"),
        _has(deck, Role.COPIES),
        len(_names(deck)) * len(_headings(deck)),
    )


def _is_only_numbers(deck: Deck) -> bool:
    assert deck.table
    return all(cell.number is not None for row in deck.table.rows for cell in row)


def _is_unlike(deck: Deck, main: Deck) -> bool:
    own = _headings(deck)
    is_alike = own and 2 * len(own & _headings(main)) >= len(own)
    return not (is_alike or _has(deck, Role.COPIES))


def _repeats(deck: Deck, other: Deck) -> bool:
    """Returns whether most of its cards are on that sheet too, which has at least as many."""
    own, others = _names(deck), _names(other)
    is_apart = deck.settings.sheet != other.settings.sheet
    return is_apart and len(own) <= len(others) and 2 * len(own & others) > len(own)
