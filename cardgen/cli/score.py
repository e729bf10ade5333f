import os
from collections.abc import Callable, Sequence
from functools import cache, partial
from pathlib import Path
from typing import TYPE_CHECKING

import click

from cardgen.cli import options, terminal
from cardgen.cli.game_options import given_options, with_game_options
from cardgen.files import display_path
from cardgen.names import listed, matching, quoted, suggestion
from cardgen.problems import Place, ProblemError, UsageError

if TYPE_CHECKING:
    from cardgen.play.card_index import CardIndex
    from cardgen.play.detected_code import Scan
    from cardgen.play.photo_cards import PhotoCards

    Scanner = Callable[[str], Scan | None]


@click.command(cls=with_game_options(lambda game: game.score.options if game.score else ()))
@click.argument(
    "given",
    nargs=-1,
    required=True,
    metavar="CARD...",
    help="Photos, codes, printed IDs or names, in any order. vs parts hands.",
)
@options.card_files
@click.option(
    "--game", metavar="NAME", help="Which game or workbook, if the cards leave that in doubt."
)
@options.as_json
def score(given: Sequence[str], cards: Sequence[Path], game: str | None, as_json: bool) -> None:
    """Score cards as they were printed."""
    from cardgen.play.scoring import ScoreTable, score_cards

    with terminal.reporting(as_json):
        scanned = cache(_scanned)
        index = _index(game, cards, given, scanned)
        scoring = index.game.score
        assert scoring
        result = score_cards(
            scoring, index, given, given_options(), partial(_photo, index, scanned)
        )
    if as_json:
        scores = {scoring.json_key: [each.json for each in result.scores]}
        terminal.show_json({**scores, "problems": [p.as_json() for p in result.problems]})
    else:
        terminal.show_problems(result.problems)
        for part in (part for each in result.scores for part in each.working):
            terminal.show_table(*part) if isinstance(part, ScoreTable) else terminal.say(part)
    terminal.finish(result.problems)


def _index(
    name: str | None, files: Sequence[Path], given: Sequence[str], scanned: "Scanner"
) -> "CardIndex":
    """Of the game that is named, or that the PDFs are of, or that knows most of these cards."""
    from cardgen.project.card_index import ProjectCards, read_card_files
    from cardgen.project.folder import Folder
    from cardgen.registry import installed_games

    folder, pdfs = Folder(Path.cwd()), read_card_files(files)
    cards = ProjectCards(folder, pdfs)
    scored = {
        own: game
        for game in installed_games().values()
        if game.score
        for own in (cards.workbooks_with(game) if game.is_for_any_workbook else [game.name])
    }
    names = matching(name, scored) if name else list(scored)
    if not names:
        message = f"no game {quoted(name or '')} can be scored"
        raise UsageError(message, hint=suggestion(name or "", scored))
    names = [n for n in names if any(pdf.rules == scored[n].name for pdf in pdfs.values())] or names
    indexes = {each: ProjectCards(folder, pdfs, each).index(scored[each]) for each in names}
    present = [each for each, index in indexes.items() if index.known or index.workbooks]
    if len(present) > 1:
        known = {
            each: sum(_cards_known(indexes[each], scanned, t) for t in given) for each in present
        }
        best = [each for each in present if known[each] == max(known.values())]
        built = [each for each in best if indexes[each].built] or best
        if len(built) > 1:
            hint = f"give --game with {listed(map(quoted, built), 'or')}"
            raise UsageError("this project has several games", hint=hint)
        present = built
    if not present and not pdfs and not name and not indexes[names[0]].workbook_errors:
        hint = "add a Scoring sheet, or give a game's PDF with --cards FILE.pdf"
        raise ProblemError("this project has no game whose cards can be scored", hint=hint)
    return indexes[(present or names)[0]]


def _cards_known(index: "CardIndex", scanned: "Scanner", text: str) -> int:
    try:
        photo = _photo(index, scanned, text)
        return len(photo.cards) if photo else bool(index.find(text))
    except ProblemError:
        return 0


def _photo(index: "CardIndex", scanned: "Scanner", text: str) -> "PhotoCards | None":
    from cardgen.play.photo_cards import cards_in

    found = scanned(text)
    return None if found is None else cards_in(found, index, Place(display_path(Path(text))))


def _scanned(text: str) -> "Scan | None":
    from cardgen.scan.photo import SUFFIXES, load_photo
    from cardgen.scan.reader import scan

    if text.lower().endswith(".pdf"):
        raise ProblemError("a PDF is not a photo of cards", Place(text), "give it with --cards")
    # Unlike Path.is_file, this takes a card's name of any length in its stride.
    if not (text.lower().endswith(SUFFIXES) or os.path.isfile(text)):  # noqa: PTH113
        return None
    return scan(load_photo(Path(text)))
