"""Commands that also take the games' own options. The games load only when one of these runs."""

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING

import click

from cardgen.cli import terminal

if TYPE_CHECKING:
    from cardgen.play.game import AnyGame
    from cardgen.play.options import Option

_GIVEN = "given game options"
_OF_GAMES = "declared game options"


def given_options() -> dict[str, str]:
    given: dict[str, str] = click.get_current_context().meta.setdefault(_GIVEN, {})
    return given


def with_game_options(of: Callable[["AnyGame"], Sequence["Option[object]"]]) -> type[click.Command]:
    class Command(click.Command):
        def of_games(self, context: click.Context) -> list[click.Option]:
            if _OF_GAMES not in context.meta:
                context.meta[_OF_GAMES] = self._declared_by_games()
            return list(context.meta[_OF_GAMES])

        def _declared_by_games(self) -> list[click.Option]:
            from cardgen.registry import installed_games

            by_name: dict[str, list[tuple[str, Option[object]]]] = {}
            for game in installed_games().values():
                for option in of(game):
                    name = option.name.lstrip("-")
                    if any(f"--{name}" in own.opts for own in self.params):
                        terminal.note(f"{game.name} can't have an option --{name}: it is cardgen's")
                    else:
                        by_name.setdefault(name, []).append((game.name, option))
            return [_parameter(name, options) for name, options in by_name.items()]

        def get_params(self, ctx: click.Context) -> list[click.Parameter]:
            return [*super().get_params(ctx), *self.of_games(ctx)]

    return Command


def _parameter(name: str, options: Sequence[tuple[str, "Option[object]"]]) -> click.Option:
    """Games may share an option's name. Its value has to suit one of them."""

    def keep(_context: click.Context, _option: click.Parameter, text: str | None) -> None:
        if text is None:
            return
        refusals = []
        for _, option in options:
            try:
                option.parse(text)
            except ValueError as error:
                refusals.append(str(error))
        if len(refusals) == len(options):
            raise click.BadParameter(refusals[0])
        given_options()[name] = text

    return click.Option(
        [f"--{name}", f"game_{name.replace('-', '_')}"],
        metavar=options[0][1].metavar,
        help=" ".join(f"{game}: {option.help}" for game, option in options),
        callback=keep,
        expose_value=False,
    )
