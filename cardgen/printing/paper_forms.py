"""A deck's pieces as they go on paper: standees with their bases, and dice with their nets."""

from collections.abc import Sequence

from cardgen.decks.kinds import PieceKind
from cardgen.layout.piece import Piece
from cardgen.layout.text.words import Typesetter
from cardgen.press import folding
from cardgen.press.marks import MarginNotes
from cardgen.press.table_contents import as_cube
from cardgen.printing.proofs import DeckProof, Proof


def on_paper(deck: DeckProof, proofs: Sequence[Proof], typesetter: Typesetter) -> list[Piece]:
    """Returns what is cut out for these of its pieces."""
    pieces = [proof.piece for proof in proofs]
    if deck.deck.kind is PieceKind.STANDEE:
        notes, different = MarginNotes(typesetter), {id(piece): piece for piece in pieces}
        strips = {key: folding.standee(piece, notes) for key, piece in different.items()}
        return [strips[id(piece)] for piece in pieces]
    return [*pieces, *nets(deck, proofs, typesetter).values()]


def dice_of(deck: DeckProof) -> dict[str, list[Proof]]:
    """Returns the faces of each die, by its name."""
    dice: dict[str, list[Proof]] = {}
    for proof in deck.proofs if deck.deck.kind is PieceKind.DIE else ():
        dice.setdefault(proof.card.die, []).append(proof)
    return dice


def nets(deck: DeckProof, proofs: Sequence[Proof], typesetter: Typesetter) -> dict[str, Piece]:
    """Returns the whole net of each cube that has a face like one of these."""
    looks = {proof.printed.look for proof in proofs}
    return {
        name: folding.die_net(cube, MarginNotes(typesetter))
        for name, faces in dice_of(deck).items()
        if len(faces) == faces[0].card.sides and any(face.printed.look in looks for face in faces)
        if (cube := as_cube([face.piece.front for face in faces]))
    }
