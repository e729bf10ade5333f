"""Writing a game for a print shop or an online table."""

from collections.abc import Sequence

from cardgen.decks.deck_list import KIT
from cardgen.files import display_path, write_folder, write_whole
from cardgen.layout.legibility.edges import text_outside
from cardgen.layout.outline import outline_of
from cardgen.layout.shapes import Drawing, Face, Frame, Placed
from cardgen.names import listed, quoted, short_list
from cardgen.press.pages import PrintedPage, alone, with_bleed
from cardgen.press.png_export import png_files
from cardgen.press.presets import DOTS_PER_MM, Preset, picture_size
from cardgen.printing.online_table import FOLDER, saved_object
from cardgen.printing.options import Format, WrittenFile
from cardgen.printing.output import OutputWriter
from cardgen.printing.proofs import DeckProof, Proof
from cardgen.problems import NOWHERE, warning
from cardgen.sheets.cells import place_of


class ExportWriter(OutputWriter):
    def deck(self, deck: DeckProof, proofs: Sequence[Proof]) -> list[WrittenFile]:
        options, name = self._options, deck.deck.name
        if options.format is Format.TTS:
            return [self.table([(deck, proofs)], name)]
        if options.preset:
            cards = [p for p in proofs if not (p.part.is_sheet or p.part.is_only_for_paper)]
            if left := [p.card.name for p in proofs if p.part.is_sheet or p.part.is_only_for_paper]:
                names = short_list(dict.fromkeys(left), 3) if cards else name
                self.notes.append(f"{options.preset} can't make {names}; print that at home")
            if not (proofs := cards):
                return []
        outlines = dict.fromkeys(proof.piece.outline for proof in proofs)
        if options.preset or options.format is Format.PNG:
            sizes = [picture_size(each, options.printer.bleed, options.preset) for each in outlines]
        if options.preset:
            self.notes.append(f"for {name}, order {listed(size.product for size in sizes)}")
            self._check_safe_area(deck, proofs, options.preset)
        printing, path = self.keep(deck), self.path_of(name)
        if options.format is Format.PAGES:
            return [self._pdf(name, path, self._pages(proofs), printing, len(proofs))]
        pieces = [(proof.card.name, proof.piece) for proof in proofs]
        bleed, doing = options.printer.bleed, f"Drawing {name}"
        files = write_folder(path, png_files(pieces, bleed, options.preset, self._progress, doing))
        return [WrittenFile(name, path, len(proofs), len(files) - 1, self._named(deck.edition))]

    def table(
        self, decks: Sequence[tuple[DeckProof, Sequence[Proof]]], name: str = KIT
    ) -> WrittenFile:
        """With an address, its pictures go into the site."""
        is_kit, address = name == KIT, self._game.address
        folder = self.path_of(self._proof.name if is_kit else name)
        path = folder / f"{folder.name}.json"
        home = self.folder / "site" / FOLDER if address else folder
        saved = saved_object(
            self._game,
            decks,
            lambda file: (
                f"{address}{FOLDER}/{file}" if address else (home / file).absolute().as_uri()
            ),
            is_kit and not self._options.is_partial,
        )
        for deck, _ in decks:
            self.keep(deck)
        pictures = saved.pictures.files(self._progress)
        if address:  # older tables may still use the pictures that are there
            names = []
            for file, data in pictures:
                write_whole(home / file, data)
                names.append(file)
            self.notes.append(
                f"players see the table once {display_path(home)} is at {address}{FOLDER}/"
            )
        else:
            names = write_folder(folder, pictures)
        write_whole(path, saved.saved(self._game.title if is_kit else decks[0][0].deck.title))
        edition = self._proof.edition if is_kit else decks[0][0].edition
        cards = sum(not p.part.is_only_for_paper for _, proofs in decks for p in proofs)
        return WrittenFile(name, path, cards, len(names), self._named(edition))

    def _pages(self, proofs: Sequence[Proof]) -> list[PrintedPage]:
        """Once any card has a back, each has one, so that fronts and backs stay paired."""
        has_backs, pages = any(proof.piece.back for proof in proofs), []
        for front, *back in (proof.piece.faces for proof in proofs):
            blank = Face(front.width, front.height, Drawing([]), cut=front.cut)
            pages += [self._page(front, False), *[self._page([*back, blank][0], True)] * has_backs]
        return pages

    def _page(self, face: Face, is_back: bool) -> PrintedPage:
        preset = self._options.preset
        if preset is None:
            return with_bleed(face, self._options.printer.bleed)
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
                    place = place_of(source.cells[:1]) if source.cells else layout
                    cure = f"in {layout}, {hint}" if source.cells else hint
                    self.problems.append(warning(message, place, cure, f"unsafe in {layout}"))
