"""A file for VirtualTabletop.io: the whole game, or the decks that are asked for."""

from collections.abc import Sequence

from cardgen.files import write_whole
from cardgen.names import listed
from cardgen.play.printing import KIT
from cardgen.press.vtt.archive import archive_of, check_size
from cardgen.printing.exporters.exporter import Exporter
from cardgen.printing.online_table import table_of
from cardgen.printing.options import Result, WrittenFile
from cardgen.printing.plan import PlannedDeck, PrintPlan
from cardgen.printing.proofs import DeckProof, Proof, card_count
from cardgen.problems import has_errors

_STEPS = (
    "to play, open a room at virtualtabletop.io. Choose Game Shelf, Add game and Upload files, "
    "start the game, and send the room's address to the other players"
)


class VttExporter(Exporter):
    suffix = ".vtt"

    def export(self, plan: PrintPlan) -> Result:
        if plan.to_print and not has_errors(self.proof.problems):
            with self.collecting_errors():
                self.result.files.append(self._table(plan.to_print))
        return super().export(plan)

    def deck(self, deck: DeckProof, proofs: Sequence[Proof]) -> list[WrittenFile]:
        return []

    def _table(self, decks: Sequence[PlannedDeck]) -> WrittenFile:
        is_all = not self.options.decks
        table = table_of(self.game, decks, is_all and not self.options.is_partial)
        check_size(table)
        for deck, _ in decks:
            self.keep(deck)
        name = "-".join(each.deck.name for each, _ in decks)
        archive, path = (
            archive_of(table, self.progress),
            self.path_of(self.proof.name if is_all else name),
        )
        write_whole(path, archive.data)
        if starters := [pile.title for pile in table.piles if pile.is_one_players]:
            self.result.notes.append(
                f"each of {listed(starters)} is one player's deck. To deal one to everybody, "
                'give its Deal as in "5 to all"'
            )
        self.result.notes.append(_STEPS)
        cards = card_count(p for _, proofs in decks for p in proofs if not p.part.is_only_for_paper)
        edition = self.proof.edition if is_all or decks[1:] else decks[0].deck.edition
        return self.written(KIT if is_all else name, path, cards, archive.pictures, edition)
