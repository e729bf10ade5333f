"""A game on sheets for a home printer: one deck, the whole kit, or a patch."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from cardgen.decks.kinds import PieceKind
from cardgen.files import display_path
from cardgen.layout.piece import Piece
from cardgen.names import quoted
from cardgen.play.printing import Printing
from cardgen.press.pages import DeckPages, PrintedPage, compose
from cardgen.press.printer import Printer, Sides
from cardgen.press.quality import Quality
from cardgen.printing.cover import kit_cover
from cardgen.printing.paper_forms import on_paper
from cardgen.printing.plan import PrintPlan
from cardgen.printing.printings import breakable, edition_words
from cardgen.printing.proofs import DeckProof, GameProof, Proof, codes_on
from cardgen.printing.rulebook.source import rulebook_of
from cardgen.problems import Place, Problem, warning
from cardgen.progress import Progress
from cardgen.record.releases import Release

_LONGEST_GROUP = 30
_LEAST_SCALE = 0.7


@dataclass(frozen=True)
class Sheets:
    pages: list[PrintedPage]
    duplex: Sides | None
    """How they are printed on both sides, if they are."""
    tiled: Sequence[Piece] = ()
    """The pieces that are too large for one sheet."""

    def pdf(
        self, printing: Printing, deck: str, progress: Progress, quality: Quality = Quality.PRINT
    ) -> bytes:
        """`printing` goes into it as it is given."""
        # Its libraries are slow to load, and a large build loads them while another core works.
        from cardgen.press.pdf import pdf_bytes

        return pdf_bytes(
            self.pages,
            f"{printing.title}: {deck}",
            self.duplex,
            printing.stored,
            lambda pages: progress(pages, f"Drawing {deck}"),
            quality,
        )

    @property
    def count(self) -> int:
        return len(self.pages) // 2 if self.duplex else len(self.pages)


@dataclass
class PaperPrint:
    proof: GameProof
    printer: Printer
    name: str = ""
    """The edition's, for the margins and the cover."""
    problems: list[Problem] = field(default_factory=list)
    """This fills as the sheets are made."""

    def sheets(self, sections: Sequence[DeckPages]) -> Sheets:
        typesetter = self.proof.engine.typesetter
        pages, is_two_sided, tiled = compose(sections, self.printer, typesetter, self.name)
        return Sheets(pages, self.printer.sides if is_two_sided else None, tiled)

    def kit(self) -> Sheets:
        game = self.proof.game
        # What is read comes before what is cut out.
        decks = sorted(
            (deck for deck in self.proof.decks if deck.proofs),
            key=lambda deck: (not rulebook_of(deck.deck), not deck.proofs[0].shows_edition),
        )
        sections = [self.section(deck, deck.proofs, f"edition {deck.edition}") for deck in decks]
        contents = list(zip(decks, sections, strict=True))
        edition = edition_words(self.proof.edition, breakable(self.name))
        cover = kit_cover(game, edition, contents, self.printer, self.proof.engine)
        if game.address and game.address not in codes_on(cover.pieces[0]):
            self._warn_of_no_link("common/cover.xml")
        for sheet in (deck.proofs[0] for deck in decks if deck.deck.name == "rules"):
            if game.address and sheet.part.is_sheet and game.address not in codes_on(sheet.piece):
                self._warn_of_no_link(sheet.part.front)
        return self.sheets([cover, *sections])

    def patch(self, plan: PrintPlan, notes: Sequence[Release]) -> Sheets:
        # Most builds print no patch, and need not load what sets its words.
        from cardgen.printing.patch_list import patch_list

        note = f"changes for kit edition {self.proof.edition}"
        listing = DeckPages("Patch", patch_list(self.proof, plan, self.name, notes), note)
        sections = [self.section(deck, proofs, note) for deck, proofs in plan.to_print]
        return self.sheets([listing, *sections])

    def section(self, deck: DeckProof, proofs: Sequence[Proof], note: str) -> DeckPages:
        pieces = on_paper(deck, proofs, self.proof.engine.typesetter)
        is_folded = deck.deck.kind in (PieceKind.STANDEE, PieceKind.DIE)
        if self.printer.sides in (Sides.FRONTS, Sides.NO_BACKS) and not is_folded:
            pieces = self._without_backs(deck, proofs)
        self._check_shrinking(deck, pieces)
        return DeckPages(deck.deck.title, pieces, note)

    def _check_shrinking(self, deck: DeckProof, pieces: Sequence[Piece]) -> None:
        room = self.printer.printable
        sheets = (piece.outline for piece in pieces if piece.outline.is_sheet)
        scale = min((min(room[0] / s.width, room[1] / s.height) for s in sheets), default=1)
        if scale < _LEAST_SCALE:
            message = (
                f"{deck.deck.name} shrinks to {scale:.0%} on this paper, and may be hard to read"
            )
            hint = f"print it on larger paper, with --deck {quoted(deck.deck.name)}"
            self._warn(message, hint, "print it on larger paper")

    def _warn(self, message: str, hint: str, page_hint: str) -> None:
        place = Place(display_path(self.proof.path))
        self.problems.append(warning(message, place, hint, page_hint=page_hint))

    def _without_backs(self, deck: DeckProof, proofs: Sequence[Proof]) -> list[Piece]:
        """The second page of a sheet is no back."""
        telling = [p for p in deck.proofs if p.piece.back and p.piece.back.is_particular]
        kept = {id(p.part) for p in deck.proofs if p.part.is_sheet}
        if self.printer.sides is Sides.FRONTS:
            kept |= {id(p.part) for p in telling}
        elif own := _with_own_back([p for p in telling if not p.part.is_sheet]):
            message = f"the backs of {deck.deck.name} are left out, and {own} has one of its own"
            hint = "if players need what is on them, use --sides fronts"
            page_hint = "if players need what is on them, set Sides to No decorative backs"
            self._warn(message, hint, page_hint)
        return [
            p.piece if id(p.part) in kept else p.piece._replace(faces=p.piece.faces[:1])
            for p in proofs
        ]

    def _warn_of_no_link(self, layout: str) -> None:
        path = self.proof.engine.folder.find(layout)
        place = Place(display_path(path) if path else layout)
        hint = 'add <qr link="{{ address }}"/> to it, or delete it to use the bundled one'
        self.problems.append(warning("this layout prints no code for the site", place, hint))


def _with_own_back(proofs: Sequence[Proof]) -> str:
    """A card whose back says more than which group it is in."""
    users: dict[str, dict[str, Proof]] = {}
    for proof in proofs:
        users.setdefault(proof.piece.faces[1].digest, {})[proof.card.identity] = proof
    lone = [next(iter(cards.values())) for cards in users.values() if len(cards) == 1]
    long = [p for p in lone if any(len(c.text) > _LONGEST_GROUP for c in p.piece.faces[1].cells)]
    is_usual = 2 * len(lone) > len({proof.card.identity for proof in proofs})
    return next((proof.card.name or "a card" for proof in (lone if is_usual else long)), "")
