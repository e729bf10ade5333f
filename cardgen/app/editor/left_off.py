"""The columns that a designer has taken off a design, which the next design leaves off too."""

from dataclasses import replace

from cardgen.app.editor.session import OpenDeck
from cardgen.decks.kinds import PieceKind
from cardgen.decks.model import Deck
from cardgen.decks.roles import Role
from cardgen.printing.columns_read import reads_of
from cardgen.printing.piece_specs import card_boxes
from cardgen.sheets.table import Column

_PRINTING_ROLES = (Role.KIND, Role.STAT, Role.MINOR_STAT, Role.TEXT)


def unprinted_columns(opened: OpenDeck) -> list[Column]:
    """Returns those that a new design would print, and that its present one has no place for."""
    deck, engine = opened.deck, opened.engine
    if not (deck.is_designed and deck.reading and deck.table and deck.kind is PieceKind.CARDS):
        return []
    usual = deck.reading.roles.all(*_PRINTING_ROLES)
    unseen = [c for c in usual if c not in deck.reading.awaiting_a_place and deck.table.filled(c)]
    for index, (_, card) in enumerate(opened.cards):
        if card.row and any(column.number in card.row.cells for column in unseen):
            boxes = card_boxes(card, opened.spec(index), engine)
            read = reads_of(boxes, engine.contents(boxes), card).columns if boxes.front.root else ()
            unseen = [column for column in unseen if column.number not in read]
    return unseen


def taken_off(opened: OpenDeck, unprinted: list[Column]) -> list[Column]:
    """Returns those that were left off on purpose. In an unfinished layout, none were."""
    usual = opened.deck.reading.roles.all(*_PRINTING_ROLES) if opened.deck.reading else []
    is_unfinished = 2 * len(unprinted) > len(usual)
    return [] if is_unfinished else unprinted


def without_columns(deck: Deck, columns: list[Column]) -> Deck:
    if not (columns and deck.reading):
        return deck
    roles = deck.reading.roles
    kept = {role: [c for c in roles.all(role) if c not in columns] for role in _PRINTING_ROLES}
    roles = replace(roles, columns={**roles.columns, **kept})
    return replace(deck, reading=replace(deck.reading, roles=roles))
