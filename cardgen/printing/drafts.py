"""The first pass over a deck's cards, which finds each one's look before the edition is known."""

from collections import deque
from collections.abc import Iterable, Iterator, Sequence
from itertools import compress, islice
from typing import NamedTuple

from cardgen.decks.model import Card, CardGroup, Deck, GameData
from cardgen.decks.roles import Role
from cardgen.layout.assets.pictures import read_ahead
from cardgen.layout.engine import LaidOut, LayoutEngine
from cardgen.play.printing import CardCells
from cardgen.printing.all_cores import Made, cores_for, on_all_cores
from cardgen.printing.card_work import CardMaker, CardWork
from cardgen.printing.columns_read import Reads
from cardgen.printing.kept_cards import KeptCards, card_key
from cardgen.printing.piece_specs import piece_spec
from cardgen.printing.rulebook.source import rulebook_of
from cardgen.progress import Progress

EDITION_LENGTH = 6
_BATCH = 24
_SAMPLE = 4
_STAND_IN_EDITION = "W" * EDITION_LENGTH


class Draft(NamedTuple):
    card: Card
    part: CardGroup
    look: str
    laid: LaidOut | None
    """None for a piece that prints the edition, which is not known until every look is."""
    reads: Reads | None = None
    cells: CardCells = CardCells()


def drafts_of(game: GameData, deck: Deck, engine: LayoutEngine, progress: Progress) -> list[Draft]:
    drafts: list[Draft] = []
    if book := rulebook_of(deck):
        from cardgen.printing.rulebook.pages import rulebook_sheets

        sheets, problems = rulebook_sheets(book, game, engine, progress)
        deck.problems += problems
        drafts += [Draft(*sheet) for sheet in sheets]
    for number, part in enumerate(deck.parts):
        # An edition can't be a hash of itself, so a look is taken with a stand-in for it.
        maker = CardMaker(deck, piece_spec(game, deck, part, _STAND_IN_EDITION, engine), engine)
        lasts = [None, *part.cards]
        is_first = [
            not (last and is_copy(card, last))
            for card, last in zip(part.cards, lasts, strict=False)
        ]
        firsts = list(compress(part.cards, is_first))
        works = iter(_work_for(firsts, maker, KeptCards(maker, number), progress))
        for card, is_new in zip(part.cards, is_first, strict=True):
            if not is_new:
                drafts.append(drafts[-1]._replace(card=card))
                continue
            work = next(works)
            assert work
            drafts.append(Draft(card, part, work.look, work.laid, work.reads, work.cells))
            if work.is_over_budget:
                break
    return drafts


def _work_for(
    cards: Sequence[Card], maker: CardMaker, kept: KeptCards, progress: Progress
) -> list[CardWork | None]:
    """Lays out those that are not kept. Any after a card that is over budget may be None."""
    keys = list(map(card_key, cards))
    works = list(map(kept.find, cards, keys))
    missing = [index for index, work in enumerate(works) if work is None]
    fresh = [cards[index] for index in missing]
    read_ahead(maker.engine.folder, _picture_names(maker.deck, fresh))
    for index, work in zip(missing, _made(fresh, maker, progress), strict=False):
        works[index] = work
        kept.keep(cards[index], keys[index], work)
    kept.forget_all_but(keys)
    return works


def _made(cards: Sequence[Card], maker: CardMaker, progress: Progress) -> Iterator[CardWork]:
    ticks, shown = iter(progress(cards, f"Laying out {maker.deck.name}")), 0

    def advance(batch_count: int) -> None:
        nonlocal shown
        deque(islice(ticks, max(0, batch_count - shown) * _BATCH), maxlen=0)
        shown = max(shown, batch_count)

    batches = [cards[start : start + _BATCH] for start in range(0, len(cards), _BATCH)]
    made: Made = {}
    if (cores := cores_for(len(cards))) > 1:
        # This opens the fonts and the pictures that all cards share, for the other cores too.
        sample = maker.work_for(cards[:: len(cards) // _SAMPLE])
        if not sample[-1].is_over_budget:
            made = on_all_cores(maker, batches, cores, advance)
    for index, batch in enumerate(batches):
        works = made.get(index) or maker.work_for(batch)
        advance(index + 1)
        yield from works
        if works[-1].is_over_budget:
            break
    advance(len(batches) + 1)


def _picture_names(deck: Deck, cards: Iterable[Card]) -> list[str]:
    headings = (deck.reading.roles.headings(Role.ART, Role.FACE) if deck.reading else []) or ["Art"]
    columns = [each for each in headings if deck.table and each in deck.table]
    rows = (each.row for card in cards for each in card.spaces or [card] if each.row)
    cells = (row[column] for row in rows for column in columns)
    return [cell.text for cell in cells if cell.text]


def is_copy(card: Card, other: Card) -> bool:
    """Copies that have codes differ by them."""
    return not card.code and card.row is other.row and card.name == other.name
