"""A print's options, resolved against the project's; and a workbook laid out with any of them."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cache, partial
from pathlib import Path
from typing import NamedTuple

from msgspec import structs

from cardgen.decks.context import ReadingOptions
from cardgen.decks.players import Owned
from cardgen.layout.engine import LayoutEngine
from cardgen.play.printing import Printing
from cardgen.press.printer import Printer
from cardgen.printing.changes.swaps import look_for
from cardgen.printing.earlier_prints import EarlierPrint, options_of
from cardgen.printing.kit import KitOptions
from cardgen.printing.options import Format
from cardgen.printing.plan import plan_reprint
from cardgen.printing.print_options import PrintOptions, options_in
from cardgen.printing.proofs import GameProof, lay_out
from cardgen.problems import ProblemError, has_errors
from cardgen.progress import Progress
from cardgen.project import options
from cardgen.project.engines import Engines
from cardgen.project.workbooks import Workbooks
from cardgen.registry import installed_games


class Setup(NamedTuple):
    reading: ReadingOptions
    printer: Printer
    players: int | None
    remembered: PrintOptions
    """All that it takes to print alike. It has a margin or offsets only if they were given."""

    def kit(self, prints: Sequence[Printing] = ()) -> KitOptions:
        """A kit for fewer players keeps the cards that these prints have."""
        owned: Owned = {
            (name, card.identity, card.copy)
            for each in (prints if self.players else ())
            for name, deck in each.decks.items()
            for card in deck.cards
        }
        return KitOptions(self.printer, self.players, owned)


def setup_for(asked: PrintOptions, usual: Printer, format: Format = Format.PDF) -> Setup:
    """Raises `UsageError` for an option that makes no sense."""
    reading = options.reading(
        asked.column, asked.language, asked.markup, bool(asked.draft), asked.address
    )
    flags = {name: value for name, value in asked.given.items() if hasattr(usual, name)}
    printer = options.printer_for(usual, options.printer_flags(**flags), format)
    resolved = {
        **asked.given,
        **{name: getattr(printer, name) for name in ("bleed", "low_ink", "stock", "sleeves")},
        "paper": printer.paper.name,
        "sides": str(printer.sides),
    }
    remembered = options_in(resolved)
    remembered = remembered if format is Format.PDF else remembered.without_paper()
    return Setup(reading, printer, options.player_count(asked.players), remembered)


class Proofs:
    """One workbook, laid out with whichever options are asked for. They share their work."""

    def __init__(self, engines: Engines, books: Workbooks, path: Path, progress: Progress) -> None:
        self._books, self._path, self._progress = books, path, progress
        self._engine = cache(partial(engines.of, path))

    def engine(self, printer: Printer) -> LayoutEngine:
        return self._engine(printer.low_ink)

    def of(self, asked: PrintOptions, owned: Sequence[Printing] = ()) -> GameProof:
        setup = setup_for(asked, self._books.settings.printer)
        game = self._books.kit(self._path, (), setup.reading, setup.kit(owned))
        return lay_out(self._path, game, self.engine(setup.printer), self._progress)

    def with_likely_options(self, printing: Printing) -> Printing:
        """Returns an earlier cardgen's print with the ink and the players that its cards show."""
        if "low_ink" in printing.options:
            return printing
        own, look = options_of([EarlierPrint(printing)]), look_for(printing)
        old = {look(card) for deck in printing.decks.values() for card in deck.cards}

        def shared_looks(low_ink: bool) -> int:
            decks = self.of(structs.replace(own, low_ink=low_ink)).decks
            return sum(look(proof.printed) in old for deck in decks for proof in deck.proofs)

        inks = {low_ink: shared_looks(low_ink) for low_ink in (False, True)}
        options = {**printing.options}
        if inks[False] != inks[True]:
            options["low_ink"] = inks[True] > inks[False]
        players = self._players_of(printing)
        options |= {"players": players[0]} if players else {}
        return replace(printing, options=options, players=players[:1])

    def _players_of(self, printing: Printing) -> list[int]:
        """Returns the numbers of players whose kits, by the game's rules, are of just this size."""

        def sizes(players: int | None) -> dict[str, int]:
            kit = KitOptions(Printer(box=False), players)
            decks = self._books.kit(self._path, (), ReadingOptions(), kit).decks.values()
            return {d.key: len(d.cards) for d in decks if d.table and d.key in printing.decks}

        rules = installed_games().get(printing.rules)
        counts = rules.fewer_players.players if rules and rules.fewer_players else ()
        whole = sizes(None) if counts else {}
        old = {key: len(printing.decks[key].cards) for key in whole}
        return [] if old == whole else [count for count in counts if sizes(count) == old]

    def is_today(self, asked: PrintOptions, printing: Printing) -> bool:
        """`asked` stands in for any options that the print did not record."""
        earlier = [EarlierPrint(printing)]
        own = options_of(earlier)
        try:
            game = self.of(own if printing.has_cells else own.over(asked), [printing])
        except ProblemError:  # Those options no longer make sense for this workbook.
            return False
        decks = [deck for deck in game.decks if printing.is_kit or deck.deck.key in printing.decks]
        plan = plan_reprint(game, decks, earlier, is_all=True)
        return not (has_errors(game.problems) or plan.changes_anything)
