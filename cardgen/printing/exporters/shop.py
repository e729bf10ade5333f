"""What the exports for a print shop or a card printer have in common."""

from collections.abc import Sequence
from dataclasses import replace

from cardgen.decks.model import Card
from cardgen.layout.legibility.edges import text_outside
from cardgen.layout.shapes import credits_for
from cardgen.names import listed, quoted, short_list
from cardgen.press.presets import Preset, picture_size
from cardgen.printing.exporters.exporter import Exporter
from cardgen.printing.proofs import DeckProof, Proof, drawings_of
from cardgen.problems import NOWHERE, Place, warning
from cardgen.sheets.cells import Cell


class ShopExporter(Exporter):
    def orderable(self, deck: DeckProof, proofs: Sequence[Proof]) -> Sequence[Proof]:
        """Returns those that the preset's printer can make, and notes what to order."""
        preset, name = self.options.preset, deck.deck.name
        if credit := credits_for(drawings_of(proofs)):
            self.result.notes.append(
                f"{name} must come with this credit, as in its rules: {credit}"
            )
        if not preset:
            return proofs
        cards = [p for p in proofs if not (p.part.is_sheet or p.part.is_only_for_paper)]
        if left := [p.card.name for p in proofs if p.part.is_sheet or p.part.is_only_for_paper]:
            names = short_list(dict.fromkeys(left), 3) if cards else name
            self.result.notes.append(f"{preset} can't make {names}; print that at home")
        if cards:
            outlines = dict.fromkeys(proof.piece.outline for proof in cards)
            sizes = [picture_size(each, self.options.printer.bleed, preset) for each in outlines]
            self.result.notes.append(f"for {name}, order {listed(size.product for size in sizes)}")
            self._check_safe_area(deck, cards, preset)
        return cards

    def _check_safe_area(self, deck: DeckProof, proofs: Sequence[Proof], preset: Preset) -> None:
        margin = preset.safe_margin
        hint = f"keep text {margin:.1f} mm inside the cut, since the printer's knife drifts"
        for proof in proofs:
            outline = proof.piece.outline
            for face in proof.piece.faces:
                for glyphs in text_outside(face.drawing, outline, margin):
                    source = glyphs.source
                    assert source
                    layout = source.source.place if source.source else deck.deck.origin or NOWHERE
                    message = f"{proof.card.name}: {quoted(glyphs.text)} is outside the safe area"
                    place = _place_today(source.cells[0], proof.card) if source.cells else layout
                    cure = f"in {layout}, {hint}" if source.cells else hint
                    self.result.problems.append(
                        warning(message, place, cure, f"unsafe in {layout}")
                    )


def _place_today(cell: Cell, card: Card) -> Place:
    """A card that was kept from an earlier build may have moved to another row since."""
    return (replace(cell, row=card.row.number) if card.row else cell).place
