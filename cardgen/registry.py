"""The installed games. A package adds one through the `cardgen.games` entry point."""

from contextlib import suppress
from functools import cache
from importlib.metadata import EntryPoint, entry_points

from cardgen.play.game import AnyGame, Game
from cardgen.problems import ProblemError


@cache
def _entry_points() -> dict[str, EntryPoint]:
    return dict(sorted({each.name: each for each in entry_points(group="cardgen.games")}.items()))


def game_names() -> list[str]:
    return list(_entry_points())


def load_game(name: str) -> AnyGame:
    entry = _entry_points()[name]
    hint = f"mend or uninstall the package that has {entry.value}"
    try:
        game = entry.load()
    # Another package's code can fail in any way.
    except Exception as error:
        raise ProblemError(f"the game {name} can't be loaded: {error}", hint=hint) from error
    if not isinstance(game, Game) or game.name != name:
        raise ProblemError(f'this is not a Game with the name "{name}"', hint=hint)
    return game


@cache
def installed_games() -> dict[str, AnyGame]:
    """One that can't be loaded stops only the workbooks that name it."""
    games = {}
    for name in game_names():
        with suppress(ProblemError):
            games[name] = load_game(name)
    return games
