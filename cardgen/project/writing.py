"""Writing one game's proofs as files. The record is kept first, so no file has unknown codes."""

import json
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from cardgen.files import file_name, write_whole
from cardgen.games.reading import KIT
from cardgen.press.pages import Faces, PrintedPage, Section, alone, compose
from cardgen.press.pdf import pdf_bytes
from cardgen.press.placing import Kind
from cardgen.press.presets import canvas_for
from cardgen.press.printer import Sides
from cardgen.problems import Problem, has_errors, warning
from cardgen.project.front_sheets import kit_cover
from cardgen.project.orders import Format, Order, Written
from cardgen.project.progress import Progress
from cardgen.project.proofs import DeckProof, GameProof, Proof, with_edition
from cardgen.project.reading import coded_cards
from cardgen.record.database import ReadOnlyError
from cardgen.record.printing import Printing
from cardgen.record.records import Records

_WRITTEN = ".written.json"


class Writer:
    def __init__(
        self, proof: GameProof, order: Order, records: Records, progress: Progress
    ) -> None:
        self._proof, self._game, self._order = proof, proof.game, order
        self._engine, self._records, self._progress = proof.engine, records, progress
        self.problems: list[Problem] = []
        self.folder = order.out / proof.path.stem
        is_all = len(proof.decks) == len(proof.game.deck_names) and not order.decks
        self.is_kit = is_all and not order.only and not has_errors(proof.problems)

    def path_of(self, deck: str, ending: str = "") -> Path:
        stem = file_name(deck) + (ending or "-changes" * self._order.is_partial)
        if self._order.format is Format.PDF:
            return self.folder / f"{stem}.pdf"
        return self.folder / "-".join(filter(None, (self._order.format, self._order.preset))) / stem

    def keep(self, deck: DeckProof | None) -> Printing:
        """Records a deck, or without one the whole kit."""
        game, decks = self._game, [deck] if deck else self._proof.decks
        printing = Printing(
            self._proof.path.stem,
            game.title,
            game.rules,
            game.settings,
            {each.deck.name: each.printed for each in decks},
            (deck or self._proof).edition,
            is_kit=deck is None,
            is_whole=not self._order.only,
        )
        cards = coded_cards(game.rules, deck.deck) if deck else []
        name = deck.deck.name if deck else KIT
        try:
            self._records.keep(name, printing, cards, self.path_of(name), self._order.is_partial)
        except ReadOnlyError as error:
            message = (
                "this project's folder can't be written to, so no record of this build is kept"
            )
            hint = "keep its PDFs: `score --cards` and `--changed-since` can take their data"
            self.problems.append(warning(message, error.problem.place, hint))
        return printing

    def deck(self, deck: DeckProof, proofs: Sequence[Proof]) -> list[Written]:
        name, printer = deck.deck.name, self._order.printer
        if self._order.format is not Format.PDF:
            return [self._pictures(deck, proofs)]
        section, printing = self._section(deck, proofs), self.keep(deck)
        pages, is_two_sided = compose([section], printer, self._engine.fonts)
        written = [self._pdf(name, self.path_of(name), pages, printing, len(proofs), is_two_sided)]
        maps = [sheet for sheet in section.sheets(printer) if sheet.kind is Kind.MAP]
        if maps and not self._order.is_partial:
            large = [section.faces[sheet.front[0].piece] for sheet in maps]
            faces = [face for each in large for face in (each.front, each.back) if face]
            pages = [
                alone(f, (f.width + 2 * printer.bleed, f.height + 2 * printer.bleed)) for f in faces
            ]
            written.append(
                self._pdf(
                    f"{name}-poster", self.path_of(name, "-poster"), pages, printing, len(maps)
                )
            )
        return written

    def kit(self) -> Written:
        printer = self._order.printer
        # What is read comes before what is cut out.
        decks = sorted(
            (deck for deck in self._proof.decks if deck.proofs),
            key=lambda deck: not deck.proofs[0].shows_edition,
        )
        sections = [self._section(deck, deck.proofs) for deck in decks]
        contents = list(zip(decks, sections, strict=True))
        cover = kit_cover(self._game, self._proof.edition, contents, printer, self._engine)
        pages, is_two_sided = compose([cover, *sections], printer, self._engine.fonts)
        cards = sum(len(deck.proofs) for deck in decks)
        return self._pdf(KIT, self.path_of(KIT), pages, self.keep(None), cards, is_two_sided)

    def _faces(self, deck: DeckProof, proofs: Sequence[Proof]) -> list[Faces]:
        edition = self._proof.edition if self.is_kit else deck.edition
        return [
            Faces(
                *with_edition(proof, self._game, deck.deck, edition, self._engine),
                proof.part.is_sheet,
            )
            for proof in proofs
        ]

    def _section(self, deck: DeckProof, proofs: Sequence[Proof]) -> Section:
        faces = self._faces(deck, proofs)
        if self._order.printer.sides is Sides.FRONTS:
            telling = {
                id(p.part)
                for p in deck.proofs
                if p.back and (p.back.is_particular or p.part.is_sheet)
            }
            faces = [
                each if id(proof.part) in telling else each._replace(back=None)
                for each, proof in zip(faces, proofs, strict=True)
            ]
        note = f"{'changes for ' * self._order.is_partial}edition {deck.edition}"
        return Section(deck.deck.title, faces, "picked cards" if self._order.only else note)

    def _pdf(
        self,
        deck: str,
        path: Path,
        pages: list[PrintedPage],
        printing: Printing,
        cards: int,
        is_two_sided: bool = False,
    ) -> Written:
        data = pdf_bytes(
            pages,
            f"{self._game.title}: {deck}",
            self._order.printer.sides if is_two_sided else None,
            printing.stored,
            lambda pages: self._progress(pages, f"Drawing {path.name}"),
        )
        write_whole(path, data)
        return Written(deck, path, cards, len(pages), printing.edition)

    def _pictures(self, deck: DeckProof, proofs: Sequence[Proof]) -> Written:
        from cardgen.press.images import png_files
        from cardgen.press.tabletop import tabletop_files

        order, name = self._order, deck.deck.name
        cards = [
            (p.card.name, faces) for p, faces in zip(proofs, self._faces(deck, proofs), strict=True)
        ]
        folder = path = self.path_of(name)
        if order.format is Format.PNG:
            for size in {proof.part.size for proof in proofs}:
                canvas_for(*size, order.printer.bleed, order.preset)
            files = png_files(
                cards,
                order.printer.bleed,
                order.preset,
                lambda files: self._progress(files, f"Drawing {name}"),
            )
        else:
            path = folder / f"{file_name(name)}.json"
            files = tabletop_files(cards, deck.deck.title, folder, path.name)
        self.keep(deck)
        names = []
        for file, data in files:
            write_whole(folder / file, data)
            names.append(file)
        _clear_earlier(folder, names)
        return Written(name, path, len(proofs), len(names) - 1, deck.edition)


def _clear_earlier(folder: Path, names: list[str]) -> None:
    """Removes the pictures of cards that have gone, and nothing that cardgen did not write."""
    kept = {name.casefold() for name in names}
    with suppress(OSError, ValueError, TypeError):
        earlier = set(json.loads((folder / _WRITTEN).read_bytes()))
        for path in folder.iterdir():
            if path.name in earlier and path.name.casefold() not in kept:
                path.unlink()
    write_whole(folder / _WRITTEN, json.dumps(names).encode())
