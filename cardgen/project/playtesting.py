"""A project's playtests, edition by edition, beside today's workbooks and rules."""

from collections.abc import Sequence
from functools import cache
from pathlib import Path

from cardgen.decks.context import ReadingOptions
from cardgen.decks.model import GameData
from cardgen.playtests import inbox
from cardgen.playtests.editions import BotsFigures, Edition, by_edition
from cardgen.printing.rulebook.blocks import Section, sections_of
from cardgen.printing.rulebook.source import game_rulebook
from cardgen.printing.rules_sheet import rules_blocks, sections_in
from cardgen.problems import Place, Problem
from cardgen.project.folder import Folder
from cardgen.project.workbooks import Workbooks
from cardgen.record.releases import Releases

_TELLING_LETTERS = 12


def _cell_behind(section: Section, game: GameData) -> Place | None:
    """Returns the first cell whose words a rules sheet prints here, as those of a Scoring sheet."""
    words = " ".join(section.words.split())
    for cell in (*(value for _, value in game.setting_cells.values()), *game.cells):
        text = " ".join(cell.text.split())
        if len(text) >= _TELLING_LETTERS and text in words:
            return cell.place
    return None


def playtested_editions(
    folder: Folder, paths: Sequence[Path], bots: BotsFigures, problems: list[Problem]
) -> list[Edition]:
    """`problems` gets those of the files that were taken in before."""
    books, gathered = Workbooks(folder), inbox.gathered(folder.data_folder, problems)
    releases = Releases(folder.records).of()
    languages = {each.workbook: each.main_form.options.get("language") or "" for each in releases}
    wanted = {"", *(languages.get(note.workbook, "") for note in gathered.notes)}
    sources: dict[int, tuple[Path, ReadingOptions]] = {}
    games: dict[str, GameData] = {}
    # A workbook that was built from outside the project is remembered with its path.
    for path in dict.fromkeys([*paths, *filter(Path.is_file, books.memory.files())]):
        for options in (ReadingOptions(language=language) for language in sorted(wanted)):
            game = books.game(path, options=options)
            games.setdefault(game.record_name(path), game)
            sources[id(game)] = path, options

    @cache
    def sections(game_id: int, document: str) -> Sequence[Section]:
        path, options = sources[game_id]
        game = books.kit(path, (), options)
        if document == "sheet":
            found = sections_in(rules_blocks(game, folder.engine(path)))
            return [each._replace(place=_cell_behind(each, game) or each.place) for each in found]
        book = game_rulebook(game)
        return sections_of(book) if book else []

    return by_edition(gathered, games, releases, bots, lambda game, kind: sections(id(game), kind))
