"""What every exporter does. The record is kept first, so that no file has unknown codes."""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path

from cardgen.files import clear_unfinished, display_path, file_name, write_whole
from cardgen.play.printing import KIT, Printing
from cardgen.press.pages import PrintedPage
from cardgen.press.pdf import pdf_bytes
from cardgen.printing.options import BuildOptions, Result, WrittenFile, no_record_warning
from cardgen.printing.plan import PrintPlan
from cardgen.printing.proofs import DeckProof, GameProof, Proof
from cardgen.problems import NOWHERE, Kind, Place, ProblemError, has_errors
from cardgen.progress import Progress
from cardgen.record.records import Purpose, Records


class Exporter(ABC):
    purpose = Purpose.EXPORT
    suffix = ""

    def __init__(
        self, proof: GameProof, options: BuildOptions, records: Records, progress: Progress
    ) -> None:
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
        game, decks = self.game, [deck] if deck else self.proof.decks
        printing = Printing(
            game.record_name(self.proof.path),
            game.title,
            game.rules,
            game.settings,
            {each.deck.key: each.printed for each in decks},
            (deck or self.proof).edition,
            is_kit=deck is None,
            is_whole=not self.options.only,
            language=game.language,
        )
        cards = deck.deck.coded_cards(game.rules) if deck else []
        key, file = deck.deck.key if deck else KIT, self.path_of(deck.deck.name if deck else KIT)
        try:
            self.records.keep(key, printing, cards, file, self.options.is_partial, self.purpose)
        except ProblemError as error:
            if error.problem.kind is not Kind.READ_ONLY:
                raise
            self.result.problems.append(no_record_warning())
        return printing

    def write_pdf(
        self,
        deck: str,
        path: Path,
        pages: list[PrintedPage],
        printing: Printing,
        cards: int,
        is_two_sided: bool = False,
    ) -> WrittenFile:
        write_whole(path, self.pdf_bytes(deck, pages, printing, is_two_sided))
        return self.written(deck, path, cards, len(pages), printing.edition)

    def pdf_bytes(
        self, deck: str, pages: list[PrintedPage], printing: Printing, is_two_sided: bool
    ) -> bytes:
        return pdf_bytes(
            pages,
            f"{self.game.title}: {deck}",
            self.options.printer.sides if is_two_sided else None,
            printing.stored,
            lambda pages: self.progress(pages, f"Drawing {deck}"),
        )

    def written(self, deck: str, path: Path, cards: int, pages: int, edition: str) -> WrittenFile:
        return WrittenFile(deck, path, cards, pages, None if self.options.only else edition)
