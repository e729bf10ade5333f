"""Which cards to print and which to take out, so that an old deck becomes a new one."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field

from cardgen.codes import canonical
from cardgen.play.printing import KEYWORDS_MARK, PrintedCard, PrintedDeck, Printing

Look = Callable[[PrintedCard], object]
NO_DECK = PrintedDeck("", [])
_MOST_ALIKE = 18


@dataclass
class Swaps:
    to_print: list[int] = field(default_factory=list)
    """Indexes of the new cards. Each is in one of the next three lists."""
    new: list[PrintedCard] = field(default_factory=list)
    play_differently: list[PrintedCard] = field(default_factory=list)
    look_different: list[PrintedCard] = field(default_factory=list)
    to_pull: list[PrintedCard] = field(default_factory=list)


def look_for(*printings: Printing) -> Look:
    """Returns the finest way to tell cards apart that all these prints allow."""
    if not all(each.has_looks for each in printings):
        return lambda c: (c.identity, c.name, c.is_coded and c.copy, canonical(c.play))
    if not all(each.has_cells for each in printings):
        return lambda card: KEYWORDS_MARK.sub("", card.look)
    return lambda card: card.look


def swaps_between(old: PrintedDeck, new: PrintedDeck, look: Look) -> Swaps:
    """A printed card that looks like a wanted one stays, whatever its row or its copy number.

    Where no words tell it from one that must go, it goes too, and is printed again.
    """
    swaps = _swaps(old.cards, new.cards, look, ())
    pulled = {_words(old, card) for card in swaps.to_pull if card.look in old.cells}
    alike: dict[object, list[PrintedCard]] = {}
    for card in old.cards if pulled else ():
        alike.setdefault(_words(old, card), []).append(card)
    groups = (alike[words] for words in pulled if len(alike[words]) <= _MOST_ALIKE)
    doubtful = [card for own in groups if len({each.look for each in own}) > 1 for card in own]
    return _swaps(old.cards, new.cards, look, doubtful) if doubtful else swaps


def _words(deck: PrintedDeck, card: PrintedCard) -> object:
    if card.is_coded:
        return card.look
    return canonical(deck.cells_of(card).printed or [card.name, card.id])


def _swaps(
    old: Sequence[PrintedCard],
    new: Sequence[PrintedCard],
    look: Look,
    doubtful: Sequence[PrintedCard],
) -> Swaps:
    spare: dict[object, list[PrintedCard]] = {}
    must_go = set(map(id, doubtful))
    for card in old:
        spare.setdefault(None if id(card) in must_go else look(card), []).append(card)
    swaps = Swaps()
    for index, card in enumerate(new):
        if spare.get(look(card)):
            spare[look(card)].pop()
        else:
            swaps.to_print.append(index)
    swaps.to_pull = [card for cards in spare.values() for card in cards]
    replaced: dict[str, list[PrintedCard]] = {}
    for card in swaps.to_pull:
        replaced.setdefault(card.identity, []).append(card)
    for card in (new[index] for index in swaps.to_print):
        earlier = replaced.get(card.identity)
        if not earlier:
            swaps.new.append(card)
            continue
        alike = next((n for n, each in enumerate(earlier) if each.play == card.play), None)
        (swaps.play_differently if alike is None else swaps.look_different).append(card)
        earlier.pop(alike or 0)
    return swaps
