"""The first pass over a deck's cards, which finds each one's look before the edition is known."""

from collections.abc import Iterable, Sequence
from itertools import accumulate
from typing import NamedTuple

from cardgen.decks.model import Card, CardGroup, Deck, GameData
from cardgen.decks.roles import Role
from cardgen.layout.assets.pictures import read_ahead
from cardgen.layout.engine import LaidOut, LayoutEngine
from cardgen.play.printing import CardCells
from cardgen.printing.all_cores import Batches, Made, cores_for, on_all_cores
from cardgen.printing.card_work import CardMaker, CardWork
from cardgen.printing.columns_read import Reads
from cardgen.printing.kept_cards import KeptCards, card_key
from cardgen.printing.piece_specs import piece_spec
from cardgen.printing.rulebook.source import rulebook_of
from cardgen.progress import Progress

EDITION_LENGTH = 6
_SMALLEST_BATCH, _LARGEST_BATCH = 8, 96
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
        runs = _runs_of_copies(part.cards)
        works = _work_for([run[0] for run in runs], maker, KeptCards(maker, number), progress)
        for run, work in zip(runs, works, strict=True):
            assert work
            drafts += [
                Draft(card, part, work.look, work.laid, work.reads, work.cells) for card in run
            ]
            if work.is_over_budget:
                break
    return drafts


def _runs_of_copies(cards: Iterable[Card]) -> list[list[Card]]:
    runs: list[list[Card]] = []
    for card in cards:
        if runs and is_copy(card, runs[-1][-1]):
            runs[-1].append(card)
        else:
            runs.append([card])
    return runs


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


class _Bar:
    """A progress bar that is told how far the work has come, since it comes in any order."""

    def __init__(self, steps: Iterable[object], batches: Batches) -> None:
        self._steps, self._shown = iter(steps), 0
        self._cards_in = list(accumulate(map(len, batches), initial=0))

    def advance_to(self, batch_count: int) -> None:
        while self._shown < self._cards_in[batch_count]:
            next(self._steps, None)
            self._shown += 1

    def finish(self) -> None:
        for _ in self._steps:
            pass


def _made(cards: Sequence[Card], maker: CardMaker, progress: Progress) -> list[CardWork]:
    cores = cores_for(len(cards))
    batches = _in_batches(cards, cores)
    bar = _Bar(progress(cards, f"Laying out {maker.deck.name}"), batches)
    made: Made = {}
    if cores > 1:
        # This opens the fonts and the pictures that all cards share, for the other cores too.
        sample = maker.work_for(cards[:: len(cards) // _SAMPLE])
        if not sample[-1].is_over_budget:
            made = on_all_cores(maker, batches, cores, bar.advance_to)
    works: list[CardWork] = []
    for index, batch in enumerate(batches):
        works += made.get(index) or maker.work_for(batch)
        bar.advance_to(index + 1)
        if works[-1].is_over_budget:
            break
    bar.finish()
    return works


def _in_batches(cards: Sequence[Card], cores: int) -> Batches:
    """Large ones are quicker, and small ones at the end let all cores finish together."""
    batches, start = [], 0
    while start < len(cards):
        share = (len(cards) - start) // (2 * cores)
        size = max(_SMALLEST_BATCH, min(share, _LARGEST_BATCH))
        batches.append(cards[start : start + size])
        start += size
    return batches


def _picture_names(deck: Deck, cards: Iterable[Card]) -> list[str]:
    headings = (deck.reading.roles.headings(Role.ART, Role.FACE) if deck.reading else []) or ["Art"]
    columns = [each for each in headings if deck.table and each in deck.table]
    rows = (each.row for card in cards for each in card.spaces or [card] if each.row)
    cells = (row[column] for row in rows for column in columns)
    return [cell.text for cell in cells if cell.text]


def is_copy(card: Card, other: Card) -> bool:
    """Copies that have codes differ by them."""
    return not card.code and card.row is other.row and card.name == other.name
