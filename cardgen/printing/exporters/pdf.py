"""Sheets for a home printer: a PDF for each deck, and one for the whole kit."""

from collections.abc import Sequence
from dataclasses import replace

from cardgen.files import display_path
from cardgen.layout.piece import Piece
from cardgen.names import quoted
from cardgen.play.printing import KIT, Printing
from cardgen.press.imposition import SheetKind, place
from cardgen.press.pages import DeckPages, PrintedPage, compose, with_bleed
from cardgen.press.printer import Sides
from cardgen.printing.cover import kit_cover
from cardgen.printing.exporters.exporter import Exporter
from cardgen.printing.options import Result, WrittenFile
from cardgen.printing.plan import PlannedDeck, PrintPlan
from cardgen.printing.proofs import DeckProof, Proof, codes_on
from cardgen.printing.rulebook.source import rulebook_of
from cardgen.problems import Place, has_errors, warning
from cardgen.record.records import Purpose

_LONGEST_GROUP = 30
_LEAST_SCALE = 0.7


class PdfExporter(Exporter):
    purpose = Purpose.PAPER
    suffix = ".pdf"

    @property
    def subfolder(self) -> str:
        return ""

    def export(self, plan: PrintPlan) -> Result:
        super().export(plan)
        if not self.options.is_partial:
            self._note_out_of_date()
        return self.result

    def whole_game(self, plan: PrintPlan) -> list[WrittenFile]:
        # One from an earlier build must not be left to pass for this one's.
        is_add_on = self.options.players or self.path_of(KIT).exists()
        if plan.is_reprint and plan.to_print and is_add_on:
            return [self._added(plan.to_print)]
        if self.options.is_partial:
            return super().whole_game(plan)
        return [self._kit()] if plan.to_print else []

    def deck(self, deck: DeckProof, proofs: Sequence[Proof]) -> list[WrittenFile]:
        name, printer = deck.deck.name, self.options.printer
        section, printing = self._section(deck, proofs), self.keep(deck)
        pages, is_two_sided = compose([section], printer, self.proof.engine.typesetter)
        written = [
            self.write_pdf(name, self.path_of(name), pages, printing, len(proofs), is_two_sided)
        ]
        maps = [sheet for sheet in place(section.pieces, printer) if sheet.kind is SheetKind.MAP]
        if maps and not self.options.is_partial:
            faces = [face for sheet in maps for face in section.pieces[sheet.front[0].piece].faces]
            pages = [with_bleed(face, printer.bleed) for face in faces]
            written.append(
                self.write_pdf(
                    f"{name}-poster", self.path_of(name, "-poster"), pages, printing, len(maps)
                )
            )
        return written

    def _kit(self) -> WrittenFile:
        pages, is_two_sided = self._kit_pages()
        cards = sum(len(deck.proofs) for deck in self.proof.decks)
        return self.write_pdf(KIT, self.path_of(KIT), pages, self.keep(None), cards, is_two_sided)

    def _added(self, decks: Sequence[PlannedDeck]) -> WrittenFile:
        """What more players need, with its decks sharing sheets."""
        note = f"changes for kit edition {self.proof.edition}"
        sections = [replace(self._section(deck, proofs), note=note) for deck, proofs in decks]
        pages, is_two_sided = compose(sections, self.options.printer, self.proof.engine.typesetter)
        cards = sum(len(section.pieces) for section in sections)
        return self.write_pdf(KIT, self.path_of(KIT), pages, self.keep(None), cards, is_two_sided)

    def whole_kit(self) -> tuple[bytes, Printing]:
        """For a print that has no files of single decks. It records those too."""
        for deck in self.proof.decks:
            self.keep(deck)
        (pages, is_two_sided), printing = self._kit_pages(), self.keep(None)
        return self.pdf_bytes(KIT, pages, printing, is_two_sided), printing

    def _kit_pages(self) -> tuple[list[PrintedPage], bool]:
        printer = self.options.printer
        # What is read comes before what is cut out.
        decks = sorted(
            (deck for deck in self.proof.decks if deck.proofs),
            key=lambda deck: (not rulebook_of(deck.deck), not deck.proofs[0].shows_edition),
        )
        sections = [self._section(deck, deck.proofs) for deck in decks]
        contents = list(zip(decks, sections, strict=True))
        cover = kit_cover(self.game, self.proof.edition, contents, printer, self.proof.engine)
        if self.game.address and self.game.address not in codes_on(cover.pieces[0]):
            self._warn_of_no_link("common/cover.xml")
        for sheet in (deck.proofs[0] for deck in decks if deck.deck.name == "rules"):
            has_link = self.game.address in codes_on(sheet.piece)
            if self.game.address and sheet.part.is_sheet and not has_link:
                self._warn_of_no_link(sheet.part.front)
        return compose([cover, *sections], printer, self.proof.engine.typesetter)

    def _section(self, deck: DeckProof, proofs: Sequence[Proof]) -> DeckPages:
        pieces = [proof.piece for proof in proofs]
        if self.options.printer.sides in (Sides.FRONTS, Sides.NO_BACKS):
            pieces = self._without_backs(deck, proofs)
        self._check_shrinking(deck, pieces)
        note = f"{'changes for ' * self.options.is_partial}edition {deck.edition}"
        return DeckPages(deck.deck.title, pieces, "picked cards" if self.options.only else note)

    def _check_shrinking(self, deck: DeckProof, pieces: Sequence[Piece]) -> None:
        room = self.options.printer.printable
        sheets = (piece.outline for piece in pieces if piece.outline.is_sheet)
        scale = min((min(room[0] / s.width, room[1] / s.height) for s in sheets), default=1)
        if scale < _LEAST_SCALE:
            message = (
                f"{deck.deck.name} shrinks to {scale:.0%} on this paper, and may be hard to read"
            )
            hint = f"print it on larger paper, with --deck {quoted(deck.deck.name)}"
            self.result.problems.append(
                warning(message, Place(display_path(self.proof.path)), hint)
            )

    def _without_backs(self, deck: DeckProof, proofs: Sequence[Proof]) -> list[Piece]:
        """The second page of a sheet is no back."""
        telling = [p for p in deck.proofs if p.piece.back and p.piece.back.is_particular]
        kept = {id(p.part) for p in deck.proofs if p.part.is_sheet}
        if self.options.printer.sides is Sides.FRONTS:
            kept |= {id(p.part) for p in telling}
        elif own := _with_own_back([p for p in telling if not p.part.is_sheet]):
            message = f"the backs of {deck.deck.name} are left out, and {own} has one of its own"
            hint = "if players need what is on them, use --sides fronts"
            self.result.problems.append(
                warning(message, Place(display_path(self.proof.path)), hint)
            )
        return [
            p.piece if id(p.part) in kept else p.piece._replace(faces=p.piece.faces[:1])
            for p in proofs
        ]

    def _warn_of_no_link(self, layout: str) -> None:
        path = self.proof.engine.folder.find(layout)
        place = Place(display_path(path) if path else layout)
        hint = 'add <qr link="{{ address }}"/> to it, or delete it to use the bundled one'
        self.result.problems.append(warning("this layout prints no code for the site", place, hint))

    def _note_out_of_date(self) -> None:
        """Names the earlier PDFs that this build should have replaced and did not."""
        names = [deck.deck.name for deck in self.proof.decks]
        paths = [self.path_of(name, ending) for name in names for ending in ("", "-poster")]
        if self.proof.is_kit or not names:
            paths += sorted(p for p in self.folder.glob("*.pdf") if not p.stem.endswith("-changes"))
        written, kit = {file.path for file in self.result.files}, self.path_of(KIT)
        if kit not in written and kit.exists() and not self._is_kit_current():
            paths.append(kit)
        stale = [path for path in dict.fromkeys(paths) if path not in written and path.exists()]
        self.result.out_of_date += stale
        if has_errors(self.proof.problems):
            hint = "mend the errors and build again before printing it"
            self.result.problems += [
                warning(f"{path.name} is out of date", Place(display_path(path)), hint)
                for path in stale
            ]

    def _is_kit_current(self) -> bool:
        kit = self.records.latest(self.game.record_name(self.proof.path), KIT)
        if kit is None or has_errors(self.proof.problems) or kit.settings != self.game.settings:
            return False
        editions = {name: deck.edition for name, deck in kit.decks.items()}
        return all(editions.get(each.deck.key) == each.edition for each in self.proof.decks)


def _with_own_back(proofs: Sequence[Proof]) -> str:
    """A card whose back says more than which group it is in."""
    users: dict[str, dict[str, Proof]] = {}
    for proof in proofs:
        users.setdefault(proof.piece.faces[1].digest, {})[proof.card.identity] = proof
    lone = [next(iter(cards.values())) for cards in users.values() if len(cards) == 1]
    long = [p for p in lone if any(len(c.text) > _LONGEST_GROUP for c in p.piece.faces[1].cells)]
    is_usual = 2 * len(lone) > len({proof.card.identity for proof in proofs})
    return next((proof.card.name or "a card" for proof in (lone if is_usual else long)), "")
