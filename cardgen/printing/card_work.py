"""Laying out some cards of one part of a deck, and all that is learnt of each on the way."""

from collections.abc import Sequence
from typing import NamedTuple

from cardgen.decks.model import Card, Deck
from cardgen.layout.engine import LaidOut, LayoutEngine, PieceBoxes, PieceSpec
from cardgen.layout.looks import joined_look
from cardgen.play.printing import CardCells
from cardgen.printing.columns_read import Reads, reads_of
from cardgen.printing.piece_specs import card_boxes
from cardgen.printing.printed_cells import cells_of
from cardgen.problems import Kind
from cardgen.references import has_reference

OF_OTHER_CARDS = frozenset(("number", "count", "deck_color"))
"""The variables that can change for a card whose own row has not."""


class CardWork(NamedTuple):
    look: str
    laid: LaidOut | None
    """None for a piece that prints the edition, which is not known until every look is."""
    reads: Reads | None
    cells: CardCells
    counts_read: frozenset[str]
    """The variables that it read, of those that depend on other cards."""
    has_references: bool
    """Whether its layouts' own words name a setting or a card."""
    is_over_budget: bool


class CardMaker(NamedTuple):
    deck: Deck
    spec: PieceSpec
    engine: LayoutEngine

    def work_for(self, cards: Sequence[Card]) -> list[CardWork]:
        """Stops at a card whose layout runs too long, since every other would too.

        Each step is taken for all of the cards in turn, and so stays in the processor's cache.
        """
        engine, filled = self.engine, list[PieceBoxes]()
        for card in cards:
            filled.append(card_boxes(card, self.spec, engine))
            if _is_over_budget(filled[-1]):
                break
        looks = list(map(engine.look, filled))
        laid = [None if boxes.uses("edition") else engine.lay_out(boxes) for boxes in filled]
        return list(map(self._work, cards, filled, looks, laid))

    def laid_out(self, card: Card) -> LaidOut:
        return self.engine.lay_out(card_boxes(card, self.spec, self.engine))

    def _work(self, card: Card, boxes: PieceBoxes, look: str, laid: LaidOut | None) -> CardWork:
        deck, faces = self.deck, self.engine.contents(boxes)
        return CardWork(
            # A face of a die with other odds lies in another net, so it is another print.
            joined_look(f"{look} {card.sides}") if card.sides else look,
            laid,
            reads_of(boxes, faces, card) if deck.reading else None,
            cells_of(card, deck, faces, boxes.looked_at),
            OF_OTHER_CARDS & boxes.variables,
            has_reference(" ".join([words for face in faces for words in face.words])),
            _is_over_budget(boxes),
        )


def _is_over_budget(boxes: PieceBoxes) -> bool:
    return any(problem.kind is Kind.OVER_BUDGET for problem in boxes.problems)
