"""A game's decks as the piles of an online table."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence

from cardgen.decks.model import GameData
from cardgen.layout.outline import Outline
from cardgen.press.tabletop import Pile, SavedObject
from cardgen.printing.proofs import DeckProof, Proof

FOLDER = "tts"
Decks = Iterable[tuple[DeckProof, Sequence[Proof]]]


def saved_object(
    game: GameData, decks: Decks, address_of: Callable[[str], str], is_whole: bool
) -> SavedObject:
    saved = SavedObject(address_of)
    for deck, proofs in decks:
        for pile in _piles(deck, proofs):
            saved.add(pile)
    for color in game.pawns if is_whole else ():
        saved.add_pawn(color)
    for _ in range(game.dice * is_whole):
        saved.add_die()
    return saved


def _piles(proof: DeckProof, proofs: Sequence[Proof]) -> Iterator[Pile]:
    deck, piles = proof.deck, dict[tuple[Outline, str], list[Proof]]()
    for each in proofs:
        if not each.part.is_only_for_paper:
            kind = str(each.card.play.get(deck.piles_by, "")) or each.part.title
            piles.setdefault((each.piece.outline, kind), []).append(each)
    # An address needs no escaping then.
    folder = re.sub(r"[^a-z0-9]+", "-", deck.name.lower()).strip("-")[:40] or "deck"
    for (_, kind), held in piles.items():
        title = held[0].part.title or ": ".join(filter(None, (deck.title, kind)))
        yield Pile(folder, title, [(p.card.name or title, p.piece) for p in held], deck.on_table)
