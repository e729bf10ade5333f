"""The installed games. A package adds one through the `cardgen.games` entry point."""

import traceback
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from functools import cache
from importlib.metadata import EntryPoint, entry_points
from typing import cast

from cardgen.play.game import AnyGame, Game
from cardgen.play.settings import Setting
from cardgen.problems import NOWHERE, Place, Problem, ProblemError


@cache
def _entry_points() -> dict[str, EntryPoint]:
    return dict(sorted({each.name: each for each in entry_points(group="cardgen.games")}.items()))


def game_names() -> list[str]:
    return list(_entry_points())


def entry_point_of(name: str) -> str:
    """As module:attribute."""
    return _entry_points()[name].value


def load_game(name: str) -> AnyGame:
    entry = _entry_points()[name]
    try:
        game = entry.load()
    # Another package's code can fail in any way.
    except Exception as error:
        frames = traceback.extract_tb(error.__traceback__)
        place = Place(frames[-1].filename, line=frames[-1].lineno or 0)
        raise _unusable(
            name, str(error), NOWHERE if frames[-1].filename[0] == "<" else place
        ) from error
    if fault := next(_faults(game, name), ""):
        raise _unusable(name, fault)
    return cast(AnyGame, game)


def _unusable(name: str, fault: str, place: Place = NOWHERE) -> ProblemError:
    hint = f"mend or uninstall the package that has {_entry_points()[name].value}"
    return ProblemError(f"the game {name} can't be loaded: {fault}", place, hint)


def _faults(game: object, name: str) -> Iterator[str]:
    if not isinstance(game, Game):
        yield "it is not a Game"
        return
    if game.name != name:
        yield f'its own name is "{game.name}"'
    if not all(isinstance(setting, Setting) for setting in game.settings.values()):
        yield "each of its settings must be a Setting(default, allowed)"
    if callable(game.score):
        yield "its score must be a Scoring(function)"
    if callable(game.bots):
        yield "its bots must be Bots(function, players)"
    if game.pages and not game.rules:
        yield "it has pages, but no rules"
    for template in ("new.html", "game.html") if game.pages else ():
        if game.pages and not (path := game.pages.folder / "templates" / template).is_file():
            yield f"there is no {path}"


def game_for_any_workbook() -> AnyGame | None:
    return next((game for game in installed_games().values() if game.is_for_any_workbook), None)


def unusable_games() -> list[Problem]:
    problems = []
    for name in game_names():
        try:
            load_game(name)
        except ProblemError as error:
            problems.append(replace(error.problem, severity="warning"))
    return problems


@cache
def installed_games() -> dict[str, AnyGame]:
    """One that can't be loaded stops only the workbooks that name it."""
    games = {}
    for name in game_names():
        with suppress(ProblemError):
            games[name] = load_game(name)
    return games
