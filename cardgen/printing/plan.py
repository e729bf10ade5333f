"""What to print of a game that is laid out: all of it, or what has changed since a print."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import NamedTuple

from cardgen.decks.players import tables_for
from cardgen.names import listed
from cardgen.play.printing import PrintedCard, Printing
from cardgen.printing.changes.differences import DeckDifferences, differences_in
from cardgen.printing.changes.marking import as_text
from cardgen.printing.changes.swaps import NO_DECK, Swaps, look_for, swaps_between
from cardgen.printing.changes.versions import Audience, label_of
from cardgen.printing.changes.wording import lines_of
from cardgen.printing.earlier_prints import EarlierPrint, print_of_deck
from cardgen.printing.options import BuildOptions, ChangesInWords, DeckChanges
from cardgen.printing.printings import printing_of
from cardgen.printing.proofs import DeckProof, GameProof, Proof
from cardgen.problems import Problem, has_errors, warning


class PlannedDeck(NamedTuple):
    deck: DeckProof
    proofs: Sequence[Proof]
    """Those of its cards that are to be printed."""


@dataclass(frozen=True)
class Comparison:
    """One deck in an earlier print, and today."""

    key: str
    earlier: EarlierPrint
    today: Printing
    deck: DeckProof | None
    """None for a deck that the game no longer has."""

    @cached_property
    def swaps(self) -> Swaps:
        old, new = (
            each.decks.get(self.key, NO_DECK) for each in (self.earlier.printing, self.today)
        )
        look = look_for(self.earlier.printing)
        return swaps_between(old, new, look)

    def differences(self, audience: Audience) -> DeckDifferences:
        return differences_in(self.key, self.earlier.printing, self.today, audience, self.deck)


@dataclass(frozen=True)
class PrintPlan:
    decks: list[PlannedDeck]
    """Each deck that no error stops, even if nothing of it is to be printed."""
    comparisons: list[Comparison] = field(default_factory=list)
    problems: list[Problem] = field(default_factory=list)

    @property
    def is_reprint(self) -> bool:
        return bool(self.comparisons)

    @property
    def to_print(self) -> list[PlannedDeck]:
        return [each for each in self.decks if each.proofs]

    @property
    def changes_anything(self) -> bool:
        return bool(self.to_print) or any(each.swaps.to_pull for each in self.comparisons)


def plan_print(game: GameProof, prints: Sequence[EarlierPrint], options: BuildOptions) -> PrintPlan:
    """`prints` are the earlier ones to compare with, if any."""
    decks = [each for each in game.decks if not game.is_stopped(each)]
    if not prints:
        return PrintPlan([PlannedDeck(deck, deck.proofs) for deck in decks])
    is_all = not options.decks and not options.only
    plan = plan_reprint(game, decks, prints, is_all, bool(options.only))
    problems = _what_old_prints_lack(game, plan, [each.printing for each in prints])
    is_of_single_decks = not (game.is_kit or options.decks or has_errors(game.problems))
    if is_of_single_decks and options.players:
        message = "that edition is of single decks, so the other decks are not compared"
        problems.insert(0, warning(message, hint="give the kit's edition, for all of them"))
    return replace(plan, problems=problems)


def plan_reprint(
    game: GameProof,
    decks: Sequence[DeckProof],
    prints: Sequence[EarlierPrint],
    is_all: bool,
    is_picked: bool = False,
) -> PrintPlan:
    """Returns a plan that prints only the cards that have changed since these prints.

    With `is_all`, the decks that the game has lost are compared too.
    With `is_picked`, the decks hold only a few picked cards, and the others are not compared.
    """
    today = printing_of(game, None, {})
    planned = []
    comparisons = []
    for deck in decks:
        earlier = print_of_deck(deck.deck.key, prints)
        if is_picked:
            earlier = _with_only_cards_of(deck, earlier)
        comparison = Comparison(deck.deck.key, earlier, today, deck)
        comparisons.append(comparison)
        planned.append(PlannedDeck(deck, [deck.proofs[n] for n in comparison.swaps.to_print]))
    kept = set(map(game.game.key_of, game.game.deck_names))
    dropped = {key: each for each in prints for key in each.printing.decks if key not in kept}
    if is_all and kept:
        comparisons += [Comparison(key, each, today, None) for key, each in dropped.items()]
    return PrintPlan(planned, comparisons)


def _with_only_cards_of(deck: DeckProof, earlier: EarlierPrint) -> EarlierPrint:
    picked = {card.identity for card in deck.printed.cards}
    decks = {
        key: old._replace(cards=[card for card in old.cards if card.identity in picked])
        for key, old in earlier.printing.decks.items()
    }
    return earlier._replace(printing=replace(earlier.printing, decks=decks))


def _what_old_prints_lack(
    game: GameProof, plan: PrintPlan, earlier: Sequence[Printing]
) -> list[Problem]:
    editions = [game.edition] if game.is_kit else [deck.edition for deck in game.decks]
    is_everything = all(len(each.proofs) == len(each.deck.proofs) for each in plan.decks)
    is_everything = is_everything and bool(plan.decks)
    has_new_cards = any(each.swaps.new for each in plan.comparisons)
    may_be_smaller = has_new_cards and not game.game.players and bool(tables_for(game.game, None))
    problems = []
    for printing in earlier:
        start = f"an earlier cardgen printed edition {printing.edition}"
        if not printing.has_looks:
            message = f"{start}, so cards that only look different can't be found this once"
            hint = f"print any of those with --only. Next time, compare with {listed(editions)}"
            page_hint = "to print any of those, pick them under Cards"
            problems.append(warning(message, hint=hint, page_hint=page_hint))
        elif not printing.has_cells and (is_everything or may_be_smaller):
            message = f"{start}, and did not record its options"
            hint = "if it was printed in low ink, or for fewer players, ask for that again"
            problems.append(warning(message, hint=hint))
    return problems


def deck_changes(workbook: str, comparison: Comparison) -> DeckChanges:
    """Returns all that the designer is told of one deck."""
    key = comparison.key
    old = comparison.earlier.printing
    name = comparison.earlier.name
    swaps = comparison.swaps
    found = comparison.differences(Audience.DESIGNER)

    def described(cards: Sequence[PrintedCard], rules: str = comparison.today.rules) -> list[str]:
        labels = ((card.name, label_of(card, rules, key)) for card in cards)
        copies = Counter(f"{a} ({b})" if a and b else a or b or "(unnamed)" for a, b in labels)
        return [words if count == 1 else f"{words} x{count}" for words, count in copies.items()]

    cells = [(each.name, cell) for each in found.changed for cell in each.cells]
    cells += [(found.title, section) for section in found.sections]
    return DeckChanges(
        workbook,
        comparison.deck.deck.name if comparison.deck else key,
        old.edition,
        described(swaps.new),
        described(swaps.play_differently),
        described(swaps.look_different),
        described(swaps.to_pull, old.rules),
        [{"card": card, **cell._asdict()} for card, cell in cells],
        name or None,
        ChangesInWords(
            list(map(as_text, lines_of(found))),
            found.take_out,
            [{"old": c.old_name, "new": c.name} for c in found.changed if c.old_name != c.name],
            [each.name for each in found.gone],
            found.lacks_values,
        ),
    )
