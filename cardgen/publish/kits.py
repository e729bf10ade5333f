"""The kits that a site offers: for each number of players, in both inks and on both papers."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import NamedTuple

from msgspec import structs

from cardgen.decks.players import tables_for
from cardgen.names import counted
from cardgen.play.printing import KIT, Printing
from cardgen.press.printer import A4, LETTER, Printer
from cardgen.press.quality import Quality
from cardgen.printing.paper import PaperPrint, Sheets
from cardgen.printing.print_options import PrintOptions
from cardgen.printing.printed_cells import for_a_site
from cardgen.printing.printings import printing_of
from cardgen.printing.proofs import GameProof
from cardgen.problems import Problem
from cardgen.progress import Progress
from cardgen.publish.hosts import LARGEST_FILE
from cardgen.record.records import Purpose
from cardgen.record.releases import Release
from cardgen.registry import installed_games

_MOST_TABLES = 12
_USUAL = Printer()
LayOut = Callable[[PrintOptions, Sequence[Printing]], GameProof]
"""Lays the game out with these options. For fewer players, it keeps those prints' cards."""


@dataclass
class Kit:
    proof: GameProof
    options: PrintOptions

    @cached_property
    def printing(self) -> Printing:
        return printing_of(self.proof, None, self.options.given)


@dataclass
class Table:
    """The kit for some numbers of players."""

    players: list[int]
    """Empty for a whole game that is no one table's kit."""
    full: Kit
    pale: Kit
    seats_are: str = "players"

    @property
    def label(self) -> str:
        return self.words_for(self.players) if self.players else "All the cards"

    def words_for(self, players: Sequence[int]) -> str:
        words = counted(players[-1], self.seats_are.removesuffix("s"))
        return f"{players[0]} to {words}" if players[1:] else words

    def in_ink(self, low_ink: bool) -> Kit:
        return self.pale if low_ink else self.full


def tables_of(full: Kit, pale: Kit, lay_out: LayOut, releases: Sequence[Release]) -> list[Table]:
    """Returns the tables from the smallest, and the whole game last.

    A smaller kit keeps the cards that it had on the site before, so that its patch stays small.
    """
    rules = installed_games().get(full.proof.game.rules)
    fewer = rules.fewer_players if rules else None
    seats_are = fewer.seats_are if fewer else "players"
    whole, tables = Table([], full, pale, seats_are), list[Table]()
    counts = tables_for(full.proof.game, fewer)
    for players in counts if len(counts) <= _MOST_TABLES else ():
        options = structs.replace(full.options, players=players[0])
        kit = Kit(lay_out(options, _last_on_the_site(players[0], releases)), options)
        if kit.proof.edition == full.proof.edition and players == counts[-1]:
            whole.players += players
        elif tables and kit.proof.edition == tables[-1].full.proof.edition:
            tables[-1].players += players
        else:
            options = structs.replace(options, low_ink=True)
            in_low_ink = Kit(lay_out(options, [kit.printing]), options)
            tables.append(Table([*players], kit, in_low_ink, seats_are))
    if tables and whole.players and tables[-1].full.proof.edition == full.proof.edition:
        whole.players[:0] = tables.pop().players
    for table in tables:
        for kit in (table.full, table.pale):
            kit.proof.game = replace(kit.proof.game, players=table.label)
            kit.printing = replace(kit.printing, players=table.players)
    return [*tables, whole]


def _last_on_the_site(players: int, releases: Sequence[Release]) -> list[Printing]:
    forms = (form for release in releases for form in release.forms)
    own = [f for f in forms if f.purpose is Purpose.SITE and f.options.get("players") == players]
    return [form.printing for form in own[-1:]]


class Download(NamedTuple):
    file: str
    paper: str
    low_ink: bool
    sheets: int
    megabytes: float
    since: str = ""
    """For a patch, the code of the edition that it is for."""
    sides: str = ""
    """How it is printed, unless that is on both sides."""


@dataclass
class Pdfs:
    """A site's PDFs, and what was found while they were made."""

    name: str
    """The edition's."""
    progress: Progress
    files: dict[str, bytes] = field(default_factory=dict)
    problems: list[Problem] = field(default_factory=list)
    are_packed_harder: bool = False

    def of_kit(self, table: Table, is_whole: bool) -> list[Download]:
        stem = "kit" if is_whole else f"kits/{table.label.replace(' ', '-')}"
        return [
            each for kit in (table.full, table.pale) for each in self.add(stem, kit, PaperPrint.kit)
        ]

    def add(
        self, stem: str, kit: Kit, make: Callable[[PaperPrint], Sheets], like: Printer = _USUAL
    ) -> list[Download]:
        low_ink, printing, downloads = bool(kit.options.low_ink), for_a_site(kit.printing), []
        for paper in (LETTER, A4):
            printed = PaperPrint(kit.proof, replace(like, paper=paper, low_ink=low_ink), self.name)
            sheets = make(printed)
            data = sheets.pdf(printing, KIT, self.progress)
            if len(data) > LARGEST_FILE:
                data = sheets.pdf(printing, KIT, self.progress, Quality.UPLOAD)
                self.are_packed_harder = True
            file = f"{stem}-{paper.name.lower()}{'-low-ink' * low_ink}.pdf"
            self.files[file] = data
            self.problems += printed.problems
            downloads.append(Download(file, paper.name, low_ink, sheets.count, len(data) / 1e6))
        return downloads
