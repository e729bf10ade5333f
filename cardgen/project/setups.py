"""A print's options, resolved against the project's; and a workbook laid out with any of them."""

from collections.abc import Sequence
from functools import cache
from pathlib import Path
from typing import NamedTuple

from cardgen.decks.context import ReadingOptions
from cardgen.decks.players import Owned
from cardgen.layout.engine import LayoutEngine
from cardgen.play.printing import Printing
from cardgen.press.printer import Printer
from cardgen.printing.earlier_prints import EarlierPrint, options_of
from cardgen.printing.kit import KitOptions
from cardgen.printing.options import Format
from cardgen.printing.plan import plan_reprint
from cardgen.printing.print_options import PrintOptions, options_in
from cardgen.printing.proofs import Drafts, GameProof, lay_out
from cardgen.problems import ProblemError, has_errors
from cardgen.progress import Progress
from cardgen.project import options
from cardgen.project.folder import Folder
from cardgen.project.workbooks import Workbooks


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

    def __init__(self, folder: Folder, books: Workbooks, path: Path, progress: Progress) -> None:
        self._books, self._path, self._progress = books, path, progress
        self._engine = cache(lambda low_ink: folder.engine(path, low_ink))
        self._drafts: dict[str, Drafts] = {}

    def engine(self, printer: Printer) -> LayoutEngine:
        return self._engine(printer.low_ink)

    def of(self, asked: PrintOptions, owned: Sequence[Printing] = ()) -> GameProof:
        setup = setup_for(asked, self._books.settings.printer)
        game = self._books.kit(self._path, (), setup.reading, setup.kit(owned))
        drafts = self._drafts.setdefault(repr((setup.reading, setup.printer.low_ink)), {})
        return lay_out(self._path, game, self.engine(setup.printer), self._progress, known=drafts)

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
