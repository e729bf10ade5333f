"""A saved object for Tabletop Simulator: the whole game, or each deck that is asked for."""

from collections.abc import Sequence

from cardgen.files import display_path, write_folder, write_whole
from cardgen.play.printing import KIT
from cardgen.press.tabletop import SavedObject
from cardgen.printing.exporters.exporter import Exporter
from cardgen.printing.online_table import FOLDER, table_of
from cardgen.printing.options import Result, WrittenFile
from cardgen.printing.plan import PlannedDeck, PrintPlan
from cardgen.printing.proofs import DeckProof, Proof, card_count
from cardgen.printing.site_folder import SITE, SiteFolder
from cardgen.problems import has_errors


class TabletopExporter(Exporter):
    def export(self, plan: PrintPlan) -> Result:
        if not self.options.decks and plan.to_print and not has_errors(self.proof.problems):
            with self.collecting_errors():
                self.result.files.append(self._table(plan.to_print, KIT))
        return super().export(plan)

    def deck(self, deck: DeckProof, proofs: Sequence[Proof]) -> list[WrittenFile]:
        if not self.options.decks:
            return []
        return [self._table([PlannedDeck(deck, proofs)], deck.deck.name)]

    def _table(self, decks: Sequence[PlannedDeck], name: str) -> WrittenFile:
        """With an address, its pictures go into the site."""
        is_kit, address = name == KIT, self.game.address
        folder = self.path_of(self.proof.name if is_kit else name)
        path = folder / f"{folder.name}.json"
        home = self.folder / SITE / FOLDER if address else folder
        saved = SavedObject(
            table_of(self.game, decks, is_kit and not self.options.is_partial),
            lambda file: (
                f"{address}{FOLDER}/{file}" if address else (home / file).absolute().as_uri()
            ),
        )
        for deck, _ in decks:
            self.keep(deck)
        pictures = saved.pictures.files(self.progress)
        if address:
            looks = (proof.printed.look for _, proofs in decks for proof in proofs)
            names = SiteFolder(home.parent).add_table(pictures, looks)
            self.result.notes.append(
                f"players see the table once {display_path(home)} is at {address}{FOLDER}/. "
                "Publishing removes its pictures, unless their cards are published or named"
            )
        else:
            names = write_folder(folder, pictures)
        write_whole(path, saved.saved(self.game.title if is_kit else decks[0][0].deck.title))
        edition = self.proof.edition if is_kit else decks[0][0].edition
        cards = card_count(p for _, proofs in decks for p in proofs if not p.part.is_only_for_paper)
        return self.written(name, path, cards, len(names), edition)
