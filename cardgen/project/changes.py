"""What has changed in a deck since it was printed, and which cards a partial print takes."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path

from cardgen.codes import printed_id
from cardgen.names import key, quoted, suggestion
from cardgen.problems import Place, ProblemError
from cardgen.project.proofs import GameProof, Proof
from cardgen.record.attachment import read_printing
from cardgen.record.printing import PrintedCard, Printing
from cardgen.record.records import Records


@dataclass
class Changes:
    to_print: list[int] = field(default_factory=list)
    new: list[PrintedCard] = field(default_factory=list)
    play_differently: list[PrintedCard] = field(default_factory=list)
    look_different: list[PrintedCard] = field(default_factory=list)
    to_pull: list[PrintedCard] = field(default_factory=list)


def compare(old: Sequence[PrintedCard], new: Sequence[PrintedCard]) -> Changes:
    """A printed card that looks like a wanted one stays, whatever its row or its copy number."""
    spare: dict[str, list[PrintedCard]] = {}
    for card in old:
        spare.setdefault(card.look, []).append(card)
    changes = Changes()
    for index, card in enumerate(new):
        if spare.get(card.look):
            spare[card.look].pop()
        else:
            changes.to_print.append(index)
    changes.to_pull = [card for cards in spare.values() for card in cards]
    replaced: dict[str, list[PrintedCard]] = {}
    for card in changes.to_pull:
        replaced.setdefault(card.identity, []).append(card)
    for card in (new[index] for index in changes.to_print):
        earlier = replaced.get(card.identity)
        if not earlier:
            changes.new.append(card)
            continue
        alike = next((n for n, each in enumerate(earlier) if each.play == card.play), None)
        (changes.play_differently if alike is None else changes.look_different).append(card)
        earlier.pop(alike or 0)
    return changes


def earlier_printings(since: str, records: Records) -> list[Printing]:
    if since.lower().endswith(".pdf") or Path(since).is_file():
        printing = read_printing(Path(since))
        if not printing.is_whole:
            raise ProblemError(
                "this PDF has only a few picked cards, so it can't say what the whole deck was",
                Place(since),
                "name the PDF or the edition of the full deck",
            )
        return [printing]
    if found := records.printings(since):
        return found
    raise ProblemError(
        f"this project has not built an edition {quoted(since)}",
        hint="`cardgen editions` lists them; or give the earlier PDF itself",
    )


def printings_of(
    game: GameProof, printings: Sequence[Printing], is_only_game: bool
) -> list[Printing]:
    """A workbook keeps its past when its file is renamed."""
    same_rules = [each for each in printings if each.rules == game.game.rules]
    return (
        [each for each in same_rules if each.workbook == game.path.stem]
        or [each for each in same_rules if each.title == game.game.title]
        or [each for each in same_rules if is_only_game and each.decks.keys() & game.game.decks]
    )


def _names(proof: Proof) -> set[str]:
    card = proof.card
    label = printed_id(card.id, card.code) if card.code else ""
    return {key(card.name), card.id.casefold(), label.casefold()} - {""}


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
