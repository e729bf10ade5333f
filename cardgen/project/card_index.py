"""Gathering a game's cards from a project's workbooks and record, and from PDFs."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from pathlib import Path

from cardgen.decks.deck_list import KIT
from cardgen.decks.languages import language_code
from cardgen.decks.model import Deck, GameData
from cardgen.files import display_path
from cardgen.play.card_index import CardIndex, RecordedCards, WorkbookCards
from cardgen.play.game import AnyGame
from cardgen.play.printing import CodedCard, Printing
from cardgen.problems import ProblemError, errors, has_errors, warning
from cardgen.project.folder import Project
from cardgen.project.workbooks import coded_cards, read_workbook
from cardgen.record.attachment import read_printing
from cardgen.record.records import Records


def load_index(
    project: Project, game: AnyGame, pdfs: Mapping[str, Printing], workbook: str = ""
) -> CardIndex:
    """`workbook` tells apart games that have the same rules, but each its own cards."""
    decks, paths = [deck.name for deck in game.decks], project.own_workbooks()
    if game.is_for_any_workbook:
        workbook = workbook or next(iter(workbook_games(project, game, pdfs)), "")
        decks, paths = [], [path for path in project.designers_workbooks() if path.stem == workbook]
    read = {path: read_workbook(path, decks, project.deck_options()) for path in paths}
    books = [_workbook_cards(path, data) for path, data in read.items() if data.rules == game.name]
    may_be_its = (data for data in read.values() if data.rules == game.name or not data.deck_names)
    faults = [problem for data in may_be_its for problem in errors(data.all_problems)]
    record, problems = RecordedCards(), []
    try:
        record = recorded_cards(project.records, game, workbook)
    except ProblemError as error:
        if all(pdf.rules != game.name for pdf in pdfs.values()):
            raise
        message = f"{error}, so only the PDFs and the workbook are used"
        problems.append(warning(message, error.problem.place, error.problem.hint))
    return CardIndex(game, books, record, pdfs, project.has_own_workbooks, faults, problems)


def recorded_cards(records: Records, game: AnyGame, workbook: str) -> RecordedCards:
    decks, names = [deck.name for deck in game.decks], None
    if game.is_for_any_workbook:
        prints = records.all_printings(game.name)
        prints = [each for each in prints if _untranslated(each, [workbook]) == workbook]
        decks = list(dict.fromkeys(deck for each in prints for deck in each.decks))
        names = {each.workbook for each in prints}
        cards = list({card.code: card for each in prints for card in each.coded_cards()}.values())
    else:
        cards = records.cards(game.name)
    last_built = {deck: records.last_built(game.name, deck, names) for deck in decks}
    kit = next(iter(records.last_built(game.name, KIT, names)), None)
    is_kit = kit and all(
        prints[0].edition == kit.decks[deck].edition
        for deck, prints in last_built.items()
        if prints and deck in kit.decks
    )
    edition = kit.edition if kit and is_kit else ""
    return RecordedCards(display_path(records.path), last_built, cards, edition)


def workbook_games(project: Project, game: AnyGame, pdfs: Mapping[str, Printing]) -> list[str]:
    """The workbooks that have these rules: the PDFs', or else all, the last built first."""
    prints, unbuilt = [pdf for pdf in pdfs.values() if pdf.rules == game.name][:1], []
    own = project.designers_workbooks()
    if not prints:
        with suppress(ProblemError):  # reported when it is loaded
            prints = project.records.all_printings(game.name)
        read = {path.stem: read_workbook(path, (), project.deck_options()) for path in own}
        unbuilt = [stem for stem, data in read.items() if data.rules == game.name]
    stems = [*(path.stem for path in own), *(each.workbook for each in prints)]
    return list(dict.fromkeys([*(_untranslated(each, stems) for each in prints), *unbuilt]))


def _untranslated(printing: Printing, stems: Sequence[str]) -> str:
    """A translation is built as NAME-de."""
    name = printing.workbook
    firsts = (s for s in stems if name.startswith(f"{s}-") and language_code(name[len(s) + 1 :]))
    return next(firsts, name)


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
