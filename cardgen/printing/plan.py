"""What to print of a game that is laid out: all of it, or what has changed since a print."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from cardgen.printing import changes
from cardgen.printing.earlier_prints import EarlierPrint, print_of_deck
from cardgen.printing.options import BuildOptions, DeckChanges
from cardgen.printing.proofs import DeckProof, GameProof, Proof
from cardgen.problems import Problem, has_errors, warning


class PlannedDeck(NamedTuple):
    deck: DeckProof
    proofs: Sequence[Proof]
    """Those of its cards that are to be printed."""


@dataclass(frozen=True)
class PrintPlan:
    decks: list[PlannedDeck]
    """Each deck that no error stops, even if nothing of it is to be printed."""
    changes: list[DeckChanges]
    problems: list[Problem]
    is_reprint: bool

    @property
    def to_print(self) -> list[PlannedDeck]:
        return [each for each in self.decks if each.proofs]


def plan_print(game: GameProof, prints: Sequence[EarlierPrint], options: BuildOptions) -> PrintPlan:
    """`prints` are the earlier ones to compare with, if any."""
    decks, lists = [], []
    for deck in (each for each in game.decks if not game.is_stopped(each)):
        proofs = deck.proofs
        if prints:
            printing = print_of_deck(deck.deck.key, prints).printing
            proofs, own = changes.changes_in(deck, game, printing, bool(options.only))
            lists.append(own)
        decks.append(PlannedDeck(deck, proofs))
    printings = [each.printing for each in prints]
    problems = changes.unseen_looks(game, printings)
    is_of_single_decks = prints and not (game.is_kit or options.decks or has_errors(game.problems))
    if is_of_single_decks and options.players:
        message = "that edition is of single decks, so the other decks are not compared"
        problems.insert(0, warning(message, hint="give the kit's edition, for all of them"))
    if not options.decks and not options.only:
        lists += changes.dropped_decks(game, printings)
    return PrintPlan(decks, lists, problems, bool(prints))
