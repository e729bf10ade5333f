import os
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from cardgen.cli import options, terminal
from cardgen.cli.game_options import given_options
from cardgen.files import display_path
from cardgen.names import listed, matching, quoted, suggestion
from cardgen.problems import Place, ProblemError, UsageError

if TYPE_CHECKING:
    from cardgen.play.card_index import CardIndex
    from cardgen.play.photo_cards import PhotoCards


def score(
    context: typer.Context,
    given: Annotated[
        list[str],
        typer.Argument(
            metavar="CARD...", help="Photos, codes, printed IDs or names, in any order."
        ),
    ],
    cards: options.CardFiles = None,
    game: Annotated[
        str | None, typer.Option(metavar="NAME", help="Which game, if the project has several.")
    ] = None,
    as_json: options.Json = False,
) -> None:
    """Score cards as they were printed."""
    from cardgen.play.scoring import ScoreTable, score_cards

    with terminal.reporting(as_json):
        index = _index(game, cards or [])
        scoring = index.game.score
        assert scoring
        result = score_cards(
            scoring, index, given, given_options(context), lambda text: _photo(text, index)
        )
    if as_json:
        scores = {scoring.json_key: [each.json for each in result.scores]}
        terminal.show_json({**scores, "problems": [p.as_json() for p in result.problems]})
    else:
        terminal.show_problems(result.problems)
        for part in (part for each in result.scores for part in each.working):
            terminal.show_table(*part) if isinstance(part, ScoreTable) else terminal.say(part)
    terminal.finish(result.problems)


def _index(name: str | None, files: list[Path]) -> "CardIndex":
    """Of the game that is named, or that the PDFs are of, or that the project has cards of."""
    from cardgen.project.card_index import load_index, read_card_files
    from cardgen.project.folder import Project
    from cardgen.registry import installed_games

    scored = {each.name: each for each in installed_games().values() if each.score}
    names = matching(name, scored) if name else list(scored)
    if not names:
        message = f"no game {quoted(name or '')} can be scored"
        raise UsageError(message, hint=suggestion(name or "", scored))
    project, pdfs = Project(Path.cwd()), read_card_files(files)
    names = [each for each in names if any(pdf.rules == each for pdf in pdfs.values())] or names
    indexes = [load_index(project, scored[each], pdfs) for each in names]
    present = [index for index in indexes if index.known or index.workbooks]
    if len(present) > 1:
        games = listed((index.game.name for index in present), "or")
        raise UsageError("this project has several games", hint=f"give --game with {games}")
    if not present and not pdfs and not name and not indexes[0].workbook_errors:
        hint = f"give a PDF of {listed(scored, 'or')} with --cards FILE.pdf"
        raise ProblemError("this project has no game whose cards can be scored", hint=hint)
    return (present or indexes)[0]


def _photo(text: str, index: "CardIndex") -> "PhotoCards | None":
    from cardgen.play.photo_cards import cards_in
    from cardgen.scan.photo import SUFFIXES, load_photo
    from cardgen.scan.reader import scan

    if text.lower().endswith(".pdf"):
        raise ProblemError("a PDF is not a photo of cards", Place(text), "give it with --cards")
    # Unlike Path.is_file, this takes a card's name of any length in its stride.
    if not (text.lower().endswith(SUFFIXES) or os.path.isfile(text)):  # noqa: PTH113
        return None
    return cards_in(scan(load_photo(Path(text))), index, Place(display_path(Path(text))))
