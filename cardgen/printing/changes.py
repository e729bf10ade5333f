"""What has changed in a deck since it was printed."""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field

from cardgen.codes import canonical, card_code, printed_id
from cardgen.names import listed
from cardgen.play.printing import PrintedCard, Printing
from cardgen.printing.options import DeckChanges
from cardgen.printing.proofs import DeckProof, GameProof, Proof
from cardgen.problems import Problem, warning


@dataclass
class _Changes:
    to_print: list[int] = field(default_factory=list)
    new: list[PrintedCard] = field(default_factory=list)
    play_differently: list[PrintedCard] = field(default_factory=list)
    look_different: list[PrintedCard] = field(default_factory=list)
    to_pull: list[PrintedCard] = field(default_factory=list)


def _compare(
    old: Sequence[PrintedCard], new: Sequence[PrintedCard], look: Callable[[PrintedCard], object]
) -> _Changes:
    """A printed card that looks like a wanted one stays, whatever its row or its copy number."""
    spare: dict[object, list[PrintedCard]] = {}
    for card in old:
        spare.setdefault(look(card), []).append(card)
    changes = _Changes()
    for index, card in enumerate(new):
        if spare.get(look(card)):
            spare[look(card)].pop()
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


def _by_look(card: PrintedCard) -> object:
    return card.look


def _by_play(card: PrintedCard) -> object:
    return card.identity, card.name, card.is_coded and card.copy, canonical(card.play)


def unseen_looks(game: GameProof, earlier: Sequence[Printing]) -> list[Problem]:
    editions = [game.edition] if game.is_kit else [deck.edition for deck in game.decks]
    return [
        warning(
            f"an earlier cardgen printed edition {printing.edition}, so cards that only look "
            "different can't be found this once",
            hint=f"print any of those with --only. Next time, compare with {listed(editions)}",
        )
        for printing in earlier
        if not printing.has_looks
    ]


def changes_in(
    deck: DeckProof, game: GameProof, earlier: Printing, is_picked: bool
) -> tuple[list[Proof], DeckChanges]:
    """The cards to print again, and the lists that tell a person so."""
    name, rules, new = deck.deck.key, game.game.rules, deck.printed.cards
    old = earlier.decks[name].cards if name in earlier.decks else []
    if is_picked:
        picked = {card.identity for card in new}
        old = [card for card in old if card.identity in picked]
    found = _compare(old, new, _by_look if earlier.has_looks else _by_play)
    groups = (found.new, found.play_differently, found.look_different)
    added, play_differently, look_different = (_described(each, rules, name) for each in groups)
    pull = _described(found.to_pull, earlier.rules, name)
    lists = DeckChanges(
        game.name, deck.deck.name, earlier.edition, added, play_differently, look_different, pull
    )
    return [deck.proofs[index] for index in found.to_print], lists


def dropped_decks(game: GameProof, earlier: list[Printing]) -> list[DeckChanges]:
    return [
        DeckChanges(
            game.name,
            name,
            printing.edition,
            [],
            [],
            [],
            _described(deck.cards, printing.rules, name),
        )
        for printing in earlier
        for name, deck in printing.decks.items()
        if game.game.deck_names and name not in map(game.game.key_of, game.game.deck_names)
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
