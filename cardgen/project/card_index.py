"""Gathering a game's cards from a project's workbooks and record, and from PDFs."""

from collections.abc import Mapping, Sequence
from pathlib import Path

from cardgen.decks.model import Deck, GameData
from cardgen.files import display_path
from cardgen.play.card_index import CardIndex, RecordedCards, WorkbookCards
from cardgen.play.game import AnyGame
from cardgen.play.printing import CodedCard, Printing
from cardgen.problems import ProblemError, errors, has_errors, warning
from cardgen.project.folder import Project
from cardgen.project.workbooks import coded_cards, read_workbook
from cardgen.record.attachment import read_printing


def load_index(project: Project, game: AnyGame, pdfs: Mapping[str, Printing]) -> CardIndex:
    decks, options = [deck.name for deck in game.decks], project.deck_options()
    read = {path: read_workbook(path, decks, options) for path in project.own_workbooks()}
    books = [_workbook_cards(path, data) for path, data in read.items() if data.rules == game.name]
    may_be_its = (data for data in read.values() if data.rules == game.name or not data.deck_names)
    faults = [problem for data in may_be_its for problem in errors(data.all_problems)]
    records, record, problems = project.records, RecordedCards(), []
    try:
        last_built = {deck: records.last_built(game.name, deck) for deck in decks}
        record = RecordedCards(display_path(records.path), last_built, records.cards(game.name))
    except ProblemError as error:
        if all(pdf.rules != game.name for pdf in pdfs.values()):
            raise
        message = f"{error}, so only the PDFs and the workbook are used"
        problems.append(warning(message, error.problem.place, error.problem.hint))
    return CardIndex(game, books, record, pdfs, project.has_own_workbooks, faults, problems)


def _workbook_cards(path: Path, game: GameData) -> WorkbookCards:
    decks = game.decks.values()
    return WorkbookCards(
        display_path(path),
        game.title,
        game.settings,
        [card for deck in decks for card in _faultless_cards(game, deck)],
        {d.name: [card.play for card in d.cards] for d in decks if not has_errors(d.problems)},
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
        coded_cards(game.rules, deck), (card for card in deck.cards if card.code), strict=True
    )
    return [coded for coded, card in cards if card.row and card.row.number not in bad_rows]


def read_card_files(paths: Sequence[Path]) -> dict[str, Printing]:
    return {display_path(path): read_printing(path) for path in paths}
