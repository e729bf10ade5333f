"""Picking cards for a partial print by their names or IDs."""

from collections.abc import Sequence

from cardgen.names import key, quoted, suggestion
from cardgen.problems import ProblemError
from cardgen.project.proofs import GameProof, Proof


def _names(proof: Proof) -> set[str]:
    card = proof.card
    return {key(card.name), card.id.casefold(), card.label.casefold()} - {""}


def _spellings(name: str) -> set[str]:
    return {key(name), name.strip().casefold()}


def picked_names(only: Sequence[str], games: Sequence[GameProof]) -> set[str]:
    """What --only asks for. Commas part names, unless a card's own name has them."""
    proofs = [proof for game in games for deck in game.decks for proof in deck.proofs]
    known = {name for proof in proofs for name in _names(proof)}
    names = [n for text in only for n in ([text] if _spellings(text) & known else text.split(","))]
    for name in names:
        if not _spellings(name) & known:
            hint = suggestion(name, {proof.card.name for proof in proofs})
            raise ProblemError(f"there is no card {quoted(name)} in these decks", hint=hint)
    return {spelling for name in names for spelling in _spellings(name)}


def is_picked(proof: Proof, names: set[str]) -> bool:
    return not names.isdisjoint(_names(proof))
