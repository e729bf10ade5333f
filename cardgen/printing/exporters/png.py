"""A picture of each face, for a card printer or any other program."""

from collections.abc import Sequence

from cardgen.files import write_folder
from cardgen.press.png_export import png_files
from cardgen.press.presets import picture_size
from cardgen.printing.exporters.shop import ShopExporter
from cardgen.printing.options import WrittenFile
from cardgen.printing.paper_forms import nets
from cardgen.printing.proofs import DeckProof, Proof


class PngExporter(ShopExporter):
    def deck(self, deck: DeckProof, proofs: Sequence[Proof]) -> list[WrittenFile]:
        if not (proofs := self.orderable(deck, proofs)):
            return []
        name, bleed, preset = deck.deck.name, self.options.printer.bleed, self.options.preset
        # A size that is too large to draw is refused before anything is recorded.
        for outline in {proof.piece.outline for proof in proofs}:
            picture_size(outline, bleed, preset)
        self.keep(deck)
        pieces, path = [(proof.card.name, proof.piece) for proof in proofs], self.path_of(name)
        if not preset:
            folded = nets(deck, proofs, self.proof.engine.typesetter)
            pieces += [(f"{die} net", net) for die, net in folded.items()]
        files = write_folder(
            path, png_files(pieces, bleed, preset, self.progress, f"Drawing {name}")
        )
        pictures = sum(file.endswith(".png") for file in files)
        return [self.written(name, path, len(proofs), pictures, deck.edition)]
