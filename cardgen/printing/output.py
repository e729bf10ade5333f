"""Writing one game's proofs as PDFs. The record is kept first, so no file has unknown codes."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from cardgen.decks.deck_list import KIT
from cardgen.files import display_path, file_name, write_whole
from cardgen.layout.piece import Piece
from cardgen.names import quoted
from cardgen.play.printing import Printing
from cardgen.press.imposition import SheetKind, place
from cardgen.press.pages import DeckPages, PrintedPage, compose, with_bleed
from cardgen.press.pdf import pdf_bytes
from cardgen.press.printer import Sides
from cardgen.printing.cover import kit_cover
from cardgen.printing.options import BuildOptions, Format, WrittenFile
from cardgen.printing.proofs import DeckProof, GameProof, Proof
from cardgen.problems import Kind, Place, Problem, ProblemError, warning
from cardgen.progress import Progress
from cardgen.project.workbooks import coded_cards
from cardgen.record.records import Records

_LONGEST_GROUP = 30
_LEAST_SCALE = 0.7


class OutputWriter:
    def __init__(
        self, proof: GameProof, options: BuildOptions, records: Records, progress: Progress
    ) -> None:
        self._proof, self._game, self._options = proof, proof.game, options
        self._engine, self._records, self._progress = proof.engine, records, progress
        self.problems: list[Problem] = []
        self.notes: list[str] = []
        self.folder = options.out / proof.name

    def path_of(self, deck: str, ending: str = "") -> Path:
        stem = file_name(deck) + (ending or "-changes" * self._options.is_partial)
        if self._options.format is Format.PDF:
            return self.folder / f"{stem}.pdf"
        kind = "-".join(filter(None, (self._options.format, self._options.preset)))
        return self.folder / kind / (stem + ".pdf" * (self._options.format is Format.PAGES))

    def keep(self, deck: DeckProof | None) -> Printing:
        """Records a deck, or without one the whole kit."""
        game, decks = self._game, [deck] if deck else self._proof.decks
        printing = Printing(
            self._proof.name,
            game.title,
            game.rules,
            game.settings,
            {each.deck.name: each.printed for each in decks},
            (deck or self._proof).edition,
            is_kit=deck is None,
            is_whole=not self._options.only,
        )
        cards = coded_cards(game.rules, deck.deck) if deck else []
        name = deck.deck.name if deck else KIT
        try:
            self._records.keep(name, printing, cards, self.path_of(name), self._options.is_partial)
        except ProblemError as error:
            if error.problem.kind is not Kind.READ_ONLY:
                raise
            message = (
                "this project's folder can't be written to, so no record of this build is kept"
            )
            hint = "keep its PDFs: `score --cards` and `--changed-since` can take their data"
            self.problems.append(warning(message, error.problem.place, hint))
        return printing

    def deck(self, deck: DeckProof, proofs: Sequence[Proof]) -> list[WrittenFile]:
        name, printer = deck.deck.name, self._options.printer
        section, printing = self._section(deck, proofs), self.keep(deck)
        pages, is_two_sided = compose([section], printer, self._engine.typesetter)
        written = [self._pdf(name, self.path_of(name), pages, printing, len(proofs), is_two_sided)]
        maps = [sheet for sheet in place(section.pieces, printer) if sheet.kind is SheetKind.MAP]
        if maps and not self._options.is_partial:
            faces = [face for sheet in maps for face in section.pieces[sheet.front[0].piece].faces]
            pages = [with_bleed(face, printer.bleed) for face in faces]
            written.append(
                self._pdf(
                    f"{name}-poster", self.path_of(name, "-poster"), pages, printing, len(maps)
                )
            )
        return written

    def kit(self) -> WrittenFile:
        (pages, is_two_sided), cards = (
            self._kit_pages(),
            sum(len(d.proofs) for d in self._proof.decks),
        )
        return self._pdf(KIT, self.path_of(KIT), pages, self.keep(None), cards, is_two_sided)

    def added(self, decks: Sequence[tuple[DeckProof, Sequence[Proof]]]) -> WrittenFile:
        """What more players need, with its decks sharing sheets."""
        note = f"changes for kit edition {self._proof.edition}"
        sections = [replace(self._section(deck, proofs), note=note) for deck, proofs in decks]
        pages, is_two_sided = compose(sections, self._options.printer, self._engine.typesetter)
        cards = sum(len(section.pieces) for section in sections)
        return self._pdf(KIT, self.path_of(KIT), pages, self.keep(None), cards, is_two_sided)

    def whole_kit(self) -> tuple[bytes, Printing]:
        """For a print that has no files of single decks. It records those too."""
        for deck in self._proof.decks:
            self.keep(deck)
        (pages, is_two_sided), printing = self._kit_pages(), self.keep(None)
        return self._pdf_bytes(KIT, pages, printing, is_two_sided), printing

    def _kit_pages(self) -> tuple[list[PrintedPage], bool]:
        printer = self._options.printer
        # What is read comes before what is cut out.
        decks = sorted(
            (deck for deck in self._proof.decks if deck.proofs),
            key=lambda deck: (not deck.deck.rulebook, not deck.proofs[0].shows_edition),
        )
        sections = [self._section(deck, deck.proofs) for deck in decks]
        contents = list(zip(decks, sections, strict=True))
        cover = kit_cover(self._game, self._proof.edition, contents, printer, self._engine)
        return compose([cover, *sections], printer, self._engine.typesetter)

    def _section(self, deck: DeckProof, proofs: Sequence[Proof]) -> DeckPages:
        pieces = [proof.piece for proof in proofs]
        if self._options.printer.sides in (Sides.FRONTS, Sides.NO_BACKS):
            pieces = self._without_backs(deck, proofs)
        self._check_shrinking(deck, pieces)
        note = f"{'changes for ' * self._options.is_partial}edition {deck.edition}"
        return DeckPages(deck.deck.title, pieces, "picked cards" if self._options.only else note)

    def _check_shrinking(self, deck: DeckProof, pieces: Sequence[Piece]) -> None:
        room = self._options.printer.printable
        sheets = (piece.outline for piece in pieces if piece.outline.is_sheet)
        scale = min((min(room[0] / s.width, room[1] / s.height) for s in sheets), default=1)
        if scale < _LEAST_SCALE:
            message = (
                f"{deck.deck.name} shrinks to {scale:.0%} on this paper, and may be hard to read"
            )
            hint = f"print it on larger paper, with --deck {quoted(deck.deck.name)}"
            self.problems.append(warning(message, Place(display_path(self._proof.path)), hint))

    def _without_backs(self, deck: DeckProof, proofs: Sequence[Proof]) -> list[Piece]:
        """The second page of a sheet is no back."""
        telling = [p for p in deck.proofs if p.piece.back and p.piece.back.is_particular]
        kept = {id(p.part) for p in deck.proofs if p.part.is_sheet}
        if self._options.printer.sides is Sides.FRONTS:
            kept |= {id(p.part) for p in telling}
        elif own := _with_own_back([p for p in telling if not p.part.is_sheet]):
            message = f"the backs of {deck.deck.name} are left out, and {own} has one of its own"
            hint = "if players need what is on them, use --sides fronts"
            self.problems.append(warning(message, Place(display_path(self._proof.path)), hint))
        return [
            p.piece if id(p.part) in kept else p.piece._replace(faces=p.piece.faces[:1])
            for p in proofs
        ]

    def _pdf(
        self,
        deck: str,
        path: Path,
        pages: list[PrintedPage],
        printing: Printing,
        cards: int,
        is_two_sided: bool = False,
    ) -> WrittenFile:
        write_whole(path, self._pdf_bytes(deck, pages, printing, is_two_sided))
        return WrittenFile(deck, path, cards, len(pages), self._named(printing.edition))

    def _pdf_bytes(
        self, deck: str, pages: list[PrintedPage], printing: Printing, is_two_sided: bool
    ) -> bytes:
        return pdf_bytes(
            pages,
            f"{self._game.title}: {deck}",
            self._options.printer.sides if is_two_sided else None,
            printing.stored,
            lambda pages: self._progress(pages, f"Drawing {deck}"),
        )

    def _named(self, edition: str) -> str | None:
        return None if self._options.only else edition


def _with_own_back(proofs: Sequence[Proof]) -> str:
    """A card whose back says more than which group it is in."""
    users: dict[str, dict[str, Proof]] = {}
    for proof in proofs:
        users.setdefault(proof.piece.faces[1].digest, {})[proof.card.identity] = proof
    lone = [next(iter(cards.values())) for cards in users.values() if len(cards) == 1]
    long = [p for p in lone if any(len(c.text) > _LONGEST_GROUP for c in p.piece.faces[1].cells)]
    is_usual = 2 * len(lone) > len({proof.card.identity for proof in proofs})
    return next((proof.card.name or "a card" for proof in (lone if is_usual else long)), "")
