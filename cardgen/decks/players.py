"""A smaller kit for fewer players. Each has all the cards of the one before it."""

import re
from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import replace
from itertools import pairwise
from typing import NamedTuple

from cardgen.decks.model import Card, Deck, GameData
from cardgen.names import counted, quoted
from cardgen.play.game import FewerPlayers
from cardgen.problems import Place, Problem, UsageError, warning

Traits = Mapping[object, float]
Owned = Collection[tuple[str, str, int]]
"""The deck, identity and copy of each card that is printed already."""
_HEADINGS = ("Players", "Min Players", "Minimum Players", "Player Count")
_FOR_ANY = ("", "all", "any")
_RANGE = re.compile(
    r"([0-9]{1,3})\s*p?\s*(?:\+|or more|(?:-|–|to)\s*([0-9]{1,3}))?\s*(?:p|players?)?"
)


class Share(NamedTuple):
    """So many of these cards are wanted."""

    deck: str
    cards: Sequence[Card]
    wanted: int
    traits: Callable[[Card], Traits] | None = None
    """What should average out as it does in them all. Without it, the first are taken."""


def for_players(
    players: int, game: GameData, rules: FewerPlayers | None, owned: Owned, workbook: Place
) -> tuple[dict[str, Deck], str, list[Problem]]:
    """Returns the decks that so many need, the words for that, and any warning.

    A Players column says so itself. Other decks follow the game's rules.
    """
    if rules and players not in rules.players:
        message = f"{game.title} is for {rules.players[0]} to {rules.players[-1]} {rules.seats_are}"
        raise UsageError(message, workbook, "choose another number of players, or another workbook")
    stated = {n: own for n, deck in game.decks.items() if (own := _as_stated(deck, players))}
    decks = game.decks | stated
    if not (stated or rules):
        hint = "add a column Players, with values such as 3+, to the decks that grow"
        message = f"no card of {game.title} says how many players need it, so all of them print"
        return decks, "", [warning(message, workbook, hint)]
    if rules and players == rules.players[-1]:
        return decks, "", []
    for share in rules.shares(replace(game, decks=dict(decks)), players) if rules else ():
        if share.deck not in stated:
            left_out = {id(card) for card in share.cards} - set(map(id, _chosen(share, owned)))
            decks[share.deck] = _without(decks[share.deck], left_out)
    return decks, counted(players, rules.seats_are[:-1] if rules else "player"), []


def tables_for(game: GameData, rules: FewerPlayers | None) -> list[range]:
    """Returns the numbers of players that may each need other cards, from the fewest."""
    if rules:
        return [range(count, count + 1) for count in rules.players]
    texts = {
        card.row[heading].text.lower()
        for deck in game.decks.values()
        if (heading := _players_heading(deck))
        for card in deck.cards
        if card.row
    }
    stated = [found for text in texts if (found := _RANGE.fullmatch(text))]
    if not stated or len(stated) < len(texts - set(_FOR_ANY)):
        return []
    numbers = [int(number) for found in stated for number in found.groups() if number]
    counts = game.about.counts or range(max(1, min(2, *numbers)), max(numbers) + 1)
    steps = {int(found[1]) for found in stated} | {int(f[2]) + 1 for f in stated if f[2]}
    starts = sorted({counts.start, *(step for step in steps if step in counts)})
    return [range(*pair) for pair in pairwise([*starts, counts.stop])]


def _players_heading(deck: Deck) -> str | None:
    return next((name for name in _HEADINGS if deck.table and name in deck.table), None)


def _without(deck: Deck, left_out: Collection[int]) -> Deck:
    parts = [
        replace(part, cards=[card for card in part.cards if id(card) not in left_out])
        for part in deck.parts
    ]
    return replace(deck, parts=parts)


def _as_stated(deck: Deck, players: int) -> Deck | None:
    """Returns the deck as its Players column has it, or None if it has no such column."""
    heading = _players_heading(deck)
    if heading is None:
        return None
    left_out, problems = set(), list(deck.problems)
    for card in deck.cards:
        if not card.row or (cell := card.row[heading]).text.lower() in _FOR_ANY:
            continue
        if (found := _RANGE.fullmatch(cell.text.lower())) is None:
            message = f"{quoted(cell.text)} does not say how many players need this card"
            hint = "type 3+ or 2 to 4, or leave it blank for any number"
            problems.append(Problem(message, cell.place, hint, cause="players"))
        elif not int(found[1]) <= players <= int(found[2] or players):
            left_out.add(id(card))
    return _without(replace(deck, problems=problems), left_out)


def _chosen(share: Share, owned: Owned) -> list[Card]:
    """One at a time, the card that brings the averages nearest to those of all the cards."""
    if share.traits is None or share.wanted >= len(share.cards):
        return list(share.cards[: share.wanted])
    import numpy

    cards = sorted(share.cards, key=lambda card: (card.identity, card.copy))
    traits = [share.traits(card) for card in cards]
    names = list(dict.fromkeys(name for each in traits for name in each))
    # Whole numbers, so that every computer chooses alike.
    table = numpy.array([[round(each.get(n, 0) * 10) for n in names] for each in traits])
    table = table.astype(numpy.int64) * len(cards) - table.sum(0)
    taken = numpy.array([(share.deck, card.identity, card.copy) in owned for card in cards])
    while taken.sum() < share.wanted:
        misses = ((table + table[taken].sum(0)) ** 2).sum(1)
        taken[numpy.where(taken, misses.max() + 1, misses).argmin()] = True
    return [card for card, is_taken in zip(cards, taken, strict=True) if is_taken]
