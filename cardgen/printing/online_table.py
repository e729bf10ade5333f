"""A game's decks as the piles of an online table."""

import re
from collections.abc import Iterable, Iterator, Sequence

from cardgen.decks.kinds import PieceKind
from cardgen.decks.model import Deck, GameData
from cardgen.layout.outline import Outline
from cardgen.play.game import Secret
from cardgen.press.table_contents import Pile, Table, Use
from cardgen.printing.proofs import DeckProof, Proof

FOLDER = "tts"
Decks = Iterable[tuple[DeckProof, Sequence[Proof]]]
_NARROWEST_CARD, _LONGEST_CARD, _LONGEST_OF_A_FEW, _FEW = 35, 210, 160, 4
_USES = {
    PieceKind.COUNTER: Use.TOKENS,
    PieceKind.DIE: Use.DIE,
    PieceKind.STANDEE: Use.STANDEES,
    PieceKind.BOARD: Use.BOARDS,
}


def table_of(game: GameData, decks: Decks, is_whole: bool) -> Table:
    piles = [pile for deck, proofs in decks for pile in _piles(game, deck, proofs)]
    return Table(
        game.title,
        piles,
        game.pawns if is_whole else (),
        game.dice if is_whole else 0,
        game.about.counts,
        game.passes_hands,
        game.about.words,
    )


def _piles(game: GameData, proof: DeckProof, proofs: Sequence[Proof]) -> Iterator[Pile]:
    deck, piles = proof.deck, dict[tuple[Outline, str], list[Proof]]()
    # A die with a face missing would roll wrongly.
    dice = {each.card.die for each in proofs}
    whole_dice = [each for each in proof.proofs if each.card.die in dice]
    for each in whole_dice if deck.kind is PieceKind.DIE else proofs:
        if not each.part.is_only_for_paper:
            kind = str(each.card.play.get(deck.piles_by, "")) or each.part.title or each.card.die
            piles.setdefault((each.piece.outline, kind), []).append(each)
    # An address needs no escaping then.
    folder = re.sub(r"[^a-z0-9]+", "-", deck.name.lower()).strip("-")[:40] or "deck"
    for (outline, kind), held in piles.items():
        title = (
            held[0].part.title or held[0].card.die or ": ".join(filter(None, (deck.title, kind)))
        )
        is_a_die = len(held) == held[0].card.sides or deck.kind is not PieceKind.DIE
        yield Pile(
            folder,
            title,
            _use(deck, outline, len(held)) if is_a_die else Use.TOKENS,
            [(each.card.name or title, each.piece) for each in held],
            deck.on_table,
            deck.secret is not Secret.NO,
            deck.secret is Secret.YES,
            deck.deal.cards if deck.deal else 0,
            is_one_players(deck, game),
        )


def _use(deck: Deck, outline: Outline, count: int) -> Use:
    if outline.is_sheet:
        return Use.PAGES
    if deck.kind in _USES:
        return _USES[deck.kind]
    if max(outline[:2]) > (_LONGEST_OF_A_FEW if count <= _FEW else _LONGEST_CARD):
        return Use.BOARDS
    return Use.CARDS if min(outline[:2]) >= _NARROWEST_CARD else Use.TOKENS


def is_one_players(deck: Deck, game: GameData) -> bool:
    """Unless it is said, the dealt decks of a pool are starter decks if there is one for each."""
    if not (deck.deal and deck.deal.cards):
        return False
    if deck.deal.is_to_all is not None:
        return not deck.deal.is_to_all
    deals = (each.deal for each in deck.settings.pool if each.is_printed)
    dealt = sum(bool(deal and deal.cards and not deal.is_to_all) for deal in deals)
    return dealt >= max(2, game.about.counts[-1] if game.about.counts else 0)
