"""What has changed in a deck since it was printed."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path

from cardgen.codes import card_code, printed_id
from cardgen.names import listed, quoted
from cardgen.problems import Place, ProblemError
from cardgen.project.orders import DeckChanges, Order
from cardgen.project.proofs import DeckProof, GameProof, Proof
from cardgen.record.attachment import read_printing
from cardgen.record.printing import PrintedCard, Printing
from cardgen.record.records import Records


@dataclass
class _Changes:
    to_print: list[int] = field(default_factory=list)
    new: list[PrintedCard] = field(default_factory=list)
    play_differently: list[PrintedCard] = field(default_factory=list)
    look_different: list[PrintedCard] = field(default_factory=list)
    to_pull: list[PrintedCard] = field(default_factory=list)


def _compare(old: Sequence[PrintedCard], new: Sequence[PrintedCard]) -> _Changes:
    """A printed card that looks like a wanted one stays, whatever its row or its copy number."""
    spare: dict[str, list[PrintedCard]] = {}
    for card in old:
        spare.setdefault(card.look, []).append(card)
    changes = _Changes()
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


def _printings(since: str, records: Records) -> list[Printing]:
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


def _printings_of(
    game: GameProof, printings: Sequence[Printing], is_only_game: bool
) -> list[Printing]:
    """A workbook keeps its past when its file is renamed."""
    same_rules = [each for each in printings if each.rules == game.game.rules]
    return (
        [each for each in same_rules if each.workbook == game.path.stem]
        or [each for each in same_rules if each.title == game.game.title]
        or [each for each in same_rules if is_only_game and each.decks.keys() & game.game.decks]
    )


def earlier_prints(
    games: list[GameProof], order: Order, records: Records
) -> dict[Path, list[Printing]]:
    """Each game's earlier prints. Decks that none of them covers are left out of the build."""
    printings = [p for since in order.changed_since for p in _printings(since, records)]
    earlier = {}
    for proof in games:
        game, own = proof.game, _printings_of(proof, printings, len(games) == 1)
        if not any(printing.is_kit for printing in own):
            uncovered = [name for name in game.decks if not any(name in p.decks for p in own)]
            if uncovered and order.decks and own:
                raise ProblemError(
                    f"{listed(order.changed_since)} does not cover {listed(uncovered)}",
                    hint="give that deck's edition too, or the kit's",
                )
            game.decks = {name: deck for name, deck in game.decks.items() if name not in uncovered}
        if (own and game.decks) or not game.deck_names:
            earlier[proof.path] = own
    if not earlier:
        decks = listed(dict.fromkeys(f"{name} of {p.title}" for p in printings for name in p.decks))
        raise ProblemError(
            f"{listed(order.changed_since)} is a print of {decks}, which this build does not "
            "include",
            hint="name that workbook and deck, or another edition",
        )
    return earlier


def changes_in(
    deck: DeckProof, game: GameProof, earlier: list[Printing]
) -> tuple[list[Proof], DeckChanges]:
    """The cards to print again, and the lists that tell a person so."""
    name, rules = deck.deck.name, game.game.rules
    old = next((each.decks[name].cards for each in reversed(earlier) if name in each.decks), [])
    found = _compare(old, deck.printed.cards)
    groups = (found.new, found.play_differently, found.look_different, found.to_pull)
    lists = DeckChanges(game.path.stem, name, *(_described(g, rules, name) for g in groups))
    return [deck.proofs[index] for index in found.to_print], lists


def dropped_decks(game: GameProof, earlier: list[Printing]) -> list[DeckChanges]:
    return [
        DeckChanges(game.path.stem, name, [], [], [], _described(deck.cards, printing.rules, name))
        for printing in earlier
        for name, deck in printing.decks.items()
        if game.game.deck_names and name not in game.game.deck_names
    ]


def _described(cards: Sequence[PrintedCard], rules: str, deck: str) -> list[str]:
    def describe(card: PrintedCard) -> str:
        label = card.id
        if card.is_coded:
            label = printed_id(card.id, card_code(rules, deck, card.identity, card.copy, card.play))
        return (
            f"{card.name} ({label})" if card.name and label else card.name or label or "(unnamed)"
        )

    copies = Counter(map(describe, cards))
    return [name if count == 1 else f"{name} x{count}" for name, count in copies.items()]
