"""A game as it goes to print: with its rulebook and its box, and for so many players."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace

from cardgen.decks.facts import GameFacts
from cardgen.decks.model import Deck, GameData
from cardgen.decks.players import Owned, for_players
from cardgen.names import matching, normalised
from cardgen.press.printer import Printer, Sides
from cardgen.printing.rulebook.source import rulebook_deck
from cardgen.printing.tuck_box import Stock, box_deck
from cardgen.problems import Place
from cardgen.registry import installed_games

BOX, RULEBOOK = "box", "rulebook"


@dataclass(frozen=True)
class KitOptions:
    printer: Printer = field(default_factory=Printer)
    players: int | None = None
    owned: Owned = ()
    """With `players`, the cards to keep rather than choose others like them."""


def read_kit(
    read: Callable[[Sequence[str]], GameData],
    wanted: Sequence[str],
    options: KitOptions,
    workbook: Place,
) -> GameData:
    """Returns the game with the wanted decks, counting its rulebook and its box as decks.

    If `wanted` is empty, all of them are wanted.
    `read` returns the game with the decks that it is asked for, and follows the same rule.
    """
    game = read(wanted)
    if not game.deck_names:
        return game
    rules = installed_games().get(game.rules)
    taken = set(map(normalised, game.deck_names))
    box, book = (f"{name} pages" if name in taken else name for name in (BOX, RULEBOOK))

    def is_asked(name: str) -> bool:
        return any(matching(each, [name]) for each in wanted)

    has_box = bool(rules and rules.has_box) if options.printer.box is None else options.printer.box
    wants_box = is_asked(box) or (has_box and not wanted)
    wants_book = game.rulebook and (is_asked(book) or not wanted)
    # A game's rules share cards out across all its decks, whichever are printed.
    needs_all = wants_book or (wants_box and not game.decks) or (options.players and rules)
    whole = read(()) if wanted and needs_all else game
    names = list(game.deck_names)
    extras: list[Deck] = []
    if game.rulebook:
        names.append(book)
        if wants_book:
            extras.append(rulebook_deck(book, game.rulebook, GameFacts(whole, lambda: whole)))
    if options.players and (game.decks or wants_box):
        fewer = rules.fewer_players if rules else None
        decks, players, problems = for_players(
            options.players, whole, fewer, options.owned, workbook
        )
        whole = replace(whole, decks=decks)
        own = {name: decks.get(name, deck) for name, deck in game.decks.items()}
        game = replace(game, decks=own, players=players, problems=[*game.problems, *problems])
    if has_box or wants_box:
        names.append(box)
    if wants_box:
        held = (game.decks or whole.decks).values()
        extras.append(box_deck(box, held, _stock(options.printer), workbook))
    decks = game.decks | {deck.name: deck for deck in extras}
    return replace(game, decks=decks, deck_names=names, variables=whole.variables)


def _stock(printer: Printer) -> Stock:
    if printer.sides is Sides.FOLD:
        return Stock(printer.stock, printer.sleeves, "all")
    return Stock(
        printer.stock, printer.sleeves, "telling" if printer.sides is Sides.FRONTS else "none"
    )
