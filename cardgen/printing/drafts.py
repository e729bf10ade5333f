"""The first pass over a deck's cards, which finds each one's look before the edition is known."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from cardgen.decks.model import Card, CardGroup, Deck, GameData
from cardgen.decks.roles import Role
from cardgen.layout.assets.pictures import read_ahead
from cardgen.layout.engine import LaidOut, LayoutEngine, PieceBoxes, PieceSpec
from cardgen.layout.looks import joined_look
from cardgen.play.printing import CardCells
from cardgen.printing.columns_read import Reads, reads_of
from cardgen.printing.piece_specs import card_boxes, piece_spec
from cardgen.printing.printed_cells import cells_of
from cardgen.printing.rulebook.source import rulebook_of
from cardgen.problems import (
    Kind,
)
from cardgen.progress import Progress

EDITION_LENGTH, _BATCH = 6, 32
_STAND_IN_EDITION = "W" * EDITION_LENGTH


class Draft(NamedTuple):
    card: Card
    part: CardGroup
    look: str
    laid: LaidOut | None
    """None for a piece that prints the edition, which is not known until every look is."""
    reads: Reads | None = None
    cells: CardCells = CardCells()


Drafts = dict[tuple[str, str, int], Draft]
"""By deck, identity and copy."""


def known_drafts(
    game: GameData, deck: Deck, engine: LayoutEngine, progress: Progress, known: Drafts
) -> list[Draft]:
    cards = [
        (part, card, (deck.key, card.identity, card.copy))
        for part in deck.parts
        for card in part.cards
    ]
    if all(key in known for *_, key in cards):
        return [known[key]._replace(card=card, part=part) for part, card, key in cards]
    drafts = drafts_of(game, deck, engine, progress)
    known |= {(deck.key, each.card.identity, each.card.copy): each for each in drafts}
    return drafts


def drafts_of(game: GameData, deck: Deck, engine: LayoutEngine, progress: Progress) -> list[Draft]:
    drafts: list[Draft] = []
    if book := rulebook_of(deck):
        from cardgen.printing.rulebook.pages import rulebook_sheets

        sheets, problems = rulebook_sheets(book, game, engine, progress)
        deck.problems += problems
        drafts += [Draft(*sheet) for sheet in sheets]
    read_ahead(engine.folder, _picture_names(deck))
    for part in deck.parts:
        # An edition can't be a hash of itself, so a look is taken with a stand-in for it.
        spec = piece_spec(game, deck, part, _STAND_IN_EDITION, engine)
        cards = progress(part.cards, f"Laying out {deck.name}")
        for batch in _batches(cards, spec, engine):
            filled = [boxes for _, boxes in batch if boxes]
            looks = iter([engine.look(boxes) for boxes in filled])
            laid = iter([None if each.uses("edition") else engine.lay_out(each) for each in filled])
            for card, boxes in batch:
                if boxes is None:
                    drafts.append(drafts[-1]._replace(card=card))
                    continue
                faces = engine.contents(boxes)
                reads = reads_of(boxes, faces, card) if deck.reading else None
                cells = cells_of(card, deck, faces, boxes.looked_at)
                # A face of a die with other odds lies in another net, so it is another print.
                look = joined_look(f"{next(looks)} {card.sides}") if card.sides else next(looks)
                drafts.append(Draft(card, part, look, next(laid), reads, cells))
    return drafts


def _batches(
    cards: Iterable[Card], spec: PieceSpec, engine: LayoutEngine
) -> Iterator[list[tuple[Card, PieceBoxes | None]]]:
    """A copy has no boxes of its own. One step for many cards stays in the processor's cache."""
    batch: list[tuple[Card, PieceBoxes | None]] = []
    last = None
    for card in cards:
        boxes = None if last and is_copy(card, last) else card_boxes(card, spec, engine)
        batch.append((last := card, boxes))
        if boxes and any(problem.kind is Kind.OVER_BUDGET for problem in boxes.problems):
            break
        if len(batch) == _BATCH:
            yield batch
            batch = []
    yield batch


def _picture_names(deck: Deck) -> list[str]:
    headings = (deck.reading.roles.headings(Role.ART, Role.FACE) if deck.reading else []) or ["Art"]
    columns = [each for each in headings if deck.table and each in deck.table]
    cells = (row[column] for row in deck.rows for column in columns)
    return [cell.text for cell in cells if cell.text]


def is_copy(card: Card, other: Card) -> bool:
    """Copies that have codes differ by them."""
    return not card.code and card.row is other.row and card.name == other.name
