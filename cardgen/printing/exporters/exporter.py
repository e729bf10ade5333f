"""What every exporter does. The record is kept first, so that no file has unknown codes."""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path

from cardgen.files import clear_unfinished, display_path, file_name, write_whole
from cardgen.play.printing import KIT, Printing
from cardgen.printing.options import BuildOptions, Result, WrittenFile, no_record_warning
from cardgen.printing.paper import Sheets
from cardgen.printing.plan import PrintPlan
from cardgen.printing.printed_cells import for_a_pdf
from cardgen.printing.printings import keep_print, printing_of
from cardgen.printing.proofs import DeckProof, GameProof, Proof
from cardgen.problems import NOWHERE, Kind, Place, ProblemError, has_errors
from cardgen.progress import Progress
from cardgen.record.records import Purpose, Records
from cardgen.record.releases import Release


class Exporter(ABC):
    purpose = Purpose.EXPORT
    suffix = ""

    def __init__(
        self,
        proof: GameProof,
        options: BuildOptions,
        records: Records,
        progress: Progress,
        notes: Sequence[Release],
    ) -> None:
        """`notes` are the releases whose notes a patch carries."""
        self.notes = notes
        self.proof, self.game, self.options = proof, proof.game, options
        self.records, self.progress = records, progress
        self.folder = options.out / proof.name
        self.result = Result()

    @abstractmethod
    def deck(self, deck: DeckProof, proofs: Sequence[Proof]) -> list[WrittenFile]:
        """Writes these cards of one deck."""

    def whole_game(self, plan: PrintPlan) -> list[WrittenFile]:
        """Writes what this format has for a whole game. No deck had an error."""
        self.keep(None)
        return []

    def export(self, plan: PrintPlan) -> Result:
        clear_unfinished(self.folder)
        # Unless a deck is asked for, one that a card printer can't make stops no others.
        is_mild = bool(self.options.preset and not self.options.decks)
        for deck, proofs in plan.decks:
            place = Place(display_path(self.proof.path), deck.deck.name)
            with self.collecting_errors(place, is_mild):
                if proofs:
                    self.result.files += self.deck(deck, proofs)
                elif plan.is_reprint and not self.options.only:
                    self.keep(deck)
                    self.result.out_of_date += filter(Path.exists, [self.path_of(deck.deck.name)])
        if self.proof.is_kit and not has_errors(self.result.problems):
            with self.collecting_errors():
                self.result.files += self.whole_game(plan)
        return self.result

    @contextmanager
    def collecting_errors(self, place: Place = NOWHERE, is_mild: bool = False) -> Iterator[None]:
        try:
            yield
        except ProblemError as error:
            problem = error.problem
            if problem.place == NOWHERE:
                problem = replace(problem, place=place, severity="warning" if is_mild else "error")
            self.result.problems.append(problem)

    @property
    def subfolder(self) -> str:
        return "-".join(filter(None, (self.options.format, self.options.preset)))

    def path_of(self, deck: str, ending: str = "") -> Path:
        ending = ending or ("-changes" if self.options.is_partial else "")
        return self.folder / self.subfolder / (file_name(deck) + ending + self.suffix)

    def keep(self, deck: DeckProof | None) -> Printing:
        """Records a deck, or without one the whole kit."""
        printing = printing_of(self.proof, deck, self.options.remembered, not self.options.only)
        file, is_reprint = self.path_of(deck.deck.name if deck else KIT), self.options.is_partial
        try:
            keep_print(self.records, self.proof, deck, printing, file, self.purpose, is_reprint)
        except ProblemError as error:
            if error.problem.kind is not Kind.READ_ONLY:
                raise
            self.result.problems.append(no_record_warning())
        return printing

    def write_pdf(
        self, deck: str, path: Path, sheets: Sheets, printing: Printing, cards: int
    ) -> WrittenFile:
        write_whole(path, sheets.pdf(for_a_pdf(printing), deck, self.progress))
        return self.written(deck, path, cards, len(sheets.pages), printing.edition)

    def written(self, deck: str, path: Path, cards: int, pages: int, edition: str) -> WrittenFile:
        code = None if self.options.only else edition
        return WrittenFile(deck, path, cards, pages, code, self.options.name or None)
