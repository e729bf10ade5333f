"""A PDF with a page for each face, for a print shop."""

from collections.abc import Sequence

from cardgen.layout.outline import outline_of
from cardgen.layout.piece import Piece
from cardgen.layout.shapes import Drawing, Face, Frame, Placed
from cardgen.press.pages import PrintedPage, alone, with_bleed
from cardgen.press.presets import DOTS_PER_MM, picture_size
from cardgen.printing.exporters.shop import ShopExporter
from cardgen.printing.options import WrittenFile
from cardgen.printing.paper import Sheets
from cardgen.printing.paper_forms import on_paper
from cardgen.printing.proofs import DeckProof, Proof


class PagesExporter(ShopExporter):
    suffix = ".pdf"

    def deck(self, deck: DeckProof, proofs: Sequence[Proof]) -> list[WrittenFile]:
        if not (proofs := self.orderable(deck, proofs)):
            return []
        name, printing = deck.deck.name, self.keep(deck)
        pieces = [proof.piece for proof in proofs]
        if not self.options.preset:
            pieces = on_paper(deck, proofs, self.proof.engine.typesetter)
        sheets = Sheets(self._pages(pieces), None)
        return [self.write_pdf(name, self.path_of(name), sheets, printing, len(proofs))]

    def _pages(self, pieces: Sequence[Piece]) -> list[PrintedPage]:
        """Once any card has a back, each has one, so that fronts and backs stay paired."""
        has_backs, pages = any(piece.back for piece in pieces), []
        for front, *back in (piece.faces for piece in pieces):
            blank = Face(front.width, front.height, Drawing([]), cut=front.cut)
            pages += [self._page(front, False), *[self._page([*back, blank][0], True)] * has_backs]
        return pages

    def _page(self, face: Face, is_back: bool) -> PrintedPage:
        preset = self.options.preset
        if preset is None:
            return with_bleed(face, self.options.printer.bleed)
        size = picture_size(outline_of(face), 0, preset)
        across, down = (dots / DOTS_PER_MM for dots in size.pixels[:: -1 if size.is_turned else 1])
        page, scale = alone(face, (across, down)), size.dots_per_mm / DOTS_PER_MM
        assert page.trim
        turn = (270 if is_back else 90) * size.is_turned
        width, height = (dots / DOTS_PER_MM for dots in size.cut)
        return page._replace(
            drawing=Drawing([Placed(page.trim, face.drawing, turn, scale=scale)]),
            trim=Frame((across - width) / 2, (down - height) / 2, width, height),
        )
