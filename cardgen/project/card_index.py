"""Gathering a game's cards from a project's workbooks and record, and from PDFs."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path

from cardgen.decks.model import Deck, GameData
from cardgen.files import display_path
from cardgen.play.card_index import CardIndex, RecordedCards, WorkbookCards
from cardgen.play.game import AnyGame
from cardgen.play.printing import CodedCard, Printing
from cardgen.problems import ProblemError, errors, has_errors, warning
from cardgen.project import memory_file
from cardgen.project.folder import Folder
from cardgen.project.settings_file import settings_path
from cardgen.project.workbooks import Workbooks
from cardgen.record.attachment import read_printing
from cardgen.record.recorded_cards import recorded_cards, workbook_of

_MOST_PDFS = 100


@dataclass(frozen=True)
class ProjectCards:
    folder: Folder
    pdfs: Mapping[str, Printing] = field(default_factory=dict)
    workbook: str = ""
    """It tells apart games that have the same rules, but each its own cards."""

    @property
    def data_folder(self) -> Path:
        return self.folder.data_folder

    @property
    def pdf_rules(self) -> set[str]:
        return {pdf.rules for pdf in self.pdfs.values()}

    def sources(self) -> list[Path]:
        """Returns the files that an index is made from."""
        folder = self.folder
        workbooks = [*folder.own_workbooks(), *folder.designers_workbooks()]
        settings = [settings_path(folder.root), folder.root / memory_file.FILE]
        return [*workbooks, folder.records.path, *settings]

    def index(self, game: AnyGame, recorded_as: str = "") -> CardIndex:
        """`recorded_as` chooses a workbook by the name that its prints have, if it is known."""
        folder, books = self.folder, Workbooks(self.folder)
        decks, paths = [deck.name for deck in game.decks], folder.own_workbooks()
        key, keys = "", {}
        if game.is_for_any_workbook:
            name = books.keys().get(recorded_as) or self.workbook
            name = name or next(iter(self._workbooks_with(game, books)), "")
            decks, paths = [], [path for path in folder.designers_workbooks() if path.stem == name]
            key, keys = books.key(name), books.keys()
        paths = [path for path in paths if books.rules_of(path) in (game.name, None)]
        read = {path: books.game(path, decks) for path in paths}
        cards = [
            _workbook_cards(path, data) for path, data in read.items() if data.rules == game.name
        ]
        may_be_its = (
            data for data in read.values() if data.rules == game.name or not data.deck_names
        )
        faults = [problem for data in may_be_its for problem in errors(data.all_problems)]
        record, problems = RecordedCards(), []
        try:
            record = recorded_cards(folder.records, game, key, keys)
        except ProblemError as error:
            if game.name not in self.pdf_rules:
                raise
            message = f"{error}, so only the PDFs and the workbook are used"
            problems.append(warning(message, error.problem.place, error.problem.hint))
        return CardIndex(
            game, cards, record, self.pdfs, folder.has_own_workbooks, faults, problems, key
        )

    def workbooks_with(self, game: AnyGame) -> list[str]:
        """Returns the workbooks with these rules: the PDFs', or else all, the last built first."""
        return self._workbooks_with(game, Workbooks(self.folder))

    def _workbooks_with(self, game: AnyGame, books: Workbooks) -> list[str]:
        prints, unbuilt = [pdf for pdf in self.pdfs.values() if pdf.rules == game.name][:1], []
        if not prints:
            with suppress(ProblemError):  # It is reported when the record is loaded.
                prints = self.folder.records.all_printings(game.name)
            own = self.folder.designers_workbooks()
            unbuilt = [path.stem for path in own if books.rules_of(path) == game.name]
        names = books.keys()
        built = (workbook_of(each, prints, names) for each in prints)
        return list(dict.fromkeys([*(names.get(key, key) for key in built), *unbuilt]))


def _workbook_cards(path: Path, game: GameData) -> WorkbookCards:
    decks = game.decks.values()
    return WorkbookCards(
        display_path(path),
        game.title,
        game.settings,
        [card for deck in decks for card in _faultless_cards(game, deck)],
        {d.key: [card.play for card in d.cards] for d in decks if not has_errors(d.problems)},
        errors(game.problems),
    )


def _faultless_cards(game: GameData, deck: Deck) -> list[CodedCard]:
    """A row with an error holds stand-in values, and must never be scored."""
    if deck.table is None:
        return []
    bad_rows = {
        row
        for problem in errors(deck.problems)
        if problem.place.sheet == deck.table.origin.sheet
        for row in problem.place.rows
    }
    if deck.table.header_row in bad_rows:
        return []
    cards = zip(
        deck.coded_cards(game.rules), (card for card in deck.cards if card.code), strict=True
    )
    return [coded for coded, card in cards if card.row and card.row.number not in bad_rows]


def read_card_files(paths: Sequence[Path]) -> dict[str, Printing]:
    if len(paths) > _MOST_PDFS:
        message = f"there are more PDFs than the limit of {_MOST_PDFS}"
        raise ProblemError(message, hint="give each print's kit.pdf, which has all of its decks")
    return {display_path(path): read_printing(path) for path in paths}
