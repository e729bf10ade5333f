"""PDFs for a home printer: one for each deck, and one for the whole kit or its patch."""

from collections.abc import Sequence
from functools import cached_property
from pathlib import Path

from cardgen.files import display_path
from cardgen.play.printing import KIT
from cardgen.press.pages import with_bleed
from cardgen.printing.exporters.exporter import Exporter
from cardgen.printing.options import Result, WrittenFile
from cardgen.printing.paper import PaperPrint, Sheets
from cardgen.printing.plan import PrintPlan
from cardgen.printing.proofs import DeckProof, Proof, card_count
from cardgen.problems import Place, has_errors, warning
from cardgen.record.records import Purpose


class PdfExporter(Exporter):
    purpose = Purpose.PAPER
    suffix = ".pdf"

    @property
    def subfolder(self) -> str:
        return ""

    @cached_property
    def _paper(self) -> PaperPrint:
        return PaperPrint(self.proof, self.options.printer, self.options.name)

    def export(self, plan: PrintPlan) -> Result:
        super().export(plan)
        self.result.problems += self._paper.problems
        if not self.options.is_partial:
            self._note_out_of_date()
        elif plan.is_reprint and not self.options.only:
            # An earlier patch must not be left to pass for this one.
            written = {file.path for file in self.result.files}
            self.result.out_of_date += filter(Path.exists, {self.path_of(KIT)} - written)
        return self.result

    def whole_game(self, plan: PrintPlan) -> list[WrittenFile]:
        if plan.is_reprint and plan.changes_anything:
            sheets = self._paper.patch(plan, self.notes)
        elif plan.to_print:
            sheets = self._paper.kit()
        else:
            return super().whole_game(plan) if self.options.is_partial else []
        cards = card_count(proof for each in plan.to_print for proof in each.proofs)
        return [self.write_pdf(KIT, self.path_of(KIT), sheets, self.keep(None), cards)]

    def deck(self, deck: DeckProof, proofs: Sequence[Proof]) -> list[WrittenFile]:
        name, printer = deck.deck.name, self.options.printer
        note = f"{'changes for ' * self.options.is_partial}edition {deck.edition}"
        section = self._paper.section(deck, proofs, "picked cards" if self.options.only else note)
        sheets, printing = self._paper.sheets([section]), self.keep(deck)
        written = [self.write_pdf(name, self.path_of(name), sheets, printing, len(proofs))]
        if sheets.tiled and not self.options.is_partial:
            faces = [face for piece in sheets.tiled for face in piece.faces]
            poster = Sheets([with_bleed(face, printer.bleed) for face in faces], None)
            path = self.path_of(name, "-poster")
            written.append(
                self.write_pdf(f"{name}-poster", path, poster, printing, len(sheets.tiled))
            )
        return written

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
        kit = self.records.last_whole_print(self.game.record_name(self.proof.path), KIT)
        if kit is None or has_errors(self.proof.problems) or kit.settings != self.game.settings:
            return False
        editions = {name: deck.edition for name, deck in kit.decks.items()}
        return all(editions.get(each.deck.key) == each.edition for each in self.proof.decks)
